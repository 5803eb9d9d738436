import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { choose, openFile, untilTitled } from "../menu.js";
import { drawingOf, openToy, press, SHEET, TOY_URL, until, wallThrough } from "../toy.js";
import { exported, openExport, save } from "./export.js";

const TEXT = `</script><!-- <script>alert(1)</script> "é' &amp; </title><carom-scene scene="{}"> 😀`;
const SCENE = {
  version: 3,
  ...SHEET,
  title: TEXT,
  plot: "A.y",
  walls: [wallThrough(0, 1, 12, 1)],
  balls: [{ name: "A", position: [2, 2], label: TEXT }],
};

/** Opens a file in a fresh profile with no network. It may ask for nothing but itself. */
async function openAfresh(t, path, options) {
  const url = pathToFileURL(path).href;
  const page = await openToy(t, { url, offline: true, ...options });
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.reload();
  await until(page, () => toy.scene?.walls);
  assert.deepEqual(requested, [url]);
  return page;
}

const paperOf = (page) =>
  page.locator(".picture").evaluate((it) => getComputedStyle(it).backgroundColor);

for (const [size, scene] of Object.entries({
  small: SCENE,
  large: { ...SCENE, notes: Array.from({ length: 20 }, (_, i) => ({ at: [6, i], text: TEXT })) },
})) {
  test(`a ${size} scene's page runs offline with its text, plot and choices, and opens in the toy`, async (t) => {
    const page = await openToy(t, { scene });
    await openExport(page, "Web page", "Dark");
    await page.getByLabel("Change gravity").check();
    const path = await save(page);
    const reader = await openAfresh(t, path, { colorScheme: "light" });
    await until(reader, () => toy.world.impactCount > 0);
    assert.deepEqual(await drawingOf(reader), scene);
    assert.equal(await reader.title(), TEXT);
    assert.equal(await paperOf(reader), "rgb(25, 28, 36)");
    await reader.getByRole("slider", { name: /Gravity/ }).waitFor();
    await reader.locator(".graph path").waitFor();

    await reader.goto(TOY_URL);
    await openFile(reader, "mailed.html", readFileSync(path));
    await untilTitled(reader, TEXT);
    assert.deepEqual(await drawingOf(reader), scene);
  });
}

test("a puzzle's page sets its task, in the reader's own theme", async (t) => {
  const task = { text: "Hit the box.", walls: 1 };
  const scene = { ...SCENE, title: "A box", task, zones: [{ box: [8, 1, 9, 2], goal: 1 }] };
  const path = await exported(await openToy(t, { scene }), "Web page");
  assert.match(path, /\/a-box\.html$/);
  const reader = await openAfresh(t, path, { colorScheme: "dark" });
  await reader.getByText(task.text).waitFor();
  await reader.getByRole("button", { name: "Line" }).waitFor();
  assert.equal(await paperOf(reader), "rgb(25, 28, 36)");
});

test("from disk, Embed gives the script to put beside a page, and Share leads to Export", async (t) => {
  const page = await openToy(t, { scene: SCENE });
  await choose(page, "Embed");
  assert.match(await page.getByLabel("Snippet").inputValue(), /^<script src="carom-element.js">/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download carom-element.js"),
  ]);
  assert.equal(download.suggestedFilename(), "carom-element.js");
  assert.ok(readFileSync(await download.path()).equals(readFileSync("dist/carom-element.js")));
  await press(page, "Close");
  await choose(page, "Share a link");
  await press(page, "Export a web page");
  assert.match(await save(page), /\.html$/);
  assert.equal(await page.getByRole("dialog").count(), 1);
});
