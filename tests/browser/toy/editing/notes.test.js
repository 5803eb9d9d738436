import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../../engine/checks.js";
import { playFor, timeOf } from "../hands.js";
import { choose, linkOf } from "../menu.js";
import {
  drag,
  drawingOf,
  isPainted,
  nextFrames,
  openToy,
  pixelOf,
  press,
  rewindTo,
  SHEET,
  touchscreenOf,
  until,
  wallThrough,
  watchWriting,
} from "../toy.js";

const RULER = { from: [5, 2], to: [8, 6], kind: "ruler" };
const notesOf = async (page) => (await drawingOf(page)).notes;
const along = (...numbers) => wallThrough(...numbers).points;

async function takeUp(page, kind) {
  await press(page, "Line");
  await press(page, kind);
}

async function type(page, name, text) {
  await page.getByRole("textbox", { name, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

test("each kind is drawn with its measure, as text, and nothing hits it", async (t) => {
  const notes = [
    { ...RULER, text: "d" },
    { at: [1, 2], from: [3, 2], to: [0, 3], kind: "angle" },
    { from: [9, 3], to: [11, 3], kind: "arrow", text: "<b>v</b>" },
    { from: [9, 4], to: [11, 4], kind: "line" },
    { at: [10, 5], text: "two\nlines" },
  ];
  const scene = { ...SHEET, notes, balls: [{ position: [10, 7] }] };
  const page = await openToy(t, { scene, before: watchWriting });
  await until(page, () => toy.world.balls()[0].position[1] < 2);
  const written = await page.evaluate(() => written.slice(-5));
  assert.deepEqual(written, ["d = 5 m", "135°", "<b>v</b>", "two", "lines"]);
  assert.ok(await isPainted(page, [6.5, 4]));
  assert.equal(await page.evaluate(() => toy.world.impactCount), 0);
  assert.match(
    await page.locator("#description").textContent(),
    /Ruler d = 5 m from \(5, 2\) to \(8, 6\)\. Angle 135° at \(1, 2\)\./,
  );
});

test("a pointer places every kind, and a link carries them", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  assert.equal(await page.getByRole("button", { name: "Ruler" }).count(), 0);
  await choose(page, "Rulers and notes");
  await drag(page, along(5, 2, 8, 6));
  await press(page, "Arrow");
  await drag(page, along(8, 6, 10, 6));
  await press(page, "Dashed line");
  await drag(page, along(9, 2, 11, 2));
  await press(page, "Angle");
  await drag(page, along(4, 3, 4, 5));
  await drag(page, along(6, 3, 5, 4));
  await press(page, "Text");
  await page.mouse.click(...pixelOf([9, 4]));
  await page.keyboard.type("1 ball, 2 walls");
  await page.mouse.click(...pixelOf([7, 1.5]));
  const expected = [
    RULER,
    { from: [8, 6], to: [10, 6], kind: "arrow" },
    { from: [9, 2], to: [11, 2], kind: "line" },
    { at: [4, 3], from: [5, 4], to: [4, 5], kind: "angle" },
    { at: [9, 4], text: "1 ball, 2 walls" },
  ];
  assert.deepEqual(await drawingOf(page), { ...SHEET, notes: expected });
  const friend = await openToy(t, { url: await linkOf(page) });
  assert.deepEqual(await notesOf(friend), expected);
});

test("a note is moved, reshaped, typed, copied, erased and brought back", async (t) => {
  const text = { at: [10, 3], text: "a longer remark" };
  const page = await openToy(t, { scene: { ...SHEET, notes: [RULER, text] } });
  await press(page, "Select");
  await drag(page, along(6.5, 4, 5.5, 4));
  await drag(page, along(7, 6, 7, 2));
  await nextFrames(page);
  assert.deepEqual(
    [await isPainted(page, [6.5, 4.05]), await isPainted(page, [5.5, 2])],
    [false, true],
  );
  await type(page, "Start x", "4,5");
  await type(page, "Text", "gap");
  await type(page, "Colour", "taupish");
  await page.getByRole("alert").filter({ hasText: "taupish is not a colour" }).waitFor();
  await type(page, "Colour", "teal");
  const ruler = { from: [4.5, 2], to: [7, 2], kind: "ruler", text: "gap", color: "teal" };
  await drag(page, along(10.4, 3, 10.4, 5));
  assert.deepEqual(await notesOf(page), [ruler, { ...text, at: [10, 5] }]);
  await press(page, "Duplicate");
  assert.equal((await notesOf(page)).length, 3);
  await type(page, "Text", " ");
  assert.equal((await notesOf(page))[2].text, text.text);
  await press(page, "Delete");
  assert.equal((await notesOf(page)).length, 2);
  await press(page, "Eraser");
  await drag(page, along(6, 3, 6, 1.5, 9.6, 5));
  assert.equal(await notesOf(page), undefined);
  await press(page, "Undo");
  assert.deepEqual(await notesOf(page), [ruler, { ...text, at: [10, 5] }]);
});

test("the keyboard alone places, moves, turns and deletes notes", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  const keys = async (names) => {
    for (const name of names.split(" ")) await page.keyboard.press(name);
  };
  await keys("9 Enter ArrowRight ArrowRight Enter 9 9 9 9 ArrowUp Enter Enter");
  await page.keyboard.type("here");
  await keys("Enter Escape ArrowUp n ArrowDown [ [ [ [ [ [");
  const [ruler, text] = await notesOf(page);
  assertNear([ruler.from, ruler.to], [6.25, 3.5, 6.25, 4], 1e-8);
  assert.deepEqual(text, { at: [6.5, 4.5], text: "here" });
  await keys("Delete");
  assert.deepEqual(await notesOf(page), [text]);
});

test("on a phone, a tap places a text that is ready to be typed", async (t) => {
  const viewport = { width: 360, height: 700 };
  const page = await openToy(t, { scene: SHEET, viewport, hasTouch: true, isMobile: true });
  for (const name of ["Line", "Text"]) await page.getByRole("button", { name, exact: true }).tap();
  const touch = await touchscreenOf(page);
  await touch("Start", [180, 200]);
  await touch("End");
  await nextFrames(page);
  await page.keyboard.type("top\n");
  assert.equal((await notesOf(page))[0].text, "top");
});

test("a ruler is laid to a rewound ball, and what lay ahead is kept", async (t) => {
  const scene = { ...SHEET, gravity: [0, 0], balls: [{ position: [4, 4], velocity: [1, 0] }] };
  const page = await openToy(t, { scene, manualFrames: true });
  await playFor(page, 4);
  const end = await timeOf(page);
  await rewindTo(page, 2.345);
  await takeUp(page, "Ruler");
  await drag(page, along(4.1, 4.1, 6.4, 4.1));
  assert.deepEqual(await notesOf(page), [{ from: [4, 4], to: [6.345, 4], kind: "ruler" }]);
  await page.getByRole("slider", { name: "Rewind" }).press("End");
  assertNear(await timeOf(page), end, 1e-6);
});

test("a locked scene keeps its author's notes", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, notes: [RULER] } });
  await page.evaluate(() => toy.toggleAttribute("locked"));
  await press(page, "Eraser");
  await drag(page, along(5, 4, 8, 4));
  assert.deepEqual(await notesOf(page), [RULER]);
});

