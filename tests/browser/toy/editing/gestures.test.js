// No gesture is taken for another.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { assertNear } from "../../../engine/checks.js";
import { furthestFrom, skiJump } from "../../../web/ink.js";
import {
  drag,
  drawingOf,
  isPainted,
  load,
  nextFrames,
  openToy,
  pixelOf,
  press,
  SHEET,
  touchscreenOf,
  wallThrough,
} from "../toy.js";

const STILL = { ...SHEET, gravity: [0, 0] };
const peg = (center) => ({ center, radius: 0.09 });

/** Returns a function that sends a pen's events, at places in metres. */
async function penOf(page) {
  const session = await page.context().newCDPSession(page);
  return (type, place) => {
    const [x, y] = pixelOf(place);
    const event = { type: `mouse${type}`, x, y, button: "left", pointerType: "pen" };
    return session.send("Input.dispatchMouseEvent", event);
  };
}

test("waves and a ski-jump's lip stay where they were drawn", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  const waves = (share) => [600 * share - 500, 400 + 10 * Math.sin(10 * Math.PI * share)];
  for (const path of [waves, skiJump(40)]) {
    const ink = Array.from({ length: 81 }, (_, i) =>
      path(i / 80).map((pixels, axis) => Math.round(pixels) / 100 + [8, 2][axis]),
    );
    await drag(page, ink, { steps: 1 });
    const world = new World();
    const pieces = world.pieces(world.addWall((await drawingOf(page)).walls.at(-1)));
    assert.ok(furthestFrom(ink, pieces) < 0.03);
    if (path === waves) continue;
    // An arc's chord lies halfway between its headings at the two ends.
    const { start, end, direction } = pieces.at(-1);
    const chord = Math.atan2(end[1] - start[1], end[0] - start[0]);
    const lip = ((2 * chord - Math.atan2(direction[1], direction[0])) * 180) / Math.PI;
    assertNear(lip, 75, 10);
  }
});

test("a second's hesitation shows a pour coming, and still draws a wall", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.mouse.move(350, 350);
  await page.mouse.down();
  const ringAlpha = () =>
    page.evaluate(
      () =>
        toy.shadowRoot
          .querySelector("canvas + canvas")
          .getContext("2d")
          .getImageData(380, 350, 1, 1).data[3],
    );
  await page.clock.runFor(200);
  assert.equal(await ringAlpha(), 0);
  await page.clock.runFor(800);
  assert.equal(await ringAlpha(), 255);
  // It sets off so slowly that it is no drag yet when a hold would have begun.
  await page.mouse.move(356, 350);
  await page.clock.runFor(800);
  await page.mouse.move(700, 400, { steps: 4 });
  await page.mouse.up();
  assert.deepEqual(
    await page.evaluate(() => [toy.world.walls().length, toy.world.balls().length]),
    [1, 0],
  );
});

test("small bodies move by their middle, selected or duplicated, and a peg grows by its handle", async (t) => {
  const walls = [peg([5, 5]), { center: [8, 5], radius: 0.17 }, wallThrough(5, 3, 5.2, 3)];
  const page = await openToy(t, { scene: { ...STILL, walls } });
  await press(page, "Select");
  for (const [x, y] of [
    [5.04, 5],
    [8, 5],
    [5.1, 3],
  ]) {
    await page.mouse.click(...pixelOf([x, y]));
    await drag(page, [
      [x, y],
      [x + 1, y],
    ]);
  }
  const moved = [peg([6, 5]), { center: [9, 5], radius: 0.17 }, wallThrough(6, 3, 6.2, 3)];
  assert.deepEqual((await drawingOf(page)).walls, moved);
  await page.mouse.click(...pixelOf([6, 5]));
  await press(page, "Duplicate");
  await drag(page, [
    [6.24, 4.76],
    [7.5, 2.5],
  ]);
  assert.deepEqual((await drawingOf(page)).walls[3], peg([7.5, 2.5]));
  await drag(page, [
    [7.79, 2.5],
    [8.2, 2.5],
  ]);
  assert.deepEqual((await drawingOf(page)).walls[3], { center: [7.5, 2.5], radius: 0.5 });
});

test("a click on a ball selects that ball, not one that started under it", async (t) => {
  const balls = [
    { position: [6, 4], velocity: [0, 2], label: "gone" },
    { position: [4, 4], velocity: [2.1, 0], label: "here" },
  ];
  const page = await openToy(t, { reducedMotion: "reduce", scene: { ...STILL, balls } });
  await page.evaluate(() => toy.world.step(1));
  await press(page, "Select");
  for (const [place, label] of [
    [[6, 4], "here"],
    [[6, 6], "gone"],
    [[4, 4], "here"],
  ]) {
    await page.mouse.click(...pixelOf(place));
    assert.equal(await page.getByLabel("Label").inputValue(), label);
  }
});

