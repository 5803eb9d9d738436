import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../../engine/checks.js";
import { pile, random } from "../../../scenes.js";
import { countRepaints, load, nextFrames, openToy, paintAt, SHEET } from "../toy.js";

const COLORS = [undefined, "teal", "#12f8", "oklch(0.7 0.15 150)", "not a colour", "transparent"];

/** Balls of many sizes and colours in the left third, some overlapping and some cut by an edge. */
function sampleBalls() {
  const rand = random(5);
  return Array.from({ length: 120 }, (_, i) => ({
    position: [4 * rand() - 0.1, 8.2 * rand() - 0.1],
    radius: 0.005 * 50 ** rand(),
    color: COLORS[i % COLORS.length],
    label: i % 40 === 0 ? "label" : undefined,
  }));
}

/** Enough balls in the right half to make a crowd. */
const FILLER = Array.from({ length: 4000 }, (_, i) => ({
  position: [7 + (i % 50) / 10, 0.05 + Math.floor(i / 50) / 10],
  radius: 0.04,
}));

/** A page of its own would shrink these scenes to lie between its bars. */
async function openUnfitted(t, options) {
  const page = await openToy(t, options);
  await page.evaluate(() => toy.removeAttribute("standalone"));
  return page;
}

/** Runs in the page: `leftThird()` reads the balls' canvas, and `arcs` counts calls of `arc`. */
function watchBalls() {
  const canvas = toy.shadowRoot.querySelectorAll("canvas")[1];
  const context = canvas.getContext("2d");
  window.leftThird = () => context.getImageData(0, 0, canvas.width / 3, canvas.height).data;
  window.arcs = 0;
  context.arc = (...shape) => {
    arcs++;
    CanvasRenderingContext2D.prototype.arc.apply(context, shape);
  };
}

/** Runs in the page: compares `before` with the present picture, premultiplied, from 0 to 1. */
function compareWithBefore() {
  const after = leftThird();
  const totals = { worst: 0, difference: 0, before: 0, after: 0 };
  const light = (pixels, i) => (i % 4 === 3 ? 1 : pixels[i] / 255) * (pixels[i | 3] / 255);
  for (let i = 0; i < after.length; i++) {
    const difference = Math.abs(light(before, i) - light(after, i));
    totals.worst = Math.max(totals.worst, difference);
    totals.difference += difference;
    totals.before += light(before, i);
    totals.after += light(after, i);
  }
  return totals;
}

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test(`balls look the same alone and in a crowd, at density ${deviceScaleFactor}`, async (t) => {
    const page = await openUnfitted(t, { deviceScaleFactor });
    await page.evaluate(() => toy.pause());
    await page.evaluate(watchBalls);
    const show = async (balls) => {
      await load(page, { ...SHEET, balls });
      await nextFrames(page);
      return page.evaluate(() => arcs);
    };
    const arcsAlone = await show(sampleBalls());
    assert.ok(arcsAlone > 100, "a few balls are arcs");
    await page.evaluate(() => {
      window.before = leftThird();
    });
    assert.equal(await show([...sampleBalls(), ...FILLER]), arcsAlone, "a crowd is not");
    const { worst, difference, before, after } = await page.evaluate(compareWithBefore);
    // Chromium fills an arc as a polygon, up to a quarter of a pixel inside the circle.
    assert.ok(worst < 0.45, `one pixel differs by ${worst}`);
    assert.ok(difference / before < 0.015, `${difference / before} of the paint is elsewhere`);
    assertNear(after / before, 1, 0.01);
  });
}

test("a crowd follows the colour scheme, and a ball's new colour", async (t) => {
  const scene = { ...SHEET, gravity: [0, 0], balls: [{ position: [2, 2] }, ...FILLER] };
  const page = await openUnfitted(t, { scene, colorScheme: "light" });
  const light = await paintAt(page, [2, 2]);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notDeepEqual(await paintAt(page, [2, 2]), light);
  await page.evaluate(() => toy.world.update(toy.world.balls()[0].id, { color: "#102030" }));
  assert.deepEqual(await paintAt(page, [2, 2]), [0x10, 0x20, 0x30, 255]);
});

test("a pile is painted while it falls, and never once it has settled", async (t) => {
  const page = await openToy(t, { scene: pile(1000) });
  const [, whileFalling] = await countRepaints(page);
  assert.ok(whileFalling > 0);
  await page.evaluate(() => {
    while (toy.world.time < 20) toy.world.step(1);
  });
  assert.deepEqual(await countRepaints(page), [0, 0]);
});
