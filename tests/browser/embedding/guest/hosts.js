// The places where the element and the toy's page must work.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { snippetsIn } from "../manual.js";
import {
  assertPlays,
  BOUNCING,
  becomes,
  embed,
  pageWith,
  press,
  SCRIPT,
  setAttributes,
  site,
  temporaryFolder,
  until,
  visit,
  visitHtml,
} from "../pages.js";
import { serve } from "../server.js";

const policy = (text) => ({ headers: { "content-security-policy": text } });
const STRICT = policy(snippetsIn("As a guest")[0].split(": ")[1].trim());
const strictSite = await serve("dist", STRICT);
const siteWithNoWasm = await serve("dist", policy("default-src 'self'"));
const folder = temporaryFolder();
const TAG = `<carom-scene ${BOUNCING}></carom-scene>`;

test("it works from file://, where it says why src cannot", async (t) => {
  copyFileSync("dist/carom-element.js", join(folder, "carom-element.js"));
  copyFileSync("dist/scenes/kicker.json", join(folder, "kicker.json"));
  const fileUrl = (name) => pathToFileURL(join(folder, name)).href;
  writeFileSync(join(folder, "page.html"), pageWith(SCRIPT + TAG));
  const page = await visit(t, fileUrl("page.html"));
  await assertPlays(page);
  for (const src of ["kicker.json", fileUrl("kicker.json")]) {
    await setAttributes(page, { src });
    await becomes(page, () => heard.error.splice(0), ["bad-src"]);
    assert.match(await page.getByRole("alert").innerText(), /file:\/\/.*the scene attribute/);
  }
});

for (const [what, src] of [
  ["the element", site.add("framed.html", pageWith(SCRIPT + TAG))],
  ["the toy", `${site.url}index.html#walls=0,1 12,1&balls=6,1.5`],
]) {
  test(`${what} works in a sandboxed iframe`, async (t) => {
    const frame = `<iframe sandbox="allow-scripts" width="590" height="410" src="${src}"></iframe>`;
    const page = await visitHtml(t, frame);
    await assertPlays(page.frames()[1]);
  });
}

test("the element works under a strict policy, with all its parts open", async (t) => {
  const page = await embed(t, `<carom-scene ${BOUNCING} src="scenes/blank.json">`, STRICT);
  await assertPlays(page);
  await setAttributes(page, { controls: "all", show: "all", "pause-on": "bounce" });
  await until(page, () => scene.paused);
  for (const key of ["n", "?"]) await page.keyboard.press(key);
  await page.getByRole("region", { name: "Keyboard shortcuts" }).waitFor();
  await press(page, "Settings");
  assert.equal(await page.evaluate(() => inside(".plots").offsetWidth), 220);
});

test("so does the toy, with its dialogs", async (t) => {
  const page = await visit(t, `${strictSite.url}#walls=0,1 12,1&balls=6,1.5`);
  await assertPlays(page);
  await press(page, "Menu");
  await press(page, "Embed");
  await page.getByRole("region", { name: "Preview" }).getByRole("application").waitFor();
  await press(page.getByRole("dialog"), "Close");
  // Only the cards in view are started.
  await page.setViewportSize({ width: 1200, height: 1200 });
  await press(page, "Scenes");
  await until(page, () => heard.ready.length > 10);
});

test("where the policy forbids WebAssembly, the message names the keyword", async (t) => {
  const options = { host: siteWithNoWasm, expectedErrors: /WebAssembly/ };
  const article = await embed(t, TAG + TAG, options);
  const toy = await visit(t, siteWithNoWasm.url, { expectedErrors: /WebAssembly/ });
  await becomes(article, () => heard.error, ["no-webassembly", "no-webassembly"]);
  for (const page of [article, toy]) {
    assert.match(await page.getByRole("alert").last().innerText(), /Add 'wasm-unsafe-eval'/);
  }
  const code = await article.evaluate(() => {
    scene.pause();
    try {
      return scene.world;
    } catch (error) {
      return error.code;
    }
  });
  assert.equal(code, "no-webassembly");
});

test("loading the script again is harmless, and it adds no global", async (t) => {
  const page = await visitHtml(
    t,
    `<script>const before = Object.keys(window)</script>${SCRIPT}${TAG}${SCRIPT}
    <script type="module" src="carom-element.js?again"></script>${TAG}`,
  );
  await assertPlays(page);
  assert.deepEqual(await page.evaluate(() => [heard.ready.length, countCompiled()]), [2, 1]);
  const added = await page.evaluate(() => Object.keys(window).filter((k) => !before.includes(k)));
  // Lit lists its versions there, so that it can warn of two.
  assert.deepEqual(
    added.filter((name) => !/^(__playwright|lit[A-Z]|reactiveElementVersions)/.test(name)),
    [],
  );
});

test("it works in a page that is not UTF-8 and has no doctype", async (t) => {
  const headers = { "content-type": "text/html; charset=shift_jis" };
  await assertPlays(await visit(t, site.add("old.html", SCRIPT + TAG, headers)));
  // Some encodings would garble a character with no error.
  assert.deepEqual(
    readFileSync("dist/carom-element.js", "latin1").match(/.{20}[\x80-\xff]/g),
    null,
  );
});

test("importing it with no DOM does nothing", async () => {
  const before = Object.keys(globalThis);
  await import("carom/element");
  assert.deepEqual(Object.keys(globalThis), before);
});
