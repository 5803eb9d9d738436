// Walls that break, portals, tunes and races, made by hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../../engine/checks.js";
import { playFor } from "../hands.js";
import {
  drag,
  drawingOf,
  openToy,
  pixelOf,
  press,
  rewindTo,
  SHEET,
  showFrames,
  TOY_URL,
  wallThrough,
  watchWriting,
} from "../toy.js";

const FLOOR = wallThrough(3, 3, 9, 3);
/** The ball lands after 0.6 s, and every 1.2 s from then on. */
const DROP = {
  ...SHEET,
  gravity: [0, -10],
  restitution: 1,
  walls: [FLOOR],
  balls: [{ position: [6, 5] }],
};

const flip = (page, name) => page.getByRole("switch", { name }).click();
const fieldOf = (page, name) => page.getByRole("textbox", { name, exact: true });
const wallsLeft = (page) => page.evaluate(() => toy.world.walls().map((it) => it.breaksAfter));

async function type(page, name, text) {
  await fieldOf(page, name).fill(text);
  await page.keyboard.press("Enter");
}

async function openSelecting(t, scene, place, options) {
  const page = await openToy(t, { scene, manualFrames: true, ...options });
  await page.evaluate(() => toy.pause());
  await press(page, "Select");
  await showFrames(page, 2);
  await page.mouse.click(...pixelOf(place));
  return page;
}

/** The summed opacity of one canvas in a box of pixels. Canvas 0 has the still walls, and 1 what moves. */
function inkIn(page, canvas, [x, y], size) {
  return page.evaluate(
    ([index, ...box]) => {
      const context = toy.shadowRoot.querySelectorAll("canvas")[index].getContext("2d");
      return context
        .getImageData(...box)
        .data.reduce((sum, it, i) => sum + (i % 4 === 3 ? it / 255 : 0), 0);
    },
    [canvas, x, y, ...size],
  );
}

test("a wall wears, bursts, stays in the drawing, and comes back with a rewind and with Reset", async (t) => {
  const page = await openSelecting(t, DROP, [4, 3]);
  await page.evaluate(() =>
    toy.addEventListener("carom-broken", ({ detail }) => (window.broken = detail)),
  );
  await press(page, "Breaks");
  await type(page, "After bounces", "0");
  assert.match(await page.getByRole("alert").textContent(), /^After bounces must be/);
  await type(page, "After bounces", "2");
  await press(page, "Draw");
  await press(page, "Play");
  const wallInk = () => inkIn(page, 0, pixelOf([3.1, 3.02]), [200, 1]);
  await playFor(page, 0.3);
  const fresh = await wallInk();
  await playFor(page, 0.7);
  assert.ok((await wallInk()) < 0.9 * fresh);
  await playFor(page, 1);
  assert.deepEqual(await wallsLeft(page), []);
  assertNear(await page.evaluate(() => broken.time), 1.8);
  assert.ok((await inkIn(page, 1, pixelOf([3, 3.4]), [200, 80])) > 50);
  assert.deepEqual((await drawingOf(page)).walls, [{ ...FLOOR, breaksAfter: 2 }]);

  await press(page, "Select");
  await page.mouse.click(...pixelOf([4, 3]));
  assert.equal(await fieldOf(page, "After bounces").inputValue(), "2");
  await rewindTo(page, 1);
  assert.deepEqual(await wallsLeft(page), [1]);
  await press(page, "Reset");
  assert.deepEqual(await wallsLeft(page), [2]);
});

test("a portal is switched on, and its exit is dragged", async (t) => {
  const page = await openSelecting(
    t,
    { ...DROP, walls: [], zones: [{ box: [5, 1, 7, 3.2] }] },
    [6, 2],
  );
  await page.evaluate(() =>
    toy.addEventListener("carom-sent", ({ detail }) => (window.sent = detail)),
  );
  await flip(page, "Portal");
  const [{ sendsTo }] = (await drawingOf(page)).zones;
  assert.ok(sendsTo[1] > 6 && sendsTo[1] < 8);
  await drag(page, [sendsTo, [8, 7]]);
  await press(page, "Play");
  await playFor(page, 0.7);
  const [time, { position }] = await page.evaluate(() => [toy.world.time, toy.world.balls()[0]]);
  assertNear([await page.evaluate(() => sent.time), position], [0.6, 8, 8.8 - 5 * time ** 2]);
});

