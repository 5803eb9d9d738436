// The manual's recipes for the hosts that are too large for `make test`, run by the real tools.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { filesIn, snippetsIn, writeFiles } from "../browser/embedding/manual.js";
import {
  assertPlays,
  becomes,
  drag,
  pageWith,
  passFrames,
  SCRIPT,
  site,
  temporaryFolder,
  until,
  visit,
} from "../browser/embedding/pages.js";
import { run } from "../browser/embedding/programs.js";
import { serve } from "../browser/embedding/server.js";
import { exported, imagesOf, patchOf } from "../browser/toy/export/export.js";

const ELEMENT = readFileSync("dist/carom-element.js");
const MODULES = resolve("tests/hosts/node_modules");
const DESKTOP = { viewport: { width: 1280, height: 900 } };
const SENTENCE = /^The balls have \d+\.\d+ J between them\.$/;

const folder = temporaryFolder();
const host = await serve(folder);

async function assertHasSentence(page) {
  await page.locator("p").filter({ hasText: SENTENCE }).waitFor();
}

test("Docusaurus hydrates with no error, and plays from page to page", async (t) => {
  const project = join(folder, "project");
  const config = {
    title: "Bounces",
    url: "https://example.org",
    baseUrl: "/project/build/",
    presets: ["classic"],
  };
  writeFiles(project, {
    ...filesIn("Docusaurus"),
    "package.json": "{}",
    "docusaurus.config.js": `export default ${JSON.stringify(config)};`,
    "src/pages/index.md": "# Home\n\n[Onward](docs/ramps)",
    "static/carom-element.js": ELEMENT,
  });
  symlinkSync(MODULES, join(project, "node_modules"));
  await run(project, join(MODULES, ".bin/docusaurus"), "build");
  const page = await visit(t, `${host.url}project/build/docs/ramps/`, DESKTOP);
  await assertPlays(page);
  await assertHasSentence(page);
  await page.goto(`${host.url}project/build/`, { waitUntil: "networkidle" });
  await page.getByRole("link", { name: "Onward" }).click();
  await assertPlays(page);
  await assertHasSentence(page);
  assert.deepEqual([page.warnings, await page.evaluate(() => scene.loop)], [[], true]);
});

test("JupyterLab shows a scene whose keys leave the cells alone, and again after a reload", async (t) => {
  const project = join(folder, "notebooks");
  const cells = snippetsIn("Jupyter").map((source, i) => ({
    id: `${i}`,
    cell_type: "code",
    source,
    metadata: {},
    outputs: [],
    execution_count: null,
  }));
  const metadata = { kernelspec: { name: "python3", display_name: "Python 3" } };
  writeFiles(project, {
    "ramps.ipynb": JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 }),
    "carom-element.js": ELEMENT,
  });
  const [port, token] = [await findFreePort("127.0.0.1"), crypto.randomUUID()];
  const options = [
    ...["--no-browser", "--allow-root", "--ip=127.0.0.1", `--port=${port}`],
    ...["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"],
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const env = { PATH: process.env.PATH, HOME: project, JUPYTER_TOKEN: token };
  const server = spawn("jupyter-lab", options, { cwd: project, env });
  t.after(() => server.kill());
  for await (const line of createInterface(server.stderr)) if (line.includes("running at")) break;
  server.stderr.resume();

  const url = `http://127.0.0.1:${port}/lab/tree/ramps.ipynb?token=${token}`;
  const page = await visit(t, url, { viewport: { width: 1280, height: 1200 } });
  await page.getByText("| Idle").waitFor({ timeout: 120_000 });
  await page.getByRole("menuitem", { name: "Run", exact: true }).click();
  await page.getByRole("menuitem", { name: "Run All Cells", exact: true }).click();
  await assertPlays(page);
  // In a notebook, R makes a cell raw.
  await page.keyboard.press("r");
  await becomes(page, () => [document.querySelectorAll(".jp-RawCell").length, heard.error], [
    0,
    [],
  ]);
  await page.keyboard.press("Control+s");
  await page.getByText("Saving completed").waitFor();
  await page.reload();
  await assertPlays(page);
});

