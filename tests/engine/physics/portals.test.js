// Zones that send balls to a point.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { box, G } from "../../scenes.js";
import { assertNear } from "../checks.js";
import {
  assertAtMost,
  assertStates,
  speedOf,
  stateOf,
  topSpeed,
  worstOverlap,
} from "./measures.js";
import { times } from "./random-worlds.js";
import { advance, ball, falling, floor, line, stepFully, weightless } from "./staging.js";

const typesOf = (world) => world.events().map(({ type }) => type);
const FACING = [
  { center: [0, 0], radius: 1, sendsTo: [10, 0] },
  { center: [10, 0], radius: 1, sendsTo: [0, 0] },
];

test("a ball is sent at the moment that it enters, with its velocity and spin", () => {
  const zones = [{ box: [1, -9, 1.001, 9], sendsTo: [20, 5] }];
  const world = falling({ zones, balls: [ball([0, 0], [8, 0], { spin: 3 })] });
  stepFully(world, 1);
  assertStates(world.balls(), 1e-12, [27, 5 - (G / 2) * (1 - 1 / 64), 8, -G]);
  assert.equal(world.balls()[0].spin, 3);
  assert.deepEqual(typesOf(world), ["enter", "sent", "leave"]);
  const { time, ids } = world.events()[1];
  assertNear(time, 1 / 8);
  assert.deepEqual(ids, [world.balls()[0].id, world.zones()[0].id]);
  assert.deepEqual(world.tally(ids[1]), { entered: 1, inside: 0 });
});

test("a rolling ball flies from the exit", () => {
  const zones = [{ box: [1, 0, 2, 1], sendsTo: [5, 9] }];
  const world = falling({
    friction: 0.5,
    walls: [floor],
    zones,
    balls: [ball([0, 0.1], [2, 0], { spin: -20 })],
  });
  assertStates(advance(world, 1), 1e-12, [6, 9 - G / 8, 2, -G / 2]);
});

test("arriving in a portal sends no ball on, in a copy either, until it enters again", () => {
  const world = weightless({
    zones: FACING,
    walls: [line([13.1, -1], [13.1, 1])],
    balls: [ball([-2, 0], [1, 0])],
  });
  assertStates(advance(world, 1.5), 1e-12, [10.5, 0, 1, 0]);
  for (const each of [new World(world.toScene()), world])
    assertStates(advance(each, 5), 1e-12, [-0.5, 0, -1, 0]);
});

test("an edit at the very moment of entering loses no sending", () => {
  const world = weightless({ zones: FACING, balls: [ball([-2, 0], [1, 0])] });
  stepFully(world, 1);
  world.addBall(ball([50, 50]));
  assertStates(advance(world, 0.5).slice(0, 1), 1e-12, [10.5, 0, 1, 0]);
});

test("a portal that is drawn over a sleeper sends it, and what rested on it falls", () => {
  const world = falling({
    restitution: 0,
    walls: [floor],
    balls: [ball([0, 0.1]), ball([0, 0.3])],
  });
  advance(world, 3);
  assert.ok(world.isAtRest);
  world.addZone({ center: [0, 0.1], radius: 0.01, sendsTo: [5, 1] });
  assert.ok(!world.isAtRest);
  const [lower, upper] = advance(world, 0.1);
  assertNear(
    [lower.position, upper.position],
    [
      [5, 1 - G / 200],
      [0, 0.3 - G / 200],
    ],
    0.005,
  );
});

test("an exit a hair from an entrance neither stops the clock nor adds speed", () => {
  for (const gap of [1e-3, 1e-9, 1e-13, 1e-15]) {
    const zones = [0, 5].map((y) => ({ box: [1, y - 1, 2, y + 1], sendsTo: [1 - gap, 5 - y] }));
    const world = weightless({ zones, balls: [ball([0, 0], [1, 0])] });
    assert.equal(speedOf(advance(world, 3)[0]), 1);
  }
});

test("balls that are sent into a wall and into each other part, and gain no speed", () => {
  const world = weightless({
    restitution: 0.5,
    walls: [line([20, -5], [20, 5])],
    zones: [{ box: [1, -99, 2, 99], sendsTo: [20.01, 0] }],
    balls: [ball([20.1, 0]), ...times(40, (i) => ball([0.9 - 0.001 * (i % 4), i], [0.2, 0]))],
  });
  let energy = world.energy().total;
  advance(world, 5, () => {
    assertAtMost(world.energy().total, energy * (1 + 1e-6), "the energy");
    energy = world.energy().total;
  });
  assert.ok(world.balls().every(({ position }) => position[0] > 20));
  assertAtMost(worstOverlap(world.balls()), 0.05, "the overlap");
});

test("a heap that drains through a portal onto itself keeps all its balls, at no more speed than its fall", () => {
  const balls = times(150, (i) =>
    ball([0.15 + 0.22 * (i % 8) + 0.0002 * i, 0.5 + 0.22 * (i >> 3)]),
  );
  const zones = [{ box: [0.5, 0, 1.5, 0.15], sendsTo: [1, 3] }];
  const world = falling({ restitution: 0.2, friction: 0.2, walls: [box(2, 6)], zones, balls });
  advance(world, 10, () =>
    assertAtMost(topSpeed(world.balls()), Math.sqrt(2 * G * 6), "the top speed"),
  );
  assert.ok(world.tally(world.zones()[0].id).entered > 100);
  assert.equal(
    world
      .balls()
      .map(stateOf)
      .filter(([x, y]) => x > 0 && x < 2 && y > 0).length,
    150,
  );
});

test("an exit in a drain or beyond the bounds removes the ball, whose events carry its name", () => {
  for (const [sendsTo, cause] of [
    [[5, 5], "zone"],
    [[99, 0], "bounds"],
  ]) {
    const world = weightless({
      bounds: [-9, -9, 9, 9],
      zones: [
        { box: [1, -1, 2, 1], sendsTo },
        { center: [5, 5], radius: 1, removes: true },
      ],
      balls: [ball([0, 0], [1, 0], { name: "A" })],
    });
    stepFully(world, 2);
    assert.equal(world.events().at(-1).cause, cause);
    assertNear(world.events().at(-1).time, 1);
    assert.ok(world.events().every(({ name }) => name === "A"));
  }
});
