// The first promise: a program that follows a release's manual keeps working. names.json has the
// names that have been released. One leaves it only with an upgrade step in CHANGELOG.md.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as carom from "carom";
import { openToy } from "../browser/toy/toy.js";
import { assertCProgramPrints, assertScriptsPrint } from "../engine/examples.js";

const read = (path) => readFileSync(path, "utf8");
const NAMES = JSON.parse(read("tests/promises/names.json"));
const PROGRAMS = "tests/promises/programs-0.1.0.md";

const allOf = (pattern, text) => Array.from(text.matchAll(pattern), ([, name]) => name);
const membersOf = ({ prototype }) =>
  Object.getOwnPropertyNames(prototype).filter((name) => name !== "constructor");

function assertNames(found) {
  for (const [kind, names] of Object.entries(found)) {
    const missing = NAMES[kind].filter((name) => !names.includes(name));
    assert.deepEqual(missing, [], kind);
  }
}

test("the released scripts print what they did", () => assertScriptsPrint(PROGRAMS));

test("the released C program builds, and prints what it did", (t) =>
  assertCProgramPrints(t, PROGRAMS));

test("the released names are all there", () => {
  const module = new WebAssembly.Module(readFileSync("dist/carom.wasm"));
  const header = read("src/carom.h");
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  assertNames({
    "C functions": allOf(/^\w.*\b(carom_\w+)\(/gm, header),
    "C types": allOf(/^(?:}|typedef \w+(?: \w+| {.*})?) (Carom\w+);/gm, header),
    "C statuses": allOf(/(CAROM_\w+ = -?\d+)/g, header).map((status) => status.replaceAll(" ", "")),
    "WebAssembly exports": WebAssembly.Module.exports(module).map(({ name }) => name),
    "JavaScript exports": Object.keys(carom),
    "World members": membersOf(carom.World),
    presets: readdirSync("dist/scenes").map((file) => file.replace(".json", "")),
  });
});

test("the elements' released attributes are all there", async (t) => {
  const page = await openToy(t);
  assertNames(
    await page.evaluate(() =>
      Object.fromEntries(
        ["carom-scene", "carom-figure"].map((tag) => [
          `${tag} attributes`,
          customElements.get(tag).observedAttributes,
        ]),
      ),
    ),
  );
});
