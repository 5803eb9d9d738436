// Lasting trails, counts, phase plots and the page's inputs, with no script of the author's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../../engine/checks.js";
import { plottedLines } from "../../toy/plots.js";
import { snippetsIn } from "../manual.js";
import { becomes, embed, passFrames, press, setAttributes, until, visitHtml } from "../pages.js";

const [PI_PAGE] = snippetsIn("Inputs");
const sceneWith = (scene, more = "") =>
  `<carom-scene id="lab" ${more} scene='${JSON.stringify({ view: [0, 0, 12, 8], ...scene })}'></carom-scene>`;
const FLOOR = {
  points: [
    [0, 1],
    [12, 1],
  ],
};
const DROP = {
  gravity: [0, -10],
  restitution: 0.8,
  walls: [FLOOR],
  balls: [{ name: "A", position: [6, 6.2] }],
};

test("the manual's page counts π, and every impact is a point on the circle of velocities", async (t) => {
  const page = await visitHtml(t, PI_PAGE);
  await setAttributes(page, { speed: "8" });
  for (const [mass, count] of [
    [1, 3],
    [100, 31],
    [10000, 314],
  ]) {
    await page.getByRole("combobox").selectOption(`${mass}`);
    await becomes(page, () => document.querySelector("output").value, `${count}`);
    assert.equal(await page.evaluate(() => scene.read("A.impacts")), count);
    await until(page, () => scene.world.time > 6);
    const [path] = await plottedLines(page);
    assert.equal(new Set(path.map(String)).size, count + 1);
    for (const [heavy, light] of path)
      assertNear(mass * heavy ** 2 + light ** 2, 4 * mass, 1e-6 * mass);
  }
});

test("a phase plot has both sides of a bounce, and goes back with Reset", async (t) => {
  const page = await embed(t, sceneWith(DROP, 'plot="A.vy~A.y" controls="play reset"'));
  await until(page, () => scene.world.time > 1.3);
  await press(page, "Pause");
  const [path] = await plottedLines(page);
  assertNear(
    path.filter(([y]) => y < 1.2001),
    [1.2, -10, 1.2, 8],
    1e-6,
  );
  assert.match(await page.evaluate(() => scene.toCSV()), /^time \(s\),A.vy \(m\/s\),A.y \(m\)/);
  await press(page, "Reset");
  await passFrames(page);
  for (const point of (await plottedLines(page))[0]) assertNear(point, [6.2, 0], 1e-6);
});

test("inputs set a ball's start, take the scene's value if they have none, and refuse by name", async (t) => {
  const page = await embed(
    t,
    `${sceneWith({ ...DROP, balls: [{ name: "A", position: [6, 6.2], velocity: [3, 4] }] }, "paused")}
    <form><input data-for="lab" name="A.speed" type="range" max="20" aria-label="speed">
    <input data-for="lab" name="A.Mass" value="2" aria-label="mass">
    <input data-for="lab" name="B.mass" value="2"><input data-for="lab" name="A.mas" value="2">
    <button type="reset">Again</button></form>`,
  );
  const start = () => [
    scene.world.time,
    scene.read("A.mass"),
    scene.read("A.vx"),
    scene.read("A.vy"),
  ];
  await becomes(page, start, [0, 2, 3, 4]);
  assert.equal(await page.getByLabel("speed").inputValue(), "5");
  assert.match(
    page.warnings.join("\n"),
    /unknown name "B".*\n.*unknown field "mas" \(the nearest is "mass"\)/,
  );

  await page.evaluate(() => scene.world.step(0.1));
  await page.getByLabel("speed").press("Home");
  await becomes(page, start, [0, 2, 0, 0]);
  await page.getByLabel("speed").press("End");
  await becomes(page, start, [0, 2, 12, 16]);

  const mass = page.getByLabel("mass");
  await mass.fill("1,5 kg");
  await becomes(page, start, [0, 1.5, 12, 16]);
  for (const [text, message] of [
    ["-1", /mass/],
    ["heavy", /^A.Mass: must be one number/],
  ]) {
    await mass.fill(text);
    await mass.press("Tab");
    assert.match(await mass.evaluate((it) => it.validationMessage), message);
    assert.deepEqual(await page.evaluate(start), [0, 1.5, 12, 16]);
  }
  await press(page, "Again");
  await becomes(page, () => scene.read("A.mass"), 2);
});

test("the attribute makes balls independent, and its absence gives the scene's own setting back", async (t) => {
  const page = await embed(
    t,
    '<carom-scene independent paused gravity="0" balls="1,1 1,0; 3,1 -1,0"></carom-scene>',
  );
  const impactsIn2s = () => {
    scene.reset();
    scene.world.step(2);
    return [scene.independent, scene.read("impacts")];
  };
  assert.deepEqual(await page.evaluate(impactsIn2s), [true, 0]);
  await page.evaluate(() => (scene.independent = false));
  assert.deepEqual(await page.evaluate(impactsIn2s), [false, 1]);
});

test("a control or an output that just misses the element is named in the console", async (t) => {
  const page = await embed(
    t,
    `${sceneWith(DROP)}<input data-for="lba" name="A.x"><select for="lab" name="A.y"></select>
    <output for="Lab" name="impacts"></output><input id="sum"><output for="sum" name="total"></output>`,
  );
  assert.deepEqual(
    page.warnings.map((it) => it.replace(" to reach this <carom-scene>.", "")),
    ['<input> needs data-for="lab"', '<select> needs data-for="lab"', '<output> needs for="lab"'],
  );
});

test("an input with no value of its own goes on showing the ball's, and a speed cannot be negative", async (t) => {
  const inputs = ["mass", "radius", "speed"].map(
    (it) => `<input data-for="lab" name="A.${it}" aria-label="${it}">`,
  );
  const page = await embed(t, sceneWith(DROP, "paused") + inputs.join(""));
  await page.getByLabel("radius").fill("1");
  assertNear(Number(await page.getByLabel("mass").inputValue()), Math.PI, 1e-8);
  await page.getByLabel("speed").fill("-2");
  assert.match(await page.getByLabel("speed").evaluate((it) => it.validationMessage), /0 or more/);
  await page.evaluate(() => (scene.scene = { balls: [{ name: "A", position: [0, 0], mass: 7 }] }));
  await becomes(page, () => [document.querySelector("input").value, scene.read("A.mass")], [
    "7",
    7,
  ]);
});
