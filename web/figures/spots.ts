// The places at which a label plainly belongs to its part, best first. All in pixels.
import type { Vector } from "../engine/types.js";
import { between, degreesOf, dot, minus, perp, plus, polar, times } from "../scene/vectors.js";
import type { Patch } from "./patches.js";
import type { MeasuredPart } from "./sheet.js";

/** Between a part and its label. */
export const GAP = 4;
/** The same, where a handle is in between. */
const GAP_PAST_HANDLE = 12;
/** Shares of the way along a line. */
const STATIONS = [0.5, 0.62, 0.38, 0.74, 0.26, 0.86, 0.14, 1, 0];
/** Degrees from the best direction. */
const SWINGS = [0, 30, -30, 60, -60];
const FULL_SWINGS = [...SWINGS, 90, -90, 120, -120, 150, -150, 180];
/** An angle's label moves out by these factors, to where there is room between its sides. */
const ANGLE_REACHES = [1, 1.25, 1.5, 1.8, 2.1, 2.5, 3, 3.5];
/** Shares of the way round an angle. A line may run down its middle. */
const ANGLE_STATIONS = [0.5, 0.25, 0.75];

/** Numbers are set smaller than symbols. */
export function isNumeral(text: string): boolean {
  return /^−?\d/.test(text);
}

export function middleOf(points: Vector[]): Vector {
  return times(points.reduce(plus, [0, 0]), 1 / points.length);
}

/** Labels stand away from `crowd`, the middle of the drawing, if they can. */
export function spotsFor(
  { shape, points, isLabelAtTip, isLoose, isSpare, half }: MeasuredPart,
  crowd: Vector,
): Patch[] {
  /** Wholly clear of the line through `anchor` that is square to `way`. */
  const off = (anchor: Vector, way: Vector, swing = 0): Patch => {
    const [x, y] = polar(1, degreesOf(way) + swing);
    const reach = GAP + Math.abs(x) * half[0] + Math.abs(y) * half[1];
    return { center: plus(anchor, times([x, y], reach)), half };
  };
  /** A point has no side to keep clear of, so the label's edge comes right up to it. */
  const near = (anchor: Vector, way: Vector, swing: number, gap: number): Patch => {
    const [x, y] = polar(1, degreesOf(way) + swing);
    const reach = Math.min((half[0] + gap) / Math.abs(x), (half[1] + gap) / Math.abs(y));
    return { center: plus(anchor, times([x, y], reach)), half };
  };
  const around = (anchor: Vector, way: Vector, swings: number[]): Patch[] =>
    [GAP - 1, GAP_PAST_HANDLE].flatMap((gap) =>
      swings.map((swing) => near(anchor, way, swing, gap)),
    );
  const [first, second] = points;
  if (!second) return around(first, minus(first, crowd), FULL_SWINGS);
  if (shape === "wedge") {
    const onArcAt = (share: number): Vector => {
      const index = 1 + share * (points.length - 2);
      return between(points[Math.floor(index)], points[Math.ceil(index)], index % 1);
    };
    return ANGLE_REACHES.flatMap((reach) =>
      ANGLE_STATIONS.map(onArcAt).map((at) => off(between(first, at, reach), minus(at, first))),
    );
  }
  if (points.length > 2) {
    const inside = middleOf(points);
    const stations = STATIONS.map((share) => points[Math.round(share * (points.length - 1))]);
    return [0, 60, -60].flatMap((swing) => stations.map((at) => off(at, minus(at, inside), swing)));
  }
  const left = perp(minus(second, first));
  const outward = times(left, dot(left, minus(between(first, second), crowd)) < 0 ? -1 : 1);
  const beside = STATIONS.flatMap((share) =>
    [0, 180].map((swing) => off(between(first, second, share), outward, swing)),
  );
  if (isSpare) return beside.slice(0, 6);
  const atTip = around(second, minus(second, first), SWINGS);
  if (isLoose) return [atTip[0], ...beside.slice(0, 4), ...atTip.slice(1, 3)];
  const atTail = around(first, minus(first, second), SWINGS);
  return isLabelAtTip ? [...atTip, ...beside, ...atTail] : [...beside, ...atTip, ...atTail];
}
