// The reader's wheel, fingers and keys belong to the article until they are given to the element.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../../engine/checks.js";
import {
  BOUNCING,
  becomes,
  click,
  countWalls,
  drag,
  embed,
  PHONE,
  passFrames,
  pixelOf,
  press,
  SPACER,
  STILL,
  setAttributes,
  until,
} from "../pages.js";

async function scrollToTop(page) {
  // A scroll that is still gliding would carry on from the top.
  await until(page, async () => {
    scrollTo(0, 0);
    await passFrames(4);
    return scrollY === 0;
  });
}

async function swipe(page, from, to) {
  await swipePixels(page, await pixelOf(page, from), await pixelOf(page, to));
}

async function swipePixels(page, start, end) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const [x, y] = start.map((value, axis) => value + share * (end[axis] - value));
    await touch(share ? "touchMove" : "touchStart", [{ x, y }]);
  }
  await touch("touchEnd", []);
  await passFrames(page);
}

test("the wheel scrolls the page, over the picture and the panels, focused or not", async (t) => {
  const page = await embed(t, `<carom-scene ${STILL} controls="all"></carom-scene>${SPACER}`);
  const assertScrolls = async () => {
    for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, 20);
    await until(page, () => scrollY > 0);
    await scrollToTop(page);
  };
  await page.mouse.move(...(await pixelOf(page, [2, 4])));
  await assertScrolls();
  await click(page, [2, 4]);
  await assertScrolls();
  await setAttributes(page, { style: "height: 580px" });
  await press(page, "Settings");
  await page.getByText("Restitution", { exact: false }).first().hover();
  await assertScrolls();
});

test("Ctrl+wheel zooms the scene only while it has the focus", async (t) => {
  const page = await embed(
    t,
    `<carom-scene ${STILL} controls="draw zoom"></carom-scene>
    <script>taken = []; addEventListener("wheel", (event) => taken.push(event.defaultPrevented))</script>`,
  );
  await page.mouse.move(...(await pixelOf(page, [2, 4])));
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -30);
  await becomes(page, () => taken, [false]);
  await click(page, [2, 4]);
  await page.mouse.wheel(0, -30);
  await page.keyboard.up("Control");
  await becomes(page, () => taken, [false, true]);
});

test("a finger scrolls the article until a tap wakes the element", async (t) => {
  const body = `<p style="height: 150px">Text</p><carom-scene ${STILL}></carom-scene>${SPACER}`;
  const page = await embed(t, body, PHONE);
  const assertScrolls = async () => {
    const walls = await countWalls(page);
    await swipe(page, [10, 2], [10, 6]);
    await until(page, () => scrollY > 0);
    assert.equal(await countWalls(page), walls);
    await scrollToTop(page);
  };
  const tap = async () => {
    await page.touchscreen.tap(...(await pixelOf(page, [10, 4])));
    await passFrames(page);
  };
  await page.getByText("Tap to join in.").waitFor();
  await assertScrolls();
  await assertScrolls();

  await tap();
  await swipe(page, [10, 2], [10, 6]);
  const state = () => [scrollY, scene.scene.walls?.length, scene.scene.balls.length];
  await becomes(page, state, [0, 1, 1]);

  const edge = () => getComputedStyle(inside(".picture"), "::before").borderTopWidth;
  assert.equal(await page.evaluate(edge), "3px");

  for (const lull of [
    () => page.getByRole("button", { name: "Done" }).tap(),
    () => page.getByText("Text").tap(),
    () => page.evaluate(() => runTimersNow()),
    () => setAttributes(page, { controls: "play" }),
  ]) {
    await tap();
    await lull();
    await passFrames(page);
    assert.equal(await page.evaluate(edge), "0px");
    await assertScrolls();
  }
});

for (const tag of [
  `<carom-scene ${STILL} controls="restitution" restitution="0.9"></carom-scene>`,
  '<carom-figure kind="restitution" controls="restitution" restitution="0.9"></carom-figure>',
]) {
  test(`a scroll leaves a slider alone, and a slide or a tap moves it: ${tag.split(" ")[0]}>`, async (t) => {
    const page = await embed(t, tag + SPACER, PHONE);
    const { x, y, width, height } = await page.locator("[type=range]").boundingBox();
    const at = (share, up = 0) => [x + share * width, y + height / 2 - up];
    const values = () =>
      [
        document.querySelector("[controls]").restitution,
        inside("[type=range]", document.querySelector("[controls]")).value,
      ].map(Number);
    const near = async (wanted) => {
      await passFrames(page);
      for (const value of await page.evaluate(values)) assertNear(value, wanted, 0.06);
    };
    await swipePixels(page, at(0.2), at(0.21, 150));
    await until(page, () => scrollY > 0);
    assert.deepEqual(await page.evaluate(values), [0.9, 0.9]);
    await scrollToTop(page);
    await swipePixels(page, at(0.9), at(0.5));
    await near(0.5);
    await page.touchscreen.tap(...at(0.3));
    await near(0.3);
  });
}

