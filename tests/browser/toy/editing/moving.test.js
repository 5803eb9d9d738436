// Walls that are carried by hand or move by themselves, and zones.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../../engine/checks.js";
import { grains, SAND } from "../../../engine/physics/sand.js";
import {
  drag,
  drawingOf,
  isPainted,
  load,
  openToy,
  pixelOf,
  press,
  rewindTo,
  SHEET,
  showFrames,
  touchscreenOf,
  wallThrough,
  watchWriting,
} from "../toy.js";

const CUP = wallThrough(4, 5, 4, 2, 6, 2, 6, 5);
const FULL_CUP = { ...SHEET, ...SAND, walls: [CUP], balls: grains(100, [4, 6], 2) };
const FLOOR = wallThrough(3, 3, 9, 3);
const weightless = (fields) => ({ ...SHEET, gravity: [0, 0], restitution: 1, ...fields });

async function openSelecting(t, scene, options) {
  const page = await openToy(t, { scene, manualFrames: true, ...options });
  await press(page, "Select");
  await showFrames(page, 60);
  return page;
}

const wallOf = (page) => page.evaluate(() => toy.world.walls()[0]);
const ballsOf = (page) => page.evaluate(() => toy.world.balls());

async function countInCup(page) {
  const [, [left, bottom], [right]] = (await wallOf(page)).points;
  const isIn = ({ position: [x, y] }) => x > left && x < right && y > bottom && y < bottom + 3;
  return (await ballsOf(page)).filter(isIn).length;
}

/** 3 m right and 1.5 m up, slowing by less than gravity, so that no ball is tossed out. */
async function carryCup(page, moveTo) {
  for (let i = 1; i <= 75; i++) {
    const share = (1 - Math.cos((Math.PI * i) / 75)) / 2;
    await moveTo(pixelOf([4 + 3 * share, 4 + 1.5 * share]));
    await showFrames(page, 1);
  }
}

test("a full cup is carried by the pointer, and again after a rewind", async (t) => {
  const page = await openSelecting(t, FULL_CUP);
  await page.mouse.move(...pixelOf([4, 4]));
  await page.mouse.down();
  await carryCup(page, (pixel) => page.mouse.move(...pixel));
  await page.mouse.up();
  await showFrames(page, 120);
  assert.equal(await countInCup(page), 100);
  assertNear((await wallOf(page)).points, (await drawingOf(page)).walls[0].points, 1e-8);
  assertNear((await wallOf(page)).points[1], [7, 3.5], 1e-8);

  const [end, balls] = [await page.evaluate(() => toy.world.time), await ballsOf(page)];
  await Promise.all([rewindTo(page, 0.5), page.evaluate(() => setInterval(showFrames, 10, 1))]);
  assert.deepEqual((await wallOf(page)).points, CUP.points);
  await rewindTo(page, end);
  assertNear(
    (await ballsOf(page)).map((it) => it.position),
    balls.map((it) => it.position),
    1e-9,
  );
});

test("a full cup is carried by a finger", async (t) => {
  const page = await openSelecting(t, FULL_CUP, { hasTouch: true });
  const touch = await touchscreenOf(page);
  await touch("Start", pixelOf([4, 4]));
  await carryCup(page, (pixel) => touch("Move", pixel));
  await touch("End");
  await showFrames(page, 120);
  assert.equal(await countInCup(page), 100);
  assertNear((await wallOf(page)).points[1], [7, 3.5], 0.02);
});

test("a closed box loses nothing to a hand that jumps across the screen, or to turning", async (t) => {
  const page = await openSelecting(t, { ...FULL_CUP, walls: [{ ...CUP, closed: true }] });
  await page.mouse.move(...pixelOf([4, 4]));
  await page.mouse.down();
  for (const place of [
    [9, 6],
    [3, 3],
    [8, 3],
    [4, 4],
  ]) {
    await page.mouse.move(...pixelOf(place));
    await showFrames(page, 2);
  }
  await page.mouse.up();
  for (const key of "[[[]]]") {
    await page.keyboard.press(key);
    await showFrames(page, 1);
  }
  await showFrames(page, 90);
  assert.equal(await countInCup(page), 100);
  assertNear((await wallOf(page)).points, CUP.points, 1e-8);
});

