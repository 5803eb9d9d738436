// The published types, as a strict program uses them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { runNode } from "./checks.js";

const GAME = "tests/engine/types/game.ts";

test("a game passes strict TypeScript with no cast", () => {
  const options = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext"];
  const { status, stdout } = spawnSync("node_modules/.bin/tsc", [...options, GAME]);
  assert.equal(status, 0, String(stdout));
});

test("that game runs", () => {
  const { code } = transformSync(readFileSync(GAME, "utf8"), { loader: "ts" });
  runNode(["--input-type=module"], code);
});