test("Quarto keeps a sentence whole around its output", async (t) => {
  const project = join(folder, "quarto");
  writeFiles(project, { ...filesIn("Quarto"), "carom-element.js": ELEMENT });
  await run(project, "quarto", "render", "ramps.qmd");
  const page = await visit(t, `${host.url}quarto/ramps.html`, DESKTOP);
  await assertPlays(page);
  await assertHasSentence(page);
});

test("in reveal.js, Space and the arrows turn slides after the reader has drawn", async (t) => {
  symlinkSync(join(MODULES, "reveal.js/dist"), join(folder, "reveal"));
  const deck = `<link rel="stylesheet" href="reveal/reveal.css"><script src="reveal/reveal.js"></script>${SCRIPT}
    <div class="reveal"><div class="slides"><section>First</section>${snippetsIn("reveal.js")[0]}<section>Last</section></div></div>
    <script>Reveal.initialize({ transition: "none" })</script>`;
  writeFiles(folder, { "deck.html": pageWith(deck), "carom-element.js": ELEMENT });
  const page = await visit(t, `${host.url}deck.html`, DESKTOP);
  const turn = async (key, slide) => {
    await page.keyboard.press(key);
    await becomes(page, () => Reveal.getIndices().h, slide);
  };
  await until(page, () => Reveal.isReady() && heard.ready.length > 0);
  const timeNow = () => page.evaluate(() => scene.world.time);
  const before = await timeNow();
  await passFrames(page, 10);
  assert.equal(await timeNow(), before);
  await turn("ArrowRight", 1);
  await assertPlays(page);
  await turn("Space", 2);
  await turn("ArrowLeft", 1);
  await drag(page, [2, 7], [5, 7]);
  await turn("ArrowLeft", 0);
  assert.equal(await page.evaluate(() => scene.paused), false);
});

test("a README shows the moving SVG of its reader's theme, where no script may run", async (t) => {
  const toy = await visit(t, `${site.url}#walls=0,4 6,1; 7,0 12,2&balls=1,6; 2,6`, DESKTOP);
  await until(toy, () => heard.ready.length > 0);
  const project = join(folder, "readme");
  const strict = {
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
  };
  for (const [name, theme] of Object.entries({ "ramp.svg": "Light", "ramp-dark.svg": "Dark" }))
    host.add(name, readFileSync(await exported(toy, "SVG", theme)), strict);
  writeFiles(project, filesIn("A README"));
  const html = await run(project, "pandoc", "--from=gfm", "README.md");
  const page = await visit(t, host.add("readme.html", pageWith(html)), { colorScheme: "dark" });
  const shots = [];
  for (const name of ["first.png", "second.png"]) {
    shots.push(await page.getByRole("img").screenshot({ path: join(project, name) }));
    await passFrames(page, 5);
  }
  const [image] = imagesOf(join(project, "first.png"));
  assert.ok(patchOf(image, [25, 28, 36]).count > 0.9 * image.width * image.height);
  assert.ok(!shots[0].equals(shots[1]));
});

test("resvg draws a still SVG's explained bounce", async (t) => {
  const toy = await visit(t, `${site.url}#walls=0,1 12,1&balls=3,3 4,-2&pause-on=bounce`, DESKTOP);
  await toy.locator(".arrows path.arrow").first().waitFor({ state: "attached" });
  await passFrames(toy);
  const parts = [".arrows path.arrow.is-reflected", ".explanation b .is-reflected"];
  const boxes = await Promise.all(parts.map((part) => toy.locator(part).first().boundingBox()));
  await run(
    folder,
    "resvg",
    "--sans-serif-family=Noto Sans",
    await exported(toy, "SVG", "Still"),
    "still.png",
  );
  const [image] = imagesOf(join(folder, "still.png"));
  for (const box of boxes) assert.ok(patchOf(image, [0xb8, 0x4a, 0x00], box).count > 20);
});
