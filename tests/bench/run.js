// `make bench` runs this from the project's root. docs/performance.md explains the variables.
import { workloads } from "../scenes.js";
import { reportAccuracy } from "./accuracy.js";
import { printBars } from "./bars.js";
import { findBestTunings } from "./best-tunings.js";
import { ENGINES } from "./engines/index.js";
import { reportExport } from "./export.js";
import { reportFrames } from "./frames.js";
import { reportGrowth } from "./growth.js";
import { tables } from "./report.js";
import { saveTables } from "./save.js";
import { reportSize } from "./size.js";
import { reportSpeed } from "./speed.js";
import { reportStalls } from "./stalls.js";
import { reportStartUp } from "./start-up.js";

const USUAL_PARTS = {
  speed: reportSpeed,
  growth: reportGrowth,
  accuracy: reportAccuracy,
  size: reportSize,
  "start-up": reportStartUp,
  frames: reportFrames,
  stalls: reportStalls,
  export: reportExport,
};
const PARTS = { ...USUAL_PARTS, tuning: findBestTunings };
/** Fewer would leave a workload's box too narrow for its pegs and strokes. */
const FEWEST_BALLS = 200;

function refuse(message) {
  console.error(message);
  process.exit(2);
}

/** The keys of `choices` that the environment variable lists, or else those of `usual`. */
function chosen(variable, choices, usual = choices) {
  const known = Object.keys(choices);
  const names = process.env[variable] ? process.env[variable].split(",") : Object.keys(usual);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) refuse(`${variable} has no "${unknown}": choose from ${known}.`);
  return names;
}

const parts = chosen("PARTS", PARTS, USUAL_PARTS);
const options = {
  engineNames: chosen("ENGINES", ENGINES),
  workloads: chosen("WORKLOADS", workloads).map((name) => [name, workloads[name]]),
  ballCount: Number(process.env.BALLS || 5000),
};
if (!Number.isInteger(options.ballCount) || options.ballCount < FEWEST_BALLS) {
  refuse(`BALLS must be a whole number, from ${FEWEST_BALLS} up.`);
}

const hasBoth = ["carom", "box2d"].every((name) => options.engineNames.includes(name));
if (process.env.SAVE && !hasBoth) refuse("SAVE needs carom and box2d among ENGINES.");

for (const part of parts) await PARTS[part](options);
if (process.env.SAVE) saveTables(tables);
printBars();
