// Opens other people's pages with Carom in them.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { launchChromium } from "../chromium.js";
import { installProbes } from "./probes.js";
import { serve } from "./server.js";

/** Milliseconds. Only a failure waits this long. */
const PATIENCE = 30000;
const POLLING_GAP = 15;

// Repainting a part of a tile can shade round corners differently, and pictures are compared here.
const browser = await launchChromium("--disable-partial-raster");
after(() => browser.close());

/** dist/, in a subfolder. */
export const site = await serve("dist", { base: "/a/subfolder/" });
const EMPTY_PAGE = site.add("empty.html", "<script>localStorage.clear()</script>");

export const SCRIPT = '<script src="carom-element.js"></script>';
export const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
export const SPACER = '<div style="height: 3000px"></div>';
/** A ball that bounces for ever, in the view that `pixelOf` assumes. */
export const BOUNCING = 'view="0,0 12,8" walls="0,1 12,1" balls="6,1.5" restitution="1"';
/** A large ball that hangs in the middle of that view. */
export const STILL = 'view="0,0 12,8" balls="6,4 2" gravity="0"';

export function ballsIn(color) {
  return [1, 2, 3, 4].map((i) => `--carom-ball-${i}: ${color}`).join(";");
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "carom-"));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function pageWith(body) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>An article</title>
    <meta name="viewport" content="width=device-width"><body>${body}`;
}

async function openTab(options) {
  const page = await browser.newPage({ viewport: { width: 616, height: 600 }, ...options });
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => page.errors.push(error.stack || `${error}`));
  page.on("console", (message) => {
    if (message.type() === "error") page.errors.push(`${message.text()} ${message.location().url}`);
    if (message.type() === "warning") page.warnings.push(message.text());
  });
  page.on("request", (request) => page.requested.push(request.url()));
  await page.route(
    ({ protocol, hostname }) => protocol !== "file:" && hostname !== "127.0.0.1",
    (route) => {
      page.errors.push(`a request for ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.addInitScript(installProbes);
  return page;
}

/** A new tab takes longer than most tests do, so those with no options hand one on. */
let spareTab;

/**
 * The test fails if the page asks anything of another machine, or reports an error that
 * `expectedErrors` does not match. The other options are those of Playwright's `newPage`.
 */
export async function visit(t, url, { expectedErrors, waitUntil, ...options } = {}) {
  const isPlain = Object.keys(options).length === 0;
  const page = (isPlain && spareTab) || (await openTab(options));
  if (isPlain) spareTab = undefined;
  Object.assign(page, { errors: [], warnings: [], requested: [] });
  t.after(async () => {
    if (isPlain && !spareTab && !page.isClosed()) {
      // The toy saves drawings, and would take a new # without loading again.
      if (page.requested.some((it) => it.endsWith("toy.js"))) await page.goto(EMPTY_PAGE);
      else await page.evaluate(() => document.body.replaceChildren());
      spareTab = page;
    } else await page.close();
    assert.deepEqual(
      page.errors.filter((error) => !expectedErrors?.test(error)),
      [],
    );
  });
  await page.goto(url, { waitUntil });
  return page;
}

let pageCount = 0;

export function visitHtml(t, body, { headers, host = site, ...options } = {}) {
  return visit(t, host.add(`${++pageCount}.html`, pageWith(body), headers), options);
}

/** A page with the script and then `body`, once an element has started or failed. */
export async function embed(t, body, options) {
  const page = await visitHtml(t, SCRIPT + body, options);
  await until(page, () => heard.ready.length + heard.error.length > 0);
  await passFrames(page);
  return page;
}

/** Waits until `read`, which runs in the page, gives `expected`. */
export async function becomes(page, read, expected, argument) {
  const deadline = Date.now() + PATIENCE;
  let actual = await page.evaluate(read, argument);
  while (!isDeepStrictEqual(actual, expected) && Date.now() < deadline) {
    await delay(POLLING_GAP);
    actual = await page.evaluate(read, argument);
  }
  assert.deepEqual(actual, expected, `${read} gave ${JSON.stringify(actual)}`);
}

export function until(page, condition, argument) {
  return becomes(page, condition, true, argument);
}

export function passFrames(page, count = 3) {
  return page.evaluate((frames) => passFrames(frames), count);
}

/** `null` removes an attribute. */
export function setAttributes(page, attributes) {
  return page.evaluate((entries) => {
    for (const [name, value] of entries) {
      if (value === null) scene.removeAttribute(name);
      else scene.setAttribute(name, value);
    }
  }, Object.entries(attributes));
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Where a point of the view "0,0 12,8" is in the window. `page` may be a frame. */
export async function pixelOf(page, [x, y]) {
  const place = page.locator("carom-scene .viewport").first();
  const box = await place.boundingBox();
  const shape = await place.evaluate((it) => it.offsetWidth / it.offsetHeight);
  const [width, height] = [Math.max(12, 8 * shape), Math.max(8, 12 / shape)];
  return [
    box.x + box.width * (0.5 + (x - 6) / width),
    box.y + box.height * (0.5 - (y - 4) / height),
  ];
}

function mouseOf(page) {
  return page.mouse ?? page.page().mouse;
}

export async function click(page, point) {
  await mouseOf(page).click(...(await pixelOf(page, point)));
}

export async function drag(page, from, to) {
  const mouse = mouseOf(page);
  const [start, end] = [await pixelOf(page, from), await pixelOf(page, to)];
  await mouse.move(...start);
  await mouse.down();
  await mouse.move(...end, { steps: 3 });
  await mouse.up();
}

export function buttonsOf(page) {
  return page.getByRole("button").evaluateAll((all) => all.map((button) => button.ariaLabel));
}

export function countWalls(page) {
  return page.evaluate(() => scene.scene.walls?.length ?? 0);
}

/** The first element runs by itself, and takes a wall from the reader. */
export async function assertPlays(page) {
  await until(page, () => Boolean(scene && inside("canvas")));
  await page.locator("carom-scene").first().scrollIntoViewIfNeeded();
  await until(page, () => scene.world.impactCount > 0);
  const before = await countWalls(page);
  await drag(page, [8, 6], [11, 5]);
  assert.equal(await countWalls(page), before + 1);
}
