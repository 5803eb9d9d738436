import assert from "node:assert/strict";
import { test } from "node:test";
import { ballsOf, playFor, pourAtPixels, timeOf } from "../hands.js";
import { choose } from "../menu.js";
import {
  drawingOf,
  load,
  openToy,
  pixelOf,
  press,
  SHEET,
  showFrames,
  TOY_URL,
  until,
  wallThrough,
} from "../toy.js";

const openPreset = (t, options) =>
  openToy(t, { url: `${TOY_URL}#preset=${options}`, manualFrames: true });
const paceOf = (page) => page.evaluate(() => [toy.paused, toy.speed]);

async function pressKey(page, key, times) {
  for (let i = 0; i < times; i++) await page.keyboard.press(key);
}

test("Clear leaves nothing of the scene before, and undo brings all of it back", async (t) => {
  const page = await openPreset(t, "blank");
  const { title: _, ...blank } = await drawingOf(page);
  const table = {
    title: "Table",
    view: [100, 100, 103, 102],
    bounds: [99, 99, 104, 103],
    tableFriction: 0.1,
    restitution: 1,
    balls: [{ position: [101, 101] }],
  };
  await load(page, table);
  await press(page, "Clear");
  await press(page, "Clear");
  assert.deepEqual(await drawingOf(page), blank);
  await page.mouse.click(...pixelOf([6, 4]));
  await playFor(page, 0.5);
  const [{ position }] = await ballsOf(page);
  assert.ok(position[0] === 6 && position[1] < 3.5, `${position}`);

  await pressKey(page, "Control+z", 2);
  assert.deepEqual(await drawingOf(page), table);
  await page.mouse.click(...pixelOf([6, 4]));
  assert.deepEqual((await drawingOf(page)).balls[1].position, [101.5, 101]);
});

for (const clears of [false, true]) {
  test(`a drum far from ${clears ? "a cleared sheet" : "a preset"} keeps what is poured into it`, async (t) => {
    const page = await openPreset(t, "music-box");
    if (clears) await press(page, "Clear");
    await pressKey(page, "-", 9);
    await page.keyboard.press("4");
    await page.mouse.move(1050, 600);
    await page.mouse.down();
    await page.mouse.move(1150, 600, { steps: 2 });
    await page.mouse.up();
    await page.keyboard.press("1");
    await pourAtPixels(page, [
      [1050, 620],
      [1060, 620],
    ]);
    const inDrum = async () =>
      (await ballsOf(page)).filter(({ position }) => position[0] > 70).length;
    const poured = await inDrum();
    assert.ok(poured > 50, `${poured}`);
    await pressKey(page, "+", 9);
    await playFor(page, 2);
    assert.equal(await inDrum(), poured);
  });
}

test("zooming out leaves the run alone, and shows where balls are removed", async (t) => {
  const scene = { ...SHEET, gravity: [0, 0], balls: [{ position: [6, 4], velocity: [100, 0] }] };
  const removalAfter = async (zooms) => {
    const page = await openToy(t, { scene, manualFrames: true });
    await page.evaluate(() =>
      toy.addEventListener("carom-removed", ({ detail }) => (window.removedAt = detail.time)),
    );
    await pressKey(page, "-", zooms);
    await playFor(page, 2);
    return page.evaluate(() => {
      const canvas = toy.shadowRoot.querySelector("canvas + canvas");
      const [, , , alpha] = canvas.getContext("2d").getImageData(5, canvas.height / 2, 1, 1).data;
      return [removedAt, alpha > 0];
    });
  };
  const [time, isShaded] = await removalAfter(0);
  assert.equal(isShaded, false);
  assert.deepEqual(await removalAfter(10), [time, true]);
});

test("bounds that an author has put in view remove balls, and are drawn", async (t) => {
  const scene = { ...SHEET, bounds: [-100, 2, 100, 100], balls: [{ position: [6, 4] }] };
  const page = await openToy(t, { scene, manualFrames: true });
  await playFor(page, 0.7);
  assert.deepEqual(await ballsOf(page), []);
  const isShaded = await page.evaluate(() => {
    const context = toy.shadowRoot.querySelector("canvas + canvas").getContext("2d");
    return [2.1, 1.9].map((y) => context.getImageData(...toy.toScreen([3, y]), 1, 1).data[3] > 0);
  });
  assert.deepEqual(isShaded, [false, true]);
});

test("the reader's pause and slow motion end with the scene", async (t) => {
  const page = await openPreset(t, "kicker");
  const openCradle = async () => {
    await press(page, "Menu");
    await page.getByText("Scenes", { exact: true }).click();
    await page.getByRole("button", { name: /cradle/ }).click();
    await until(page, () => toy.scene.title.includes("cradle"));
  };
  for (const next of [openCradle, () => press(page, "Clear"), () => load(page, SHEET)]) {
    await press(page, "Slow motion");
    await press(page, "Pause");
    assert.deepEqual(await paceOf(page), [true, 0.25]);
    await next();
    assert.deepEqual(await paceOf(page), [false, 1]);
    await showFrames(page, 3, 30);
    assert.ok((await timeOf(page)) > 0.05);
  }
});

test("the author's pause and speed stay", async (t) => {
  const page = await openPreset(t, "kicker&controls=play+slow&paused&speed=0.5");
  for (const name of ["Slow motion", "Play", "Pause"]) await press(page, name);
  await load(page, SHEET);
  assert.deepEqual(await paceOf(page), [true, 0.5]);
});

test("balls that were dropped on one spot start side by side in a link", async (t) => {
  const scene = { ...SHEET, walls: [wallThrough(2, 5.7, 10, 5.7)], balls: [{ position: [3, 7] }] };
  const page = await openToy(t, { scene, manualFrames: true });
  for (let i = 0; i < 6; i++) await page.mouse.click(600, 200);
  await choose(page, "Share a link");
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await load(page, link);
  const [first, ...dropped] = (await drawingOf(page)).balls.map(({ position }) => position);
  assert.deepEqual([first, dropped.length], [[3, 7], 6]);
  for (const [i, [x, y]] of dropped.entries()) {
    assert.ok(y > 5.89 && Math.hypot(x - 6, y - 6) < 1.5, `${[x, y]}`);
    for (const other of dropped.slice(0, i))
      assert.ok(Math.hypot(x - other[0], y - other[1]) > 0.39);
  }
});

test("an element warns in the console of a colour that is none, and still opens", async (t) => {
  const page = await openPreset(t, "blank");
  const warning = page.waitForEvent("console");
  await load(page, { ...SHEET, balls: [{ position: [6, 4], color: "tael" }] });
  assert.match((await warning).text(), /"tael" is not a colour/);
  assert.equal((await ballsOf(page)).length, 1);
});
