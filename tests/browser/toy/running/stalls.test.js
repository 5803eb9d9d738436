// Under any load a frame does a frame's work, and the outcome is the same. Work is counted here,
// never timed: the page's clock goes by the world's impacts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { World } from "carom";
import { box, gas } from "../../../scenes.js";
import { openCard, openFile, storedScenes } from "../menu.js";
import { drawingOf, openToy, press, SHEET, showFrames, TOY_URL, until } from "../toy.js";

const PITCH = 0.2002;
/** It has hundreds of thousands of impacts in a frame's time. */
const JAM = {
  gravity: [0, 0],
  restitution: 1,
  walls: [box(20 * PITCH, 20 * PITCH)],
  balls: gas(400).balls.map((ball, i) => ({
    ...ball,
    position: [((i % 20) + 0.5) * PITCH, (Math.floor(i / 20) + 0.5) * PITCH],
  })),
};
/** The impacts that fill a frame's 20 ms of stepping, and the most that a frame may have. */
const [A_FRAME, MOST] = [2000, 4000];

/** Runs in the page: a machine that takes 10 µs an impact. `worst` is the most between two frames. */
function slowDown() {
  const { world } = toy;
  let [done, atLastFrame] = [0, 0];
  window.worst = 0;
  performance.now = () => done / 100;
  for (const name of ["step", "stepToImpact"]) {
    const step = world[name];
    world[name] = (...given) => {
      const before = world.impactCount;
      const result = step.apply(world, given);
      done += world.impactCount - before;
      worst = Math.max(worst, done - atLastFrame);
      return result;
    };
  }
  const show = showFrames;
  window.showFrames = (count) => {
    for (let i = 0; i < count; i++) {
      show(1);
      atLastFrame = done;
    }
  };
}

async function openJam(t) {
  const page = await openToy(t, { scene: JAM, manualFrames: true, reducedMotion: "reduce" });
  await page.evaluate(slowDown);
  return page;
}

async function assertLiveAndTrue(page, time) {
  const reference = new World(JAM);
  while (reference.time < time - 1e-12) reference.step(time - reference.time);
  const [worst, balls] = await page.evaluate((end) => {
    const seen = worst;
    while (toy.world.time < end - 1e-12) toy.world.step(end - toy.world.time);
    return [seen, toy.world.balls()];
  }, time);
  assert.ok(worst >= A_FRAME && worst < MOST, `${worst} impacts in a frame`);
  assert.deepEqual(balls, reference.balls());
}

test("playing and rewinding a jam take a frame's work a frame, and give the same bits", async (t) => {
  const page = await openJam(t);
  await press(page, "Play");
  await showFrames(page, 30);
  await press(page, "Pause");
  const end = await page.evaluate(() => toy.world.time);
  await page.getByRole("slider", { name: "Rewind" }).press("PageDown");
  assert.ok((await page.evaluate(() => toy.world.time)) < end / 2);
  await showFrames(page, 40);
  assert.ok(Math.abs((await page.evaluate(() => toy.world.time)) / end - 0.9) < 0.01);
  await assertLiveAndTrue(page, 1 / 20);
});

test("One frame goes a whole frame's time, over as many frames as that takes", async (t) => {
  const page = await openJam(t);
  await page.keyboard.press(".");
  assert.ok((await page.evaluate(() => toy.world.time)) < 1 / 120);
  await showFrames(page, 300);
  assert.ok(Math.abs((await page.evaluate(() => toy.world.time)) - 1 / 60) < 1e-9);
  await assertLiveAndTrue(page, 1 / 20);
});

test("an element's world keeps to a script's budget, with a page's rule or without", async (t) => {
  const page = await openJam(t);
  for (const hasRule of [false, true]) {
    const [isEarly, impacts] = await page.evaluate((isRuled) => {
      toy.reset();
      toy.bounceRule = isRuled ? ({ after }) => after[0] : null;
      toy.world.step(1, { budget: 20000 });
      return [toy.world.stoppedEarly, toy.world.impactCount];
    }, hasRule);
    assert.ok(isEarly && impacts < A_FRAME, `${impacts} impacts`);
  }
});

/** Runs in the page: opening waits at each of its pauses for as long as `holds` says. */
function holdPauses() {
  // On a busy machine even the blank sheet opens slowly enough to pause.
  window.holds = !location.hash.includes("preset=blank");
  const wait = setTimeout;
  window.setTimeout = (callback, delay) => {
    const isHeld = holds && document.querySelector("progress");
    return wait(isHeld ? () => setTimeout(callback, delay) : callback, delay);
  };
}

const HUGE = gas(4000);
const circles = Array.from(
  { length: 2000 },
  (_, i) => `<circle cx="${i % 50}" cy="${i / 50}" r=".2"/>`,
);
const HUGE_SVG = `<svg xmlns="http://www.w3.org/2000/svg">${circles.join(" ".repeat(150))}</svg>`;

