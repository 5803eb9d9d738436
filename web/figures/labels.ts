// Lays a drawing out so that it can be read: each label by its own part, and off the other arrows
// and labels. One that has no such place stands further off, with a leader. All in pixels.
import type { Vector } from "../engine/types.js";
import { between, gapBetween, least, times } from "../scene/vectors.js";
import { inLanes, shifted, sidewaysOf } from "./lanes.js";
import {
  comesWithin,
  gapToLine,
  isInside,
  nearestIn,
  overlapOf,
  type Patch,
  placeNear,
} from "./patches.js";
import type { MeasuredPart } from "./sheet.js";
import { GAP, isNumeral, middleOf, spotsFor } from "./spots.js";
import { isArrow, isSeen } from "./strokes.js";

/** A label is this much further from any other arrow than from its own. */
const MARGIN = 4;
const CLEARANCE = GAP + MARGIN;
/** The spots that a label would pass over to keep off a line that is no arrow. */
const MOST_TRIES = 12;
/** The detour that a label with a leader would make to keep off an arrow. */
const ARROW_COST = 400;
/** The same, to keep its leader from striking through another label. */
const STRIKE_COST = 100;
/** How far a loose arrow is slid, nearest first. */
const SLIDES = [0, ...Array.from({ length: 24 }, (_, i) => [8 * (i + 1), -8 * (i + 1)]).flat()];
/** Shares of the way along a loose arrow that must be in the open. Its tail may meet others. */
const OPEN_STRETCH = [0.45, 0.6, 0.8, 1];
const POINT: Vector = [1, 1];

export interface Label {
  part: MeasuredPart;
  at: Vector;
  /** From its part to the label's edge. */
  leader?: Vector[];
}

class Layout {
  readonly parts: MeasuredPart[];
  readonly #size: Vector;
  readonly #taken: Patch[];
  /** Of those, the places of labels. */
  readonly #lettered: Patch[] = [];
  readonly #crowd: Vector;

  constructor(parts: MeasuredPart[], size: Vector, covered: Patch[]) {
    this.parts = inLanes(parts.filter(isSeen));
    this.#size = size;
    this.#taken = [...covered];
    this.#crowd = middleOf(parts.flatMap(({ label, points }) => (label ? points.slice(0, 2) : [])));
    for (const [i, part] of this.parts.entries()) {
      if (part.isLoose) this.parts[i] = this.#slid(part);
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
    // Those with the least choice go first, but a measure can be done without and so goes last.
    const waiting = named
      .filter(({ shape }) => shape !== "caption")
      .map((part) => ({ part, rank: isSpare(part) ? Infinity : this.#clearSpots(part).length }))
      .sort((a, b) => a.rank - b.rank || 0);
    const crowdedOut: MeasuredPart[] = [];
    for (const { part } of waiting) {
      const spot = this.#bestSpot(part);
      if (spot) labels.push(this.#take(part, spot));
      else crowdedOut.push(part);
    }
    for (const part of crowdedOut) {
      const isNamed = labels.some(
        (it) => it.part.label === part.label && it.part.name === part.name,
      );
      if (!isNamed && !isSpare(part)) labels.push(this.#withLeader(part));
    }
    return labels;
  }

  #take(part: MeasuredPart, spot: Patch): Label {
    this.#taken.push(spot);
    this.#lettered.push(spot);
    return { part, at: spot.center };
  }

  #touchesArrow(patch: Patch, gap: number, own?: MeasuredPart): boolean {
    return this.parts.some(
      (part) => part !== own && isArrow(part) && comesWithin(gap, patch, part.points),
    );
  }

  #isFree(patch: Patch): boolean {
    return isInside(patch, this.#size) && !this.#taken.some((other) => overlapOf(patch, other));
  }

  /** `part` may be a trial position of `own`. */
  #clearSpots(part: MeasuredPart, own = part): Patch[] {
    return spotsFor(part, this.#crowd).filter((spot) => {
      if (!this.#isFree(spot)) return false;
      // An angle or a point lies among arrows, and cannot be taken for one of them.
      if (!isArrow(part)) return !this.#touchesArrow(spot, GAP);
      const gap = gapToLine(spot, part.points);
      return gap > GAP / 2 && !this.#touchesArrow(spot, gap + MARGIN, own);
    });
  }

  #bestSpot(own: MeasuredPart): Patch | undefined {
    const lines = this.parts.filter(
      (part) => part !== own && part.shape !== "area" && part.name !== "grid" && !isArrow(part),
    );
    const spots = this.#clearSpots(own).slice(0, MOST_TRIES);
    return (
      spots.find((spot) => !lines.some(({ points }) => comesWithin(1, spot, points))) ?? spots[0]
    );
  }

  #withLeader(part: MeasuredPart): Label {
    const { points, half } = part;
    const anchors = points.length === 2 ? [between(points[0], points[1])] : points;
    const wish = { center: anchors[anchors.length >> 1], half };
    const leaderTo = (place: Patch): Vector[] => {
      const anchor = least(anchors, (point) => gapBetween(point, place.center)) ?? wish.center;
      return [anchor, nearestIn(place, anchor)];
    };
    const spot = placeNear(wish, this.#size, this.#taken, (place) => {
      const leader = leaderTo(place);
      const struck = this.#lettered.filter((other) => comesWithin(1, other, leader));
      return ARROW_COST * +this.#touchesArrow(place, CLEARANCE) + STRIKE_COST * struck.length;
    });
    return { ...this.#take(part, spot), leader: leaderTo(spot) };
  }

  #slid(part: MeasuredPart): MeasuredPart {
    const hasRoom = (trial: MeasuredPart): boolean =>
      OPEN_STRETCH.every((share) => {
        const place = { center: between(trial.points[0], trial.points[1], share), half: POINT };
        return this.#isFree(place) && !this.#touchesArrow(place, CLEARANCE - 2, part);
      }) && this.#clearSpots(trial, part).length > 0;
    return (
      SLIDES.map((slide) => shifted(part, times(sidewaysOf(part), slide))).find(hasRoom) ?? part
    );
  }
}

/** A bare number, such as an angle's size, is left out where it does not fit. */
function isSpare(part: MeasuredPart): boolean {
  return part.isSpare ?? isNumeral(part.label ?? "");
}

/** `covered` is what no label may lie under. */
export function layOut(
  parts: MeasuredPart[],
  size: Vector,
  covered: Patch[],
): [MeasuredPart[], Label[]] {
  const layout = new Layout(parts, size, covered);
  return [layout.parts, layout.labels()];
}
