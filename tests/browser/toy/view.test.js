import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../engine/checks.js";
import { reload } from "./menu.js";
import { plottedLines } from "./plots.js";
import {
  drawingOf,
  isPainted,
  nextFrames,
  openToy,
  paintAt,
  pixelOf,
  press,
  SHEET,
  showFrames,
  touchscreenOf,
  until,
  wallThrough,
} from "./toy.js";

/** The place in metres that is under a pixel, found by dropping a ball there. */
async function placeUnder(page, pixel) {
  await nextFrames(page);
  await page.mouse.click(...pixel);
  const { position } = (await drawingOf(page)).balls.at(-1);
  await page.keyboard.press("Control+z");
  return position;
}

async function flip(page, name) {
  if (!(await page.getByRole("switch", { name }).isVisible())) await press(page, "Settings");
  await page.getByRole("switch", { name }).click();
}

test("Ctrl+wheel zooms about the pointer, the wheel and a middle drag pan, and Fit goes back", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  await page.mouse.move(...pixelOf([3, 5]));
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  assertNear(await placeUnder(page, pixelOf([3, 5])), [3, 5], 0.01);
  assert.ok((await placeUnder(page, pixelOf([7, 5])))[0] < 6.5);
  await press(page, "Fit to the scene");
  await page.mouse.move(...pixelOf([6, 4]));
  await page.mouse.wheel(100, 200);
  assertNear(await placeUnder(page, pixelOf([3, 5])), [4, 3]);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(...pixelOf([4, 4.5]));
  await page.mouse.up({ button: "middle" });
  assertNear(await placeUnder(page, pixelOf([3, 5])), [3, 3.5]);
  assert.deepEqual(await drawingOf(page), SHEET);
});

test("a pinch zooms and pans, and draws nothing", async (t) => {
  const page = await openToy(t, { scene: SHEET, hasTouch: true });
  const touch = await touchscreenOf(page);
  await touch("Start", pixelOf([5, 4]), pixelOf([7, 4]));
  await touch("Move", pixelOf([3, 5]), pixelOf([7, 5]));
  await touch("End");
  assert.deepEqual(await drawingOf(page), SHEET);
  assertNear(
    [await placeUnder(page, pixelOf([3, 5])), await placeUnder(page, pixelOf([7, 5]))],
    [5, 4, 7, 4],
    0.01,
  );
});

test("what is drawn outside the view widens it, so that a link shows it", async (t) => {
  const page = await openToy(t, { scene: SHEET, viewport: { width: 600, height: 1000 } });
  await page.mouse.click(...(await page.evaluate(() => toy.toScreen([6, 11]))));
  const { view, balls } = await drawingOf(page);
  assert.deepEqual(
    [balls[0].position, view.slice(0, 3)],
    [
      [6, 11],
      [0, 0, 12],
    ],
  );
  assert.ok(view[3] > 11.2);
});

test("the kept view forgets a place that was typed by mistake, even after a reload", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, walls: [wallThrough(2, 3, 9, 3)] } });
  const viewWithStartAt = async (x) => {
    await page.keyboard.press("n");
    await page.getByRole("textbox", { name: "Start x" }).fill(`${x}`);
    for (const key of ["Enter", "Escape", "Escape"]) await page.keyboard.press(key);
    return (await drawingOf(page)).view;
  };
  assert.ok((await viewWithStartAt(500))[2] > 500);
  assert.deepEqual(await viewWithStartAt(4), SHEET.view);
  await viewWithStartAt(500);
  await reload(page);
  assert.deepEqual(await viewWithStartAt(4), [2.5, -1, 10.5, 7]);
});

test("the switches show velocity, normals, spin and the grid", async (t) => {
  const balls = [
    { position: [4.5, 4.5], velocity: [4, 0], radius: 0.4, angle: 90, color: "#0000ff" },
  ];
  const page = await openToy(t, {
    reducedMotion: "reduce",
    scene: { ...SHEET, walls: [wallThrough(2, 2.5, 5, 2.5)], balls },
  });
  const places = {
    Velocity: [5.2, 4.5],
    Normals: [3.5, 2.65],
    "Spin marks": [4.5, 4.7],
    Grid: [7, 3.5],
  };
  for (const [name, place] of Object.entries(places)) {
    const before = await paintAt(page, place);
    await flip(page, name);
    assert.notDeepEqual(await paintAt(page, place), before, name);
    await flip(page, name);
    assert.deepEqual(await paintAt(page, place), before, name);
  }
});

test("a trail follows the ball, and Reset wipes it", async (t) => {
  const scene = { ...SHEET, gravity: [0, 0], balls: [{ position: [1.5, 4.5], velocity: [1, 0] }] };
  const page = await openToy(t, { reducedMotion: "reduce", scene });
  await flip(page, "Trails");
  await press(page, "Play");
  await until(page, () => toy.world.time > 1.2 && !toy.pause());
  const [x] = await page.evaluate(() => toy.world.balls()[0].position);
  assert.ok(await isPainted(page, [x - 0.25, 4.5]));
  await press(page, "Reset");
  assert.ok(!(await isPainted(page, [x - 0.25, 4.5])));
});

test("the plot shows kinetic energy grow as potential falls, and a level total", async (t) => {
  const scene = { ...SHEET, gravity: [0, -10], balls: [{ position: [4, 7], mass: 1 }] };
  const page = await openToy(t, { manualFrames: true, reducedMotion: "reduce", scene });
  await flip(page, "Energy");
  await press(page, "Play");
  await showFrames(page, 61, 60);
  await press(page, "Pause");
  await showFrames(page, 1, 60);
  const plot = page.getByRole("group", { name: "Energy" });
  assert.match(await plot.textContent(), /Kinetic50 J\s*Potential20 J\s*Total70 J/);
  const [kinetic, potential, total] = await plottedLines(page);
  assert.equal(total.length, 51);
  const expected = (energyAt) => total.flatMap((_, i) => [i / 50, energyAt(i / 50)]);
  assertNear(
    kinetic.flat(),
    expected((time) => 50 * time ** 2),
    1e-6,
  );
  assertNear(
    potential.flat(),
    expected((time) => 70 - 50 * time ** 2),
    1e-6,
  );
  assertNear(
    total.flat(),
    expected(() => 70),
    1e-6,
  );
});
