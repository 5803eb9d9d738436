// With FUZZ_SECONDS set, it goes on with new seeds for that long.
import assert from "node:assert/strict";
import { test } from "node:test";
import { random } from "../../../scenes.js";
import { drawingOf, openToy, SHEET, until, wallThrough } from "../toy.js";

const SCENE = {
  ...SHEET,
  walls: [wallThrough(4, 3, 8, 3), { center: [9, 6], radius: 1, from: 180, to: 360 }],
  balls: [{ position: [5, 5.5] }],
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

async function play(t, seed) {
  const page = await openToy(t, { scene: SCENE });
  const rand = random(seed);
  const moves = movesOf(page, rand);
  for (let i = 0; i < MOVES; i++) await moves[Math.floor(moves.length * rand())]();
  await page.mouse.up();
  // Escape closes one thing at a time.
  for (let i = 0; i < 3; i++) await page.keyboard.press("Escape");
  assert.ok(await page.evaluate(() => heard.includes("carom-change")));
  const undo = page.getByRole("button", { name: "Undo" });
  while (await undo.isEnabled()) await undo.press("Enter");
  assert.deepEqual(await drawingOf(page), SCENE);
  await until(page, () => toy.world.walls().length === 2 && toy.world.emitters().length === 0);
}

test("random input raises no error, and undo returns to the start", async (t) => {
  const end = Date.now() + 1000 * (process.env.FUZZ_SECONDS ?? 0);
  for (let seed = 1; seed === 1 || Date.now() < end; seed++) {
    await t.test(`seed ${seed}`, (each) => play(each, seed));
  }
});
