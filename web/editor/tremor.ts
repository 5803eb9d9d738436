// Takes the tremor out of a stroke, and leaves its shape. Places are pixels.
import type { Vector } from "../engine/types.js";
import {
  between,
  clamp,
  cross,
  gapToSegment,
  lengthOf,
  minus,
  plus,
  times,
} from "../scene/vectors.js";

/** Pixels by which the steadiest and the shakiest hand are taken to stray. */
const LEAST_TREMOR = 3;
const MOST_TREMOR = 7;
/** A hand strays this many times as far as it jitters from one sample to the next. */
const TREMOR_A_JITTER = 20;
/** Pixels of jitter that come of whole pixels alone. */
const ROUNDING_JITTER = 0.2;
/** Where a stroke has fine detail, the wall keeps to it within this share of the tremor. */
const DETAIL_SHARE = 0.35;
/** The blur's width, in points of the stroke. The first blur grows with the stroke, so that small shapes keep their form. */
const LEAST_BLUR = 1;
const MOST_BLUR = 14;
const POINTS_A_BLUR = 12;
const NARROWING = 1.5;

/** A fourth difference leaves almost nothing of a smooth curve, and √70 times any noise. */
const FOURTH_DIFFERENCE = [1, -4, 6, -4, 1].map((weight) => weight / Math.sqrt(70));

/** Pixels by which the hand that made these samples strays. */
export function tremorOf(samples: readonly Vector[]): number {
  const jitters = samples.slice(FOURTH_DIFFERENCE.length - 1).map((last, first) => {
    const terms = FOURTH_DIFFERENCE.map((weight, i) => times(samples[first + i], weight));
    // Along the stroke, it would tell only of an uneven pace.
    const along = minus(last, samples[first]);
    return Math.abs(cross(along, terms.reduce(plus))) / (lengthOf(along) || 1);
  });
  const median = jitters.sort((a, b) => a - b)[Math.floor(jitters.length / 2)] ?? 0;
  return clamp(TREMOR_A_JITTER * (median - ROUNDING_JITTER), LEAST_TREMOR, MOST_TREMOR);
}

/** Beyond its ends the stroke is continued by a half turn, which holds the ends in place. */
export function blurred(points: Vector[], width: number): Vector[] {
  const last = points.length - 1;
  const reach = Math.min(last, Math.ceil(3 * width));
  const padded = Array.from({ length: last + 1 + 2 * reach }, (_, place): Vector => {
    const i = place - reach;
    const end = clamp(i, 0, last);
    return i === end ? points[i] : minus(times(points[end], 2), points[2 * end - i]);
  });
  const weights = Array.from({ length: 2 * reach + 1 }, (_, i) =>
    Math.exp(-(((i - reach) / width) ** 2) / 2),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  const meanAt = (first: number, axis: number): number =>
    weights.reduce((sum, weight, i) => sum + weight * padded[first + i][axis], 0) / total;
  return points.map((_, i) => [meanAt(i, 0), meanAt(i, 1)]);
}

/** A blur shrinks curves. Adding back the blur of what it removed restores their size. */
function smoothed(points: Vector[], width: number): Vector[] {
  const once = blurred(points, width);
  const removed = points.map((point, i) => minus(point, once[i]));
  return blurred(removed, width).map((lost, i) => plus(once[i], lost));
}

/** The distance from a point to the part of a line that is within `reach` points of the line's point `i`. */
function gapNear(point: Vector, line: Vector[], i: number, reach: number): number {
  let gap = Infinity;
  for (let k = Math.max(1, i - reach); k <= Math.min(line.length - 1, i + reach); k++) {
    gap = Math.min(gap, gapToSegment(point, line[k - 1], line[k]));
  }
  return gap;
}

/** A weight for each point: 1 within `reach` points of a flagged one, easing to 0 at twice that. */
function spread(flags: boolean[], reach: number): number[] {
  const distances = flags.map((isFlagged) => (isFlagged ? 0 : Infinity));
  for (let i = 1, back = flags.length - 2; back >= 0; i++, back--) {
    distances[i] = Math.min(distances[i], distances[i - 1] + 1);
    distances[back] = Math.min(distances[back], distances[back + 1] + 1);
  }
  return distances.map((far) => (1 + Math.cos(Math.PI * clamp(far / reach - 1, 0, 1))) / 2);
}

/**
 * Blurs evenly spaced points widely, then ever more narrowly wherever that has moved them further
 * than `tremor`. `size` is the size of the whole shape, in points.
 */
export function steadied(points: Vector[], tremor: number, size: number): Vector[] {
  const ink = smoothed(points, LEAST_BLUR);
  const allowed = points.map(() => tremor);
  let width = clamp(size / POINTS_A_BLUR, NARROWING * LEAST_BLUR, MOST_BLUR);
  let fit = smoothed(points, width);
  while (width > LEAST_BLUR) {
    const hasStrayed = ink.map((point, i) => gapNear(point, fit, i, Math.ceil(width)) > allowed[i]);
    if (!hasStrayed.includes(true)) break;
    const shares = spread(hasStrayed, 2.5 * width);
    width /= NARROWING;
    const closer = smoothed(points, width);
    fit = fit.map((point, i) => between(point, closer[i], shares[i]));
    for (const [i, share] of shares.entries()) if (share === 1) allowed[i] = DETAIL_SHARE * tremor;
  }
  return fit;
}
