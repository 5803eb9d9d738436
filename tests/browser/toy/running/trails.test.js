import assert from "node:assert/strict";
import { test } from "node:test";
import { playFor } from "../hands.js";
import { plottedLines } from "../plots.js";
import { drawingOf, openToy, press, rewindTo, SHEET, showFrames, wallThrough } from "../toy.js";

const BOX = { ...wallThrough(1, 1, 11, 1, 11, 7, 1, 7), closed: true };
const BALL = { position: [2, 2], velocity: [2, 1], color: "blue" };
const TABLE = { ...SHEET, gravity: [0, 0], restitution: 1, walls: [BOX] };

/** Whether any canvas has blue within a pixel of each place, given in metres. */
async function isBlueAt(page, ...places) {
  await showFrames(page, 2);
  return page.evaluate(
    (all) =>
      all.map((place) => {
        const [x, y] = toy.toScreen(place);
        return [...toy.shadowRoot.querySelectorAll("canvas")].some((canvas) => {
          const { data } = canvas.getContext("2d").getImageData(x - 1, y - 1, 3, 3);
          return data.some((red, i) => i % 4 === 0 && data[i + 2] - red > 80);
        });
      }),
    places,
  );
}

test("a lasting trail is switched on by hand, and outlasts a zoom, a resize and a rewind", async (t) => {
  const page = await openToy(t, {
    manualFrames: true,
    reducedMotion: "reduce",
    scene: { ...TABLE, balls: [BALL] },
  });
  await page.keyboard.press("n");
  await page.keyboard.press("n");
  await page.getByRole("switch", { name: "Lasting trail" }).click();
  assert.equal((await drawingOf(page)).balls[0].trail, true);
  await page.keyboard.press("Escape");
  await press(page, "Play");
  await playFor(page, 12);
  await press(page, "Pause");
  // The ball is at these after 1.25, 3.25 and 7.25 s, and never at the last.
  const places = [
    [4.5, 3.25],
    [8.5, 5.25],
    [5.1, 4.35],
    [8.5, 2.5],
  ];
  assert.deepEqual(await isBlueAt(page, ...places), [true, true, true, false]);
  await press(page, "Zoom out");
  await page.setViewportSize({ width: 900, height: 700 });
  await page.waitForFunction(
    () => {
      showFrames(1);
      return toy.shadowRoot.querySelector("canvas").width === 900;
    },
    null,
    { polling: 10 },
  );
  assert.deepEqual(await isBlueAt(page, ...places), [true, true, true, false]);
  await rewindTo(page, 2.5);
  assert.deepEqual(await isBlueAt(page, ...places), [true, false, false, false]);
  await press(page, "Reset");
  assert.deepEqual(await isBlueAt(page, ...places), [false, false, false, false]);
});

test("a frame draws only the new part of a lasting trail", async (t) => {
  const balls = [{ ...BALL, velocity: [600, 310], trail: true }];
  const page = await openToy(t, { manualFrames: true, scene: { ...TABLE, balls } });
  await playFor(page, 10);
  const [curves, impacts, before] = await page.evaluate(() => {
    let count = 0;
    CanvasRenderingContext2D.prototype.quadraticCurveTo = () => count++;
    const earlier = toy.world.impactCount;
    showFrames(10);
    return [count, toy.world.impactCount - earlier, earlier];
  });
  assert.ok(before > 1000);
  assert.equal(curves, impacts + 10);
});

test("a fan of independent balls and a phase plot are made by hand", async (t) => {
  const scene = {
    ...TABLE,
    balls: [BALL],
    emitters: [{ position: [6, 4], count: 50, spread: 90, ball: { velocity: [1, 0] } }],
  };
  const page = await openToy(t, { manualFrames: true, reducedMotion: "reduce", scene });
  await press(page, "Settings");
  await page.getByRole("switch", { name: "Balls pass through each other" }).click();
  await press(page, "Settings");
  await page.keyboard.press("n");
  await page.keyboard.press("n");
  await page.getByRole("button", { name: /^y / }).click();
  await page.getByRole("button", { name: /^x / }).click();
  await page.keyboard.press("n");
  await page.getByRole("textbox", { name: "Balls at once" }).fill("50");
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "Bursts a second" }).waitFor();
  await press(page, "Play");
  await playFor(page, 0.5);
  await press(page, "One against the other");
  const { independent, plot } = await drawingOf(page);
  assert.deepEqual([independent, plot], [true, "A.y~A.x"]);
  assert.deepEqual(await page.evaluate(() => [toy.read("balls"), toy.read("impacts")]), [51, 0]);
  await press(page, "Pause");
  const [path] = await plottedLines(page);
  assert.ok(path.length > 20 && path.every(([x, y]) => Math.abs(y - 1 - x / 2) < 1e-6));
});
