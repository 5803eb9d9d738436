import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { ballsIn, becomes, embed, SPACER, STILL } from "../pages.js";

/** The [x, y, red, green, blue] of every pixel of a PDF's page, at 48 pixels an inch. */
function pixelsOf(pdf, page) {
  const image = execFileSync("pdftoppm", ["-r", "48", "-f", `${page}`, "-l", `${page}`], {
    input: pdf,
  });
  const [header, width] = /^P6\s(\d+)\s\d+\s255\s/.exec(image.toString("latin1", 0, 30));
  const bytes = image.subarray(header.length);
  return Array.from({ length: bytes.length / 3 }, (_, i) => [
    i % width,
    Math.floor(i / width),
    ...bytes.subarray(3 * i, 3 * i + 3),
  ]);
}

function spanOf(values) {
  return Math.max(...values) - Math.min(...values);
}

for (const colorScheme of ["light", "dark"]) {
  test(`it prints, even from far below the fold (${colorScheme} screen)`, async (t) => {
    const tag = `<carom-scene ${STILL} walls="0,1 12,1" show="none" theme="page"></carom-scene>`;
    const page = await embed(
      t,
      `<style>
        carom-scene { height: 400px; break-before: page; ${ballsIn("red")} }
        @media screen { :root { color-scheme: ${colorScheme} } }
        @media print { div { display: none } }
      </style>${tag}${SPACER}${tag}`,
    );
    const pdf = await page.pdf();
    for (const number of [1, 2]) {
      const pixels = pixelsOf(pdf, number);
      const ball = pixels.filter(([, , red, green]) => red > 240 && green < 20);
      const [width, height] = [0, 1].map((axis) => spanOf(ball.map((pixel) => pixel[axis])));
      assert.ok(width > 80 && Math.abs(width - height) <= 2, `a ball of ${width} × ${height}`);
      const ink = pixels.filter(([, , red]) => red < 160);
      assert.ok(spanOf(ink.map(([x]) => x)) > 250, "a dark wall");
      assert.ok(spanOf(ink.map(([, y]) => y)) < 4, "on light paper, with no buttons");
    }
    const widths = () =>
      [...document.querySelectorAll("carom-scene")].map((each) => inside("canvas", each).width);
    await becomes(page, widths, [600, 0]);
    const isInkLight = () => Number.parseInt(paintAt(0.5, 7 / 8), 10) > 128;
    await becomes(page, isInkLight, colorScheme === "dark");
  });
}
