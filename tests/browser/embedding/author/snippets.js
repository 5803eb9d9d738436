// The toy's Embed dialog, and the options in its address.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertPlays,
  becomes,
  buttonsOf,
  drag,
  passFrames,
  pixelOf,
  press,
  SPACER,
  site,
  until,
  visit,
  visitHtml,
} from "../pages.js";
import { serve } from "../server.js";

const blog = await serve("docs", { base: "/posts/" });
const TITLE = `</carom-scene><img src=x> "Tom's" &amp; $& 日本語 العربية 🎱\u0085\n`;
const SCENE = {
  title: TITLE,
  view: [0, 0, 12, 8],
  restitution: 1,
  walls: [
    {
      points: [
        [0, 1],
        [12, 1],
      ],
      label: "</script>' onload='alert(1)",
    },
  ],
  balls: [{ position: [6, 1.5] }],
};

async function openEmbedDialog(page) {
  await press(page, "Menu");
  await press(page, "Embed");
  return () => page.getByRole("textbox", { name: "Snippet" }).inputValue();
}

test("both snippets bring the present drawing to a page on another origin", async (t) => {
  const address = `${site.url}?theme=dark#${new URLSearchParams({ scene: JSON.stringify(SCENE) })}`;
  const toy = await visit(t, address, { viewport: { width: 900, height: 600 } });
  await becomes(toy, () => scene.scene.title, TITLE);
  await drag(toy, [1, 6], [4, 5]);
  const drawing = { version: 3, ...(await toy.evaluate(() => scene.scene)) };
  assert.equal(drawing.walls.length, 2);
  const readSnippet = await openEmbedDialog(toy);
  await toy.getByLabel("Change gravity").check();
  const preview = toy.getByRole("region", { name: "Preview" });
  await preview.getByRole("slider", { name: "Gravity" }).waitFor();
  assert.deepEqual(await preview.locator("carom-scene").evaluate((it) => it.scene), drawing);
  const asElement = await readSnippet();
  await toy.getByLabel("Iframe").check();
  const asFrame = await readSnippet();
  await toy.close();

  for (const snippet of [asElement, asFrame]) {
    // Only ASCII means the same in every encoding.
    assert.match(snippet, /^[ -~\n]+$/);
    const page = await visitHtml(t, snippet + SPACER, { host: blog });
    const holder = page.frames().at(-1);
    await until(holder, () => heard.ready.length > 0);
    assert.deepEqual({ version: 3, ...(await holder.evaluate(() => scene.scene)) }, drawing);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await holder.evaluate(() => scene.locked), true);
    assert.deepEqual(await buttonsOf(holder), ["Pause", "Reset"]);
    await holder.getByRole("slider", { name: "Gravity" }).waitFor();
    await assertPlays(holder);
    await page.mouse.wheel(0, 50);
    await until(page, () => scrollY > 0);
    await page.close();
  }
});

test("a large drawing goes into the snippet as a link's code", async (t) => {
  const toy = await visit(t, `${site.url}index.html#preset=galton&paused`);
  await until(toy, () => scene.scene.walls?.length > 20);
  const drawing = await toy.evaluate(() => scene.scene);
  const snippet = await (await openEmbedDialog(toy))();
  assert.match(snippet, /scene="v1\./);
  const page = await visitHtml(t, snippet, { host: blog });
  await becomes(page, () => ({ ...scene.scene, version: 3 }), { ...drawing, version: 3 });
});

test("the address takes the element's options, after ? or #", async (t) => {
  const options = "preset=kicker&restitution=0.5&show=velocity+trail&paused&locked=0&loop=false";
  const read = () => [
    scene.scene.title,
    scene.restitution,
    scene.show,
    scene.paused,
    scene.locked,
    scene.loop,
  ];
  const expected = ["Kicker table", 0.5, "velocity trail", true, false, false];
  const page = await visit(t, `${site.url}?${options}`);
  await becomes(page, read, expected);
  await page.getByRole("button", { name: "Scenes" }).waitFor();

  await page.goto(`${site.url}index.html?controls=none&theme=dark#${options}&controls=play`);
  await becomes(page, read, expected);
  assert.deepEqual(await buttonsOf(page), ["Play"]);
  assert.equal(await page.evaluate(() => scene.theme), "dark");

  await page.goto(`${site.url}?controls=play&preset=galtn`);
  assert.match(await page.getByRole("alert").innerText(), /preset: .*"galton"/);
});

test("a new # takes the place of the old one's options", async (t) => {
  const page = await visit(t, `${site.url}#preset=kicker&paused&theme=dark`);
  await becomes(page, () => scene.scene.title, "Kicker table");
  await page.goto(`${site.url}#src=scenes/cradle.json&speed=2`);
  const read = () => [scene.scene.title, scene.paused, scene.theme, scene.speed];
  await becomes(page, read, ["Newton’s cradle", false, null, 2]);
  await Promise.all([page.waitForEvent("load"), page.goto(`${site.url}#controls=reset`)]);
  assert.deepEqual(await buttonsOf(page), ["Reset"]);
});

test("the whole toy is a good guest in an iframe", async (t) => {
  const src = `${site.url}#walls=0,1 12,1&balls=6,1.5`;
  const page = await visitHtml(
    t,
    `<iframe width="590" height="400" src="${src}"></iframe>${SPACER}`,
  );
  const frame = page.frames()[1];
  await passFrames(frame);
  const address = frame.url();
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
  await assertPlays(frame);
  assert.deepEqual([frame.url(), await page.evaluate(() => localStorage.length)], [address, 0]);
  await page.mouse.move(...(await pixelOf(frame, [2, 4])));
  await page.mouse.wheel(0, 2000);
  await until(page, () => scrollY > 1000);
  await until(frame, async () => {
    work.frames = 0;
    await new Promise((resolve) => parent.passFrames(10).then(resolve));
    return work.frames === 0;
  });
});
