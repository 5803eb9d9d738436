// The main gestures, with real input in each browser. The toy must be open.
import assert from "node:assert/strict";
import { World } from "carom";
import { assertNear } from "../../engine/checks.js";
import { furthestFrom } from "../../web/ink.js";

/** Runs in the page. Whatever the window's size, this is 100 pixels a metre. Returns the pixel of y = 0. */
async function openSheet(bodies) {
  const { width, height, bottom } = toy.shadowRoot
    .querySelector(".viewport")
    .getBoundingClientRect();
  const view = [0, 0, width / 100, height / 100];
  // An equal scene would go on.
  toy.scene = null;
  toy.scene = { view, gravity: [0, 0], ...bodies };
  await new Promise((resolve) => toy.addEventListener("carom-ready", resolve, { once: true }));
  await new Promise(requestAnimationFrame);
  return bottom;
}

/** Runs in the page. */
function middleOfButton(name) {
  const button = toy.shadowRoot.querySelector(`button[aria-label="${name}"]`);
  const { x, y, width, height } = button.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export async function testGestures(t, browser) {
  let bottom;
  const open = async (bodies = {}) => {
    bottom = await browser.evaluate(openSheet, bodies);
  };
  const pixelOf = ([x, y]) => [Math.round(100 * x), Math.round(bottom - 100 * y)];
  const drag = (...places) => browser.drag(places.map(pixelOf));
  const click = async (name) => browser.drag([await browser.evaluate(middleOfButton, name)]);
  const drawing = () => browser.evaluate(() => toy.scene);

  await t.test("keeps a stroke's waves, and undoes it", async () => {
    await open();
    const ink = Array.from({ length: 61 }, (_, i) => [
      3 + i / 10,
      3 + 0.1 * Math.sin((Math.PI * i) / 6),
    ]);
    await drag(...ink);
    const world = new World();
    const gap = furthestFrom(ink, world.pieces(world.addWall((await drawing()).walls[0])));
    assert.ok(gap < 0.03, `${gap} m`);
    await browser.keys("Control+z");
    assert.equal((await drawing()).walls, undefined);
  });

  await t.test("moves a peg by its middle, and takes a typed radius", async () => {
    await open({ walls: [{ center: [5, 3], radius: 0.09 }] });
    await click("Select");
    await drag([5.03, 3]);
    await drag([5.03, 3], [6, 3], [7.03, 4]);
    assertNear((await drawing()).walls[0].center, [7, 4], 0.011);
    await browser.keys("Tab", "Tab", "Tab", ..."0,3", "Enter");
    assert.equal((await drawing()).walls[0].radius, 0.3);
    await browser.keys("Escape", "8");
    await drag([7, 5], [7, 4], [7, 3]);
    assert.equal((await drawing()).walls, undefined);
  });

  await t.test("drops no ball by the click that closes a panel, and pours on a hold", async () => {
    await open();
    await click("Settings");
    await drag([3, 3]);
    assert.deepEqual(
      await browser.evaluate(() => [toy.world.balls(), toy.shadowRoot.querySelector(".settings")]),
      [[], null],
    );
    await browser.press(pixelOf([5, 3]));
    await browser.evaluate(() => until(() => toy.world.balls().length > 5));
    await browser.release();
    const { walls, balls } = await drawing();
    assert.deepEqual(
      [walls, balls, await browser.evaluate(() => errors)],
      [undefined, undefined, []],
    );
  });
}
