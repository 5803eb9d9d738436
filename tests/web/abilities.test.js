// Walls that break, ranks and independent balls, where they meet edits, rules, rewinds and scripts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../engine/checks.js";
import { editorFor, MOUSE } from "./editor.js";
import source from "./source.js";

const { Gauge, PhasePaths, Run, Sampler, TOOLS, drawingOf, readPlot, withFields } = source;

const FLOOR = {
  points: [
    [2, 1],
    [10, 1],
  ],
};
/** The ball lands after 0.2 s, and every 0.4 s from then on. */
const DROP = {
  view: [0, 0, 12, 8],
  gravity: [0, -10],
  restitution: 1,
  balls: [{ name: "A", position: [6, 1.4] }],
};
const dropOn = (wall) => editorFor(1, 0, { ...DROP, walls: [{ ...FLOOR, ...wall }] });
const bouncesLeft = (run) => run.world.walls().map(({ breaksAfter }) => breaksAfter);

test("a page's rule makes a wall's last bounce too", () => {
  const { run, wait } = dropOn({ breaksAfter: 1 });
  run.rule = () => [3, 4];
  wait(0.25);
  assertNear(run.world.balls()[0].velocity, [3, 3.5]);
});

test("a wall that breaks in the hand stays broken", () => {
  const { run, controller, camera, wait, sketch } = dropOn({ breaksAfter: 1 });
  controller.press(camera.toPixels([3, 1]), MOUSE, TOOLS.select.begin);
  for (let i = 1; i <= 20; i++) {
    controller.move(camera.toPixels([3 + i / 10, 1]), MOUSE);
    wait(0.1);
  }
  controller.release();
  assert.deepEqual([run.world.impactCount, bouncesLeft(run)], [1, []]);
  sketch.restart();
  assert.deepEqual(bouncesLeft(run), [1]);
});

test("a new strength counts the bounces that a wall has given, and mends a broken one", () => {
  const { run, wait, sketch } = dropOn({ breaksAfter: 5 });
  const strengthen = (breaksAfter) =>
    sketch.replace([withFields(sketch.drawing.bodies[0], { breaksAfter })]);
  for (let i = 0; i < 6; i++) wait(0.2);
  strengthen(4);
  assert.deepEqual(bouncesLeft(run), [1]);
  wait(0.25);
  assert.deepEqual(bouncesLeft(run), []);
  strengthen(9);
  assert.deepEqual(bouncesLeft(run), [9]);
});

test("balls stay independent if their starts could not open otherwise", () => {
  const balls = Array.from({ length: 5100 }, (_, i) => ({
    position: [6, 4],
    radius: 0.001,
    velocity: [i % 70, i / 70],
  }));
  const { sketch, wait } = editorFor(1, 0, { independent: true, gravity: [0, 0], balls });
  wait(0.1);
  assert.throws(() => sketch.configure({ independent: false }), { name: "CaromError" });
  assert.equal(sketch.physics.independent, true);
  sketch.restart();
});

test("a ball that is swept up far away is told of by name", () => {
  const { player, wait } = editorFor(1, 0, DROP);
  for (let i = 0; i < 20; i++) wait(0.25);
  assert.deepEqual(
    player.takeEvents().events.map(({ name, cause }) => [name, cause]),
    [["A", "bounds"]],
  );
});

test("a script's own first step leaves a trail and a finisher, and its restore takes them back", () => {
  const run = new Run();
  const balls = [{ position: [6, 4], color: "red", trail: true }];
  run.start(
    drawingOf({ ...DROP, balls, zones: [{ box: [0, 0, 12, 1], ranks: 1, removes: true }] }),
  );
  const start = run.world.snapshot();
  const finishers = () => run.rankings.of(run.world.zones()[0]).map(({ color }) => color);
  run.world.step(0.5);
  assertNear([...run.trails.state.open.values()][0].from.position, [6, 4]);
  run.world.step(0.5);
  assert.deepEqual(finishers(), ["red"]);
  run.world.restore(start);
  run.catchUp();
  assert.deepEqual(finishers(), []);
});

test("another run that is put at a moment gets the plots' past too", () => {
  const { quantities, pairs } = readPlot("A.y A.vy~A.y");
  const [first, second] = [0, 1].map(() => {
    const run = new Run();
    const read = (wanted, before) =>
      wanted.map((it) => new Gauge(run, (name) => run.world.find(name), before).read(it));
    const sampler = run.attach(new Sampler(run.world, read));
    const paths = run.attach(new PhasePaths(run.world, read));
    run.start(drawingOf({ ...DROP, walls: [FLOOR] }));
    sampler.follow([[quantities[0], 10]]);
    paths.follow(pairs);
    return { run, past: () => [sampler.rows(quantities, 10), paths.rowsOf(pairs[0])] };
  });
  while (first.run.world.time < 2) first.run.step(0.1, false);
  first.run.remember().restore(second.run);
  assert.ok(first.past().every((rows) => rows.length > 100));
  assert.deepEqual(second.past(), first.past());
});
