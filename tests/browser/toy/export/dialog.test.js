import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { choose } from "../menu.js";
import { openToy, pixelOf, press, SHEET, showFrames, TOY_URL, until, wallThrough } from "../toy.js";
import { exported, openExport, save, streamsOf } from "./export.js";

const isChosen = (page, name) => page.getByRole("radio", { name, exact: true }).isChecked();

test("after a pour a video has what was just done, and the dialog keeps its kind", async (t) => {
  const scene = { ...SHEET, walls: [wallThrough(1, 3, 6, 1, 11, 3)] };
  const page = await openToy(t, { scene, manualFrames: true });
  await page.mouse.move(...pixelOf([6, 6]));
  await page.keyboard.down("p");
  await showFrames(page, 30);
  await page.keyboard.up("p");
  await openExport(page, "Video", "Square");
  assert.ok(await isChosen(page, "What I just did"));
  await page.keyboard.press("Escape");
  await openExport(page);
  assert.ok((await isChosen(page, "Video")) && (await isChosen(page, "Square")));

  await page.keyboard.press("Escape");
  await choose(page, "Share a link");
  await page.getByLabel("As it is now").check();
  await press(page, "Export a web page");
  await page.getByRole("dialog", { name: "Export" }).waitFor();
  assert.ok((await isChosen(page, "Web page")) && (await isChosen(page, "As it is now")));
});

test("a picture follows a phone that is turned", async (t) => {
  const page = await openToy(t, { viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });
  await openExport(page, "Picture");
  await page.setViewportSize({ width: 844, height: 390 });
  await until(page, () => document.querySelector("dialog img")?.naturalWidth === 844);
  assert.equal(streamsOf(await save(page))[0].height, 390);
});

test("a moving SVG's plot has its names, and no values of one moment", async (t) => {
  const page = await openToy(t, {
    url: `${TOY_URL}#preset=restitution-lab`,
    reducedMotion: "reduce",
  });
  const [moving, still] = [
    await exported(page, "SVG", 1),
    await exported(page, "SVG", "Still"),
  ].map((path) => readFileSync(path, "utf8"));
  assert.match(still, />6\.25 m</);
  assert.match(moving, />A\.y</);
  assert.doesNotMatch(moving, />[\d.−]+ m(\/s)?</);
});
