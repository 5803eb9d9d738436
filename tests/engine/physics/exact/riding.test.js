// A ball in lasting contact with walls: it follows them, and leaves where they would have to pull.
import assert from "node:assert/strict";
import { test } from "node:test";
import { G } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import {
  assertAtMost,
  assertStates,
  assertStill,
  energyOf,
  integral,
  stateOf,
} from "../measures.js";
import { times } from "../random-worlds.js";
import { advance, ball, bowl, DROP, falling, floor, line, weightless } from "../staging.js";

/** Where a ball is on a circle about the origin, from its lowest point. */
const around = (radius, angle) => [radius * Math.sin(angle), -radius * Math.cos(angle)];

test("endless bounces end in finite time", () => {
  const world = falling({ restitution: 0.8, walls: [floor], balls: [ball([0, 1.1])] });
  assertStates(advance(world, 9 * DROP + 0.1), 1e-6, [0, 0.1, 0, 0]);
  assertStill(world);
});

test("bounces at restitution 0.99 end on time too, and leave the ball sliding", () => {
  const world = falling({ restitution: 0.99, walls: [floor], balls: [ball([0, 1.1], [1, 0])] });
  assertStates(advance(world, 199 * DROP + 0.1), 1e-6, [199 * DROP + 0.1, 0.1, 1, 0]);
});

test("a ball slides over 400 joints without a bump", () => {
  const walls = [{ points: times(501, (i) => [0.1 * i, 0]) }];
  const world = falling({ restitution: 0.5, walls, balls: [ball([1, 0.1], [8, 0])] });
  const [
    {
      velocity: [u, v],
    },
  ] = advance(world, 5);
  assertAtMost(Math.hypot(u - 8, v), 1e-9, "the change of velocity");
});

test("so it does down a slope of separate walls", () => {
  const walls = times(200, (i) => line([0.08 * i, -0.06 * i], [0.08 * (i + 1), -0.06 * (i + 1)]));
  const world = falling({ restitution: 0.5, walls, balls: [ball([0.06, 0.08])] });
  const a = 0.6 * G;
  assertStates(advance(world, 2), 1e-9, [0.06 + 1.6 * a, 0.08 - 1.2 * a, 1.6 * a, -1.2 * a]);
  assert.equal(world.impactCount, 0);
});

test("a level floor is a slope to tilted gravity", () => {
  const world = weightless({
    gravity: [3, -4],
    restitution: 0.5,
    walls: [floor],
    balls: [ball([0, 2.1])],
  });
  assertStates(advance(world, 4), 1e-9, [24, 0.1, 12, 0]);
});

test("a half-pipe keeps its energy for 20 s", () => {
  const start = ball([-1.52, -1.14]);
  const [end] = advance(falling({ restitution: 0, walls: [bowl(2)], balls: [start] }), 20);
  assertNear(energyOf(end), energyOf(start), 1e-3);
});

test("so does a smooth wall through 33 points", () => {
  const points = times(33, (i) => around(2, ((i - 16) * Math.PI) / 32));
  const start = ball([-1.5192, -1.1394]);
  const [end] = advance(
    falling({ restitution: 0, walls: [{ points, smooth: true }], balls: [start] }),
    20,
  );
  assertNear(energyOf(end), energyOf(start), 0.05);
});

test("a smooth wavy track has no bumps", () => {
  const points = times(60, (i) => [0.5 * i, i < 4 ? 0 : 0.3 * (Math.cos((i - 4) / 4) - 1)]);
  const start = ball([0.2, 0.1], [2, 0]);
  const world = falling({ restitution: 0, walls: [{ points, smooth: true }], balls: [start] });
  const [end] = advance(world, 7);
  assertNear(energyOf(end), energyOf(start), 1e-6);
  assert.ok(end.position[0] > 14);
});

for (const [manner, friction, inertia] of [
  ["slides", 0, 1],
  ["rolls", 2, 1.4],
]) {
  for (const amplitude of [0.01, 1]) {
    test(`a ball that ${manner} ${amplitude} rad up a bowl has a pendulum's period`, () => {
      const slowness = (phase) =>
        1 / Math.sqrt(1 - (Math.sin(amplitude / 2) * Math.sin(phase)) ** 2);
      const period = 4 * Math.sqrt((2 * inertia) / G) * integral(slowness, 0, Math.PI / 2);
      const world = falling({
        restitution: 0,
        friction,
        walls: [bowl(2.1)],
        balls: [ball(around(2, amplitude))],
      });
      assertStates(advance(world, 5 * period), 1e-6, [...around(2, amplitude), 0, 0]);
    });
  }
}

