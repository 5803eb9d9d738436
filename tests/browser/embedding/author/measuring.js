import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../../engine/checks.js";
import { savedData, tableOf } from "../../toy/plots.js";
import { snippetsIn } from "../manual.js";
import { becomes, embed, passFrames, setAttributes, until, visitHtml } from "../pages.js";

const [SNIPPET] = snippetsIn("An experiment");
const [SAMPLE] = snippetsIn("Data");
const outputs = () => Array.from(document.querySelectorAll("output"), ({ value }) => value);
const SPINNING = JSON.stringify({
  gravity: [0, -10],
  bounds: [0, 0, 12, 8],
  walls: [{ name: "peg", center: [9, 1], radius: 0.5 }],
  balls: [
    { name: "red ball", position: [1, 7], velocity: [3, -4], mass: 2, radius: 0.5, spin: 10 },
  ],
});

test("the manual's page shows, plots and saves with no script", async (t) => {
  const page = await visitHtml(t, SNIPPET);
  await until(page, () => Number(document.querySelector("output").value) > 1);
  await page.evaluate(() => scene.nextBounce());
  await becomes(page, () => scene.paused && scene.world.impactCount > 0, true);
  const [count, speed] = await page.evaluate(() => [
    scene.world.impactCount,
    scene.read("A.speed"),
  ]);
  assertNear(speed, 0.8 ** count * Math.sqrt(2 * 9.81 * 5), 1e-9);
  await becomes(page, outputs, [speed.toFixed(2)]);
  const csv = await page.evaluate(() => scene.toCSV());
  assert.ok(csv.replaceAll("\r", "").startsWith(SAMPLE));
  assert.equal((await savedData(page)).rows.length, csv.split("\n").length - 2);
});

test("read gives each quantity, nothing for a ball that has gone, and names a mistake", async (t) => {
  const page = await embed(t, `<carom-scene paused scene='${SPINNING}'></carom-scene>`);
  const read = (names) =>
    page.evaluate(
      (all) =>
        all.map((name) => {
          try {
            return scene.read(name);
          } catch ({ code, message }) {
            return `${code} ${message}`;
          }
        }),
      names,
    );
  const fields = "x y vx vy speed spin mass energy Momentum".split(" ");
  assertNear(
    await read(fields.map((it) => `red ball.${it}`)),
    [1, 7, 3, -4, 5, 10, 2, 175, 10],
    1e-9,
  );
  const totals = "time energy kinetic potential momentum balls".split(" ");
  assertNear(await read(totals), [0, 175, 35, 140, 10, 1], 1e-9);
  const faults = await read(["enrgy", "red ball.sped", "red bal.x", "peg.x", 4]);
  assert.match(faults[0], /^unknown-word .*nearest is "energy"/);
  assert.match(faults[1], /^unknown-word .*nearest is "speed"/);
  assert.match(faults[2], /^unknown-name .*nearest is "red ball"/);
  assert.match(faults[3], /^bad-quantity peg.x: /);
  assert.match(faults[4], /^bad-type quantity: /);
  await page.evaluate(() => scene.world.step(3));
  assert.deepEqual(await read(["red ball.x", "balls"]), [undefined, 0]);
});

test("a ball that has gone leaves empty cells and a dash, and a misspelt one a warning", async (t) => {
  const page = await embed(
    t,
    `<carom-scene id="a" plot="red ball.y, balls" speed="8" scene='${SPINNING}'></carom-scene>
    <output for="a" name="red ball.y"></output><output for="a" name="blue.y"></output>
    <output for="a" name="balls"></output><output for="b" name="balls">mine</output>`,
  );
  await becomes(page, outputs, ["–", "–", "0", "mine"]);
  await until(page, () => /^0\.5,3\.75,1\r$.*^1,,0\r$/ms.test(scene.toCSV()));
  assert.equal(page.warnings.length, 1);
  assert.match(page.warnings[0], /<output>: unknown name "blue"/);
  await setAttributes(page, { plot: "kinetik" });
  assert.match(await page.evaluate(() => faultOf()), /plot: .*nearest is "kinetic"/);
});

test("a lab brings its plots, which cover nothing at any width", async (t) => {
  const page = await embed(t, '<carom-scene preset="momentum-lab" paused></carom-scene>');
  for (const width of [300, 480, 600, 900]) {
    await page.evaluate((pixels) => (scene.style.width = `${pixels}px`), width);
    await passFrames(page, 4);
    const [picture, plots, graph] = await Promise.all(
      [".picture", ".plots", ".graph"].map((it) => page.locator(it).first().boundingBox()),
    );
    const isBeside = plots.x >= picture.x + picture.width - 1;
    assert.ok(isBeside || plots.y >= picture.y + picture.height - 1, `${width}`);
    assert.ok(picture.height >= 195 && picture.width >= 300 && graph.height > 70, `${width}`);
  }
  await setAttributes(page, { preset: "gas-lab" });
  assert.match(await page.locator(".plots").textContent(), /Balls600.*Speed \(m\/s\)/s);
  await setAttributes(page, { plot: "none" });
  assert.equal(await page.locator(".plots").count(), 0);
});

test("a wall's and a zone's tallies are quantities", async (t) => {
  const page = await embed(t, '<carom-scene paused controls="data"></carom-scene>');
  assert.match(page.warnings.join(), /controls="data" .* needs plot/);
  await page.evaluate(() => {
    scene.plot = "floor.impacts floor.impulse cup.entered cup.inside";
    scene.speed = 8;
    scene.gravity = 0;
    scene.restitution = 0.5;
    const { world } = scene;
    world.addWall({ name: "floor", center: [0, -1], radius: 1 });
    world.addZone({ name: "cup", box: [-1, 0.5, 1, 1.5] });
    world.addBall({ name: "A", position: [0, 2.2], velocity: [0, -4], mass: 2 });
    scene.play();
  });
  await until(page, () => scene.world.time > 2);
  const { head, rows } = tableOf(await page.evaluate(() => scene.toCSV()));
  assert.equal(head, "time (s),floor.impacts,floor.impulse (N·s),cup.entered,cup.inside");
  assertNear([rows[15], rows[100]], [0.3, 0, 0, 1, 1, 2, 1, 12, 2, 0], 1e-9);
  for (const [quantity, advice] of [
    ["floor.inside", /use one of impacts, impulse/],
    ["A.impulse", /use one of x, y.*, impacts/],
  ]) {
    await assert.rejects(
      page.evaluate((it) => scene.read(it), quantity),
      advice,
    );
  }
});