test("with only zoom, a mouse has the buttons, a drag and Ctrl+wheel", async (t) => {
  const viewport = { width: 736, height: 600 };
  const page = await embed(t, `<carom-scene ${STILL} controls="zoom"></carom-scene>`, { viewport });
  const metre = () => scene.toScreen([1, 0])[0] - scene.toScreen([0, 0])[0];
  const fitted = await page.evaluate(metre);
  await press(page, "Zoom in");
  assertNear(await page.evaluate(metre), 1.4 * fitted, 1e-6);
  await press(page, "Fit to the scene");
  await drag(page, [6, 4], [8, 4]);
  assertNear(await page.evaluate(() => scene.toScreen([4, 4])), await pixelOf(page, [6, 4]), 0.01);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -30);
  await page.keyboard.up("Control");
  await until(page, `(${metre})() > ${1.2 * fitted}`);
});

test("it takes no focus on load, and hears keys only while it has the focus", async (t) => {
  const page = await embed(
    t,
    `<a href="#">Before</a><carom-scene ${BOUNCING} controls="play draw drop"></carom-scene>
    <input>${SPACER}<script>keys = []; addEventListener("keydown", ({ key }) => keys.push(key))</script>`,
  );
  const state = () => [document.activeElement.localName, scene.paused, keys.splice(0)];
  await page.mouse.move(...(await pixelOf(page, [2, 4])));
  await page.keyboard.press("Space");
  await until(page, () => scrollY > 0);
  assert.deepEqual(await page.evaluate(state), ["body", false, [" "]]);
  await scrollToTop(page);

  for (const key of ["Tab", "Tab", "Space", "ArrowDown", "q"]) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(state), ["carom-scene", true, ["Tab", "Tab", "q"]]);
  assert.equal(await page.evaluate(() => scrollY), 0);
  for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(state), ["input", true, ["Tab", "Tab", " "]]);
});

test("a slide show keeps Space and the arrows after a stroke, but not after Tab", async (t) => {
  const deck = `<script>turns = []; document.addEventListener("keydown", (event) => {
    if (event.key.endsWith("Tab") || event.key === "Shift") return;
    event.preventDefault();
    turns.push(event.code);
  })</script>`;
  const page = await embed(t, `<carom-scene ${BOUNCING}></carom-scene>${deck}`, {
    hasTouch: false,
  });
  const state = () => page.evaluate(() => [turns, scene.paused]);
  await drag(page, [8, 6], [11, 5]);
  for (const key of ["Space", "ArrowRight", "r"]) await page.keyboard.press(key);
  assert.deepEqual(await state(), [["Space", "ArrowRight"], false]);
  for (const key of ["Tab", "Shift+Tab", "Space", "ArrowLeft"]) await page.keyboard.press(key);
  assert.deepEqual(await state(), [["Space", "ArrowRight"], true]);
});

test("Escape closes the page's dialog once the element has nothing to cancel", async (t) => {
  const page = await embed(
    t,
    `<dialog style="width: 500px"><carom-scene controls="draw settings"></carom-scene></dialog>
    <script>document.querySelector("dialog").showModal()</script>`,
  );
  await press(page, "Settings");
  for (const isOpen of [true, false]) {
    await page.keyboard.press("Escape");
    assert.equal(await page.locator("dialog").isVisible(), isOpen);
  }
});

test("the pointer is accurate in whatever holds the element", async (t) => {
  const tag = `<carom-scene ${BOUNCING}></carom-scene>`;
  const page = await embed(t, `<main>${tag}</main>`);
  for (const [holder, opener] of [
    [`<details><summary>Open</summary>${tag}</details>`, "summary"],
    [`<button onclick="nextSibling.hidden = false">Tab</button><div hidden>${tag}</div>`, "button"],
    [`<div style="transform: scale(0.5, 0.7)">${tag}</div>`],
    [`<div style="width: 480px; scale: 1.2; transform-origin: 0 0">${tag}</div>`],
    [`<div style="zoom: 0.6; margin: 50px">${tag}</div>`],
    [`<div dir="rtl" style="overflow: auto"><div style="width: 640px">${tag}</div></div>`],
  ]) {
    await page.evaluate((html) => (document.querySelector("main").innerHTML = html), holder);
    await passFrames(page, 4);
    if (opener) {
      assert.equal(await page.evaluate(() => scene.world.time), 0, holder);
      await page.locator(opener).first().click();
    }
    await until(page, () => scene.world.time > 0 && Boolean(paintAt(0.5, 7 / 8)));
    await drag(page, [2, 6], [10, 4]);
    const { points } = await page.evaluate(() => scene.scene.walls[1]);
    const ends = [...points[0], ...points.at(-1)];
    const isNear = [2, 6, 10, 4].every((value, i) => Math.abs(ends[i] - value) < 0.05);
    assert.ok(isNear, `${ends} in ${holder}`);
  }
});
