// Turns a hand's shaky samples, in pixels, into the few points of a smooth wall.
import type { Vector } from "../engine/types.js";
import {
  between,
  clamp,
  cross,
  degreesOf,
  dot,
  gapBetween,
  gapToSegment,
  least,
  minus,
  plus,
  times,
} from "../scene/vectors.js";

/** Pixels between the evenly spaced points. The lengths below count these points. */
const PITCH = 3;
const SHORT_ARM = 5;
const LONG_ARM = 13;
/** Degrees. A smaller turn is part of a curve. */
const CORNER_TURN = 40;
/** At a corner a short arm sees all the turn that a long one does; on a curve, under half. */
const CORNER_SHARE = 0.66;
/** The blur that removes tremor grows with the stroke, so that small shapes keep their form. */
const LEAST_BLUR = 1.5;
const MOST_BLUR = 14;
const POINTS_A_BLUR = 12;
/** A wall gets a point whenever it has turned this many degrees, or gone this far. */
const TURN_A_POINT = 18;
const LONGEST_REACH = 24;
/** Pixels. A stroke that stays this near its chord was meant to be straight. */
const STRAIGHT_WITHIN = 2.5;
/** Pixels. A stroke that ends this near its start, and is long enough, was meant to close. */
const CLOSING_GAP = 16;
const SHORTEST_LOOP = 40;

function evenlySpaced(samples: readonly Vector[]): Vector[] {
  const points = [samples[0]];
  let last = samples[0];
  for (const sample of samples) {
    for (let gap = gapBetween(last, sample); gap >= PITCH; gap -= PITCH) {
      last = between(last, sample, PITCH / gap);
      points.push(last);
    }
  }
  const end = samples[samples.length - 1];
  return [...(points.length > 1 ? points.slice(0, -1) : points), end];
}

/** Beyond its ends the stroke is continued by a half turn, which holds the ends in place. */
function blurred(points: Vector[], width: number): Vector[] {
  const last = points.length - 1;
  const at = (i: number): Vector => {
    const end = clamp(i, 0, last);
    return i === end ? points[i] : minus(times(points[end], 2), points[2 * end - i]);
  };
  const reach = Math.min(last, Math.ceil(3 * width));
  return points.map((_, i) => {
    let sum: Vector = [0, 0];
    let total = 0;
    for (let offset = -reach; offset <= reach; offset++) {
      const weight = Math.exp(-((offset / width) ** 2) / 2);
      sum = plus(sum, times(at(i + offset), weight));
      total += weight;
    }
    return times(sum, 1 / total);
  });
}

/** A blur shrinks curves. Adding back the blur of what it removed restores their size. */
function steadied(points: Vector[], width: number): Vector[] {
  const once = blurred(points, width);
  const removed = points.map((point, i) => minus(point, once[i]));
  return blurred(removed, width).map((lost, i) => plus(once[i], lost));
}

function turnBetween(a: Vector, b: Vector): number {
  return Math.abs(degreesOf([dot(a, b), cross(a, b)]));
}

function cornersOf(points: Vector[]): number[] {
  const calm = blurred(points, 1);
  const last = points.length - 1;
  const turnAt = (i: number, arm: number): number =>
    turnBetween(
      minus(calm[i], calm[Math.max(0, i - arm)]),
      minus(calm[Math.min(last, i + arm)], calm[i]),
    );
  const sharpness = points.map((_, i) => {
    // A hand that starts or stops leaves a hook, which is no corner.
    if (i <= SHORT_ARM || i >= last - SHORT_ARM) return 0;
    const [near, far] = [turnAt(i, SHORT_ARM), turnAt(i, LONG_ARM)];
    const isCorner = far > CORNER_TURN && near > CORNER_SHARE * far;
    return isCorner ? near + far : 0;
  });
  const isSharpestNear = (i: number): boolean => {
    const near = Array.from({ length: 2 * SHORT_ARM + 1 }, (_, k) => i - SHORT_ARM + k);
    return least(near, (k) => -sharpness[k], 0) === i;
  };
  return [...sharpness.keys()].filter((i) => sharpness[i] > 0 && isSharpestNear(i));
}

/** A loop three times round, so that its middle round has no ends. */
function threeRounds(loop: Vector[]): Vector[] {
  return [...loop.slice(0, -1), ...loop.slice(0, -1), ...loop];
}

/** All the points of one stretch between corners but its last. */
function fitStretch(rough: Vector[], isLoop: boolean): Vector[] {
  const last = rough.length - 1;
  const blur = clamp(last / POINTS_A_BLUR / (isLoop ? 2 : 1), LEAST_BLUR, MOST_BLUR);
  const points = isLoop
    ? steadied(threeRounds(rough), blur).slice(last, 2 * last + 1)
    : steadied(rough, blur);
  const [start, end] = [points[0], points[last]];
  // Three points in line keep their line.
  if (points.every((point) => gapToSegment(point, start, end) < STRAIGHT_WITHIN)) {
    return [start, between(start, end)];
  }
  const heading = (i: number): Vector => minus(points[i + 1], points[i]);
  const kept = [start];
  for (let i = 1, from = 0; i < last - 1; i++) {
    const hasTurned = turnBetween(heading(from), heading(i)) > TURN_A_POINT;
    if (!hasTurned && (i - from < LONGEST_REACH || last - i < LONGEST_REACH / 3)) continue;
    kept.push(points[i]);
    from = i;
  }
  return kept;
}

export function fitStroke(samples: readonly Vector[]): { points: Vector[]; closed: boolean } {
  const even = evenlySpaced(samples);
  const last = even.length - 1;
  const closed = last > SHORTEST_LOOP && gapBetween(even[0], even[last]) < CLOSING_GAP;
  if (closed) even[last] = even[0];
  const corners = cornersOf(even);
  const isLoop = closed && cornersOf(threeRounds(even)).length === 0;
  const cuts = [0, ...corners, last];
  const stretches = cuts.slice(1).map((cut, i) => fitStretch(even.slice(cuts[i], cut + 1), isLoop));
  // The engine rounds turns of up to 60°. Points close to a corner keep that rounding unseen.
  const points = stretches.flatMap(([corner, ...rest], i) => {
    if (i === 0) return [corner, ...rest];
    const towards = (to: Vector): Vector =>
      between(corner, to, Math.min(1 / 3, PITCH / gapBetween(corner, to)));
    const before = stretches[i - 1].at(-1) as Vector;
    return [towards(before), corner, towards(rest[0] ?? even[cuts[i + 1]]), ...rest];
  });
  return { points: closed ? points : [...points, even[last]], closed };
}