test("a tap or a double-tap that selects a wall presses nothing that opens under the finger", async (t) => {
  const phone = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
  const sheet = { view: [0, 0, 3.6, 7.2] };
  // It runs from top to bottom, so its panel has no free side to open on.
  const uprightAt = (x) => ({ ...sheet, walls: [wallThrough(x, 1.3, x, 6.4)] });
  const page = await openToy(t, { ...phone, scene: uprightAt(1) });
  await page.keyboard.press("n");
  const { x, y, width, height } = await page.getByRole("button", { name: "Delete" }).boundingBox();
  const spot = [x + width / 2, y + height / 2];
  await page.keyboard.press("Escape");
  const scene = uprightAt(await page.evaluate((at) => +toy.toWorld(at)[0].toFixed(2), spot));
  for (const tapCount of [1, 2]) {
    await load(page, scene);
    await page.keyboard.press("7");
    for (let tap = 0; tap < tapCount; tap++) await page.touchscreen.tap(...spot);
    await nextFrames(page);
    assert.deepEqual(await drawingOf(page), scene);
    const button = await page.getByRole("button", { name: "Delete" }).boundingBox();
    assert.deepEqual([button.x, button.y], [x, y]);
  }
  await page.getByRole("button", { name: "Duplicate" }).tap();
  assert.equal((await drawingOf(page)).walls.length, 2);
});

test("a click that closes a panel drops no ball, but a drag still draws", async (t) => {
  const page = await openToy(t, { scene: STILL });
  for (const open of [
    () => press(page, "Settings"),
    () => press(page, "Menu"),
    () => page.keyboard.press("?"),
  ]) {
    await open();
    await page.mouse.click(...pixelOf([1, 1.5]));
    assert.equal(await page.locator(".panel, :popover-open").count(), 0);
  }
  await page.keyboard.press("?");
  await page.getByRole("button", { name: "Close" }).dblclick();
  assert.deepEqual(await drawingOf(page), STILL);
  await press(page, "Settings");
  await drag(page, [
    [3, 3],
    [5, 3],
  ]);
  await page.mouse.click(...pixelOf([4, 5]));
  const { walls, balls } = await drawingOf(page);
  assert.deepEqual([walls.length, balls.length], [1, 1]);
});

test("a resting palm leaves a pen's stroke alone, and the pen's other end erases", async (t) => {
  const page = await openToy(t, { scene: SHEET, hasTouch: true });
  const [touch, pen] = [await touchscreenOf(page), await penOf(page)];
  const palm = pixelOf([8, 2]);
  await touch("Start", palm);
  await pen("Pressed", [2, 5.5]);
  await pen("Moved", [4, 5.5]);
  await touch("Move", pixelOf([9, 1.5]));
  await touch("End");
  await touch("Start", palm);
  await pen("Moved", [6, 5.5]);
  await pen("Released", [6, 5.5]);
  await touch("End");
  const { walls, balls } = await drawingOf(page);
  assertNear(
    walls.map(({ points }) => [points[0], points.at(-1)]),
    [2, 5.5, 6, 5.5],
  );
  assert.equal(balls, undefined);
  assert.ok(await isPainted(page, [5.5, 5.5]), "the view has moved");

  // The protocol has no eraser end, so the pen's press is given its button on the way in.
  await page.evaluate(() =>
    addEventListener(
      "pointerdown",
      (event) => Object.defineProperty(event, "button", { value: 5 }),
      { capture: true },
    ),
  );
  await pen("Pressed", [3, 6]);
  await pen("Moved", [3, 5]);
  await pen("Released", [3, 5]);
  assert.deepEqual(await drawingOf(page), SHEET);
});

test("the tap that follows a quick stroke is not lost", async (t) => {
  const page = await openToy(t, { scene: SHEET, hasTouch: true });
  const session = await page.context().newCDPSession(page);
  // The events carry their own times, so the stroke is quick however busy the machine is.
  let timestamp = Date.now() / 1000;
  const touch = (type, ...touchPoints) => {
    timestamp += 0.016;
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  const { x, y } = await page.getByRole("button", { name: "Undo" }).boundingBox();
  await touch("touchStart", { x: 100, y: 400 });
  for (let i = 1; i <= 10; i++) await touch("touchMove", { x: 100 + 80 * i, y: 400 });
  await touch("touchEnd");
  await touch("touchStart", { x: x + 15, y: y + 15 });
  await touch("touchEnd");
  await nextFrames(page);
  assert.deepEqual(await page.evaluate(() => heard.slice(-2)), ["carom-change", "carom-change"]);
  assert.equal((await drawingOf(page)).walls, undefined);
});
