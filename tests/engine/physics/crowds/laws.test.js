// Balls that touch, against the laws that rigid bodies keep.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { box, G } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import {
  assertAtMost,
  assertStates,
  assertStill,
  energyRise,
  momentumOf,
  worstOverlap,
} from "../measures.js";
import { Dice, times } from "../random-worlds.js";
import { grains, pour, SAND, sandPile, settle, shaft } from "../sand.js";
import { advance, ball, falling, floor, line, weightless } from "../staging.js";

/** A ball of radius 0.2 inside a circle whose lowest point is the origin. */
const onArc = (radius, angle, speed = 0) => ({
  position: [(radius - 0.2) * Math.sin(angle), radius - (radius - 0.2) * Math.cos(angle)],
  velocity: [speed * Math.cos(angle), speed * Math.sin(angle)],
});
const rowOnArc = (radius, count, middle = 0) =>
  times(count, (i) =>
    onArc(radius, middle + (2 * i + 1 - count) * Math.asin(0.2 / (radius - 0.2))),
  );
const circle = (radius) => ({ center: [0, radius], radius });

function assertNoEnergyMade(world, seconds, share) {
  const rise = energyRise(world, seconds);
  assertAtMost(rise / world.energy().total, share, "the rise in energy");
}

test("a pile whose shelf is erased lands without springing back", () => {
  const walls = [shaft(5, 7), line([5, 3], [7, 3])];
  const world = sandPile(400, { restitution: 0, walls, balls: grains(400, [5, 7], 3) });
  world.remove(world.walls()[1].id);
  assertNoEnergyMade(world, 3, 0.02);
  assertStill(settle(world, 2));
});

for (const x of [6.1, 5.82, 5.67]) {
  test(`30 kg dropped into sand at x = ${x} stops, and makes no energy`, () => {
    const world = sandPile(700);
    world.addBall({ position: [x, 7], mass: 30 });
    assertNoEnergyMade(world, 4, 0.02);
    assertAtMost(worstOverlap(settle(world, 6).balls()), 0.05, "the overlap");
  });
}

for (const gravity of [0, 0.1, 25]) {
  test(`a pile stays put when gravity is set to ${gravity}`, () => {
    const world = sandPile(600);
    const before = world.balls();
    world.configure({ gravity: [0, -gravity] });
    advance(world, 2, () => {
      const rises = world.balls().map(({ position }, i) => position[1] - before[i].position[1]);
      assertAtMost(Math.max(...rises), 0.005, "the highest rise");
    });
  });
}

test("a lively pour does not sink into itself", () => {
  const world = new World({
    ...SAND,
    restitution: 0.98,
    walls: [shaft(5, 7)],
    emitters: pour([6, 3], 600),
  });
  advance(world, 2.8, () => assertAtMost(worstOverlap(world.balls()), 0.25, "the overlap"));
});

test("a row in a shallow dip passes a blow along, with no jump at any restitution", () => {
  const outcomes = times(51, (i) => {
    const world = new World({ restitution: i / 50, walls: [circle(50)], balls: rowOnArc(50, 5) });
    advance(world, 2);
    world.addBall(onArc(50, -0.03, 3));
    return advance(world, 0.12).map(({ velocity }) => velocity[0]);
  });
  assertNear(
    outcomes[0],
    times(6, () => 0.5),
    0.03,
  );
  assertNear(outcomes[50], [0, 0, 0, 0, 3, 0], 0.03);
  outcomes.forEach((speeds, i) => {
    // The far ball leaves with at least what five meetings in a row hand on.
    assertAtMost(3 * ((1 + i / 50) / 2) ** 5, speeds[4] + 0.03, "the far ball's least speed");
    assertAtMost(-speeds[5], 0.03, "the striker's recoil");
    if (i > 0) assertNear(speeds, outcomes[i - 1], 0.16);
  });
});

