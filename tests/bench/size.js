import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { CAROM_PATH, ELEMENT_PATH } from "./engines/carom.js";
import { ENGINES } from "./engines/index.js";
import { figure, printHeading, printTable, verdict } from "./report.js";

/** Budgets and goals are in kB. */
const CAROM_FILES = [
  { title: "`carom.js`", path: CAROM_PATH, budget: 40, goal: 25 },
  { title: "`carom-element.js`", path: ELEMENT_PATH, budget: 80, goal: 55 },
];

/** What a page must load to use each peer, as its package ships it. */
const PEER_FILES = {
  box2d: ["mjs", "wasm"].map((type) => `box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe.${type}`),
  rapier: ["@dimforge/rapier2d-compat/dist/rapier.mjs"],
  "rapier-simd": ["@dimforge/rapier2d-simd-compat/rapier.mjs"],
  matter: ["matter-js/build/matter.min.js"],
};

const kilobytesOf = (path) => gzipSync(readFileSync(path), { level: 9 }).length / 1000;

function caromRow({ title, path, budget, goal }) {
  const size = kilobytesOf(path);
  return [title, figure(size), budget, verdict(size <= budget), goal];
}

function peerRow(name) {
  const sizes = PEER_FILES[name].map((path) => kilobytesOf(`tests/bench/node_modules/${path}`));
  return [ENGINES[name].title, figure(sizes.reduce((a, b) => a + b)), "", "", ""];
}

export async function reportSize({ engineNames }) {
  printHeading("Size", "Gzipped at level 9, WebAssembly included. A kB is 1,000 bytes.");
  const rows = engineNames.flatMap((name) =>
    name === "carom" ? CAROM_FILES.map(caromRow) : [peerRow(name)],
  );
  await printTable(["Download", "kB", "Budget", "Met", "Goal"], rows);
}
