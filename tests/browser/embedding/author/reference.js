import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { namesIn, rowsIn, sectionOf, snippetsIn } from "../manual.js";
import {
  assertPlays,
  becomes,
  embed,
  passFrames,
  press,
  setAttributes,
  site,
  until,
  visitHtml,
} from "../pages.js";
import { serve } from "../server.js";

const parentSite = await serve("dist", { base: "/carom/" });

function assertSameNames(documented, real) {
  assert.deepEqual(documented.toSorted(), [...new Set(real)].sort());
}

function matchesIn(folder, pattern) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.includes("."));
  return files.flatMap((name) => readFileSync(`${folder}/${name}`, "utf8").match(pattern) ?? []);
}

test("the reference lists every attribute, and each example is accepted", async (t) => {
  const page = await embed(t, "<carom-scene></carom-scene>");
  const attributes = await page.evaluate(() => scene.constructor.observedAttributes);
  assertSameNames(namesIn("Attributes"), attributes);
  const types = readFileSync("web/elements/types.ts", "utf8");
  for (const row of rowsIn("Attributes")) {
    const [name, example] = row.map((cell) => cell.replaceAll("`", "").trim());
    assert.match(types, new RegExp(` ${name.replace("-", "")}[:(]`, "i"));
    await setAttributes(page, { [name]: example });
    if (name === "src") await until(page, () => scene.world.balls().length > 1);
    assert.equal(await page.evaluate(() => faultOf()), undefined);
    await setAttributes(page, { [name]: null });
  }
  assertSameNames(
    namesIn("Methods")
      .filter((name) => name.endsWith(")"))
      .map((name) => name.split("(")[0]),
    types.match(/(?<=^ {2})\w+(?=\()/gm),
  );
  assertSameNames(namesIn("Events"), types.match(/carom-\w+(?=": Custom)/g));
  assert.ok(
    await page.evaluate((keys) => keys.every((key) => key in scene), namesIn("Properties")),
  );
});

test("it lists every word, variable and part", async (t) => {
  const page = await embed(t, '<carom-scene preset="drop-test"></carom-scene>');
  const knownTo = async (name, value) => {
    await setAttributes(page, { [name]: value });
    const message = await page.evaluate(() => faultOf());
    await setAttributes(page, { [name]: null });
    return /use one of (.*)\./.exec(message)[1].split(", ");
  };
  assertSameNames(namesIn("Controls"), await knownTo("controls", "?"));
  assertSameNames(namesIn("Show"), await knownTo("show", "?"));
  const keys = await knownTo("words", '{"?": ""}');
  const [, link] = /\]\((.*?)\) lists every key/.exec(sectionOf("Languages"));
  const [english] = /ENGLISH = \{.*?^\};/ms.exec(readFileSync(`docs/${link}`, "utf8"));
  assertSameNames(english.match(/(?<=^ {2})\w+(?=:)/gm), keys);
  assertSameNames(namesIn("Variables"), matchesIn("web/elements", /--carom-[\w-]+/g));

  await setAttributes(page, { controls: "all gravity", show: "all", "pause-on": "bounce" });
  await press(page, "Line");
  await page.evaluate(() => scene.nextBounce());
  await until(page, () => Boolean(inside("[part~=formula]")));
  const shown = await page
    .locator("[part]")
    .evaluateAll((all) => all.map(({ part }) => (part.contains("button") ? "button" : part.value)));
  const written = matchesIn("web/elements/scene", /(?<=part=")[a-z ]+/g);
  const parts = [...shown, ...written, "error"].flatMap((names) => names.trim().split(" "));
  assertSameNames(namesIn("Parts"), parts);
});

test("the first two lines work", async (t) => {
  await assertPlays(await visitHtml(t, snippetsIn("A scene in two lines")[0]));
});

test("the first figure works", async (t) => {
  const page = await visitHtml(t, snippetsIn("A diagram to drag")[0]);
  await becomes(page, () => `${document.querySelector("carom-figure").values?.reflected}`, "4,2");
});

test("the programmer's own canvas shows balls that reach the bottom of the bowl", async (t) => {
  const page = await visitHtml(t, snippetsIn("Draw it yourself")[0]);
  const isInked = () =>
    document.querySelector("canvas").getContext("2d").getImageData(300, 365, 1, 1).data[3] > 0;
  await until(page, isInked);
});

test("the page's own slider and button drive the element", async (t) => {
  const page = await embed(t, snippetsIn("Scripting")[0]);
  await page.getByLabel("Bounciness").press("End");
  await press(page, "Again");
  const expected = `${Math.sqrt(2 * 9.81 * 1.8).toFixed(2)} m/s`;
  await becomes(page, () => document.querySelector("output").value, expected);
});

test("the styles and the translation apply", async (t) => {
  const page = await embed(
    t,
    `<style>${snippetsIn("Styling")[0]}</style>${snippetsIn("Languages")}`,
  );
  const look = () => [
    scene.offsetHeight,
    getComputedStyle(inside(".picture")).backgroundColor,
    getComputedStyle(inside(".bar")).boxShadow,
  ];
  assert.deepEqual(await page.evaluate(look), [300, "rgb(255, 255, 255)", "none"]);
  await press(page, "Anhalten");
});

test("the rule for a late script holds the element's place", async (t) => {
  const page = await visitHtml(
    t,
    `<style>${snippetsIn("Styling")[1]}</style><carom-scene>A ramp.</carom-scene><p>Text below</p>`,
  );
  const place = () => page.getByText("Text below").boundingBox();
  const before = await place();
  await page.addScriptTag({ url: `${site.url}carom-element.js` });
  await until(page, () => heard.ready.length > 0);
  await passFrames(page);
  assert.deepEqual(await place(), before);
});

test("the iframe works", async (t) => {
  const base = `<base href="${new URL("/", parentSite.url)}">`;
  const page = await visitHtml(t, base + snippetsIn("Iframe")[0]);
  await page.frameLocator("iframe").getByRole("button", { name: "Pause" }).waitFor();
  await assertPlays(page.frames()[1]);
});
