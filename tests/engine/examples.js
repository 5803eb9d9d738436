// Runs the programs of a Markdown page, and holds them to the output that their comments give.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { runNode } from "./checks.js";

export function assertScriptsPrint(path) {
  const blocks = [...readFileSync(path, "utf8").matchAll(/^```js\n(import .*?)^```$/gms)];
  assert.ok(blocks.length > 0);
  for (const [, code] of blocks) {
    const promised = Array.from(code.matchAll(/console\.log.*; \/\/ (.*\n)/g), (m) => m[1]);
    assert.equal(runNode(["--input-type=module"], code), promised.join(""));
  }
}

/** A folder that has only `src`, and that goes when the test `t` ends. */
export function folderWithEngine(t) {
  const folder = mkdtempSync(join(tmpdir(), "carom-"));
  t.after(() => rmSync(folder, { recursive: true }));
  symlinkSync(resolve("src"), join(folder, "src"));
  return folder;
}

/** The page's C program is built by the shell line that follows it. */
export function assertCProgramPrints(t, path) {
  const [, program, buildLine] = readFileSync(path, "utf8").match(
    /^```c\n(.*?)^```$.*?^```sh\n(.*?)\n```$/ms,
  );
  const cwd = folderWithEngine(t);
  writeFileSync(join(cwd, "mine.c"), program);
  execSync(buildLine, { cwd });
  const [, promised] = program.match(/printf.*; \/\/ (.*\n)/);
  assert.equal(execFileSync("./a.out", { cwd, encoding: "utf8" }), promised);
}
