import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { nextFrames, openToy, pixelOf, SHEET, wallThrough } from "../toy.js";
import { exported, gapBetween, imagesOf, output, patchOf } from "./export.js";

const [BLUE, GREEN] = [
  [0, 0, 255],
  [0, 160, 0],
];
const REFLECTED = [0xb8, 0x4a, 0x00];

function rasterised(svg) {
  output("rsvg-convert", svg, "-o", `${svg}.png`);
  return `${svg}.png`;
}

const FORMS = {
  "the picture": (page) => exported(page, "Picture"),
  "a still SVG": async (page) => rasterised(await exported(page, "SVG", "Still")),
};

for (const [name, pngOf] of Object.entries(FORMS)) {
  test(`${name} has a crowd on its paper, each ball in its place`, async (t) => {
    const crowd = Array.from({ length: 400 }, (_, i) => ({
      position: [8 + (i % 20) / 10, 2 + Math.floor(i / 20) / 10],
      radius: 0.04,
      color: "#00a000",
    }));
    const balls = [{ position: [3.5, 4.5], color: "blue" }, ...crowd];
    const page = await openToy(t, { scene: { ...SHEET, gravity: [0, 0], balls } });
    const path = await pngOf(page);
    const [image] = imagesOf(path);
    assert.match(basename(path), /^carom\.(svg\.)?png$/);
    assert.equal(image.width, 1200);
    assert.deepEqual([...image.data.subarray(3 * 12050, 3 * 12051)], [250, 246, 238]);
    assert.ok(gapBetween(patchOf(image, BLUE).center, pixelOf([3.5, 4.5])) < 0.3);
    assert.ok(gapBetween(patchOf(image, GREEN).center, pixelOf([8.95, 2.95])) < 0.3);
  });

  test(`${name} has the plot, and the bounce's arrows and sums, where the screen has them`, async (t) => {
    const balls = [{ name: "A", position: [3, 3], velocity: [4, -2], color: "#00a000" }];
    const scene = { ...SHEET, walls: [wallThrough(0, 1, 12, 1)], balls, plot: "A.y" };
    const page = await openToy(t, { scene, colorScheme: "light" });
    await page.keyboard.press("r");
    await page.keyboard.press("x");
    await page.locator(".arrows path.arrow").first().waitFor({ state: "attached" });
    await nextFrames(page);
    const parts = [
      [".arrows path.arrow.is-reflected", REFLECTED],
      [".explanation b .is-reflected", REFLECTED],
      [".graph path", GREEN],
    ];
    const boxes = await Promise.all(parts.map(([it]) => page.locator(it).first().boundingBox()));
    const screenshot = `${await exported(page, "Picture")}.screen.png`;
    await page.screenshot({ path: screenshot });
    const [[screen], [image]] = [imagesOf(screenshot), imagesOf(await pngOf(page))];
    for (const [i, [part, color]] of parts.entries()) {
      const [seen, saved] = [screen, image].map((it) => patchOf(it, color, boxes[i]));
      assert.ok(saved.count > 0.4 * seen.count, `${part}: ${saved.count} of ${seen.count} pixels`);
      assert.ok(gapBetween(saved.center, seen.center) < (i === 1 ? 8 : 2), part);
    }
  });
}

test("the picture has the dot at the end of a phase plot", async (t) => {
  const balls = [{ name: "A", position: [3, 3], velocity: [1, 1], color: "#00a000" }];
  const page = await openToy(t, {
    scene: { ...SHEET, balls, plot: "A.vy~A.y" },
    colorScheme: "light",
  });
  await page.evaluate(() => toy.pause());
  await nextFrames(page);
  const { x, y, width, height } = await page.locator(".graph path").last().boundingBox();
  const [image] = imagesOf(await exported(page, "Picture"));
  const middle = { x: x + width / 2 - 2, y: y + height / 2 - 2, width: 4, height: 4 };
  assert.ok(patchOf(image, [0x2b, 0x2a, 0x33], middle).count >= 12);
});

test("a still SVG keeps any text as text, and has no script or animation", async (t) => {
  const text = '</text><script>&"é\u0001';
  const notes = [{ at: [6, 4], text, color: '"/><script>' }];
  const page = await openToy(t, { scene: { ...SHEET, title: text, notes } });
  const path = await exported(page, "SVG", "Still");
  assert.doesNotMatch(readFileSync(path, "utf8"), /<script|<animate|<style/);
  await page.goto(`file://${path}`);
  const texts = await page.locator("title, text").allTextContents();
  assert.deepEqual(texts, Array(2).fill(text.replace("\u0001", " ")));
});
