// What `make bench` does besides measuring. None of it needs the other engines.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { extentOf } from "../bench/engines/scene.js";
import { PROBES } from "../bench/probes.js";
import { withTables } from "../bench/save.js";
import { TUNINGS } from "../bench/tunings.js";
import { box } from "../scenes.js";

const marked = (title, table) => `<!-- make bench: ${title} -->\n\n${table}\n\ntext\n\n`;

test("a saved table replaces the one under its mark, and no other", () => {
  const pageWith = (table) =>
    [marked("Size of it", "| kept |"), marked("Size", table), "| kept |\n"].join("");
  const tables = new Map([["Size", "| new $& |"]]);
  assert.equal(withTables(pageWith("| old |\n| --- |"), tables), pageWith("| new $& |"));
});

test("the docs have a place for every table, and the README for the speeds", () => {
  const parts = readdirSync("tests/bench").filter(
    (name) => name.endsWith(".js") && name !== "bars.js",
  );
  const source = parts.map((name) => readFileSync(`tests/bench/${name}`, "utf8")).join("");
  const titles = [...source.matchAll(/print(?:Table|Columns)\(\s*"(.+?)"/g)].map(
    ([, title]) => title,
  );
  const placesIn = (path) => {
    const page = readFileSync(path, "utf8");
    return titles.filter((title) => withTables(page, new Map([[title, "| new |"]])) !== page);
  };
  assert.deepEqual(placesIn("docs/performance.md"), titles);
  assert.deepEqual(placesIn("README.md"), ["Speed"]);
});

test("every other engine has a known tuning on record for every probe", () => {
  const best = JSON.parse(readFileSync("tests/bench/best-tunings.json", "utf8"));
  for (const [engine, tunings] of Object.entries(TUNINGS)) {
    const titles = tunings.map(({ title }) => title);
    for (const { title } of PROBES) {
      assert.ok(titles.includes(best[engine][title]), `${engine}, ${title}: run PARTS=tuning`);
    }
  }
});

test("a turning container's extent holds it at every angle", () => {
  assert.deepEqual(extentOf({ walls: [box(8, 6)] }), [0, 0, 8, 6]);
  assert.deepEqual(extentOf({ walls: [{ ...box(8, 6), spin: 1 }] }), [-1, -2, 9, 8]);
  const aboutCorner = { ...box(8, 6), spin: 1, pivot: [0, 0] };
  assert.deepEqual(extentOf({ walls: [aboutCorner] }), [-10, -10, 10, 10]);
});
