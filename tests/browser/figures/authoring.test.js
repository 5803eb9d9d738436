import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addFile, dragUnits, handleAt, KINDS, open, readRows, until, valuesOf } from "./figures.js";

const replaceWith = (page, attributes) =>
  page.evaluate(async (text) => {
    it.outerHTML = `<carom-figure ${text}></carom-figure>`;
    await nextFrames();
  }, attributes);

test("a change reaches the attribute, the page's outputs and its listeners", async (t) => {
  const page = await open(
    t,
    `<output for="a" name="incident"></output><carom-figure id="a"></carom-figure>
    <output for="a" name="reflected"></output><output for="b" name="reflected">other</output>`,
  );
  const outputs = () => page.locator("output").allTextContents();
  assert.deepEqual(await outputs(), ["(4, −2)", "(4, 2)", "other"]);
  assert.deepEqual(await page.evaluate(() => heard), ["carom-ready"]);

  await dragUnits(page, "incident", [1, 1]);
  assert.deepEqual(await outputs(), ["(3, −3)", "(3, 3)", "other"]);
  assert.equal(await page.evaluate(() => it.getAttribute("incident")), "3,-3");
  assert.equal(await page.evaluate(() => heard.at(-1)), "carom-change");

  const [reflected, events] = await page.evaluate(async () => {
    heard.length = 0;
    it.normal = [5, 0];
    const atOnce = it.values.reflected;
    await nextFrames();
    it.hide = "grid";
    await nextFrames();
    return [atOnce, heard];
  });
  assert.deepEqual(reflected, [-3, -3]);
  assert.deepEqual(events, ["carom-change"]);
});

test("symbols and words are replaced everywhere, and stay text", async (t) => {
  const page = await open(t, '<carom-figure words=\'{"stage": "<b>Stufe"}\'></carom-figure>');
  await page.evaluate(() => {
    it.symbols = { incident: "<img src=x>", normal: "N" };
  });
  assert.equal((await page.evaluate(readRows))[2], "<img src=x>′ = (−<img src=x>·N)N = (0, 2)");
  const labels = await page.locator(".drawing text").allTextContents();
  assert.ok(labels.includes("<img src=x>") && labels.includes("N"), `${labels}`);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.getByRole("slider", { name: "<b>Stufe" }).count(), 1);
});

test("the author chooses what shows and what moves", async (t) => {
  const page = await open(t, '<carom-figure hide="shadow grid" controls="normal"></carom-figure>');
  const count = (selector) => page.locator(selector).count();
  assert.deepEqual([await count("path.is-shadow"), await count(".paper")], [0, 0]);
  assert.equal((await page.evaluate(readRows)).length, 4);
  assert.deepEqual([await count(".handle.is-normal"), await count(".handle, input")], [1, 1]);

  await replaceWith(page, 'hide="formula" controls="none"');
  assert.deepEqual([await count(".panel, .handle"), await count("path.is-shadow")], [0, 2]);
});

test("with y down, the numbers stay and the picture turns over", async (t) => {
  const page = await open(
    t,
    '<carom-figure kind="normal" y-axis="down" from="0,0" to="3,0"></carom-figure>',
  );
  assert.deepEqual((await valuesOf(page)).normal, [0, 1]);
  const arrow = await page.locator("path.is-normal").boundingBox();
  assert.ok(arrow.y + arrow.height / 2 > (await handleAt(page, "from"))[1] + 10);
  await dragUnits(page, "to", [0, 2]);
  assert.deepEqual((await valuesOf(page)).to, [3, -2]);
  await page.locator(".handle.is-to").press("ArrowUp");
  assert.deepEqual((await valuesOf(page)).to, [3, -2.5]);
});

test("a zero vector or a wall of no length gives a hint, and a handle mends it", async (t) => {
  const page = await open(t, "<carom-figure></carom-figure>");
  for (const [kind, name, attributes] of [
    ["angles", "incident", 'incident="0,0"'],
    ["angles", "normal", 'normal="0,0"'],
    ["reflection", "incident", 'incident="0,0"'],
    ["reflection", "normal", 'normal="0,0"'],
    ["restitution", "normal", 'normal="0,0" incident="-1,-3"'],
    ["normal", "to", 'from="1,1" to="1,1"'],
    ["distance", "to", 'from="1,1" to="1,1"'],
    ["projection", "direction", 'direction="0,0"'],
    ["curve", "incident", 'incident="0,0"'],
    ["plane", "normal", 'normal="0,0,0"'],
  ]) {
    await replaceWith(page, `kind="${kind}" ${attributes}`);
    assert.match(await page.getByRole("status").textContent(), /no direction/, attributes);
    const seen = await page.evaluate(() => it.shadowRoot.innerHTML + Object.values(it.values));
    assert.doesNotMatch(seen, /NaN|Infinity|undefined/, attributes);
    await page.locator(`.handle.is-${name}`).press("ArrowUp");
    assert.doesNotMatch(await page.getByRole("status").textContent(), /no direction/, attributes);
  }

  await replaceWith(page, 'kind="angles" incident="0,-2" restitution="0"');
  assert.deepEqual((await page.evaluate(readRows)).slice(0, 2), ["α = 0°", "β = –"]);
  for (const attributes of [
    'kind="projection" point="1000,1000" direction="1e-320,0"',
    'kind="normal" from="0,0" to="1e-300,0"',
    'kind="curve" point="1000,0" incident="-1000,1e-300"',
    'kind="methods" restitution="0" rate="5.5" paused',
  ]) {
    await replaceWith(page, attributes);
    const seen = await page.evaluate(() => it.shadowRoot.innerHTML + Object.values(it.values));
    assert.doesNotMatch(seen, /NaN|Infinity|undefined|role="alert"/, attributes);
  }
});

