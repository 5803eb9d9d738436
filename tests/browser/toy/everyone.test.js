import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { assertNear } from "../../engine/checks.js";
import { drawingOf, nextFrames, openToy, press, SHEET, until, wallThrough } from "./toy.js";

async function keys(page, ...names) {
  for (const name of names) {
    const [key, times = 1] = name.split("×");
    for (let i = 0; i < times; i++) await page.keyboard.press(key);
  }
}

test("the keyboard alone draws, drops, aims, selects, moves, turns and types", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, gravity: [0, 0] } });
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
  await keys(page, "2", "Enter", "ArrowRight×8", "Enter");
  assert.deepEqual((await drawingOf(page)).walls, [wallThrough(6, 4, 8, 4)]);
  assert.equal(
    await page.locator(".unseen[aria-live]").textContent(),
    "Wall from (6, 4) to (8, 4).",
  );
  await keys(page, "1", "ArrowUp×4", "Enter", "ArrowRight×4", "ArrowUp×4", "Enter");
  const { points } = (await drawingOf(page)).walls[1];
  assertNear([points[0], points.at(-1)], [8, 5, 9, 6]);
  await keys(page, "ArrowLeft×16", "Enter", "Enter");
  await keys(page, "5", "ArrowDown×4", "Enter", "Shift+ArrowLeft×2", "Enter");
  assert.deepEqual((await drawingOf(page)).balls, [
    { position: [5, 6] },
    { position: [5, 5], velocity: [-0.2, 0] },
  ]);

  await keys(page, "n", "ArrowDown×4", "[×6");
  assertNear((await drawingOf(page)).walls[0].points, [7, 2, 7, 4], 1e-8);
  const field = page.getByLabel("Start x");
  while (!(await field.evaluate((input) => input.matches(":focus")))) await keys(page, "Tab");
  await keys(page, "3", "Enter");
  assert.equal((await drawingOf(page)).walls[0].points[0][0], 3);
});

test("the keyboard pours, deletes, plays and zooms", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, walls: [wallThrough(1, 1, 11, 1)] } });
  await keys(page, "ArrowUp");
  await page.keyboard.down("p");
  await until(page, () => toy.world.balls().length > 20);
  await page.keyboard.up("p");
  await keys(page, "Space");
  assert.deepEqual(await page.evaluate(() => [toy.paused, toy.world.emitters()]), [true, []]);
  await keys(page, "n", "Delete", "r", "+×2", "1", "ArrowRight×3", "Enter", "Enter");
  const { walls, balls } = await drawingOf(page);
  assert.deepEqual([walls, await page.evaluate(() => toy.world.time)], [undefined, 0]);
  assertNear(balls[0].position, [6.3, 4.25]);
});

test("Tab reaches every control, and each has a name", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  const reached = [];
  const nameOfFocus = () => {
    const focus = toy.shadowRoot.activeElement ?? document.activeElement;
    return focus !== document.body && (focus.ariaLabel ?? focus.textContent.trim());
  };
  for (let name = true; name; name = await page.evaluate(nameOfFocus)) {
    reached.push(name);
    await keys(page, "Tab");
  }
  const controls = await page.locator("button:visible, input:visible, [role=application]").count();
  assert.equal(new Set(reached.slice(1)).size, controls);
});

test("? lists the shortcuts, and Escape puts them away", async (t) => {
  const page = await openToy(t);
  await keys(page, "?");
  const sheet = page.getByRole("region", { name: "Keyboard shortcuts" });
  assert.match(await sheet.textContent(), /Eraser8.*UndoCtrl\+Z/s);
  await keys(page, "Escape");
  await sheet.waitFor({ state: "detached" });
});

test("a screen reader is told what is in the scene", async (t) => {
  const scene = {
    title: "Rampe <1>",
    walls: [{ ...wallThrough(0, 4, 6, 1), label: "steil" }],
    balls: [{ position: [1, 6] }],
  };
  const page = await openToy(t, { scene });
  const { nodes } = await (await page.context().newCDPSession(page)).send(
    "Accessibility.getFullAXTree",
  );
  const picture = nodes.find(({ role }) => role?.value === "application");
  assert.equal(picture.name.value, "Rampe <1>");
  assert.match(
    picture.description.value,
    /Walls: 1\. Balls: 1\..*Wall steil from \(0, 4\) to \(6, 1\)\. Ball at \(1, 6\)\./,
  );
});

test("under reduced motion it starts paused, and plays when asked", async (t) => {
  const page = await openToy(t, { reducedMotion: "reduce" });
  await nextFrames(page);
  assert.equal(await page.evaluate(() => toy.world.time), 0);
  await press(page, "Play");
  await until(page, () => toy.world.time > 0);
});

for (const [colorScheme, width] of [
  ["light", 1200],
  ["dark", 360],
]) {
  test(`axe-core finds nothing in any panel, in the ${colorScheme} theme at ${width} px`, async (t) => {
    const page = await openToy(t, {
      colorScheme,
      reducedMotion: "reduce",
      viewport: { width, height: 740 },
    });
    await page.evaluate(axe.source);
    const check = async (state) => {
      await page.evaluate(() =>
        Promise.allSettled(toy.shadowRoot.getAnimations().map((each) => each.finished)),
      );
      const found = await page.evaluate(async () =>
        (await axe.run({ preload: false })).violations.map(
          ({ id, nodes }) => `${id}: ${nodes[0].html}`,
        ),
      );
      assert.deepEqual(found, [], state);
    };
    await press(page, "Settings");
    await page.getByRole("switch", { name: "Energy" }).click();
    await check("settings");
    await keys(page, "Escape", "n");
    await check("inspector");
    await keys(page, "Escape", "?");
    await check("shortcuts");
    await keys(page, "Escape");
    await press(page, "Menu");
    await check("menu");
    await press(page, "Embed");
    await page.getByRole("dialog").waitFor();
    await check("embed");
    await keys(page, "Escape");
    await press(page, "Menu");
    await press(page, "Export");
    await page.getByRole("radio", { name: "Video" }).check();
    await check("export");
    await keys(page, "Escape");
    await press(page, "Scenes");
    await check("gallery");
  });
}

test("the menu switches between light and dark", async (t) => {
  const page = await openToy(t, { colorScheme: "light" });
  await press(page, "Menu");
  await press(page, "Light or dark");
  const paper = await page
    .locator(".frame")
    .evaluate((frame) => getComputedStyle(frame).backgroundColor);
  assert.equal(paper, "rgb(25, 28, 36)");
});