test("a far pile changes no bit of a rebound here", () => {
  const outcome = (withPile) => {
    const world = new World({ gravity: [-0.2, -G], walls: [line([0, 2], [0, 0], [10, 0])] });
    if (withPile) {
      const material = { restitution: 0.3, friction: 0.4 };
      world.addWall({ ...shaft(100, 104), restitution: 0.3 });
      for (const each of grains(1100, [100, 104])) world.addBall({ ...each, ...material });
      for (const each of pour([102, 4], 200, material)) world.addEmitter(each);
    }
    advance(world, 1);
    const ids = [0.2, 0.6].map((x) => world.addBall({ position: [x, 0.2] }));
    advance(world, 0.1);
    ids.push(world.addBall({ position: [1.05, 0.2], velocity: [-0.6, 0] }));
    return advance(world, 2)
      .filter(({ id }) => ids.includes(id))
      .map(({ position }) => position);
  };
  assert.deepEqual(outcome(true), outcome(false));
});

test("a ball glides on under a shelf that holds sleepers", () => {
  const balls = [ball([-0.5, 0.1], [0.03, 0]), ball([0, 0.35]), ball([0, 0.55])];
  const world = falling({ restitution: 0, walls: [floor, line([-1, 0.25], [1, 0.25])], balls });
  assertStates(advance(world, 60).slice(0, 1), 1e-9, [1.3, 0.1, 0.03, 0]);
});

for (const [name, stroke] of Object.entries({
  "a shallow stroke": line([4.5, -0.2], [7.5, 0.5]),
  "an upright stroke": line([6, -1], [6.01, 2]),
  "a zigzag": line(...times(12, (i) => [4.9 + 0.2 * i, 0.2 + 0.3 * (i % 2)])),
  "a ring": { center: [6, 0.3], radius: 0.2 },
})) {
  test(`a pile sleeps again after ${name} through it`, () => {
    const world = sandPile(200);
    world.addWall(stroke);
    advance(world, 0.5);
    assertStill(settle(world, 20));
  });
}

test("balls penned too tightly on a table stop moving", () => {
  const dice = new Dice(4);
  const balls = times(40, () => ball([dice.between(0.1, 0.9), dice.between(0.1, 0.9)]));
  const world = weightless({ restitution: 0.8, tableFriction: 0.2, walls: [box(1, 1)], balls });
  advance(world, 15);
  assertStill(world);
});

for (const speed of [0.1, 0.001]) {
  test(`a stack on a smooth floor keeps its momentum at ${speed} m/s`, () => {
    const balls = [0.1, 2.75].map((y) => ball([0, y], [speed, 0]));
    const world = falling({
      restitution: 0,
      friction: 0.4,
      walls: [{ ...floor, friction: 0 }],
      balls,
    });
    const [before] = momentumOf(world.balls());
    assertNear(momentumOf(advance(world, 4))[0] / before, 1, 1e-5);
  });
}

test("two touching balls swing in a smooth bowl for a minute", () => {
  const make = (middle) => new World({ walls: [circle(3)], balls: rowOnArc(3, 2, middle) });
  const [rest, world] = [make(0).energy().total, make(0.6)];
  const start = world.energy().total;
  advance(world, 60);
  assertNear((world.energy().total - rest) / (start - rest), 1, 0.02);
});

for (const [x, y] of [
  [0, 1],
  [0, -1],
  [1, 0],
  [-0.6, 0.8],
]) {
  test(`a ball centred on a floor is eased out against a gravity along (${x}, ${y})`, () => {
    for (const way of [400, -400]) {
      const world = new World({
        gravity: [981 * x, 981 * y],
        walls: [line([400 - way * y, 600 + way * x], [400 + way * y, 600 - way * x])],
        balls: [{ position: [400, 600], radius: 20 }],
      });
      assertStates(advance(world, 2), 0.01, [400 - 20 * x, 600 - 20 * y, 0, 0]);
    }
  });
}

test("a light ball that speeds round a tight hollow does no work on a heavy one that wedges it", () => {
  for (const speed of [5, 10, 20, 30]) {
    for (const lean of [0, 0.3, 0.6]) {
      const position = [-0.5 * Math.sin(lean), 0.2 + 0.5 * Math.cos(lean)];
      const balls = [
        { ...onArc(0.6, 0, speed), mass: 0.3 },
        { position, velocity: [speed / 5, -1], radius: 0.3, mass: 50 },
      ];
      const world = weightless({ restitution: 0, walls: [circle(0.6)], balls });
      const { kinetic } = world.energy();
      assertAtMost(energyRise(world, 0.5) / kinetic, 1e-5, "the share of energy gained");
    }
  }
});
