import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { assertNear } from "../../../engine/checks.js";
import { ballsOf, dragSlowly, playFor, pourAlong, timeOf } from "../hands.js";
import { plottedLines } from "../plots.js";
import {
  drag,
  drawingOf,
  nextFrames,
  openToy,
  pixelOf,
  press,
  rewindTo,
  SHEET,
  showFrames,
  TOY_URL,
  touchscreenOf,
  wallThrough,
} from "../toy.js";

const CUP = { ...SHEET, restitution: 0.3, walls: [wallThrough(4, 5, 4, 2, 8, 2, 8, 5)] };
const TABLE = { ...SHEET, tableFriction: 0.1, balls: [{ position: [3, 3] }] };
const STREAM = [
  [5, 5],
  [6, 5.5],
  [7, 5],
];
const SHELF = [
  [9, 6],
  [11, 6],
];

const open = (t, scene) => openToy(t, { scene, manualFrames: true });
const placesOf = async (page) => (await ballsOf(page)).map(({ position }) => position);
const countOf = async (page) => (await ballsOf(page)).length;
const wallsOf = (page) => page.evaluate(() => toy.world.walls().map(({ points }) => points));

/** Plays until just that time, with a last frame as short as it takes. */
async function playTo(page, time) {
  await page.evaluate((end) => {
    toy.play();
    for (let frame = 0; frame < 2000 && end - toy.world.time > 1e-9; frame++) {
      showFrames(1, Math.max(47, 1 / (end - toy.world.time)));
    }
  }, time);
  assertNear(await timeOf(page), time, 1e-8);
}

async function shoot(page, [x, y]) {
  const [from] = await placesOf(page);
  await drag(page, [from, [from[0] + x, from[1] + y]]);
}

test("after a rewind both shots are played again, and a new one replaces those to come", async (t) => {
  const page = await open(t, TABLE);
  await playTo(page, 0.2);
  const seen = [];
  for (const aim of [
    [0.5, 0],
    [0, 0.5],
  ]) {
    await shoot(page, aim);
    await playFor(page, 0.7);
    seen.push([await timeOf(page), await placesOf(page)]);
  }
  await rewindTo(page, 0.1);
  assert.deepEqual(await placesOf(page), [[3, 3]]);
  for (const [time, places] of seen) {
    await playTo(page, time);
    assertNear(await placesOf(page), places, 1e-6);
  }

  await rewindTo(page, 0.1);
  await shoot(page, [-0.25, 0]);
  await playTo(page, 1.1);
  await playFor(page, 1);
  assertNear(await placesOf(page), [[3 - 1 / (2 * 0.981), 3]], 1e-6);

  // Undo brings back the two shots, and then takes back the second.
  await press(page, "Undo");
  await playTo(page, seen[1][0]);
  assertNear(await placesOf(page), seen[1][1], 1e-6);
  await press(page, "Undo");
  assertNear(await placesOf(page), seen[0][1], 1e-6);
});

test("a pour, a drop and an erasure all happen again, to the last bit", async (t) => {
  const page = await open(t, CUP);
  await pourAlong(page, STREAM);
  await page.mouse.click(...pixelOf([6, 6.5]));
  await playFor(page, 1);
  const poured = await countOf(page);
  await press(page, "Eraser");
  await dragSlowly(page, [pixelOf([4.5, 2.2]), pixelOf([5.5, 2.2])]);
  await playFor(page, 0.5);
  const [end, balls] = [await timeOf(page), await ballsOf(page)];
  assert.ok(poured > 100 && balls.length < poured - 10, `${poured}, then ${balls.length}`);

  await rewindTo(page, 0.1);
  assert.ok((await countOf(page)) < 50);
  await playTo(page, end + 0.01);
  await rewindTo(page, end);
  assert.deepEqual(await ballsOf(page), balls);
  assert.deepEqual(await page.evaluate(() => toy.world.emitters()), []);
});

test("with a wall drawn since, the pour is repeated onto it", async (t) => {
  const page = await open(t, CUP);
  await playTo(page, 0.1);
  await pourAlong(page, STREAM);
  await playFor(page, 1);
  const poured = await countOf(page);
  await drag(page, [
    [3, 4],
    [9, 4],
  ]);
  await rewindTo(page, 0);
  await playTo(page, 2);
  const places = await placesOf(page);
  assertNear(places.length, poured, 0.1 * poured);
  assert.ok(places.every(([, y]) => y > 4));
  assert.deepEqual(await page.evaluate(() => toy.world.emitters()), []);
});

test("a wall dragged while time runs moves again, and one moved in a pause stays", async (t) => {
  const page = await open(t, {
    ...SHEET,
    walls: [wallThrough(3, 2, 7, 2)],
    emitters: [{ position: [4, 6] }],
  });
  await press(page, "Select");
  await playTo(page, 0.5);
  await dragSlowly(
    page,
    [
      [4.5, 2],
      [4.5, 3],
      [4.5, 4],
    ].map(pixelOf),
  );
  const heightNow = async () => (await wallsOf(page))[0][0][1];
  const [end, places] = [await timeOf(page), await placesOf(page)];
  await rewindTo(page, 0.2);
  assert.equal(await heightNow(), 2);
  await playTo(page, 0.8);
  assert.equal(await heightNow(), 3);
  await playTo(page, end);
  assert.equal(await heightNow(), 4);
  assertNear(await placesOf(page), places, 1e-6);

  await press(page, "Pause");
  await drag(page, [
    [4.5, 4],
    [4.5, 5],
  ]);
  await rewindTo(page, 0.2);
  assert.equal(await heightNow(), 5);
  await playTo(page, 0.8);
  assert.equal(await heightNow(), 5);
});

