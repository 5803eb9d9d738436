// Balls with little or no room.
import assert from "node:assert/strict";
import { test } from "node:test";
import { G } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import { assertAtMost, assertStates, assertStill, speedOf, sum } from "../measures.js";
import { chordsOf, encloses, times } from "../random-worlds.js";
import {
  advance,
  ball,
  bowl,
  DEGREE,
  falling,
  floor,
  line,
  outline,
  weightless,
} from "../staging.js";

const channel = [line([-9, 0.1], [9, 0.1]), line([-9, -0.1], [9, -0.1])];
const wedge = (halfAngle) =>
  line([-5 * Math.tan(halfAngle), 5], [0, 0], [5 * Math.tan(halfAngle), 5]);

for (const restitution of [0, 0.5, 0.9]) {
  test(`a ball comes to rest in a 10° wedge at restitution ${restitution}`, () => {
    const world = falling({ restitution, walls: [wedge(5 * DEGREE)], balls: [ball([0.05, 4])] });
    assertStates(advance(world, restitution ? 20 : 3), 1e-6, [0, 0.1 / Math.sin(5 * DEGREE), 0, 0]);
    assertStill(world);
  });
}

test("an elastic ball in a channel of its own width keeps only its speed along it", () => {
  const [
    {
      position: [x, y],
      velocity,
    },
  ] = advance(weightless({ walls: channel, balls: [ball([0, 0], [1, 1])] }), 2);
  assertAtMost(Math.hypot(x - 2, y), 1e-6, "the error");
  assertNear(velocity, [1, 0], 1e-6);
});

test("a rough channel of its own width takes a ball's speed across it in one impact, and no more", () => {
  const world = weightless({ friction: 0.5, walls: channel, balls: [ball([0, 0], [1, 1])] });
  assertNear([advance(world, 2)[0].velocity, world.impactCount], [[1, 0], 1], 1e-6);
});

test("a ball keeps its speed between two rings that fit it", () => {
  const walls = [0.9, 1.1].map((radius) => ({ center: [0, 0], radius }));
  const world = weightless({ walls, balls: [ball([1, 0], [3, 1])] });
  assertStates(advance(world, 2), 1e-6, [Math.cos(2), Math.sin(2), -Math.sin(2), Math.cos(2)]);
});

test("a ball too wide for its channel stays in it and keeps its speed along it", () => {
  const world = weightless({ walls: channel, balls: [ball([0, 0.02], [1, 1], { radius: 0.15 })] });
  const [
    {
      position: [x, y],
      velocity,
    },
  ] = advance(world, 2);
  assertNear([x, velocity], [2, [1, 0]], 1e-4);
  assertAtMost(Math.abs(y), 0.05, "the distance from the middle");
});

test("a ball falls freely down a shaft of its own width", () => {
  const world = weightless({
    gravity: [G, 0],
    friction: 0.5,
    walls: channel,
    balls: [ball([0, 0])],
  });
  assertStates(advance(world, 1), 1e-6, [G / 2, 0, G, 0]);
});

test("a ball drops through a gap of its own width", () => {
  const walls = [line([-1, 0], [-0.1, 0]), line([0.1, 0], [1, 0])];
  assertStates(advance(falling({ walls, balls: [ball([0, 1])] }), 1), 1e-9, [0, 1 - G / 2, 0, -G]);
});

test("an elastic ball shot into a narrowing channel comes back out at full speed", () => {
  const world = weightless({ walls: [wedge(2 * DEGREE)], balls: [ball([0.01, 4.5], [0.3, -4])] });
  const [end] = advance(world, 3);
  assertNear(speedOf(end), Math.hypot(0.3, 4), 1e-9);
  assert.ok(end.position[1] > 5);
});

test("a dead ball shot into a narrowing channel stops where it fits", () => {
  const world = weightless({
    restitution: 0,
    walls: [wedge(2 * DEGREE)],
    balls: [ball([0.01, 4.5], [0, -40])],
  });
  assertStates(advance(world, 1), 1e-6, [0, 0.1 / Math.sin(2 * DEGREE), 0, 0]);
});

