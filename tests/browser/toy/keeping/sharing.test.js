import assert from "node:assert/strict";
import { test } from "node:test";
import { choose } from "../menu.js";
import {
  drawingOf,
  openToy,
  pixelOf,
  press,
  SHEET,
  showFrames,
  TOY_URL,
  until,
  wallThrough,
} from "../toy.js";

const FLOOR = wallThrough(0, 1, 12, 1);

const previewOf = (page) =>
  page
    .getByRole("region", { name: "Preview" })
    .locator("carom-scene")
    .evaluate(async (preview) => {
      while (!preview.scene.walls) await new Promise(requestAnimationFrame);
      return preview.scene;
    });

test("Share and Embed send the start or the present, just as they preview it", async (t) => {
  const scene = { version: 3, ...SHEET, walls: [FLOOR], balls: [{ position: [2, 6] }] };
  const page = await openToy(t, { scene });
  await page.mouse.move(...pixelOf([8, 6]));
  await page.mouse.down();
  await until(page, () => toy.world.balls().length > 10);
  await page.mouse.up();
  await press(page, "Pause");
  const places = (balls) => balls.map(({ position }) => position);
  const expected = {
    "From the start": [[2, 6]],
    "As it is now": places(await page.evaluate(() => toy.world.balls())),
  };
  const friend = await openToy(t);
  for (const item of ["Share a link", "Embed"]) {
    await choose(page, item);
    for (const [version, balls] of Object.entries(expected)) {
      await page.getByLabel(version).check();
      const text = await page.getByRole("dialog").getByRole("textbox").inputValue();
      await friend.goto("about:blank");
      if (item === "Embed") {
        await friend.goto(new URL("lesson.html", page.url()).href);
        await friend.evaluate((html) => document.body.insertAdjacentHTML("afterbegin", html), text);
      } else await friend.goto(text);
      await until(friend, () => toy.scene.walls);
      const arrived = await drawingOf(friend);
      assert.deepEqual(places(arrived.balls), balls, `${item}, ${version}`);
      assert.deepEqual(await previewOf(page), arrived, `${item}, ${version}`);
    }
    await page.keyboard.press("Escape");
  }
});

test("on a phone, Share has its button in sight above a tall preview", async (t) => {
  const page = await openToy(t, {
    url: `${TOY_URL}#preset=momentum-lab`,
    viewport: { width: 844, height: 390 },
  });
  await choose(page, "Share a link");
  const { y, height } = await page.getByRole("button", { name: "Copy link" }).boundingBox();
  assert.ok(y + height < 374);
});

for (const pauses of [true, false]) {
  test(`a race that is shared ${pauses ? "after Pause" : "as it runs"} between two ticks has the same finish`, async (t) => {
    const page = await openToy(t, { url: `${TOY_URL}#preset=marble-race`, manualFrames: true });
    await showFrames(page, 101, 47);
    if (pauses) await press(page, "Pause");
    await choose(page, "Share a link");
    await page.getByLabel("As it is now").check();
    const code = (await page.getByRole("textbox", { name: "Link" }).inputValue()).split(
      "#scene=",
    )[1];
    const friend = await openToy(t, { url: `${TOY_URL}#scene=${code}&paused` });
    const finish = () => {
      const order = [];
      const { id } = toy.world.zones().find(({ ranks }) => ranks);
      for (let second = 0; second < 60; second++) {
        toy.world.step(1);
        const entries = toy.world
          .events()
          .filter(({ type, ids }) => type === "enter" && ids[1] === id);
        order.push(...entries.map(({ ids }) => toy.world.get(ids[0]).color));
      }
      return order;
    };
    const order = await page.evaluate(finish);
    assert.ok(order.length > 5);
    assert.deepEqual(await friend.evaluate(finish), order);
  });
}
