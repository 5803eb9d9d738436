// The second promise: what users have stored opens whole. Each version's folder has a scene, and the
// same as a link and as an autosave. A released folder is never edited.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parseScene, World } from "carom";
import { drawingOf, openToy, TOY_URL, untilShown } from "../browser/toy/toy.js";

const FOLDERS = readdirSync("tests/promises").filter((name) => name.startsWith("version-"));
const { version: WRITTEN } = new World().toScene();

test("every version has its samples", () => {
  assert.deepEqual(
    FOLDERS,
    Array.from({ length: WRITTEN }, (_, i) => `version-${i + 1}`),
  );
});

for (const folder of FOLDERS) {
  const sample = (name) => readFileSync(`tests/promises/${folder}/${name}`, "utf8");
  const STORED = JSON.parse(sample("scene.json"));
  const OPENED = { ...STORED, version: WRITTEN };

  test(`a scene file of ${folder} opens whole`, () => {
    assert.deepEqual(parseScene(sample("scene.json")), STORED);
  });

  test(`a share link of ${folder} opens whole`, async (t) => {
    const page = await openToy(t, { url: new URL(sample("link.txt"), TOY_URL).href });
    assert.deepEqual(await drawingOf(page), OPENED);
  });

  test(`an autosave of ${folder} opens whole`, async (t) => {
    const page = await openToy(t);
    await page.evaluate(
      ([key, value]) => localStorage.setItem(key, value),
      sample("autosave.txt").split("\n"),
    );
    await page.reload();
    await untilShown(page);
    assert.deepEqual(await drawingOf(page), OPENED);
  });
}
