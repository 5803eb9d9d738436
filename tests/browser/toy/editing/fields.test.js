import assert from "node:assert/strict";
import { test } from "node:test";
import { drawingOf, openToy, paintAt, press, SHEET } from "../toy.js";

const fieldOf = (page, name) => page.getByRole("textbox", { name, exact: true });

async function type(page, name, text) {
  await fieldOf(page, name).selectText();
  await page.keyboard.press("Backspace");
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

async function selectBall(t) {
  const scene = { ...SHEET, balls: [{ position: [6, 4] }, { position: [8, 4] }] };
  const page = await openToy(t, { reducedMotion: "reduce", scene });
  await page.keyboard.press("n");
  return page;
}

test("a decimal comma, a true minus, a fraction and a unit are taken as meant", async (t) => {
  const page = await selectBall(t);
  await type(page, "Radius", "0,3");
  await type(page, "Velocity x", "−2");
  await type(page, "Restitution", "1/2");
  await page.keyboard.press("ArrowUp");
  await type(page, "Mass", "2 kg");
  const ball = { position: [6, 4], radius: 0.3, velocity: [-2, 0], restitution: 0.55, mass: 2 };
  assert.deepEqual((await drawingOf(page)).balls[0], ball);
  await type(page, "Radius", "3/10");
  assert.equal(await fieldOf(page, "Radius").inputValue(), "0.3");
});

test("a refusal is in a player's words, changes nothing, and goes once it is mended", async (t) => {
  const page = await selectBall(t);
  const before = await drawingOf(page);
  const alerts = () => page.getByRole("alert").allTextContents();
  for (const [text, message] of [
    ["big", "Radius needs a number, such as 0.5."],
    ["-1", "Radius must be more than 0."],
    ["1,250", "Is that 1.25 or 1250? Type the one you mean."],
    ["2e6", "Radius must be from 0.000001 to 1000000."],
  ]) {
    await type(page, "Radius", text);
    assert.deepEqual(
      [await alerts(), await fieldOf(page, "Radius").inputValue()],
      [[message], text],
    );
  }
  assert.deepEqual(await drawingOf(page), before);
  await type(page, "Radius", "0.25");
  assert.deepEqual(await alerts(), []);

  await type(page, "Mass", "0");
  await page.mouse.click(800, 400);
  assert.deepEqual([await alerts(), await fieldOf(page, "Mass").inputValue()], [[], ""]);
});

test("gravity is typed, and goes back to 9.81 by typing, by emptying and by its slider", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  const gravity = () => page.evaluate(() => toy.world.toScene().gravity[1]);
  await press(page, "Settings");
  const slider = page.getByRole("slider", { name: "Gravity" });
  const { width, height } = await slider.boundingBox();
  for (const setBack of [
    () => type(page, "Gravity", "9,81"),
    () => type(page, "Gravity", ""),
    () => slider.click({ position: { x: 8 + ((width - 14) * 9.81) / 25, y: height / 2 } }),
  ]) {
    await type(page, "Gravity", "1.62");
    assert.equal(await gravity(), -1.62);
    await setBack();
    assert.equal(await gravity(), -9.81);
  }
  await slider.press("ArrowRight");
  assert.equal(await gravity(), -9.9);
  await slider.press("ArrowLeft");
  await type(page, "Gravity", "-3");
  assert.match(await page.getByRole("alert").textContent(), /^Gravity must be from 0 /);
  assert.equal(await gravity(), -9.81);
});

test("a long value is rounded in its field, and stays exact while its neighbour is typed", async (t) => {
  const walls = [
    {
      points: [
        [7.867237206, 0.000123456789],
        [9, 3],
      ],
    },
  ];
  const page = await openToy(t, { scene: { ...SHEET, walls } });
  await page.keyboard.press("n");
  const [x, y] = ["Start x", "Start y"].map((name) => page.getByRole("textbox", { name }));
  assert.deepEqual([await x.inputValue(), await y.inputValue()], ["7.867", "0.000123"]);
  await y.fill("2");
  await y.press("Enter");
  assert.deepEqual((await drawingOf(page)).walls[0].points[0], [7.867237206, 2]);
});

test("a ball that is given a spin gets a mark that shows it", async (t) => {
  const page = await selectBall(t);
  const markOfOther = () => paintAt(page, [8.08, 4]);
  const plain = await markOfOther();
  await type(page, "Spin, rad/s", "0");
  assert.deepEqual(await markOfOther(), plain);
  await type(page, "Spin, rad/s", "20");
  assert.notDeepEqual(await markOfOther(), plain);
  await press(page, "Settings");
  assert.ok(await page.getByRole("switch", { name: "Spin marks" }).isChecked());
  assert.ok(await page.getByRole("switch", { name: "Grid" }).isChecked());
});
