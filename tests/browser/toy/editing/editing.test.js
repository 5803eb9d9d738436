import assert from "node:assert/strict";
import { test } from "node:test";
import {
  drag,
  drawingOf,
  isPainted,
  openToy,
  pixelOf,
  press,
  SHEET,
  until,
  wallThrough,
} from "../toy.js";

const RAMP = wallThrough(4, 3, 8, 3);
const BOWL = { center: [9, 6], radius: 1, from: 180, to: 360 };
const SCENE = { ...SHEET, gravity: [0, 0], walls: [RAMP, BOWL], balls: [{ position: [5, 5.5] }] };

async function select(t, place, scene = SCENE) {
  const page = await openToy(t, { scene });
  await press(page, "Select");
  await page.mouse.click(...pixelOf(place));
  return page;
}

/** While time runs, a dragged wall is carried, and lags behind the drawing. */
async function selectPaused(t, place) {
  const page = await select(t, place);
  await press(page, "Pause");
  return page;
}

async function type(page, name, text) {
  const field = page.getByLabel(name, { exact: true });
  await field.fill(text);
  await field.press("Enter");
}

/** The world's walls must be the drawing's. */
async function wallsOf(page) {
  const [drawn, running] = await page.evaluate(() => [toy.scene.walls ?? [], toy.world.walls()]);
  const shapes = (walls) => walls.map((w) => JSON.stringify([w.points, w.center, w.radius])).sort();
  assert.deepEqual(shapes(running), shapes(drawn));
  return drawn;
}

test("a wall is moved, turned by its knob and reshaped by an end", async (t) => {
  const page = await selectPaused(t, [5, 3.05]);
  await drag(page, [
    [5, 3],
    [5, 2],
  ]);
  assert.deepEqual((await wallsOf(page))[0], wallThrough(4, 2, 8, 2));
  await drag(page, [
    [8, 2],
    [8.03, 3.02],
  ]);
  assert.deepEqual((await wallsOf(page))[0], wallThrough(4, 2, 8, 3));
  await drag(page, [
    [6, 3.3],
    [5, 2.51],
  ]);
  assert.deepEqual((await wallsOf(page))[0], wallThrough(6.5, 0.5, 5.5, 4.5));
});

test("an arc's end swings it about the other end", async (t) => {
  const page = await select(t, [9, 5]);
  await drag(page, [
    [8, 6],
    [6, 6],
  ]);
  assert.deepEqual((await wallsOf(page))[1], { ...BOWL, center: [8, 6], radius: 2 });
});

test("surrounding selects several, which move, duplicate and go together", async (t) => {
  const page = await selectPaused(t, [1, 1]);
  await drag(page, [
    [3.5, 2],
    [8.5, 6.5],
  ]);
  await page.getByText("2 selected").waitFor();
  await drag(page, [
    [6, 3],
    [6, 2],
  ]);
  const { walls, balls } = await drawingOf(page);
  assert.deepEqual([walls, balls], [[wallThrough(4, 2, 8, 2), BOWL], [{ position: [5, 4.5] }]]);
  await press(page, "Duplicate");
  assert.equal(await page.evaluate(() => toy.world.balls().length), 2);
  await press(page, "Delete");
  assert.deepEqual(await wallsOf(page), walls);
});

test("exact values are typed, and an empty field goes back to the usual", async (t) => {
  const page = await select(t, [5, 3]);
  await type(page, "End y", "3.125");
  await type(page, "Restitution", "0");
  await type(page, "Friction", "0.3");
  await type(page, "Label", "<b>ramp</b> 2");
  const ramp = { ...wallThrough(4, 3, 8, 3.125), friction: 0.3, label: "<b>ramp</b> 2" };
  assert.deepEqual((await wallsOf(page))[0], { ...ramp, restitution: 0 });
  await type(page, "Restitution", "");
  assert.deepEqual((await wallsOf(page))[0], ramp);

  await page.mouse.click(...pixelOf([5, 5.5]));
  await type(page, "Radius", "0.5");
  await type(page, "Position x", "3.5");
  // It is not entered, but left for another body.
  await page.getByLabel("Mass").fill("7");
  await page.mouse.click(...pixelOf([9, 5]));
  const [{ position, radius, mass }] = await page.evaluate(() => toy.world.balls());
  assert.deepEqual([position, radius, mass], [[3.5, 5.5], 0.5, 7]);
  assert.deepEqual((await wallsOf(page))[1], BOWL);
});

