// The engine as a native program links it.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { assertCProgramPrints, folderWithEngine } from "./examples.js";

test("the manual's C program builds by its own line and prints what its comment says", (t) =>
  assertCProgramPrints(t, "docs/api.md"));

test("src/*.c gives the linker only carom_ names", (t) => {
  const cwd = folderWithEngine(t);
  const symbols = execSync("cc -Isrc -c src/*.c && nm -g --defined-only -j *.o", { cwd });
  const names = String(symbols).trim().split("\n");
  assert.ok(names.includes("carom_step"));
  assert.deepEqual(
    names.filter((name) => !name.startsWith("carom_")),
    [],
  );
});
