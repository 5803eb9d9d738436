import { atMost } from "./bars.js";
import { readBestTunings } from "./best-tunings.js";
import { loadEngines } from "./engines/index.js";
import { PROBES } from "./probes.js";
import { errorFigure, printColumns } from "./report.js";
import { tunedStart } from "./tunings.js";

function caromCell({ start }, { title, measure, limit }) {
  const error = measure(start);
  atMost(title, error, limit, errorFigure);
  return errorFigure(error);
}

/** The error with the engine's defaults, then with its best tuning if any does better. */
function peerCell(engine, { title, measure }) {
  const errorWith = (tuning) => errorFigure(measure(tunedStart(engine, tuning)));
  const tuning = readBestTunings()[engine.name][title];
  return tuning ? `${errorWith("")} (${errorWith(tuning)})` : errorWith("");
}

export async function reportAccuracy({ engineNames }) {
  const columns = (await loadEngines(engineNames)).map((engine) => {
    const cellOf = engine.name === "carom" ? caromCell : peerCell;
    return [engine.title, ...PROBES.map((probe) => cellOf(engine, probe))];
  });
  printColumns("Accuracy", [["Error", ...PROBES.map(({ title }) => title)], ...columns]);
}
