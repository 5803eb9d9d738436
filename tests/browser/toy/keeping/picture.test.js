import assert from "node:assert/strict";
import { test } from "node:test";
import { countRepaints, isPainted, openToy, paintAt, SHEET, until } from "../toy.js";

const STILL = { ...SHEET, gravity: [0, 0] };
const WALL = {
  points: [
    [1, 2.5],
    [11, 2.5],
  ],
};

function keepMediaQueries() {
  const match = matchMedia;
  window.queries = [];
  window.matchMedia = (text) => queries[queries.push(match(text)) - 1];
}

test("the canvases have a pixel for each of the screen's, at any density and size", async (t) => {
  const scene = { ...STILL, balls: [{ position: [5.5, 4.5], color: "#0000ff" }] };
  const page = await openToy(t, { scene, deviceScaleFactor: 3, before: keepMediaQueries });
  const untilSized = (size) =>
    until(
      page,
      (wanted) =>
        [...toy.shadowRoot.querySelectorAll("canvas")].every(
          (c) => `${c.width}×${c.height}` === wanted,
        ),
      size,
    );
  await untilSized(`3600×${3 * page.viewportSize().height}`);
  assert.deepEqual(await paintAt(page, [5.69, 4.5]), [0, 0, 255, 255]);
  assert.ok(!(await isPainted(page, [5.71, 4.5])));
  const before = await page.evaluate(() => toy.world.toScene());
  await page.setViewportSize({ width: 500, height: 700 });
  await untilSized("1500×2100");
  const screen = await page.context().newCDPSession(page);
  const metrics = { width: 500, height: 700, deviceScaleFactor: 1.5, mobile: false };
  await screen.send("Emulation.setDeviceMetricsOverride", metrics);
  // A real screen's change fires this event, but an emulated one does not.
  await page.evaluate(() => {
    for (const query of queries.splice(0))
      if (!query.matches) query.dispatchEvent(new Event("change"));
  });
  await untilSized("750×1050");
  assert.deepEqual(await page.evaluate(() => toy.world.toScene()), before);
});

test("arcs and circles are drawn where they are, with y up", async (t) => {
  const walls = [
    { center: [3.5, 4.5], radius: 2, from: 180, to: 90 },
    { center: [9.5, 4.5], radius: 1 },
  ];
  const page = await openToy(t, { scene: { ...STILL, walls } });
  const slant = Math.SQRT2;
  for (const place of [
    [3.5, 2.5],
    [5.5, 4.5],
    [3.5 + slant, 4.5 + slant],
    [8.5, 4.5],
    [9.5, 5.5],
  ]) {
    assert.ok(await isPainted(page, place), `${place}`);
  }
  assert.ok(!(await isPainted(page, [3.5 - slant, 4.5 + slant])));
});

test("walls are painted once, and balls only while they move", async (t) => {
  const page = await openToy(t, {
    scene: { ...STILL, walls: [WALL], balls: [{ position: [5, 5] }] },
  });
  assert.deepEqual(await countRepaints(page), [0, 0]);
  await page.evaluate(() => toy.world.update(toy.world.balls()[0].id, { velocity: [0.1, 0] }));
  const [scenery, action] = await countRepaints(page);
  assert.ok(scenery === 0 && action > 0, `${scenery} and ${action}`);
});

test("the picture follows a script's edits and steps, even while paused", async (t) => {
  const page = await openToy(t, { scene: STILL });
  await page.evaluate(() => toy.pause());
  const wall = await page.evaluate((added) => toy.world.addWall(added), WALL);
  assert.ok(await isPainted(page, [5.5, 2.5]));
  await page.evaluate((id) => toy.world.remove(id), wall);
  assert.ok(!(await isPainted(page, [5.5, 2.5])));
  await page.evaluate(() => toy.world.addBall({ position: [1.5, 6.5], velocity: [1, 0] }));
  assert.ok(await isPainted(page, [1.5, 6.5]));
  await page.evaluate(() => toy.world.step(2));
  assert.ok(await isPainted(page, [3.5, 6.5]));
});

test("the ink follows the colour scheme", async (t) => {
  const page = await openToy(t, { scene: { ...STILL, walls: [WALL] }, colorScheme: "light" });
  assert.ok((await paintAt(page, [5.5, 2.5]))[0] < 80);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.ok((await paintAt(page, [5.5, 2.5]))[0] > 180);
});
