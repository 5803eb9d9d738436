// What the picture and the plots show is whole, sharp and true.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BOUNCING,
  becomes,
  drag,
  embed,
  passFrames,
  press,
  setAttributes,
  until,
} from "../pages.js";

const SPACE = { view: [0, 0, 12, 8], gravity: [0, 0] };

async function show(page, scene, attributes = {}) {
  await setAttributes(page, { scene: JSON.stringify({ ...SPACE, ...scene }), ...attributes });
  await passFrames(page);
}

/** Runs in the page: `written` has the texts that are on the canvases, with their boxes. */
function watchWriting() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, scale } = prototype;
  window.written = [];
  // Each painting of a canvas begins by setting its scale.
  prototype.scale = function (...factors) {
    window.written = written.filter(({ canvas }) => canvas !== this.canvas);
    scale.apply(this, factors);
  };
  prototype.fillText = function (text, x, y, most = Infinity) {
    const box = this.measureText(text);
    const half = Math.min(box.width, most) / 2;
    const [top, bottom] = [y - box.actualBoundingBoxAscent, y + box.actualBoundingBoxDescent];
    written.push({ canvas: this.canvas, text, left: x - half, right: x + half, top, bottom });
    fillText.call(this, text, x, y, Math.min(most, 1e6));
  };
}

test("a text note is whole and clear of the bars, wherever it is in a narrow view", async (t) => {
  const page = await embed(t, "<carom-scene></carom-scene>");
  await page.evaluate(watchWriting);
  const texts = [
    "The ball leaves the ramp here, at just the speed at which it met it",
    "W".repeat(50),
    "ボールは斜面に当たったときと同じ速さで、ここから斜面を離れていきます",
    "1\n2\n3\n4\n5\n6\n7\n8\n9\n10",
  ];
  for (const width of [240, 300, 600]) {
    for (const [i, text] of texts.entries()) {
      const at = [
        [0, 0],
        [12, 8],
        [0.5, 7.9],
        [11.5, 0.2],
      ][i];
      await show(page, { notes: [{ text, at }] }, { style: `width: ${width}px` });
      const { lines, floor } = await page.evaluate(() => ({
        lines: written.map(({ canvas, ...line }) => line),
        floor: inside(".bar").getBoundingClientRect().top - scene.getBoundingClientRect().top,
      }));
      assert.equal(
        lines
          .map((line) => line.text)
          .join("")
          .replace(/\s/g, ""),
        text.replace(/\s/g, ""),
      );
      const cut = lines.filter(
        (it) => it.left < 0 || it.right > width || it.top < 0 || it.bottom > floor,
      );
      assert.deepEqual(cut, [], `${width}`);
    }
  }
});

test("a note that was moved to be whole is picked where it is seen", async (t) => {
  const page = await embed(t, '<carom-scene controls="select"></carom-scene>');
  await page.evaluate(watchWriting);
  await show(page, { notes: [{ text: "W".repeat(20), at: [0, 4] }] });
  const { right, top } = await page.evaluate(() => ({ ...written[0], canvas: 0 }));
  await page.locator(".picture").click({ position: { x: right - 5, y: top + 5 } });
  await page.getByRole("group", { name: "Text" }).waitFor();
});

test("right-to-left notes and labels end on the left, and others on the right", async (t) => {
  const page = await embed(t, '<carom-scene controls="none" show="none"></carom-scene>');
  /** The side on which the underscores are: the end whose ink is lower. */
  const sideOfEnd = () => {
    const canvas = inside("canvas");
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const ink = [];
    for (let i = 0; i < data.length; i += 4) {
      if (data[i + 3] > 200 && data[i] > 200 && data[i + 1] < 180)
        ink.push([(i / 4) % width, Math.floor(i / 4 / width)]);
    }
    const xs = ink.map(([x]) => x);
    const topNear = (end) =>
      Math.min(...ink.filter(([x]) => Math.abs(x - end) < 20).map(([, y]) => y));
    return topNear(Math.min(...xs)) > topNear(Math.max(...xs)) ? "left" : "right";
  };
  for (const [word, side] of [
    ["שלום", "left"],
    ["1 سلام", "left"],
    ["Hello שלום", "right"],
  ]) {
    const look = { text: `${word}______`, color: "red" };
    for (const note of [{ at: [6, 4] }, { kind: "arrow", from: [6, 4], to: [6.01, 4] }]) {
      await show(page, { notes: [{ ...note, ...look }] });
      assert.equal(await page.evaluate(sideOfEnd), side, `${word} ${note.kind}`);
    }
  }
});

