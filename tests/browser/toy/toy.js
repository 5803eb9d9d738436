import assert from "node:assert/strict";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../chromium.js";

const browser = await launchChromium();
after(() => browser.close());

/** Pixels that the bars and the line of help take above the picture's place, and below it. */
const [ABOVE, BELOW] = [106, 64];
/** The window in which the picture's place is 1200 × 800. */
export const WINDOW = { width: 1200, height: ABOVE + 800 + BELOW };

/** In that window this is 100 pixels a metre, with the origin at the bottom left of the place. */
export const SHEET = { view: [0, 0, 12, 8] };
export const pixelOf = ([x, y]) => [100 * x, ABOVE + 800 - 100 * y];

/** Runs in the page: `toy` is the element, and `heard` lists its events. */
function watchToy() {
  Object.defineProperty(window, "toy", { get: () => document.querySelector("carom-scene") });
  window.heard = [];
  for (const type of ["carom-ready", "carom-change", "carom-error"]) {
    document.addEventListener(type, ({ detail, target }) => {
      if (target === toy) heard.push(detail?.code ?? type);
    });
  }
}

/** Runs in the page: frames come only from `showFrames`, as a display of that rate shows them. */
function takeOverDisplay() {
  const waiting = new Map();
  let lastRequest = 0;
  let now = 0;
  // Computing takes no time, however busy the machine is.
  performance.now = () => 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastRequest, callback);
    return lastRequest;
  };
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.showFrames = (count, rate = 60) => {
    for (let frame = 0; frame < count; frame++) {
      now += 1000 / rate;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(now);
    }
  };
}

export const TOY_URL = pathToFileURL("dist/index.html").href;

/** Opens the toy in a fresh profile. The test fails if the page reports an error. */
export async function openToy(t, { scene, manualFrames, url, before, ...options } = {}) {
  const context = await browser.newContext({ viewport: WINDOW, ...options });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await context.addInitScript(watchToy);
  if (before) await context.addInitScript(before);
  if (manualFrames) await page.addInitScript(takeOverDisplay);
  await page.goto(url ?? (scene ? `${TOY_URL}#preset=blank` : TOY_URL));
  await untilShown(page);
  if (scene) await load(page, scene);
  return page;
}

export function untilShown(page) {
  return until(page, () => {
    window.showFrames?.(1);
    if (!heard.includes("carom-ready")) return false;
    // The element is ready with no scene while a link is being unpacked.
    const isUnpacking = /[#?&]scene=/.test(location.href) && Object.keys(toy.scene).length === 0;
    return !isUnpacking && toy.shadowRoot.querySelector("canvas").width > 300;
  });
}

export function drawingOf(page) {
  return page.evaluate(() => toy.scene);
}

/** Returns the seconds by which the world advanced. */
export function showFrames(page, count, rate) {
  return page.evaluate(
    (frames) => {
      const before = toy.world.time;
      showFrames(...frames);
      return toy.world.time - before;
    },
    [count, rate],
  );
}

/** Records each text that a canvas is given, in `window.written`. Pass it as `before`. */
export function watchWriting() {
  window.written = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    written.push(text);
    fillText.call(this, text, ...place);
  };
}

/** Returns a function that sends touch events, with the fingers' places in pixels. */
export async function touchscreenOf(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...fingers) =>
    session.send("Input.dispatchTouchEvent", {
      type: `touch${type}`,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
}

export function wallThrough(...numbers) {
  return { points: numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]])) };
}

export function until(page, condition, argument) {
  return page.waitForFunction(condition, argument, { polling: 10 });
}

export function load(page, scene) {
  return page.evaluate((next) => {
    // An equal scene would go on.
    toy.scene = null;
    toy.scene = next;
    // The event of a dialog's preview bubbles up to the toy too.
    return new Promise((resolve) =>
      toy.addEventListener("carom-ready", ({ target }) => target === toy && resolve()),
    );
  }, scene);
}

export function nextFrames(page) {
  return page.evaluate(async () => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  });
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export async function drag(page, [first, ...rest], { steps = 4, keepsHold } = {}) {
  await page.mouse.move(...pixelOf(first));
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...pixelOf(point), { steps });
  if (!keepsHold) await page.mouse.up();
}

/** The [red, green, blue, alpha] of the top canvas that has paint at a place given in metres. */
export async function paintAt(page, place) {
  await nextFrames(page);
  return page.evaluate((pixel) => {
    const [x, y] = pixel.map((value) => value * devicePixelRatio);
    const colors = Array.from(toy.shadowRoot.querySelectorAll("canvas"), (canvas) => [
      ...canvas.getContext("2d").getImageData(x, y, 1, 1).data,
    ]);
    return colors.findLast((color) => color[3] > 0) ?? colors[0];
  }, pixelOf(place));
}

export async function isPainted(page, place) {
  return (await paintAt(page, place))[3] > 0;
}

/** How many times each canvas is wiped in the next frames. */
export async function countRepaints(page) {
  await nextFrames(page);
  await page.evaluate(() => {
    window.repaints = [0, 0];
    for (const [i, canvas] of toy.shadowRoot.querySelectorAll("canvas").entries()) {
      canvas.getContext("2d").clearRect = () => repaints[i]++;
    }
  });
  await nextFrames(page);
  return page.evaluate(() => repaints);
}

/** Pauses, and sets the scrubber, whose right end is the latest moment, to an exact time. */
export async function rewindTo(page, time) {
  await page.evaluate(async (wanted) => {
    toy.pause();
    await Promise.resolve();
    const scrubber = toy.shadowRoot.querySelector(".scrubber");
    scrubber.value = scrubber.valueAsNumber + wanted - toy.world.time;
    scrubber.dispatchEvent(new Event("input"));
  }, time);
  await until(page, (wanted) => Math.abs(toy.world.time - wanted) < 1e-6, time);
}
