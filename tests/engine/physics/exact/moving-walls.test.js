// Walls that travel, turn, run, kick or have one side, against closed forms.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { G } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import { assertStates } from "../measures.js";
import { advance, ball, DEGREE, falling, floor, line, turned, weightless } from "../staging.js";

const { acos, cos, sin, sqrt, E } = Math;
const EXACT = 1e-9;
const bat = line([0, -1], [0, 1]);
const bar = { ...line([0, 0], [4, 0]), spin: 1, pivot: [0, 0] };
const firstWall = (world) => world.walls()[0];

for (const restitution of [1, 0.5, 0]) {
  test(`a bat at w sends a still ball off at (1 + ${restitution})w`, () => {
    const walls = [{ ...bat, velocity: [2, 0] }];
    const world = weightless({ restitution, walls, balls: [ball([1, 0])] });
    const speed = 2 * (1 + restitution);
    assertStates(advance(world, 1), EXACT, [1 + 0.55 * speed, 0, speed, 0]);
  });
}

test("an impact reports its true time and the wall's velocity", () => {
  const world = weightless({ walls: [{ ...bat, velocity: [9000, 3] }], balls: [ball([1, 0])] });
  const { time, before, after } = world.stepToImpact(1);
  assertNear([time, before[1], after], [1e-4, 9000, 3, 18000, 0, 9000, 3], EXACT);
});

for (const [name, wall, reach] of [
  ["peg", { center: [0, 0], radius: 0.4 }, 0.5],
  ["tip", line([-3, 0], [0, 0]), 0.1],
]) {
  test(`a travelling ${name} strikes a ball along the line to its centre`, () => {
    const balls = [ball([2, 0.6 * reach])];
    const world = weightless({ walls: [{ ...wall, velocity: [5, 0] }], balls });
    const { time, after } = world.stepToImpact(1);
    assertNear([time, after[0]], [(2 - 0.8 * reach) / 5, 8 * 0.8, 8 * 0.6], EXACT);
  });
}

test("a turning bar strikes a still ball", () => {
  const when = acos(0.1);
  const [u, v] = turned([0, 2 * sqrt(0.99)], when);
  const world = weightless({ walls: [bar], balls: [ball([0, 1])] });
  assertStates(advance(world, when + 0.1), EXACT, [0.1 * u, 1 + 0.1 * v, u, v]);
});

const ring = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => turned([0.4, 0], 45 * DEGREE * i));
const smoothRing = { points: ring.map(([x, y]) => [x + 1, y]), closed: true, smooth: true };

// Each is a point 1 m from the pivot, which a ball meets at `reach`.
for (const [name, wall, reach] of [
  ["tip", line([0, 0], [1, 0]), 0.1],
  ["cam", { center: [1, 0], radius: 0.4 }, 0.5],
  ["smooth curve", smoothRing, 0.5],
]) {
  for (const spin of [2, 900]) {
    test(`a ${name} that turns at ${spin} rad/s strikes where the law of cosines says`, () => {
      const height = 1.06;
      const angle = Math.PI / 2 - acos((1 + height ** 2 - reach ** 2) / (2 * height));
      const normal = [-cos(angle) / reach, (height - sin(angle)) / reach];
      const speed = (2 * spin * height * cos(angle)) / reach;
      const walls = [{ ...wall, spin, pivot: [0, 0] }];
      const { time, after } = weightless({ walls, balls: [ball([0, height])] }).stepToImpact(2);
      assertNear([time * spin, after[0].map((part) => part / speed)], [angle, normal], EXACT);
    });
  }
}

test("a piston adds twice its speed at each impact", () => {
  const walls = [{ ...bat, velocity: [0.25, 0] }, line([3, -1], [3, 1])];
  const world = weightless({ walls, balls: [ball([1, 0], [-2, 0])] });
  const [{ velocity }] = advance(world, 10);
  const { impacts } = world.tally(firstWall(world).id);
  assert.ok(impacts > 10);
  assertNear(Math.abs(velocity[0]), 2 + 0.5 * impacts, EXACT);
});

test("a lift carries its ball", () => {
  const walls = [{ ...floor, velocity: [0, 1.5] }];
  const world = falling({ restitution: 0, walls, balls: [ball([0, 0.1], [0, 1.5])] });
  assertStates(advance(world, 1), EXACT, [0, 1.6, 0, 1.5]);
});

for (const reversal of [{ reverseEvery: 0.51 }, { reverseEvery: 7, reverseIn: 0.51 }]) {
  test(`a lift with ${JSON.stringify(reversal)} leaves its ball in the air`, () => {
    const walls = [{ ...floor, velocity: [0, 2], ...reversal }];
    const world = falling({ restitution: 0, walls, balls: [ball([0, 0.1], [0, 2])] });
    assertStates(advance(world, 0.81), EXACT, [0, 1.72 - 0.045 * G, 0, 2 - 0.3 * G]);
  });
}

