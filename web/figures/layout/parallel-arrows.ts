// Sets arrows that would share a line side by side. All in pixels.
import type { Vector } from "../../engine/types.js";
import { between, cross, dot, gapBetween, minus, perp, plus, times } from "../../scene/vectors.js";
import type { Part } from "../diagram.js";
import { isVisible } from "./svg-paths.js";

/** Parallel arrows are kept this far apart, which leaves room for a label at each end. */
const MIN_SPACING = 22;
/** The sine of the widest angle at which two arrows can be taken for one. */
const NEARLY_PARALLEL = 0.26;
/** Arrows that run side by side for less than this only meet end to end. */
const LEAST_OVERLAP = 6;

function directionOf([tail, tip]: Vector[]): Vector {
  return times(minus(tip, tail), 1 / gapBetween(tail, tip));
}

/** The unit vector square to an arrow, on the side to which it may be shifted. */
export function sidewaysOf({ points, offsetSide = [0, 0] }: Part): Vector {
  const left = perp(directionOf(points));
  return dot(left, offsetSide) < 0 ? times(left, -1) : left;
}

export function shifted<P extends Part>(part: P, shift: Vector): P {
  return { ...part, points: part.points.map((point) => plus(point, shift)) };
}

/** How far `part` must move sideways to be `MIN_SPACING` from `other`. */
function missingSpacing(part: Part, other: Part): number {
  const [tail, tip] = part.points;
  const along = directionOf(part.points);
  if (Math.abs(cross(along, directionOf(other.points))) > NEARLY_PARALLEL) return 0;
  const [start, end] = other.points.map((point) => dot(minus(point, tail), along));
  const from = Math.max(Math.min(start, end), 0);
  const to = Math.min(Math.max(start, end), gapBetween(tail, tip));
  if (to - from < LEAST_OVERLAP) return 0;
  // The distance between the two arrows, at each end of the stretch that they share.
  const leads = [from, to].map((at) => {
    const alongside = between(other.points[0], other.points[1], (at - start) / (end - start));
    return dot(minus(tail, alongside), sidewaysOf(part));
  });
  if (Math.max(...leads.map(Math.abs)) >= MIN_SPACING) return 0;
  return Math.max(MIN_SPACING - Math.max(...leads), -Math.min(...leads));
}

/** Earlier arrows keep their places, and each later one moves by as little as it can. */
export function separateParallelArrows<P extends Part>(parts: P[]): P[] {
  const arrows = parts.filter(
    (part) => part.shape === "arrow" && isVisible(part) && !part.canSlide && !part.isPinned,
  );
  const settled = arrows.filter(({ offsetSide }) => !offsetSide);
  return parts.map((part) => {
    if (!part.offsetSide || !arrows.includes(part)) return part;
    let moved = part;
    // Each move takes the arrow past one more of the others.
    for (const _ of settled) {
      const shift = Math.max(...settled.map((other) => missingSpacing(moved, other)));
      if (shift > 0) moved = shifted(moved, times(sidewaysOf(part), shift + 0.01));
    }
    settled.push(moved);
    return moved;
  });
}
