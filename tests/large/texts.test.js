// Scenes and links at the bounds on size.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { parseScene, World } from "carom";
import { assertRefused } from "../engine/checks.js";
import { refusal } from "../web/checks.js";
import source from "../web/source.js";

test("200,000 balls and 200,000 walls load, with every key and indented", () => {
  const scene = new World({ balls: [{ position: [0, 0] }] }).toScene();
  const places = Array.from({ length: 200_000 }, (_, i) => [(i % 500) + 1 / 3, i / 499]);
  scene.balls = places.map((position) => ({ ...scene.balls[0], position, velocity: position }));
  scene.walls = places.map(([x, y]) => ({
    points: [
      [-x, y],
      [-x, y + 1 / 3],
    ],
  }));
  const { balls, walls } = parseScene(JSON.stringify(scene, null, 2));
  assert.deepEqual([balls.at(-1), walls.at(-1)], [scene.balls.at(-1), scene.walls.at(-1)]);
});

test("text beyond the bounds is refused", () => {
  assertRefused(() => parseScene(new Uint8Array(128e6 + 1)), "too-large", "scene");
  assertRefused(() => parseScene(" ".repeat(128e6 + 1)), "too-large", "scene");
  assertRefused(() => parseScene(`[${"0,".repeat(1e7)}]`), "too-large");
});

test("a link that unpacks beyond the bound is refused", async () => {
  const code = `v1.${gzipSync(Buffer.alloc(129e6, " ")).toString("base64url")}`;
  await assert.rejects(source.decodeLink(code), refusal("too-large", /^link: /));
});
