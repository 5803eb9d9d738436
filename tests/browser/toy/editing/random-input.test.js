// With FUZZ_SECONDS set, it goes on with new seeds for that long.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../../engine/checks.js";
import { random } from "../../../scenes.js";
import { drawingOf, openToy, SHEET, showFrames, wallThrough } from "../toy.js";

const SCENE = {
  ...SHEET,
  walls: [
    wallThrough(4, 3, 8, 3),
    { center: [9, 6], radius: 1, from: 180, to: 360, pitch: "C4" },
    { ...wallThrough(4, 4, 6, 4), breaksAfter: 2 },
  ],
  balls: [{ position: [5, 5.5], trail: true }],
  zones: [{ box: [0, 0, 12, 0.5], sendsTo: [7, 7], ranks: 2 }],
};
const KEYS = [
  ..."nNdrbsx.[]+-0p ?",
  ...["Enter", "Escape", "Delete", "ArrowLeft", "ArrowUp", "Control+z", "Control+y"],
];
const MOVES = 200;

/** The menu is left alone: it opens other drawings. */
function movesOf(page, rand) {
  const { mouse, keyboard } = page;
  const pick = (list) => list[Math.floor(list.length * rand())];
  const place = () => [10 + 1180 * rand(), 70 + 720 * rand()];
  const onControls = () =>
    pick([
      [1020 + 170 * rand(), 37],
      [340 + 850 * rand(), 763],
    ]);
  return [
    () => mouse.move(...place(), { steps: 2 }),
    () => mouse.move(...place()),
    () => showFrames(page, 5),
    () => mouse.down(),
    () => mouse.up(),
    () => mouse.click(...place()),
    () => mouse.click(...onControls()),
    () => mouse.wheel(0, 60 * rand() - 30),
    () => keyboard.press(pick("12345678")),
    () => keyboard.press(pick(KEYS)),
    () => keyboard.press(pick(KEYS)),
  ];
}

/** Runs in the page: `historyUses` gets an item at each Undo and Redo. */
function watchHistory() {
  window.historyUses = [];
  const isButton = (it) => it.matches?.("[part~=undo], [part~=redo]");
  const note = (event) => {
    if (event.ctrlKey || event.composedPath().some(isButton)) historyUses.push(event.type);
  };
  for (const type of ["keydown", "click"]) addEventListener(type, note, true);
}

/** Runs in the page. `places` are the points that the selection's panel shows. */
function stateNow() {
  const root = toy.shadowRoot;
  const numberIn = (name) => Number(root.querySelector(`.inspector [aria-label="${name}"]`)?.value);
  return {
    drawing: JSON.stringify(toy.scene),
    world: JSON.stringify([toy.world.time, toy.world.toScene()]),
    time: toy.world.time,
    isPressed: root.querySelector(".pressed, [type=range]:active") !== null,
    hasUsedHistory: historyUses.splice(0).length > 0,
    isRewound: root.querySelector(".scrubber").valueAsNumber < 0,
    places: ["Position", "Centre"]
      .map((it) => [numberIn(`${it} x`), numberIn(`${it} y`)])
      .filter(([x]) => !Number.isNaN(x)),
  };
}

function assertPanelAgrees({ drawing, places }) {
  const saved = Array.from(drawing.matchAll(/"(?:position|center|at)":(\[.*?\])/g), ([, it]) =>
    JSON.parse(it),
  );
  for (const [x, y] of places) {
    assert.ok(
      saved.some((it) => Math.hypot(it[0] - x, it[1] - y) < 1e-3),
      `${x}, ${y} is not in ${drawing}`,
    );
  }
}

/** Returns whether `after` came from `before` by one step of the history. */
async function assertUndoRestores(page, before, after) {
  const stateAfter = async (name) => {
    await page.getByRole("button", { name }).dispatchEvent("click", { detail: 1 });
    return page.evaluate(stateNow);
  };
  const undone = await stateAfter("Undo");
  if (undone.drawing === after.drawing && undone.world === after.world) return false;
  const isOneStep = undone.drawing === before.drawing;
  if (isOneStep) assert.equal(undone.world, before.world);
  const redone = await stateAfter("Redo");
  assert.deepEqual([redone.drawing, redone.world], [after.drawing, after.world]);
  return isOneStep;
}

async function play(t, seed) {
  const page = await openToy(t, { scene: SCENE, manualFrames: true, before: watchHistory });
  const rand = random(seed);
  const moves = movesOf(page, rand);
  let before = await page.evaluate(stateNow);
  let [undoneCount, latest, hasRewound] = [0, 0, false];
  for (let i = 0; i < MOVES; i++) {
    await moves[Math.floor(moves.length * rand())]();
    const now = await page.evaluate(stateNow);
    latest = Math.max(latest, now.time);
    // After a rewind, the panel shows a body as it stands before the moves that are still to come.
    hasRewound ||= now.isRewound;
    if (!hasRewound) assertPanelAgrees(now);
    // An edit begins somewhere within a press, so time must stand still through it.
    if (now.isPressed) before = before?.time === now.time ? before : undefined;
    else {
      // A Redo changes the drawing too, but its Undo goes back to the moment of the first edit.
      const isEdit =
        before?.time === now.time && before.drawing !== now.drawing && !now.hasUsedHistory;
      if (isEdit && (await assertUndoRestores(page, before, now))) undoneCount++;
      before = now;
    }
  }
  await page.mouse.up();
  // Escape closes one thing at a time.
  for (let i = 0; i < 3; i++) await page.keyboard.press("Escape");

  await page.evaluate(() => Object.assign(toy, { speed: 1, paused: false }));
  await showFrames(page, 5 * (latest + 1), 5);
  const outlinesOf = (walls = []) =>
    walls
      .filter((it) => !it.spin && !it.velocity && !it.breaksAfter)
      .map((it) => [it.points ?? it.center].flat(2))
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  assertNear(
    outlinesOf(await page.evaluate(() => toy.world.walls())),
    outlinesOf((await drawingOf(page)).walls),
    1e-6,
  );

  const undo = page.getByRole("button", { name: "Undo" });
  while (await undo.isEnabled()) await undo.press("Enter");
  // Choosing a plot is no edit.
  const { plot: _, ...undone } = await drawingOf(page);
  assert.deepEqual(undone, SCENE);
  const lasting = () => [
    toy.world.walls().filter((it) => !it.breaksAfter).length,
    toy.world.emitters(),
  ];
  assert.deepEqual(await page.evaluate(lasting), [2, []]);
  return undoneCount;
}

test("after random input the screen, the panel and the drawing agree, and undo restores the world", async (t) => {
  const end = Date.now() + 1000 * (process.env.FUZZ_SECONDS ?? 0);
  let undoneCount = 0;
  for (let seed = 1; seed === 1 || Date.now() < end; seed++) {
    await t.test(`seed ${seed}`, async (each) => {
      undoneCount += await play(each, seed);
    });
  }
  assert.ok(undoneCount > 0);
});
