// A scene that sets a task, in an article.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { snippetsIn } from "./manual.js";
import { becomes, buttonsOf, embed, PHONE, passFrames, press, until } from "./pages.js";

const [MANUALS_PUZZLE] = snippetsIn("Setting a task");
const CUP = JSON.parse(/scene='([^']*)'/.exec(MANUALS_PUZZLE)[1]);
const RAMP = [
  [2.5, 5.5],
  [5.5, 4],
];
const USELESS = [
  [9, 6],
  [11, 6],
];
const LISTENER = `<script>
  window.solutions = [];
  document.addEventListener("carom-solved", ({ detail }) => solutions.push(detail));
</script>`;

function embedTask(t, attributes, task, changes, options) {
  const scene = JSON.stringify({ ...CUP, task: { ...CUP.task, ...task }, ...changes });
  const tag = `<carom-scene ${attributes} scene='${scene}'></carom-scene>`;
  return embed(t, `<main><h1>A puzzle</h1>${tag}</main>${LISTENER}`, options);
}

const pixelOf = (page, point) => page.evaluate((at) => scene.toScreen(at), point);

async function drag(page, [from, ...rest], { keepsHold } = {}) {
  await page.mouse.move(...(await pixelOf(page, from)));
  await page.mouse.down();
  for (const to of rest) await page.mouse.move(...(await pixelOf(page, to)), { steps: 6 });
  if (!keepsHold) await page.mouse.up();
}

const readersWalls = (page) => page.evaluate(() => scene.scene.walls.slice(1));
const untilStanding = (page, text) =>
  becomes(page, () => inside(".standing").textContent.replace(/\s+/g, " ").trim(), text);
const untilTime = (page, time) => until(page, (least) => scene.world.time > least, time);
const lengthOf = ({ points: [[x0, y0], [x1, y1]] }) => Math.hypot(x1 - x0, y1 - y0);

test("the manual's puzzle is solved by a ramp, which is celebrated and told once", async (t) => {
  const page = await embed(t, MANUALS_PUZZLE + LISTENER);
  await page.getByRole("group", { name: "Task" }).getByText(CUP.task.text).waitFor();
  await untilStanding(page, "Walls left: 1 Ink left: 5 m");
  await untilTime(page, 1.5);
  const before = await pixelOf(page, [6, 4]);
  await drag(page, RAMP);
  await untilStanding(page, "Walls left: 0 Ink left: 1.6 m");
  await until(page, () => Boolean(inside(".confetti")));
  await page.getByRole("status").getByText("Solved!").waitFor();
  await page.getByText("That is it.").waitFor();
  assert.deepEqual(await pixelOf(page, [6, 4]), before);
  await until(page, () => !inside(".confetti"));

  await press(page, "Reset");
  await until(page, () => scene.world.visitors(scene.world.zones()[0].id) === 1);
  await passFrames(page);
  const [ramp] = await readersWalls(page);
  assert.deepEqual(await page.evaluate(() => solutions), [{ walls: 1, ink: lengthOf(ramp) }]);

  await drag(page, USELESS);
  await untilStanding(page, "Walls left: 0 Ink left: 3 m");
  assert.equal((await readersWalls(page)).length, 1);
});

test("under reduced motion there is no confetti", async (t) => {
  const page = await embedTask(t, "", {}, {}, { reducedMotion: "reduce" });
  await page.evaluate(() =>
    scene.addEventListener("carom-solved", () => {
      window.confetti = inside(".confetti");
    }),
  );
  await drag(page, RAMP);
  await press(page, "Play");
  await untilStanding(page, "Solved!");
  assert.equal(await page.evaluate(() => confetti), null);
});

test("a task takes away balls, sliders and the author's bodies, whatever the controls", async (t) => {
  const page = await embedTask(t, 'controls="all gravity" paused', {}, { tableFriction: 0.05 });
  const offered = await buttonsOf(page);
  assert.deepEqual(
    ["Line", "Ball", "Emitter", "Zone"].filter((name) => offered.includes(name)),
    ["Line"],
  );
  await press(page, "Settings");
  await page.getByRole("switch", { name: "Grid" }).waitFor();
  assert.equal(await page.getByRole("slider").count(), 1, "only the scrubber");
  await press(page, "Settings");

  const opened = await page.evaluate(() => scene.scene);
  await press(page, "Draw");
  await page.mouse.click(...(await pixelOf(page, [5, 5])));
  for (const key of ["ArrowUp", "Enter", "Enter", "p"]) await page.keyboard.press(key);
  for (const tool of ["Select", "Eraser"]) {
    await press(page, tool);
    await drag(page, [
      [3, 7],
      [7.7, 1.2],
      [5, 4],
    ]);
    for (const key of ["n", "d", "Delete"]) await page.keyboard.press(key);
  }
  await press(page, "Clear");
  assert.deepEqual(await page.evaluate(() => scene.scene), opened);

  // On a table this would be a shot.
  await press(page, "Draw");
  await drag(page, [
    [3, 7],
    [5, 5],
  ]);
  assert.equal((await readersWalls(page)).length, 1);
  const velocities = () => scene.world.balls().map(({ velocity }) => velocity);
  assert.deepEqual(await page.evaluate(velocities), [[0, 0]]);
});

