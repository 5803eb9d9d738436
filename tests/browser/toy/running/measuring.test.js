import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../../engine/checks.js";
import { playFor } from "../hands.js";
import { choose, linkOf, openCard } from "../menu.js";
import { plottedLines, savedData, tableOf } from "../plots.js";
import {
  drawingOf,
  openToy,
  pixelOf,
  press,
  rewindTo,
  SHEET,
  showFrames,
  TOY_URL,
  until,
  untilShown,
  wallThrough,
  watchWriting,
} from "../toy.js";

const THROW = {
  ...SHEET,
  gravity: [0, -10],
  balls: [{ name: "A", position: [4, 7], velocity: [1, 0], mass: 2 }],
};
const csvOf = (page) => page.evaluate(() => toy.toCSV());
const plot = (page, text) => page.evaluate((given) => (toy.plot = given), text);
const openLab = (t, name) => openToy(t, { url: `${TOY_URL}#preset=${name}`, manualFrames: true });

test("the restitution lab's saved heights give e", async (t) => {
  const page = await openLab(t, "restitution-lab");
  await playFor(page, 6);
  const { name, head, rows } = await savedData(page);
  assert.deepEqual([name, head], ["lab-restitution.csv", "\ufefftime (s),A.y (m),A.vy (m/s)"]);
  const heights = rows.map(([, y]) => y - 1.25);
  const peaks = heights.filter((y, i) => y > (heights[i - 1] ?? 0) && y > heights[i + 1]);
  const ratios = peaks.slice(1).map((peak, i) => Math.sqrt(peak / peaks[i]));
  // A sample misses a peak by at most 0.01 s, and so by half a millimetre.
  assertNear(ratios, [0.85, 0.85, 0.85, 0.85], 2e-4);
});

test("the momentum lab's saved velocities change, and keep the momentum", async (t) => {
  const page = await openLab(t, "momentum-lab");
  await playFor(page, 4);
  const { rows } = await savedData(page);
  assertNear([rows[0].slice(1, 3), rows.at(-1).slice(1, 3)], [1.5, -0.5, 0.3, 1.9], 1e-9);
  for (const [, a, b, momentum] of rows) assertNear([2 * a + b, momentum], [2.5, 2.5], 1e-9);
});

test("the gas lab's saved speeds come to Maxwell's distribution, as its histogram shows", async (t) => {
  const page = await openLab(t, "gas-lab");
  const speedsNow = async () => (await savedData(page)).rows.flat().sort((a, b) => a - b);
  const misfitOf = (speeds) =>
    Math.max(...speeds.map((v, i) => Math.abs(1 - Math.exp(-(v ** 2) / 4) - (i + 0.5) / 600)));
  assert.ok(misfitOf(await speedsNow()) > 0.5);
  await playFor(page, 5);
  await press(page, "Pause");
  const speeds = await speedsNow();
  assert.equal(speeds.length, 600);
  // Kolmogorov's bound, which a true sample keeps 999 times in 1,000.
  assert.ok(misfitOf(speeds) < 1.95 / Math.sqrt(600), `${misfitOf(speeds)}`);
  const [top, end] = await page
    .locator(".graph")
    .evaluate((graph) =>
      ["y[y='0%']", "x[x='100%']"].map((it) => Number(graph.querySelector(`.${it}`).textContent)),
    );
  const bars = await page
    .locator(".graph rect")
    .evaluateAll((all) => all.map((bar) => Number(bar.getAttribute("height"))));
  assertNear(
    bars.map((height) => (height * top) / 100),
    bars.map((_, i) => speeds.filter((v) => Math.floor((v * bars.length) / end) === i).length),
    1e-6,
  );
});

test("the data are the same at any frame rate and speed, and after a rewind", async (t) => {
  const scene = { ...THROW, walls: [wallThrough(0, 1, 12, 1)] };
  const page = await openToy(t, { scene, manualFrames: true });
  await plot(page, "A.y energy");
  const firstSeconds = async (frames, rate, speed) => {
    await page.evaluate((given) => Object.assign(toy, { speed: given }).reset(), speed);
    await showFrames(page, frames, rate);
    return tableOf(await csvOf(page)).rows.slice(0, 101);
  };
  const rows = await firstSeconds(130, 60, 1);
  assertNear(rows[50], [1, 2, 141], 1e-9);
  assert.deepEqual(await firstSeconds(610, 144, 0.5), rows);
  assert.deepEqual(await firstSeconds(8, 7, 3), rows);
  await rewindTo(page, 0.73);
  assert.deepEqual(tableOf(await csvOf(page)).rows, rows.slice(0, 37));
  await page.evaluate(() => Object.assign(toy, { gravity: 0, paused: false, speed: 1 }) && 0);
  await playFor(page, 1);
  const changed = tableOf(await csvOf(page)).rows;
  assert.deepEqual(changed.slice(0, 37), rows.slice(0, 37));
  assertNear(changed[50].slice(0, 2), [1, 7 - 5 * 0.73 ** 2 - 7.3 * 0.27], 1e-6);
});

test("a plot that is begun after a rewind is whole from there on", async (t) => {
  const page = await openToy(t, { scene: { ...THROW, gravity: [0, 0] }, manualFrames: true });
  await playFor(page, 3);
  await rewindTo(page, 1.01);
  await plot(page, "A.x");
  await press(page, "Play");
  await playFor(page, 2.5);
  const { rows } = tableOf(await csvOf(page));
  assert.ok(rows.length > 100);
  assertNear(
    rows,
    rows.flatMap((_, i) => [1.02 + i / 50, 5.02 + i / 50]),
    1e-9,
  );
});

