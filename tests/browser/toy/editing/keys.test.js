import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { drawingOf, openToy, SHEET, wallThrough } from "../toy.js";

const CUP = wallThrough(5, 5, 5.3, 3, 7.1, 3, 7.7, 5.6);
const [ALT, CTRL, SHIFT] = [1, 2, 8];

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

function focusOf(page) {
  return page.evaluate(() => {
    const focus = toy.shadowRoot.activeElement;
    return focus?.matches(".picture") ? "picture" : focus?.ariaLabel;
  });
}

test("the picture and the selection's first field are each one key away", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, walls: [CUP] } });
  await keys(page, "n", "Tab");
  assert.equal(await focusOf(page), "Point 1 x");
  await keys(page, "Escape");
  assert.equal(await focusOf(page), "picture");
  for (const [name, key] of [
    ["Undo", "Escape"],
    ["Reset", "ArrowUp"],
    ["Line", "Enter"],
    ["Clear", "Enter"],
  ]) {
    await page.getByRole("button", { name, exact: true }).press(key);
    assert.equal(await focusOf(page), "picture", name);
  }
  assert.equal((await drawingOf(page)).walls, undefined);
  await page.getByRole("button", { name: "Settings" }).press("Enter");
  await keys(page, "Tab");
  assert.equal(await focusOf(page), "Restitution");
});

test("the help names ?, at first and when the cursor appears", async (t) => {
  const page = await openToy(t);
  await page.getByText("Press ? for keys.").waitFor();
  await keys(page, "ArrowUp");
  assert.match(await page.locator("[part=help]").innerText(), /\? lists the keys/);
});

test("shortcuts work on Russian, German and French keyboards", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, walls: [CUP] } });
  const session = await page.context().newCDPSession(page);
  const strike = async (key, code, modifiers = 0) => {
    for (const type of ["rawKeyDown", "keyUp"])
      await session.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
  };
  const cup = async () => (await drawingOf(page)).walls[0];
  await keys(page, "n", "[");
  const turned = await cup();
  await strike("я", "KeyZ", CTRL);
  assert.deepEqual(await cup(), CUP);
  // German on Windows, Linux and a Mac, and then Russian.
  for (const bracket of [
    ["[", "Digit8", CTRL + ALT],
    ["[", "Digit8"],
    ["[", "Digit5", ALT],
    ["х", "BracketLeft"],
  ]) {
    await strike(...bracket);
    assert.deepEqual(await cup(), turned, `${bracket}`);
    await strike("z", "KeyY", CTRL);
    assert.deepEqual(await cup(), CUP);
  }
  for (const [tool, ...key] of [
    ["Line", "é", "Digit2"],
    ["Emitter", "-", "Digit6"],
    ["Arc", "3", "Digit3", SHIFT],
    ["Draw", "&", "Digit1"],
  ]) {
    await strike(...key);
    assert.equal(await page.locator(".tools [aria-pressed=true]").getAttribute("aria-label"), tool);
  }
});

test("freehand by keys is a smooth slope, and two arrows held together go diagonally", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  const stairs = Array(5).fill(["ArrowRight", "ArrowRight", "ArrowDown"]).flat();
  await keys(page, "Enter", ...stairs, "Enter");
  const world = new World();
  const pieces = world.pieces(world.addWall((await drawingOf(page)).walls[0]));
  for (const {
    direction: [x, y],
  } of pieces)
    assert.ok(y / x < -0.15 && y / x > -0.85, `${y / x}`);

  await keys(page, "2", "Enter");
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowUp", "ArrowUp"]) await page.keyboard.down(key);
  await keys(page, "Enter");
  assert.deepEqual((await drawingOf(page)).walls[1], wallThrough(8.5, 2.75, 7.75, 3.5));
});

test("turning left and then right puts a cup, or an arc, back exactly", async (t) => {
  const walls = [CUP, { center: [9, 5], radius: 1, from: 200, to: 350 }];
  const page = await openToy(t, { scene: { ...SHEET, walls } });
  for (const wall of walls.keys()) {
    await keys(page, "n", "[", "[", "[", "]");
    assert.notDeepEqual((await drawingOf(page)).walls[wall], walls[wall]);
    await keys(page, "]", "]");
    assert.deepEqual((await drawingOf(page)).walls, walls);
  }
});
