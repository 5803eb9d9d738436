import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseScene } from "carom";
import {
  choose,
  drawSomething,
  dropFile,
  expectAlert,
  fillStorage,
  linkOf,
  openCard,
  openFile,
  reload,
  storedScenes,
  untilTitled,
} from "../menu.js";
import { drawingOf, openToy, pixelOf, press, SHEET, TOY_URL, until, untilShown } from "../toy.js";

test("a drawing survives a reload and shows in a new tab, and two tabs lose nothing", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  const drawing = await drawSomething(page);
  await reload(page);
  assert.deepEqual(await drawingOf(page), drawing);
  const other = await page.context().newPage();
  await other.goto(TOY_URL);
  await untilShown(other);
  assert.deepEqual(await drawingOf(other), drawing);
  await other.mouse.click(...pixelOf([9, 6]));
  await until(page, () => Object.values(localStorage)[0].includes("[9,6]"));
  await page.mouse.click(...pixelOf([10, 6]));
  for (const [tab, x] of [
    [other, 9],
    [page, 10],
  ]) {
    await reload(tab);
    assert.deepEqual((await drawingOf(tab)).balls.slice(1), [{ position: [x, 6] }]);
  }
});

test("a link opens in a fresh profile and replays bit for bit", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#preset=welcome` });
  const drawing = await drawSomething(page);
  const stranger = await openToy(t, {
    url: await linkOf(page),
    viewport: { width: 500, height: 900 },
  });
  assert.deepEqual(await drawingOf(stranger), drawing);
  await press(page, "Reset");
  const [ours, theirs] = await Promise.all(
    [page, stranger].map((each) =>
      each.evaluate(() => {
        toy.world.step(30 - toy.world.time);
        return [toy.world.impactCount, toy.world.balls()];
      }),
    ),
  );
  assert.ok(ours[0] > 100);
  assert.deepEqual(theirs, ours);
});

test("a preset, a link and a file each leave the drawing under Scenes", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, title: "Theirs" } });
  const link = await linkOf(page);
  await page.evaluate(() => Object.assign(toy, { scene: { ...toy.scene, title: "Mine" } }));
  const drawing = await drawSomething(page);
  const openings = {
    "Galton board": () => openCard(page, "Galton board"),
    Theirs: () => page.goto(link),
    Ramp: () => openFile(page, "Ramp.JSON", '{"title": "Ramp",}'),
  };
  for (const [title, open] of Object.entries(openings)) {
    await open();
    await untilTitled(page, title);
    await page.getByText("Your drawing is kept under Scenes.").waitFor();
    await page.mouse.click(600, 400);
    await reload(page);
    await untilTitled(page, title);
    await openCard(page, "Mine");
    await untilTitled(page, "Mine");
    assert.deepEqual(await drawingOf(page), drawing);
  }
});

test("a deleted drawing can be brought back", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  await drawSomething(page);
  await press(page, "Scenes");
  await press(page, "Delete this drawing");
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await press(page, "Undo deleting");
  assert.equal(await page.evaluate(() => localStorage.length), 1);
});

test("a saved file is the drawing, and a dropped file opens", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, title: "Жёлоб / 2" } });
  const drawing = await drawSomething(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    choose(page, "Save as a file"),
  ]);
  assert.equal(download.suggestedFilename(), "жёлоб-2.json");
  assert.deepEqual(parseScene(readFileSync(await download.path())), drawing);
  await press(page, "Clear");
  await dropFile(page, await download.path());
  await until(page, () => toy.scene.walls);
  assert.deepEqual(await drawingOf(page), drawing);
});

test("a scene file opens with any byte-order mark, and one in another encoding is told so", async (t) => {
  const page = await openToy(t);
  const textOf = (title) => JSON.stringify({ title, notes: [{ at: [1, 1], text: "<svg>" }] });
  const utf16 = (title) => Buffer.from(`\uFEFF${textOf(title)}`, "utf16le");
  for (const [title, bytes] of Object.entries({
    "é 1": `\uFEFF${textOf("é 1")}`,
    "é 2": utf16("é 2"),
    "é 3": utf16("é 3").swap16(),
  })) {
    await openFile(page, "scene", bytes);
    await untilTitled(page, title);
  }
  await openFile(page, "scene", Buffer.from(textOf("é 4"), "latin1"));
  await expectAlert(page, /save the file as UTF-8/);
  assert.equal((await drawingOf(page)).title, "é 3");
});

test("a damaged link, file or autosave gets a plain message, and nothing is lost", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  const drawing = await drawSomething(page);
  await page.goto((await linkOf(page)).slice(0, -9));
  await expectAlert(page, /link cannot be opened.*cut short/);
  await reload(page);
  await expectAlert(page, /cut short/);
  assert.deepEqual(await drawingOf(page), drawing);

  await openFile(page, "Ramp.JSON", '{"ball": []}');
  await expectAlert(page, /Ramp.JSON cannot be opened.*"balls"/);
  assert.deepEqual(await drawingOf(page), drawing);

  const damaged = await page.evaluate(() => {
    const [key] = Object.keys(localStorage);
    localStorage[key] = localStorage[key].slice(0, -20);
    return localStorage[key];
  });
  await page.goto(TOY_URL);
  await expectAlert(page, /saved drawing cannot be opened/);
  await drawSomething(page);
  assert.ok((await page.evaluate(() => Object.values(localStorage))).includes(damaged));
});

for (const [state, before] of Object.entries({
  "blocks storage": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  "storage is full": fillStorage,
})) {
  test(`with "${state}", the page says so and keeps the drawing itself`, async (t) => {
    const page = await openToy(t, { scene: { ...SHEET, title: "Mine" }, before });
    const drawing = await drawSomething(page);
    await page.getByRole("alert").filter({ hasText: state }).waitFor();
    assert.equal(await page.getByText("Deleting old drawings").count(), 0);
    await press(page, "Dismiss");
    await openCard(page, "Blank sheet");
    const warning = page.getByRole("alert").filter({ hasText: state });
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      press(warning, "Save as a file"),
    ]);
    assert.deepEqual(parseScene(readFileSync(await file.path())), drawing);
    assert.equal(await page.getByText("is kept").count(), 0);
    await openCard(page, "Mine Only until you leave this page");
    await untilTitled(page, "Mine");
    // A phone reloads a tab without asking.
    page.on("dialog", (question) => question.accept());
    await reload(page);
    await warning.waitFor();
    assert.deepEqual(await drawingOf(page), drawing);
  });
}

test("Clear begins a new drawing, a preset plays, and Back returns to the drawing before", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, title: "Mine" } });
  const drawing = await drawSomething(page);
  await page.goto(`${TOY_URL}#preset=cradle`);
  await untilTitled(page, "Newton’s cradle");
  await page.mouse.click(600, 200);
  await page.goBack();
  await untilTitled(page, "Mine");
  await press(page, "Clear");
  await press(page, "Pause");
  await openCard(page, "Drop test");
  await until(page, () => toy.scene.title === "Drop test" && toy.world.time > 0);
  const stored = await storedScenes(page);
  assert.deepEqual(
    stored.find(({ title, walls }) => title === "Mine" && walls),
    drawing,
  );
});
