// Emitters and bounds: where balls come from and where they go.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { G } from "../../scenes.js";
import { assertNear } from "../checks.js";
import { assertAtMost, assertStates, speedOf, stateOf, worstOverlap } from "./measures.js";
import { times } from "./random-worlds.js";
import {
  advance,
  ball,
  bowl,
  DEGREE,
  DROP,
  FRAME,
  falling,
  floor,
  line,
  weightless,
} from "./staging.js";

const jet = (fields) => ({ position: [0, 0], ball: { radius: 0.1, velocity: [5, 0] }, ...fields });

test("each ball leaves at its own time, between ticks too", () => {
  const world = falling({ emitters: [jet({ rate: 7 })] });
  const ages = times(8, (i) => 1.1 - i / 7);
  assertStates(advance(world, 1.1), 1e-9, ...ages.map((t) => [5 * t, (-G * t * t) / 2, 5, -G * t]));
});

test("a rate far above the tick's is kept", () => {
  const world = weightless({
    emitters: [jet({ rate: 1000, ball: { radius: 0.001, velocity: [5, 0] } })],
  });
  assertStates(
    advance(world, 0.5005),
    1e-9,
    ...times(501, (i) => [5 * (0.5005 - i / 1000), 0, 5, 0]),
  );
});

test("an emitter stops at its count", () => {
  const counts = [0, 1, 5].map(
    (count) => advance(weightless({ emitters: [jet({ rate: 10, count })] }), 3).length,
  );
  assert.deepEqual(counts, [0, 1, 5]);
});

test("an emitter added between ticks starts then", () => {
  const world = weightless();
  world.step(0.123);
  world.addEmitter(jet());
  assertStates(advance(world, 0.75), 1e-9, [3.75, 0, 5, 0], [1.25, 0, 5, 0]);
});

test("a spread fills its fan evenly, keeps the speed and follows the seed", () => {
  const fan = (seed) =>
    advance(weightless({ emitters: [jet({ rate: 20, count: 400, spread: 60, seed })] }), 21);
  const balls = fan(1);
  const angles = balls
    .map(({ velocity: [u, v] }) => Math.atan2(v, u) / DEGREE)
    .sort((a, b) => a - b);
  assertNear(
    balls.map(speedOf),
    times(400, () => 5),
    1e-9,
  );
  assertAtMost(Math.max(-angles[0], angles[399]), 30, "the widest angle");
  assertNear(
    angles,
    times(400, (i) => (60 * i) / 399 - 30),
    6,
  );
  assert.deepEqual(fan(1), balls);
  assert.notDeepEqual(fan(2).map(stateOf), balls.map(stateOf));
});

test("an emitter waits while its mouth is blocked, and does not catch up afterwards", () => {
  const world = weightless({ emitters: [jet({ rate: 2, count: 9 })] });
  const plug = world.addBall(ball([0.05, 0]));
  assertStates(advance(world, 5), 0, [0.05, 0, 0, 0]);
  world.remove(plug);
  assert.equal(advance(world, 0.9).length, 2);
  assert.equal(world.emitters()[0].count, 7);
});

test("emitters that are too fast, or share a mouth, make no overlap", () => {
  const world = falling({
    emitters: times(2, () => ({ position: [0, 0], rate: 1000, count: 10 })),
  });
  const end = advance(world, 8, () =>
    assertAtMost(worstOverlap(world.balls()), 1e-6, "the overlap"),
  );
  assert.equal(end.length, 20);
});

test("an emitter on a wall sends its balls to its own side", () => {
  const world = falling({
    restitution: 0.2,
    walls: [floor],
    emitters: [jet({ position: [0, 0.01], count: 5 })],
  });
  assertNear(
    advance(world, 5).map(({ position }) => position[1]),
    times(5, () => 0.1),
    0.005,
  );
});

test("a ball is removed when its centre leaves the bounds, on any side", () => {
  const balls = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ].map((way) => ball(way, way));
  const world = weightless({ bounds: [-2.01, -2.01, 2.01, 2.01], balls });
  assert.equal(advance(world, 1.005).length, 4);
  assert.equal(advance(world, 0.01).length, 0);
});

test("a ball that leaves the bounds for a millisecond is gone", () => {
  const survivors = (top) =>
    advance(falling({ bounds: [-9, -9, 9, top], balls: [ball([0, 0], [0, G * DROP])] }), 1).length;
  assert.deepEqual([1 - 1e-6, 1 + 1e-6].map(survivors), [0, 1]);
});

test("a wall beyond the bounds does not send a ball back", () => {
  const world = weightless({
    bounds: [-1, -1, 1, 1],
    walls: [line([1.2, -1], [1.2, 1])],
    balls: [ball([0, 0], [150, 0])],
  });
  assert.deepEqual([advance(world, FRAME), world.impactCount], [[], 0]);
});

test("a ball that rides out of the bounds is removed", () => {
  const world = falling({
    bounds: [-9, -9, 1, 9],
    walls: [bowl(2.1)],
    balls: [ball([-1.2, -1.6])],
  });
  assert.deepEqual(advance(world, 3), []);
});

test("new bounds remove a sleeping ball, and what lay on it falls", () => {
  const world = falling({
    restitution: 0,
    walls: [floor],
    balls: [ball([0, 0.1]), ball([0, 0.3])],
  });
  advance(world, 3);
  world.configure({ bounds: [-1, 0.15, 1, 1] });
  assertStates(advance(world, 0.1), 0.01, [0, 0.3 - G * 0.005, 0, -G * 0.1]);
});

test("an endless stream through bounds keeps a steady number of balls", () => {
  const world = weightless({ bounds: [-1, -1, 5.1, 1], emitters: [jet({ rate: 20 })] });
  assertStates(advance(world, 100.01), 1e-9, ...times(21, (i) => [5.05 - i / 4, 0, 5, 0]));
});

test("the first ball comes after nextIn, and the rest on the beat from there", () => {
  const world = weightless({ emitters: [jet({ rate: 4, nextIn: 0.61 })] });
  assert.deepEqual(advance(world, 0.6), []);
  assertStates(advance(world, 0.4), 1e-9, [5 * 0.39, 0, 5, 0], [5 * 0.14, 0, 5, 0]);
  assertNear(world.emitters()[0].nextIn, 0.11);
});

test("a scene taken at any moment goes on as its world does", () => {
  for (const fields of [{ rate: 1 }, { rate: 7, spread: 30, count: 9 }, { rate: 3, nextIn: 0.9 }]) {
    for (const moment of [0, 0.001, 1 / 3, 0.4, 1, 1.003]) {
      const world = falling({ emitters: [jet(fields)] });
      world.step(moment);
      const copy = new World(JSON.parse(JSON.stringify(world.toScene())));
      assertStates(advance(copy, 1.21), 1e-9, ...advance(world, 1.21).map(stateOf));
    }
  }
});

test("an edit keeps the beat, unless it gives a rate or a nextIn", () => {
  const nextInAfter = (changes) => {
    const world = weightless({ emitters: [jet({ rate: 1 })] });
    world.step(0.3);
    world.update(world.emitters()[0].id, changes);
    return world.emitters()[0].nextIn ?? 0;
  };
  const edits = [
    { spread: 5 },
    { rate: 2 },
    { rate: 9 },
    { nextIn: 4 },
    { nextIn: 0 },
    { nextIn: null },
  ];
  assertNear(edits.map(nextInAfter), [0.7, 0.2, 0, 4, 0, 0]);
});
