// Upright rectangles, such as labels and panels, and how near they come to things. All in pixels.
import type { Vector } from "../../engine/types.js";
import { clamp, cross, gapBetween, gapToSegment, least, minus, plus } from "../../scene/vectors.js";
import { arc } from "../diagram.js";

export interface Rect {
  center: Vector;
  /** Half the width and half the height. */
  half: Vector;
}

/** The distances from its preferred place at which a rectangle is tried. */
const SEARCH_RADII = [5, 10, 16, 24, 34, 48, 70, 100, 150, 220];
/** The extra distance that a rectangle would go to avoid one pixel of overlap. */
const OVERLAP_COST = 1e4;

/** How far one rectangle would have to move to be clear of the other. */
export function overlapOf(a: Rect, b: Rect): number {
  const depths = minus(a.center, b.center).map((gap, i) => a.half[i] + b.half[i] - Math.abs(gap));
  return Math.max(Math.min(...depths), 0);
}

export function isInside({ center, half }: Rect, size: Vector): boolean {
  return center.every((at, i) => at >= half[i] && at <= size[i] - half[i]);
}

export function nearestIn({ center, half }: Rect, point: Vector): Vector {
  return point.map((at, i) => clamp(at, center[i] - half[i], center[i] + half[i])) as Vector;
}

function gapToStroke(rect: Rect, from: Vector, to: Vector): number {
  const { center, half } = rect;
  const corners = [-1, 1].flatMap((x) =>
    [-1, 1].map((y) => plus(center, [x * half[0], y * half[1]])),
  );
  const sides = corners.map((corner) => cross(minus(to, from), minus(corner, from)));
  const isAlongside = center.every(
    (at, i) => Math.min(from[i], to[i]) <= at + half[i] && Math.max(from[i], to[i]) >= at - half[i],
  );
  if (isAlongside && Math.min(...sides) <= 0 && Math.max(...sides) >= 0) return 0;
  return Math.min(
    ...[from, to].map((end) => gapBetween(end, nearestIn(rect, end))),
    ...corners.map((corner) => gapToSegment(corner, from, to)),
  );
}

export function gapToLine(rect: Rect, line: Vector[]): number {
  return Math.min(...line.map((to, i) => gapToStroke(rect, line[i - 1] ?? to, to)));
}

/** Whether a chain of points comes within `gap` of a rectangle. */
export function comesWithin(gap: number, rect: Rect, line: Vector[]): boolean {
  const reach = gap + Math.hypot(...rect.half);
  return line.some((to, i) => {
    const from = line[i - 1] ?? to;
    return gapToSegment(rect.center, from, to) < reach && gapToStroke(rect, from, to) < gap;
  });
}

/** The nearest place in the picture that is clear of `taken`. `extraCostAt` is any further cost. */
export function placeNear(
  { center, half }: Rect,
  size: Vector,
  taken: Rect[],
  extraCostAt: (place: Rect) => number = () => 0,
): Rect {
  const costOf = (place: Rect): number =>
    gapBetween(place.center, center) +
    extraCostAt(place) +
    taken.reduce((sum, other) => sum + OVERLAP_COST * overlapOf(place, other), 0);
  const placeAt = (point: Vector): Rect => ({
    half,
    center: point.map((at, i) => clamp(at, half[i], size[i] - half[i])) as Vector,
  });
  let best = placeAt(center);
  for (const reach of SEARCH_RADII) {
    const cost = costOf(best);
    if (cost <= reach) break;
    const ring = arc(center, reach).filter((_, i) => i % 3 === 0);
    best = least(ring.map(placeAt), costOf, cost) ?? best;
  }
  return best;
}