function listen() {
  window.notes = [];
  OscillatorNode.prototype.stop = function () {
    notes.push(this.frequency.value);
  };
}

test("a wall shows its note and takes another, which is heard even as it breaks", async (t) => {
  const walls = [{ ...wallThrough(5.5, 3, 6.5, 3), breaksAfter: 1 }];
  const page = await openToy(t, {
    scene: { ...DROP, walls },
    reducedMotion: "reduce",
    before: listen,
  });
  await page.keyboard.press("n");
  assert.equal(await fieldOf(page, "Note").getAttribute("placeholder"), "A4");
  const pitch = async () => (await drawingOf(page)).walls[0].pitch;
  await fieldOf(page, "Note").press("ArrowUp");
  assert.equal(await pitch(), "A#4");
  await type(page, "Note", "H9");
  assert.equal(await page.getByRole("alert").textContent(), "H9 is not a note. Try F#4 or 440 Hz.");
  await type(page, "Note", "261,5 Hz");
  assert.equal(await pitch(), 261.5);
  await type(page, "Note", "C");
  assert.equal(await pitch(), "C4");
  await type(page, "Note", "e5");
  await press(page, "Turn sound on");
  await press(page, "Play");
  await page.waitForFunction(() => notes.length > 0 || (toy.world.time > 1 && toy.reset()));
  assertNear(await page.evaluate(() => notes[0]), 659.255, 1e-3);
});

for (const [reducedMotion, speed, least, most] of [
  ["no-preference", 1, 5, 6],
  ["no-preference", 8, 5, 6],
  ["reduce", 1, 0, 0],
]) {
  test(`at speed ${speed}, with motion ${reducedMotion}, a drummed wall flashes ${most} times in 2 s`, async (t) => {
    const walls = [{ ...FLOOR, pitch: "C4" }, wallThrough(3, 4, 9, 4)];
    const scene = {
      ...DROP,
      gravity: [0, 0],
      walls,
      balls: [{ position: [8, 3.5], velocity: [0, 30] }],
    };
    const page = await openToy(t, { scene, manualFrames: true, reducedMotion });
    const flashes = await page.evaluate(
      ([rate, ...pixel]) => {
        toy.speed = rate;
        toy.play();
        const context = toy.shadowRoot.querySelectorAll("canvas")[1].getContext("2d");
        const glows = Array.from({ length: 120 }, () => {
          showFrames(1);
          return context.getImageData(...pixel, 1, 1).data[3];
        });
        return glows.filter((glow, i) => glow > (glows[i - 1] ?? 0)).length;
      },
      [speed, ...pixelOf([4, 2.96])],
    );
    assert.ok(flashes >= least && flashes <= most, `${flashes}`);
  });
}

const RACE = {
  ...SHEET,
  gravity: [0, -10],
  balls: [
    { position: [4, 6], color: "red", label: "Red" },
    { position: [6, 7], velocity: [0, -2], color: "blue", name: "Blue" },
    { position: [8, 5] },
  ],
  zones: [{ box: [3, -42, 9, -40] }],
};

/** For each of some frames: where on screen the lowest ball is, and where the origin is. */
function watch(page, frames) {
  return page.evaluate(
    (count) =>
      Array.from({ length: count }, () => {
        showFrames(1);
        const lowest = Math.min(...toy.world.balls().map(({ position }) => position[1]));
        return [lowest, 0].map((y) => toy.toScreen([0, y])[1]);
      }),
    frames,
  );
}

