// The arrow keys can only draw a slope as a staircase. This finds the line that was meant.
import type { Vector } from "../engine/types.js";
import { between, cross, dot, gapBetween, lengthOf, minus } from "../scene/vectors.js";
import { fitStroke } from "./stroke.js";

/** Steps. A turn that is taken back within this many is a stair, not a corner. */
const LONGEST_STAIR = 4;
/** Steps by which the middles of the stairs may stray from the slope that they stand for. */
const STRAY = 0.45;
/** The cosine of the least angle that counts as a turn. */
const STRAIGHT_ON = 0.99;

/** Steps in one direction. */
interface Leg {
  from: Vector;
  to: Vector;
  steps: number;
}

const wayOf = ({ from, to }: Leg): Vector => minus(to, from);

function legsOf(samples: readonly Vector[]): Leg[] {
  const legs: Leg[] = [];
  for (const [i, to] of samples.slice(1).entries()) {
    const step: Leg = { from: samples[i], to, steps: 1 };
    const length = lengthOf(wayOf(step));
    if (length === 0) continue;
    const leg = legs.at(-1);
    if (leg && dot(wayOf(leg), wayOf(step)) > STRAIGHT_ON * length * lengthOf(wayOf(leg))) {
      leg.to = to;
      leg.steps++;
    } else legs.push(step);
  }
  return legs;
}

/** Fits a wall, as `fitStroke` does, to the pixels that the keyboard's cursor has been at. */
export function fitSteps(samples: readonly Vector[]): ReturnType<typeof fitStroke> {
  const legs = legsOf(samples);
  /** The turn at the end of leg `i`: 1 or −1 for its two ways, else 0. */
  const turnAfter = (i: number): number =>
    legs[i] && legs[i + 1] ? Math.sign(cross(wayOf(legs[i]), wayOf(legs[i + 1]))) : 0;
  const isZigzag = (i: number): boolean =>
    turnAfter(i - 1) * turnAfter(i) < 0 && legs[i].steps <= LONGEST_STAIR;
  /** The first and the last leg have one turn, and are stairs if they repeat one. */
  const repeats = (end: number, other: number): boolean =>
    isZigzag(other) && legs[end].steps <= legs[other].steps;
  const last = legs.length - 1;
  const isStair = (i: number): boolean =>
    isZigzag(i) || (i === 0 && repeats(0, 2)) || (i === last && repeats(last, last - 2));
  const stairs = legs.filter((_, i) => isStair(i));
  if (stairs.length === 0) return fitStroke([samples[0], ...legs.map(({ to }) => to)]);

  // The middles of a regular staircase's treads and risers lie on one straight line.
  const meant = legs.flatMap(({ from, to }, i) => {
    const endsAtCorner = !isStair(i) && !isStair(i + 1);
    const startsAtCorner = !isStair(i - 1) && !isStair(i);
    const isEnd = i === 0 || i === last;
    const isShortEnd = isEnd && legs[i].steps <= LONGEST_STAIR;
    const middle = isShortEnd || (startsAtCorner && endsAtCorner) ? [] : [between(from, to)];
    return endsAtCorner || i === last ? [...middle, to] : middle;
  });
  const riser = Math.max(...stairs.map(({ from, to }) => gapBetween(from, to)));
  return fitStroke([samples[0], ...meant], STRAY * riser);
}
