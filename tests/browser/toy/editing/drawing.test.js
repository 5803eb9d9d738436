import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { assertNear } from "../../../engine/checks.js";
import { random } from "../../../scenes.js";
import {
  drag,
  drawingOf,
  isPainted,
  nextFrames,
  openToy,
  pixelOf,
  press,
  SHEET,
  touchscreenOf,
  until,
  wallThrough,
  watchWriting,
} from "../toy.js";

const lastWall = async (page) => (await drawingOf(page)).walls.at(-1);

/** Half a circle of radius 3 about (6, 5), by a hand that trembles by several pixels. */
function shakyHalfPipe() {
  const rand = random(3);
  return Array.from({ length: 81 }, (_, i) => {
    const radius = 3 + 0.04 * Math.sin(i) + 0.04 * (rand() - 0.5);
    return [6 - radius * Math.cos((Math.PI * i) / 80), 5 - radius * Math.sin((Math.PI * i) / 80)];
  });
}

test("a shaky half-pipe carries a ball with no bounce in it up the other side", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  await drag(page, shakyHalfPipe(), { steps: 1 });
  const balls = [{ position: [3.3, 4.5] }];
  const world = new World({ restitution: 0, walls: [await lastWall(page)], balls });
  let highest = 0;
  while (world.time < 2.5) {
    world.step(0.01);
    const [x, y] = world.balls()[0].position;
    if (x > 6) highest = Math.max(highest, y);
  }
  assertNear(highest, 4.5, 0.05);
});

test("a pen and a finger draw as a mouse does, and strokes that nearly meet are joined", async (t) => {
  const page = await openToy(t, { scene: SHEET, hasTouch: true });
  const touch = await touchscreenOf(page);
  await touch("Start", pixelOf([2, 4]));
  for (const x of [3, 4, 5]) await touch("Move", pixelOf([x, 4]));
  await touch("End");
  const session = await page.context().newCDPSession(page);
  for (const [type, place] of [
    ["Pressed", [5.05, 4.05]],
    ["Moved", [7, 3]],
    ["Released", [7, 3]],
  ]) {
    const [x, y] = pixelOf(place);
    const pen = { type: `mouse${type}`, x, y, button: "left", pointerType: "pen" };
    await session.send("Input.dispatchMouseEvent", pen);
  }
  const ends = (await drawingOf(page)).walls.map(({ points }) => [points[0], points.at(-1)]);
  assertNear(ends, [2, 4, 5, 4, 5, 4, 7, 3]);
});

test("a line tells its length and angle, and snaps to ends, the grid and 15° steps", async (t) => {
  const scene = { ...SHEET, walls: [wallThrough(1.37, 6.21, 2.5, 6.5)] };
  const page = await openToy(t, { scene, before: watchWriting });
  await press(page, "Line");
  await drag(
    page,
    [
      [2.04, 1.97],
      [5.03, 6.04],
    ],
    { keepsHold: true },
  );
  await until(page, () => written.includes("5 m  53.1°"));
  await page.mouse.up();
  assert.deepEqual(await lastWall(page), wallThrough(2, 2, 5, 6));

  await drag(page, [
    [1.42, 6.15],
    [3.57, 4.97],
  ]);
  const [from, to] = (await lastWall(page)).points;
  assert.deepEqual(from, [1.37, 6.21]);
  assertNear(Math.atan2(to[1] - from[1], to[0] - from[0]), -Math.PI / 6, 1e-8);

  await page.keyboard.down("Alt");
  await drag(page, [
    [7.04, 1.97],
    [9.03, 2.04],
  ]);
  assert.deepEqual(await lastWall(page), wallThrough(7.04, 1.97, 9.03, 2.04));
});

test("an arc follows the drag either way, a drag makes a circle and a click a peg", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  await press(page, "Arc");
  await drag(page, [
    [2, 5],
    [4, 3],
    [6, 5],
  ]);
  assert.deepEqual(await lastWall(page), { center: [4, 5], radius: 2, from: 180, to: 360 });
  await drag(page, [
    [7, 2],
    [8, 3],
    [9, 2],
  ]);
  assert.deepEqual(await lastWall(page), { center: [8, 2], radius: 1, from: 0, to: 180 });
  await press(page, "Circle or peg");
  await drag(page, [
    [9, 5],
    [10.5, 5],
  ]);
  assert.deepEqual(await lastWall(page), { center: [9, 5], radius: 1.5 });
  await page.mouse.click(...pixelOf([1.5, 1.5]));
  assert.deepEqual(await lastWall(page), { center: [1.5, 1.5], radius: 0.09 });
  assert.ok(await isPainted(page, [1.5, 1.5]));
});

test("aiming shows the ball where it will really be at its next bounces", async (t) => {
  const scene = { ...SHEET, walls: [wallThrough(0, 1.5, 12, 1.5)] };
  const page = await openToy(t, { scene });
  await press(page, "Pause");
  await press(page, "Ball");
  await drag(
    page,
    [
      [1.5, 5.5],
      [2, 5.5],
    ],
    { keepsHold: true },
  );
  const ball = { position: [1.5, 5.5], velocity: [2, 0] };
  const truth = new World({ ...scene, balls: [ball] });
  for (let bounce = 0; bounce < 3; bounce++) {
    const [x] = truth.stepToImpact(5).point;
    assert.ok(await isPainted(page, [x + 0.195, 1.7]), `no ring at bounce ${bounce}`);
    assert.ok(!(await isPainted(page, [x + 0.25, 1.7])));
  }
  assert.deepEqual(await page.evaluate(() => toy.world.balls()), []);
  await page.mouse.up();
  assert.deepEqual((await drawingOf(page)).balls, [ball]);
});

test("an emitter is placed and aimed, and its balls go that way", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, gravity: [0, 0] } });
  await press(page, "Emitter");
  await drag(page, [
    [3, 4],
    [4, 4.5],
  ]);
  assert.deepEqual((await drawingOf(page)).emitters, [
    { position: [3, 4], ball: { velocity: [4, 2] } },
  ]);
  await until(page, () => toy.world.balls().length > 1);
  assertNear(await page.evaluate(() => toy.world.balls()[1].velocity), [4, 2]);
});

test("on the kicker table the normals are labelled, and a drag from the ball shoots it", async (t) => {
  const page = await openToy(t, { before: watchWriting });
  await page.evaluate(() => {
    toy.preset = "kicker";
    toy.world.step(60);
  });
  await nextFrames(page);
  const written = await page.evaluate(() => [...new Set(written)].sort());
  assert.deepEqual(written, ["n = (0, 1)", "n = (0, −1)", "n = (1, 0)", "n = (−1, 0)"]);
  const { position } = await page.evaluate(() => toy.world.balls()[0]);
  await drag(page, [position, [6, 4]]);
  const { walls, balls } = await drawingOf(page);
  assert.equal(walls.length, 4);
  assertNear(balls[0].velocity, [4 * (6 - position[0]), 4 * (4 - position[1])], 1e-6);
  await until(page, ([x]) => toy.world.balls()[0].position[0] !== x, position);
});

test("a second finger, or Escape, cancels the stroke", async (t) => {
  const page = await openToy(t, { scene: SHEET, hasTouch: true });
  const touch = await touchscreenOf(page);
  await touch("Start", [200, 400]);
  await touch("Move", [300, 400]);
  await touch("Start", [300, 400], [500, 400]);
  await touch("End");
  await drag(
    page,
    [
      [2, 2],
      [5, 2],
    ],
    { keepsHold: true },
  );
  await page.keyboard.press("Escape");
  await page.mouse.up();
  assert.deepEqual(await drawingOf(page), SHEET);
});
