import { pile } from "../scenes.js";
import { atMost } from "./bars.js";
import { loadCarom } from "./engines/carom.js";
import {
  UNTOUCHED_PIECES,
  untouchedStroke,
  withFarBall,
  withoutAndWithGiant,
  withUntouchedWalls,
} from "./growth-scenes.js";
import { TIMED_ON } from "./machine.js";
import { meansOf, race, warmUp } from "./race.js";
import { figure, multiple, printHeading, printTable, whole } from "./report.js";

/** A pile falls for two seconds, and is given twenty to settle. */
const FALLING_FRAMES = 120;
const SETTLING_FRAMES = 1200;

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

function ratioRow(title, workload, [plain, changed], bar) {
  atMost(`${title}, \`${workload}\``, changed / plain, bar);
  const measured = `${multiple(changed / plain)} (${figure(changed)} ms ÷ ${figure(plain)} ms)`;
  return [title, `\`${workload}\``, measured];
}

const inBytes = (count) => `${whole(count)} bytes`;

async function* tenfoldRows(start, name, workload, ballCount) {
  const many = 10 * ballCount;
  const fresh = await loadFreshCarom();
  warmUp(fresh.start, workload);
  const means = meansOf([start(workload(ballCount)), fresh.start(workload(many))]);
  yield ratioRow(`${whole(many)} balls`, name, means, 13);
  const bytes = fresh.memory.buffer.byteLength / many;
  const title = `Memory a ball, of ${whole(many)}`;
  atMost(`${title}, \`${name}\``, bytes, name === "billiard" ? 500 : 1000, inBytes);
  yield [title, `\`${name}\``, inBytes(bytes)];
}

function settledRow(start, ballCount) {
  const [falling, settled] = [pile(ballCount), pile(ballCount)].map(start);
  race([settled], SETTLING_FRAMES);
  return ratioRow("A settled pile", "pile", meansOf([falling, settled], FALLING_FRAMES), 0.05);
}

/** A stroke costs whatever it adds to its frame, so work put off until the step counts too. */
function* oddityRows(start, name, scene) {
  const walledScene = withUntouchedWalls(scene);
  const sketched = start(walledScene);
  let strokes = 0;
  const drawAndStep = () => {
    sketched.addWall({ ...untouchedStroke(strokes++), smooth: true });
    sketched.step();
  };
  const scenes = [...withoutAndWithGiant(scene), scene, withFarBall(scene), walledScene];
  const worlds = [...scenes.map(start), { ...sketched, step: drawAndStep }];
  const [roomy, giant, plain, far, walled, drawing] = meansOf(worlds);
  yield ratioRow("One ball 100 times larger", name, [roomy, giant], 2);
  yield ratioRow("One ball 1,000 km away", name, [plain, far], 2);
  yield ratioRow(`${whole(UNTOUCHED_PIECES)} untouched wall pieces`, name, [plain, walled], 2);
  yield ratioRow("Adding a stroke to those, in steps", name, [walled, drawing - walled], 1);
}

async function* growthRows({ workloads, ballCount }) {
  const start = await loadCarom();
  for (const [name, workload] of workloads) {
    warmUp(start, workload);
    yield* tenfoldRows(start, name, workload, name === "billiard" ? 2 * ballCount : ballCount);
    if (name === "pile") yield settledRow(start, ballCount);
    // One workload in flight and one in a crowd cover both ways of finding neighbours.
    if (name === "gas" || name === "pile") yield* oddityRows(start, name, workload(ballCount));
  }
}

export async function reportGrowth(options) {
  const note = `Carom alone, against itself with ${whole(options.ballCount)} balls.`;
  printHeading("Growth", `${note}\n${TIMED_ON}`);
  await printTable(["Case", "Workload", "Measured"], growthRows(options));
}
