import * as v from "valibot";
import { core, memory, type Pointer } from "./core.js";
import { BAD_MASS, BALL_FIELDS } from "./generated/structs.js";
import { quote, refusal } from "./messages.js";
import { DOUBLE_SIZE, readDoubles, writeDoubles } from "./numbers.js";
import { withScratch } from "./scratch.js";
import { anyVector, ballEntries, check, finite, list, record, text, vector } from "./shapes.js";
import { orThrow } from "./status.js";
import type { Vector } from "./types.js";

/** Two or three numbers. */
type Coordinates = ArrayLike<number>;
/** A ball with no radius is a point. */
type FlyingBall = { position: Coordinates; velocity: Coordinates; radius?: number };
type HeavyBall = { velocity: Coordinates; mass: number };

/** A world's ball will do for any formula, which takes what it needs. */
const anyBall = {
  ...ballEntries,
  name: v.optional(text),
  position: v.optional(anyVector),
  velocity: anyVector,
};
const endless = v.custom<number>(
  (value) => value === Infinity || Number.isFinite(value),
  "a finite number, or Infinity",
);
const bouncingBall = record({ ...anyBall, position: anyVector });
const strikingBall = record({ ...anyBall, mass: finite });
const struckBall = record({ ...anyBall, mass: endless });
const spinningBall = record({ ...anyBall, velocity: vector, radius: finite });
const flatWall = record({ point: anyVector, normal: anyVector });
const vectorList = list(anyVector);

/** Lends C the named vectors, end to end in the order given. All must be as long as the first. */
function withVectors<Result>(
  vectors: Record<string, Coordinates>,
  use: (pointers: Pointer[], dimensions: number) => Result,
): Result {
  const named = Object.entries(vectors);
  const [firstName, first] = named[0];
  for (const [name, value] of named) {
    if (check(anyVector, value, name).length !== first.length) {
      const fault = `must have ${first.length} numbers, as ${firstName} has (got ${quote(value)})`;
      throw refusal("bad-dimensions", name, fault);
    }
  }
  const stride = first.length * DOUBLE_SIZE;
  return withScratch(named.length * stride, (at) => {
    const pointers = named.map(([, value], i) => {
      writeDoubles(memory(), at + i * stride, value);
      return at + i * stride;
    });
    return use(pointers, first.length);
  });
}

/** Mirrors a vector in a wall, even if it is departing: v − (1 + e)(v·n)n, for the unit normal. */
export function reflect(vector: Coordinates, normal: Coordinates, restitution = 1): number[] {
  check(finite, restitution, "restitution");
  return withVectors({ vector, normal }, ([vectorAt, normalAt], dimensions) => {
    const status = core().reflect(vectorAt, normalAt, dimensions, restitution);
    orThrow(status, "", { vector, normal, restitution });
    return readDoubles(vectorAt, dimensions);
  });
}

/** Projects a vector on the span of any independent vectors. */
export function project(vector: Coordinates, basis: readonly Coordinates[]): number[] {
  const named = check(vectorList, basis, "basis").map((member, i) => [`basis[${i}]`, member]);
  return withVectors({ vector, ...Object.fromEntries(named) }, ([vectorAt], dimensions) => {
    const basisAt = vectorAt + dimensions * DOUBLE_SIZE;
    orThrow(core().project(vectorAt, basisAt, basis.length, dimensions), "", { vector, basis });
    return readDoubles(vectorAt, dimensions);
  });
}

/** The signed distance of a point from a wall: negative behind it. */
export function distance(point: Coordinates, wallPoint: Coordinates, normal: Coordinates): number {
  return withVectors({ point, wallPoint, normal }, (pointers, dimensions) =>
    withScratch(DOUBLE_SIZE, (resultAt) => {
      orThrow(core().distance(resultAt, ...pointers, dimensions), "", { point, normal });
      return readDoubles(resultAt, 1)[0];
    }),
  );
}

/**
 * If the ball is in the wall, mirrors it out; if it also approaches, reflects its velocity.
 * A ball with no radius is a point.
 */
export function bounce(
  ball: FlyingBall,
  wall: { point: Coordinates; normal: Coordinates },
  restitution = 1,
): { position: number[]; velocity: number[] } {
  const { position, velocity, radius = 0 } = check(bouncingBall, ball, "ball");
  const { point, normal } = check(flatWall, wall, "wall");
  check(finite, restitution, "restitution");
  const vectors = {
    "ball.position": position,
    "ball.velocity": velocity,
    "wall.point": point,
    "wall.normal": normal,
  };
  return withVectors(vectors, ([positionAt, velocityAt, ...wallAt], dimensions) => {
    const status = core().bounce(
      positionAt,
      velocityAt,
      radius,
      ...wallAt,
      dimensions,
      restitution,
    );
    orThrow(status, "", { ball, wall, restitution });
    return {
      position: readDoubles(positionAt, dimensions),
      velocity: readDoubles(velocityAt, dimensions),
    };
  });
}