test("undo takes back an erasure, then the pour, and only then an older edit", async (t) => {
  const page = await open(t, CUP);
  await drag(page, SHELF);
  await pourAlong(page, STREAM);
  await playFor(page, 1);
  await press(page, "Pause");
  const poured = await ballsOf(page);
  await press(page, "Eraser");
  await drag(page, [
    [4.5, 2.2],
    [7.5, 2.2],
  ]);
  const left = await ballsOf(page);
  // In a pause this pours nothing, and makes no step.
  await page.keyboard.press("p");
  assert.ok(left.length < poured.length);
  const changes = () => page.evaluate(() => heard.filter((it) => it === "carom-change").length);
  assert.equal(await changes(), 1);

  const stateNow = async () => [await ballsOf(page), (await wallsOf(page)).length];
  for (const [button, balls, walls] of [
    ["Undo", poured, 2],
    ["Undo", [], 2],
    ["Undo", [], 1],
    ["Redo", [], 2],
    ["Redo", poured, 2],
    ["Redo", left, 2],
  ]) {
    await press(page, button);
    assert.deepEqual(await stateNow(), [balls, walls]);
  }

  // After Reset there is no pour left to take back.
  await press(page, "Reset");
  await press(page, "Undo");
  assert.deepEqual(await drawingOf(page), CUP);
});

test("what has been undone does not come back with a rewind", async (t) => {
  const page = await open(t, { ...CUP, emitters: [{ position: [10, 7], rate: 1 }] });
  await playTo(page, 0.3);
  await page.mouse.click(...pixelOf([6, 6]));
  await pourAlong(page, STREAM);
  await press(page, "Undo");
  await playFor(page, 1);
  await press(page, "Undo");
  await rewindTo(page, 0);
  await playTo(page, 1.5);
  assert.deepEqual(
    (await placesOf(page)).map(([x]) => x),
    [10, 10],
  );
});

test("the energy plot is true after a rewind and after Next bounce", async (t) => {
  const scene = {
    ...SHEET,
    restitution: 1,
    walls: [wallThrough(2, 1, 10, 1)],
    balls: [{ position: [5, 6] }],
  };
  const page = await open(t, scene);
  await page.evaluate(() => toy.setAttribute("show", "energy"));

  async function assertPlotIsTrue() {
    await showFrames(page, 1, 10);
    const now = await timeOf(page);
    const start = Math.max(0, now - 10);
    const [plotted] = await plottedLines(page);
    const truth = new World(scene);
    let last = start;
    for (const [time, kinetic] of plotted) {
      assert.ok(time - last < 0.04, `nothing from ${last} s to ${time} s`);
      truth.step(Math.max(0, time - truth.time));
      assertNear(kinetic, truth.energy().kinetic, 1e-6);
      last = time;
    }
    assertNear(last, now, 1e-6);
  }

  for (let bounce = 0; bounce < 2; bounce++) await page.keyboard.press("b");
  await assertPlotIsTrue();
  await press(page, "Play");
  await showFrames(page, 220, 10);
  await rewindTo(page, 12.3);
  await assertPlotIsTrue();
  await press(page, "Next bounce");
  await assertPlotIsTrue();
});

test("Next bounce leaves the drop test's first moment in one press", async (t) => {
  const url = `${TOY_URL}#preset=drop-test&paused`;
  const page = await openToy(t, { url, manualFrames: true });
  const fall = Math.sqrt((2 * 4.8) / 9.81);
  // Each ball is back after twice its restitution times the fall.
  for (const falls of [1, 2, 2.5]) {
    await page.keyboard.press("b");
    assertNear(await timeOf(page), falls * fall, 1e-6);
  }
});

test("a search that the work limit holds up still looks the whole way ahead", async (t) => {
  const scene = { ...SHEET, gravity: [0, 0], walls: [wallThrough(9, 2, 9, 6)] };
  const page = await open(t, { ...scene, balls: [{ position: [2.8, 4], velocity: [0.3, 0] }] });
  await page.evaluate(() => {
    const { world } = toy;
    const { stepToImpact } = world;
    world.stepToImpact = (seconds) => stepToImpact.call(world, Math.min(seconds, 0.005));
  });
  await page.keyboard.press("b");
  assertNear(await timeOf(page), 20, 1e-6);
});

test("a finger shoots the kicker's ball from 14 px beside it, upright and sideways", async (t) => {
  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ]) {
    const phone = { viewport: { width, height }, hasTouch: true, isMobile: true };
    const url = `${TOY_URL}#preset=kicker&paused&show=none`;
    const page = await openToy(t, { ...phone, url });
    const before = await drawingOf(page);
    await nextFrames(page);
    const [x, y] = await page.evaluate(() => {
      const canvas = toy.shadowRoot.querySelector("canvas + canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const topOfBall = data.findIndex((value, i) => i % 4 === 3 && value > 0) >> 2;
      return [topOfBall % canvas.width, Math.floor(topOfBall / canvas.width)];
    });
    const touch = await touchscreenOf(page);
    await touch("Start", [x, y - 14]);
    await touch("Move", [x - 60, y]);
    await touch("End");
    const { walls, balls } = await drawingOf(page);
    assert.deepEqual(walls, before.walls);
    assert.ok(balls[0].velocity[0] < 0, `${balls[0].velocity}`);
  }
});
