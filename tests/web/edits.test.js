// Edits where they meet balls, a busy player and the limits of memory, with no page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { random } from "../scenes.js";
import { editorFor } from "./editor.js";
import source from "./source.js";

const { BallWatcher, shiftSelection, withFields } = source;
const editorOf = (scene) => editorFor(1, 0, { view: [0, 0, 12, 8], ...scene });

function change(sketch, kind, fields) {
  sketch.replace([
    withFields(
      sketch.drawing.bodies.find((body) => body.kind === kind),
      fields,
    ),
  ]);
  sketch.commit();
}

function playFor({ wait }, seconds) {
  for (let i = 0; i < 10 * seconds; i++) wait(0.1);
}

test("a ring that is typed smaller keeps balls of any size, and tells of one that it crushes", () => {
  for (const radius of [0.002, 0.04, 0.5]) {
    const balls = [1, 100, 200].map((degrees) => ({
      position: source.polar(3.9 - radius, degrees),
      radius,
    }));
    const { run, sketch, player } = editorOf({
      gravity: [0, 0],
      walls: [{ center: [0, 0], radius: 3.9 }],
      balls,
    });
    change(sketch, "wall", { radius: 3.5 });
    assert.equal(
      run.world.balls().filter(({ position }) => Math.hypot(...position) < 3.5).length,
      3,
    );
    change(sketch, "wall", { radius: radius / 5 });
    assert.deepEqual(
      player.takeEvents().events.map(({ cause }) => cause),
      Array(3).fill("crushed"),
    );
  }
});

test("a one-way wall that is reshaped pushes only the balls on its solid side", () => {
  const floorAt = (y) => ({
    points: [
      [0, y],
      [4, y],
    ],
  });
  for (const [from, to, isPushed] of [
    [0, 2, true],
    [2, 0, false],
  ]) {
    const { run, sketch } = editorOf({
      walls: [{ ...floorAt(from), solidSide: "left" }],
      balls: [{ position: [2, 1] }],
    });
    change(sketch, "wall", floorAt(to));
    assert.equal(run.world.balls()[0].position[1] !== 1, isPushed);
  }
});

test("a ball that has left counts once, whether it is recoloured, put back or erased", () => {
  const editor = editorOf({ balls: [{ position: [6, 4] }] });
  const { run, sketch } = editor;
  const counts = () => [run.world.balls().length, run.departed.sums.count];
  playFor(editor, 5);
  change(sketch, "ball", { color: "teal" });
  assert.deepEqual(counts(), [0, 1]);
  change(sketch, "ball", { position: [5, 4] });
  assert.deepEqual(counts(), [1, 0]);
  playFor(editor, 5);
  sketch.remove(sketch.drawing.bodies);
  assert.deepEqual(counts(), [0, 0]);
});

test("an edit ends a search for a bounce, or a seek, where it is", (t) => {
  for (const start of [(player) => player.toNextBounce(), (player) => player.seek(0.45)]) {
    const editor = editorOf({ gravity: [0, 0], balls: [{ position: [1, 4], velocity: [0.1, 0] }] });
    const { run, sketch, player } = editor;
    playFor(editor, 1);
    let now = 0;
    // Each reading of the clock takes 5 ms, so that a frame does only a few steps.
    const clock = t.mock.method(performance, "now", () => (now += 5));
    start(player);
    assert.ok(player.isBusy);
    const { time } = run.world;
    sketch.add({ kind: "ball", fields: { position: [5, 5] } });
    sketch.commit();
    clock.mock.restore();
    playFor(editor, 0.3);
    assert.deepEqual([run.world.time, run.world.balls().length, player.isBusy], [time, 2, false]);
  }
});

test("the log counts the memory of the walls that a carry puts in it", () => {
  const points = Array.from({ length: 2000 }, (_, i) => [i / 200, Math.sin(i / 50)]);
  const { run, sketch, wait } = editorOf({ walls: [{ points }] });
  sketch.select(sketch.editable);
  const { bytesAppended } = run.log;
  for (let i = 0; i < 10; i++) {
    shiftSelection(sketch, [0.01, 0]);
    wait(0.01);
  }
  // Each move holds a copy of the wall, whose numbers alone take 16 bytes a point.
  assert.ok(run.log.bytesAppended - bytesAppended > 10 * 16 * points.length);
});

test("the clock waits for a late emitter, and stops for a blocked one", () => {
  const editor = editorOf({ gravity: [0, 0], emitters: [{ position: [6, 4], nextIn: 3 }] });
  const watcher = new BallWatcher(editor.run);
  while (!watcher.isAtRest && editor.run.world.time < 10) {
    editor.wait(0.05);
    watcher.read(false);
  }
  const { time } = editor.run.world;
  assert.ok(time > 3.5 && time < 4, `${time}`);
});

test("a closed outline keeps its balls through any change that leaves them room", () => {
  for (let seed = 1; seed <= 30; seed++) {
    const rand = random(seed);
    const smooth = seed % 2 === 0;
    // Star-shaped about its centre, so that it never crosses itself.
    const outlineAt = (center, turn) =>
      Array.from({ length: 7 }, (_, i) =>
        source.plus(center, source.polar(1.5 + rand(), turn + (360 * i) / 7)),
      );
    const balls = Array.from({ length: 20 }, () => ({
      position: source.polar(rand(), 360 * rand()),
      radius: 10 ** (-1 - 2 * rand()),
    }));
    const { run, sketch } = editorOf({
      gravity: [0, 0],
      walls: [{ points: outlineAt([0, 0], 0), closed: true, smooth }],
      balls,
    });
    change(sketch, "wall", {
      points: outlineAt(source.polar(5 * rand(), 360 * rand()), 360 * rand()),
    });
    const { points } = source.shapeOf(run.world.pieces(run.world.walls()[0].id), 1e-5);
    const windingAbout = (at) =>
      points
        .slice(1)
        .reduce(
          (sum, end, i) =>
            sum + source.angleBetween(source.minus(points[i], at), source.minus(end, at)),
          0,
        );
    assert.equal(
      run.world.balls().filter(({ position }) => Math.abs(windingAbout(position)) > 180).length,
      20,
      `seed ${seed}`,
    );
  }
});
