import { core, memory, type Pointer } from "./core.js";
import { quote, refusal } from "./messages.js";
import { DOUBLE_SIZE, readDoubles, writeDoubles } from "./numbers.js";
import { withScratch } from "./scratch.js";
import { anyVector, ballEntries, check, finite, list, record, vector } from "./shapes.js";
import { orThrow } from "./status.js";
import type { Vector } from "./types.js";

/** Two or three numbers. */
type Coordinates = readonly number[];

const bouncingBall = record({ ...ballEntries, position: anyVector, velocity: anyVector });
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
  ball: { position: Coordinates; velocity: Coordinates; radius?: number },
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
