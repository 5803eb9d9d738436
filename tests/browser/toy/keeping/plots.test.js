// A scene's `plot` goes wherever the scene does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  choose,
  downloaded,
  expectAlert,
  linkOf,
  openFile,
  reload,
  storedScenes,
  untilTitled,
} from "../menu.js";
import { drawingOf, load, openToy, press, TOY_URL, until } from "../toy.js";

const LAB = `${TOY_URL}#preset=restitution-lab`;

/** The plot in force, and how many charts show it. */
const plotOf = async (page) => [
  await page.evaluate(() => toy.plot),
  await page.locator(".chart").count(),
];

async function flipSpeeds(page) {
  await press(page, "Settings");
  await page.getByRole("switch", { name: "Speeds" }).click();
  await press(page, "Settings");
}

test("a lab keeps its plot, and the reader's, in a file, a link, an embed and the autosave", async (t) => {
  const page = await openToy(t, { url: LAB });
  await flipSpeeds(page);
  const expected = ["A.y A.vy speeds", 3];
  const [, file] = await downloaded(page, "Save as a file");
  assert.equal(JSON.parse(file).plot, expected[0]);
  assert.deepEqual(await storedScenes(page), []);

  const friend = await openToy(t, { url: await linkOf(page) });
  assert.deepEqual(await plotOf(friend), expected);
  await friend.goto(`${TOY_URL}#preset=drop-test`);
  await untilTitled(friend, "Drop test");
  assert.deepEqual(await plotOf(friend), [null, 0]);
  await openFile(friend, "lab.json", file);
  await untilTitled(friend, "Lab: restitution");
  await reload(friend);
  assert.deepEqual(await plotOf(friend), expected);

  await choose(page, "Embed");
  const snippet = await page.getByRole("textbox", { name: "Snippet" }).inputValue();
  await friend.evaluate((html) => (document.body.innerHTML = html), snippet);
  await until(friend, () => toy.scene.walls);
  assert.deepEqual(await plotOf(friend), expected);
});

test("Clear drops the plot, and undo and redo give each sheet its own", async (t) => {
  const page = await openToy(t, { url: `${LAB}&plot=A.y` });
  assert.deepEqual(await plotOf(page), ["A.y", 1]);
  await press(page, "Clear");
  assert.deepEqual(await plotOf(page), [null, 0]);
  await flipSpeeds(page);
  await press(page, "Undo");
  assert.deepEqual(await plotOf(page), ["A.y", 1]);
  await press(page, "Redo");
  assert.deepEqual(await plotOf(page), ["speeds", 1]);
  await press(page, "Clear");
  await reload(page);
  assert.deepEqual(await plotOf(page), [null, 0]);
});

test("the attribute overrides the scene's plot, for as long as it is there", async (t) => {
  const page = await openToy(t, { url: `${LAB}&controls=all&plot=kinetic` });
  assert.deepEqual(await plotOf(page), ["kinetic", 1]);
  await flipSpeeds(page);
  await press(page, "Clear");
  assert.deepEqual(await plotOf(page), ["kinetic", 1]);
  await load(page, { plot: "A.y speeds", balls: [{ name: "A", position: [0, 3] }] });
  assert.deepEqual(await plotOf(page), ["kinetic", 1]);
  await page.evaluate(() => toy.removeAttribute("plot"));
  assert.deepEqual(await plotOf(page), ["A.y speeds", 2]);
});

test("a scene's plot is sampled from the start, and one that cannot be read is named", async (t) => {
  const page = await openToy(t, { reducedMotion: "reduce" });
  const lab = (plot) =>
    JSON.stringify({ title: plot, plot, balls: [{ name: "A", position: [0, 3] }] });
  await openFile(page, "lab", lab("kinetik"));
  await expectAlert(page, /plot is left out.*nearest is "kinetic"/);
  assert.equal((await drawingOf(page)).balls.length, 1);
  await openFile(page, "lab", lab("A.y"));
  await untilTitled(page, "A.y");
  assert.match(await page.evaluate(() => toy.toCSV()), /A\.y \(m\)\r\n0,3\r\n/);
});

test("a plot that a released version kept beside the scene moves into it", async (t) => {
  const sample = (name) => readFileSync(`tests/promises/version-2/${name}`, "utf8").trim();
  const expected = { ...JSON.parse(sample("scene.json")), version: 3, plot: "A.y speeds" };
  const page = await openToy(t, {
    url: TOY_URL + sample("link.txt").replace(/.*#/, "#plot=A.y+speeds&"),
  });
  assert.deepEqual(await drawingOf(page), expected);

  const [key, text] = sample("autosave.txt").split("\n");
  const stored = text.replace('"scene":', '"plot":"A.y speeds","scene":');
  await page.evaluate((item) => localStorage.setItem(...item), [key, stored]);
  await page.goto("about:blank");
  await page.goto(TOY_URL);
  await untilTitled(page, expected.title);
  assert.deepEqual(await drawingOf(page), expected);
  assert.deepEqual(await plotOf(page), ["A.y speeds", 2]);
  await flipSpeeds(page);
  const saved = JSON.parse(await page.evaluate((it) => localStorage[it], key));
  assert.deepEqual([saved.plot, saved.scene.plot], [undefined, "A.y"]);
});
