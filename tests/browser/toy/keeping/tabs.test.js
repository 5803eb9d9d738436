// What one tab does to storage never loses the drawing that another shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../../embedding/server.js";
import { BROWSERS } from "../../platforms/drivers.js";
import {
  drawSomething,
  fillStorage,
  openCard,
  reload,
  storedScenes,
  untilTitled,
} from "../menu.js";
import {
  drag,
  drawingOf,
  openToy,
  pixelOf,
  press,
  SHEET,
  TOY_URL,
  until,
  untilShown,
} from "../toy.js";

async function secondTab(page, url = TOY_URL) {
  const other = await page.context().newPage();
  await other.goto(url);
  await untilShown(other);
  return other;
}

async function erase(page, ...path) {
  await press(page, "Eraser");
  await drag(page, path);
}

const eraseWall = (page) => erase(page, [5, 4], [5, 1]);

/** Waits until so many stored drawings have a wall. */
const untilWalled = (page, count) =>
  until(
    page,
    (wanted) =>
      Object.values(localStorage).filter((it) => it.includes('"walls"')).length === wanted,
    count,
  );

for (const [name, [act, cardCount]] of Object.entries({
  "erasing a wall": [eraseWall, 2],
  "erasing everything": [(tab) => erase(tab, [2.8, 7], [2.8, 6], [5, 4], [5, 1]), 1],
  "pressing Clear": [(tab) => press(tab, "Clear"), 1],
  "clearing storage": [(tab) => tab.evaluate(() => localStorage.clear()), 1],
  "deleting its card": [
    (tab) => press(tab, "Scenes").then(() => press(tab, "Delete this drawing")),
    1,
  ],
})) {
  test(`a drawing outlasts ${name} in a second tab`, async (t) => {
    const page = await openToy(t, { scene: SHEET, reducedMotion: "reduce" });
    const drawing = await drawSomething(page);
    const other = await secondTab(page);
    await act(other);
    const theirs = await drawingOf(other);
    await untilWalled(other, 1);
    await reload(page);
    assert.deepEqual(await drawingOf(page), drawing);
    await page.close();
    await reload(other);
    assert.deepEqual(await drawingOf(other), theirs);
    assert.equal((await storedScenes(other)).length, cardCount);
  });
}

test("a second tab that only adds makes no copy, until both have edited", async (t) => {
  const page = await openToy(t, { scene: SHEET, reducedMotion: "reduce" });
  await drawSomething(page);
  await page.evaluate(() => addEventListener("storage", () => heard.push("storage")));
  const other = await secondTab(page);
  await other.mouse.click(...pixelOf([9, 6]));
  await until(page, () => heard.includes("storage"));
  assert.deepEqual(await storedScenes(page), [await drawingOf(other)]);
  await page.mouse.click(...pixelOf([10, 6]));
  await untilWalled(other, 2);
});

for (const [name, act] of Object.entries({
  "Delete and Undo": async (page) => {
    for (const button of ["Delete this drawing", "Undo deleting"]) await press(page, button);
  },
  "a new name": async (page) => {
    await press(page, "Rename this drawing");
    await page.keyboard.type("Ours\n");
  },
  opening: (page) => page.getByRole("button", { name: "Drawing 1" }).click(),
})) {
  test(`${name} on a card goes by the drawing as another tab has left it`, async (t) => {
    const page = await openToy(t, { scene: SHEET, reducedMotion: "reduce" });
    await drawSomething(page);
    await openCard(page, "Drop test");
    await press(page, "Scenes");
    const other = await secondTab(page);
    await other.mouse.click(...pixelOf([9, 6]));
    const { balls } = await drawingOf(other);
    await until(page, () => Object.values(localStorage)[0].includes("[9,6]"));
    await other.close();
    await act(page);
    const scenes = name === "opening" ? [await drawingOf(page)] : await storedScenes(page);
    assert.deepEqual(
      scenes.map((scene) => scene.balls),
      [balls],
    );
  });
}

test("undoing a deletion does not overwrite what another tab has drawn since", async (t) => {
  const page = await openToy(t, { scene: SHEET, reducedMotion: "reduce" });
  await drawSomething(page);
  const other = await secondTab(page);
  await press(page, "Scenes");
  await press(page, "Delete this drawing");
  await other.mouse.click(...pixelOf([9, 6]));
  const latest = await drawingOf(other);
  await until(page, () => Object.values(localStorage)[0]?.includes("[9,6]"));
  await other.close();
  await press(page, "Undo deleting");
  assert.deepEqual(await storedScenes(page), [latest]);
});

