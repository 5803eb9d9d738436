import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../../engine/checks.js";
import { drag, isPainted, nextFrames, openToy, pixelOf, press, SHEET, until } from "../toy.js";

const SHELF = {
  ...SHEET,
  walls: [
    {
      points: [
        [2, 2.5],
        [10, 2.5],
      ],
    },
  ],
  balls: [{ position: [5.5, 6.5] }],
};

test("the page opens on a scene in motion that fills the window", async (t) => {
  const page = await openToy(t);
  await until(page, () => toy.world.impactCount > 0);
  const box = await page.locator("carom-scene").boundingBox();
  assert.deepEqual(box, { x: 0, y: 0, ...page.viewportSize() });
  const help = page.getByText("Drag to draw");
  await help.waitFor();
  await page.mouse.click(600, 400);
  assert.equal(await page.locator(":focus-visible").count(), 0);
  await help.waitFor({ state: "hidden" });
});

test("a drag draws a wall, a click drops a ball, and the ball bounces on it", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  await drag(page, [
    [3, 2.5],
    [6, 2.5],
    [9, 2.5],
  ]);
  assert.ok(await isPainted(page, [5.5, 2.5]));
  await page.mouse.click(...pixelOf([5.5, 6.5]));
  await until(page, () => toy.world.balls()[0].velocity[1] > 0);
  const { energy, impacts, ball, walls } = await page.evaluate(() => ({
    energy: toy.world.energy().total,
    impacts: toy.world.impactCount,
    ball: toy.world.balls()[0],
    walls: toy.scene.walls,
  }));
  assert.deepEqual([walls.length, walls[0].smooth], [1, true]);
  assertNear([walls[0].points[0], walls[0].points.at(-1)], [3, 2.5, 9, 2.5]);
  // The height that its energy would take it to falls by 0.8² a bounce.
  assertNear(energy / ball.mass / 9.81, 2.7 + 3.8 * 0.64 ** impacts, 1e-9);
  const events = await page.evaluate(() => heard.slice(heard.lastIndexOf("carom-ready") + 1));
  assert.deepEqual(events, ["carom-change", "carom-change"]);
});

test("a tap drops a ball on a phone, where every control is on screen", async (t) => {
  const viewport = { width: 360, height: 640 };
  const page = await openToy(t, { scene: SHEET, viewport, hasTouch: true, isMobile: true });
  await page.touchscreen.tap(...(await page.evaluate(() => toy.toScreen([6, 4]))));
  assertNear(await page.evaluate(() => toy.scene.balls[0].position), [6, 4]);
  await press(page, "Settings");
  const controls = await page.locator("button:visible, input:visible").all();
  assert.ok(controls.length > 30);
  for (const control of controls) {
    const { x, y, width, height } = await control.boundingBox();
    assert.ok(x >= 0 && x + width <= viewport.width && y + height <= viewport.height);
  }
});

test("a right click drops nothing, and an unsteady click is still a click", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  await page.mouse.click(300, 300, { button: "right" });
  await drag(page, [
    [5, 5],
    [5.03, 5.02],
  ]);
  assert.deepEqual(await page.evaluate(() => toy.scene), {
    ...SHEET,
    balls: [{ position: [5, 5] }],
  });
});

test("pause stops time, and the same button plays on from the keyboard", async (t) => {
  const page = await openToy(t, { scene: SHELF });
  await press(page, "Pause");
  const pausedAt = await page.evaluate(() => toy.world.time);
  await page.mouse.click(...pixelOf([8.5, 5.5]));
  assert.ok(await isPainted(page, [8.5, 5.5]));
  assert.equal(await page.evaluate(() => toy.world.time), pausedAt);
  await page.getByRole("button", { name: "Play" }).press("Enter");
  await until(page, (time) => toy.world.time > time, pausedAt);
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Play" }).waitFor();
});

test("reset restarts the drawing and erases none of it", async (t) => {
  const page = await openToy(t, { scene: SHELF });
  await page.mouse.click(...pixelOf([8, 5]));
  await until(page, () => toy.world.impactCount > 0);
  await press(page, "Pause");
  await press(page, "Reset");
  const [time, scene] = await page.evaluate(() => [toy.world.time, toy.world.toScene()]);
  assert.deepEqual([time, scene.walls.length], [0, 1]);
  assertNear(
    scene.balls.map(({ position }) => position),
    [5.5, 6.5, 8, 5],
  );
});

test("clear erases every body and the settings", async (t) => {
  const scene = { ...SHELF, restitution: 0.3, emitters: [{ position: [3, 6] }] };
  const page = await openToy(t, { scene });
  assert.ok(await isPainted(page, [5.5, 2.5]));
  await press(page, "Clear");
  assert.ok(!(await isPainted(page, [5.5, 2.5])));
  await press(page, "Reset");
  const { walls, balls, emitters, restitution } = await page.evaluate(() => toy.world.toScene());
  assert.deepEqual([walls, balls, emitters, restitution], [[], [], [], 0.7]);
});

test("the sliders change the world and the drawing, by key and by pointer", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, gravity: [-3, -4] } });
  const settings = () =>
    page.evaluate(() => [toy.scene, toy.world.toScene()].map((s) => [s.restitution, s.gravity]));
  await press(page, "Settings");
  const gravity = page.getByRole("slider", { name: "Gravity" });
  assert.equal(await gravity.inputValue(), "5");
  await page.getByRole("slider", { name: "Restitution" }).press("ArrowLeft");
  await gravity.press("Home");
  assertNear(await settings(), [0.79, 0, 0, 0.79, 0, 0]);
  const { width, height } = await gravity.boundingBox();
  await gravity.click({ position: { x: width - 2, y: height / 2 } });
  await nextFrames(page);
  assertNear(await settings(), [0.79, -15, -20, 0.79, -15, -20]);
  assert.equal(await gravity.getAttribute("aria-valuetext"), "25 m/s²");
});

test("a table has its friction to slide, and no gravity", async (t) => {
  const page = await openToy(t, { scene: { tableFriction: 0.1 } });
  await press(page, "Settings");
  await page.getByRole("slider", { name: "Table friction" }).press("Home");
  assert.equal(await page.evaluate(() => toy.scene.tableFriction), 0.005);
  assert.equal(await page.getByRole("slider", { name: "Gravity" }).count(), 0);
});