test("a value out of range is explained, and changes nothing", async (t) => {
  const page = await select(t, [5, 5.5]);
  await type(page, "Restitution", "2");
  assert.match(await page.getByRole("alert").textContent(), /Restitution must be from 0 to 1/);
  await type(page, "Position x", "");
  assert.equal(await page.getByLabel("Position x").inputValue(), "5");
  assert.deepEqual(await drawingOf(page), SCENE);
});

test("a new size leaves a running ball where it is", async (t) => {
  const page = await select(t, [5, 5.5], {
    ...SCENE,
    balls: [{ position: [5, 5.5], velocity: [0.01, 0] }],
  });
  await page.evaluate(() => toy.world.step(100));
  await type(page, "Radius", "0.3");
  assert.ok((await page.evaluate(() => toy.world.balls()[0].position[0])) > 5.9);
});

test("the eraser takes all that a quick stroke crosses, in one step", async (t) => {
  const page = await openToy(t, { scene: SCENE });
  await page.evaluate(() => toy.world.addBall({ position: [5, 4.5] }));
  await press(page, "Eraser");
  await drag(
    page,
    [
      [5, 6.5],
      [5, 2],
    ],
    { steps: 1 },
  );
  assert.deepEqual(await wallsOf(page), [BOWL]);
  assert.deepEqual(await page.evaluate(() => toy.world.balls()), []);
  await press(page, "Undo");
  assert.deepEqual(await drawingOf(page), SCENE);
});

test("undo and redo go through every kind of edit, Clear included", async (t) => {
  const page = await openToy(t, { scene: SCENE });
  const edits = [
    () =>
      drag(page, [
        [1, 2],
        [2, 1.5],
        [3, 2],
      ]),
    () => page.mouse.click(...pixelOf([2, 5])),
    async () => {
      await press(page, "Settings");
      const { x, y } = await page.getByRole("slider", { name: "Restitution" }).boundingBox();
      await drag(
        page,
        [x + 180, x + 20].map((pixel) => [pixel / 100, (790 - y) / 100]),
      );
    },
    () => press(page, "Clear"),
  ];
  const steps = [SCENE];
  for (const edit of edits) {
    await edit();
    assert.notDeepEqual(await drawingOf(page), steps.at(-1));
    steps.push(await drawingOf(page));
  }
  for (const step of steps.toReversed().slice(1)) {
    await page.keyboard.press("Control+z");
    assert.deepEqual(await drawingOf(page), step);
    await wallsOf(page);
  }
  for (const step of steps.slice(1)) {
    await page.keyboard.press("Control+Shift+z");
    assert.deepEqual(await drawingOf(page), step);
  }
  assert.ok(await page.getByRole("button", { name: "Redo" }).isDisabled());
});

test("the eraser leaves a crowd's unseen starts alone", async (t) => {
  const balls = Array.from({ length: 210 }, (_, i) => ({
    position: [1 + i / 20, 6],
    radius: 0.02,
  }));
  const page = await openToy(t, { reducedMotion: "reduce", scene: { ...SHEET, balls } });
  await page.evaluate(() => toy.world.step(0.7));
  await press(page, "Eraser");
  await drag(page, [
    [2, 6],
    [8, 6],
  ]);
  assert.equal((await drawingOf(page)).balls.length, 210);
});

test("Escape drops what is being typed, and Ctrl+Z only the drag or the edit in hand", async (t) => {
  const page = await select(t, [5, 5.5]);
  await type(page, "Radius", "0.5");
  const edited = await drawingOf(page);
  await type(page, "Mass", "3");
  await page.keyboard.press("Control+z");
  await page.getByLabel("Radius").fill("1");
  await page.keyboard.press("Escape");
  await drag(
    page,
    [
      [6, 3],
      [6, 2],
    ],
    { keepsHold: true },
  );
  await page.keyboard.press("Control+z");
  await page.mouse.up();
  assert.deepEqual(await drawingOf(page), edited);
});

test("Select explains the rings where balls start, and leaves out those of a busy scene", async (t) => {
  for (const [count, hasRings] of [
    [3, true],
    [30, false],
  ]) {
    const balls = Array.from({ length: count }, (_, i) => ({
      position: [2 + i / 4, 5.5],
      radius: 0.1,
    }));
    const page = await openToy(t, { scene: { ...SHEET, balls } });
    await until(page, () => toy.world.time > 0.3);
    await press(page, "Select");
    assert.equal(
      /Rings show where balls start/.test(await page.locator("[part=help]").textContent()),
      hasRings,
    );
    assert.equal(await isPainted(page, [1.9, 5.5]), hasRings);
    await page.mouse.click(...pixelOf([2, 5.5]));
    assert.equal(await page.getByRole("group", { name: "Ball" }).count(), hasRings ? 1 : 0);
  }
});
