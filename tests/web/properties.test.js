// What must hold of the readers, whatever they are given.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { damagedWith, few, testProperties } from "../fuzz/properties.js";
import source from "./source.js";

const { CaromError, SCENE_ATTRIBUTES, World } = source;
const { decodeLink, encodeLink, parseScene, readScene, withAttributes, writeScene } = source;

const number = (min, max) => fc.double({ min, max, noNaN: true });
const record = (fields, ...requiredKeys) =>
  fc.record(fields, { requiredKeys, noNullPrototype: true });
const vector = fc.tuple(number(-1e3, 1e3), number(-1e3, 1e3));
const radius = number(1e-3, 10);
const points = fc.tuple(vector, few(vector)).map(([[x, y], rest]) => [[x, y], [x + 1, y], ...rest]);
const text = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("1", '\\"', "//", "/*", "```", "\u2028"),
);
const surface = { restitution: number(0, 1), label: text, color: text };
const plainKeys = {
  version: fc.constant(3),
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
    record(
      { position: vector, count: fc.nat(), nextIn: number(0, 9), ball: record({ radius }) },
      "position",
    ),
  ),
};
const activity = {
  velocity: vector,
  spin: number(-1e3, 1e3),
  pivot: vector,
  reverseEvery: number(1e-3, 10),
  belt: number(-10, 10),
  kick: number(0, 10),
  solidSide: fc.constantFrom("left", "right"),
};
const box = vector.map(([x, y]) => [x, y, x + 1, y + 2]);
const zone = { removes: fc.boolean(), goal: fc.integer({ min: 1, max: 99 }), label: text };
const allKeys = {
  ...plainKeys,
  plot: text,
  walls: few(record({ points, ...activity }, "points")),
  zones: few(
    fc.oneof(
      record({ box, ...zone }, "box", "goal"),
      record({ center: vector, radius, ...zone }, "center", "radius", "goal"),
    ),
    1,
  ),
  notes: few(record({ at: vector, text }, "at", "text")),
  task: record({ text, walls: fc.integer({ min: 1, max: 9 }), ink: radius }, "text"),
};
const scenes = fc.oneof(record(plainKeys, "version"), record(allKeys, "version", "zones"));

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
const damaged = (texts) => damagedWith(scraps, texts);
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

testProperties({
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
});