test("a smooth ball leaves a dome at two thirds of its height", () => {
  // The push at the top is worth a little more height.
  const world = falling({
    restitution: 0,
    walls: [{ center: [0, 0], radius: 0.9 }],
    balls: [ball([0, 1], [0.1, 0])],
  });
  const [end] = advance(world, 3);
  const height = (2 + 0.01 / G) / 3;
  assertNear(end.velocity[0], Math.sqrt(G * height) * height, 1e-6);
});

for (const [name, wall, reach] of [
  ["a dome", { center: [0, 0], radius: 0.9 }, 1],
  ["a wall's tip", line([-1, 0], [0, 0]), 0.1],
]) {
  test(`a ball that cannot slip rolls off ${name} at 10/17 of its height`, () => {
    const world = falling({
      restitution: 0,
      friction: 1000,
      walls: [wall],
      balls: [ball([0, reach], [0.1, 0], { spin: -1 })],
    });
    const [end] = advance(world, 3);
    const cosine = (10 + 0.07 / (G * reach)) / 17;
    // Any finite friction lets it slip just before it leaves.
    assertNear(end.velocity[0], Math.sqrt(G * reach * cosine) * cosine, 1e-3);
  });
}

test("a fast ball leaves a table's edge level", () => {
  const world = falling({
    restitution: 0,
    walls: [line([-2, 0], [0, 0])],
    balls: [ball([-1, 0.1], [1, 0])],
  });
  assertStates(advance(world, 2), 1e-9, [1, 0.1 - G / 2, 1, -G]);
});

test("a ball just fast enough loops the loop", () => {
  const speed = Math.sqrt(5.001 * G);
  const lap = integral(
    (angle) => 1 / Math.sqrt(speed ** 2 - 2 * G * (1 - Math.cos(angle))),
    0,
    2 * Math.PI,
  );
  const world = falling({
    restitution: 0,
    walls: [{ center: [0, 0], radius: 1.1 }],
    balls: [ball([0, -1], [speed, 0])],
  });
  assertStates(advance(world, 3 * lap), 1e-6, [0, -1, speed, 0]);
});

test("a slower one falls off the loop at 30°, and lands where it began", () => {
  const world = falling({
    restitution: 0,
    walls: [{ center: [0, 0], radius: 1.1 }],
    balls: [ball([0, -1], [Math.sqrt(3.5 * G), 0])],
  });
  assertNear(world.stepToImpact(5).point, [0, -1.1], 1e-6);
});

test("a ball circles inside a ring at 1,000 m/s with no loss", () => {
  const world = weightless({
    restitution: 0,
    walls: [{ center: [0, 0], radius: 1.1 }],
    balls: [ball([0, -1], [1000, 0])],
  });
  assertStates(advance(world, 1), 1e-6, [
    ...around(1, 1000),
    1000 * Math.cos(1000),
    1000 * Math.sin(1000),
  ]);
});

test("a ball laps a stadium of arcs and segments", () => {
  const walls = [
    line([-1, -1.1], [1, -1.1]),
    { center: [1, 0], radius: 1.1, from: -90, to: 90 },
    line([1, 1.1], [-1, 1.1]),
    { center: [-1, 0], radius: 1.1, from: 90, to: 270 },
  ];
  const start = ball([0, -1], [4 + 2 * Math.PI, 0]);
  assertStates(
    advance(weightless({ restitution: 0, walls, balls: [start] }), 10),
    1e-6,
    stateOf(start),
  );
});

test("a quarter-pipe throws a ball straight up, and takes it back", () => {
  const walls = [line([-50, -1.1], [0, -1.1]), { center: [0, 0], radius: 1.1, from: 270, to: 360 }];
  const world = falling({ restitution: 0, walls, balls: [ball([-1, -1], [6, 0])] });
  assertNear(advance(world, 4)[0].velocity, [-6, 0], 1e-6);
});

test("a ball that slides onto a ramp keeps the part of its speed along it", () => {
  const world = falling({
    restitution: 0,
    walls: [line([-99, 0], [0, 0], [8, 6])],
    balls: [ball([-1, 0.1], [5, 0])],
  });
  assertNear(advance(world, 5)[0].velocity, [-5 * 0.8 ** 2, 0], 1e-9);
});

test("a ball comes to rest on two tips", () => {
  const walls = [line([-1, 0], [-0.06, 0]), line([0.06, 0], [1, 0])];
  const world = falling({ restitution: 0.3, walls, balls: [ball([0.001, 0.15])] });
  assertStates(advance(world, 3), 1e-6, [0, 0.08, 0, 0]);
  assertStill(world);
});
