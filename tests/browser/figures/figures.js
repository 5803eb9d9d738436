import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { assertNear } from "../../engine/checks.js";
import { launchChromium } from "../chromium.js";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const TYPES = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const WINDOW = { width: 800, height: 600 };
/** Milliseconds. Only a test that fails waits this long. */
const PATIENCE = 30_000;

export const FIRST_KINDS =
  "angles normal projection reflection distance restitution curve plane methods".split(" ");
export const SECOND_KINDS = ["segment", "sweep", "balls", "paddle", "spin"];
export const KINDS = [...FIRST_KINDS, ...SECOND_KINDS];

/** scripts/setup installs both pairs. Noto's lines are tall, and DejaVu's letters are wide. */
export const FONTS = {
  Noto: ["Noto Sans", "Noto Serif"],
  DejaVu: ["DejaVu Sans", "DejaVu Serif"],
};

/** Serves dist/ and the tests' own pages, all under the strict policy. */
const pages = new Map();
const server = createServer(async ({ url }, response) => {
  const body = pages.get(url) ?? (await readFile(`dist${url}`).catch(() => ""));
  response.setHeader("Content-Type", `${TYPES[extname(url)] ?? "text/html"}; charset=utf-8`);
  response.setHeader("Content-Security-Policy", POLICY);
  response.end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");
export const SITE = `http://127.0.0.1:${server.address().port}`;

const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.close();
});

/** Runs in the page. `it` is the first element, and `heard` lists the events. */
function addHelpers() {
  const first = () => document.querySelector("carom-figure, carom-scene");
  Object.defineProperty(window, "it", { get: first });
  window.heard = [];
  for (const type of ["carom-ready", "carom-change", "carom-error"]) {
    document.addEventListener(type, ({ detail }) => heard.push(detail?.message ?? type));
  }
  window.inside = (selector, element = it) => [...element.shadowRoot.querySelectorAll(selector)];
  window.nextFrames = async (count = 2) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  };
  window.seeded = (seed) => {
    let state = seed;
    return (low = 0, high = 1) => {
      state = (state * 48271) % 2147483647;
      return low + ((high - low) * state) / 2147483647;
    };
  };
  window.meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  /** What is wrong with the labels, as the browser has really laid them out. */
  window.labelFaults = (pictureSelector, coverSelector) => {
    const frame = inside(pictureSelector)[0].getBoundingClientRect();
    const covers = coverSelector ? inside(coverSelector) : [];
    const labels = inside(".drawing text");
    return labels.flatMap((label, i) => {
      const box = label.getBoundingClientRect();
      const room = [box.left - frame.left, frame.right - box.right];
      room.push(box.top - frame.top, frame.bottom - box.bottom);
      const met = [...labels.slice(0, i), ...covers].filter((other) =>
        meet(box, other.getBoundingClientRect()),
      );
      return [
        ...(Math.min(...room) < -1 ? [`${label.textContent} is outside`] : []),
        ...met.map((other) => `${label.textContent} meets ${other.textContent.trim()}`),
      ];
    });
  };
  /** The arrows as drawn: each one's name, and points along it in the window's pixels. */
  window.arrowsDrawn = () =>
    inside(".drawing :is(path.arrow, path.turn)").map((path) => {
      const [shaft, head] = path.getAttribute("d").slice(1).split("M");
      const points = [...shaft.split(" "), head.split(" ")[0]]
        .map((pair) => new DOMPoint(...pair.split(",").map(Number)))
        .map((point) => point.matrixTransform(path.getScreenCTM()));
      const isStraight = path.classList.contains("arrow");
      const [tail, tip] = [points[0], points.at(-1)];
      const count = Math.ceil(Math.hypot(tip.x - tail.x, tip.y - tail.y) / 2) + 1;
      const along = Array.from({ length: count + 1 }, (_, i) => ({
        x: tail.x + ((tip.x - tail.x) * i) / count,
        y: tail.y + ((tip.y - tail.y) * i) / count,
      }));
      return { name: path.classList[1], isStraight, points: isStraight ? along : points };
    });
  /** Each arrow has a label, by it or on a leader, and none lies on an arrow or nearer another. */
  window.arrowFaults = () => {
    const arrows = arrowsDrawn();
    const gapTo = ({ left, right, top, bottom }, { points }) =>
      Math.min(
        ...points.map(({ x, y }) =>
          Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0)),
        ),
      );
    return [...new Set(arrows.map(({ name }) => name))].flatMap((name) => {
      const labels = inside(`.drawing text.${name}`);
      if (labels.length === 0) return [`${name} has no label`];
      return labels.flatMap((label) => {
        const gaps = arrows.map((arrow) => gapTo(label.getBoundingClientRect(), arrow));
        const [own, other] = [true, false].map((isOwn) =>
          Math.min(...gaps.filter((_, i) => (arrows[i].name === name) === isOwn)),
        );
        if (Math.min(own, other) === 0) return [`${label.textContent} lies on an arrow`];
        if (label.previousElementSibling.matches(`.leader.${name}`)) return [];
        // A letter is narrower than the room that is kept for it.
        return own > 24 || other < own - 4 ? [`${label.textContent} is not by its arrow`] : [];
      });
    });
  };
}

