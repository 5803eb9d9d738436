// The keys that C never sees, but that a world checks and keeps.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseScene, World } from "carom";
import { transformSync } from "esbuild";
import { assertNear, assertRefused } from "./checks.js";

const position = [0, 0];
const circle = { center: position, radius: 1 };

/** For each key: its place, a scene that has it, values that it takes, and values that break its rule. */
const KEYS = [
  ["follow", (follow) => ({ follow }), ["A", "8", true, false], ["", " "]],
  ["balls[0].trail", (trail) => ({ balls: [{ position, trail }] }), [2.5, 0, true, false], [-1]],
  [
    "emitters[0].ball.trail",
    (trail) => ({ emitters: [{ position, ball: { trail } }] }),
    [true],
    [-1],
  ],
  [
    "walls[0].pitch",
    (pitch) => ({ walls: [{ ...circle, pitch }] }),
    ["F#4", "bb3", "C0", "B9", 261.6],
    ["H4", "F#", "C10", "", 0, -440, 20001],
  ],
  ["zones[0].ranks", (ranks) => ({ zones: [{ ...circle, ranks }] }), [1, 100], [0, -1, 101]],
];

for (const [place, sceneWith, taken, refused] of KEYS) {
  const path = place.match(/\w+/g);

  test(`${place} comes back from a world, its snapshot and its file`, () => {
    for (const value of taken) {
      const world = new World();
      world.restore(new World(sceneWith(value)).snapshot());
      const saved = parseScene(JSON.stringify(world.toScene()));
      assert.equal(
        path.reduce((part, key) => part[key], saved),
        value,
      );
    }
  });

  test(`a bad ${place} is refused by name`, () => {
    for (const value of refused)
      assertRefused(() => new World(sceneWith(value)), `bad-${path.at(-1)}`, place);
    assertRefused(() => new World(sceneWith([1])), "bad-type", place);
    assertRefused(() => new World(sceneWith(Number.NaN)), "not-finite", place);
  });
}

test("each key belongs to its own kind of body", () => {
  assertRefused(() => new World({ balls: [{ position, pitch: "A4" }] }), "unknown-key");
  assertRefused(() => new World({ walls: [{ ...circle, trail: true }] }), "unknown-key");
  assertRefused(() => new World({ walls: [{ ...circle, ranks: 3 }] }), "unknown-key");
});

test("an emitter's balls have its trail, which an update can take away", () => {
  const world = new World({ emitters: [{ position, ball: { trail: 3 } }] });
  world.step(0.6);
  world.update(world.balls()[0].id, { trail: null });
  assert.deepEqual(world.ballArrays().trails, [undefined, 3]);
});

test("notes have their frequencies in equal temperament", async () => {
  const { code } = transformSync(readFileSync("web/engine/pitch.ts", "utf8"), { loader: "ts" });
  const { hertzOf } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  assertNear(
    ["A4", "C4", "F#4", "G♭4", "bb3", "B3", " e♯2 ", 100].map(hertzOf),
    [440, 261.63, 369.99, 369.99, 233.08, 246.94, 87.31, 100],
    0.005,
  );
});
