import assert from "node:assert/strict";
import { test } from "node:test";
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
  "version": 1,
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
