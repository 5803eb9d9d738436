// Sets arrows that would share a line side by side. All in pixels.
import type { Vector } from "../engine/types.js";
import { between, cross, dot, gapBetween, minus, perp, plus, times } from "../scene/vectors.js";
import type { Part } from "./sheet.js";
import { isSeen } from "./strokes.js";

/** Arrows that never get this far apart read as one. It leaves room for a label at each end. */
const LANE = 22;
/** The sine of the widest angle at which two arrows can be taken for one. */
const NEARLY_PARALLEL = 0.26;
/** Arrows that are abreast for less than this only meet end to end. */
const LEAST_OVERLAP = 6;

function directionOf([tail, tip]: Vector[]): Vector {
  return times(minus(tip, tail), 1 / gapBetween(tail, tip));
}

/** Square to the arrow, on the side to which it gives way. */
export function sidewaysOf({ points, aside = [0, 0] }: Part): Vector {
  const left = perp(directionOf(points));
  return dot(left, aside) < 0 ? times(left, -1) : left;
}

export function shifted<P extends Part>(part: P, shift: Vector): P {
  return { ...part, points: part.points.map((point) => plus(point, shift)) };
}

/** How far `part` must move sideways to have a lane to itself beside `other`. */
function shortfall(part: Part, other: Part): number {
  const [tail, tip] = part.points;
  const along = directionOf(part.points);
  if (Math.abs(cross(along, directionOf(other.points))) > NEARLY_PARALLEL) return 0;
  const [start, end] = other.points.map((point) => dot(minus(point, tail), along));
  const from = Math.max(Math.min(start, end), 0);
  const to = Math.min(Math.max(start, end), gapBetween(tail, tip));
  if (to - from < LEAST_OVERLAP) return 0;
  // How far it has already drawn away from the other, at each end of the stretch that they share.
  const leads = [from, to].map((at) => {
    const abreast = between(other.points[0], other.points[1], (at - start) / (end - start));
    return dot(minus(tail, abreast), sidewaysOf(part));
  });
  if (Math.max(...leads.map(Math.abs)) >= LANE) return 0;
  return Math.max(LANE - Math.max(...leads), -Math.min(...leads));
}

/** Earlier arrows keep their places, and each later one moves by as little as it can. */
export function inLanes<P extends Part>(parts: P[]): P[] {
  const arrows = parts.filter((part) => part.shape === "arrow" && isSeen(part) && !part.isLoose);
  const settled = arrows.filter(({ aside }) => !aside);
  return parts.map((part) => {
    if (!part.aside || !arrows.includes(part)) return part;
    let moved = part;
    // Each move takes it past one more of the others.
    for (const _ of settled) {
      const shift = Math.max(...settled.map((other) => shortfall(moved, other)));
      if (shift > 0) moved = shifted(moved, times(sidewaysOf(part), shift + 0.01));
    }
    settled.push(moved);
    return moved;
  });
}
