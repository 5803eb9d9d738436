// Impacts that begin at one moment and share a ball.
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, G } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import { assertAtMost, assertStates, assertStill, momentumOf, stateOf } from "../measures.js";
import { times } from "../random-worlds.js";
import { advance, ball, DROP, falling, floor, line, weightless } from "../staging.js";

const ROOT_3 = Math.sqrt(3);
const velocitiesOf = (balls) => balls.map(({ velocity }) => velocity);

/** Each ball has a twin in the mirror y = `axis`. */
function assertSymmetric(balls, axis, tolerance) {
  for (const { position, velocity, spin } of balls) {
    const image = [position[0], 2 * axis - position[1], velocity[0], -velocity[1], -spin];
    const errors = balls.map((twin) =>
      Math.hypot(...[...stateOf(twin), twin.spin].map((x, i) => x - image[i])),
    );
    assertAtMost(Math.min(...errors), tolerance, "the distance from a twin");
  }
}

for (const restitution of [0, 0.5, 1]) {
  test(`a ball meets two at once at restitution ${restitution}`, () => {
    const balls = [ball([-1, 0], [1, 0]), ball([0, 0.1]), ball([0, -0.1])];
    // Each impulse j along a normal 30° off the line takes j√3 from the striker in all.
    const j = ((1 + restitution) * ROOT_3) / 5;
    assertNear(
      velocitiesOf(advance(weightless({ restitution, balls }), 1)),
      [
        [1 - j * ROOT_3, 0],
        [(j * ROOT_3) / 2, j / 2],
        [(j * ROOT_3) / 2, -j / 2],
      ],
      1e-12,
    );
  });

  test(`a drop dead centre into a V comes straight back at restitution ${restitution}`, () => {
    const walls = [line([-3, 4], [0, 0], [3, 4])];
    const world = falling({ restitution, friction: 0.5, walls, balls: [ball([0, 1 + 0.1 / 0.6])] });
    const [end] = advance(world, 1.4 * DROP);
    assertNear([end.position[0], end.velocity[0], end.spin], [0, 0, 0], 1e-12);
    assertAtMost(end.velocity[1], Math.max(restitution - 0.4, 0) * G * DROP + 1e-9, "the speed");
  });
}

for (const materials of [
  { restitution: 1 },
  { restitution: 0.95, tableFriction: 0.03 },
  { restitution: 0.8, friction: 0.2 },
]) {
  for (const gap of [0, 1e-3]) {
    test(`a dead-centre break with gaps of ${gap} m is symmetric: ${JSON.stringify(materials)}`, () => {
      const half = 0.1 + gap / 2;
      const rack = times(5, (row) =>
        times(row + 1, (i) => ball([8 + row * half * ROOT_3, 4 + (2 * i - row) * half])),
      );
      const world = weightless({ ...materials, balls: [ball([7, 4], [12, 0]), ...rack.flat()] });
      assertSymmetric(advance(world, 0.2), 4, 1e-6);
    });
  }
}

test("a ball dropped dead centre on a resting pyramid scatters it symmetrically", () => {
  const pyramid = [ball([-0.1, -0.1]), ball([-0.1, 0.1]), ball([-0.1 - 0.1 * ROOT_3, 0])];
  const world = weightless({
    gravity: [G, 0],
    restitution: 0.8,
    friction: 0.8,
    walls: [line([0, -9], [0, 9])],
    balls: pyramid,
  });
  advance(world, 2);
  world.addBall(ball([-1.5, 0]));
  const end = advance(world, 0.7);
  assert.ok(Math.abs(end[0].position[1]) > 0.12);
  assertSymmetric(end, 0, 2e-3);
});

test("blows from both ends of a cradle that meet in one ball are taken together", () => {
  const balls = [ball([-1.2, 0], [1, 0]), ball([0, 0]), ball([2.2, 0], [-2, 0])];
  // All three would stop at their mean velocity of -1/3, and elastic ones are mirrored in it.
  assertNear(
    velocitiesOf(advance(weightless({ balls }), 2)),
    [
      [-5 / 3, 0],
      [-2 / 3, 0],
      [4 / 3, 0],
    ],
    1e-12,
  );
});

test("unlike restitutions at one moment keep momentum and make no energy", () => {
  const balls = [
    ball([-1.2, 0], [1, 0], { restitution: 0, mass: 50 }),
    ball([0, 0], [0, 0], { mass: 0.1 }),
    ball([1.2, 0], [-1, 0], { mass: 50 }),
  ];
  const world = weightless({ balls });
  const energy = world.energy().total;
  assertNear(momentumOf(advance(world, 1.5)), [0, 0], 1e-5 * 50);
  assertAtMost(world.energy().total, energy * (1 + 1e-12), "the energy");
});

test("a ball dropped dead centre on a peg stays on it", () => {
  const world = falling({
    restitution: 0.5,
    walls: [floor, { center: [0, 1], radius: 0.05 }],
    balls: [ball([0, 2])],
  });
  assertStates(advance(world, 5), 1e-9, [0, 1.15, 0, 0]);
  assertStill(world);
});

test("stepToImpact hands out the impacts of one moment one at a time", () => {
  const world = weightless({ walls: [box(2, 2)], balls: [ball([0.9, 0.9], [1, 1])] });
  const [first, count, second] = [world.stepToImpact(5), world.impactCount, world.stepToImpact(5)];
  assertNear([first.time, second.time, world.time], [1, 1, 1]);
  assertNear(
    [first.normal, second.normal],
    [
      [-1, 0],
      [0, -1],
    ],
  );
  assert.deepEqual([count, world.impactCount, world.impacts().length], [1, 2, 1]);
});

test("a step lists first the impacts that stepToImpact has yet to hand out", () => {
  const world = weightless({ walls: [box(2, 2)], balls: [ball([0.9, 0.9], [1, 1])] });
  world.stepToImpact(5);
  world.step(2);
  assertNear(
    world.impacts().map(({ time }) => time),
    [1, 2.8, 2.8],
  );
  assert.equal(world.impactCount, 4);
});
