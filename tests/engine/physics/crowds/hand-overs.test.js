// A spell in the crowd, or an overlap, must not leak into motion that has nothing to do with it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, G } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import { assertAtMost, assertStates, stateOf, sum, worstOverlap } from "../measures.js";
import { times } from "../random-worlds.js";
import { advance, ball, falling, floor, line, weightless } from "../staging.js";

/** A heavy ball on two light ones, which the solver has to lift out of their overlap. */
const crushedColumn = {
  walls: [line([-0.1, 1], [-0.1, 0], [0.1, 0], [0.1, 1])],
  balls: [ball([0, 0.1]), ball([0, 0.3]), ball([0, 0.5], [0, 0], { mass: 100 })],
};

const besideColumn = (walls, balls) =>
  falling({
    restitution: 0.3,
    walls: [...walls, ...crushedColumn.walls],
    balls: [...balls, ...crushedColumn.balls],
  });

test("a sliding stack keeps its speed while a crowd elsewhere settles", () => {
  const stack = [10.1, 10.3].map((y) => ball([50, y], [1, 0]));
  const end = advance(besideColumn([line([0, 10], [100, 10])], stack), 3);
  assertStates(end.slice(0, 2), 0.005, [53, 10.1, 1, 0], [53, 10.3, 1, 0]);
});

test("a ball falls down a tight shaft while a crowd elsewhere settles", () => {
  const shaft = [49.905, 50.095].map((x) => line([x, 0], [x, 101]));
  const [{ velocity }] = advance(besideColumn(shaft, [ball([50, 100])]), 3);
  assertNear(velocity, [0, -3 * G], 1e-3);
});

test("a crowd in flight keeps to its parabola", () => {
  const world = falling({ balls: [0, 0.05].map((x) => ball([x, 0])) });
  const heights = advance(world, 0.05).map(({ position }) => position[1]);
  assertNear(sum(heights) / 2, -(G * 0.05 ** 2) / 2, 1e-6);
});

test("a speck inside a boulder is out within a second", () => {
  const balls = [ball([0, 0], [0, 0], { radius: 10 }), ball([1, 0], [0, 0], { radius: 0.05 })];
  assertAtMost(worstOverlap(advance(weightless({ balls }), 1)), 0.05, "the overlap");
});

test("a crowd whose only motion is spin keeps it", () => {
  const spinner = ball([0, 0], [0, 0], { spin: 1 });
  const [end] = advance(falling({ walls: [floor], balls: [spinner] }), 1);
  assertNear([...stateOf(end), end.spin], [0, 0.1, 0, 0, 1], 1e-3);
});

test("a ball that is being eased out of a floor still bounces off a wall", () => {
  const walls = [floor, line([0.2, -1], [0.2, 1])];
  const world = weightless({ walls, balls: [ball([0, 0.05], [10, 0])] });
  assertNear(advance(world, 0.1)[0].velocity, [-10, 0], 1e-5);
  assert.equal(world.impactCount, 1);
});

test("a ball too wide for its channel bounces off the end of it", () => {
  const walls = [line([-9, 0.0995], [1, 0.0995], [1, -0.0995], [-9, -0.0995])];
  const world = weightless({ restitution: 0.5, walls, balls: [ball([0, 0], [4, 0])] });
  assertNear(advance(world, 1)[0].velocity, [-2, 0], 1e-5);
});

test("elastic stacks that are struck keep their energy", () => {
  const stacks = times(20, (i) => ball([1 + 0.3 * (i % 2), 0.1 + 0.2 * Math.floor(i / 2)]));
  const world = falling({ walls: [box(2.5, 9)], balls: [...stacks, ball([1.02, 3])] });
  const before = world.energy().total;
  advance(world, 5);
  assertAtMost(Math.abs(world.energy().total / before - 1), 1e-3, "the change of energy");
});

test("a lattice of elastic balls that starts at rest stays within the work limit", () => {
  const pitch = 0.1 * Math.sqrt(3);
  const balls = times(20, (row) =>
    times(20 - (row % 2), (i) => ball([0.1 + 0.2 * i + 0.1 * (row % 2), 0.1 + pitch * row])),
  ).flat();
  const end = advance(falling({ walls: [box(4, 9)], balls }), 2);
  assertStates(end, 0.05, ...balls.map(({ position }) => [...position, 0, 0]));
});

test("on a table, a ball in a corner stops spinning", () => {
  const balls = [ball([0.1, 0.1], [0, 0], { spin: 10 })];
  const world = weightless({ tableFriction: 0.2, walls: [box(2, 2)], balls });
  assertNear(advance(world, 0.25)[0].spin, 10 - (0.2 * G * 0.25) / 0.1, 1e-9);
  assert.equal(advance(world, 1)[0].spin, 0);
});

for (const [reach, radius] of [
  [1e9, 0.1],
  [1e9, 1e-5],
  [1e6, 1e-6],
]) {
  test(`a ball of radius ${radius} comes to rest on a floor ${2 * reach} m long`, () => {
    const balls = [ball([0, 1], [1, 0], { radius })];
    const world = falling({ restitution: 0.8, walls: [line([-reach, 0], [reach, 0])], balls });
    assertNear(advance(world, 10)[0].position[1] / radius, 1, 0.01);
  });
}

test("an id from an undone future never names an emitted ball", () => {
  const world = falling({
    emitters: [{ position: [0, 0], rate: 50, ball: { velocity: [40, 0] } }],
  });
  const start = world.snapshot();
  const id = world.addWall(floor);
  world.restore(start);
  assert.equal(advance(world, 0.11).length, 6);
  assert.throws(() => world.remove(id), { code: "stale-id" });
});

test("a ball that has fallen beyond the coordinates' range can still be edited", () => {
  const world = falling({ balls: [ball([0, -1e9])] });
  const [{ id }] = advance(world, 1);
  world.update(id, { color: "teal" });
  assert.equal(world.balls()[0].color, "teal");
  assert.throws(() => world.update(id, { position: [1, -2e9] }), { code: "bad-position" });
});

test("the fastest blow on a crowd of specks puts none through the wall beside them", () => {
  for (let trial = 0; trial < 30; trial++) {
    const specks = times(9, () => ball([-0.3 - 0.02 * trial, 0], [0, 0], { mass: 1e-4 }));
    const boulder = ball([-80, trial], [1e9, 0], { radius: 64, mass: 100 });
    const world = weightless({
      walls: [line([0, -1e9], [0, 1e9])],
      balls: [...specks, boulder],
    });
    world.step(1e-7);
    for (const { position } of world.balls()) assert.ok(position[0] < 0, `trial ${trial}`);
  }
});
