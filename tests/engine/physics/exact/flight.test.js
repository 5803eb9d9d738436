// One ball in flight among walls: each impact happens at its true time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, G, random } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import { assertAtMost, assertStates, stateOf } from "../measures.js";
import { encloses, times } from "../random-worlds.js";
import {
  advance,
  ball,
  bowl,
  DEGREE,
  DROP,
  falling,
  floor,
  line,
  outline,
  weightless,
} from "../staging.js";

test("a fast ball meets an outline", () => {
  const world = falling({
    walls: [outline([1, 1], [-1, 1], [-1, -1], [1, -1])],
    balls: [ball([8.5, 1], [-20, 0])],
  });
  assertStates(advance(world, 0.5), 1e-9, [3.7, 1 - G / 8, 20, -G / 2]);
});

test("5,000 bounces a second, with no speed cap", () => {
  const walls = [line([-1, 1.1], [1, 1.1]), line([-1, -1.1], [1, -1.1])];
  const world = weightless({ walls, balls: [ball([0, 0], [0, 1e4])] });
  assertStates(advance(world, 1.00005), 1e-6, [0, 0.5, 0, 1e4]);
  assert.equal(world.impactCount, 5000);
});

test("a ball at a micrometre a second still bounces", () => {
  const world = weightless({
    restitution: 0.5,
    walls: [floor],
    balls: [ball([0, 0.100001], [0, -1e-6])],
  });
  assertStates(advance(world, 3), 1e-12, [0, 0.100001, 0, 5e-7]);
});

test("a drop on the joint of two walls bounces once", () => {
  const walls = [line([-1, 0], [0, 0]), line([0, 0], [1, 0])];
  const world = falling({ restitution: 0.8, walls, balls: [ball([0, 1.1])] });
  assertStates(advance(world, 1.8 * DROP), 1e-9, [0, 0.74, 0, 0]);
  assert.equal(world.impactCount, 1);
});

test("a shallow bounce does not stick", () => {
  const world = weightless({ walls: [floor], balls: [ball([0, 0.101], [10, -0.001])] });
  assertStates(advance(world, 2), 1e-9, [20, 0.101, 10, 0.001]);
});

test("dead into a corner", () => {
  const world = weightless({ walls: [box(4.5, 4.5)], balls: [ball([1, 1], [2, 2])] });
  assertStates(advance(world, 3.4), 1e-9, [1, 1, -2, -2]);
});

test("starts touching a wall and is shot at it", () => {
  const world = weightless({ walls: [box(4.5, 4.5)], balls: [ball([4.4, 2], [2, 0])] });
  assertStates(advance(world, 1), 1e-9, [2.4, 2, -2, 0]);
});

test("off the tip of a wall", () => {
  const world = weightless({ walls: [line([0, 0], [0, -5])], balls: [ball([-1, 0.06], [1, 0])] });
  assertStates(advance(world, 1.92), 1e-9, [-0.36, 1.02, -0.28, 0.96]);
});

test("off the tip of an arc", () => {
  const walls = [{ center: [-3, 0], radius: 3, from: -40, to: 0 }];
  const world = weightless({ walls, balls: [ball([-1, 0.06], [1, 0])] });
  assertStates(advance(world, 1.92), 1e-9, [-0.36, 1.02, -0.28, 0.96]);
});

test("a tip is hit or missed by a nanometre", () => {
  const impactsAt = (y) => {
    const world = weightless({ walls: [line([0, 0], [0, -5])], balls: [ball([-1, y], [7, 0])] });
    advance(world, 1);
    return world.impactCount;
  };
  assert.deepEqual([0.1 - 1e-9, 0.1 + 1e-9].map(impactsAt), [1, 0]);
});

test("a ceiling is hit or missed by a nanometre at the top of a throw", () => {
  const impactsAt = (y) => {
    const world = falling({ walls: [line([-9, y], [9, y])], balls: [ball([0, 0], [1, G * DROP])] });
    advance(world, 1);
    return world.impactCount;
  };
  assert.deepEqual([1.1 - 1e-9, 1.1 + 1e-9].map(impactsAt), [1, 0]);
});

test("at the join of two arcs", () => {
  const walls = [{ center: [0, 0], radius: 1, from: 0, to: 180 }, bowl(1)];
  assertStates(
    advance(weightless({ walls, balls: [ball([0, 0], [1, 0])] }), 3.6),
    1e-9,
    [0, 0, 1, 0],
  );
});

