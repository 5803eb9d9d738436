import { launchChromium } from "../browser/chromium.js";
import { atLeast } from "./bars.js";
import { extentOf } from "./engines/scene.js";
import { servePages } from "./pages/server.js";
import { code, printColumns, whole } from "./report.js";

const VIEWPORT = { width: 1280, height: 720 };
/** Simulated seconds: few enough that every workload is still moving. */
const DURATION = 3;
const TURN = 0.5;
/** The least that Carom's frame rate may be, in multiples of Box2D's. */
const BAR = 3;
/** `billiard` has this many times more balls than the others. */
const BILLIARD_CROWD = 5;

/** Runs in the page. */
async function openPlayer([name, scene]) {
  window.player = await (await import(`/pages/${name}.js`)).open(scene);
}

/** Runs in the page. Frames are counted from one to the next, so painting is in their time. */
async function playUntil(end) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  player.play();
  await nextFrame();
  const [startedAt, startTime] = [performance.now(), player.time()];
  let frames = 0;
  for (; player.time() < end && !player.hasStopped?.(); frames++) await nextFrame();
  const seconds = (performance.now() - startedAt) / 1000;
  player.pause();
  // The last picture must not be painted in the other page's turn.
  await nextFrame();
  return { frames, seconds, simulated: player.time() - startTime };
}

/** Returns Carom's totals of `playUntil`, then Box2D's. */
async function playInTurns(browser, url, scene) {
  const runs = [];
  for (const name of ["carom", "box2d"]) {
    const page = await browser.newPage({ viewport: VIEWPORT });
    // A page that has failed would never finish its turn, so close it to end the run.
    page.on("pageerror", (error) => page.close({ reason: error.stack }));
    await page.goto(url);
    await page.evaluate(openPlayer, [name, scene]);
    runs.push({ page, frames: 0, seconds: 0, simulated: 0 });
  }
  // A billiard is the same in every frame, so fewer will do.
  const duration = scene.independent ? DURATION / 3 : DURATION;
  for (let end = TURN; end <= duration; end += TURN) {
    for (const run of runs) {
      const turn = await run.page.evaluate(playUntil, end);
      for (const key of Object.keys(turn)) run[key] += turn[key];
    }
  }
  for (const { page } of runs) await page.close();
  return runs;
}

async function frameColumn(browser, url, name, scene) {
  const runs = await playInTurns(browser, url, { ...scene, view: extentOf(scene) });
  const rates = runs.map(({ frames, seconds }) => frames / seconds);
  atLeast(`Whole frames ÷ Box2D's, ${code(name)}`, rates[0] / rates[1], BAR);
  const cellOf = ({ simulated, seconds }, i) =>
    `${whole(rates[i])} (${whole((100 * simulated) / seconds)}%)`;
  return [code(name), ...runs.map(cellOf)];
}

export async function reportFrames({ workloads, ballCount }) {
  const browser = await launchChromium();
  const server = await servePages();
  const crowd = 2 * ballCount;
  try {
    const columns = [[`${whole(crowd)} balls`, "Carom", "Box2D"]];
    for (const [name, workload] of workloads) {
      const scene = workload(name === "billiard" ? BILLIARD_CROWD * crowd : crowd);
      columns.push(await frameColumn(browser, server.url, name, scene));
    }
    printColumns("Whole frames", columns);
  } finally {
    await browser.close();
    server.close();
  }
}
