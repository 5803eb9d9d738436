// Quick and repeatable by default. With FUZZ_SECONDS, the properties share that long and take a
// fresh seed, which a failure prints and FUZZ_SEED repeats.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import source from "./source.js";

const { CaromError, SCENE_ATTRIBUTES, World } = source;
const { decodeLink, encodeLink, parseScene, readScene, withAttributes, writeScene } = source;

const number = (min, max) => fc.double({ min, max, noNaN: true });
const record = (fields, ...requiredKeys) =>
  fc.record(fields, { requiredKeys, noNullPrototype: true });
const few = (item, minLength = 0) => fc.array(item, { minLength, maxLength: 4 });
const vector = fc.tuple(number(-1e3, 1e3), number(-1e3, 1e3));
const radius = number(1e-3, 10);
const points = fc.tuple(vector, few(vector)).map(([[x, y], rest]) => [[x, y], [x + 1, y], ...rest]);
const text = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("1", '\\"', "//", "/*", "```", "\u2028"),
);
const surface = { restitution: number(0, 1), label: text, color: text };
const scenes = record(
  {
    version: fc.constant(1),
    title: text,
    gravity: vector,
    rollingResistance: number(0, 1),
    walls: few(
      fc.oneof(
        record({ points, closed: fc.boolean(), ...surface }, "points"),
        record({ center: vector, radius, ...surface }, "center", "radius"),
      ),
    ),
    balls: few(record({ position: vector, velocity: vector, radius, ...surface }, "position")),
    emitters: few(
      record({ position: vector, count: fc.nat(), ball: record({ radius }) }, "position"),
    ),
  },
  "version",
);

const scraps = fc.constantFrom(
  ...'{}[]",:;\\/*-−.e01 \n\0“<`',
  "null",
  "NaN",
  "1e999",
  "0,5",
  '"id":',
  '"__proto__":',
  "/*",
  "v1.",
);
const garbage = fc.string({ unit: scraps });
const splice = fc.tuple(fc.nat(), fc.nat(6), fc.oneof(scraps, fc.constant("")));
const damaged = (texts) =>
  fc.tuple(texts, few(splice, 1)).map(([whole, splices]) =>
    splices.reduce((result, [place, cut, scrap]) => {
      const at = place % (result.length + 1);
      return result.slice(0, at) + scrap + result.slice(at + cut);
    }, whole),
  );
const files = scenes.map(writeScene);

const typed = (value) => (Object.is(value, -0) ? "-0" : String(value));
const typedWalls = (walls, gap = "") =>
  walls
    .map((wall) => wall.map((point) => point.map(typed).join(`${gap},${gap}`)).join(` ${gap}`))
    .join(`${gap};`);

async function assertValidOrRefused(read) {
  let scene;
  try {
    scene = await read();
  } catch (error) {
    assert.ok(error instanceof CaromError, error);
    assert.match(error.message, /^[^:]+: ./);
    return;
  }
  new World(scene).dispose();
}

const PROPERTIES = {
  "a written scene parses back to the same bits": [
    scenes,
    (scene) => assert.deepEqual(parseScene(writeScene(scene)), scene),
  ],
  "whatever is both plain JSON and a scene reads as JSON.parse reads it": [
    damaged(files),
    (file) => {
      let expected;
      try {
        expected = JSON.parse(file);
        new World(expected).dispose();
      } catch {
        return;
      }
      if (!file.includes('"id":')) assert.deepEqual(parseScene(file), expected);
    },
  ],
  "any text or bytes give a scene or a refusal": [
    fc.oneof(damaged(files), garbage, fc.json(), fc.uint8Array()),
    (file) => assertValidOrRefused(() => parseScene(file)),
  ],
  "a link opens to the same bits": [
    scenes,
    async (scene) => assert.deepEqual(await decodeLink(await encodeLink(scene)), scene),
  ],
  "any link gives a scene or a refusal": [
    fc.oneof(
      garbage,
      damaged(files.map((file) => `#scene=v1.${gzipSync(file).toString("base64url")}`)),
    ),
    (link) => assertValidOrRefused(() => readScene(link)),
  ],
  "typed walls read back to the same bits, however they are spaced": [
    fc.tuple(few(points), fc.string({ unit: fc.constantFrom(..." \t\r\n\u00a0") })),
    ([walls, gap]) => {
      const scene = withAttributes({}, (name) =>
        name === "walls" ? typedWalls(walls, gap) : null,
      );
      assert.deepEqual(
        scene.walls.map((wall) => wall.points),
        walls,
      );
    },
  ],
  "any attributes give a scene or a refusal": [
    fc.tuple(
      scenes,
      fc.dictionary(
        fc.constantFrom(...SCENE_ATTRIBUTES),
        fc.oneof(
          garbage,
          number(0, 1).map(typed),
          damaged(few(points).map((walls) => typedWalls(walls))),
        ),
        { maxKeys: 2 },
      ),
    ),
    ([scene, attributes]) =>
      assertValidOrRefused(() => withAttributes(scene, (name) => attributes[name] ?? null)),
  ],
};

const { FUZZ_SECONDS, FUZZ_SEED } = process.env;
const settings = FUZZ_SECONDS
  ? {
      seed: Number(FUZZ_SEED ?? Date.now()),
      numRuns: Number.POSITIVE_INFINITY,
      interruptAfterTimeLimit: (1000 * FUZZ_SECONDS) / Object.keys(PROPERTIES).length,
    }
  : { seed: 1, numRuns: 200 };

for (const [name, [inputs, check]] of Object.entries(PROPERTIES)) {
  test(name, () =>
    fc.assert(
      fc.asyncProperty(inputs, async (input) => check(input)),
      settings,
    ),
  );
}