test("a mistake is named in the figure's place, until it is mended", async (t) => {
  const page = await open(t, "<carom-figure></carom-figure>");
  for (const [attributes, message] of [
    ['kind="nromal"', /^kind: .*"normal"/],
    ['kind="plane" incident="1,2"', /^incident: must be 3 numbers/],
    ['kind="angles" restitution="2"', /^restitution: must be from 0 to 1/],
    ['controls="radius"', /^controls: /],
    ['hide="shaddow"', /^hide: .*"shadow"/],
    ['symbols=\'{"incidnet": "v"}\'', /^symbols: .*"incident"/],
    ['symbols="I=v"', /^symbols: /],
    ['incident="4,x"', /^incident: /],
  ]) {
    await page.evaluate(() => heard.splice(0));
    await replaceWith(page, attributes);
    await until(page, () => heard.some((event) => !event.startsWith("carom-")));
    const said = await page.evaluate(() => heard.at(-1));
    assert.match(said, message);
    assert.ok((await page.getByRole("alert").textContent()).includes(said));
    assert.deepEqual(await valuesOf(page), {});
  }
  await page.evaluate(() => it.setAttribute("incident", "1,-1"));
  await dragUnits(page, "incident", [-1, 0]);
  assert.deepEqual((await valuesOf(page)).reflected, [2, 1]);
});

const manual = readFileSync("docs/figures.md", "utf8");
const snippets = (language) =>
  Array.from(manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs")), (it) => it[1]);

test("the manual's snippets run", async (t) => {
  const style = `<link rel="stylesheet" href="${addFile(".css", snippets("css").join(""))}">`;
  const script = `<script type="module" src="${addFile(".js", snippets("js").join(""))}"></script>`;
  const page = await open(t, style + snippets("html").join("") + script);
  const count = await page.locator("carom-figure, carom-scene").count();
  await until(page, (all) => heard.filter((it) => it === "carom-ready").length === all, count);
  assert.ok(count >= 5);
  assert.deepEqual(await page.locator("output").allTextContents(), ["(4, 2)"]);
  await until(page, () => document.title === "Leaves with 3,1");
  const color = await page.evaluate(() => getComputedStyle(inside("text.is-incident")[0]).fill);
  assert.equal(color, "rgb(0, 0, 128)");
});

test("the manual names every attribute, and each kind's values", async (t) => {
  const page = await open(t, "<carom-figure paused></carom-figure>");
  for (const name of await page.evaluate(() => it.constructor.observedAttributes)) {
    assert.ok(manual.includes(`\`${name}\``), name);
  }
  for (const kind of KINDS) {
    const row = manual.split("\n").find((line) => line.startsWith(`| \`${kind}\` |`));
    const named = row
      .split("|")
      .slice(3)
      .join()
      .match(/(?<=`)\w+(?=[`=])/g);
    await replaceWith(page, `kind="${kind}" paused`);
    assert.deepEqual(named.sort(), Object.keys(await valuesOf(page)).sort(), kind);
  }
});

test("a message is centred, and the top of one that is too long can be read", async (t) => {
  const page = await open(t, '<carom-figure kind="nonsense"></carom-figure>');
  const gapsAt = (height) =>
    page.evaluate((pixels) => {
      it.style.height = `${pixels}px`;
      const [message] = inside(".fault");
      const text = new Range();
      text.selectNodeContents(message);
      const [outer, inner] = [message, text].map((it) => it.getBoundingClientRect());
      return [inner.top - outer.top, outer.bottom - inner.bottom];
    }, height);
  const [above, below] = await gapsAt(400);
  assert.ok(above > 100 && Math.abs(above - below) < 4, `${above}, ${below}`);
  const [top, bottom] = await gapsAt(40);
  assert.ok(top > 0 && bottom < 0, `${top}, ${bottom}`);
});
