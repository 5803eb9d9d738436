import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertPlays,
  BOUNCING,
  becomes,
  countWalls,
  drag,
  embed,
  SCRIPT,
  setAttributes,
  site,
  until,
  visitHtml,
} from "../pages.js";
import { serve } from "../server.js";

const otherSite = await serve("dist");
site.add("page.json", "<!doctype html><title>Not found</title>");

/** The attribute, its value, the error's code, and what the message must say. */
const IN_SETTINGS = [
  ["gravity", "9,81", "bad-attribute", /gravity: .*point/],
  ["restitution", "2", "bad-restitution", /restitution: .*0.*1/],
  ["friction", "lots", "bad-attribute", /friction: must be one number/],
  ["rolling-resistance", "-1", "bad-rolling-resistance", /rolling-resistance: /],
  ["table-friction", "-1", "bad-table-friction", /table-friction: /],
  ["view", "5,5 0,0", "bad-view", /view: left must be less/],
  ["controls", "play drew", "unknown-word", /controls: .*"drew".*"draw"/],
  ["show", "speed", "unknown-word", /show: .*velocity/],
  ["theme", "drak", "unknown-word", /theme: .*"dark"/],
  ["pause-on", "hit", "unknown-word", /pause-on: .*bounce/],
  ["loop", "-1", "bad-attribute", /loop: must be above 0/],
  ["speed", "100", "bad-attribute", /speed: .*at most 8/],
  ["words", '{"paly": "Los"}', "unknown-word", /words: .*"play"/],
  ["words", '{"play": 1}', "bad-attribute", /words: must be an object of texts/],
  ["words", "{play: Los}", "bad-json", /words: line 1, column 2/],
];
const IN_SCENES = [
  ["preset", "galtn", "unknown-preset", /preset: .*"galton"/],
  ["scene", '{"walls": [}', "bad-json", /line 1, column 12/],
  ["scene", '{"wals": []}', "unknown-key", /"walls"/],
  ["scene", '{"emitters": [{"position": [0, 0], "rate": -1}]}', "bad-rate", /emitters\[0\]\.rate/],
  ["scene", '{"version": 4}', "newer-version", /version 4/],
  ["scene", "v1.H4sIAAAA", "bad-link", /cut short/],
  ["src", "missing.json", "bad-src", /src: "missing.json": .*404/],
  ["src", "page.json", "bad-json", /HTML/],
  ["src", `${otherSite.url}scenes/kicker.json`, "bad-src", /CORS/],
  ["src", "http://", "bad-src", /check the address/],
  ["walls", "0,0 1", "bad-attribute", /walls\[0\]\.points\[1\]/],
  ["balls", "1,1 -2", "bad-radius", /balls\[0\]\.radius/],
];
const ALL = [...IN_SETTINGS, ...IN_SCENES];
const expectedErrors = /Failed to load resource|blocked by CORS/;

test("each mistake shows in its own element's place, and the others go on", async (t) => {
  const tags = ALL.map(([name, value], i) => `<carom-scene id="m${i}" ${name}='${value}'>`);
  const body = [`<carom-scene ${BOUNCING}>`, ...tags, ""].join("</carom-scene>");
  const page = await embed(t, body, { expectedErrors });
  await becomes(page, () => heard.error.length, ALL.length);
  await assertPlays(page);
  const codes = await page.evaluate(() => heard.error);
  assert.deepEqual(codes.toSorted(), ALL.map(([, , code]) => code).toSorted());
  for (const [i, [, , , message]] of ALL.entries()) {
    assert.match(await page.locator(`#m${i}`).getByRole("alert").innerText(), message);
  }
  assert.deepEqual(await page.evaluate(() => heard.ready), [""]);

  await page.evaluate(() => {
    for (const each of document.querySelectorAll("[id^=m]"))
      each.removeAttributeNode(each.attributes[1]);
  });
  await becomes(page, () => heard.ready.length, 1 + ALL.length);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a running element recovers from each, and a bad setting costs no drawing", async (t) => {
  const page = await embed(t, `<carom-scene ${BOUNCING}></carom-scene>`, { expectedErrors });
  await drag(page, [1, 6], [4, 5]);
  for (const mistake of ALL) {
    const [name, value, code] = mistake;
    const mended = await page.getAttribute("carom-scene", name);
    await setAttributes(page, { [name]: value });
    await until(page, () => heard.error.length > 0 && Boolean(faultOf()));
    assert.deepEqual(await page.evaluate(() => heard.error.splice(0)), [code]);
    await setAttributes(page, { [name]: mended });
    const time = await page.evaluate(() => scene.world.time);
    await until(page, (before) => !faultOf() && scene.world.time > before, time);
    assert.equal(await countWalls(page), IN_SETTINGS.includes(mistake) ? 2 : 1, name);
  }
  await assertPlays(page);
});

test("a message stays until its own mistake is mended", async (t) => {
  const page = await embed(t, '<carom-scene src="missing.json" speed="0">', { expectedErrors });
  await setAttributes(page, { speed: "1" });
  await until(page, () => faultOf()?.includes("404"));
  await setAttributes(page, { theme: "dark" });
  await until(page, () => heard.error.length === 3 && faultOf()?.includes("404"));
  await page.evaluate(() => (scene.scene = { balls: [{ position: [0, Number.NaN] }] }));
  await until(page, () => faultOf()?.includes("balls[0].position"));
  await setAttributes(page, { src: "scenes/kicker.json" });
  await becomes(page, () => [faultOf(), scene.scene.title], [undefined, "Kicker table"]);
});

test("the children show only where scripts do not run", async (t) => {
  const body = `${SCRIPT}<carom-scene><p>A ball rolls down a ramp.</p></carom-scene>`;
  for (const javaScriptEnabled of [true, false]) {
    const page = await visitHtml(t, body, { javaScriptEnabled });
    assert.equal(await page.getByText("A ball rolls").isVisible(), !javaScriptEnabled);
  }
});

for (const [cause, script, message] of [
  ["is too old", "CSS.supports = () => false", /too old.*Safari 16.4/],
  ["has no WebAssembly", "delete window.WebAssembly", /WebAssembly.*switched off/],
]) {
  test(`a browser that ${cause} is told so`, async (t) => {
    const page = await visitHtml(t, `<script>${script}</script>${SCRIPT}<carom-scene>`);
    assert.match(await page.evaluate(() => scene.shadowRoot.textContent), message);
    assert.ok(await page.locator("carom-scene").isVisible());
  });
}
