// Looking changes nothing, and nothing is dropped in silence.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { World } from "carom";
import { assertNear } from "../../../engine/checks.js";
import { ballsOf, playFor, timeOf } from "../hands.js";
import { plottedLines, savedData } from "../plots.js";
import { openToy, press, rewindTo, SHEET, showFrames, TOY_URL, wallThrough } from "../toy.js";

const open = (t, scene, options) => openToy(t, { scene, manualFrames: true, ...options });
const read = (page, names) => page.evaluate((all) => all.map((it) => toy.read(it)), names);

test("the momentum lab keeps its momentum, and its collision in the plot, as its balls leave", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#preset=momentum-lab`, manualFrames: true });
  await showFrames(page, 200, 5);
  assert.equal((await ballsOf(page)).length, 1);
  assertNear(
    await read(page, ["momentum", "px", "py", "A.px", "B.px", "balls"]),
    [2.5, 2.5, 0, 0.6, 1.9, 2],
    1e-9,
  );
  const { rows } = await savedData(page);
  assert.ok(rows.at(-1)[0] > 39);
  for (const [, a, b, momentum] of rows) assertNear([2 * a + b, momentum], [2.5, 2.5], 1e-9);
  const [line] = await plottedLines(page);
  assertNear([line[0][1], line.at(-1)[1]], [1.5, 0.3], 1e-6);
});

test("every quantity is that of a world with no bounds, also after a rewind", async (t) => {
  const scene = {
    ...SHEET,
    gravity: [-1, -9],
    walls: [wallThrough(2, 3, 6, 2)],
    balls: [{ name: "A", position: [9, 4], velocity: [-3, 2], spin: 5, mass: 2 }],
    emitters: [{ position: [3, 6], rate: 2 }],
  };
  const page = await open(t, scene);
  async function assertIsUnbounded() {
    const truth = new World(scene);
    truth.step(await timeOf(page));
    const { kinetic, rotational, potential } = truth.energy();
    const a = truth.get(truth.find("A"));
    assert.ok((await ballsOf(page)).length < truth.balls().length - 2);
    assertNear(
      await read(page, [
        "balls",
        "kinetic",
        "potential",
        "px",
        "py",
        "A.x",
        "A.y",
        "A.px",
        "A.spin",
      ]),
      [
        truth.balls().length,
        kinetic + rotational,
        potential,
        truth.momentum(),
        a.position,
        2 * a.velocity[0],
        5,
      ],
      1e-6,
    );
  }
  await showFrames(page, 62, 5);
  await assertIsUnbounded();
  await rewindTo(page, 8.1);
  await assertIsUnbounded();
});

test("a crowd that loses balls far away does the same at any frame rate", async (t) => {
  const scene = {
    ...SHEET,
    walls: [wallThrough(3, 4, 5, 2, 7, 3)],
    emitters: [{ position: [4, 6], rate: 8, spread: 40 }],
  };
  const ends = [];
  for (const rate of [25, 144]) {
    const page = await open(t, scene);
    await showFrames(page, 9 * rate, rate);
    await rewindTo(page, 8);
    ends.push((await ballsOf(page)).map(({ position }) => position));
  }
  assertNear(ends[0], ends[1], 1e-9);
});

function listen(page, types) {
  return page.evaluate((all) => {
    window.told = Object.fromEntries(all.map((type) => [type, 0]));
    for (const type of all) document.addEventListener(`carom-${type}`, () => told[type]++);
  }, types);
}

test("a listener hears all 3,141 impacts that count out π", async (t) => {
  const page = await open(t, {
    ...SHEET,
    gravity: [0, 0],
    restitution: 1,
    walls: [wallThrough(1, 2, 1, 6)],
    balls: [
      { position: [3, 4], mass: 1 },
      { position: [5, 4], velocity: [-2, 0], mass: 1e6 },
    ],
  });
  await listen(page, ["impact"]);
  await playFor(page, 5);
  assert.deepEqual(await page.evaluate(() => [told.impact, toy.world.impactCount]), [3141, 3141]);
});

test("a listener hears 10,000 impacts and crossings that come at one moment", async (t) => {
  const balls = Array.from({ length: 10_000 }, (_, i) => ({
    position: [0.003 * i, 1.05],
    velocity: [0, -1],
    radius: 0.001,
  }));
  const zones = [{ box: [-1, 0, 40, 1.02] }];
  const page = await open(t, { gravity: [0, 0], walls: [wallThrough(-1, 1, 40, 1)], balls, zones });
  await listen(page, ["impact", "enter", "leave"]);
  await showFrames(page, 20);
  assert.deepEqual(await page.evaluate(() => told), {
    impact: 10_000,
    enter: 10_000,
    leave: 10_000,
  });
});

test("the README's example has a ball in view for most of its loop", async (t) => {
  const [, walls, balls] = /walls="(.*?)" balls="(.*?)" loop/.exec(
    readFileSync("README.md", "utf8"),
  );
  const url = `${TOY_URL}#${new URLSearchParams({ walls, balls, loop: "", controls: "none" })}`;
  const page = await openToy(t, { url, manualFrames: true });
  const [empty, whole] = await page.evaluate(() => {
    let [isOver, emptyFrames, frames] = [false, 0, 0];
    toy.addEventListener("carom-reset", () => (isOver = true));
    for (; !isOver && frames < 3000; frames++) {
      showFrames(1);
      const isInView = ({ position }) =>
        toy.toScreen(position).every((at, axis) => at > 0 && at < [innerWidth, innerHeight][axis]);
      if (!toy.world.balls().some(isInView)) emptyFrames++;
    }
    return [emptyFrames / 60, frames / 60];
  });
  assert.ok(empty < 1.1 && whole > 3 * empty && whole < 50, `${empty} s of ${whole} s`);
});

test("the saved data have decimal commas where the reader's language has them", async (t) => {
  const scene = { ...SHEET, balls: [{ name: "A", position: [6, 6.2] }] };
  const page = await open(t, scene, { locale: "de-DE" });
  await page.evaluate(() => (toy.plot = "A.y"));
  await playFor(page, 0.2);
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save the data")]);
  const saved = readFileSync(await file.path(), "utf8");
  assert.ok(saved.startsWith("\ufefftime (s);A.y (m)\r\n0;6,2\r\n0,02;6,198038\r\n"), saved);
  assert.match(await page.evaluate(() => toy.toCSV()), /^time \(s\),A.y \(m\)\r\n0,6.2\r\n/);
});

test("an emitter's count is of its balls in all, however it is changed", async (t) => {
  const page = await open(t, { ...SHEET, emitters: [{ position: [6, 7], rate: 4 }] });
  await playFor(page, 1.1);
  await page.keyboard.press("n");
  for (const [count, made] of [
    [8, 8],
    [2, 8],
    [10, 10],
  ]) {
    await page.getByRole("textbox", { name: "Balls in all" }).fill(`${count}`);
    await page.keyboard.press("Enter");
    await playFor(page, 3);
    assert.deepEqual(await read(page, ["balls"]), [made]);
  }
});
