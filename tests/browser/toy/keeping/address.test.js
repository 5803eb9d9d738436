import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { choose, expectAlert, openFile, reload, untilTitled } from "../menu.js";
import { drawingOf, openToy, press, TOY_URL, until } from "../toy.js";

const codeOf = (scene) => `v1.${gzipSync(JSON.stringify(scene)).toString("base64url")}`;
const alertCount = (page) => page.getByRole("alert").count();

test("a link opens with padding, punctuation or escapes round it", async (t) => {
  const page = await openToy(t);
  const forms = [
    ...["=", "==", "!", "?", '"', ";", "]", "_", "-", "_."].map(
      (end) => (code) => `scene=${code}${end}`,
    ),
    (code) => `scene%3D${code}`,
    (code) => `scene%3D${code}%26paused`,
  ];
  for (const form of forms) {
    const title = form("v1");
    await page.goto(`${TOY_URL}#${form(codeOf({ title }))}`);
    await untilTitled(page, title);
    assert.equal(await alertCount(page), 0);
  }
  assert.equal(await page.evaluate(() => toy.paused), true);
});

test("a name may be followed by punctuation, and a side may be spelt in any case", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#preset=galton.` });
  await untilTitled(page, "Galton board");
  await page.goto(`${TOY_URL}#puzzle=bank-shot).`);
  await untilTitled(page, "Bank shot");
  const walls = ["both", "LEFT"].map((solidSide, x) => ({ center: [x, 0], radius: 1, solidSide }));
  await page.goto(`${TOY_URL}#scene=${codeOf({ title: "Sides", walls })}`);
  await untilTitled(page, "Sides");
  const sides = (await drawingOf(page)).walls.map(({ solidSide }) => solidSide);
  assert.deepEqual([sides, await alertCount(page)], [[undefined, "left"], 0]);
});

test("a link with no code says that it is cut short", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#scene=` });
  await expectAlert(page, /link cannot be opened.*cut short/);
  for (const fragment of ["scene%3D", "scene=v", "scene%3Dv1.H4sI"]) {
    await page.goto(`${TOY_URL}#${fragment}`);
    await expectAlert(page, /link cannot be opened.*cut short/);
  }
});

test("a bad option is named and left out, and the rest of the link opens", async (t) => {
  const url = `${TOY_URL}#preset=cradle&speed=10&theme=blue&show=trial&paused`;
  const page = await openToy(t, { url });
  await expectAlert(page, /ignored.*"trial".*at most 8.*"blue"/);
  const state = await page.evaluate(() => [toy.scene.title, toy.speed, toy.paused]);
  assert.deepEqual(state, ["Newton’s cradle", 1, true]);
});

test("a colour that is none is named, and the scene opens whole", async (t) => {
  const balls = ["teal", "redd", "#12"].map((color, x) => ({ position: [x, 0], color }));
  const page = await openToy(t, { url: `${TOY_URL}#scene=${codeOf({ balls })}` });
  await page.getByRole("alert").getByText('"redd" and "#12" are not colours').waitFor();
  assert.deepEqual(await drawingOf(page), { balls });
  await page.goto(`${TOY_URL}#preset=hourglass&paused`);
  await untilTitled(page, "Hourglass");
  assert.equal(await alertCount(page), 0);
});

test("a refusal goes once the mended file opens, and the address follows", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#scene=v1.H4sI` });
  const file = (key) => `{"title": "Ramp", "${key}": [{"position": [1, 1]}]}`;
  await openFile(page, "ramp.json", file("bals"));
  await page
    .getByRole("alert")
    .getByText(/ramp.json cannot be opened.*"balls"/)
    .waitFor();
  await openFile(page, "ramp.json", file("balls"));
  await untilTitled(page, "Ramp");
  assert.deepEqual([await alertCount(page), page.url()], [0, TOY_URL]);
  await reload(page);
  assert.deepEqual([await alertCount(page), (await drawingOf(page)).title], [0, "Ramp"]);
});

test("the theme and the switches outlast a reload, but a link's own do not", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#theme=light`, colorScheme: "light" });
  const chosen = () => page.evaluate(() => [toy.theme, toy.show, toy.sound]);
  await choose(page, "Light or dark");
  await press(page, "Settings");
  for (const name of ["Trails", "Grid", "Sound"]) await page.getByRole("switch", { name }).click();
  await reload(page);
  assert.deepEqual(await chosen(), ["dark", "trail", true]);
  await page.goto(`${TOY_URL}#show=velocity&sound=0`);
  await until(page, () => toy.show === "velocity" && !toy.sound);
  await page.goto(TOY_URL);
  await until(page, () => toy.show === "trail");
  assert.deepEqual(await chosen(), ["dark", "trail", true]);
});

test("the music box offers its sound, however it is opened", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#preset=music-box` });
  await press(page, "Turn sound on");
  assert.deepEqual(await page.evaluate(() => [toy.sound, toy.controls]), [true, "all sound"]);
});
