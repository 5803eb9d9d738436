// Measures of balls that owe nothing to the engine's own, and assertions on them.
import assert from "node:assert/strict";
import { G } from "../../scenes.js";
import { assertNear } from "../checks.js";
import { advance } from "./staging.js";

export { worstOverlap } from "../../overlap.js";

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const speedOf = ({ velocity }) => Math.hypot(...velocity);
export const topSpeed = (balls) => Math.max(...balls.map(speedOf));
export const stateOf = ({ position, velocity }) => [...position, ...velocity];

/** J/kg, under the usual gravity. */
export const energyOf = ({ position, velocity, spin = 0, radius, inertiaFactor = 0.4 }) =>
  G * position[1] + (speedOf({ velocity }) ** 2 + inertiaFactor * (spin * radius) ** 2) / 2;

export const momentumOf = (balls) =>
  [0, 1].map((axis) => sum(balls.map(({ mass, velocity }) => mass * velocity[axis])));

/** About the origin. */
export const angularMomentumOf = (balls) =>
  sum(
    balls.map(
      ({ mass, position: [x, y], velocity: [u, v], spin, radius, inertiaFactor }) =>
        mass * (x * v - y * u + inertiaFactor * radius ** 2 * spin),
    ),
  );

/** Runs the world, and returns the most joules by which its energy rose over its lowest so far. */
export function energyRise(world, seconds) {
  let [lowest, rise] = [world.energy().total, 0];
  advance(world, seconds, () => {
    const { total } = world.energy();
    lowest = Math.min(lowest, total);
    rise = Math.max(rise, total - lowest);
  });
  return rise;
}

/** Simpson's rule. */
export function integral(f, from, to) {
  const strips = 2000;
  const width = (to - from) / strips;
  let total = f(from) + f(to);
  for (let i = 1; i < strips; i++) total += (i % 2 ? 4 : 2) * f(from + i * width);
  return (total * width) / 3;
}

/** Each expected state is [x, y, vx, vy]. */
export const assertStates = (balls, tolerance, ...expected) =>
  assertNear(balls.map(stateOf), expected, tolerance);

export function assertAtMost(value, limit, what) {
  assert.ok(value <= limit, `${what} is ${value}, above ${limit}`);
}

/** Nothing moves, by a single bit, in the next seconds. */
export function assertStill(world) {
  const before = world.balls();
  assertAtMost(topSpeed(before), 0, "the top speed");
  assert.deepEqual(advance(world, 2), before);
}