test("a turning bar slings a ball along itself as e to the t", () => {
  const world = weightless({ restitution: 0, walls: [bar], balls: [ball([1, 0.1], [0.9, 1])] });
  assertStates(advance(world, 1), EXACT, [...turned([E, 0.1], 1), ...turned([E - 0.1, E], 1)]);
});

for (const surface of [{ belt: 1 }, { velocity: [1, 0] }]) {
  test(`a floor with ${JSON.stringify(surface)} drags a ball to 2/7 of its speed`, () => {
    const slipping = 2 / 7 / (0.5 * G);
    const walls = [{ ...floor, ...surface }];
    const world = falling({ restitution: 0, friction: 0.5, walls, balls: [ball([0, 0.1])] });
    assertStates(advance(world, 1), EXACT, [(2 / 7) * (1 - slipping / 2), 0.1, 2 / 7, 0]);
    assertNear(world.balls()[0].spin, 50 / 7, EXACT);
  });
}

test("a belt runs anticlockwise on an arc, and grips a ball that bounces on it", () => {
  const walls = [{ center: [0, 0], radius: 1, belt: 7 }];
  const world = weightless({ friction: 1, walls, balls: [ball([0, 2], [0, -5])] });
  assertNear(world.stepToImpact(1).after[0], [-2, 5], EXACT);
});

test("a bumper sends a slow ball off at its kick, and a fast one as any wall does", () => {
  const balls = [ball([0, 1.1], [1, -1]), ball([9, 20.1], [0, -20])];
  const world = weightless({ restitution: 0.5, walls: [{ ...floor, kick: 5 }], balls });
  assertStates(advance(world, 2), EXACT, [2, 5.1, 1, 5], [9, 10.1, 0, 10]);
});

test("a ball jumps up through a one-way floor and lands on it", () => {
  const walls = [{ ...floor, solidSide: "left" }];
  const world = falling({ restitution: 0, walls, balls: [ball([0, -1], [1, 6])] });
  assertStates(advance(world, 2), EXACT, [2, 0.1, 1, 0]);
});

test("a circle that is solid on its left lets a ball in and keeps it", () => {
  const walls = [{ center: [0, 0], radius: 1, solidSide: "left" }];
  const world = weightless({ walls, balls: [ball([-2, 0], [1, 0])] });
  assertStates(advance(world, 5), EXACT, [-0.6, 0, 1, 0]);
});

test("a moved wall strikes on its way, and stops exactly where it was sent", () => {
  const world = weightless({ walls: [bat], balls: [ball([0.5, 0])] });
  world.move(firstWall(world).id, { by: [1, 0], seconds: 0.125 });
  assertStates(advance(world, 1), EXACT, [0.5 + 16 * 0.95, 0, 16, 0]);
  assert.deepEqual(firstWall(world).points, line([1, -1], [1, 1]).points);
});

test("a new move replaces an unfinished one, and new points end it", () => {
  const world = weightless({ walls: [bat] });
  const { id } = firstWall(world);
  world.move(id, { by: [4, 0], seconds: 1 });
  advance(world, 0.25);
  world.move(id, { turn: 90, seconds: 0.5 });
  advance(world, 2);
  assertNear(firstWall(world).points, line([2, 0], [0, 0]).points);
  world.move(id, { by: [4, 0], seconds: 1 });
  world.update(id, bat);
  advance(world, 1);
  assert.deepEqual(firstWall(world).points, bat.points);
});

test("a flipper of real size throws its ball, wherever that lies on it", () => {
  const [rest, radius] = [-25 * DEGREE, 0.0135];
  for (const along of [0.03, 0.04, 0.05, 0.06, 0.07]) {
    const world = new World({
      gravity: [0, -1.11],
      restitution: 0.5,
      walls: [line([0, 0], turned([0.08, 0], rest))],
      balls: [{ position: turned([along, radius], rest), radius }],
    });
    world.move(firstWall(world).id, { turn: 50, pivot: [0, 0], seconds: 0.05 });
    const [{ position, velocity }] = advance(world, 0.05);
    assert.ok(turned(position, rest)[1] > 0, `at ${along} m it is left beneath`);
    assert.ok(velocity[1] > 1000 * DEGREE * along, `at ${along} m it is slower than the flipper`);
  }
});

test("a wall is read where it is now, and its scene goes on with the same motion", () => {
  const wall = { ...line([0, 0], [2, 0]), velocity: [1, 0], spin: 2, reverseEvery: 1 };
  const pointsAt = (t) => [-1, 1].map((end) => [1 + t + end * cos(2 * t), end * sin(2 * t)]);
  const world = weightless({ walls: [wall] });
  advance(world, 1.3);
  const [{ start, end }] = world.pieces(firstWall(world).id);
  assertNear([firstWall(world).points, start, end], [pointsAt(0.7), pointsAt(0.7)]);
  const copy = new World(world.toScene());
  advance(copy, 0.9);
  assertNear(firstWall(copy).points, pointsAt(0.2));
});
