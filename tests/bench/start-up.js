import { execFileSync } from "node:child_process";
import { under } from "./bars.js";
import { ENGINES } from "./engines/index.js";
import { median } from "./race.js";
import { figure, printColumns } from "./report.js";

const STARTS = 9;
/** Matter.js is CommonJS, which Node.js is slow to import, so its quickest way in is timed too. */
const TITLES = { ...ENGINES, "matter-required": { title: "Matter.js by `require`" } };

/** The median milliseconds to a first step, by the engine's name. They take turns, as in a race. */
function timeFirstSteps(names) {
  const timeOne = (name) =>
    Number(execFileSync(process.execPath, ["tests/bench/first-step.js", name], { stdio: "pipe" }));
  const turns = Array.from({ length: STARTS }, () => names.map(timeOne));
  return Object.fromEntries(names.map((name, i) => [name, median(turns.map((turn) => turn[i]))]));
}

export function reportStartUp({ engineNames }) {
  const names = engineNames.includes("matter") ? [...engineNames, "matter-required"] : engineNames;
  const times = timeFirstSteps(names);
  if (times.carom && times.matter) {
    under("Import to first step ÷ Matter.js's", times.carom / times.matter, 1);
  }
  printColumns("Start-up", [
    ["Start-up", "ms"],
    ...names.map((name) => [TITLES[name].title, figure(times[name])]),
  ]);
}
