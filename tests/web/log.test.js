// Rewinding and undoing, worked at random with no page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../engine/checks.js";
import { editorFor, SCENE } from "./editor.js";
import source from "./source.js";

const { drawingOf, withFields } = source;

test("whatever was done while time ran, play after a rewind comes to the same end", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { run, player, pick, wait, timedMoves } = editorFor(seed);
    wait(0.01);
    for (let i = 0; i < 25; i++) pick(timedMoves)();
    wait(0.01);
    const { time } = run.world;
    const balls = run.world.balls();
    // A rewind leaves a keyframe where it starts from, which must not be what is compared.
    wait(0.01);
    player.seek(0);
    player.play();
    while (time - run.world.time > 1e-9) wait(Math.min(0.1, time - run.world.time));
    // The ids give the balls their colours.
    const factsOf = (list) => list.map(({ id, position }) => [id, position]);
    assertNear(factsOf(run.world.balls()), factsOf(balls), 1e-9);
  }
});

test("after any mix of edits, rewinds and undos, the world comes round to the drawing", () => {
  for (let seed = 1; seed <= 40; seed++) {
    const { run, sketch, pick, playOut, timedMoves, otherMoves } = editorFor(seed, 0.1);
    for (let i = 0; i < 60; i++) pick([...timedMoves, ...otherMoves])();
    while (sketch.canRedo) sketch.redo();
    playOut();
    const { bodies } = sketch.drawing;
    assert.deepEqual(
      bodies.map(({ key }) => run.currentBody(key)),
      bodies,
      `seed ${seed}`,
    );
    assert.deepEqual(run.world.emitters(), [], `seed ${seed}: a pour goes on`);

    while (sketch.canUndo) sketch.undo();
    assert.deepEqual(run.log.entries, [], `seed ${seed}`);
    assert.equal(run.world.balls().length, SCENE.balls.length, `seed ${seed}`);
    while (sketch.canRedo) sketch.redo();
    playOut();
    assert.deepEqual(run.world.emitters(), [], `seed ${seed}: a pour goes on after redo`);
    assert.ok(
      bodies.every(({ key }) => run.currentBody(key)),
      `seed ${seed}`,
    );
  }
});

test("a wall that is edited while it is still being carried ends where the drawing has it", () => {
  for (const change of [{ radius: 0.3 }, { restitution: 1 }, { spin: 0.5 }]) {
    const { run, sketch, wait } = editorFor(1);
    sketch.open(drawingOf({ walls: [{ center: [5, 3], radius: 0.1 }] }));
    const changed = (fields) => [withFields(sketch.drawing.bodies[0], fields)];
    sketch.carry(changed({ center: [7, 4] }), { by: [2, 1] });
    wait(0.02);
    assert.ok(run.world.walls()[0].center[0] < 7);
    sketch.replace(changed(change));
    sketch.carry(changed({ center: [8, 4] }), { by: [1, 0] });
    wait(0.2);
    assertNear(run.world.walls()[0].center, [8, 4], 1e-12);
  }
});

/** All that can be read of a world, and what it goes on to do. */
function bitsOf(world) {
  const copy = new source.World();
  copy.restore(world.snapshot());
  const read = () => [copy.time, copy.toScene(), copy.zones().map(({ id }) => copy.tally(id))];
  const now = read();
  copy.step(0.1);
  const bits = [now, read()];
  copy.dispose();
  return bits;
}

test("undo restores the world's bits from before any edit, and redo those from before the undo", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const { run, recorder, sketch, player, rand, pick, wait, edits } = editorFor(seed, 0.15);
    const detours = [
      () => wait(0.3 * rand()),
      () => (player.isPlaying ? player.pause() : player.play()),
      () => player.play(),
      () => player.seek(recorder.span[2] * rand()),
      () => sketch.restart(),
    ];
    // Time runs on in a gesture, whose edit begins only at its first change.
    let before;
    const { checkpoint } = recorder;
    recorder.checkpoint = () => {
      before ??= bitsOf(run.world);
      return checkpoint.call(recorder);
    };
    let changesRun;
    sketch.events.on("committed", (_, changes) => (changesRun ||= changes));
    for (let i = 0; i < 30; i++) {
      pick(detours)();
      const { drawing } = sketch;
      before = changesRun = undefined;
      const paused = !player.isPlaying && bitsOf(run.world);
      pick(edits)();
      if (!changesRun) {
        if (paused) assert.deepEqual(bitsOf(run.world), paused, `seed ${seed}, edit ${i}`);
        continue;
      }
      const [beforeEdit, edited] = [paused || before, sketch.drawing];
      pick(detours.slice(0, 4))();
      const beforeUndo = bitsOf(run.world);
      sketch.undo();
      assert.deepEqual(bitsOf(run.world), beforeEdit, `seed ${seed}, edit ${i}`);
      assert.equal(sketch.drawing, drawing);
      pick(detours.slice(0, 4))();
      sketch.redo();
      assert.deepEqual(bitsOf(run.world), beforeUndo, `seed ${seed}, edit ${i}`);
      assert.equal(sketch.drawing, edited);
    }
  }
});

test("after any edits, each wall on screen is the one that is saved", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { run, sketch, player, pick, wait, playOut, edits, otherMoves } = editorFor(seed, 0.1);
    for (let i = 0; i < 30; i++) pick([...edits, ...edits, ...otherMoves, () => player.pause()])();
    playOut();
    wait(0.1);
    for (const body of sketch.drawing.bodies.filter(({ kind }) => kind === "wall")) {
      if (body.fields.breaksAfter && !run.livingIdOf(body)) continue;
      const shown = run.world.get(run.idOf(body));
      const { pivot, points, center } = body.fields;
      // A wall that spins has left its start, but keeps its pivot and its distances from that.
      const shapeOf = (places) =>
        pivot ? places.map(([x, y]) => Math.hypot(x - pivot[0], y - pivot[1])) : places;
      assertNear(shown.pivot ?? [], pivot ?? [], 1e-6);
      assertNear(shapeOf(shown.points ?? [shown.center]), shapeOf(points ?? [center]), 1e-6);
    }
  }
});
