// Nothing is covered or out of reach.
import assert from "node:assert/strict";
import { test } from "node:test";
import { coveringFaults, placeOfPicture } from "../covering.js";
import {
  drawingOf,
  isPainted,
  load,
  nextFrames,
  openToy,
  pixelOf,
  press,
  SHEET,
  showFrames,
  touchscreenOf,
  until,
  WINDOW,
  wallThrough,
} from "./toy.js";

const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: "reduce",
};

/**
 * How many pixels of a canvas are opaque, how many of those are under a bar, a panel or the help,
 * and the box around them. With no grid, canvas 0 has the walls; with no balls, canvas 1 has the handles.
 */
async function surveyOf(page, layer = 0) {
  await nextFrames(page);
  return page.evaluate((index) => {
    const canvas = toy.shadowRoot.querySelectorAll("canvas")[index];
    const { data, width, height } = canvas
      .getContext("2d")
      .getImageData(0, 0, canvas.width, canvas.height);
    const covers = [
      ...toy.shadowRoot.querySelectorAll(".bar, .panel, [part=help]"),
      ...toy.querySelectorAll(".bar"),
    ]
      .filter((cover) => cover.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      .map((cover) => cover.getBoundingClientRect());
    const survey = { opaque: 0, covered: 0, box: [width, height, 0, 0] };
    for (let i = 0; i < width * height; i++) {
      if (data[4 * i + 3] < 250) continue;
      const [x, y] = [i % width, Math.floor(i / width)];
      const [left, top, right, bottom] = survey.box;
      survey.box = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
      survey.opaque++;
      if (covers.some((it) => x > it.left && x < it.right && y > it.top && y < it.bottom))
        survey.covered++;
    }
    return survey;
  }, layer);
}

async function openBare(t, options) {
  const page = await openToy(t, options);
  await page.evaluate(() => toy.setAttribute("show", "none"));
  return page;
}

async function assertInTheOpen(page, what) {
  const { opaque, covered, box } = await surveyOf(page);
  const { width, height } = page.viewportSize();
  assert.ok(opaque > 50 && covered === 0, `${what}: ${covered} of ${opaque} pixels are covered`);
  assert.ok(
    box[0] > 0 && box[1] > 0 && box[2] < width - 1 && box[3] < height - 1,
    `${what}: ${box}`,
  );
}

async function swipe(page, from, to) {
  const touch = await touchscreenOf(page);
  await touch("Start", from);
  await touch("Move", to);
  await touch("End");
}

const faultsOf = (page, least) => page.locator("carom-scene").evaluate(coveringFaults, least);
const placeOf = (page) => page.locator("carom-scene").evaluate(placeOfPicture);

test("the tests' window gives the picture 100 pixels a metre", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  assert.deepEqual(await placeOf(page), [pixelOf([0, 0]), pixelOf([1, 1]), WINDOW.height]);
});

for (const [device, options, sizes] of [
  [
    "a mouse",
    {},
    [
      [1400, 700],
      [900, 900],
      [700, 500],
      [600, 400],
      [600, 900],
      [400, 700],
    ],
  ],
  [
    "a finger",
    PHONE,
    [
      [320, 568],
      [360, 740],
      [568, 320],
      [667, 375],
      [844, 390],
      [820, 1180],
    ],
  ],
]) {
  test(`with ${device}, no bar, hint or explanation covers the view in any window`, async (t) => {
    const page = await openToy(t, { ...options, reducedMotion: "reduce" });
    for (const [hash, ...presses] of [
      ["preset=welcome", "Select"],
      ["preset=welcome", "Line", "Arrow"],
      ["preset=kicker", "Explain this bounce"],
      ["preset=momentum-lab", "Line"],
      ["puzzle=two-cups", "Select"],
    ]) {
      await page.evaluate((next) => (location.hash = next), hash);
      await nextFrames(page);
      for (const [width, height] of sizes) {
        await page.setViewportSize({ width, height });
        await nextFrames(page);
        for (const name of presses) {
          if (await page.locator(".formula").isVisible()) await press(page, "Close");
          await press(page, name);
          if (name.startsWith("Explain")) await page.locator(".formula").waitFor();
          assert.deepEqual(await faultsOf(page, 160), [], `${hash}, ${name}, ${width} × ${height}`);
        }
      }
    }
  });
}