test("a dragged wall bats a ball while time runs, and only moves while it is paused", async (t) => {
  const scene = weightless({ walls: [wallThrough(4, 3, 4, 5)], balls: [{ position: [5, 4.4] }] });
  for (const isPaused of [false, true]) {
    const page = await openSelecting(t, scene);
    if (isPaused) await press(page, "Pause");
    await drag(
      page,
      [
        [4, 3.6],
        [6, 3.6],
      ],
      { steps: 1 },
    );
    if (isPaused) await press(page, "Play");
    await showFrames(page, 6);
    // 2 m in 0.05 s.
    assertNear((await ballsOf(page))[0].velocity, [isPaused ? 0 : 80, 0], 1e-9);
    assertNear((await wallOf(page)).points[0], [6, 3], 1e-9);
  }
});

test("the knob tips the balls out of a cup, and undo puts the cup back", async (t) => {
  const page = await openSelecting(t, FULL_CUP);
  await page.mouse.click(...pixelOf([4, 4]));
  await page.mouse.move(...pixelOf([5, 5.3]));
  await page.mouse.down();
  for (let degrees = 5; degrees <= 165; degrees += 5) {
    const angle = (degrees * Math.PI) / 180;
    await page.mouse.move(...pixelOf([5 + 1.8 * Math.sin(angle), 3.5 + 1.8 * Math.cos(angle)]));
    await showFrames(page, 2);
  }
  await page.mouse.up();
  await showFrames(page, 90);
  assertNear((await wallOf(page)).points, (await drawingOf(page)).walls[0].points, 1e-8);
  assert.deepEqual(
    (await ballsOf(page)).filter(({ position }) => position[1] > 1.5),
    [],
  );
  await press(page, "Undo");
  assert.deepEqual((await wallOf(page)).points, CUP.points);
});

test("a crushed ball pops, and the page hears of it", async (t) => {
  const lid = { ...wallThrough(3, 4, 9, 4), velocity: [0, -1] };
  const scene = { ...SHEET, walls: [FLOOR, lid], balls: [{ position: [6, 3.2] }] };
  const page = await openToy(t, { scene, manualFrames: true });
  const hasBurst = () =>
    page.evaluate(() => {
      const canvas = toy.shadowRoot.querySelectorAll("canvas")[1];
      const [x, y] = toy.toScreen([5.7, 3.6]);
      return canvas.getContext("2d").getImageData(x, y, 60, 20).data.some(Boolean);
    });
  const event = await page.evaluate(() => {
    let heard;
    toy.addEventListener("carom-removed", ({ detail }) => (heard = detail));
    for (let i = 0; i < 60 && !heard; i++) showFrames(1);
    showFrames(8);
    return heard;
  });
  assert.equal(event.cause, "crushed");
  // The lid touches at 0.6 s, and the model crushes at an overlap of 0.1 to 0.4 radii.
  assertNear((event.time - 0.6) / 0.2, 0.25, 0.15);
  assert.ok(await hasBurst());
  await showFrames(page, 10);
  assert.ok(!(await hasBurst()));
});