test("a ball slides into the cusp between a floor and a disc, and stops", () => {
  const world = falling({
    restitution: 0,
    walls: [floor, { center: [0, 2.5], radius: 2.5 }],
    balls: [ball([-3, 0.1], [5, 0])],
  });
  assertStates(advance(world, 2), 1e-6, [-1, 0.1, 0, 0]);
});

for (const room of [0, 1e-9, 1e-4]) {
  test(`a ball comes to rest in a cup ${room} m wider than itself`, () => {
    const world = falling({ restitution: 0.5, walls: [bowl(0.1 + room)], balls: [ball([0, 1])] });
    assertStates(advance(world, 4), 1e-6, [0, -room, 0, 0]);
  });
}

test("a ball rests on the rim of a cup that is too small", () => {
  const world = falling({ restitution: 0.5, walls: [bowl(0.06)], balls: [ball([0, 0.1])] });
  assertStates(advance(world, 4), 1e-6, [0, 0.08, 0, 0]);
});

for (const [name, wall] of [
  ["a ring of its own size", { center: [0, 0], radius: 0.1 }],
  ["a ring that is too small", { center: [0, 0], radius: 0.05 }],
  ["a box of its own size", outline([-0.1, -0.1], [0.1, -0.1], [0.1, 0.1], [-0.1, 0.1])],
  ["a triangle that is too small", outline([-0.08, -0.04], [0.08, -0.04], [0, 0.08])],
]) {
  test(`an elastic ball shut in ${name} stays there and stops`, () => {
    const world = falling({ walls: [wall], balls: [ball([0, 0], [3, 2])] });
    const [end] = advance(world, 3);
    assert.ok(encloses(chordsOf(world, [world.walls()[0].id]), end.position));
    assertStill(world);
  });
}

for (const width of [1, 0.9]) {
  test(`an elastic row of five jammed in ${width} m keeps its order and its momentum along the walls`, () => {
    const walls = [0, width].map((x) => line([x, -9], [x, 9]));
    const balls = times(5, (i) => ball([((i + 0.5) * width) / 5, 0], [i ? 0 : 2, 1]));
    const world = weightless({ walls, balls });
    const energy = world.energy().total;
    const end = advance(world, 1);
    // A squeezed row may buckle, so only the order across the walls is certain.
    const across = [0, ...end.map(({ position }) => position[0]), width];
    assert.deepEqual(
      across,
      across.toSorted((a, b) => a - b),
    );
    assertNear(sum(end.map(({ velocity }) => velocity[1])), 5, 1e-5);
    assertAtMost(world.energy().total, energy * (1 + 1e-9), "the energy");
  });
}

test("a million kilograms do not press a gram through the floor", () => {
  const balls = [
    ball([0, 0.1], [0, 0], { mass: 1e-3 }),
    ball([0, 3], [0, -50], { mass: 1e6, radius: 0.5 }),
  ];
  const world = falling({ restitution: 0.3, walls: [floor], balls });
  advance(world, 5, () => {
    const [light, heavy] = world.balls().map(({ position }) => position[1]);
    assert.ok(light > 0 && heavy > light, `heights ${light} and ${heavy} at ${world.time} s`);
  });
});

for (const room of [1e-12, 1e-9, 1e-6]) {
  test(`a ball in a ring ${room} m wider than itself gains no speed`, () => {
    for (const restitution of [0, 0.5, 1]) {
      const world = falling({
        restitution,
        friction: 0.5,
        walls: [{ center: [0, 0], radius: 0.1 + room }],
        balls: [ball([0, 0], [1, 0.3])],
      });
      const [end] = advance(world, 0.5);
      assertAtMost(speedOf(end), 1.05, "the speed");
      // A jammed ball may be left a ten-thousandth of its radius in a wall.
      assertNear(end.position, [0, 0], 1e-4);
    }
  });
}

test("a ball rolls into a cup of its own radius and stays", () => {
  const walls = [line([-1, 1], [-0.1, 0]), bowl(0.1), line([0.1, 0], [1, 1])];
  const world = falling({ restitution: 0, friction: 0.3, walls, balls: [ball([-0.5, 1])] });
  assertStates(advance(world, 10), 1e-6, [0, 0, 0, 0]);
});
