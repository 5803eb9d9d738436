import { loadEngines } from "./engines/index.js";
import { FRAMES, mean, percentile99, race, warmUp } from "./race.js";
import { figure, printHeading, printTable, verdict, whole } from "./report.js";

/** The least that Carom's speed may be, in multiples of Box2D's. */
const SPEED_BARS = { gas: 6, pile: 4, galton: 4, scribble: 4 };
/** The bars compare these two, so they always run to the end. */
const ALWAYS_FINISH = ["carom", "box2d"];
/** Milliseconds that any other engine may spend on a workload. */
const BUDGET = 8000;

/** Every workload's first wall is the box around it. */
function countLost(scene, balls) {
  const [width, height] = scene.walls[0].points[2];
  const isInside = ({ position: [x, y] }) => x > 0 && x < width && y > 0 && y < height;
  return scene.balls.length - balls.filter(isInside).length;
}

/** Returns { title, times, lost } by the engine's name. */
function runWorkload(engines, workload, ballCount) {
  const scene = workload(ballCount);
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
  const ratio = box2d ? `${figure(speedAgainst(box2d, result))}×` : "";
  const [average, worst] = [mean(times), percentile99(times)].map(figure);
  return [`\`${workload}\``, title, times.length, average, worst, whole(lost), ratio];
}

function barRow(workload, { carom, box2d }) {
  const ratio = speedAgainst(box2d, carom);
  const worstShare = percentile99(carom.times) / mean(box2d.times);
  const bar = SPEED_BARS[workload];
  return [
    `\`${workload}\``,
    ...[`${figure(ratio)}×`, `${bar}×`, verdict(ratio >= bar)],
    ...[figure(worstShare), verdict(worstShare < 1)],
    ...[carom.lost, verdict(carom.lost === 0)],
  ];
}

export async function reportSpeed({ engineNames, workloads, ballCount }) {
  printHeading(
    "Speed",
    `${whole(ballCount)} balls, ${FRAMES} frames of 1/60 s. Rapier and Matter.js stop after ` +
      `${BUDGET / 1000} s of computing a workload,\nand are then compared with Box2D over the ` +
      "frames that they finished.",
  );
  const engines = await loadEngines(engineNames);
  const barRows = [];
  function* timeRows() {
    for (const [name, workload] of workloads) {
      const results = runWorkload(engines, workload, ballCount);
      yield* Object.values(results).map((result) => timeRow(name, result, results.box2d));
      if (results.carom && results.box2d) barRows.push(barRow(name, results));
    }
  }
  await printTable(
    ["Workload", "Engine", "Frames", "Mean ms", "99th percentile ms", "Lost", "Speed ÷ Box2D's"],
    timeRows(),
  );
  if (barRows.length === 0) return;
  await printTable(
    [
      ...["Carom", "Speed ÷ Box2D's", "Bar", "Met"],
      ...["99th percentile ÷ Box2D's mean", "Under 1", "Lost", "None"],
    ],
    barRows,
  );
}
