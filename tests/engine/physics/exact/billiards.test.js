// Independent balls, and the famous figures of reflection.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { box, stadium } from "../../../scenes.js";
import { assertNear, assertRefused } from "../../checks.js";
import { assertAtMost, assertStates, topSpeed, worstOverlap } from "../measures.js";
import { times } from "../random-worlds.js";
import { advance, ball, falling, floor, line, weightless } from "../staging.js";

const SPECK = 1e-3;
const billiard = (walls, emitter) =>
  weightless({ independent: true, walls, emitters: [{ count: emitter.burst, ...emitter }] });
const beam = (width) => ({
  position: [0.2, 0.3],
  burst: 20,
  width,
  ball: { radius: SPECK, velocity: [0.8, 0.6] },
});
const spanOf = (balls) =>
  Math.hypot(...[0, 1].map((axis) => balls[0].position[axis] - balls.at(-1).position[axis]));

test("in a circle each ball keeps its angular momentum, and a beam spreads only in line with time", () => {
  const world = billiard([{ center: [0, 0], radius: 1 }], beam(1e-9));
  const momentaOf = (balls) => balls.map(({ position: [x, y], velocity: [u, v] }) => x * v - y * u);
  const start = momentaOf(advance(world, 0.1));
  assertNear(momentaOf(advance(world, 1000)), start, 1e-12);
  assertAtMost(spanOf(world.balls()), 2e-9 * world.time, "the beam's width");
});

test("in a stadium a beam spreads exponentially, at the known rate", () => {
  const rates = times(40, (i) => {
    const world = billiard(stadium(1), { ...beam(1e-12), position: [0.04 * i - 0.8, 0.3] });
    while (spanOf(advance(world, 0.5)) < 0.01) assertAtMost(world.time, 500, "the time");
    return world.time / Math.log(0.01 / 1e-12);
  });
  // Its Lyapunov exponent is about 0.43 for each radius travelled (Benettin and Strelcyn, 1978).
  assertNear(rates.length / rates.reduce((total, each) => total + each), 0.43, 0.05);
});

test("a parallel beam in a cup has a nephroid as its caustic", () => {
  const cup = { center: [0, 0], radius: 1 + SPECK, from: -90, to: 90 };
  const light = {
    position: [-1, 0],
    burst: 2000,
    width: 1.8,
    ball: { radius: SPECK, velocity: [1, 0] },
  };
  const world = billiard([cup], light);
  world.step(2, { budget: 1e9 });
  const firsts = new Map(
    world
      .impacts()
      .toReversed()
      .map((impact) => [impact.ids[0], impact]),
  );
  const rays = world.balls().map(({ id }) => {
    const { point, normal, after } = firsts.get(id);
    return { from: point.map((part, axis) => part + SPECK * normal[axis]), along: after[0] };
  });
  assert.equal(rays.length, 2000);
  const cross = (a, b) => a[0] * b[1] - a[1] * b[0];
  for (const [i, next] of rays.slice(1).entries()) {
    const { from, along } = rays[i];
    const distance =
      cross([next.from[0] - from[0], next.from[1] - from[1]], next.along) /
      cross(along, next.along);
    const angle = (Math.asin(from[1]) + Math.asin(next.from[1])) / 2;
    const curve = [Math.cos, Math.sin].map((part) => (3 * part(angle) - part(3 * angle)) / 4);
    assertNear(
      from.map((part, axis) => part + distance * along[axis]),
      curve,
      1e-5,
    );
  }
});

test("two balls and a wall count π: 3, 31, 314 and 3,141", () => {
  const counts = [1, 1e2, 1e4, 1e6].map((mass) => {
    const balls = [ball([1, 0], [0, 0], { mass: 1 }), ball([2, 0], [-1, 0], { mass })];
    const world = weightless({ walls: [line([0, -1], [0, 1])], balls });
    const [light, heavy] = advance(world, 60).map(({ id }) => world.tally(id));
    assert.equal(world.impactCount, light.impacts);
    assert.equal(heavy.impacts + world.tally(world.walls()[0].id).impacts, light.impacts);
    return light;
  });
  assert.deepEqual(
    counts,
    [3, 31, 314, 3141].map((impacts) => ({ impacts })),
  );
});

test("any number may start on one spot, but so many cannot then be made to collide", () => {
  const world = falling({
    independent: true,
    walls: [floor],
    balls: times(6000, () => ball([0, 1])),
  });
  const [alone] = advance(falling({ walls: [floor], balls: [ball([0, 1])] }), 1);
  for (const { position } of advance(world, 1)) assert.deepEqual(position, alone.position);
  assertRefused(() => world.configure({ independent: false }), "too-large");
  assert.equal(world.settings().independent, true);
});

test("no emitter waits for independent balls", () => {
  const world = weightless({ independent: true, emitters: [{ position: [0, 0], rate: 100 }] });
  assert.equal(advance(world, 0.995).length, 100);
});

test("a sleeping pile falls through itself once it is independent, and parts again gently", () => {
  const balls = times(30, (i) => ball([0.15 + 0.22 * (i % 8) + 0.002 * i, 0.2 + 0.25 * (i >> 3)]));
  const world = falling({
    restitution: 0.3,
    friction: 0.5,
    rollingResistance: 0.1,
    walls: [box(2, 9)],
    balls,
  });
  advance(world, 10);
  assert.ok(world.isAtRest && world.balls().some(({ position }) => position[1] > 0.4));
  world.configure({ independent: true });
  for (const { position } of advance(world, 5)) assertNear(position[1], 0.1, 1e-9);
  assert.ok(world.isAtRest);
  world.configure({ independent: null });
  advance(world, 10, () => assertAtMost(topSpeed(world.balls()), 3, "the top speed"));
  assertAtMost(worstOverlap(world.balls()), 0.05, "the overlap");
});

test("balls that are made to collide in flight meet at the true time", () => {
  const world = new World({
    gravity: [0, 0],
    restitution: 1,
    independent: true,
    balls: [ball([-1, 0], [1, 0]), ball([1, 0], [-1, 0])],
  });
  advance(world, 0.895);
  world.configure({ independent: false });
  assertStates(advance(world, 0.105), 1e-12, [-0.2, 0, -1, 0], [0.2, 0, 1, 0]);
});
