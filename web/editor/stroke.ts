// Turns a hand's shaky samples, in pixels, into the few points of a smooth wall.

import type { Vector } from "../engine/types.js";
import { angleBetween, between, gapBetween, gapToSegment, least, minus } from "../scene/vectors.js";
import { blurred, steadied, tremorOf } from "./tremor.js";

/** Pixels between the evenly spaced points. The lengths below count these points. */
const PITCH = 3;
const SHORTEST_ARM = 2;
const SHORT_ARM = 5;
const LONG_ARM = 13;
/** Degrees. A smaller turn is part of a curve. */
const CORNER_TURN = 40;
/** At a corner a short arm sees all the turn that a long one does; on a curve, under half. */
const CORNER_SHARE = 0.66;
/** A tight bend passes that test too, but the shortest arm sees under half of what the short does. */
const TIP_SHARE = 0.52;
/** A wall gets a point whenever it has turned this many degrees, or gone this far. */
const TURN_A_POINT = 18;
const LONGEST_REACH = 24;
const MOST_SPAN_RATIO = 3;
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

function turnBetween(a: Vector, b: Vector): number {
  return Math.abs(angleBetween(a, b));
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
  const isPointed = (i: number): boolean =>
    [i - 1, i, i + 1].some((k) => turnAt(k, SHORTEST_ARM) > TIP_SHARE * turnAt(i, SHORT_ARM));
  return [...sharpness.keys()].filter((i) => sharpness[i] > 0 && isSharpestNear(i) && isPointed(i));
}

/** A loop three times round, so that its middle round has no ends. */
function threeRounds(loop: Vector[]): Vector[] {
  return [...loop.slice(0, -1), ...loop.slice(0, -1), ...loop];
}

/** The indices of the points that the wall goes through, both ends included. */
function marksAlong(points: Vector[]): number[] {
  const last = points.length - 1;
  const heading = (i: number): Vector => minus(points[i + 1], points[i]);
  const marks = [0];
  let turn = 0;
  for (let i = 1; i < last - 1; i++) {
    turn += turnBetween(heading(i - 1), heading(i));
    const isFar = i - marks[marks.length - 1] >= LONGEST_REACH && last - i >= LONGEST_REACH / 3;
    if (turn <= TURN_A_POINT && !isFar) continue;
    marks.push(i);
    turn = 0;
  }
  return [...marks, last];
}

/** A long span beside a tight bend would swing wide to meet it, so it is halved until it cannot. */
function graded(marks: number[]): number[] {
  const spans = marks.slice(1).map((mark, i) => mark - marks[i]);
  const finer = spans.flatMap((span, i) => {
    const neighbour = Math.min(spans[i - 1] ?? span, spans[i + 1] ?? span);
    const isLong = span > MOST_SPAN_RATIO * neighbour;
    return isLong ? [marks[i], marks[i] + Math.round(span / 2)] : [marks[i]];
  });
  return finer.length > spans.length ? graded([...finer, marks[spans.length]]) : marks;
}

/** All the points of one stretch between corners but its last. */
function fitStretch(rough: Vector[], isLoop: boolean, tremor: number): Vector[] {
  const last = rough.length - 1;
  const points = isLoop
    ? steadied(threeRounds(rough), tremor, last / 2).slice(last, 2 * last + 1)
    : steadied(rough, tremor, last);
  const [start, end] = [points[0], points[last]];
  const staysWithin = (line: Vector[], pixels: number): boolean =>
    line.every((point) => gapToSegment(point, start, end) < pixels);
  // Three points in line keep their line.
  if (staysWithin(points, STRAIGHT_WITHIN) && staysWithin(rough, tremor + 1)) {
    return [start, between(start, end)];
  }
  const marks = graded(marksAlong(points));
  return marks.slice(0, -1).map((i) => points[i]);
}

/** `tremor` is the pixels by which the samples may stray from what was meant. */
export function fitStroke(
  samples: readonly Vector[],
  tremor = tremorOf(samples),
): { points: Vector[]; closed: boolean } {
  const even = evenlySpaced(samples);
  const last = even.length - 1;
  const closed = last > SHORTEST_LOOP && gapBetween(even[0], even[last]) < CLOSING_GAP;
  if (closed) even[last] = even[0];
  const corners = cornersOf(even);
  const isLoop = closed && cornersOf(threeRounds(even)).length === 0;
  const cuts = [0, ...corners, last];
  const stretches = cuts
    .slice(1)
    .map((cut, i) => fitStretch(even.slice(cuts[i], cut + 1), isLoop, tremor));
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