test("walls and ink run out, and Undo gives them back", async (t) => {
  const page = await embedTask(t, 'controls="line circle"', { walls: 2, ink: 3 });
  await drag(page, [
    [1, 3],
    [2, 3],
  ]);
  await drag(page, [
    [1, 2],
    [6, 2],
  ]);
  assert.deepEqual((await readersWalls(page)).map(lengthOf), [1, 2]);
  await untilStanding(page, "Walls left: 0 Ink left: 0 m");
  await drag(page, USELESS);
  await page.getByRole("alert").getByText("No walls are left.").waitFor();
  await press(page, "Undo");
  await untilStanding(page, "Walls left: 1 Ink left: 2 m");
  await press(page, "Circle or peg");
  await drag(page, USELESS);
  const [, { radius }] = await readersWalls(page);
  assert.ok(Math.abs(2 * Math.PI * radius - 2) < 0.005, `${radius}`);
});

test("a freehand stroke ends where its ink does", async (t) => {
  const page = await embedTask(t, "", { walls: undefined, ink: 3 });
  await drag(page, [
    [1, 5],
    [3, 5],
    [3, 1],
  ]);
  const [{ points }] = await readersWalls(page);
  const [x, y] = points.at(-1);
  assert.ok(Math.hypot(x - 3, y - 4) < 0.1, `${x}, ${y}`);
});

test("every edit starts the run again, and a dragged wall strikes nothing", async (t) => {
  const page = await embedTask(t, 'controls="all" paused', { walls: 2, ink: 3 });
  const edits = {
    drawing: () => drag(page, USELESS),
    nudging: async () => {
      for (const key of ["n", "ArrowDown"]) await page.keyboard.press(key);
    },
    turning: () => page.keyboard.press("]"),
    undoing: () => page.keyboard.press("Control+z"),
    redoing: () => page.keyboard.press("Control+y"),
    deleting: () => page.keyboard.press("Delete"),
  };
  for (const [name, edit] of Object.entries(edits)) {
    await page.evaluate(() => scene.world.step(0.5));
    await edit();
    assert.equal(await page.evaluate(() => scene.world.time), 0, name);
  }

  await press(page, "Line");
  await drag(page, [
    [2, 6],
    [4, 6],
  ]);
  await press(page, "Play");
  await press(page, "Select");
  await untilTime(page, 0.5);
  await page.evaluate(() => {
    window.fastest = 0;
    scene.addEventListener("carom-frame", () => {
      fastest = Math.max(fastest, scene.world.balls()[0].velocity[1]);
    });
  });
  await drag(
    page,
    [
      [2.5, 6],
      [2.5, 5],
      [2.5, 6.5],
    ],
    { keepsHold: true },
  );
  await untilTime(page, 0.4);
  // No more than the rebound from its longest fall, of 1.8 m.
  assert.ok((await page.evaluate(() => fastest)) < 0.2 * Math.sqrt(2 * 9.81 * 1.8) + 0.01);
  await page.mouse.up();
});

test("the reader's wall has only a shape, which cannot outgrow the ink", async (t) => {
  const page = await embedTask(t, 'controls="all" paused', { walls: 2, ink: 3 });
  await drag(page, [
    [7, 5],
    [9, 5],
  ]);
  await page.keyboard.press("n");
  const fields = await page
    .getByRole("textbox")
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  assert.deepEqual(fields, ["Start x", "Start y", "End x", "End y", "Length", "Angle"]);
  await page.keyboard.press("d");
  await page.getByRole("alert").getByText("not enough ink").waitFor();
  await drag(page, [
    [9, 5],
    [11, 5],
  ]);
  await page.getByLabel("End x").fill("20");
  await page.keyboard.press("Enter");
  assert.deepEqual(await readersWalls(page), [
    {
      points: [
        [7, 5],
        [10, 5],
      ],
    },
  ]);
});

test("the eraser leaves emitted balls, and a goal counts each ball once", async (t) => {
  const page = await embedTask(
    t,
    'controls="erase"',
    {},
    {
      restitution: 1,
      balls: undefined,
      walls: [
        {
          points: [
            [0, 1],
            [12, 1],
          ],
        },
      ],
      emitters: [{ position: [6, 1.6], count: 1 }],
      zones: [{ box: [5, 1, 7, 1.4], goal: 2 }],
    },
  );
  await until(page, () => scene.world.tally(scene.world.zones()[0].id).entered > 2);
  await drag(page, [
    [6, 1],
    [6, 2],
    [6, 1],
  ]);
  assert.deepEqual(await page.evaluate(() => [scene.world.balls().length, solutions]), [1, []]);
});

test("a task with no goal is never solved, and its author is told", async (t) => {
  const page = await embedTask(t, "", {}, { zones: [] });
  await untilTime(page, 0.2);
  assert.match(`${page.warnings}`, /no zone has a goal/);
  assert.deepEqual(await page.evaluate(() => solutions), []);
});

for (const [look, options] of Object.entries({ desktop: {}, "dark phone": PHONE })) {
  test(`on a ${look} the text is clear of the picture, and axe-core finds nothing`, async (t) => {
    const text = `<b>${"A long task. ".repeat(40)}`;
    const zones = [{ center: [3, 5], radius: 1, goal: 1 }];
    const theme = look === "desktop" ? "light" : "dark";
    const page = await embedTask(t, `theme="${theme}" paused`, { text }, { zones }, options);
    assert.equal(await page.evaluate(() => inside(".task p").textContent), text);
    const [task, picture] = await page.evaluate(() =>
      [".task", ".viewport"].map((part) => inside(part).getBoundingClientRect().toJSON()),
    );
    assert.ok(task.bottom <= picture.top + 1 && picture.height > 0.4 * picture.width);
    await page.evaluate(axe.source);
    const violations = async () => (await axe.run()).violations.map(({ id }) => id);
    assert.deepEqual(await page.evaluate(violations), []);
    await press(page, "Play");
    await untilStanding(page, "Solved!");
    assert.deepEqual(await page.evaluate(violations), []);
  });
}
