import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { assertNear } from "../../../engine/checks.js";
import { box, gas } from "../../../scenes.js";
import { load, openToy, SHEET, showFrames } from "../toy.js";

const CHAOS = {
  ...SHEET,
  restitution: 1,
  walls: [{ center: [6, 4], radius: 2 }],
  balls: Array.from({ length: 6 }, (_, i) => ({ position: [4.8 + i / 2, 4], velocity: [9, i] })),
};
const statusOf = (page) => page.locator("[part=help]").textContent();

test("the refresh rate changes neither the speed nor the outcome", async (t) => {
  const reference = new World(CHAOS);
  reference.step(5);
  const page = await openToy(t, { manualFrames: true });
  for (const rate of [10, 30, 60, 144, 240]) {
    await load(page, CHAOS);
    assertNear(await showFrames(page, 4 * rate, rate), 4, 1e-9);
    const balls = await page.evaluate(() => {
      toy.world.step(5 - toy.world.time);
      return toy.world.balls();
    });
    assert.deepEqual(balls, reference.balls(), `${rate} Hz`);
  }
});

// A browser under remote control never hides a tab, so this does what hiding does to the page.
test("a hidden tab does not catch up", async (t) => {
  const page = await openToy(t, { scene: CHAOS, manualFrames: true });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.equal(await showFrames(page, 1, 1 / 600), 0);
  assertNear(await showFrames(page, 6, 60), 0.1, 1e-9);
});

test("nor does a machine that slept, and it raises no alarm", async (t) => {
  const page = await openToy(t, { scene: CHAOS, manualFrames: true });
  assert.ok((await showFrames(page, 1, 1 / 600)) < 0.26);
  assert.doesNotMatch(await statusOf(page), /slower/);
});

test("when the machine cannot keep up, time runs slower and the page says so until it can", async (t) => {
  const page = await openToy(t, { scene: CHAOS, manualFrames: true });
  await page.evaluate(() => {
    // A machine that takes 30 ms a step.
    const { step } = toy.world;
    window.now = 0;
    performance.now = () => now;
    toy.world.step = (seconds, options) => {
      now += 30;
      return step.call(toy.world, seconds, options);
    };
  });
  const advanced = await showFrames(page, 20, 20);
  assert.ok(advanced > 0 && advanced < 0.5, `${advanced} s in one second`);
  assert.match(await statusOf(page), /slower/);
  await page.evaluate(() => delete toy.world.step);
  assert.ok((await showFrames(page, 120, 60)) < 2.11);
  assert.doesNotMatch(await statusOf(page), /slower/);
});

test("a light scene raises no alarm when a busy machine stalls it now and then", async (t) => {
  const page = await openToy(t, { scene: CHAOS, manualFrames: true });
  for (let stall = 0; stall < 5; stall++) {
    await page.evaluate(() => {
      let now = 0;
      performance.now = () => (now += 50);
      showFrames(6, 5);
      performance.now = () => 0;
      showFrames(1);
    });
    assert.doesNotMatch(await statusOf(page), /slower/);
  }
});

test("a dense elastic crowd gets a frame's worth of work a frame, and the page says so", async (t) => {
  const pitch = 0.2002;
  const balls = gas(900).balls.map((ball, i) => ({
    ...ball,
    position: [((i % 30) + 0.5) * pitch, (Math.floor(i / 30) + 0.5) * pitch],
  }));
  const scene = { gravity: [0, 0], restitution: 1, walls: [box(30 * pitch, 30 * pitch)], balls };
  const page = await openToy(t, { scene, manualFrames: true });
  const impactsByFrame = await page.evaluate(() => {
    // A machine that takes 10 µs an impact, so that 2,000 fill the 20 ms allowed for stepping.
    performance.now = () => toy.world.impactCount / 100;
    return Array.from({ length: 12 }, () => {
      const before = toy.world.impactCount;
      showFrames(1);
      return toy.world.impactCount - before;
    });
  });
  assert.ok(
    impactsByFrame.every((impacts) => impacts > 0 && impacts < 4000),
    `${impactsByFrame}`,
  );
  assert.match(await statusOf(page), /slower/);
});

test("a ball that has fallen for good is removed, and one thrown high comes back", async (t) => {
  const balls = [{ position: [1, 1] }, { position: [6, 1], velocity: [0, 50], label: "high" }];
  const page = await openToy(t, { scene: { ...SHEET, balls }, manualFrames: true });
  await showFrames(page, 300, 30);
  const labels = await page.evaluate(() => toy.world.balls().map(({ label }) => label));
  assert.deepEqual(labels, ["high"]);
  assert.deepEqual(await page.evaluate(() => toy.scene), { ...SHEET, balls });
});
