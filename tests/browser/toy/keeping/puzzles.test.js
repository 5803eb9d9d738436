// Playing the gallery's puzzles, and making one.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { SOLUTIONS } from "../../../puzzle-solutions.js";
import {
  choose,
  downloaded,
  expectAlert,
  fillStorage,
  linkOf,
  openCard,
  openFile,
  reload,
  storedScenes,
  untilTitled,
} from "../menu.js";
import { drawingOf, load, nextFrames, openToy, press, showFrames, TOY_URL, until } from "../toy.js";

const FIRST = `${TOY_URL}#puzzle=one-ramp`;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const MISS = wallFrom(8, 6, 10, 6);

function wallFrom(x0, y0, x1, y1) {
  return {
    points: [
      [x0, y0],
      [x1, y1],
    ],
  };
}

const pixelOf = (page, point) => page.evaluate((at) => toy.toScreen(at), point);

async function draw(page, { points: [from, ...rest] }) {
  await page.mouse.move(...(await pixelOf(page, from)));
  await page.mouse.down();
  for (const to of rest) await page.mouse.move(...(await pixelOf(page, to)), { steps: 8 });
  await page.mouse.up();
}

const untilSolved = (page) => page.getByText("Solved!").waitFor();
const untilLeft = (page, walls) => page.getByText(`Walls left: ${walls}`).waitFor();

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const violations = async () =>
    (await axe.run({ preload: false })).violations.map(({ id, nodes }) => [id, nodes[0].html]);
  assert.deepEqual(await page.evaluate(violations), []);
}

test("all are solved with the mouse, one after another, and remembered", async (t) => {
  const page = await openToy(t, { url: FIRST, manualFrames: true, reducedMotion: "reduce" });
  const names = Object.keys(SOLUTIONS);
  for (const name of names) {
    assert.equal(new URL(page.url()).hash, `#puzzle=${name}`);
    await page.keyboard.down("Alt");
    for (const wall of SOLUTIONS[name]) {
      if (wall.points.length > 2) await press(page, "Draw");
      await draw(page, wall);
    }
    await page.keyboard.up("Alt");
    await press(page, "Play");
    await showFrames(page, 180, 30);
    await press(page, name === names.at(-1) ? "All puzzles" : "Next puzzle");
    await page.evaluate(() => toy.pause());
  }
  await reload(page);
  await choose(page, "Puzzles");
  await page.getByRole("heading", { name: "Puzzles 15 of 15 solved" }).waitFor();
  assert.deepEqual(await storedScenes(page), []);
});

test("in Sliding roof a miss is called early or late, and stored progress still counts", async (t) => {
  const before = () => {
    const walls = [
      {
        points: [
          [0.7, 5.8],
          [5.1, 3.4],
        ],
      },
    ];
    localStorage["carom:puzzle:sliding-roof"] ??= JSON.stringify({
      solved: true,
      attempt: { walls },
    });
  };
  const url = `${TOY_URL}#puzzle=sliding-roof`;
  const page = await openToy(t, { url, before, manualFrames: true });
  const hintsAfterARun = async () => {
    await showFrames(page, 180, 30);
    return (await page.locator(".notice").allInnerTexts()).map((text) => text.split(":")[0]);
  };
  assert.deepEqual(await hintsAfterARun(), ["Too early"]);
  await page.keyboard.down("Alt");
  await draw(page, wallFrom(0.7, 4.3, 5.1, 3.9));
  assert.deepEqual(await hintsAfterARun(), ["Too late"]);
  await page.keyboard.up("Alt");
  await choose(page, "Puzzles");
  await page.getByRole("heading", { name: "Puzzles 1 of 15 solved" }).waitFor();
  await page.keyboard.press("Escape");
  // This ball clips the roof, and drops in all the same.
  await page.keyboard.down("Alt");
  await draw(page, SOLUTIONS["sliding-roof"][0]);
  assert.deepEqual(await hintsAfterARun(), []);
  await untilSolved(page);
});

