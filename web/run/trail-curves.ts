// A trail is made of parabolas, so a flight takes one curve however long it lasts.
import type { Vector } from "../engine/types.js";
import { between, lengthOf, minus, plus, times } from "../scene/vectors.js";

/** Where a ball's centre is at one time, and how it moves. */
export interface PathPoint {
  time: number;
  position: Vector;
  velocity: Vector;
}

export interface TrailStyle {
  /** The ball's id, which gives it a colour if it has none. */
  id: number;
  color?: string;
  /** Infinity for a lasting trail. */
  seconds: number;
  /** The ball has the trail only while `show` has the word. */
  isUsual: boolean;
}

/** A stretch of a ball's path with a steady acceleration. */
export interface Curve {
  style: TrailStyle;
  from: PathPoint;
  to: PathPoint;
}

/** Metres by which the path between two points may leave the parabola through them. */
export function errorBetween(from: PathPoint, to: PathPoint): number {
  const travel = times(between(from.velocity, to.velocity), to.time - from.time);
  return lengthOf(minus(minus(to.position, from.position), travel)) / 4;
}

/** Whether a ball has got further than it could have travelled, so that it was put there. */
export function isJump(from: PathPoint, to: PathPoint): boolean {
  const reach = (lengthOf(from.velocity) + lengthOf(to.velocity)) * (to.time - from.time);
  return lengthOf(minus(to.position, from.position)) > reach;
}

/** The quadratic Bézier curve of the part between two times: its start, its control point and its end. */
export function bezierOf({ from, to }: Curve, start = from.time, end = to.time): Vector[] {
  const seconds = to.time - from.time;
  const control = plus(from.position, times(from.velocity, seconds / 2));
  const [a, b] = [start, end].map((time) => (time - from.time) / seconds);
  const blossom = (s: number, t: number): Vector =>
    between(between(from.position, control, s), between(control, to.position, s), t);
  return [blossom(a, a), blossom(a, b), blossom(b, b)];
}
