import { loadEngines } from "./engines/index.js";
import { PROBES } from "./probes.js";
import { printHeading, printTable, verdict } from "./report.js";

function errorFigure(error) {
  if (Number.isInteger(error)) return String(error);
  return error < 0.001 ? error.toExponential(1) : String(Number(error.toPrecision(2)));
}

export async function reportAccuracy({ engineNames }) {
  printHeading("Accuracy", "Errors against known answers. The limits are Carom's.");
  const engines = await loadEngines(engineNames);
  const carom = engineNames.indexOf("carom");
  function* rows() {
    for (const { title, limit, measure } of PROBES) {
      const errors = engines.map(({ start }) => measure(start));
      const isMet = carom < 0 ? "" : verdict(errors[carom] <= limit);
      yield [title, ...errors.map(errorFigure), limit, isMet];
    }
  }
  await printTable(["Probe", ...engines.map(({ title }) => title), "Limit", "Met"], rows());
}