test("a selected ball shows its values now, and a press plots one", async (t) => {
  const balls = [{ ...THROW.balls[0], name: undefined }];
  const page = await openToy(t, { scene: { ...THROW, balls }, manualFrames: true });
  await press(page, "Select");
  await page.mouse.click(...pixelOf([4, 7]));
  await playFor(page, 0.5);
  await press(page, "Pause");
  const { time } = await page.evaluate(() => ({ time: toy.world.time }));
  assertNear(time, 0.5, 1e-9);
  const now = page.getByRole("group", { name: "Now" }).getByRole("button");
  assert.deepEqual(await now.allTextContents(), [
    ...["x 4.5 m", "y 5.75 m", "vx 1 m/s", "vy −5 m/s", "Speed 5.10 m/s", "Spin 0 rad/s"],
    ...["Energy 141 J", "Momentum 10.20 kg·m/s", "px 2 kg·m/s", "py −10 kg·m/s", "Impacts 0"],
  ]);
  assert.equal(await page.getByLabel("Position y").inputValue(), "7");

  await now.nth(1).click();
  assert.equal((await drawingOf(page)).balls[0].name, "A");
  await page.getByLabel("Name").fill("=1+1, red");
  await page.keyboard.press("Enter");
  await press(page, "Reset");
  await press(page, "Play");
  await playFor(page, 0.5);
  const [line] = await plottedLines(page);
  assert.ok(line.length > 20);
  for (const [at, y] of line) assertNear(y, 7 - 5 * at ** 2, 1e-9);
  assert.match(await csvOf(page), /^time \(s\),"'=1\+1, red\.y \(m\)"\r\n0,7\r\n/);
  await now.nth(1).click();
  assert.equal(await page.locator(".plots").count(), 0);
});

test("a plot stays with its scene through a reload, Back, a link and a snippet", async (t) => {
  const page = await openToy(t);
  const plotIs = (wanted) => until(page, (text) => toy.plot === text, wanted);
  const openExample = async (name) => {
    await press(page, "Scenes");
    await page.getByRole("dialog").getByRole("button", { name }).click();
  };
  await openExample("Lab: restitution");
  await press(page, "Settings");
  await page.getByRole("switch", { name: "Speeds" }).click();
  await page.reload();
  await untilShown(page);
  await plotIs("A.y A.vy speeds");
  await openExample("Drop test");
  await plotIs(null);
  await page.goBack();
  await plotIs("A.y A.vy speeds");
  const friend = await openToy(t, { url: await linkOf(page) });
  assert.equal(await friend.locator(".chart").count(), 3);
  await choose(friend, "Embed");
  assert.match(
    await friend.getByLabel("Snippet").inputValue(),
    /controls="[^"]* data".*"plot":"A.y A.vy speeds"/,
  );
  await friend.getByLabel("Iframe").click();
  assert.match(await friend.getByLabel("Snippet").inputValue(), /min-height/);
  await friend.keyboard.press("Escape");
  await press(friend, "Close the plots");
  await friend.reload();
  await untilShown(friend);
  assert.equal(await friend.locator(".chart").count(), 0);
});

test("a drawing keeps its plot, from the gallery and on the next visit", async (t) => {
  const page = await openLab(t, "momentum-lab");
  const plotIs = (wanted) => until(page, (text) => toy.plot === text, wanted);
  await page.mouse.click(300, 200);
  await openCard(page, "Drop test");
  await plotIs(null);
  await openCard(page, "Lab: momentum");
  await plotIs("A.vx B.vx momentum");
  await press(page, "Settings");
  await page.getByRole("switch", { name: "Speeds" }).click();
  const visitAgain = async () => {
    await page.goto("about:blank");
    await page.goto(TOY_URL);
    await untilShown(page);
    return page.evaluate(() => toy.plot);
  };
  assert.equal(await visitAgain(), "A.vx B.vx momentum speeds");
  await press(page, "Close the plots");
  assert.equal(await visitAgain(), null);
});

test("the axes are numbered in metres, at any zoom", async (t) => {
  const page = await openToy(t, { scene: SHEET, before: watchWriting, manualFrames: true });
  const numbersWith = (view) =>
    page.evaluate(async (given) => {
      Object.assign(toy, { view: given, show: "axes" });
      await Promise.resolve();
      written.length = 0;
      showFrames(1);
      return written.join(" ");
    }, view);
  assert.equal(
    await numbersWith("-12,0 12,16"),
    "−11 −10 −9 −8 −7 −6 −5 −4 −3 −2 −1 0 1 2 3 4 5 6 7 8 9 10 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 x (m) y (m)",
  );
  assert.match(await numbersWith("100,0 100.012,0.008"), /^100.001 100.002 .* 0.001 0.002 /);
});

test("the data of a drawing begun on the blank sheet is not named after it", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#preset=blank&plot=energy` });
  await page.mouse.click(...pixelOf([4, 4]));
  assert.equal((await savedData(page)).name, "carom.csv");
});

test("the labs state the numbers that their sums need, and truly", async (t) => {
  const page = await openLab(t, "momentum-lab");
  const told = () => page.locator("#description").textContent();
  const [a, b] = (await drawingOf(page)).balls;
  assert.ok((await told()).includes(`A has a mass of ${a.mass} kg, and B of ${b.mass} kg.`));
  await openCard(page, "Lab: restitution");
  const { walls, balls } = await drawingOf(page);
  assert.ok((await told()).includes(`y = ${walls[0].points[0][1] + balls[0].radius} m`));
});
