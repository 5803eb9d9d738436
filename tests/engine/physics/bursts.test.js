// Emitters that make many balls at once.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { assertNear, assertRefused } from "../checks.js";
import { assertAtMost, assertStates, worstOverlap } from "./measures.js";
import { times } from "./random-worlds.js";
import { forSeeds } from "./seeds.js";
import { advance, DEGREE, turned, weightless } from "./staging.js";

const position = [1, 2];
const INSTANT = 1e-15;
const withEmitter = (emitter, independent = true) =>
  weightless({ independent, emitters: [{ position, count: emitter.burst, ...emitter }] });
const colorsOf = (world) => world.balls().map(({ color }) => color);

test("a burst is spread evenly in angle and across its width, whatever the seed", () => {
  for (const independent of [true, false]) {
    const emitter = { burst: 4, spread: 40, width: 2, seed: 7, ball: { velocity: [0, 3] } };
    const expected = [-3 / 8, -1 / 8, 1 / 8, 3 / 8].map((s) => [
      1 - 2 * s,
      2,
      ...turned([0, 3], 40 * s * DEGREE),
    ]);
    assertStates(advance(withEmitter(emitter, independent), INSTANT), 1e-12, ...expected);
  }
});

test("with no velocity, it lies along x", () => {
  assertStates(advance(withEmitter({ burst: 2, width: 2 }), 1), 0, [0.5, 2, 0, 0], [1.5, 2, 0, 0]);
});

test("bursts come at the emitter's rate and count towards its count, in a copy too", () => {
  const world = withEmitter({ burst: 4, count: 10, rate: 2 });
  assert.equal(advance(world, 0.6).length, 8);
  const copy = new World(world.toScene());
  assert.deepEqual(
    [0.39, 0.02, 5].map((seconds) => advance(copy, seconds).length),
    [8, 10, 10],
  );
  assert.deepEqual(world.tally(world.emitters()[0].id), { made: 8 });
});

test("balls that collide are born clear of each other, close by and with the same velocities", () => {
  forSeeds(60, (dice) => {
    const [burst, radius] = [Math.round(dice.scaled(2, 500)), dice.scaled(1e-4, 1)];
    const emitter = {
      burst,
      spread: dice.pick(0, 360, dice.between(0, 360), dice.scaled(1e-12, 1)),
      width: dice.pick(0, 2.001 * radius * burst, radius * burst * dice.scaled(0.01, 3)),
      ball: { radius, velocity: dice.vector(dice.pick(0, radius, radius)) },
    };
    const [balls, free] = [false, true].map((each) => advance(withEmitter(emitter, each), INSTANT));
    assertAtMost(worstOverlap(balls), 1e-9, "the overlap");
    assertNear(...[balls, free].map((list) => list.map(({ velocity }) => velocity)));
    const reach = Math.max(...balls.map(({ position: [x, y] }) => Math.hypot(x - 1, y - 2)));
    assertAtMost(reach, emitter.width / 2 + 3 * radius * Math.sqrt(burst), "the farthest ball");
  });
});

test("a burst of balls that collide waits until all its places are free", () => {
  const world = withEmitter({ burst: 3, width: 3 }, false);
  const blocker = world.addBall({ position: [2, 2.3] });
  assert.deepEqual([advance(world, 1).length, world.isAtRest], [1, true]);
  world.remove(blocker);
  assert.equal(advance(world, 0.01).length, 3);
});

test("its colours run through a gradient, which a copy keeps, unless its ball has one", () => {
  const world = withEmitter({ burst: 50, count: 100, ball: { trail: true } });
  advance(world, 0.1);
  const colors = colorsOf(world);
  assert.equal(new Set(colors).size, 50);
  assert.deepEqual(world.ballArrays().colors, colors);
  assert.ok(world.balls().every(({ trail }) => trail));
  assert.equal(world.emitters()[0].ball.color, undefined);
  const copy = new World(world.toScene());
  advance(copy, 1);
  assert.deepEqual(colorsOf(copy), [...colors, ...colors]);

  for (const [emitter, color] of [
    [{ burst: 3, ball: { color: "teal" } }, "teal"],
    [{ burst: 1 }, undefined],
  ]) {
    const plain = withEmitter(emitter);
    advance(plain, 0.1);
    assert.deepEqual(
      colorsOf(plain),
      times(emitter.burst, () => color),
    );
  }
});

test("the gradient outlasts thousands of changes of label", () => {
  const world = withEmitter({ burst: 5, count: 10, nextIn: 0.1 });
  const zone = world.addZone({ box: [8, 8, 9, 9] });
  for (let round = 0; round < 2; round++) {
    for (let i = 0; i < 1500; i++) world.update(zone, { label: `${round} ${i}` });
    advance(world, 0.5);
  }
  const fresh = withEmitter({ burst: 5, count: 10 });
  advance(fresh, 1);
  assert.deepEqual(colorsOf(world), colorsOf(fresh));
});

test("too large a burst is refused, and so is none", () => {
  for (const burst of [100001, 0])
    assertRefused(() => withEmitter({ burst }), "bad-burst", "emitters[0].burst");
});

test("steps with a budget list every impact and event, even of one moment", () => {
  const emitter = {
    position: [0, 0],
    burst: 10000,
    count: 10000,
    spread: 360,
    ball: { radius: 0.1, velocity: [4, 0] },
  };
  const lost = { position: [99, 0], burst: 5000, count: 5000 };
  const world = weightless({
    independent: true,
    bounds: [-9, -9, 9, 9],
    walls: [{ center: [0, 0], radius: 2.1 }],
    zones: [{ center: [0, 0], radius: 1 }],
    emitters: [emitter, lost],
  });
  const told = { impacts: 0, enter: 0, leave: 0, removed: 0 };
  do {
    world.step(1 - world.time, { budget: 1e9 });
    assertAtMost(world.impacts().length, 2048, "the impacts of a step");
    told.impacts += world.impacts().length;
    for (const { type } of world.events()) told[type]++;
  } while (world.stoppedEarly);
  assert.deepEqual(told, { impacts: 10000, enter: 20000, leave: 10000, removed: 5000 });
});

test("colliding balls with too little room are all born on their emitter's side of every wall", () => {
  forSeeds(30, (dice) => {
    const [x, y] = [dice.between(-1.9, 1.9), dice.between(-1.9, 1.9)];
    const corners = [
      [-2, -2],
      [2, -2],
      [2, 2],
      [-2, 2],
    ];
    const fence = dice.pick({ points: corners, closed: true }, { center: [0, 0], radius: 2.8 });
    const burst = dice.whole(2, 150);
    const ball = { radius: 0.1, velocity: turned([2, 0], dice.between(0, 360) * DEGREE) };
    const emitter = {
      position: [x, y],
      burst,
      count: burst,
      spread: dice.pick(0, 40, 360),
      ball,
    };
    const balls = advance(weightless({ walls: [fence], emitters: [emitter] }), 1);
    assert.equal(balls.length, burst);
    for (const { position } of balls) {
      const reach = fence.points ? Math.max(...position.map(Math.abs)) : Math.hypot(...position);
      assertAtMost(reach, fence.radius ?? 2, "the distance from the middle");
    }
  });
});
