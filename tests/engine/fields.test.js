// Each field of src/api/fields.h, through the wrapper and in the manual. A new one is tested here
// as soon as it is in a table.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseScene, World } from "carom";
import { transformSync } from "esbuild";
import { assertRefused } from "./checks.js";

const source = readFileSync("web/engine/generated/structs.ts", "utf8");
const { code } = transformSync(source, { loader: "ts" });
const tables = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const position = [0, 0];
const circle = { center: position, radius: 1 };
const ARC = { ...circle, from: 1, to: 2 };
const CHAIN = { points: [position, [1, 0]] };

/** For each table: its heading in docs/scenes.md, the scene's list, and a body to add a field to. */
const PLACES = {
  SETTINGS: ["Scenes"],
  SURFACE: ["Scenes", "walls", CHAIN],
  BALL: ["Balls", "balls", { position }],
  CHAIN_WALL: ["Walls", "walls", CHAIN],
  ARC_WALL: ["Walls", "walls", ARC],
  WALL: ["Walls", "walls", CHAIN],
  EMITTER: ["Emitters", "emitters", { position }],
  BOX_ZONE: ["Zones", "zones", {}],
  ROUND_ZONE: ["Zones", "zones", circle],
  ZONE: ["Zones", "zones", circle],
};

const SECTIONS = readFileSync("docs/scenes.md", "utf8").split(/^#+ /m);
const LIMITS = readFileSync("docs/api.md", "utf8").split("## Limits")[1];

function rowOf(text, column, word) {
  const rows = text.split("\n").map((line) => line.split("|").slice(1, -1));
  const row = rows.find((cells) => cells[column]?.includes(`\`${word}\``));
  assert.ok(row, `the manual has no row for ${word}`);
  return row.map((cell) => cell.trim().replaceAll("`", ""));
}

function sampleOf({ kind, words }, number) {
  if (kind === "vector") return [number, number / 2];
  if (kind === "box") return [-1, -1, 0, number];
  return { flag: true, word: words?.at(-1) }[kind] ?? number;
}

for (const [table, [heading, list, body]] of Object.entries(PLACES)) {
  for (const [key, field] of Object.entries(tables[`${table}_FIELDS`])) {
    const sceneWith = (value) =>
      list ? { [list]: [{ ...body, [key]: value }] } : { [key]: value };
    const readBack = (scene) => (list ? scene[list][0] : scene)[key];
    const [least, most] = field.range ?? [0, 12345];

    test(`${table}'s ${key} comes back from a world and from its file`, () => {
      const value = sampleOf(field, most);
      const saved = new World(sceneWith(value)).toScene();
      assert.deepEqual(readBack(saved), value);
      assert.deepEqual(parseScene(JSON.stringify(saved)), saved);
    });

    if (field.range && field.kind !== "word") {
      test(`${table}'s ${key} is refused outside its range, which the message gives`, () => {
        const below = least - Math.abs(least) - 1;
        for (const number of field.kind === "whole" ? [below] : [below, 2 * most]) {
          const scene = sceneWith(sampleOf(field, number));
          const message = assertRefused(() => new World(scene), field.code);
          const [, low, high] = /must be (?:from|above) (\S+) \D+?(\d[\d.e]*)/.exec(message);
          assert.deepEqual([Number(low), Number(high)], field.range);
          assert.ok(message.startsWith(list ? `${list}[0]` : key), message);
        }
      });
    }

    test(`the manual has ${table}'s ${key}, with its default and its range`, () => {
      const section = SECTIONS.find((text) => text.startsWith(heading));
      const [, usual] = rowOf(section, 0, key);
      if (field.usual !== undefined) assert.deepEqual(JSON.parse(usual), field.usual);
      if (!field.range || field.kind === "word") return;
      const [, low, high, unit] = /(\S+) to ([\d.e]+) ?([^;]*)/.exec(
        rowOf(LIMITS, 2, field.code)[1],
      );
      assert.deepEqual([Number(low), Number(high), unit], [least, most, field.unit ?? ""]);
    });
  }
}
