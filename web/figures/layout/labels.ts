// Lays a drawing out so that it can be read: each label by its own part, and off the other arrows
// and labels. A label with no such place stands further off, with a leader. All in pixels.
import type { Vector } from "../../engine/types.js";
import { between, gapBetween, least, times } from "../../scene/vectors.js";
import type { MeasuredPart } from "../diagram.js";
import { centroidOf, GAP, isNumeral, labelCandidates } from "./label-candidates.js";
import { separateParallelArrows, shifted, sidewaysOf } from "./parallel-arrows.js";
import {
  comesWithin,
  gapToLine,
  isInside,
  nearestIn,
  overlapOf,
  placeNear,
  type Rect,
} from "./rects.js";
import { isArrow, isVisible } from "./svg-paths.js";

/** A label is this much further from any other arrow than from its own. */
const MARGIN = 4;
const CLEARANCE = GAP + MARGIN;
/** How many candidates a label tries, to keep off a line that is no arrow. */
const MOST_TRIES = 12;
/** The extra distance that a label with a leader would go to keep off an arrow. */
const ARROW_COST = 400;
/** The extra distance that it would go to keep its leader from crossing another label. */
const CROSSING_COST = 100;
/** The sideways shifts that a sliding arrow tries, nearest first. */
const SLIDES = [0, ...Array.from({ length: 24 }, (_, i) => [8 * (i + 1), -8 * (i + 1)]).flat()];
/** The fractions of a sliding arrow that must be uncovered. Its tail may meet others. */
const CLEAR_FRACTIONS = [0.45, 0.6, 0.8, 1];
const POINT: Vector = [1, 1];

export interface Label {
  part: MeasuredPart;
  at: Vector;
  /** A line from the part to the label's edge. */
  leader?: Vector[];
}

class Layout {
  readonly parts: MeasuredPart[];
  readonly #size: Vector;
  readonly #taken: Rect[];
  /** The labels' own rectangles, which are in `#taken` too. */
  readonly #labelRects: Rect[] = [];
  readonly #centroid: Vector;

  constructor(parts: MeasuredPart[], size: Vector, covered: Rect[]) {
    this.parts = separateParallelArrows(parts.filter(isVisible));
    this.#size = size;
    this.#taken = [...covered];
    this.#centroid = centroidOf(
      parts.flatMap(({ label, points }) => (label ? points.slice(0, 2) : [])),
    );
    for (const [i, part] of this.parts.entries()) {
      if (part.canSlide) this.parts[i] = this.#slid(part);
    }
  }

  labels(): Label[] {
    const named = this.parts.filter(({ label }) => label);
    const labels: Label[] = named
      .filter(({ shape }) => shape === "caption")
      .map((part) => ({ part, at: part.points[0] }));
    for (const { part, at } of labels) {
      this.#taken.push({ center: at, half: part.half });
    }
    // The labels with the fewest candidates go first, and the optional ones last.
    const waiting = named
      .filter(({ shape }) => shape !== "caption")
      .map((part) => ({
        part,
        rank: isLabelOptional(part) ? Infinity : this.#freeCandidates(part).length,
      }))
      .sort((a, b) => a.rank - b.rank || 0);
    const unplaced: MeasuredPart[] = [];
    for (const { part } of waiting) {
      const candidate = this.#bestCandidate(part);
      if (candidate) labels.push(this.#take(part, candidate));
      else unplaced.push(part);
    }
    for (const part of unplaced) {
      const isNamed = labels.some(
        (it) => it.part.label === part.label && it.part.name === part.name,
      );
      if (!isNamed && !isLabelOptional(part)) labels.push(this.#withLeader(part));
    }
    return labels;
  }

  #take(part: MeasuredPart, candidate: Rect): Label {
    this.#taken.push(candidate);
    this.#labelRects.push(candidate);
    return { part, at: candidate.center };
  }

  #touchesArrow(rect: Rect, gap: number, own?: MeasuredPart): boolean {
    return this.parts.some(
      (part) => part !== own && isArrow(part) && comesWithin(gap, rect, part.points),
    );
  }

  #isFree(rect: Rect): boolean {
    return isInside(rect, this.#size) && !this.#taken.some((other) => overlapOf(rect, other));
  }

  /** `part` may be a trial position of `own`. */
  #freeCandidates(part: MeasuredPart, own = part): Rect[] {
    return labelCandidates(part, this.#centroid).filter((candidate) => {
      if (!this.#isFree(candidate)) return false;
      // An angle or a point lies among arrows, and cannot be taken for one of them.
      if (!isArrow(part)) return !this.#touchesArrow(candidate, GAP);
      const gap = gapToLine(candidate, part.points);
      return gap > GAP / 2 && !this.#touchesArrow(candidate, gap + MARGIN, own);
    });
  }

  #bestCandidate(own: MeasuredPart): Rect | undefined {
    const lines = this.parts.filter(
      (part) => part !== own && part.shape !== "area" && part.name !== "grid" && !isArrow(part),
    );
    const candidates = this.#freeCandidates(own).slice(0, MOST_TRIES);
    return (
      candidates.find(
        (candidate) => !lines.some(({ points }) => comesWithin(1, candidate, points)),
      ) ?? candidates[0]
    );
  }

  #withLeader(part: MeasuredPart): Label {
    const { points, half } = part;
    const anchors = points.length === 2 ? [between(points[0], points[1])] : points;
    const preferred = { center: anchors[anchors.length >> 1], half };
    const leaderTo = (place: Rect): Vector[] => {
      const anchor = least(anchors, (point) => gapBetween(point, place.center)) ?? preferred.center;
      return [anchor, nearestIn(place, anchor)];
    };
    const candidate = placeNear(preferred, this.#size, this.#taken, (place) => {
      const leader = leaderTo(place);
      const crossed = this.#labelRects.filter((other) => comesWithin(1, other, leader));
      return ARROW_COST * +this.#touchesArrow(place, CLEARANCE) + CROSSING_COST * crossed.length;
    });
    return { ...this.#take(part, candidate), leader: leaderTo(candidate) };
  }

  #slid(part: MeasuredPart): MeasuredPart {
    const hasRoom = (trial: MeasuredPart): boolean =>
      CLEAR_FRACTIONS.every((share) => {
        const place = { center: between(trial.points[0], trial.points[1], share), half: POINT };
        return this.#isFree(place) && !this.#touchesArrow(place, CLEARANCE - 2, part);
      }) && this.#freeCandidates(trial, part).length > 0;
    return (
      SLIDES.map((slide) => shifted(part, times(sidewaysOf(part), slide))).find(hasRoom) ?? part
    );
  }
}

/** A bare number, such as an angle's size, is left out where it does not fit. */
function isLabelOptional(part: MeasuredPart): boolean {
  return part.isLabelOptional ?? isNumeral(part.label ?? "");
}

/** Returns the parts as moved, and their labels. No label is put under a `covered` rectangle. */
export function layOut(
  parts: MeasuredPart[],
  size: Vector,
  covered: Rect[],
): [MeasuredPart[], Label[]] {
  const layout = new Layout(parts, size, covered);
  return [layout.parts, layout.labels()];
}