export async function until(page, condition, argument) {
  const deadline = Date.now() + PATIENCE;
  while (!(await page.evaluate(condition, argument))) {
    assert.ok(Date.now() < deadline, `never true: ${condition}`);
    await page.evaluate(() => nextFrames(1));
  }
}

async function newPage(options) {
  const page = await browser.newPage({ viewport: WINDOW, ...options });
  await page.addInitScript(addHelpers);
  return page;
}

/** Starting a page takes longer than most tests, so those that need no special one share this. */
let plainPage;

/** The test fails if the page reports an error, which a breach of the policy is. */
export async function visit(
  t,
  url,
  { viewport = WINDOW, colorScheme = "light", reducedMotion = null, ...special } = {},
) {
  plainPage ??= await newPage();
  const page = Object.keys(special).length > 0 ? await newPage(special) : plainPage;
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme, reducedMotion, media: null });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    page.removeAllListeners();
    if (page !== plainPage) await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  await until(page, async () => heard.length > 0 && nextFrames().then(() => true));
  return page;
}

export function addFile(extension, text) {
  const path = `/${pages.size}${extension}`;
  pages.set(path, text);
  return path;
}

export function open(t, body, options) {
  const page = `<!doctype html><html lang="en"><title>Test</title>
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <script src="carom-element.js"></script><main><h1>Test</h1>${body}</main>`;
  return visit(t, SITE + addFile(".html", page), options);
}

/** Sets the first element in one of `FONTS`, whatever the desktop's own are. */
export async function useFonts(page, name) {
  await page.evaluate(async ([text, symbols]) => {
    // These reject if the font is not installed.
    for (const family of [text, symbols]) {
      await Promise.any(
        ["", " Regular"].map((it) => new FontFace("f", `local("${family}${it}")`).load()),
      );
    }
    it.style.setProperty("--carom-font", `"${text}"`);
    it.style.setProperty("--symbol-font", `italic 600 17px "${symbols}"`);
    it.requestUpdate();
  }, FONTS[name]);
}

export const valuesOf = (page) => page.evaluate(() => it.values);

export async function handleAt(page, name) {
  const box = await page.locator(`.handle.is-${name}`).boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Pixels a unit, read from the grid that the reader sees. */
export function gridSpacing(page) {
  return page.evaluate(() => {
    const [grid] = inside(".paper path");
    const [first, second] = grid.getAttribute("d").match(/(?<=M)\S+/g);
    return (second - first) * grid.getScreenCTM().a;
  });
}

export async function dragBy(page, name, [right, down]) {
  const [x, y] = await handleAt(page, name);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 3 });
  await page.mouse.up();
}

/** Drags by units of the grid, rightwards and up the page. */
export async function dragUnits(page, name, [right, up]) {
  const spacing = await gridSpacing(page);
  await dragBy(page, name, [right * spacing, -up * spacing]);
}

/** Runs in the page: each line of the formula, as a screen reader has it. */
export const readRows = () =>
  inside(".formula p").map((row) => row.textContent.replace(/\s+/g, " ").trim());

export function assertClose(actual, expected, tolerance = 1e-9) {
  assertNear(actual, expected, tolerance);
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  assert.deepEqual(found, []);
}
