// Undo takes the whole world back to just before an edit, and Redo to where Undo was pressed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { assertNear } from "../../../engine/checks.js";
import { ballsOf, playFor, pourAlong, timeOf } from "../hands.js";
import {
  drag,
  drawingOf,
  openToy,
  pixelOf,
  press,
  rewindTo,
  SHEET,
  showFrames,
  touchscreenOf,
  wallThrough,
} from "../toy.js";

const CUP = wallThrough(4, 5, 4, 2, 6, 2, 6, 5);
const BOWL = { center: [5, 4], radius: 1.5, from: 180, to: 360 };
const OVER_CUP = [4.5, 5, 5.5].map((x) => ({ position: [x, 6.5] }));
const sceneWith = (fields) => ({
  ...SHEET,
  restitution: 0.2,
  friction: 0.3,
  rollingResistance: 0.1,
  ...fields,
});

async function openSelecting(t, fields, options) {
  const page = await openToy(t, { scene: sceneWith(fields), manualFrames: true, ...options });
  await playFor(page, 3);
  await press(page, "Select");
  return page;
}

function worldOf(page) {
  return page.evaluate(() => {
    const { world } = toy;
    return [world.time, world.toScene(), world.zones().map(({ id }) => world.tally(id))];
  });
}

/** Drags along a line over a second, slowly enough to spill nothing. */
async function glide(page, from, to, moveTo = (pixel) => page.mouse.move(...pixel)) {
  for (let i = 1; i <= 20; i++) {
    const share = (1 - Math.cos((Math.PI * i) / 20)) / 2;
    await moveTo(pixelOf(from.map((at, axis) => at + share * (to[axis] - at))));
    await showFrames(page, 3);
  }
}

async function carry(page, from, to, finish = () => page.mouse.up()) {
  await drag(page, [from], { keepsHold: true });
  await glide(page, from, to);
  await finish();
}

const countIn = (balls, [left, bottom, right, top]) =>
  balls.filter(({ position: [x, y] }) => x > left && x < right && y > bottom && y < top).length;

test("a carry, a turn, an erasure and a deleted zone are undone and redone to the last bit", async (t) => {
  const zones = [{ box: [4.2, 2.1, 5.8, 3] }];
  const page = await openSelecting(t, { walls: [CUP], balls: OVER_CUP, zones });
  const pressOn = async (place, key) => {
    await page.mouse.click(...pixelOf(place));
    await page.keyboard.press(key);
  };
  for (const edit of [
    () =>
      drag(page, [
        [4, 4],
        [8, 5],
      ]),
    () => pressOn([4, 4], "]"),
    () => pressOn([4, 4], "Delete"),
    () => pressOn([5, 3], "Delete"),
  ]) {
    const before = await worldOf(page);
    assert.deepEqual(before[2], [{ entered: 3, inside: 3 }]);
    await edit();
    await playFor(page, 1);
    await press(page, "Pause");
    const after = await worldOf(page);
    assert.notDeepEqual(after[1], before[1]);
    for (const [button, world] of [
      ["Undo", before],
      ["Redo", after],
      ["Undo", before],
    ]) {
      await press(page, button);
      assert.deepEqual(await worldOf(page), world);
    }
    await press(page, "Play");
  }
});

test("Esc and a second finger give a carried cup back with its balls", async (t) => {
  const page = await openSelecting(t, { walls: [CUP], balls: OVER_CUP }, { hasTouch: true });
  const balls = await ballsOf(page);
  await carry(page, [4, 4], [7, 4], () => page.keyboard.press("Escape"));
  await page.mouse.up();
  assert.deepEqual(await ballsOf(page), balls);
  const touch = await touchscreenOf(page);
  await touch("Start", pixelOf([4, 4]));
  await glide(page, [4, 4], [7, 4], (pixel) => touch("Move", pixel));
  assert.equal(countIn(await ballsOf(page), [6, 2, 9, 5]), 3);
  await touch("Start", pixelOf([7, 4]), pixelOf([9, 6]));
  assert.deepEqual(await ballsOf(page), balls);
});

test("undoing Clear brings back the poured balls", async (t) => {
  const page = await openToy(t, { scene: sceneWith({ walls: [CUP] }), manualFrames: true });
  await pourAlong(page, [
    [5, 5],
    [5.1, 5],
  ]);
  const before = await worldOf(page);
  await press(page, "Clear");
  await playFor(page, 0.5);
  await press(page, "Undo");
  assert.deepEqual(await worldOf(page), before);
});

/** `to` lies towards the balls, so that the wall must push them. */
const RESHAPINGS = {
  "a bowl is tipped by its rim": [BOWL, [5, 2.5], [6.5, 4], [6.2, 4.9]],
  "a bowl is shrunk by its rim": [BOWL, [5, 2.5], [6.5, 4], [5.8, 4]],
  "a cup's corner is lifted": [CUP, [4, 4], [6, 2], [5.6, 2.8]],
  "a ring is shrunk": [{ center: [5, 4], radius: 1.5 }, [5, 5.5], [6.5, 4], [6, 4]],
};

