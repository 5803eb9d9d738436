// `make bench` runs this from the project's root. docs/performance.md explains the variables.
import { cpus } from "node:os";
import { workloads } from "../scenes.js";
import { reportAccuracy } from "./accuracy.js";
import { ENGINES } from "./engines/index.js";
import { reportFrames } from "./frames.js";
import { reportGrowth } from "./growth.js";
import { reportSize } from "./size.js";
import { reportSpeed } from "./speed.js";

const PARTS = {
  accuracy: reportAccuracy,
  speed: reportSpeed,
  growth: reportGrowth,
  size: reportSize,
  frames: reportFrames,
};
/** Fewer would leave a workload's box too narrow for its pegs and strokes. */
const FEWEST_BALLS = 200;

function refuse(message) {
  console.error(message);
  process.exit(2);
}

/** The keys of `choices` that the environment variable lists, or all of them. */
function chosen(variable, choices) {
  const known = Object.keys(choices);
  const names = process.env[variable] ? process.env[variable].split(",") : known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) refuse(`${variable} has no "${unknown}": choose from ${known}.`);
  return names;
}

const parts = chosen("PARTS", PARTS);
const options = {
  engineNames: chosen("ENGINES", ENGINES),
  workloads: chosen("WORKLOADS", workloads).map((name) => [name, workloads[name]]),
  ballCount: Number(process.env.BALLS || 5000),
};
if (!Number.isInteger(options.ballCount) || options.ballCount < FEWEST_BALLS) {
  refuse(`BALLS must be a whole number, from ${FEWEST_BALLS} up.`);
}

const machine = `${cpus()[0].model.trim()}, ${cpus().length} cores`;
console.log(`${machine}, ${process.platform} ${process.arch}, Node.js ${process.versions.node}.\n`);
for (const part of parts) await PARTS[part](options);