/** The unit normal on the left of the line from one point to another, in 2D. */
export function normal(from: Coordinates, to: Coordinates): Vector {
  const ends = { from: check(vector, from, "from"), to: check(vector, to, "to") };
  return withVectors({ result: [0, 0], ...ends }, (pointers) => {
    orThrow(core().normal(...pointers), "", ends);
    return readDoubles(pointers[0], 2) as Vector;
  });
}

/** The point of a segment that is nearest to a given one. */
export function nearestPoint(point: Coordinates, from: Coordinates, to: Coordinates): number[] {
  return withVectors({ point, from, to }, (pointers, dimensions) => {
    orThrow(core().nearest_point(...pointers, dimensions), "", { point });
    return readDoubles(pointers[0], dimensions);
  });
}

/** When two balls in straight flight first touch as they close: 0 if they already do, or Infinity. */
export function timeOfImpact(first: FlyingBall, second: FlyingBall): number {
  const [a, b] = [check(bouncingBall, first, "first"), check(bouncingBall, second, "second")];
  const radii = [a.radius ?? 0, b.radius ?? 0];
  const vectors = {
    "first.position": a.position,
    "first.velocity": a.velocity,
    "second.position": b.position,
    "second.velocity": b.velocity,
  };
  return withVectors(vectors, ([offsetAt, velocityAt, timeAt], dimensions) => {
    const apart = (key: "position" | "velocity"): number[] =>
      Array.from(a[key], (part, i) => part - b[key][i]);
    writeDoubles(memory(), offsetAt, [...apart("position"), ...apart("velocity")]);
    // A negative radius must not hide in the sum.
    const reach = Math.min(...radii) < 0 ? Math.min(...radii) : radii[0] + radii[1];
    const status = core().time_of_impact(timeAt, offsetAt, velocityAt, reach, dimensions);
    if (radii[1] < 0) orThrow(status, "second", second);
    orThrow(status, "first", first);
    return readDoubles(timeAt, 1)[0];
  });
}

/**
 * The velocities of two smooth balls after they meet, changed only if they approach. The normal
 * points from the second, whose mass may be Infinity, to the first.
 */
export function collide(
  first: HeavyBall,
  second: HeavyBall,
  normal: Coordinates,
  restitution = 1,
): [first: number[], second: number[]] {
  const [a, b] = [check(strikingBall, first, "first"), check(struckBall, second, "second")];
  check(finite, restitution, "restitution");
  const vectors = { "first.velocity": a.velocity, "second.velocity": b.velocity, normal };
  return withVectors(vectors, ([firstAt, secondAt, normalAt], dimensions) => {
    const strike = (mass: number): number =>
      core().collide(firstAt, a.mass, secondAt, mass, normalAt, dimensions, restitution);
    const status = strike(b.mass);
    if (status === BAD_MASS) {
      // If it works against a wall, the second's mass was at fault.
      orThrow(strike(Infinity) === BAD_MASS ? status : 0, "first", first);
      orThrow(status, "second", second);
    }
    orThrow(status, "", { normal, restitution });
    return [readDoubles(firstAt, dimensions), readDoubles(secondAt, dimensions)];
  });
}

/** A ball's velocity after a smooth wall that moves, changed only if the two approach. */
export function movingBounce(
  velocity: Coordinates,
  wallVelocity: Coordinates,
  normal: Coordinates,
  restitution = 1,
): number[] {
  check(finite, restitution, "restitution");
  return withVectors({ velocity, wallVelocity, normal }, (pointers, dimensions) => {
    const status = core().moving_bounce(...pointers, dimensions, restitution);
    orThrow(status, "", { normal, restitution });
    return readDoubles(pointers[0], dimensions);
  });
}

/** A ball's motion after a fixed wall with friction, in 2D, changed only if it approaches. */
export function roughBounce(
  ball: { velocity: Coordinates; radius: number; spin?: number; inertiaFactor?: number },
  normal: Coordinates,
  restitution = 1,
  friction = 0,
): { velocity: Vector; spin: number } {
  const {
    velocity,
    radius,
    spin = 0,
    inertiaFactor = BALL_FIELDS.inertiaFactor.usual,
  } = check(spinningBall, ball, "ball");
  check(finite, restitution, "restitution");
  check(finite, friction, "friction");
  const vectors = { "ball.velocity": velocity, normal, "ball.spin": [spin, 0] };
  return withVectors(vectors, ([velocityAt, normalAt, spinAt]) => {
    const status = core().rough_bounce(
      velocityAt,
      spinAt,
      radius,
      inertiaFactor,
      normalAt,
      restitution,
      friction,
    );
    orThrow(status, "", { ball, normal, restitution, friction });
    return { velocity: readDoubles(velocityAt, 2) as Vector, spin: readDoubles(spinAt, 1)[0] };
  });
}
