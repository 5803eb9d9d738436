import { pathToFileURL } from "node:url";
import { launchChromium } from "../browser/chromium.js";
import { atMost } from "./bars.js";
import { printTable, whole } from "./report.js";
import { stallCases } from "./stall-cases.js";

const VIEWPORT = { width: 1280, height: 720 };
/** Milliseconds. */
const ONE_FRAME = 1000 / 60;
/** In frames. */
const BAR = 3;

/** Runs in the page. The scene is on show, and paused, before any frame is timed. */
async function open(json) {
  window.toy = document.querySelector("carom-scene");
  toy.scene = JSON.parse(json);
  await new Promise((resolve) => toy.addEventListener("carom-ready", resolve, { once: true }));
  toy.pause();
  for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
}

/** Runs in the page. From one frame to the next, so input, stepping and painting all count. */
function playAndTime() {
  window.gaps = [];
  let last;
  const note = (at) => {
    if (last) gaps.push(at - last);
    last = at;
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
  toy.play();
}

async function stallRow(browser, [title, scene, act]) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  page.on("pageerror", (error) => page.close({ reason: error.stack }));
  await page.goto(`${pathToFileURL("dist/index.html")}#preset=blank`);
  await page.evaluate(open, JSON.stringify(scene));
  await page.evaluate(playAndTime);
  await act(page);
  const longest = await page.evaluate(() => Math.max(...window.gaps));
  await page.close();
  atMost(`Longest frame, in frames: ${title}`, Math.round(longest / ONE_FRAME), BAR, whole);
  return [title, whole(longest)];
}

export async function reportStalls() {
  const browser = await launchChromium();
  try {
    const rows = [["Longest frame", "ms"]];
    for (const each of stallCases()) rows.push(await stallRow(browser, each));
    printTable("Longest frames", rows);
  } finally {
    await browser.close();
  }
}