test("a puzzle is solved with the keys alone", async (t) => {
  const page = await openToy(t, { url: FIRST });
  const type = async (key, times = 1) => {
    for (let i = 0; i < times; i++) await page.keyboard.press(key);
  };
  // The cursor starts near (6, 4), and a step is a quarter of a metre.
  await type("ArrowLeft", 2);
  await type("ArrowDown", 2);
  await type("Enter");
  await type("ArrowLeft", 13);
  await type("ArrowUp", 9);
  await type("Enter");
  await untilSolved(page);
  await assertAccessible(page);
});

test("an attempt outlasts a reload and Back, and stays the reader's", async (t) => {
  const page = await openToy(t);
  await openCard(page, "1. One ramp");
  await untilLeft(page, 1);
  const puzzle = await drawingOf(page);
  await draw(page, MISS);
  const attempt = await drawingOf(page);
  assert.deepEqual(attempt.walls, [...puzzle.walls, MISS]);
  await reload(page);
  await untilLeft(page, 0);
  await openCard(page, "Piston");
  await untilTitled(page, "Piston");
  await page.goBack();
  await untilLeft(page, 0);
  assert.deepEqual(await drawingOf(page), attempt);
  assert.deepEqual(JSON.parse((await downloaded(page, "Save as a file"))[1]), puzzle);
  await press(page, "Clear");
  await reload(page);
  await untilLeft(page, 1);
  assert.deepEqual(await drawingOf(page), puzzle);
});

test("an SVG adds nothing to a puzzle, and a damaged attempt or name is passed over", async (t) => {
  const before = () => {
    localStorage["carom:puzzle:one-ramp"] = '{"attempt": {"balls": [{"position": [8, 2]}]}}';
    localStorage["carom:puzzle:mirror"] = "{";
  };
  const page = await openToy(t, { url: FIRST, before });
  await openFile(
    page,
    "a.svg",
    '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0L9 5"/></svg>',
  );
  await expectAlert(page, /walls must be drawn/);
  const { walls, balls } = await drawingOf(page);
  assert.deepEqual([walls.length, balls.length], [1, 1]);
  await page.goto(`${TOY_URL}#puzzle=miror`);
  await expectAlert(page, /mirror/);
  await page.goto(`${TOY_URL}#puzzle=mirror`);
  await untilTitled(page, "Mirror");
});

test("with storage full, the page says so and keeps the attempt while it lasts", async (t) => {
  const page = await openToy(t, { url: FIRST, before: fillStorage });
  await draw(page, MISS);
  await expectAlert(page, /cannot store your progress/);
  await openCard(page, "6. Mirror");
  await untilLeft(page, 1);
  await page.goBack();
  await untilLeft(page, 0);
});

/** A ball at (3, 6), and a zone that it misses. */
async function makePuzzle(page) {
  await page.mouse.click(...(await pixelOf(page, [3, 6])));
  await choose(page, "Make a puzzle");
  await page.getByLabel("Title").fill("Mine");
  await page.getByLabel("What to do").fill("Reach the <box>.");
  await page.getByLabel("Ink, in metres").fill("4.5");
  await press(page, "Draw the zone");
  await draw(page, wallFrom(5, 1, 11, 4));
  await choose(page, "Edit this puzzle");
  await page.getByLabel("Zone at").fill("");
  await press(page.getByRole("dialog"), "Try it");
  await page.getByRole("alert").getByText("at least one zone").waitFor();
  await assertAccessible(page);
  await page.getByLabel("Zone at").fill("1");
  await page.keyboard.press("Enter");
  await untilLeft(page, 1);
}

