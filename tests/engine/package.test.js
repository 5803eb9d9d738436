import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as carom from "carom";
import { runNode } from "./checks.js";

function examplesIn(path) {
  const blocks = readFileSync(path, "utf8").matchAll(/^```js\n(import .*?)^```$/gms);
  return Array.from(blocks, ([, code]) => code);
}

test("the module exports these names and no others", () => {
  const names = "CaromError World bounce distance normal parseScene project reflect";
  assert.equal(Object.keys(carom).join(" "), names);
});

test("carom.wasm imports nothing, and exports every function of the header", () => {
  const module = new WebAssembly.Module(readFileSync("dist/carom.wasm"));
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  const declared = readFileSync("src/carom.h", "utf8").matchAll(/^\w.*\bcarom_(\w+)\(/gm);
  for (const name of ["memory", "malloc", "free", "step", ...Array.from(declared, (m) => m[1])]) {
    assert.ok(exported.includes(name), name);
  }
});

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
