import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../../engine/checks.js";
import {
  drag,
  drawingOf,
  openToy,
  paintAt,
  pixelOf,
  press,
  SHEET,
  touchscreenOf,
  wallThrough,
} from "../toy.js";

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
  await page.mouse.click(...pixelOf([8, 4]));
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

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const RAMP = wallThrough(4, 3, 8, 6);
const alertsOf = (page) => page.getByRole("alert").allTextContents();

async function selectFirst(t, bodies, options) {
  const scene = { ...SHEET, ...bodies };
  const page = await openToy(t, { reducedMotion: "reduce", scene, ...options });
  await page.keyboard.press("n");
  return page;
}

/** The name of the box with the focus, and each box's name and place. */
function layoutOf(page) {
  return page.evaluate(() => {
    const boxes = [...toy.shadowRoot.querySelectorAll(".inspector [type=text]")];
    const { scrollTop } = toy.shadowRoot.querySelector(".inspector");
    const places = boxes.map((box) => {
      const { x, y } = box.getBoundingClientRect();
      return `${box.ariaLabel} at ${x}, ${Math.round(y + scrollTop)}`;
    });
    return { focus: toy.shadowRoot.activeElement?.ariaLabel, places };
  });
}

const ABLE = { spin: 0.25, velocity: [0.1, 0], reverseEvery: 2, belt: 0.25, kick: 0.5 };
for (const [kind, bodies, options] of [
  ["a wall with every ability", { walls: [{ ...RAMP, ...ABLE, solidSide: "left" }] }],
  [
    "an arc, on a phone",
    { walls: [{ center: [6, 4], radius: 1, from: 0, to: 90, spin: 1 }] },
    PHONE,
  ],
  ["a curve", { walls: [{ ...wallThrough(4, 3, 6, 2, 8, 3), smooth: true }] }],
  ["a ball", { balls: [{ position: [6, 4] }] }],
  ["an emitter", { emitters: [{ position: [6, 4], count: 3 }] }],
  ["a zone", { zones: [{ box: [5, 3, 7, 5], goal: 1 }] }],
  ["a text", { notes: [{ at: [6, 4], text: "Here" }] }],
]) {
  test(`no box of ${kind} goes, moves or loses the focus, whatever is typed or stepped`, async (t) => {
    const page = await selectFirst(t, bodies, options);
    const { places } = await layoutOf(page);
    assert.ok(places.length > 3);
    for (const focus of places.map((place) => place.slice(0, place.lastIndexOf(" at ")))) {
      await fieldOf(page, focus).focus();
      for (const keys of [
        ["0", "Enter"],
        ["Delete", "Enter"],
        ["?", "Enter"],
        ["ArrowUp", "ArrowDown", "ArrowDown"],
      ]) {
        for (const key of ["Control+a", ...keys]) await page.keyboard.press(key);
        assert.deepEqual(await layoutOf(page), { focus, places }, `${keys} in ${focus}`);
      }
    }
  });
}

test("a spin is stepped through 0, and a velocity typed through it, and the wall stays put", async (t) => {
  const page = await selectFirst(t, { walls: [{ ...RAMP, ...ABLE }] });
  await fieldOf(page, "Spin, rad/s").click();
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowDown");
  await fieldOf(page, "Velocity x").selectText();
  for (const key of ["0", "Tab", "2", "Enter"]) await page.keyboard.press(key);
  const { walls } = await drawingOf(page);
  assert.deepEqual(walls, [{ ...RAMP, ...ABLE, spin: -0.5, velocity: [0, 2] }]);
});

test("a refused value is taken once another field or a handle makes it valid", async (t) => {
  const page = await selectFirst(t, { zones: [{ box: [5, 3, 7, 5] }] });
  const state = async () => [(await drawingOf(page)).zones[0].box, (await alertsOf(page)).length];
  await type(page, "Bottom left x", "8");
  await type(page, "Top right x", "7.5");
  assert.deepEqual(await state(), [[5, 3, 7.5, 5], 1]);
  await type(page, "Top right x", "9");
  assert.deepEqual(await state(), [[8, 3, 9, 5], 0]);

  await type(page, "Bottom left x", "10");
  await type(page, "Bottom left y", "6");
  await drag(page, [
    [9, 5],
    [11, 7],
  ]);
  assert.deepEqual(await state(), [[10, 6, 11, 7], 0]);
});

