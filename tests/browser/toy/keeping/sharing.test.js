import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, downloaded } from "../menu.js";
import {
  drawingOf,
  nextFrames,
  openToy,
  pixelOf,
  press,
  SHEET,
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

test("the saved picture has the explanation's arrows and sums", async (t) => {
  const balls = [{ position: [3, 3], velocity: [4, -2] }];
  const page = await openToy(t, {
    scene: { ...SHEET, walls: [FLOOR], balls },
    colorScheme: "light",
  });
  await page.keyboard.press("r");
  await page.keyboard.press("x");
  await page.locator(".arrows path.arrow").first().waitFor({ state: "attached" });
  await nextFrames(page);
  const areas = await Promise.all(
    [".arrows path.arrow.is-reflected", ".explanation b .is-reflected"].map((part) =>
      page.locator(part).first().boundingBox(),
    ),
  );
  const [, png] = await downloaded(page, "Save the picture");
  const counts = await page.evaluate(
    async ([base64, boxes]) => {
      const image = await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const reflected = [0xb8, 0x4a, 0x00];
      return boxes.map(({ x, y, width, height }) => {
        const { data } = context.getImageData(x, y, width, height);
        const isReflected = (at) =>
          reflected.every((part, i) => Math.abs(data[at + i] - part) < 40);
        return data.filter((_, at) => at % 4 === 0 && isReflected(at)).length;
      });
    },
    [png.toString("base64"), areas],
  );
  assert.ok(counts[0] > 100 && counts[1] > 20, `${counts} pixels have R's colour`);
});