test("a puzzle is made, tried, edited and shared, without its solution", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#preset=blank` });
  await makePuzzle(page);
  await draw(page, MISS);
  await press(page, "Edit");
  await press(page, "Change the scene");
  assert.equal((await drawingOf(page)).walls, undefined);
  await press(page, "Line");
  await draw(page, wallFrom(1, 1, 1, 3));
  await press(page, "Try it");
  await untilLeft(page, 0);
  await draw(page, wallFrom(2, 6, 5, 4));
  await untilSolved(page);

  const [stored, ...others] = await storedScenes(page);
  assert.deepEqual(others, []);
  assert.deepEqual(stored.task, { text: "Reach the <box>.", walls: 1, ink: 4.5 });
  assert.deepEqual([stored.version, stored.walls], [3, [wallFrom(1, 1, 1, 3)]]);

  const friend = await openToy(t, { url: await linkOf(page) });
  await untilLeft(friend, 1);
  assert.deepEqual(await drawingOf(friend), stored);
  await draw(friend, wallFrom(2, 6, 5, 4));
  await untilSolved(friend);
  await friend.goto(await linkOf(page));
  await untilSolved(friend);
  assert.deepEqual(await storedScenes(friend), [stored]);
  await press(friend, "Scenes");
  await friend.getByRole("button", { name: /Mine Solved puzzle/ }).waitFor();

  await press(page, "Share it");
  await page.getByLabel("With my walls").check();
  const { task, walls } = await page.locator(".preview carom-scene").evaluate(async (preview) => {
    while (!preview.scene.balls) await new Promise(requestAnimationFrame);
    return preview.scene;
  });
  assert.deepEqual([task, walls.length], [undefined, 2]);
});

test("the zone drawn for a new puzzle is its goal, and Try it runs a paused scene", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#preset=blank` });
  await press(page, "Pause");
  await page.mouse.click(...(await pixelOf(page, [3, 5])));
  await choose(page, "Make a puzzle");
  await press(page, "Draw the zone");
  await press(page, "Set a goal");
  await press(page, "Draw the zone");
  await choose(page, "Share a link");
  await page.getByText("It cannot be solved yet").waitFor();
  await press(page.getByRole("dialog"), "Close");
  await draw(page, wallFrom(2, 2, 4, 3));
  await draw(page, wallFrom(8, 2, 10, 3));
  assert.deepEqual(
    (await drawingOf(page)).zones.map(({ goal }) => goal),
    [1, undefined],
  );
  await press(page, "Try it");
  await untilSolved(page);
});

test("a puzzle that is being made goes on after a reload, at each of its stages", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#preset=blank` });
  await page.mouse.click(...(await pixelOf(page, [3, 6])));
  await choose(page, "Make a puzzle");
  await press(page, "Draw the zone");
  await reload(page);
  await draw(page, wallFrom(5, 1, 11, 4));
  await reload(page);
  await press(page, "Line");
  await draw(page, wallFrom(1, 1, 1, 3));
  await press(page, "Try it");
  await reload(page);
  await untilLeft(page, 1);
  await draw(page, MISS);
  await reload(page);
  await untilLeft(page, 0);
  await press(page, "Edit");
  const walls = (await storedScenes(page)).map((scene) => scene.walls);
  assert.deepEqual(walls, [[wallFrom(1, 1, 1, 3)]]);
});

test("a file with a task and no goal opens ready to be finished", async (t) => {
  const page = await openToy(t);
  await openFile(page, "half.json", '{"task": {"text": "Go."}, "balls": [{"position": [1, 1]}]}');
  await page.getByRole("button", { name: "Set a goal" }).waitFor();
});

test("an author's own link or file opens unsolved, and their card keeps their solution", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#preset=blank` });
  await makePuzzle(page);
  await draw(page, wallFrom(2, 6, 5, 4));
  await untilSolved(page);
  const [link, [, file]] = [await linkOf(page), await downloaded(page, "Save as a file")];
  for (const open of [() => openFile(page, "mine.json", file), () => page.goto(link)]) {
    await openCard(page, "Drop test");
    await open();
    await untilLeft(page, 1);
    await reload(page);
    await untilLeft(page, 1);
  }
  await draw(page, MISS);
  await reload(page);
  assert.deepEqual((await drawingOf(page)).walls, [MISS]);
  assert.equal((await storedScenes(page)).length, 1);
  await openCard(page, "Mine");
  await untilSolved(page);
});

test("the maker warns of a goal that needs more balls than there are", async (t) => {
  const page = await openToy(t, { url: FIRST });
  const warning = page.getByRole("alert").getByText("needs 3 balls and it has only 1");
  await choose(page, "Edit this puzzle");
  const goal = page.getByRole("group", { name: "How many balls" }).getByRole("spinbutton");
  await goal.fill("3");
  await warning.waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await warning.waitFor();
  await press(page, "Edit");
  await goal.fill("1");
  await page.keyboard.press("Enter");
  await warning.waitFor({ state: "detached" });
});

