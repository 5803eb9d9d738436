import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { ballsOf, playFor } from "../hands.js";
import { choose, downloaded, storedScenes } from "../menu.js";
import { drawingOf, openToy, pixelOf, press, SHEET, until } from "../toy.js";

const SCENE = { version: 3, ...SHEET, gravity: [0, 0], balls: [{ name: "A", position: [6, 4] }] };

async function versionsWritten(page) {
  const [, file] = await downloaded(page, "Save as a file");
  await choose(page, "Embed");
  const snippet = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await press(page, "Close");
  const [stored] = await storedScenes(page);
  const inSnippet = Number(/"version":(\d)/.exec(snippet)[1]);
  return [JSON.parse(file).version, inSnippet, stored.version, (await drawingOf(page)).version];
}

const untilStored = (page, ballCount) =>
  until(
    page,
    (count) =>
      Object.entries(localStorage).some(
        ([key, text]) => key.includes("drawing:") && JSON.parse(text).scene.balls.length === count,
      ),
    ballCount,
  );

test("a duplicate has no name, and a drawing is written as version 3 with a name or without", async (t) => {
  const page = await openToy(t, { scene: SCENE });
  await press(page, "Select");
  await page.mouse.click(...pixelOf([6, 4]));
  await press(page, "Duplicate");
  const { balls } = await drawingOf(page);
  assert.deepEqual(
    balls.map(({ name }) => name),
    ["A", undefined],
  );
  await untilStored(page, 2);
  assert.deepEqual(await versionsWritten(page), [3, 3, 3, 3]);

  await page.mouse.click(...pixelOf([5.95, 4.05]));
  await page.keyboard.press("Delete");
  await untilStored(page, 1);
  assert.deepEqual(await versionsWritten(page), [3, 3, 3, 3]);
});

async function type(page, name, text) {
  await page.getByLabel(name, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

const untilRefused = (page, hasText) => page.getByRole("alert").filter({ hasText }).waitFor();

test("a name is typed, and one that is taken is refused beside its field", async (t) => {
  const page = await openToy(t, { scene: { ...SCENE, walls: [{ center: [9, 4], radius: 1 }] } });
  await press(page, "Select");
  await page.mouse.click(...pixelOf([9, 5]));
  await type(page, "Name", "A");
  await untilRefused(page, "Another body is named A.");
  await type(page, "Name", " rim ");
  assert.equal((await drawingOf(page)).walls[0].name, "rim");
  assert.equal(await page.evaluate(() => toy.world.get(toy.world.find("rim")).radius), 1);
  assert.equal(await page.getByRole("alert").count(), 0);
  await press(page, "Undo");
  assert.equal(await page.evaluate(() => toy.world.find("rim")), undefined);
  assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), "");
});

test("an emitter's count and seed are typed, and give that seed's run", async (t) => {
  const emitter = { position: [6, 4], rate: 10, spread: 90, ball: { velocity: [9, 0] } };
  const scene = { ...SHEET, gravity: [0, 0], emitters: [emitter] };
  const page = await openToy(t, { scene, manualFrames: true });
  await press(page, "Select");
  await page.mouse.click(...pixelOf([6, 4]));
  await type(page, "Seed", "1.5");
  await untilRefused(page, "Seed must be a whole number.");
  await type(page, "Seed", "-1");
  await untilRefused(page, "Seed must be from 0 to 4294967295.");
  await type(page, "Seed", "27");
  await type(page, "Balls in all", "3");
  await press(page, "Reset");
  await playFor(page, 1);
  const truth = new World({ ...scene, emitters: [{ ...emitter, seed: 27, count: 3 }] });
  truth.step(1);
  const velocities = (balls) => balls.map(({ velocity }) => velocity);
  assert.deepEqual(velocities(await ballsOf(page)), velocities(truth.balls()));
  await type(page, "Balls in all", "");
  assert.deepEqual((await drawingOf(page)).emitters, [{ ...emitter, seed: 27 }]);
});
