// Trying every tuning on every probe is slow, and gives the same answer until a probe, a tuning or
// an engine's version changes. So the answer is kept in a file.
import { readFileSync, writeFileSync } from "node:fs";
import { loadEngines } from "./engines/index.js";
import { PROBES } from "./probes.js";
import { errorFigure, printTable } from "./report.js";
import { TUNINGS, tunedStart } from "./tunings.js";

const PATH = "tests/bench/best-tunings.json";
/** A dearer tuning must bring the error below this share of the best so far. */
const WORTHWHILE = 0.95;
/** A smaller error is rounding, which is not worth tuning away. */
const ROUNDING = 1e-9;

/** A tuning's title, by the engine's name and then by the probe's title. */
export const readBestTunings = () => JSON.parse(readFileSync(PATH, "utf8"));

function indexOfBest(errors) {
  const isBetter = (error, best) => best > ROUNDING && error < WORTHWHILE * best;
  return errors.reduce((best, error, i) => (isBetter(error, errors[best]) ? i : best), 0);
}

export async function findBestTunings({ engineNames }) {
  for (const engine of await loadEngines(engineNames.filter((name) => name in TUNINGS))) {
    const tunings = TUNINGS[engine.name];
    const chosen = {};
    const rows = PROBES.map((probe) => {
      const errors = tunings.map(({ title, isTooSlowForPile }) =>
        isTooSlowForPile && probe.usesPile ? Infinity : probe.measure(tunedStart(engine, title)),
      );
      const best = indexOfBest(errors);
      chosen[probe.title] = tunings[best].title;
      const cells = errors.map((error) => (error === Infinity ? "not tried" : errorFigure(error)));
      return [probe.title, ...cells.with(best, `**${cells[best]}**`)];
    });
    const header = ["Error", ...tunings.map(({ title }) => title || "defaults")];
    printTable(`Tuning ${engine.title}`, [header, ...rows]);
    const all = { ...readBestTunings(), [engine.name]: chosen };
    writeFileSync(PATH, `${JSON.stringify(all, null, 2)}\n`);
  }
}
