import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { assertNear } from "../../../engine/checks.js";
import { box, gas } from "../../../scenes.js";
import {
  drag,
  drawingOf,
  openToy,
  pixelOf,
  press,
  rewindTo,
  SHEET,
  showFrames,
  until,
  wallThrough,
} from "../toy.js";

const DROP = { ...SHEET, walls: [wallThrough(2, 2, 10, 2)], balls: [{ position: [5, 6] }] };
/** Chaotic, and it loses energy, so that it cannot be run backwards. */
const RAIN = {
  ...SHEET,
  restitution: 0.5,
  friction: 0.2,
  bounds: [-1, -1, 13, 9],
  walls: [box(12, 8), { center: [6, 3], radius: 1 }],
  emitters: [{ position: [6.1, 7], rate: 2, spread: 40, ball: { velocity: [0, -1] } }],
};
const STILL = { manualFrames: true, reducedMotion: "reduce" };

const ballsOf = (page) => page.evaluate(() => toy.world.balls());
const timeOf = (page) => page.evaluate(() => toy.world.time);

function ballsAt(scene, time) {
  const world = new World(scene);
  world.step(time);
  return world.balls();
}

function ballsAfterSteppingTo(page, time) {
  return page.evaluate((end) => {
    toy.world.step(end - toy.world.time);
    return toy.world.balls();
  }, time);
}

test("one frame is 1/60 s, and next bounce stops with the ball on the wall", async (t) => {
  const page = await openToy(t, { ...STILL, scene: DROP });
  await press(page, "One frame");
  assertNear(await timeOf(page), 1 / 60);
  const truth = new World(DROP);
  for (let bounce = 0; bounce < 2; bounce++) {
    await press(page, "Next bounce");
    await showFrames(page, 3, 60);
    assertNear(await timeOf(page), truth.stepToImpact(5).time);
    assertNear((await ballsOf(page))[0].position, [5, 2.2]);
  }
});

test("with no bounce ahead, it says so and stays where it was", async (t) => {
  const page = await openToy(t, { ...STILL, scene: { ...DROP, walls: [] } });
  await press(page, "One frame");
  const before = await ballsOf(page);
  await press(page, "Next bounce");
  await page.getByText("No bounce is coming.").waitFor();
  assert.deepEqual(await ballsOf(page), before);
  await rewindTo(page, 0);
});

test("in slow motion a frame shows the touch, and the outcome is the same", async (t) => {
  const page = await openToy(t, { ...STILL, scene: DROP });
  await press(page, "Slow motion");
  await press(page, "Play");
  const heights = await page.evaluate(() =>
    Array.from({ length: 241 }, () => {
      showFrames(1);
      return toy.world.balls()[0].position[1];
    }),
  );
  assertNear(await timeOf(page), 1);
  assertNear(Math.min(...heights), 2.2);
  await press(page, "Slow motion");
  assertNear(await showFrames(page, 60, 60), 0.05);
  await press(page, "Slow motion");
  assertNear(await showFrames(page, 60, 60), 1);
  assert.deepEqual(await ballsAfterSteppingTo(page, 3), ballsAt(DROP, 3));
});

test("the scrubber goes back 30 seconds to the true past, which then replays bit for bit", async (t) => {
  const page = await openToy(t, { ...STILL, scene: RAIN });
  await press(page, "Play");
  await showFrames(page, 401, 10);
  const scrubber = page.getByRole("slider", { name: "Rewind" });
  await scrubber.press("Home");
  assertNear(await timeOf(page), 10, 1e-6);
  const { width, height } = await scrubber.boundingBox();
  await scrubber.click({ position: { x: width / 2, y: height / 2 } });
  const middle = await timeOf(page);
  assertNear(middle, 25, 0.2);
  const places = (balls) => balls.map(({ position }) => position);
  assertNear(places(await ballsOf(page)), places(ballsAt(RAIN, middle)), 1e-9);
  await scrubber.press("End");
  assertNear(await timeOf(page), 40, 1e-6);
  await scrubber.press("Home");
  await press(page, "Play");
  await showFrames(page, 20, 10);
  assert.deepEqual(await ballsAfterSteppingTo(page, 45), ballsAt(RAIN, 45));
});

test("after a rewind a wall drawn since is still there, and a ball waits for its moment", async (t) => {
  const page = await openToy(t, { ...STILL, scene: DROP });
  await press(page, "Play");
  await showFrames(page, 21, 10);
  await drag(page, [
    [3, 4],
    [7, 4],
  ]);
  await page.mouse.click(...pixelOf([9, 6]));
  const drawing = await drawingOf(page);
  await showFrames(page, 10, 10);
  await rewindTo(page, 0);
  assert.equal((await ballsOf(page)).length, 1);
  await press(page, "Play");
  await showFrames(page, 26, 10);
  const [first, second] = await ballsOf(page);
  assert.ok(first.position[1] > 4);
  assertNear(second.position, [9, 6 - (9.81 * 0.5 ** 2) / 2], 1e-6);
  assert.deepEqual(await drawingOf(page), drawing);
});

test("a crowd's past is kept in bounded memory", async (t) => {
  const page = await openToy(t, {
    ...STILL,
    scene: gas(5000),
    viewport: { width: 700, height: 400 },
  });
  const session = await page.context().newCDPSession(page);
  const bytesHeld = async () => {
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).backingStorageSize;
  };
  const before = await bytesHeld();
  await press(page, "Play");
  // An edit a frame asks for the most keyframes.
  await page.evaluate(() => {
    for (let frame = 0; frame < 70; frame++) {
      toy.world.configure({ friction: 0 });
      showFrames(1, 30);
    }
  });
  const kept = (await bytesHeld()) - before;
  assert.ok(kept > 50e6 && kept < 110e6, `${kept} bytes`);
  await page.getByRole("slider", { name: "Rewind" }).press("Home");
  await until(page, () => toy.world.time === 0);
});

test("a rewind on a table shows the shot before, and a late ball comes after all was still", async (t) => {
  const scene = { ...SHEET, tableFriction: 0.2, balls: [{ position: [2, 4], velocity: [2, 0] }] };
  const page = await openToy(t, { ...STILL, scene });
  await press(page, "Play");
  await showFrames(page, 30, 10);
  await drag(page, [(await ballsOf(page))[0].position, [3, 5]]);
  await showFrames(page, 40, 10);
  await page.mouse.click(...pixelOf([9, 6]));
  await showFrames(page, 3, 10);
  await rewindTo(page, 0.5);
  assertNear(
    (await ballsOf(page)).map((ball) => ball.position),
    ballsAt(scene, 0.5)[0].position,
    1e-6,
  );
  await page.keyboard.press("Space");
  await showFrames(page, 80, 10);
  const [shot, late] = await ballsOf(page);
  assert.ok(shot.position[1] > 5);
  assert.deepEqual(late.position, [9, 6]);
});

test("the scrubber's left end is exactly the start, however long the run", async (t) => {
  const scene = { ...SHEET, gravity: [0, 0], balls: [{ position: [1, 1], velocity: [0.1, 0] }] };
  const page = await openToy(t, { scene, manualFrames: true });
  for (const rate of [7, 11, 13, 17, 19, 23, 29, 31]) {
    await showFrames(page, 30, rate);
    await press(page, "Pause");
    await page.getByRole("slider", { name: "Rewind" }).press("Home");
    assert.equal(await page.evaluate(() => toy.world.time), 0, `at ${rate} frames a second`);
    await press(page, "Reset");
    await press(page, "Play");
  }
});