async function type(page, name, text) {
  await page.getByRole("textbox", { name, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

test("each ability is switched on, typed and switched off, and the world follows", async (t) => {
  const page = await openSelecting(t, { ...SHEET, walls: [FLOOR] });
  await press(page, "Pause");
  await page.mouse.click(...pixelOf([5, 3]));
  for (const [ability, field, key] of [
    ["Spin", "Spin, rad/s", "spin"],
    ["To and fro", "Turns back, s", "reverseEvery"],
    ["Belt", "Belt, m/s", "belt"],
    ["Bumper", "Kick, m/s", "kick"],
  ]) {
    await press(page, ability);
    await type(page, field, "1e9 1");
    await type(page, field, "2,5");
    assert.equal((await wallOf(page))[key], 2.5);
    assert.equal((await drawingOf(page)).walls[0][key], 2.5);
    await press(page, ability);
    assert.equal((await wallOf(page))[key], undefined);
  }
  await press(page, "One way");
  assert.equal((await wallOf(page)).solidSide, "left");
  await press(page, "Swap");
  assert.equal((await wallOf(page)).solidSide, "right");
  await type(page, "Colour", "teal");
  assert.equal((await wallOf(page)).color, "teal");
});

test("handles set where a wall turns and how far it goes, and an edit restarts its motion", async (t) => {
  const page = await openSelecting(t, { ...SHEET, walls: [FLOOR] });
  await page.mouse.click(...pixelOf([5, 3]));
  await press(page, "To and fro");
  await showFrames(page, 150);
  await drag(page, [
    [8, 3],
    [6, 6],
  ]);
  const { points, velocity, reverseIn } = await wallOf(page);
  assert.deepEqual([points, velocity, reverseIn], [FLOOR.points, [0, 1.5], 2]);
  await press(page, "To and fro");
  await press(page, "Spin");
  await drag(page, [
    [6, 3],
    [4, 3],
  ]);
  await showFrames(page, 61);
  assertNear((await wallOf(page)).pivot, [4, 3], 1e-9);
  assert.deepEqual((await drawingOf(page)).walls, [{ ...FLOOR, spin: -1, pivot: [4, 3] }]);
});

test("Spin and To and fro leave each other's time to turn back", async (t) => {
  const page = await openSelecting(t, { ...SHEET, walls: [FLOOR] });
  await page.keyboard.press("n");
  const reversalAfter = async (...switches) => {
    for (const name of switches) await press(page, name);
    return (await drawingOf(page)).walls[0].reverseEvery;
  };
  assert.equal(await reversalAfter("Spin", "To and fro"), 2);
  assert.equal(await reversalAfter("To and fro"), undefined);
  for (const seconds of [0.5, 2]) {
    await type(page, "Turns back, s", `${seconds}`);
    assert.equal(await reversalAfter("To and fro"), seconds);
    assert.equal(await reversalAfter("Spin"), seconds);
    assert.equal(await reversalAfter("Spin", "To and fro"), seconds);
  }
  await press(page, "Spin");
  assert.deepEqual((await drawingOf(page)).walls, [FLOOR]);
});

test("several walls get one spin about one pivot, which has a handle, and another joins them in step", async (t) => {
  const walls = [wallThrough(5, 3, 7, 3), wallThrough(5, 5, 7, 5), wallThrough(10, 3, 10, 5)];
  const page = await openSelecting(t, { ...SHEET, walls });
  const assertTurnAsOne = async (count, pivot) => {
    await showFrames(page, 40);
    const now = (await page.evaluate(() => toy.world.walls())).slice(0, count);
    const angleOf = ({ points: [[x, y]] }) => Math.atan2(y - pivot[1], x - pivot[0]);
    const turns = now.map(
      (wall, i) => (angleOf(wall) - angleOf(walls[i]) + 4 * Math.PI) % (2 * Math.PI),
    );
    assert.ok(turns[0] > 0.1);
    assertNear(turns, Array(count).fill(turns[0]), 1e-9);
    const drawn = (await drawingOf(page)).walls.slice(0, count);
    assert.deepEqual(
      drawn,
      walls.slice(0, count).map((wall) => ({ ...wall, spin: 0.5, pivot })),
    );
  };
  await drag(page, [
    [8, 7],
    [3.5, 1.5],
  ]);
  await press(page, "Spin");
  await type(page, "Spin, rad/s", "0.5");
  await assertTurnAsOne(2, [6, 4]);
  await drag(page, [
    [6, 4],
    [6.55, 4.45],
  ]);
  await assertTurnAsOne(2, [6.55, 4.45]);

  await drag(page, [
    [11.5, 7],
    [3.5, 1.5],
  ]);
  await press(page, "Spin");
  await assertTurnAsOne(3, [6.55, 4.45]);
  await type(page, "Pivot x", "7");
  await assertTurnAsOne(3, [7, 4.45]);
  await press(page, "Spin");
  assert.deepEqual((await drawingOf(page)).walls, walls);
});

test("a wall that moves with no ball in sight is still drawn where it is", async (t) => {
  const scene = { ...SHEET, walls: [{ ...FLOOR, velocity: [0, 1] }] };
  const page = await openToy(t, { scene, manualFrames: true });
  await showFrames(page, 121);
  await press(page, "Pause");
  const [[, y]] = (await wallOf(page)).points;
  assertNear(y, 5, 0.05);
  await page.evaluate(() => setInterval(showFrames, 10, 1));
  assert.deepEqual(
    [await isPainted(page, [4.3, y]), await isPainted(page, [4.3, 3.001 + 0.5])],
    [true, false],
  );
});

test("a zone is drawn, counts, tells the page, and can be moved and made to remove", async (t) => {
  const scene = { ...SHEET, restitution: 0, walls: [FLOOR], balls: [{ position: [6, 7] }] };
  const page = await openToy(t, { scene, manualFrames: true, before: watchWriting });
  await page.evaluate(() => {
    window.told = [];
    for (const type of ["enter", "leave", "removed"]) {
      toy.addEventListener(`carom-${type}`, ({ detail }) => told.push([detail.type, detail.time]));
    }
  });
  await press(page, "Emitter");
  await press(page, "Zone");
  await drag(page, [
    [5, 5],
    [7, 4],
  ]);
  assert.deepEqual((await drawingOf(page)).zones, [{ box: [5, 4, 7, 5] }]);
  await showFrames(page, 90);
  const told = await page.evaluate(() => told);
  assert.deepEqual(
    told.map(([type]) => type),
    ["enter", "leave"],
  );
  assertNear(
    told.map(([, time]) => time),
    [2, 3].map((drop) => Math.sqrt((2 * drop) / 9.81)),
    1e-9,
  );
  assert.deepEqual(await page.evaluate(() => written.slice(-2)), ["0", "1 entered"]);

  await press(page, "Select");
  await drag(page, [
    [5.5, 4.5],
    [5.5, 3],
  ]);
  await page.getByRole("switch", { name: "Removes balls" }).click();
  await showFrames(page, 3);
  assert.deepEqual((await drawingOf(page)).zones, [{ box: [5, 2.5, 7, 3.5], removes: true }]);
  assert.deepEqual(await ballsOf(page), []);
});

test("a ball is given a spin and a colour", async (t) => {
  const page = await openSelecting(t, weightless({ balls: [{ position: [6, 4] }] }));
  await page.mouse.click(...pixelOf([6, 4]));
  await type(page, "Spin, rad/s", "−3");
  await page.getByLabel("Pick a colour").fill("#112233");
  const [{ spin, color }] = await ballsOf(page);
  assert.deepEqual([spin, color], [-3, "#112233"]);
});

test("on a phone a wall's abilities are named, and they and their values are in sight", async (t) => {
  const zigzag = { points: Array.from({ length: 12 }, (_, i) => [i + 0.5, 5 + (i % 2)]) };
  const scene = { ...SHEET, walls: [zigzag], zones: [{ box: [1, 7, 2, 8] }] };
  const page = await openToy(t, { scene, viewport: { width: 360, height: 740 }, hasTouch: true });
  await page.keyboard.press("n");
  const switches = page.getByRole("group", { name: "What it does" }).getByRole("button");
  assert.deepEqual(await switches.allInnerTexts(), [
    "Spin",
    "To and fro",
    "Belt",
    "Bumper",
    "One way",
    "Breaks",
  ]);
  await press(page, "Belt");
  const field = await page.getByRole("textbox", { name: "Belt, m/s" }).boundingBox();
  const panel = await page.locator(".inspector").boundingBox();
  assert.ok(field.y + field.height < panel.y + panel.height);
  assert.equal(await page.locator(".inspector").evaluate((it) => it.scrollTop), 0);

  const turnLeft = page.getByRole("button", { name: "Turn left" });
  assert.equal(await turnLeft.count(), 1);
  await page.keyboard.press("n");
  await page.getByRole("group", { name: "Zone" }).waitFor();
  assert.equal(await turnLeft.count(), 0);
});

/** Runs in the page: `spans` has the text, left end, right end and height of each label. */
function watchSpans() {
  window.spans = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const half = this.measureText(text).width / 2;
    spans.push([text, x - half, x + half, y]);
  };
}

test("a bin counts what it holds and a gate what has passed, legibly at any size", async (t) => {
  const rain = (x) => ({
    position: [x, 5],
    rate: 20,
    count: 12,
    ball: { radius: 0.02, velocity: [0, -2] },
  });
  const scene = {
    ...SHEET,
    gravity: [0, 0],
    emitters: [rain(5.25), rain(5.75)],
    zones: [{ box: [5, 4.6, 6, 4.7] }, { box: [5, 1, 5.5, 4] }, { box: [5.5, 1, 6, 4] }],
  };
  for (const width of [1200, 360]) {
    const viewport = { width, height: 800 };
    const page = await openToy(t, { manualFrames: true, before: watchSpans, viewport });
    await load(page, scene);
    const countsAfter = async (frames) => {
      await showFrames(page, frames);
      return page.evaluate(() => spans.slice(-3));
    };
    const [gate, left, right] = await countsAfter(80);
    assert.deepEqual([gate[0], left[0], right[0]], ["24", "12", "12"]);
    assert.ok(left[2] + 1 < right[1], `${left} runs into ${right}`);
    assert.ok(left[3] > (await page.evaluate(() => toy.toScreen([5, 4])))[1]);
    assert.deepEqual(
      (await countsAfter(120)).map(([text]) => text),
      ["24", "0", "0"],
    );
  }
});