test("the kinds of note, and the emitter and the zone, are named in one row on a small phone", async (t) => {
  const phone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
  const page = await openToy(t, { scene: SHEET, ...phone });
  for (const [tool, names] of [
    ["Line", ["Wall", "Ruler", "Angle", "Arrow", "Dashed line", "Text"]],
    ["Emitter", ["Emitter", "Zone"]],
  ]) {
    await page.getByRole("button", { name: tool, exact: true }).tap();
    const buttons = page.locator(".kinds button");
    assert.deepEqual(await buttons.allInnerTexts(), names);
    const tops = await buttons.evaluateAll((all) => all.map(({ offsetTop }) => offsetTop));
    assert.equal(new Set(tops).size, 1);
  }
});

test("a ruler's ends land on the walls that they are let go near, unless Alt is held", async (t) => {
  const walls = [wallThrough(1, 2.25, 11, 2.25), wallThrough(1, 4, 11, 6.5)];
  const page = await openToy(t, { scene: { ...SHEET, walls } });
  await takeUp(page, "Ruler");
  await drag(page, along(4.3, 2.29, 4.32, 4.78));
  await page.keyboard.down("Alt");
  await drag(page, along(8.3, 2.29, 8.3, 4.3));
  const [snapped, free] = await notesOf(page);
  assertNear([snapped.from, snapped.to], [4.3, 2.25, 4.3, 4.825], 1e-9);
  assert.deepEqual(free.from, [8.3, 2.29]);
});

test("in a narrow window the kinds of note leave the zoom buttons clear", async (t) => {
  const page = await openToy(t, { scene: SHEET, viewport: { width: 400, height: 600 } });
  await press(page, "Line");
  const [kinds, zoom] = await Promise.all(
    [".kinds", ".bar.zoom"].map((bar) => page.locator(bar).boundingBox()),
  );
  assert.ok(kinds.x >= 0 && kinds.x + kinds.width <= zoom.x);
});
