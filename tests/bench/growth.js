import {
  amongBricks,
  amongEmitters,
  amongPortals,
  amongShuttles,
  amongZones,
} from "../busy-scenes.js";
import { gas, pile } from "../scenes.js";
import { atMost } from "./bars.js";
import { loadCarom } from "./engines/carom.js";
import {
  UNTOUCHED_PIECES,
  untouchedStroke,
  withFarBall,
  withoutAndWithGiant,
  withUntouchedWalls,
} from "./growth-scenes.js";
import { meansOf, race, warmUp } from "./race.js";
import { code, multiple, printColumns, printTable, whole } from "./report.js";

/** A pile falls for two seconds, and is given twenty to settle. */
const FALLING_FRAMES = 120;
const SETTLING_FRAMES = 1200;

/** The most that ten times the scene may cost. */
const TENFOLD_BAR = 13;
const BUSY_SCENES = {
  Zones: amongZones,
  Portals: amongPortals,
  "Reversing walls": amongShuttles,
  "Breaking walls": amongBricks,
  Emitters: amongEmitters,
};
const BUSY_COUNTS = [400, 4000];

/** A copy of Carom that has run nothing yet, and the memory of its WebAssembly instance. */
async function loadFreshCarom() {
  const start = await loadCarom();
  const { Instance } = WebAssembly;
  let memory;
  // The API keeps its instance to itself, and makes it for the first world.
  WebAssembly.Instance = class extends Instance {
    constructor(...parameters) {
      super(...parameters);
      memory = this.exports.memory;
    }
  };
  start({}).free();
  WebAssembly.Instance = Instance;
  return { start, memory };
}

/** Notes the ratio of two mean times against its bar, and returns it as text. */
function ratioCell(title, [plain, changed], bar) {
  atMost(title, changed / plain, bar);
  return multiple(changed / plain);
}

async function tenfoldColumn(start, name, workload, ballCount) {
  const many = 10 * ballCount;
  const fresh = await loadFreshCarom();
  for (const each of [start, fresh.start]) warmUp(each, workload);
  const means = meansOf([start(workload(ballCount)), fresh.start(workload(many))]);
  const ratio = ratioCell(`Ten times the balls, ${code(name)}`, means, TENFOLD_BAR);
  const bytes = fresh.memory.buffer.byteLength / many;
  atMost(`Bytes a ball, ${code(name)}`, bytes, name === "billiard" ? 500 : 1000, whole);
  return [code(name), ratio, whole(bytes)];
}

function busyColumn(start, title, sceneOf) {
  warmUp(start, sceneOf);
  const means = meansOf(BUSY_COUNTS.map((count) => start(sceneOf(count))));
  return [title, ratioCell(`Ten times the balls and ${title.toLowerCase()}`, means, TENFOLD_BAR)];
}

/** Each is [title, bar, the mean times without and with it]. */
function timeOddities(start, scene) {
  const walledScene = withUntouchedWalls(scene);
  const sketched = start(walledScene);
  let strokes = 0;
  // A stroke costs whatever it adds to its frame, so work put off until the step counts too.
  const drawAndStep = () => {
    sketched.addWall({ ...untouchedStroke(strokes++), smooth: true });
    sketched.step();
  };
  const scenes = [...withoutAndWithGiant(scene), scene, withFarBall(scene), walledScene];
  const worlds = [...scenes.map(start), { ...sketched, step: drawAndStep }];
  const [roomy, giant, plain, far, walled, drawing] = meansOf(worlds);
  return [
    ["One ball 100 times larger", 2, [roomy, giant]],
    ["One ball 1,000 km away", 2, [plain, far]],
    [`${whole(UNTOUCHED_PIECES)} untouched wall pieces`, 2, [plain, walled]],
    ["A stroke added to those each frame", 2, [walled, drawing]],
  ];
}

/** One workload in flight and one in a crowd cover both ways of finding neighbours. */
function oddityRows(start, ballCount) {
  const [inGas, inPile] = [gas, pile].map((workload) => timeOddities(start, workload(ballCount)));
  return inGas.map(([title, bar, means], i) => [
    title,
    ratioCell(`${title}, \`gas\``, means, bar),
    ratioCell(`${title}, \`pile\``, inPile[i][2], bar),
  ]);
}

function settledRow(start, ballCount) {
  const [falling, settled] = [pile(ballCount), pile(ballCount)].map(start);
  race([settled], SETTLING_FRAMES);
  const title = "Settled after 20 s, against falling";
  return [title, "–", ratioCell(title, meansOf([falling, settled], FALLING_FRAMES), 0.05)];
}

export async function reportGrowth({ workloads, ballCount }) {
  const start = await loadCarom();
  const columns = [
    [`${whole(ballCount)} to ${whole(10 * ballCount)} balls`, "Time", "Bytes a ball"],
  ];
  for (const [name, workload] of workloads) {
    columns.push(
      await tenfoldColumn(start, name, workload, ballCount * (name === "billiard" ? 2 : 1)),
    );
  }
  printColumns("More balls", columns);
  printColumns("More bodies", [
    [`${BUSY_COUNTS.map(whole).join(" to ")} of each`, "Time"],
    ...Object.entries(BUSY_SCENES).map(([title, sceneOf]) => busyColumn(start, title, sceneOf)),
  ]);
  printTable("Odd scenes", [
    ["Time with ÷ without", code("gas"), code("pile")],
    ...oddityRows(start, ballCount),
    settledRow(start, ballCount),
  ]);
}
