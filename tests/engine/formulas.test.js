import assert from "node:assert/strict";
import { test } from "node:test";
import { bounce, distance, normal, project, reflect } from "carom";
import fc from "fast-check";
import { assertNear, assertRefused } from "./checks.js";

const FLOOR = { point: [0, 0], normal: [0, 1] };
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const degreesFromUpright = ([x, y]) => (Math.atan2(x, Math.abs(y)) * 180) / Math.PI;

const coordinate = fc.integer({ min: -1e4, max: 1e4 }).map((n) => n / 1000);
const vectorOf = (length) => fc.array(coordinate, { minLength: length, maxLength: length });
const vectorAndNormal = fc
  .constantFrom(2, 3)
  .chain((length) => fc.tuple(vectorOf(length), vectorOf(length)))
  .filter(([, n]) => dot(n, n) > 0);
const forAll = (check) => fc.assert(fc.property(vectorAndNormal, check), { seed: 1, numRuns: 500 });

test("the worked examples come out exactly", () => {
  assert.deepEqual(reflect([4, -2], [0, 1]), [4, 2]);
  assert.deepEqual(reflect([4, -2, 1], [0, 5, 0], 0.5), [4, 1, 1]);
  assert.deepEqual(normal([0, 0], [100, 0]), [0, 1]);
  assert.deepEqual(
    project(
      [1, 2, 3],
      [
        [1, 0, 0],
        [1, 1, 0],
      ],
    ),
    [1, 2, 0],
  );
  assert.equal(distance([3, 2], [0, 0], [0, 1]), 2);
  const ball = { position: [0, -0.1], velocity: [4, -2], radius: 0 };
  assert.deepEqual(bounce(ball, FLOOR, 0.5), { position: [0, 0.1], velocity: [4, 1] });
});

test("a long wall reflects as a short one does", () => {
  for (const length of [1e-200, 1, 100, 1e200]) {
    assertNear(normal([0, 0], [3 * length, 4 * length]), [-0.8, 0.6]);
    assertNear(reflect([4, -2], [0, length]), [4, 2]);
    assertNear(distance([3, -2], [0, 0], [0, length]), -2);
  }
});

test("a ball that overlaps but departs is moved out and not turned back", () => {
  const ball = { position: [0, 0.25], velocity: [1, 3], radius: 0.5 };
  assert.deepEqual(bounce(ball, FLOOR), { position: [0, 0.75], velocity: [1, 3] });
});

test("a ball clear of the wall is left alone, even as it approaches", () => {
  const motion = { position: [0, 1], velocity: [1, -3] };
  assert.deepEqual(bounce({ ...motion, radius: 0.5 }, FLOOR), motion);
});

test("a ball far behind a wall is mirrored by twice its depth, in 3D too", () => {
  const wall = { point: [0, 0, 1], normal: [0, 0, 2] };
  const after = bounce({ position: [1, 2, -9], velocity: [1, 1, -8] }, wall);
  assert.deepEqual(after, { position: [1, 2, 11], velocity: [1, 1, 8] });
});

test("reflect mirrors even a departing vector", () => {
  assert.deepEqual(reflect([4, 2], [0, 1]), [4, -2]);
});

test("the angles are equal only at restitution 1", () => {
  assertNear(degreesFromUpright(reflect([1, -1], [0, 1])), 45);
  assertNear(degreesFromUpright(reflect([1, -1], [0, 1], 0.5)), 63.43494882292201);
});

test("the normal is on the left, with y up", () => {
  assert.deepEqual(normal([0, 0], [0, 5]), [-1, 0]);
  assert.deepEqual(normal([5, 0], [0, 0]), [0, -1]);
});

test("reflecting keeps the length, and twice gives the start", () => {
  forAll(([v, n]) => {
    assertNear(Math.hypot(...reflect(v, n)), Math.hypot(...v));
    assertNear(reflect(reflect(v, n), n), v);
  });
});

test("a projection leaves a remainder at right angles, and twice changes nothing", () => {
  forAll(([v, n]) => {
    const shadow = project(v, [n]);
    assertNear(dot(v, n), dot(shadow, n));
    assertNear(project(shadow, [n]), shadow);
  });
});

test("a skewed basis gives the same projection as an orthogonal one", () => {
  assertNear(
    project(
      [3, 1, 5],
      [
        [1, 1, 0],
        [1, 1, 1],
      ],
    ),
    [2, 2, 5],
  );
});

test("the arguments are not changed", () => {
  const ball = { position: [0, -1], velocity: [4, -2] };
  bounce(ball, FLOOR);
  reflect(ball.velocity, FLOOR.normal);
  assert.deepEqual(ball, { position: [0, -1], velocity: [4, -2] });
});

const BALL = { position: [0, 0], velocity: [0, 0] };
for (const [code, place, action] of [
  ["not-finite", "vector", () => reflect([Number.NaN, 0], [0, 1])],
  ["not-finite", "restitution", () => reflect([1, 0], [0, 1], Infinity)],
  ["not-finite", undefined, () => reflect([0, 1.7e308], [1, 2])],
  ["bad-type", "normal", () => reflect([1, 0], ["0", 1])],
  ["bad-type", "vector", () => reflect(null, [0, 1])],
  ["missing-value", "normal", () => reflect([1, 0])],
  ["zero-normal", "normal", () => reflect([1, 0], [0, 0])],
  ["zero-normal", "normal", () => distance([1, 0], [0, 0], [0, 0])],
  ["zero-normal", "wall.normal", () => bounce(BALL, { ...FLOOR, normal: [0, 0] })],
  ["zero-normal", "to", () => normal([1, 1], [1, 1])],
  ["bad-restitution", "restitution", () => reflect([1, 0], [0, 1], 1.5)],
  ["bad-restitution", "restitution", () => bounce(BALL, FLOOR, -0.1)],
  ["bad-radius", "ball.radius", () => bounce({ ...BALL, radius: -1 }, FLOOR)],
  ["unknown-key", "ball", () => bounce({ ...BALL, raduis: 1 }, FLOOR)],
  ["bad-dimensions", "normal", () => reflect([1, 0], [0, 1, 0])],
  ["bad-dimensions", "vector", () => reflect([1, 0, 0, 0], [0, 1, 0, 0])],
  [
    "bad-dimensions",
    "basis[1]",
    () =>
      project(
        [1, 0],
        [
          [1, 0],
          [0, 1, 0],
        ],
      ),
  ],
  [
    "dependent-basis",
    "basis",
    () =>
      project(
        [1, 2, 3],
        [
          [1, 1, 0],
          [2, 2, 0],
        ],
      ),
  ],
  ["dependent-basis", "basis", () => project([1, 2], [[0, 0]])],
]) {
  test(`${code}: ${String(action).replace(/\s+/g, " ").slice(6)}`, () => {
    assertRefused(action, code, place);
  });
}
