import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../engine/checks.js";
import { editorFor } from "./editor.js";
import source from "./source.js";

const { Run, World, bezierOf, drawingOf, newestOf, withFields } = source;

const RING = { center: [6, 4], radius: 3 };
const SHEET = { view: [0, 0, 12, 8], restitution: 1, walls: [RING] };

function runOf(scene, seconds, frame = 1 / 60) {
  const run = new Run();
  run.start(drawingOf(scene));
  while (run.world.time < seconds - 1e-9)
    run.step(Math.min(frame, seconds - run.world.time), false);
  return run;
}

function curvesOf({ trails: { state } }) {
  return [...newestOf(state.lasting), ...newestOf(state.fading), ...state.open.values()];
}

/** The furthest that the trail of a scene's one ball is from the engine's ball, at 997 times. */
function worstGap(scene, run, start = 0) {
  const world = new World(scene);
  const curves = curvesOf(run);
  let worst = 0;
  for (let i = 0; i < 997; i++) {
    const time = start + ((run.world.time - start) * (i + 0.5)) / 997;
    while (world.time < time - 1e-12) world.step(time - world.time);
    const curve = curves.find(({ from, to }) => from.time <= time && time <= to.time);
    const [[x, y]] = bezierOf(curve, time, time);
    const [trueX, trueY] = world.balls()[0].position;
    worst = Math.max(worst, Math.hypot(x - trueX, y - trueY));
  }
  return worst;
}

for (const [speed, seconds] of [
  [3, 20],
  [5000, 0.2],
]) {
  for (const rate of [7, 60, 144]) {
    test(`at ${speed} m/s and ${rate} frames a second a trail is the true path, in one curve a flight`, () => {
      const balls = [{ position: [5, 5], velocity: [speed, 0], trail: true }];
      const run = runOf({ ...SHEET, balls }, seconds, 1 / rate);
      assert.ok(run.world.impactCount > 15);
      assert.equal(curvesOf(run).length, run.world.impactCount + 1);
      assert.ok(worstGap({ ...SHEET, balls }, run) < 1e-8);
    });
  }
}

test("a ride round a ring keeps within a pixel of the ball, slow or fast", () => {
  for (const speed of [2, 12, 100]) {
    const scene = { ...SHEET, balls: [{ position: [6, 1.2], velocity: [speed, 0], trail: true }] };
    const run = runOf(scene, 2);
    assert.ok(worstGap(scene, run, 0.02) < 0.01, `${speed} m/s`);
  }
});

test("an emitted ball's trail starts at the mouth, and only its seconds are kept", () => {
  const ball = { velocity: [4, 1], trail: 1 };
  const scene = {
    ...SHEET,
    gravity: [0, 0],
    independent: true,
    emitters: [{ position: [6, 4], rate: 0.77, count: 2, ball }],
  };
  const born = curvesOf(runOf(scene, 1.35)).at(-1).from;
  assertNear([born.time, born.position], [1 / 0.77, 6, 4], 0.003);
  const run = runOf(scene, 60);
  assert.ok(run.world.impactCount > 80);
  assert.ok(curvesOf(run).every(({ to }) => to.time > 57.9));
});

test("a rewind and an undo give the trail that there was, and Reset none", () => {
  const scene = { ...SHEET, balls: [{ position: [5, 5], velocity: [3, 0], trail: true }] };
  const { run, player, sketch, wait } = editorFor(1, 0, scene);
  const waitFor = (frames) => {
    for (let i = 0; i < frames; i++) wait(0.1);
  };
  waitFor(100);
  player.seek(4.3);
  assert.equal(curvesOf(run).length, run.world.impactCount + 1);
  assert.ok(worstGap(scene, run) < 1e-8);
  player.play();
  waitFor(20);
  sketch.add({ kind: "wall", fields: { center: [6, 2.5], radius: 1 } });
  sketch.commit();
  waitFor(50);
  sketch.undo();
  assert.ok(worstGap(scene, run) < 1e-8);
  sketch.restart();
  run.catchUp();
  assert.equal(curvesOf(run).filter(({ from, to }) => to.time > from.time).length, 0);
});

test("no line joins a ball to where it is put, and a trail that is switched off goes", () => {
  const scene = {
    ...SHEET,
    gravity: [0, 0],
    balls: [{ position: [4, 4], velocity: [1, 0], trail: true }],
  };
  const { run, sketch, wait } = editorFor(1, 0, scene);
  wait(0.2);
  run.world.update(run.world.balls()[0].id, { position: [6, 6] });
  wait(0.2);
  assertNear(
    curvesOf(run).map((curve) => bezierOf(curve).filter((_, i) => i !== 1)),
    [4, 4, 4.2, 4, 6, 6, 6.2, 6],
  );
  sketch.replace([withFields(sketch.drawing.bodies[1], { trail: undefined })]);
  wait(0.1);
  assert.deepEqual(curvesOf(run), []);
});

test("the oldest curves go once there are 200,000", () => {
  const balls = [{ position: [5, 5], velocity: [9000, 0], trail: true }];
  const run = runOf({ ...SHEET, gravity: [0, 0], balls }, 130, 1 / 2);
  const { lasting } = run.trails.state;
  assert.ok(run.world.impactCount > 200_000);
  assert.equal(lasting.length, run.world.impactCount - 100_000);
});

test("a trail runs up to a portal and goes on from its exit, however often it is passed in a frame", () => {
  for (const frame of [1 / 144, 1 / 2]) {
    const zones = [{ box: [5, 0, 7, 1], sendsTo: [6, 4] }];
    const scene = { view: SHEET.view, zones, balls: [{ position: [6, 4], trail: true }] };
    const run = runOf(scene, 4, frame);
    const ended = newestOf(run.trails.state.lasting);
    assert.equal(ended.length, Math.floor((9.81 * 4 ** 2) / 2 / 3));
    for (const { from, to } of ended) assertNear([from.position, to.position], [6, 4, 6, 1], 1e-8);
    assert.ok(worstGap(scene, run) < 1e-8);
  }
});

test("a moment from 200,000 curves ago holds none of them", () => {
  const balls = [{ position: [5, 5], velocity: [9000, 0], trail: true }];
  const run = runOf({ ...SHEET, gravity: [0, 0], balls }, 1);
  const moments = [run.remember()];
  while (run.world.impactCount < 210_000) run.step(1, false);
  moments.push(run.remember());
  const lengths = moments.map((moment) => {
    moment.restore();
    return run.trails.state.lasting?.length;
  });
  assert.deepEqual(lengths, [undefined, run.world.impactCount - 100_000]);
});
