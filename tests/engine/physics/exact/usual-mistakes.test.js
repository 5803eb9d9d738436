// Mistakes that ball engines often make, and that only a running world can show.
import { test } from "node:test";
import { assertNear } from "../../checks.js";
import { assertStates, energyOf, speedOf } from "../measures.js";
import { times } from "../random-worlds.js";
import { advance, ball, FRAME, falling, floor, line, weightless } from "../staging.js";

test("a ball that overlaps a wall but departs is not turned back", () => {
  const world = weightless({
    restitution: 0.5,
    friction: 0.5,
    walls: [floor],
    balls: [ball([0, 0.05], [1, 0.2])],
  });
  const [end] = advance(world, 2);
  assertNear([...end.velocity, end.spin, world.impactCount], [1, 0.2, 0, 0], 1e-6);
});

test("bouncing under gravity adds no energy in ten minutes", () => {
  const start = ball([0, 5]);
  const [end] = advance(falling({ walls: [floor], balls: [start] }), 600);
  assertNear(energyOf(end) / energyOf(start), 1, 1e-9);
});

test("a tiny ball at 1,000 km/s does not pass through a thin wall", () => {
  const world = weightless({
    walls: [line([0, -0.01], [0, 0.01])],
    balls: [ball([-1, 0], [1e6, 0], { radius: 0.001 })],
  });
  assertStates(advance(world, FRAME), 1e-9, [0.998 - 1e6 * FRAME, 0, -1e6, 0]);
});

const halfCircle = times(33, (i) =>
  [Math.sin, (a) => -Math.cos(a)].map((f) => 2 * f((i * Math.PI) / 32)),
);
const speedAfter = (walls) =>
  speedOf(advance(weightless({ restitution: 0, walls, balls: [ball([-1, -1.9], [5, 0])] }), 3)[0]);

test("straight pieces take the cosine of each turn, and a smooth wall takes almost nothing", () => {
  const turn = Math.PI / 32;
  assertNear(
    speedAfter([{ points: halfCircle }]),
    5 * Math.cos(turn / 2) * Math.cos(turn) ** 31,
    1e-9,
  );
  assertNear(speedAfter([{ points: halfCircle, smooth: true }]), 5, 0.01);
  assertNear(speedAfter([{ center: [0, 0], radius: 2, from: -90, to: 90 }]), 5, 1e-9);
});