test("Esc and Undo give up a refused value, and Redo still works", async (t) => {
  const page = await selectFirst(t, { walls: [{ center: [6, 4], radius: 1, from: 0, to: 90 }] });
  await type(page, "To angle", "45");
  for (const giveUp of [() => page.keyboard.press("Escape"), () => press(page, "Undo")]) {
    await type(page, "From angle", "45");
    assert.deepEqual(await alertsOf(page), ["From angle cannot be 45 here."]);
    await giveUp();
    assert.deepEqual(
      [await alertsOf(page), await fieldOf(page, "From angle").inputValue()],
      [[], "0"],
    );
  }
  await press(page, "Redo");
  assert.deepEqual((await drawingOf(page)).walls, [{ center: [6, 4], radius: 1, from: 0, to: 45 }]);
});

test("a wall's length and angle are read and typed, and keep its start and its shape", async (t) => {
  const page = await selectFirst(t, { walls: [RAMP, wallThrough(4, 2, 4, 1, 6, 1, 6, 2)] });
  const read = () => Promise.all(["Length", "Angle"].map((it) => fieldOf(page, it).inputValue()));
  assert.deepEqual(await read(), ["5", "36.87"]);
  await type(page, "Angle", "27°");
  await type(page, "Length", "2 m");
  await type(page, "Length", "-1");
  assert.deepEqual(await alertsOf(page), ["Length must be more than 0."]);
  await page.keyboard.press("Escape");
  assert.deepEqual(await read(), ["2", "27"]);

  await page.keyboard.press("n");
  assert.deepEqual(await read(), ["4", "0"]);
  await type(page, "Length", "8");
  await type(page, "Angle", "90");
  const [ramp, cup] = (await drawingOf(page)).walls;
  const angle = (27 * Math.PI) / 180;
  assertNear(ramp.points, [4, 3, 4 + 2 * Math.cos(angle), 3 + 2 * Math.sin(angle)], 1e-8);
  assert.deepEqual(cup, wallThrough(4, 2, 6, 2, 6, 6, 4, 6));
});

test("a value in which selected bodies differ is shown as mixed, and is typed for all", async (t) => {
  const page = await selectFirst(t, {
    walls: [
      { ...RAMP, belt: 1 },
      { ...wallThrough(4, 2, 8, 2), belt: 2 },
    ],
  });
  await page.keyboard.down("Shift");
  await page.mouse.click(...pixelOf([6, 2]));
  await page.keyboard.up("Shift");
  assert.equal(await fieldOf(page, "Belt, m/s").getAttribute("placeholder"), "mixed");
  await type(page, "Belt, m/s", "3");
  assert.deepEqual(
    (await drawingOf(page)).walls.map(({ belt }) => belt),
    [3, 3],
  );
});

test("on a phone a finger draws 27° at any length, and a round angle from near it", async (t) => {
  const page = await openToy(t, { scene: SHEET, reducedMotion: "reduce", ...PHONE });
  await press(page, "Line");
  const touch = await touchscreenOf(page);
  const [x, y] = await page.evaluate(() => toy.toScreen([1, 2]));
  for (const length of [60, 100, 110, 175, 240, 320]) {
    for (const [aimed, drawn] of [
      [27, 27],
      [29, 30],
      [-1, 0],
    ]) {
      const angle = (aimed * Math.PI) / 180;
      await touch("Start", [x, y]);
      await touch("Move", [x + length * Math.cos(angle), y - length * Math.sin(angle)]);
      await touch("End");
      const [from, to] = (await drawingOf(page)).walls[0].points;
      const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
      // A crossing of the grid may be taken if it lies at the same whole degree.
      assert.ok(Math.abs(degrees - drawn) < 0.5, `${aimed}° over ${length} px gave ${degrees}°`);
      await page.keyboard.press("Control+z");
    }
  }
});

test("the word that an empty field shows can be typed into it", async (t) => {
  const walls = [{ ...wallThrough(4, 4, 8, 4), spin: 1, reverseEvery: 2 }];
  const page = await openToy(t, { reducedMotion: "reduce", scene: { ...SHEET, walls } });
  await page.keyboard.press("n");
  await type(page, "Turns back, s", "Never");
  assert.deepEqual((await drawingOf(page)).walls, [{ ...wallThrough(4, 4, 8, 4), spin: 1 }]);
});