test("the canvases have the screen's pixels under a CSS scale or zoom, even while paused", async (t) => {
  const page = await embed(
    t,
    `<div id="slide" style="width: 300px"><carom-scene ${BOUNCING} paused></carom-scene></div>`,
    { deviceScaleFactor: 1.5 },
  );
  const widths = () => Array.from(scene.shadowRoot.querySelectorAll("canvas"), (it) => it.width);
  for (const [css, width] of [
    ["transform: scale(2)", 900],
    ["zoom: 1.6", 720],
    ["zoom: 1.2; scale: 1.5", 810],
    ["", 450],
    ["scale: 2; transition: 50ms", 900],
  ]) {
    await page.evaluate(
      (text) => (slide.style.cssText = `width: 300px; transform-origin: 0 0; ${text}`),
      css,
    );
    await becomes(page, widths, [width, width]);
  }
});

test("a light scene in a page that stalls does not say that so much is happening", async (t) => {
  const page = await embed(t, `<carom-scene ${BOUNCING}></carom-scene>`);
  const said = await page.evaluate(async () => {
    const texts = [];
    // The page's own work takes the time, and the scene's takes none.
    const now = performance.now.bind(performance);
    performance.now = () => 0;
    for (let frame = 0; frame < 6; frame++) {
      await passFrames(1);
      for (const until = now() + 300; now() < until; );
      texts.push(inside("[part=help]").textContent);
    }
    return texts;
  });
  assert.doesNotMatch(`${said}`, /So much/);
});

test('show="none" leaves out spin marks and counts, but not labels or a task\'s goal', async (t) => {
  const page = await embed(t, '<carom-scene controls="settings" paused></carom-scene>');
  await page.evaluate(watchWriting);
  const scene = {
    walls: [{ center: [9, 4], radius: 1, spin: 2 }],
    balls: [{ position: [6, 7] }],
    zones: [
      { box: [0, 0, 2, 3], label: "Bin" },
      { box: [3, 0, 5, 3], goal: 1 },
    ],
  };
  const seen = () => [
    written.map(({ text }) => text).join(),
    paintAt(0.75, 0.5)?.startsWith("104,") ?? false,
  ];
  for (const [words, expected] of [
    [null, ["Bin,0,0 / 1", true]],
    ["trail", ["Bin,0,0 / 1", true]],
    ["None", ["Bin", false]],
  ]) {
    await show(page, scene, { show: words });
    await becomes(page, seen, expected);
  }
  await show(page, { ...scene, task: { text: "Score." } });
  await becomes(page, seen, ["Bin,0 / 1", false]);
  // A reader who switches the grid off has not asked for the counts to go.
  await show(page, scene, { show: null });
  await press(page, "Settings");
  await page.getByRole("switch", { name: "Grid" }).click();
  await until(page, () => !/grid/.test(scene.show));
  await passFrames(page);
  await becomes(page, seen, ["Bin,0,0 / 1", true]);
});

test("a ball's plotted line has its colour, and lines of one colour differ in their dashes", async (t) => {
  const page = await embed(t, '<carom-scene paused style="--carom-ball-3: lime"></carom-scene>');
  const balls = [undefined, "teal", undefined, "url(nothing)"].map((color, i) => ({
    name: "ABCD"[i],
    position: [1.5 + 3 * i, 4],
    radius: 1,
    color,
  }));
  const linesOf = () =>
    Array.from(scene.shadowRoot.querySelectorAll(".graph path"), (path) => {
      const { stroke, strokeDasharray } = getComputedStyle(path);
      return [`${stroke.match(/\d+/g)},255`, strokeDasharray !== "none"];
    });
  const assertLines = async () => {
    const [a, b, c, d] = await page.evaluate(() =>
      [0, 1, 2, 3].map((i) => paintAt((1 + 2 * i) / 8, 0.5)),
    );
    const expected = [...[d, c, b, a].map((color) => [color, false]), [a, true]];
    await becomes(page, linesOf, expected);
    return expected;
  };
  await show(page, { balls }, { plot: "D.y C.y B.y A.y A.x" });
  const expected = await assertLines();
  await page.evaluate(() => {
    for (const name of "AB") scene.world.remove(scene.world.find(name));
  });
  await passFrames(page);
  await becomes(page, linesOf, expected);
  // A reader's wall takes an id ahead of the balls'.
  await show(page, { balls, task: { text: "Draw." }, zones: [{ box: [0, 0, 1, 1], goal: 1 }] });
  await drag(page, [2, 7], [6, 7]);
  await passFrames(page);
  await assertLines();
});