test("an embed warns in the console of goals that its balls cannot meet, and of no others", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#controls=all` });
  const warnings = [];
  page.on("console", (message) => warnings.push(message.text().replace(/.*since /, "")));
  const zone = (goal, removes) => ({ center: [9, 9], radius: 1, goal, removes });
  const balls = [{ position: [0, 0] }];
  for (const scene of [
    { balls, zones: [zone(1), zone(1)] },
    { emitters: [{ position: [0, 0] }], zones: [zone(500)] },
    { balls, emitters: [{ position: [1, 0], count: 4 }], zones: [zone(5)] },
    { balls, emitters: [{ position: [1, 0], count: 4 }], zones: [zone(6)] },
    { balls, zones: [zone(1, true), zone(1, true)] },
  ]) {
    await load(page, { ...scene, task: { text: "Go." } });
  }
  assert.deepEqual(warnings, [
    "its goal needs 6 balls and it has only 5.",
    "its goal needs 2 balls and it has only 1.",
  ]);
});

test("a puzzle's balls keep their colours when a wall is drawn", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#puzzle=two-cups`, reducedMotion: "reduce" });
  const colors = async () => {
    await nextFrames(page);
    return page.evaluate(() => {
      const context = toy.shadowRoot.querySelectorAll("canvas")[1].getContext("2d");
      const colorAt = (pixel) => `${context.getImageData(...pixel, 1, 1).data}`;
      return toy.world.balls().map(({ position }) => colorAt(toy.toScreen(position)));
    });
  };
  const before = await colors();
  assert.equal(new Set(before).size, 2);
  await draw(page, MISS);
  await untilLeft(page, 0);
  assert.deepEqual(await colors(), before);
});

test("a phone's help for the Line tool names no key", async (t) => {
  const page = await openToy(t, PHONE);
  await page.getByRole("button", { name: "Line", exact: true }).tap();
  assert.equal(await page.locator("[part=help]").textContent(), "Drag to draw.");
});

test("the task can be taken away, which frees the scene", async (t) => {
  const page = await openToy(t, { url: FIRST });
  await choose(page, "Edit this puzzle");
  await press(page, "Remove the task");
  await press(page, "Ball");
  await page.mouse.click(...(await pixelOf(page, [8, 5])));
  const [{ task, balls }] = await storedScenes(page);
  assert.deepEqual([task, balls.length], [undefined, 2]);
  assert.equal(await page.evaluate(() => localStorage["carom:puzzle:one-ramp"]), undefined);
});

test("an embedded puzzle can be drawn in, whatever is ticked", async (t) => {
  const page = await openToy(t, { url: FIRST });
  await draw(page, MISS);
  await choose(page, "Embed");
  await page.getByLabel("Play and reset").uncheck();
  assert.equal(await page.getByLabel("Change gravity").count(), 0);
  const snippet = await page.getByRole("textbox", { name: "Snippet" }).inputValue();
  assert.match(snippet, /controls="draw line undo"/);
  await untilLeft(page.getByRole("region", { name: "Preview" }), 1);
});

test("on a dark phone, nothing lies over the puzzle, and axe-core finds nothing", async (t) => {
  const page = await openToy(t, {
    url: `${TOY_URL}#puzzle=a-leg-up`,
    colorScheme: "dark",
    ...PHONE,
  });
  await until(page, () => {
    const [task, tools] = [".task", ".tools"].map((it) =>
      toy.shadowRoot.querySelector(it).getBoundingClientRect(),
    );
    return task.bottom < toy.toScreen([0, 7.2])[1] && toy.toScreen([0, 1])[1] < tools.top;
  });
  await assertAccessible(page);
  await page.evaluate(() => localStorage.setItem("carom:puzzle:mirror", '{"solved": true}'));
  await choose(page, "Puzzles");
  await page.getByRole("button", { name: "6. Mirror Solved" }).waitFor();
  await assertAccessible(page);
});
