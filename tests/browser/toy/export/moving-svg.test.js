import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { World } from "carom";
import { launchChromium } from "../../chromium.js";
import { BROWSERS } from "../../platforms/drivers.js";
import { openToy, press, SHEET, wallThrough } from "../toy.js";
import { exported, gapBetween, openExport } from "./export.js";

const SECONDS = 5;
/** The figure of the sheet has 60 pixels a metre. */
const placeOf = ([x, y]) => [60 * x, 480 - 60 * y];
const BOX = wallThrough(0.5, 7.5, 0.5, 0.5, 11.5, 0.5, 11.5, 7.5);
const BAR = { ...wallThrough(4, 2, 8, 2), spin: 1.5, color: "#0000ff" };
const LIFT = { ...wallThrough(9, 1, 11, 1), velocity: [0, 1], reverseEvery: 1.5, color: "#00a000" };

const SCENES = {
  "a burst of independent balls, through a portal": {
    independent: true,
    restitution: 1,
    walls: [BOX],
    emitters: [{ position: [6, 4], rate: 0.4, burst: 12, spread: 360, ball: { velocity: [5, 0] } }],
    zones: [{ box: [8, 0.5, 11, 2], sendsTo: [2, 6] }],
  },
  flights: {
    restitution: 0.9,
    walls: [BOX],
    balls: [
      { position: [2, 6], velocity: [3, 0] },
      { position: [9, 5], velocity: [-2, 4] },
    ],
  },
  "fast rides": {
    gravity: [2, -9],
    walls: [
      { center: [3, 4], radius: 0.6 },
      { center: [8, 4], radius: 3 },
    ],
    balls: [
      { position: [3, 3.6], velocity: [12, 0] },
      { position: [8, 3], velocity: [70, 9] },
    ],
  },
  "a crowd, emitted among moving walls": {
    restitution: 0.3,
    friction: 0.3,
    walls: [BOX, BAR, LIFT],
    emitters: [{ position: [5, 7], rate: 12, spread: 40, ball: { velocity: [0, -6] } }],
    zones: [{ box: [0.5, 0.5, 2, 2], removes: true }],
  },
};

/** Runs in an SVG: at each time, the centres of the discs that are shown, and the ends of some lines. */
async function readShapes(times) {
  const svg = document.documentElement;
  const shown = (selector) =>
    [...svg.querySelectorAll(`.moving ${selector}`)].filter(
      (it) => getComputedStyle(it).visibility === "visible",
    );
  const placed = (shape, { x, y }) => {
    const point = new DOMPoint(x, y).matrixTransform(shape.getScreenCTM());
    return [point.x, point.y];
  };
  svg.pauseAnimations();
  const frames = [];
  for (const time of times) {
    svg.setCurrentTime(time);
    await new Promise(requestAnimationFrame);
    frames.push({
      discs: shown('circle[r="12"]').map((it) =>
        placed(it, { x: it.cx.animVal.value, y: it.cy.animVal.value }),
      ),
      starts: shown(':is([stroke="#0000ff"], [stroke="#00a000"])').map((it) =>
        placed(it, it.getPointAtLength(0)),
      ),
    });
  }
  return frames;
}

const files = {};

test("a moving SVG is small, and has no script", async (t) => {
  for (const [name, scene] of Object.entries(SCENES))
    files[name] = await exported(
      await openToy(t, { scene: { ...SHEET, ...scene } }),
      "SVG",
      SECONDS,
    );
  assert.ok(statSync(files.flights).size < 8000, `${statSync(files.flights).size} bytes`);
  assert.doesNotMatch(readFileSync(files.flights, "utf8"), /script|href|url\([^#]/);
});

for (const browserName of ["Chromium", "Firefox"]) {
  const { launch, skip } = BROWSERS[browserName];
  describe(`in ${browserName}`, { skip }, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser.close());
    for (const [name, scene] of Object.entries(SCENES)) {
      test(`${name}: each ball is within half a pixel of the engine's, in the second loop too`, async () => {
        const times = Array.from({ length: 134 }, (_, i) => (37 * i + 20) / 1000);
        await browser.visit(pathToFileURL(files[name]).href);
        const frames = await browser.evaluate(
          readShapes,
          times.map((time, i) => time + (i % 2) * SECONDS),
        );
        const world = new World(scene);
        for (const [i, { discs, starts }] of frames.entries()) {
          world.step(times[i] - world.time);
          const balls = world.balls();
          assert.equal(discs.length, balls.length, `at ${times[i]} s`);
          for (const [j, { position }] of balls.entries()) {
            const gap = Math.min(...discs.map((disc) => gapBetween(disc, placeOf(position))));
            assert.ok(gap < 0.5, `ball ${j} is ${gap} px off at ${times[i]} s`);
          }
          const moving = world.walls().filter(({ color }) => color);
          assert.equal(starts.length, moving.length);
          for (const [j, { points }] of moving.entries()) {
            const gap = gapBetween(starts[j], placeOf(points[0]));
            assert.ok(gap < 0.5, `wall ${j} is ${gap} px off at ${times[i]} s`);
          }
        }
      });
    }
  });
}

test("a trail ends at its ball, and starts where the ball was a while ago", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, ...SCENES.flights } });
  await page.evaluate(() => toy.setAttribute("show", "trail"));
  await page.goto(pathToFileURL(await exported(page, "SVG", SECONDS)).href);
  const ends = await page.evaluate(async () => {
    document.documentElement.pauseAnimations();
    document.documentElement.setCurrentTime(4);
    await new Promise(requestAnimationFrame);
    const trail = document.querySelector(".moving [stroke-dasharray]");
    const { strokeDasharray, strokeDashoffset } = getComputedStyle(trail);
    const [length, offset] = [strokeDasharray, strokeDashoffset].map(Number.parseFloat);
    return [-offset, length - offset]
      .map((at) => trail.getPointAtLength(at))
      .map(({ x, y }) => [x, y]);
  });
  const world = new World(SCENES.flights);
  for (const [i, time] of [1.5, 4].entries()) {
    world.step(time - world.time);
    const gap = gapBetween(ends[i], placeOf(world.balls()[0].position));
    assert.ok(gap < 3, `${gap} px off at ${time} s`);
  }
});

