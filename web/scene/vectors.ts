// Plane geometry for drawing and editing. No motion is computed with it.
import type { Vector } from "../engine/types.js";

export const RADIANS_A_DEGREE = Math.PI / 180;

export const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1]];
export const times = (v: Vector, factor: number): Vector => [v[0] * factor, v[1] * factor];
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Vector, b: Vector): number => a[0] * b[1] - a[1] * b[0];
export const lengthOf = (v: Vector): number => Math.hypot(v[0], v[1]);
export const gapBetween = (a: Vector, b: Vector): number => lengthOf(minus(a, b));

/** A quarter turn anticlockwise, where y points up. */
export const perp = ([x, y]: Vector): Vector => [-y, x];

export function between(a: Vector, b: Vector, share = 0.5): Vector {
  return plus(a, times(minus(b, a), share));
}

export function degreesOf([x, y]: Vector): number {
  return Math.atan2(y, x) / RADIANS_A_DEGREE;
}

/** Degrees anticlockwise from one vector to another, from −180 to 180. */
export function angleBetween(from: Vector, to: Vector): number {
  return degreesOf([dot(from, to), cross(from, to)]);
}

export function polar(length: number, degrees: number): Vector {
  const radians = degrees * RADIANS_A_DEGREE;
  return [length * Math.cos(radians), length * Math.sin(radians)];
}

export function turned(v: Vector, degrees: number): Vector {
  const [cos, sin] = polar(1, degrees);
  return plus(times(v, cos), times(perp(v), sin));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function nearestOnSegment(point: Vector, a: Vector, b: Vector): Vector {
  const along = minus(b, a);
  const share = dot(minus(point, a), along) / dot(along, along) || 0;
  return between(a, b, clamp(share, 0, 1));
}

export function gapToSegment(point: Vector, a: Vector, b: Vector): number {
  return gapBetween(point, nearestOnSegment(point, a, b));
}

/** The item with the lowest score, if any scores below `limit`. */
export function least<Item>(
  items: Iterable<Item>,
  score: (item: Item) => number,
  limit = Infinity,
): Item | undefined {
  let best: Item | undefined;
  let bestScore = limit;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore < bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}
