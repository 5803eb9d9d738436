// A wall's `impulse` counts all contact, so a floor weighs what is on it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { G } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import { assertAtMost, sum } from "../measures.js";
import { times } from "../random-worlds.js";
import { GRAIN, grains, pour, SAND, settle } from "../sand.js";
import { forSeeds } from "../seeds.js";
import { advance, ball, bowl, DEGREE, falling, floor, line } from "../staging.js";

const KILOGRAM = { mass: 1 };
const impulsesOf = (world) => world.walls().map(({ id }) => world.tally(id).impulse);
const weightOf = (world) => G * sum(world.balls().map(({ mass }) => mass));

/** The mean newtons on each wall over the next seconds. */
function forcesOn(world, seconds = 1) {
  const before = impulsesOf(world);
  advance(world, seconds);
  return impulsesOf(world).map((impulse, i) => (impulse - before[i]) / seconds);
}

/** The floor comes first, and the sides are smooth unless `side` says otherwise. */
const tank = (width, side = { friction: 0 }) => [
  line([0, 0], [width, 0]),
  ...[0, width].map((x) => ({ ...line([x, 0], [x, 99]), ...side })),
];

test("a floor takes a ball's weight for as long as it bounces, rolls or rests", () => {
  for (const speed of [0, 1]) {
    const balls = [ball([0, 1], [speed, 0], KILOGRAM)];
    const world = falling({ restitution: 0.5, friction: 0.3, walls: [floor], balls });
    for (let i = 0; i < 40; i++) {
      world.step(0.0731);
      assertNear(impulsesOf(world), [G * world.time + world.momentum()[1]], 1e-9);
    }
  }
});

test("a ball at rest weighs on through a year, and no longer once it is gone", () => {
  const world = falling({ walls: [floor], balls: [ball([0, 0.1], [0, 0], KILOGRAM)] });
  world.step(3e7);
  world.remove(world.balls()[0].id);
  world.step(100);
  assertNear(impulsesOf(world), [3e7 * G], 1e-5);
});

test("a ball at rest keeps its wall when other walls are erased", () => {
  const far = line(...times(50, (i) => [i, 9]));
  const world = falling({ walls: [far, floor], balls: [ball([0, 0.1], [0, 0], KILOGRAM)] });
  world.step(1);
  world.remove(world.walls()[0].id);
  world.step(1);
  assertNear(impulsesOf(world), [2 * G], 1e-9);
});

test("each side of a wedge bears the weight over twice the sine of its half angle", () => {
  const walls = [-1, 1].map((side) => line([0, 0], [side * Math.tan(20 * DEGREE), 1]));
  const world = falling({ restitution: 0, walls, balls: [ball([0, 1], [0, 0], KILOGRAM)] });
  advance(world, 2);
  const force = G / 2 / Math.sin(20 * DEGREE);
  assertNear(forcesOn(world), [force, force], 1e-9);
});

test("a half-pipe bears three times the weight of a ball that has slid from its rim", () => {
  const world = falling({ walls: [bowl(1.1)], balls: [ball([-1, 0], [0, 0], KILOGRAM)] });
  // A quarter of a pendulum's period at 90° is K(1/√2) × √(length / g).
  advance(world, 1.8540746773 / Math.sqrt(G) - 1e-4);
  assertNear(forcesOn(world, 2e-4), [3 * G], 1e-4);
});

test("a floor's impulse is any pile's weight times the time, plus the momentum that it has", () => {
  forSeeds(12, (dice) => {
    const world = new World({
      restitution: dice.pick(0.8, dice.between(0, 0.9)),
      friction: dice.pick(0, dice.next()),
      walls: tank(1),
      balls: grains(Math.round(dice.scaled(2, 200)), [0, 1], 0.5, dice),
    });
    const isEdited = dice.pick(false, true);
    for (let i = 1; i <= 400; i++) {
      world.step(dice.between(0, 0.04));
      if (isEdited) world.configure({});
      if (i % 100 > 0) continue;
      const given = weightOf(world) * world.time + world.momentum()[1];
      assertNear(impulsesOf(world)[0] / given, 1, 0.005);
    }
    world.dispose();
  });
});

test("a floor weighs what is poured on a large pile that sleeps in part", () => {
  const emitters = pour([2, 4], 500).map((each) => ({ ...each, rate: each.rate / 8 }));
  const world = settle(new World({ ...SAND, walls: tank(4), balls: grains(1200, [0, 4]) }));
  for (const each of emitters) world.addEmitter(each);
  advance(world, 9);
  const before = weightOf(world);
  const [force] = forcesOn(world, 2);
  assertNear((2 * force) / (before + weightOf(world)), 1, 0.04);
  advance(world, 6);
  assertNear(forcesOn(settle(world))[0] / weightOf(world), 1, 1e-4);
});

test("the floor of a rough column bears little more as it is filled higher (Janssen)", () => {
  const width = 12 * GRAIN;
  const [low, high] = [150, 300].map((count) => {
    const balls = grains(count, [0, width]);
    const world = settle(new World({ ...SAND, walls: tank(width, {}), balls }), 20);
    return { force: forcesOn(world)[0], weight: weightOf(world) };
  });
  assert.ok(low.force > 0.05 * low.weight);
  assertAtMost(high.force - low.force, 0.25 * (high.weight - low.weight), "the added load");
});
