// The joints of one-way walls, which a ball on its way through must not feel.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { G } from "../../../scenes.js";
import { assertAtMost, assertStates } from "../measures.js";
import { times } from "../random-worlds.js";
import { forSeeds } from "../seeds.js";
import { advance, ball, falling, line, weightless } from "../staging.js";

const oneWay = (wall) => ({ ...wall, solidSide: "left" });

/** A wavy shelf at about y = 0, as one chain, one curve, or a wall for each span. */
function shelf(dice) {
  const [pitch, phase] = [dice.scaled(0.05, 1.5), dice.between(0, 7)];
  const height = dice.pick(0, 0.1) * pitch;
  const points = times(Math.ceil(16 / pitch), (i) => [pitch * i - 8, height * Math.sin(i + phase)]);
  const spans = points.slice(1).map((end, i) => line(points[i], end));
  const motion = dice.pick({}, { velocity: dice.vector(0.5) }, { spin: 0.1, pivot: [0, 0] });
  const walls = dice.pick([{ points }], [{ points, smooth: true }], spans);
  return walls.map((wall) => oneWay({ ...wall, ...motion }));
}

test("a joint in a straight one-way wall changes nothing", () => {
  const walls = [oneWay(line([0, 0], [5, 0], [10, 0]))];
  const world = weightless({ walls, balls: [ball([3.96, -0.5], [5, 3], { radius: 0.2 })] });
  assertStates(advance(world, 0.5), 1e-9, [6.46, 1, 5, 3]);
});

for (const [name, count, tolerance] of [
  ["a ball", 1, 1e-9],
  ["a crowd", 3, 1e-4],
]) {
  test(`${name} thrown up through a one-way shelf feels none of its joints`, () => {
    forSeeds(150, (dice) => {
      const [x, radius] = [dice.between(-2, 2), dice.scaled(0.05, 0.3)];
      const [u, v] = [dice.between(-6, 6), dice.between(8, 10)];
      // Balls that start on one spot are a crowd until they have been eased apart.
      const balls = times(count, () => ball([x, -0.8], [u, v], { radius }));
      const world = new World({ walls: shelf(dice), balls });
      for (const { velocity } of advance(world, 0.3))
        assertAtMost(Math.hypot(velocity[0] - u, velocity[1] - v + 0.3 * G), tolerance, "the kick");
      world.dispose();
    });
  });
}

test("a ball that is dropped on a one-way shelf never falls through a joint", () => {
  forSeeds(100, (dice) => {
    const walls = shelf(dice).map((wall) => ({ ...wall, velocity: [0, 0], spin: 0 }));
    const joints = walls.flatMap(({ points }) => points).filter(([x]) => Math.abs(x) < 2);
    const balls = [ball([dice.pick(...joints)[0], 1], [0, -dice.scaled(0.1, 100)])];
    const world = falling({ restitution: dice.pick(0, 0.3), walls, balls });
    const [[x, y]] = advance(world, 1).map(({ position }) => position);
    assert.ok(Math.abs(x) > 6 || y > -0.06, `it is at ${[x, y]}`);
    world.dispose();
  });
});

test("the free end of a one-way wall is still solid from above", () => {
  const balls = [ball([-0.06, 1.08], [0, -1])];
  const world = weightless({ walls: [oneWay(line([0, 0], [5, 0]))], balls });
  assertStates(advance(world, 2), 1e-9, [-1.02, 0.36, -0.96, 0.28]);
});
