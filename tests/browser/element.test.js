import assert from "node:assert/strict";
import { test } from "node:test";
import { load, nextFrames, openToy, SHEET, until } from "./browser.js";

const SCENE = { ...SHEET, balls: [{ position: [5, 5] }] };

test("a bad scene shows its fault as text, fires carom-error and loses nothing", async (t) => {
  const page = await openToy(t, { scene: SCENE });
  await page.evaluate(() => toy.setAttribute("scene", '{"<b>bold</b>": 1}'));
  assert.match(await page.getByRole("alert").textContent(), /unknown key "<b>bold<\/b>"/);
  await load(page, { balls: [{ position: [0, 0], radius: -1 }] });
  assert.match(await page.getByRole("alert").textContent(), /^balls\[0\]\.radius: /);
  assert.deepEqual(await page.evaluate(() => toy.scene), SCENE);
  await until(page, (time) => toy.world.time > time, await page.evaluate(() => toy.world.time));
  await load(page, SHEET);
  assert.equal(await page.getByRole("alert").count(), 0);
  const events = await page.evaluate(() => heard);
  assert.deepEqual(events.slice(2), ["unknown-key", "bad-radius", "carom-ready"]);
});

test("a scene set before the script loads is not lost", async (t) => {
  const page = await openToy(t);
  const scene = await page.evaluate(async (early) => {
    const element = document.implementation.createHTMLDocument().createElement("carom-scene");
    element.scene = early;
    document.body.append(element);
    await new Promise((resolve) => element.addEventListener("carom-ready", resolve));
    return element.world.toScene();
  }, SCENE);
  assert.equal(scene.balls.length, 1);
});

test("a removed element stops, and goes on when it is put back", async (t) => {
  const page = await openToy(t, { scene: SCENE });
  const removedAt = await page.evaluate(() => {
    window.removed = toy;
    toy.remove();
    return removed.world.time;
  });
  await nextFrames(page);
  assert.equal(await page.evaluate(() => removed.world.time), removedAt);
  await page.evaluate(() => document.body.append(removed));
  await until(page, (time) => toy.world.time > time, removedAt);
});
