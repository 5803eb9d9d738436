// The places at which a label plainly belongs to its part, best first. All in pixels.
import type { Vector } from "../../engine/types.js";
import { between, degreesOf, dot, minus, perp, plus, polar, times } from "../../scene/vectors.js";
import type { MeasuredPart } from "../diagram.js";
import type { Rect } from "./rects.js";

/** The gap between a part and its label. */
export const GAP = 4;
/** The gap where a handle lies between the two. */
const GAP_PAST_HANDLE = 12;
/** The fractions of a line at which a label may stand, best first. */
const FRACTIONS = [0.5, 0.62, 0.38, 0.74, 0.26, 0.86, 0.14, 1, 0];
/** Degrees by which a label's direction from its anchor may differ from the best one. */
const OFFSET_ANGLES = [0, 30, -30, 60, -60];
const ALL_OFFSET_ANGLES = [...OFFSET_ANGLES, 90, -90, 120, -120, 150, -150, 180];
/** An angle's label moves out by these factors, to where there is room between its sides. */
const ANGLE_RADII = [1, 1.25, 1.5, 1.8, 2.1, 2.5, 3, 3.5];
/** The fractions of an angle at which its label may stand. A line may run down its middle. */
const ANGLE_FRACTIONS = [0.5, 0.25, 0.75];

/** Numbers are set smaller than symbols. */
export function isNumeral(text: string): boolean {
  return /^−?\d/.test(text);
}

export function centroidOf(points: Vector[]): Vector {
  return times(points.reduce(plus, [0, 0]), 1 / points.length);
}

/** Labels stand away from `centroid`, the middle of the drawing, if they can. */
export function labelCandidates(
  { shape, points, isLabelAtTip, canSlide, isLabelOptional, half }: MeasuredPart,
  centroid: Vector,
): Rect[] {
  /** A rectangle wholly clear of the line through `anchor` that is square to `way`. */
  const off = (anchor: Vector, way: Vector, offset = 0): Rect => {
    const [x, y] = polar(1, degreesOf(way) + offset);
    const reach = GAP + Math.abs(x) * half[0] + Math.abs(y) * half[1];
    return { center: plus(anchor, times([x, y], reach)), half };
  };
  /** A point has no side to keep clear of, so the label's edge comes right up to it. */
  const near = (anchor: Vector, way: Vector, offset: number, gap: number): Rect => {
    const [x, y] = polar(1, degreesOf(way) + offset);
    const reach = Math.min((half[0] + gap) / Math.abs(x), (half[1] + gap) / Math.abs(y));
    return { center: plus(anchor, times([x, y], reach)), half };
  };
  const around = (anchor: Vector, way: Vector, offsets: number[]): Rect[] =>
    [GAP - 1, GAP_PAST_HANDLE].flatMap((gap) =>
      offsets.map((offset) => near(anchor, way, offset, gap)),
    );
  const [first, second] = points;
  if (!second) return around(first, minus(first, centroid), ALL_OFFSET_ANGLES);
  if (shape === "wedge") {
    const onArcAt = (share: number): Vector => {
      const index = 1 + share * (points.length - 2);
      return between(points[Math.floor(index)], points[Math.ceil(index)], index % 1);
    };
    return ANGLE_RADII.flatMap((reach) =>
      ANGLE_FRACTIONS.map(onArcAt).map((at) => off(between(first, at, reach), minus(at, first))),
    );
  }
  if (points.length > 2) {
    const inside = centroidOf(points);
    const anchors = FRACTIONS.map((share) => points[Math.round(share * (points.length - 1))]);
    return [0, 60, -60].flatMap((offset) =>
      anchors.map((at) => off(at, minus(at, inside), offset)),
    );
  }
  const left = perp(minus(second, first));
  const outward = times(left, dot(left, minus(between(first, second), centroid)) < 0 ? -1 : 1);
  const beside = FRACTIONS.flatMap((share) =>
    [0, 180].map((offset) => off(between(first, second, share), outward, offset)),
  );
  if (isLabelOptional) return beside.slice(0, 6);
  const atTip = around(second, minus(second, first), OFFSET_ANGLES);
  if (canSlide) return [atTip[0], ...beside.slice(0, 4), ...atTip.slice(1, 3)];
  const atTail = around(first, minus(first, second), OFFSET_ANGLES);
  return isLabelAtTip ? [...atTip, ...beside, ...atTail] : [...beside, ...atTip, ...atTail];
}
