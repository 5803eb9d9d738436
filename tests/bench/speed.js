import { worstOverlap } from "../overlap.js";
import { atLeast, atMost, under } from "./bars.js";
import { ENGINES, loadEngines } from "./engines/index.js";
import { extentOf, withRadii } from "./engines/scene.js";
import { FRAMES, mean, median, percentile99, race, warmUp } from "./race.js";
import { code, figure, multiple, printColumns, printTable, whole } from "./report.js";

/** The least that Carom's speed may be, in multiples of Box2D's at its defaults, and of the firm one's. */
const DEFAULTS_BARS = { gas: 6, pile: 4, galton: 4, scribble: 4, drum: 3, billiard: 10 };
const FIRM_BAR = 7;
/** With these, Box2D keeps balls about as far out of each other as Carom does. */
const FIRM = { steps: 4, contactHertz: 120 };
/** Independent balls are cheap, so `billiard` has this many times more. */
const BILLIARD_CROWD = 20;
/** The bars compare these, so they always run to the end. */
const COMPARED = ["carom", "box2d", "firm"];
/** Milliseconds that any other engine may spend on a workload. */
const BUDGET = 3000;
const NOT_RUN = "–";

async function loadContenders(engineNames) {
  const engines = (await loadEngines(engineNames)).map((engine) => ({
    ...ENGINES[engine.name],
    ...engine,
  }));
  const box2d = engines.find(({ name }) => name === "box2d");
  if (!box2d) return engines;
  // Balls that pass through each other need no firmness.
  const firm = { name: "firm", title: "Firm Box2D", filtersBalls: false };
  return [...engines, { ...box2d, ...firm, start: (scene) => box2d.start(scene, FIRM) }];
}

function countLost(scene, balls) {
  const [left, bottom, right, top] = extentOf(scene);
  const isInside = ({ position: [x, y] }) => x > left && x < right && y > bottom && y < top;
  return scene.balls.length - balls.filter(isInside).length;
}

/** Returns { times, overlaps, lost } by the engine's name. */
function runWorkload(contenders, workload, ballCount) {
  const scene = workload(ballCount);
  const isStill = scene.walls.every((wall) => !wall.spin);
  const engines = contenders.filter(
    ({ turnsWalls, filtersBalls }) =>
      (isStill || turnsWalls) && (!scene.independent || filtersBalls),
  );
  for (const { start } of engines) warmUp(start, workload);
  const runs = engines.map(({ name, start }) => {
    const world = start(scene);
    const overlaps = [];
    const afterTurn = () => {
      if (!scene.independent) overlaps.push(worstOverlap(withRadii(scene, world.balls())));
    };
    return {
      ...world,
      name,
      overlaps,
      afterTurn,
      budget: COMPARED.includes(name) ? Infinity : BUDGET,
    };
  });
  // A billiard is the same in every frame, so fewer will do.
  const times = race(runs, scene.independent ? FRAMES / 3 : FRAMES);
  const results = {};
  for (const [i, { name, overlaps, balls, free }] of runs.entries()) {
    results[name] = { times: times[i], overlaps, lost: countLost(scene, balls()) };
    free();
  }
  return results;
}

/** How many times as fast Carom was, over the frames that the peer finished. */
const speedUp = (carom, { times }) => mean(times) / mean(carom.times.slice(0, times.length));

function withQuality(text, { overlaps, lost }) {
  const overlap = overlaps.length > 0 ? ` (${median(overlaps).toFixed(2)})` : "";
  return `${text}${overlap}${lost > 0 ? `, ${whole(lost)} lost` : ""}`;
}

const timeCell = (result) => (result ? withQuality(figure(mean(result.times)), result) : NOT_RUN);
const speedUpCell = (carom, peer) => (carom && peer ? multiple(speedUp(carom, peer)) : NOT_RUN);

function noteBars(workload, { carom, box2d, firm }) {
  if (!carom || !box2d) return;
  const name = code(workload);
  if (firm) atLeast(`Speed ÷ firm Box2D's, ${name}`, speedUp(carom, firm), FIRM_BAR);
  atLeast(`Speed ÷ Box2D's, ${name}`, speedUp(carom, box2d), DEFAULTS_BARS[workload]);
  under(
    `99th percentile ÷ Box2D's mean, ${name}`,
    percentile99(carom.times) / mean(box2d.times),
    1,
  );
  atMost(`Balls lost, ${name}`, carom.lost, 0, whole);
}

function printBesideBox2d(results, ballCount) {
  const rows = results.map(([workload, { carom, box2d, firm }]) => [
    workload === "billiard"
      ? `${code(workload)}, ${whole(BILLIARD_CROWD * ballCount)}`
      : code(workload),
    ...[carom, box2d, firm].map(timeCell),
    ...[box2d, firm].map((peer) => speedUpCell(carom, peer)),
  ]);
  const times = ["Carom", "Box2D", "Firm Box2D"];
  printTable("Speed", [
    [`${whole(ballCount)} balls`, ...times, "Speed ÷ Box2D's", "÷ firm Box2D's"],
    ...rows,
  ]);
}

function printOthers(results, others) {
  const columns = results
    .filter(([, result]) => others.some(({ name }) => name in result))
    .map(([workload, result]) => [
      code(workload),
      ...others.map(({ name }) =>
        withQuality(speedUpCell(result.carom, result[name]), result[name]),
      ),
    ]);
  printColumns("Other engines", [
    ["Carom's speed ÷", ...others.map(({ title }) => title)],
    ...columns,
  ]);
}

export async function reportSpeed({ engineNames, workloads, ballCount }) {
  const contenders = await loadContenders(engineNames);
  const results = workloads.map(([name, workload]) => [
    name,
    runWorkload(contenders, workload, ballCount * (name === "billiard" ? BILLIARD_CROWD : 1)),
  ]);
  for (const [name, result] of results) noteBars(name, result);
  printBesideBox2d(results, ballCount);
  const others = contenders.filter(({ name }) => !COMPARED.includes(name));
  if (others.length > 0) printOthers(results, others);
}