for (const [name, [wall, on, from, to]] of Object.entries(RESHAPINGS)) {
  test(`no ball goes through as ${name}, slowly or at a stroke`, async (t) => {
    const balls = Array.from({ length: 40 }, (_, i) => ({
      position: [4.45 + 0.15 * (i % 8) + 0.002 * i, 3 + 0.15 * Math.floor(i / 8)],
      radius: 0.05,
    }));
    const page = await openSelecting(t, { walls: [wall], balls });
    await page.mouse.click(...pixelOf(on));
    const isTipped = name.includes("tipped");
    // A bowl that is swung at a stroke throws its balls out, as it should.
    for (const pull of [
      () => carry(page, from, to),
      () => drag(page, [from, to], { steps: 1 }),
    ].slice(0, isTipped ? 1 : 2)) {
      await pull();
      await playFor(page, 2);
      const [saved] = (await drawingOf(page)).walls;
      assert.notDeepEqual(saved, wall);
      const shown = await page.evaluate(() => toy.world.walls()[0]);
      assertNear(
        shown.points ?? [shown.center, shown.radius],
        saved.points ?? [saved.center, saved.radius],
        1e-6,
      );
      assert.equal(countIn(await ballsOf(page), [3, 2, 7, 5]), 40);
      await press(page, "Undo");
    }
  });
}

/** The balls that end up in a box when a scene is run afresh. */
function countLanding(scene, box) {
  const world = new World(scene);
  world.step(4);
  return countIn(world.balls(), box);
}

test("a carried cup's balls land in it after Reset, and another ball keeps its start", async (t) => {
  const balls = [...OVER_CUP, { position: [3, 6], velocity: [2.6, 0] }, { position: [1, 6] }];
  const page = await openSelecting(t, { walls: [CUP, wallThrough(0, 1, 3, 1)], balls });
  assert.equal(countIn(await ballsOf(page), [4, 2, 6, 5]), 4);
  await carry(page, [4, 4], [8, 4]);
  await playFor(page, 1);
  assert.equal(countIn(await ballsOf(page), [8, 2, 10, 5]), 4);
  const scene = await drawingOf(page);
  assert.equal(countLanding(scene, [8, 2, 10, 5]), 4);
  assert.deepEqual(scene.balls[4], balls[4]);
  await press(page, "Undo");
  assert.deepEqual((await drawingOf(page)).balls, balls);
});

test("a ramp is carried without the start of the ball on it", async (t) => {
  const balls = [{ position: [5, 6] }];
  const page = await openSelecting(t, { walls: [wallThrough(2, 2, 8, 2)], balls });
  await drag(page, [
    [3, 2],
    [3.5, 1.5],
  ]);
  assert.deepEqual((await drawingOf(page)).balls, balls);
});

for (const isPaused of [false, true]) {
  test(`a surrounded cup's balls stay in it while time ${isPaused ? "stands" : "runs"}`, async (t) => {
    const page = await openSelecting(t, { walls: [CUP], balls: OVER_CUP });
    if (isPaused) await press(page, "Pause");
    await drag(page, [
      [7, 7],
      [3.5, 1.5],
    ]);
    await carry(page, [4, 4], [7, 4], async () => {
      assert.equal(countIn(await ballsOf(page), [7, 2, 9, 3]), 3);
      await page.mouse.up();
    });
    assert.equal(countLanding(await drawingOf(page), [7, 2, 9, 3]), 3);
  });
}

test("] during a drag turns the wall that is shown and saved", async (t) => {
  const page = await openSelecting(t, { walls: [wallThrough(4, 4, 6, 4)] });
  await drag(
    page,
    [
      [4.6, 4],
      [5.6, 4],
    ],
    { keepsHold: true },
  );
  await page.keyboard.press("]");
  await page.mouse.move(...pixelOf([6.6, 4]));
  await page.mouse.up();
  await playFor(page, 0.2);
  const [cos, sin] = [Math.cos(Math.PI / 12), Math.sin(Math.PI / 12)];
  const points = [
    [7 - cos, 4 + sin],
    [7 + cos, 4 - sin],
  ];
  assertNear((await drawingOf(page)).walls[0].points, points, 1e-8);
  assertNear(await page.evaluate(() => toy.world.walls()[0].points), points, 1e-8);
});

test("a flipper turns about its pivot, on screen and in the drawing", async (t) => {
  const flipper = { ...wallThrough(4, 4, 6, 4), pivot: [4, 4], spin: 1, reverseEvery: 0.5 };
  const page = await openSelecting(t, { walls: [flipper] });
  await page.keyboard.press("n");
  await page.keyboard.press("]");
  await playFor(page, 0.5);
  const afresh = new World(await drawingOf(page));
  afresh.step(await timeOf(page));
  assertNear(
    await page.evaluate(() => toy.world.walls()[0].points),
    afresh.walls()[0].points,
    1e-8,
  );
  assert.deepEqual(afresh.walls()[0].pivot, [4, 4]);
});

test("a rewind to the very start keeps the future, whatever was zoomed or dropped far off", async (t) => {
  const page = await openToy(t, {
    scene: sceneWith({ walls: [CUP], balls: OVER_CUP }),
    manualFrames: true,
  });
  await playFor(page, 0.5);
  for (let i = 0; i < 5; i++) await page.keyboard.press("-");
  await page.mouse.click(...pixelOf([11, 5]));
  await playFor(page, 1);
  const end = await timeOf(page);
  await rewindTo(page, 0);
  await press(page, "Play");
  await playFor(page, 0.2);
  await rewindTo(page, end);
  assert.equal((await ballsOf(page)).length, 4);
});

test("a slider that is dragged away and back is a step of its own", async (t) => {
  const page = await openToy(t, { scene: SHEET, manualFrames: true });
  await press(page, "Settings");
  const { x, y, height } = await page.getByRole("slider", { name: "Friction" }).boundingBox();
  await page.mouse.move(x + 2, y + height / 2);
  await page.mouse.down();
  for (const across of [80, 0]) await page.mouse.move(x + across, y + height / 2, { steps: 2 });
  await page.mouse.up();
  assert.deepEqual(await page.evaluate(() => heard.filter((it) => it === "carom-change")), [
    "carom-change",
  ]);
  await press(page, "Undo");
  assert.deepEqual(await drawingOf(page), SHEET);
});
