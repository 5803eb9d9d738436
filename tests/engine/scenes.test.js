import assert from "node:assert/strict";
import { test } from "node:test";
import { parseScene, World } from "carom";
import { assertRefused } from "./checks.js";

const SCENE = { title: "Rampe élevée 🎱", balls: [{ position: [0.1, 1 / 3], label: "</script>" }] };
const TEXT = JSON.stringify(SCENE);

test("text and bytes give the scene as written, with or without a byte-order mark", () => {
  for (const text of [TEXT, `\uFEFF${TEXT}`]) {
    const bytes = new TextEncoder().encode(text);
    for (const source of [text, bytes, bytes.buffer]) assert.deepEqual(parseScene(source), SCENE);
  }
});

test("comments and trailing commas are allowed", () => {
  assert.deepEqual(parseScene('// The Moon\n{ "gravity": [0, -1.6,], }'), { gravity: [0, -1.6] });
});

test("a running world can be saved as JSON and loaded again", () => {
  const world = new World({ ...SCENE, emitters: [{ position: [3, 3], ball: { color: "red" } }] });
  world.step(1.234);
  const saved = world.toScene();
  assert.deepEqual(new World(parseScene(JSON.stringify(saved))).toScene(), saved);
});

test("a message gives the place, the fault and the mend", () => {
  const balls = [{ position: [0, 0] }, { position: [1, 0] }, { position: [2, 0], restitution: 3 }];
  assert.equal(
    assertRefused(() => new World({ balls }), "bad-restitution"),
    "balls[2].restitution: restitution must be from 0 to 1 (got 3).",
  );
  const message = assertRefused(() => parseScene('{"gravty": [0, 0]}'), "unknown-key", "scene");
  assert.match(message, /"gravty" \(the nearest is "gravity"\); use one of .*walls/);
});

for (const [code, place, source] of [
  ["bad-json", "line 1, column 1", ""],
  ["bad-json", "line 1, column 1", "<!doctype html>"],
  ["bad-json", "line 3, column 3", '{\n  "friction": 1\n  "title": ""\n}'],
  ["bad-json", "line 1, column 14", '{"friction": NaN}'],
  ["bad-json", "line 1, column 17", '{"friction": 1, "friction": 0}'],
  ["bad-json", "line 1, column 12", '{"walls": ['],
  ["bad-json", "line 1, column 33", "[".repeat(100_000)],
  ["bad-encoding", "scene", new Uint8Array([0x7b, 0xff, 0x7d])],
  ["bad-type", "scene", "[]"],
  ["bad-type", "scene", "null"],
  ["bad-type", "scene", SCENE],
  ["bad-type", "version", '{"version": 0}'],
  ["bad-type", "friction", '{"friction": null}'],
  ["bad-type", "walls", '{"walls": {}}'],
  ["bad-type", "walls[0].points[1]", '{"walls": [{"points": [[0, 0], [1]]}]}'],
  ["not-finite", "friction", '{"friction": 1e999}'],
  ["missing-value", "walls[0].radius", '{"walls": [{"center": [0, 0]}]}'],
  ["unknown-key", "scene", '{"__proto__": {"friction": 1}}'],
  ["unknown-key", "scene", '{"constructor": 1}'],
  ["newer-version", "version", '{"springs": [], "version": 2}'],
  ["bad-view", "view", '{"view": [0, 0, 0, 1]}'],
  ["bad-rolling-resistance", "rollingResistance", '{"rollingResistance": -1}'],
  ["gravity-on-table", "gravity", '{"tableFriction": 0.1, "gravity": [0, -1]}'],
  ["bad-mass", "emitters[0].ball.mass", '{"emitters": [{"position": [0,0], "ball": {"mass": 0}}]}'],
]) {
  test(`${code}: ${JSON.stringify(source).slice(0, 60)}`, () => {
    assertRefused(() => parseScene(source), code, place);
  });
}
