import { atLeast, atMost, under } from "./bars.js";
import { ENGINES, loadEngines } from "./engines/index.js";
import { extentOf } from "./engines/scene.js";
import { TIMED_ON } from "./machine.js";
import { FRAMES, mean, percentile99, race, warmUp } from "./race.js";
import { figure, headlines, multiple, printHeading, printTable, roughly, whole } from "./report.js";

/** The least that Carom's speed may be, in multiples of Box2D's. */
const SPEED_BARS = { gas: 6, pile: 4, galton: 4, scribble: 4, drum: 3, billiard: 10 };
/** Independent balls are cheap, so `billiard` has this many times more. */
const BILLIARD_CROWD = 20;
/** The bars compare these two, so they always run to the end. */
const ALWAYS_FINISH = ["carom", "box2d"];
/** Milliseconds that any other engine may spend on a workload. */
const BUDGET = 4000;

function countLost(scene, balls) {
  const [left, bottom, right, top] = extentOf(scene);
  const isInside = ({ position: [x, y] }) => x > left && x < right && y > bottom && y < top;
  return scene.balls.length - balls.filter(isInside).length;
}

/** Returns { title, times, lost } by the engine's name. */
function runWorkload(allEngines, workload, ballCount) {
  const scene = workload(ballCount);
  const isStill = scene.walls.every((wall) => !wall.spin);
  const suits = ({ turnsWalls, filtersBalls }) =>
    (isStill || turnsWalls) && (!scene.independent || filtersBalls);
  const engines = allEngines.filter(({ name }) => suits(ENGINES[name]));
  for (const { start } of engines) warmUp(start, workload);
  const worlds = engines.map(({ name, start }) => ({
    ...start(scene),
    budget: ALWAYS_FINISH.includes(name) ? Infinity : BUDGET,
  }));
  const times = race(worlds);
  const results = {};
  for (const [i, { name, title }] of engines.entries()) {
    results[name] = { title, times: times[i], lost: countLost(scene, worlds[i].balls()) };
    worlds[i].free();
  }
  return results;
}

const speedAgainst = (box2d, { times }) => mean(box2d.times.slice(0, times.length)) / mean(times);

function timeRow(workload, result, box2d) {
  const { title, times, lost } = result;
  const ratio = box2d ? multiple(speedAgainst(box2d, result)) : "";
  const [average, worst] = [mean(times), percentile99(times)].map(figure);
  return [`\`${workload}\``, title, times.length, average, worst, whole(lost), ratio];
}

function noteBars(workload, { carom, box2d }) {
  const name = `\`${workload}\``;
  const bar = SPEED_BARS[workload];
  if (bar) atLeast(`Speed ÷ Box2D's, ${name}`, speedAgainst(box2d, carom), bar);
  const worstShare = percentile99(carom.times) / mean(box2d.times);
  under(`99th percentile ÷ Box2D's mean, ${name}`, worstShare, 1);
  atMost(`Balls lost, ${name}`, carom.lost, 0, whole);
}

function noteHeadline(speeds, ballCount) {
  const [least, most] = [Math.min(...speeds), Math.max(...speeds)].map(roughly);
  const ours = `${least}× to ${most}×, with ${whole(ballCount)} balls`;
  headlines.push(["Speed, from the worst workload to the best", ours, "1×", ""]);
}

export async function reportSpeed({ engineNames, workloads, ballCount }) {
  printHeading(
    "Speed",
    `${whole(ballCount)} balls (${whole(BILLIARD_CROWD * ballCount)} in \`billiard\`), ` +
      `${FRAMES} frames of 1/60 s. Rapier and Matter.js stop after ` +
      `${BUDGET / 1000} s of computing a workload,\nand are then compared with Box2D over the ` +
      `frames that they finished.\n${TIMED_ON}`,
  );
  const engines = await loadEngines(engineNames);
  const speeds = [];
  function* timeRows() {
    for (const [name, workload] of workloads) {
      const results = runWorkload(
        engines,
        workload,
        ballCount * (name === "billiard" ? BILLIARD_CROWD : 1),
      );
      yield* Object.values(results).map((result) => timeRow(name, result, results.box2d));
      if (!results.carom || !results.box2d) continue;
      noteBars(name, results);
      if (name !== "billiard") speeds.push(speedAgainst(results.box2d, results.carom));
    }
  }
  await printTable(
    ["Workload", "Engine", "Frames", "Mean ms", "99th percentile ms", "Lost", "Speed ÷ Box2D's"],
    timeRows(),
  );
  if (speeds.length > 0) noteHeadline(speeds, ballCount);
}
