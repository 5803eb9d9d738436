import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import source from "./source.js";

test("a file has its version first and a body to a line", () => {
  const scene = {
    balls: [
      { label: 'a "b"', position: [-0, 1e-7] },
      { position: [1, 2], radius: undefined },
    ],
    walls: [],
    gravity: [0, -1.62],
  };
  const file = String.raw`{
  "version": 3,
  "gravity": [0, -1.62],
  "walls": [],
  "balls": [
    { "position": [-0, 1e-7], "label": "a \"b\"" },
    { "position": [1, 2] }
  ]
}
`;
  assert.equal(source.writeScene(scene), file);
});

test("a scene is written as version 3 with its plot, whatever it says", async () => {
  const written = { version: 3, plot: "A.y kinetic" };
  for (const version of [undefined, 1, 2, 3]) {
    const scene = { ...written, version };
    assert.deepEqual(source.parseScene(source.writeScene(scene)), written);
    assert.deepEqual(await source.decodeLink(await source.encodeLink(scene)), written);
    const { version: said, plot } = new World(scene).toScene();
    assert.deepEqual({ version: said, plot }, written);
  }
});
