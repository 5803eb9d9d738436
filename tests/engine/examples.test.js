import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runNode } from "./checks.js";

function examplesIn(path) {
  const blocks = readFileSync(path, "utf8").matchAll(/^```js\n(import .*?)^```$/gms);
  return Array.from(blocks, ([, code]) => code);
}

for (const path of ["README.md", "docs/api.md"]) {
  test(`the examples in ${path} print what their comments say`, () => {
    const examples = examplesIn(path);
    assert.ok(examples.length > 0);
    for (const code of examples) {
      const promised = Array.from(code.matchAll(/console\.log.*; \/\/ (.*\n)/g), (m) => m[1]);
      assert.equal(runNode(["--input-type=module"], code), promised.join(""));
    }
  });
}
