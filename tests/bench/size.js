import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { atMost } from "./bars.js";
import { CAROM_PATH, ELEMENT_PATH } from "./engines/carom.js";
import { ENGINES } from "./engines/index.js";
import { sum } from "./race.js";
import { code, figure, printColumns } from "./report.js";

/** Kilobytes, gzipped. */
const CEILINGS = [
  [CAROM_PATH, 130],
  [ELEMENT_PATH, 235],
];

/** What a page must load to use each peer, as its package ships it. */
const PEER_FILES = {
  box2d: ["mjs", "wasm"].map((type) => `box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe.${type}`),
  rapier: ["@dimforge/rapier2d-compat/dist/rapier.mjs"],
  "rapier-simd": ["@dimforge/rapier2d-simd-compat/rapier.mjs"],
  matter: ["matter-js/build/matter.min.js"],
};

const kilobytesOf = (path) => gzipSync(readFileSync(path), { level: 9 }).length / 1000;

function caromColumn([path, ceiling]) {
  const [title, kilobytes] = [code(basename(path)), kilobytesOf(path)];
  atMost(`${title}, in kB`, kilobytes, ceiling, figure);
  return [title, figure(kilobytes)];
}

function peerColumn(name) {
  const sizes = PEER_FILES[name].map((path) => kilobytesOf(`tests/bench/node_modules/${path}`));
  return [ENGINES[name].title, figure(sum(sizes))];
}

export function reportSize({ engineNames }) {
  const columns = engineNames.flatMap((name) =>
    name === "carom" ? CEILINGS.map(caromColumn) : [peerColumn(name)],
  );
  printColumns("Size", [["Download", "kB"], ...columns]);
}
