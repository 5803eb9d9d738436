import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const sections = readFileSync("docs/architecture.md", "utf8").split(/^## /m);

/** Each source file under `root`, with the files that it imports or includes, types too. */
function graphOf(root, targetsIn) {
  const files = readdirSync(root, { recursive: true }).filter((path) => /\.(ts|c|h)$/.test(path));
  assert.ok(files.length > 0);
  return new Map(
    files.map((file) => [file, targetsIn(readFileSync(`${root}/${file}`, "utf8"), file)]),
  );
}

const SIDES = {
  "web/": {
    heading: "The web side",
    graph: graphOf("web", (text, file) =>
      Array.from(text.matchAll(/ "(\.[^"]+)";$/gm), ([, target]) =>
        join(dirname(file), target.replace(/\.js$/, ".ts")),
      ),
    ),
  },
  "src/": {
    heading: "The engine",
    graph: graphOf("src", (text) =>
      Array.from(text.matchAll(/^#include "(.+)"$/gm), ([, it]) => it),
    ),
  },
};

/** The first path that leads back to one of its own files, if there is one. */
function circleIn(graph) {
  const finished = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (finished.has(file)) return undefined;
    finished.add(file);
    return firstFrom(graph.get(file) ?? [], [...path, file]);
  };
  const firstFrom = (files, path) =>
    files.reduce((found, it) => found ?? visit(it, path), undefined);
  return firstFrom([...graph.keys()], []);
}

test("the search for circles finds one", () => {
  const graph = new Map(Object.entries({ a: ["d", "b"], b: ["c"], c: ["d", "b"] }));
  assert.deepEqual(circleIn(graph), ["b", "c", "b"]);
});

for (const [root, { heading, graph }] of Object.entries(SIDES)) {
  test(`each folder of ${root} uses only those that the manual lists above it`, () => {
    const table = sections.find((section) => section.startsWith(heading));
    const layers = Array.from(table.matchAll(/^\| `(\w+)\/`/gm), ([, folder]) => folder);
    const rankOf = (path) => layers.indexOf(path.split("/")[0]);
    for (const [file, targets] of graph) {
      if (!file.includes("/")) continue;
      assert.ok(rankOf(file) >= 0, `${file} is in no layer`);
      for (const target of targets)
        assert.ok(rankOf(target) <= rankOf(file), `${file} depends on ${target}`);
    }
  });

  test(`no files of ${root} depend on each other in a circle`, () => {
    assert.equal(circleIn(graph)?.join(" → "), undefined);
  });
}