test("a selection that needs the panel's room moves the picture only when the pointer lets go", async (t) => {
  const page = await openBare(t, { scene: { ...SHEET, walls: [wallThrough(0.5, 7, 11.5, 7)] } });
  await press(page, "Select");
  const before = await placeOf(page);
  await page.mouse.move(...pixelOf([4, 7]));
  await page.mouse.down();
  await page.getByRole("group", { name: "Wall" }).waitFor();
  await nextFrames(page);
  assert.deepEqual(await placeOf(page), before);
  await page.mouse.up();
  await assertInTheOpen(page, "the wall");
});

test("after a pan, a selection that reaches beyond the view on both sides is in the open", async (t) => {
  const page = await openBare(t, {
    scene: { view: [4, 0, 8, 8], walls: [wallThrough(0.5, 7, 11.5, 7)] },
  });
  await page.mouse.move(...pixelOf([6, 4]));
  await page.mouse.wheel(0, 10);
  await page.getByRole("button", { name: "Fit to the scene" }).waitFor();
  await page.keyboard.press("n");
  await page.getByRole("group", { name: "Wall" }).waitFor();
  await assertInTheOpen(page, "the wall");
});

test("a selected ball that runs towards its panel stays in the open", async (t) => {
  const balls = [{ position: [6, 7], velocity: [-5, 0] }];
  const page = await openToy(t, {
    scene: { ...SHEET, gravity: [0, 0], balls },
    manualFrames: true,
  });
  await page.keyboard.press("n");
  const panel = page.getByRole("group", { name: "Ball" });
  for (let i = 0; i < 13; i++) {
    await showFrames(page, 5);
    const { x, width } = await panel.boundingBox();
    const [ball] = await page.evaluate(() => toy.toScreen(toy.world.balls()[0].position));
    assert.ok(x < 20 && ball > x + width, `${ball} px`);
  }
});

test("a phone that is turned shows the whole drawing between its bars, and offers Fit after a pinch", async (t) => {
  const page = await openBare(t, { ...PHONE, scene: SHEET });
  await swipe(page, [60, 110], [300, 560]);
  await page.setViewportSize({ width: 740, height: 360 });
  await assertInTheOpen(page, "the drawing");
  const touch = await touchscreenOf(page);
  await touch("Start", [300, 180], [400, 180]);
  await touch("Move", [200, 180], [500, 180]);
  await touch("End");
  await page.setViewportSize(PHONE.viewport);
  await press(page, "Fit to the scene");
  await assertInTheOpen(page, "after Fit");
});