test("the view follows a ball with its lasting trail, through a wall that breaks, to a finish", async (t) => {
  const scene = {
    ...SHEET,
    follow: true,
    restitution: 0.3,
    walls: [
      { ...wallThrough(4, 2, 8, 2), breaksAfter: 2, color: "#0000ff" },
      wallThrough(0, -20, 12, -20),
    ],
    balls: [{ position: [6, 5], color: "#00a000", trail: true, label: "Green" }],
    zones: [{ box: [0, -20, 12, -19], ranks: 1 }],
  };
  const page = await openToy(t, { scene });
  const path = await exported(page, "SVG", SECONDS);
  await page.goto(pathToFileURL(path).href);
  const seenAt = (time) =>
    page.evaluate(async (wanted) => {
      document.documentElement.pauseAnimations();
      document.documentElement.setCurrentTime(wanted);
      await new Promise(requestAnimationFrame);
      const shown = (selector) =>
        [...document.querySelectorAll(`.moving ${selector}`)].filter(
          (it) => getComputedStyle(it).visibility === "visible",
        );
      const [ball, trail] = ['circle[r="12"]', '[stroke="#00a000"]'].map((it) => shown(it)[0]);
      return {
        y: ball.getBoundingClientRect().y + 12,
        trail: Number.parseFloat(getComputedStyle(trail).strokeDasharray),
        walls: shown('[stroke="#0000ff"]').length,
        texts: shown("text").map((it) => it.textContent),
      };
    }, time);
  const [early, late] = [await seenAt(0.5), await seenAt(4.9)];
  assert.deepEqual([early.walls, early.texts], [1, ["Green"]]);
  assert.equal(late.walls, 0);
  assert.match(late.texts.toSorted().join(), /^1,\d\.\d\d s,Green,Green$/);
  assert.ok(late.y > 0 && late.y < 480, `the ball is at ${late.y} px`);
  assert.ok(late.trail > 60 * 24.8, `the trail is ${late.trail} px long`);
  assert.ok(statSync(path).size < 150_000, `${statSync(path).size} bytes`);
});

test("in an <img> it plays, but stands still for a reader who prefers reduced motion", async (t) => {
  const article = `${files.flights}.html`;
  writeFileSync(article, '<img src="carom.svg">');
  const looks = [];
  for (const flags of [[], ["--force-prefers-reduced-motion"]]) {
    const browser = await launchChromium(...flags);
    t.after(() => browser.close());
    const page = await browser.newPage({ reducedMotion: null });
    await page.goto(pathToFileURL(article).href);
    const shots = new Set();
    for (let i = 0; i < 5; i++) shots.add((await page.screenshot()).toString("base64"));
    looks.push(shots.size);
  }
  assert.ok(looks[0] > 1 && looks[1] === 1, `${looks} different looks`);
});

test("too many balls are refused before any rendering, with the video on offer", async (t) => {
  const emitters = [{ position: [6, 7], rate: 60, ball: { radius: 0.02, velocity: [0, -9] } }];
  const page = await openToy(t, { scene: { ...SHEET, emitters } });
  await openExport(page, "SVG");
  await page
    .getByRole("alert")
    .getByText(/up to 500 balls, and this would have 60\d/)
    .waitFor();
  assert.ok(await page.getByRole("button", { name: "Save" }).isDisabled());
  await press(page, "Make a video instead");
  assert.ok(await page.getByRole("radio", { name: "Video" }).isChecked());
});