for (const [name, before] of Object.entries({
  "a second tab's Clear": undefined,
  "full storage": fillStorage,
})) {
  test(`a player's wall outlasts ${name} and a reload`, async (t) => {
    const url = `${TOY_URL}#puzzle=one-ramp`;
    const page = await openToy(t, { url, before, reducedMotion: "reduce" });
    await drag(page, [
      [8, 5],
      [10, 5],
    ]);
    const attempt = await drawingOf(page);
    assert.equal(attempt.walls.length, 2);
    await press(await secondTab(page, url), "Clear");
    await reload(page);
    assert.deepEqual(await drawingOf(page), attempt);
  });
}

/** Runs in the page: the limit that WebKit had, of 100 writes to the history in 30 s. */
function limitHistory() {
  const times = [];
  for (const method of ["pushState", "replaceState"]) {
    const write = history[method];
    history[method] = (...values) => {
      if (times.at(-100) > Date.now() - 30_000)
        throw new DOMException("Too often", "SecurityError");
      times.push(Date.now());
      write.apply(history, values);
    };
  }
}

for (const [name, leave] of Object.entries({
  "a reload": reload,
  "another scene, Back and a reload": async (page) => {
    await openCard(page, "Drop test");
    await page.goBack();
    await untilTitled(page, "Mine");
    await reload(page);
  },
})) {
  test(`with storage full, a held arrow key's last step outlasts ${name}`, async (t) => {
    const before = `(${fillStorage})(); (${limitHistory})()`;
    const scene = { ...SHEET, title: "Mine" };
    const page = await openToy(t, { scene, before, reducedMotion: "reduce" });
    page.on("dialog", (question) => question.accept());
    await drawSomething(page);
    await page.keyboard.press("n");
    await page.keyboard.down("Shift");
    await Promise.all(Array.from({ length: 150 }, () => page.keyboard.down("ArrowRight")));
    const drawing = await drawingOf(page);
    await leave(page);
    assert.deepEqual(await drawingOf(page), { version: 3, ...drawing });
  });
}

test("with storage full, an edit of a huge drawing outlasts a reload that comes at once", async (t) => {
  const points = Array.from({ length: 40_000 }, (_, i) => [i / 3333, Math.sin(i / 999) / 3]);
  const scene = { ...SHEET, walls: [{ points }] };
  const page = await openToy(t, { scene, before: fillStorage, reducedMotion: "reduce" });
  page.on("dialog", (question) => question.accept());
  for (const x of [3, 6]) await page.mouse.click(...pixelOf([x, 6]));
  await reload(page);
  await until(page, () => toy.world.walls().length === 1);
  assert.equal(await page.evaluate(() => toy.scene.balls.length), 2);
});

test("in WebKit itself, with storage full, the last of many steps outlasts a reload", {
  skip: BROWSERS.WebKit.skip,
}, async (t) => {
  const site = await serve("dist");
  const webKit = await BROWSERS.WebKit.launch();
  t.after(() => webKit.close());
  // WebKit's driver may return from a reload before the page's script has run.
  const sceneOnShow = async () => {
    const sceneNow = () => document.querySelector("carom-scene")?.scene;
    while (!sceneNow()?.walls) await new Promise(requestAnimationFrame);
    return sceneNow();
  };
  await webKit.visit(`${site.url}index.html#walls=0,0+1,1&view=0,0,12,8&paused`);
  const first = await webKit.evaluate(sceneOnShow);
  await webKit.evaluate(fillStorage);
  // The driver cannot answer the question whether to leave, which an iPhone does not ask.
  await webKit.evaluate(() => (Event.prototype.preventDefault = () => {}));
  await webKit.keys("n");
  // The driver's own keys come too slowly to reach the limit.
  await webKit.evaluate(() => {
    const picture = document.querySelector("carom-scene").shadowRoot.activeElement;
    for (let i = 0; i < 300; i++) {
      picture.dispatchEvent(
        new KeyboardEvent(i % 2 ? "keyup" : "keydown", { key: "ArrowRight", bubbles: true }),
      );
    }
  });
  const { walls } = await webKit.evaluate(sceneOnShow);
  assert.notDeepEqual(walls, first.walls);
  await webKit.reload();
  assert.deepEqual((await webKit.evaluate(sceneOnShow)).walls, walls);
});