test("sideways, no bar or help covers the kicker's walls, and the bottom takes strokes", async (t) => {
  const page = await openBare(t, PHONE);
  await page.evaluate(() => toy.setAttribute("preset", "kicker"));
  for (const [width, height] of [
    [844, 390],
    [568, 320],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await assertInTheOpen(page, `${width} × ${height}`);
  }
  await swipe(page, [12, 345], [12, 280]);
  assert.equal((await drawingOf(page)).walls.length, 5);
});

for (const [device, options] of [
  ["a desktop", {}],
  ["a phone", PHONE],
]) {
  test(`on ${device} the selection and its knob are in the open, wherever it is`, async (t) => {
    const page = await openBare(t, options);
    const { width, height } = await page.locator(".viewport").boundingBox();
    const view = [0, 0, width / 100, height / 100];
    const [right, top] = [view[2] - 0.3, view[3] - 0.2];
    const walls = {
      "top left": wallThrough(0.3, top - 0.5, 1.5, top),
      "under the tools": wallThrough(right / 2, top, right / 2 + 1, top),
      low: wallThrough(0.5, 0.5, right, 0.5),
      everywhere: wallThrough(0.3, top, 0.3, 0.3, right, 0.3, right, top),
    };
    // A phone's panel is at the bottom.
    const needRoom = options.isMobile ? ["low", "everywhere"] : ["everywhere"];
    for (const [place, wall] of Object.entries(walls)) {
      await load(page, { view, walls: [wall] });
      const before = await surveyOf(page);
      await page.keyboard.press("n");
      await page.getByRole("group", { name: "Wall" }).waitFor();
      await assertInTheOpen(page, place);
      const handles = await surveyOf(page, 1);
      assert.ok(
        handles.opaque > 100 * wall.points.length && handles.covered === 0,
        `${place}: ${handles.covered}`,
      );
      // The picture moves only if it must, and then goes back.
      const hasMoved = `${(await surveyOf(page)).box}` !== `${before.box}`;
      assert.equal(hasMoved, needRoom.includes(place), place);
      await page.keyboard.press("Escape");
      assert.deepEqual((await surveyOf(page)).box, before.box, place);
    }
  });
}

for (const [width, height, isRoomy] of [
  [1200, 800, true],
  [360, 740],
  [480, 800],
  [719, 500],
  [667, 375],
  [568, 320],
]) {
  test(`at ${width} × ${height} no panel covers the explanation's sums or its bounce`, async (t) => {
    const scene = {
      ...SHEET,
      walls: [wallThrough(4, 3, 8, 3)],
      balls: [{ position: [6, 3.3], velocity: [1, -3] }],
    };
    const page = await openToy(t, { scene, viewport: { width, height }, reducedMotion: "reduce" });
    await press(page, "Explain this bounce");
    await page.locator(".formula").waitFor();
    for (const open of [() => page.keyboard.press("n"), () => press(page, "Settings")]) {
      await open();
      await nextFrames(page);
      const hidden = await page.locator(".formula p").evaluateAll((rows) =>
        rows
          .filter((row) => {
            const { x, y, width, height } = row.getBoundingClientRect();
            return !row.contains(toy.shadowRoot.elementFromPoint(x + width / 2, y + height / 2));
          })
          .map((row) => row.textContent),
      );
      assert.deepEqual(hidden, []);
    }
    const isOverBounce = await page.evaluate(() =>
      Boolean(toy.shadowRoot.elementFromPoint(...toy.toScreen([6, 3])).closest(".panel")),
    );
    assert.equal(isOverBounce, false);
    assert.equal(await page.locator(".panel:visible").count(), isRoomy ? 3 : 2);
    await press(page, "Settings");
    await page.locator(".formula").waitFor();
  });
}

test("on a phone the selection's panel folds beside another until it is asked for, and the plots take none of it", async (t) => {
  const balls = [{ position: [6, 3.3], velocity: [1, -3] }];
  const scene = { ...SHEET, walls: [wallThrough(4, 3, 8, 3)], balls };
  const page = await openToy(t, { ...PHONE, scene, viewport: { width: 844, height: 390 } });
  await press(page, "Settings");
  await page.getByText("Energy", { exact: true }).click();
  await page.locator(".plots").waitFor();
  assert.ok((await page.locator(".settings").boundingBox()).height > 200);

  await page.setViewportSize({ width: 390, height: 844 });
  await nextFrames(page);
  await page.evaluate(() => toy.focus());
  await page.keyboard.press("n");
  await press(page, "Show the values");
  await page.locator(".settings").waitFor({ state: "detached" });
  const field = page.getByRole("textbox", { name: "Start x" });
  await field.waitFor();
  await press(page, "Explain this bounce");
  await page.locator(".formula").waitFor();
  assert.equal(await field.isVisible(), false);
  assert.deepEqual(await faultsOf(page, 300), []);
  await press(page, "Show the values");
  await field.waitFor();
});

test("the help says Tap on a touch screen, and the plots do not cover it", async (t) => {
  const page = await openToy(t, { ...PHONE, viewport: { width: 630, height: 420 } });
  await page.evaluate(() => toy.setAttribute("show", "energy"));
  const plots = await page.locator(".plots").boundingBox();
  const help = await page.getByText("Drag to draw. Tap to drop.").boundingBox();
  assert.ok(help.x + help.width <= plots.x);
});

test("on a phone the drawing stays in sight while Settings is open", async (t) => {
  const page = await openBare(t, {
    ...PHONE,
    scene: { ...SHEET, walls: [wallThrough(1, 7, 6, 1, 11, 7)] },
  });
  const before = await surveyOf(page);
  await press(page, "Settings");
  await assertInTheOpen(page, "with Settings");
  await press(page, "Settings");
  assert.deepEqual(await surveyOf(page), before);
});

test("on a phone the floor stays in sight under a ball's values, and under two panels", async (t) => {
  const scene = { ...SHEET, walls: [wallThrough(2, 1, 10, 1)], balls: [{ position: [6, 7] }] };
  const page = await openBare(t, { ...PHONE, scene });
  await press(page, "Select");
  await page.touchscreen.tap(...(await page.evaluate(() => toy.toScreen([6, 7]))));
  await page.getByRole("group", { name: "Now" }).waitFor();
  await assertInTheOpen(page, "with a ball's values");
  await press(page, "Settings");
  await assertInTheOpen(page, "with Settings too");
});

test("more plots than fit keep their height, and scroll", async (t) => {
  const scene = { ...SHEET, balls: [{ name: "A", position: [6, 7] }] };
  const page = await openToy(t, { ...PHONE, scene });
  await page.evaluate(() => (toy.plot = "A.y A.vy energy momentum speeds"));
  for (const viewport of [PHONE.viewport, { width: 740, height: 360 }]) {
    await page.setViewportSize(viewport);
    await nextFrames(page);
    for (const graph of await page.locator(".graph").all()) {
      await graph.scrollIntoViewIfNeeded();
      const { y, height } = await graph.boundingBox();
      assert.ok(
        height >= 40 && y >= -1 && y + height <= viewport.height + 1,
        `${height} px at ${y}`,
      );
    }
    assert.equal(await page.locator(".graph").count(), 5);
  }
});

test("a mouse has the zoom buttons, clear of the other bars, at any width", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  for (const width of [859, 700, 600, 400]) {
    await page.setViewportSize({ width, height: 600 });
    for (const name of ["Zoom in", "Zoom out", "Fit to the scene"]) await press(page, name);
    await page.getByRole("button", { name: "Explain this bounce" }).click({ trial: true });
  }
});

