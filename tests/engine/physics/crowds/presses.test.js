// Rows that a moving wall squeezes, and that have room to buckle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { assertAtMost, topSpeed, worstOverlap } from "../measures.js";
import { times } from "../random-worlds.js";
import { forSeeds } from "../seeds.js";
import { line, stepFully } from "../staging.js";

/** Moves the last wall, and returns the top speed of any ball. None may be crushed. */
function press(world, by, speed, interval = 1 / 60) {
  const [count, seconds] = [world.balls().length, Math.hypot(...by) / speed];
  world.move(world.walls().at(-1).id, { by, seconds });
  let top = 0;
  for (let time = 0; time < seconds + 30 * interval; time += interval) {
    stepFully(world, interval);
    top = Math.max(top, topSpeed(world.balls()));
  }
  assert.equal(world.balls().length, count);
  return top;
}

const corner = line([0, 999], [0, 0], [99, 0]);
const ram = (x) => line([x, 0], [x, 999]);

test("a press at 0.5 m/s gathers equal balls, and their row buckles gently", () => {
  const balls = times(20, (i) => ({
    position: [1 + 0.45 * (i % 10) + 0.003 * Math.sin(i * i), 1 + 0.45 * Math.floor(i / 10)],
  }));
  const world = new World({ walls: [corner, ram(7.9)], balls });
  stepFully(world, 8);
  assertAtMost(press(world, [-6.5, 0], 0.5), 8, "the top speed");
});

test("of any straight row under an open sky, some ride up and none is crushed or fired", () => {
  forSeeds(40, (dice) => {
    const count = dice.pick(2, 2, 3, Math.round(dice.scaled(2, 40)));
    // Lengths are scaled by k, and speeds and times by √k.
    const k = dice.pick(1, dice.scaled(0.001, 5));
    const [radius, root, speed] = [0.2 * k, Math.sqrt(k), dice.scaled(0.05, 2)];
    const world = new World({
      ...dice.pick({}, { restitution: dice.between(0, 0.9), friction: dice.next() }),
      walls: [corner, ram((2.1 * count + 0.5) * radius)],
      balls: times(count, (i) => ({ position: [(1.1 + 2.1 * i) * radius, radius], radius })),
    });
    const top = press(world, [-(0.1 * count + 1.2) * radius, 0], speed * root, root / 60) / root;
    assertAtMost(top, 4 + 10 * speed, "the top speed");
    assertAtMost(worstOverlap(world.balls()), 0.1, "the overlap");
    world.dispose();
  });
});

test("a row buckles with no gravity too, and so does a column", () => {
  const row = times(5, (i) => ({ position: [0.21 + 0.41 * i, 5] }));
  const weightless = new World({ gravity: [0, 0], walls: [corner, ram(2.1)], balls: row });
  assertAtMost(press(weightless, [-0.6, 0], 0.5), 8, "the row's top speed");
  const column = times(3, (i) => ({ position: [5, 0.2 + 0.4 * i] }));
  const upright = new World({ walls: [corner, line([1, 1.3], [9, 1.3])], balls: column });
  assertAtMost(press(upright, [0, -0.7], 0.5), 8, "the column's top speed");
});

test("two balls that are put in too narrow a box ride up on each other", () => {
  const balls = [0.2, 0.5].map((x) => ({ position: [x, 0.2] }));
  const world = new World({ walls: [corner, ram(0.7)], balls });
  stepFully(world, 3);
  assertAtMost(worstOverlap(world.balls()), 0.05, "the overlap");
});