test("a huge scene or SVG shows its progress, and Cancel leaves all as it was", async (t) => {
  const page = await openToy(t, { scene: SHEET, before: holdPauses, reducedMotion: "reduce" });
  for (const [content, kind, count] of [
    [HUGE_SVG, "walls", 2000],
    [JSON.stringify(HUGE), "balls", 4000],
  ]) {
    const before = await storedScenes(page);
    await page.evaluate(() => (holds = true));
    await openFile(page, "huge", content);
    await page.getByRole("progressbar", { name: "Opening huge" }).waitFor();
    await press(page, "Cancel");
    await page.evaluate(() => {
      holds = false;
      heard.length = 0;
    });
    await openFile(page, "table", "x;y");
    await press(page.getByRole("alert"), "Dismiss");
    assert.deepEqual([await page.evaluate(() => heard), await storedScenes(page)], [[], before]);

    await openFile(page, "huge", content);
    await page.getByRole("progressbar").waitFor({ state: "detached" });
    await until(page, ([key, length]) => toy.world[key]().length === length, [kind, count]);
  }
});

test("Escape cancels an opening too, and Cancel goes before the stage that cannot be stopped", async (t) => {
  const page = await openToy(t, { scene: SHEET, before: holdPauses, reducedMotion: "reduce" });
  await page.evaluate(() => (holds = true));
  await openFile(page, "huge", JSON.stringify(HUGE));
  await page.getByRole("progressbar").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("progressbar").waitFor({ state: "detached" });

  await page.evaluate(() => {
    holds = false;
    window.offers = [];
    const look = () => {
      const notice = document.querySelector("progress")?.parentElement;
      if (notice) offers.push([notice.querySelector("button") !== null, toy.world.balls().length]);
    };
    new MutationObserver(look).observe(toy, { childList: true, subtree: true });
  });
  await openFile(page, "huge", JSON.stringify(gas(3500)));
  await until(page, () => toy.world.balls().length === 3500);
  const offers = await page.evaluate(() => offers);
  assert.deepEqual(offers.slice(0, 2), [
    [true, 0],
    [false, 0],
  ]);
  assert.equal((await storedScenes(page)).length, 1);
});

test("a huge drawing's card has no picture, and is checked when it is chosen", async (t) => {
  const page = await openToy(t, { scene: SHEET, reducedMotion: "reduce" });
  const scenes = [
    { ...HUGE, title: "Whole" },
    { ...HUGE, title: "Damaged", restitution: "high" },
  ];
  await page.evaluate((all) => {
    for (const scene of all)
      localStorage[`carom:drawing:${scene.title}`] = JSON.stringify({ scene });
  }, scenes);
  await openCard(page, "Too large to preview Damaged");
  assert.equal(await page.locator("li:has(.actions) carom-scene").count(), 0);
  await page.getByRole("button", { name: "A drawing that cannot be read" }).waitFor();
  await page.getByRole("button", { name: "Whole" }).click();
  await until(page, () => toy.world.balls().length === 4000);
});

test("a huge link that is cancelled gives way to the welcome", async (t) => {
  const page = await openToy(t, { before: holdPauses, reducedMotion: "reduce" });
  const { title } = await drawingOf(page);
  await page.goto("about:blank");
  await page.goto(`${TOY_URL}#scene=v1.${gzipSync(JSON.stringify(HUGE)).toString("base64url")}`);
  await press(page, "Cancel");
  await until(page, (wanted) => toy.scene.title === wanted, title);
  assert.equal(await page.getByRole("alert").count(), 0);
});

/** Runs in the page: every world takes 1 ms a step. `longest` is the most seconds run in a frame. */
function countSteps() {
  const prototype = Object.getPrototypeOf(toy.world);
  const { step } = prototype;
  window.longest = 0;
  let steps = 0;
  performance.now = () => steps;
  prototype.step = function (...given) {
    const before = this.time;
    const result = step.apply(this, given);
    steps++;
    window.simulated += this.time - before;
    return result;
  };
  window.showTimedFrame = () => {
    longest = Math.max(longest, window.simulated);
    window.simulated = 0;
    showFrames(1);
  };
  window.simulated = 0;
}

test("the gallery's pictures are run to their moments over many frames", async (t) => {
  const page = await openToy(t, { scene: SHEET, manualFrames: true, reducedMotion: "reduce" });
  await page.evaluate(countSteps);
  await press(page, "Scenes");
  await until(page, () => {
    for (let i = 0; i < 10; i++) showTimedFrame();
    const pictures = [...document.querySelectorAll("dialog carom-scene")];
    const galton = pictures.find(({ scene }) => scene?.title === "Galton board");
    return galton?.world.time > 30 - 1e-6;
  });
  const seconds = await page.evaluate(() => Math.max(longest, simulated));
  assert.ok(seconds > 0 && seconds < 0.5, `${seconds} s in a frame`);
});