test("the view follows the leader smoothly and through a zoom, until a pan, and again after Fit", async (t) => {
  const page = await openSelecting(t, RACE, [4, 6]);
  await flip(page, "Follow the leader");
  assert.equal((await drawingOf(page)).follow, true);
  await press(page, "Draw");
  await press(page, "Play");
  const isInSight = ([y]) => y > 106 && y < 906;
  const frames = await watch(page, 120);
  assert.ok(frames.every(isInSight));
  const paces = frames.slice(1).map(([, origin], i) => origin - frames[i][1]);
  assert.ok(
    paces.at(-1) < -20 && paces.every((pace, i) => Math.abs(pace - (paces[i - 1] ?? 0)) < 6),
  );
  await press(page, "Zoom in");
  assert.ok((await watch(page, 10)).every(isInSight));
  await page.mouse.move(600, 400);
  await page.mouse.wheel(0, 50);
  await page.waitForFunction(
    () => {
      const origin = toy.toScreen([0, 0])[1];
      showFrames(1);
      return toy.toScreen([0, 0])[1] === origin;
    },
    null,
    { polling: 20 },
  );
  assert.ok(!isInSight((await watch(page, 30)).at(-1)));
  await press(page, "Fit to the scene");
  assert.ok((await watch(page, 5)).every(isInSight));
  await press(page, "Pause");
  await press(page, "Reset");
  await showFrames(page, 2);
  assertNear(await page.evaluate(() => toy.toScreen([0, 0])), pixelOf([0, 0]), 1e-6);
});

test("a followed ball keeps the view when it is renamed", async (t) => {
  const page = await openSelecting(t, RACE, [8, 5]);
  await flip(page, "Follow this ball");
  await type(page, "Name", "Last");
  assert.equal((await drawingOf(page)).follow, "Last");
  await press(page, "Undo");
  await press(page, "Undo");
  assert.equal((await drawingOf(page)).follow, undefined);
});

for (const removes of [false, true]) {
  test(`a finish ${removes ? "that removes balls " : ""}lists the first two with their times, and a rewind takes one back`, async (t) => {
    const zones = [{ box: [3, 0, 9, 1], ...(removes && { removes }) }];
    const page = await openSelecting(t, { ...RACE, zones }, [6, 0.5], { before: watchWriting });
    await type(page, "Lists the first", "2");
    await press(page, "Draw");
    await press(page, "Play");
    const listed = () =>
      page.evaluate(() => {
        written.length = 0;
        toy.show = toy.show ? null : "grid";
        toy.scene;
        showFrames(1);
        return written;
      });
    await playFor(page, 2);
    assert.deepEqual(await listed(), ["1", "0.89 s", "2", "Blue", "0.91 s"]);
    await rewindTo(page, 0.9);
    assert.deepEqual(await listed(), ["Red", "1", "0.89 s"]);
  });
}

test("on a phone the view follows a race down its course, and does not sway across it", async (t) => {
  const viewport = { width: 390, height: 844 };
  const page = await openToy(t, {
    url: `${TOY_URL}#preset=marble-race`,
    manualFrames: true,
    viewport,
  });
  const origins = await page.evaluate(() =>
    Array.from({ length: 100 }, () => {
      showFrames(2, 10);
      return toy.toScreen([0, 0]);
    }),
  );
  const [xs, ys] = [0, 1].map((axis) => origins.map((origin) => origin[axis]));
  assert.ok(Math.max(...xs) - Math.min(...xs) < 1);
  assert.ok(ys[0] - ys.at(-1) > 100);
});

test("a race's view stays at the finish when its balls fall on, and Reset follows again after a pan", async (t) => {
  const zones = [{ ...RACE.zones[0], ranks: 3 }];
  const page = await openToy(t, { scene: { ...RACE, zones, follow: true }, manualFrames: true });
  const isInSight = (place) =>
    page.evaluate((at) => Math.abs(toy.toScreen(at)[1] - 500) < 400, place);
  await playFor(page, 5);
  assert.ok(await isInSight([6, -41]));
  await page.mouse.move(600, 400);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(600, 300, { steps: 2 });
  await page.mouse.up({ button: "right" });
  await press(page, "Reset");
  await showFrames(page, 3);
  assert.ok(await isInSight([8, 5]));
});