test("sliders show in forced colours", async (t) => {
  const page = await openToy(t, { scene: SHEET, forcedColors: "active", reducedMotion: "reduce" });
  await press(page, "Settings");
  const slider = page.getByRole("slider", { name: "Restitution" });
  const png = (await slider.screenshot()).toString("base64");
  const { track, thumb } = await page.evaluate(async (base64) => {
    const image = new Image();
    image.src = `data:image/png;base64,${base64}`;
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const greenAt = (share, y) =>
      context.getImageData(7 + share * (image.width - 14), y, 1, 1).data[1];
    return { track: greenAt(0.3, 12), thumb: greenAt(0.8, 8) };
  }, png);
  assert.ok(track < 128 && thumb < 128, `${track} and ${thumb} on white`);
});

test("the walls come back when the canvas's context is restored", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, walls: [wallThrough(2, 2.5, 9, 2.5)] } });
  assert.ok(await isPainted(page, [5.5, 2.5]));
  // A page cannot make the browser lose a 2D context, so this does what a restoring does.
  await page
    .locator("canvas")
    .first()
    .evaluate((canvas) => {
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    });
  assert.ok(await isPainted(page, [5.5, 2.5]));
});

test("sound is one press or one key away, and on a phone once it has been on", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  await press(page, "Sound");
  await until(page, () => toy.sound);
  await page.keyboard.press("m");
  await until(page, () => !toy.sound);
  await page.setViewportSize(PHONE.viewport);
  await press(page, "Sound");
  await until(page, () => toy.sound);
});

test("a panel's foot is shaded for as long as there is more to scroll to", async (t) => {
  const page = await openToy(t, { scene: SHEET, viewport: { width: 844, height: 300 } });
  await press(page, "Settings");
  const panel = page.getByRole("group", { name: "Settings" });
  const { x, y, height } = await panel.boundingBox();
  const marginAt = (depth) =>
    page.screenshot({ clip: { x: x + 4, y: y + depth, width: 1, height: 1 } });
  const isShaded = async () => !(await marginAt(height - 8)).equals(await marginAt(height / 2));
  assert.ok(await isShaded());
  await panel.hover();
  await page.mouse.wheel(0, 1000);
  await until(page, () => {
    const { scrollTop, clientHeight, scrollHeight } = toy.shadowRoot.querySelector(".settings");
    return scrollTop + clientHeight >= scrollHeight - 1;
  });
  assert.ok(!(await isShaded()));
});
