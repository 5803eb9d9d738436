// The manual's recipes, built by the real tools.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { filesIn, writeFiles } from "../manual.js";
import { assertPlays, becomes, drag, temporaryFolder, until, visit } from "../pages.js";
import { run } from "../programs.js";
import { serve } from "../server.js";

const ELEMENT = readFileSync("dist/carom-element.js");
const DESKTOP = { viewport: { width: 1280, height: 720 }, colorScheme: "dark" };
const [mkdocsFolder, sphinxFolder] = [temporaryFolder(), temporaryFolder()];
const mkdocsSite = await serve(`${mkdocsFolder}/site`, { base: "/course/" });
const sphinxSite = await serve(`${sphinxFolder}/_build`, { base: "/course/" });

const paper = () => getComputedStyle(inside(".picture")).backgroundColor;
const [LIGHT, DARK] = ["rgb(250, 246, 238)", "rgb(25, 28, 36)"];

test("a MkDocs Material site plays, across instant navigation", async (t) => {
  const files = filesIn("MkDocs Material");
  writeFiles(mkdocsFolder, {
    ...files,
    "mkdocs.yml": files["mkdocs.yml"].replace("https://example.org/", mkdocsSite.url),
    "docs/carom-element.js": ELEMENT,
    "docs/index.md": "# Home\n\nNo scene here.",
    "docs/files.md": '# Files\n\n<carom-scene src="../ramp.json" controls="all"></carom-scene>',
    "docs/ramp.json": readFileSync("dist/scenes/drop-test.json"),
  });
  await run(mkdocsFolder, "mkdocs", "build", "--strict");

  const page = await visit(t, mkdocsSite.url, { ...DESKTOP, waitUntil: "networkidle" });
  const follow = (name) => page.locator(".md-nav--primary").getByRole("link", { name }).click();
  await follow("Ramps");
  await assertPlays(page);
  await becomes(page, paper, LIGHT);
  await page.evaluate(() => {
    document.body.dataset.mdColorScheme = "slate";
    window.firstWorld = scene.world;
  });
  await becomes(page, paper, DARK);

  await follow("Files");
  await becomes(page, () => scene?.scene.title, "Drop test");
  await assertPlays(page);
  // Material's own keys for these are "search" and "next page".
  await drag(page, [5, 6], [7, 6]);
  for (const key of ["s", "n"]) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => [scene.speed, location.pathname]), [
    0.25,
    "/course/files/",
  ]);
  await assert.rejects(
    page.evaluate(() => firstWorld.time),
    /disposed/,
  );

  await page.goBack();
  await until(page, () => scene?.loop === true);
  await assertPlays(page);
  assert.deepEqual(await page.evaluate(() => [heard.ready.length, countCompiled()]), [3, 1]);
});

test("a Sphinx site plays", async (t) => {
  writeFiles(sphinxFolder, { ...filesIn("Sphinx"), "_static/carom-element.js": ELEMENT });
  await run(sphinxFolder, "sphinx-build", "-W", ".", "_build");
  const page = await visit(t, sphinxSite.url, DESKTOP);
  await assertPlays(page);
  await becomes(page, paper, LIGHT);
});