test("in through the gap of an arc, off its far side and out again", () => {
  const walls = [{ center: [0, 0], radius: 1, from: 10, to: -10 }];
  const world = weightless({ walls, balls: [ball([2, 0], [-1, 0])] });
  assertStates(advance(world, 5.8), 1e-9, [2, 0, 1, 0]);
});

test("repeated points and a step of zero", () => {
  const world = falling({
    walls: [line([-1, 0], [-1, 0], [0, 0], [0, 0], [1, 0])],
    balls: [ball([0, 1.1])],
  });
  world.step(0);
  assertStates(advance(world, 2 * DROP), 1e-9, [0, 1.1, 0, 0]);
});

test("a wall drawn twice bounces a ball once", () => {
  const world = falling({
    restitution: 0.5,
    walls: [floor, floor],
    balls: [ball([0, 1.1], [1, 0])],
  });
  assertStates(advance(world, 1.5 * DROP), 1e-9, [1.5 * DROP, 0.35, 1, 0]);
});

test("walls are two-sided", () => {
  const world = weightless({
    walls: [floor],
    balls: [ball([0, 1.1], [0, -1]), ball([0, -1.1], [0, 1])],
  });
  assertStates(advance(world, 2), 1e-9, [0, 1.1, 0, 1], [0, -1.1, 0, -1]);
});

test("a whispering gallery draws a regular polygon of 360 sides", () => {
  const chord = 2 * Math.sin(DEGREE / 2);
  const start = ball([Math.cos(DEGREE / 2), 0], [0, 360 * chord]);
  const world = weightless({ walls: [{ center: [0, 0], radius: 1.1 }], balls: [start] });
  // Each of the 1,080 grazing impacts magnifies rounding by 2 / sin(0.5°).
  assertStates(advance(world, 3), 1e-8, stateOf(start));
  assert.equal(world.impactCount, 3 * 360);
});

test("a throw meets a peg along its normal and retraces its path", () => {
  // After 0.4 s the velocity is (3, -4), and the peg lies 0.6 m on in that direction.
  const start = ball([0, 0], [3, 0.4 * G - 4]);
  const walls = [{ center: [1.2 + 0.36, 0.08 * G - 1.6 - 0.48], radius: 0.5 }];
  assertStates(advance(falling({ walls, balls: [start] }), 0.8), 1e-9, [0, 0, -3, 4 - 0.4 * G]);
});

test("bounces down a slope land at 1, 3, 6 and 10 times the first distance", () => {
  const world = falling({ walls: [line([-4, 3], [80, -60])], balls: [ball([0.06, 1.08])] });
  const distances = times(5, () => Math.hypot(...world.stepToImpact(10).point));
  assertNear(
    distances,
    [0, 1, 3, 6, 10].map((n) => n * 8 * 0.6),
    1e-9,
  );
});

test("a box unfolds into a straight line for 60 s", () => {
  const folded = (distance, span) => {
    const along = Math.abs(distance) % (2 * span);
    return 0.1 + Math.min(along, 2 * span - along);
  };
  const [
    {
      position: [x, y],
    },
  ] = advance(weightless({ walls: [box(10, 6)], balls: [ball([3, 2], [7.3, -4.1])] }), 60);
  assertAtMost(
    Math.hypot(x - folded(2.9 + 60 * 7.3, 9.8), y - folded(1.9 - 60 * 4.1, 5.8)),
    1e-9,
    "the error",
  );
});

test("each rebound is 0.8 of the last", () => {
  const [end] = advance(
    falling({ restitution: 0.8, walls: [floor], balls: [ball([0, 5.1])] }),
    4.5,
  );
  const speed = Math.sqrt(2 * G * 5);
  const since = 4.5 - (speed / G) * (1 + 2 * 0.8 + 2 * 0.8 ** 2);
  assertNear(end.position[1], 0.1 + 0.8 ** 3 * speed * since - (G * since ** 2) / 2, 1e-9);
});

test("none of 200 shots, from 10 to 10,000 m/s, leaves a star", () => {
  const rand = random(7);
  const star = times(14, (i) =>
    [Math.cos, Math.sin].map((f) => (i % 2 ? 2 : 6) * f((i * Math.PI) / 7)),
  );
  const sides = star.map((point, i) => [star.at(i - 1), point]);
  for (let shot = 0; shot < 200; shot++) {
    const speed = 10 ** (1 + 3 * rand());
    const angle = 2 * Math.PI * rand();
    const world = weightless({
      walls: [outline(...star)],
      balls: [ball([0, 0], [speed * Math.cos(angle), speed * Math.sin(angle)])],
    });
    assert.ok(encloses(sides, advance(world, 2)[0].position), `shot ${shot}`);
    world.dispose();
  }
});
