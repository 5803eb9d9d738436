import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

test("each folder of web/ imports only from those that the manual lists above it", () => {
  const [, table] = readFileSync("docs/architecture.md", "utf8").split(/^## /m);
  const layers = Array.from(table.matchAll(/^\| `(\w+)\/`/gm), ([, folder]) => folder);
  const rankOf = (path) => layers.indexOf(path.split("/")[0]);
  const files = readdirSync("web", { recursive: true }).filter((path) => /\/.*\.ts$/.test(path));
  for (const file of files) {
    assert.ok(rankOf(file) >= 0, `${file} is in no layer`);
    for (const [, target] of readFileSync(`web/${file}`, "utf8").matchAll(/ "(\.[^"]+)";$/gm)) {
      assert.ok(rankOf(join(dirname(file), target)) <= rankOf(file), `${file} imports ${target}`);
    }
  }
});
