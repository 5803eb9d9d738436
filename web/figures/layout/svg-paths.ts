// Turns parts into SVG paths, in pixels.
import type { Vector } from "../../engine/types.js";
import {
  between,
  clamp,
  degreesOf,
  dot,
  gapBetween,
  lengthOf,
  minus,
  plus,
  polar,
  times,
} from "../../scene/vectors.js";
import type { Part } from "../diagram.js";

/** Pixels: an arrowhead's length, and that of a turn's. */
const HEAD = 12;
const TURN_HEAD = 8;
/** The shortest arrow that is drawn and labelled, in pixels. */
const SHORTEST = 2;

export function isArrow({ shape }: Part): boolean {
  return shape === "arrow" || shape === "turn";
}

export function isVisible(part: Part): boolean {
  const { points } = part;
  return !isArrow(part) || gapBetween(points[0], points[points.length - 1]) >= SHORTEST;
}

/** Shortens an endless dashed line, since a browser takes seconds to work out its unseen dashes. */
export function clippedToViewport(part: Part, size: Vector): Part {
  const [from, to] = part.points;
  if (part.shape !== "guide" || part.points.length !== 2) return part;
  const middle = times(size, 0.5);
  const way = minus(to, from);
  const nearest = dot(minus(middle, from), way) / dot(way, way);
  const reach = lengthOf(middle) / lengthOf(way);
  if (reach > 0.5) return part;
  const shares = [nearest - reach, nearest + reach].map((share) => clamp(share, 0, 1));
  return { ...part, points: shares.map((share) => between(from, to, share)) };
}

export function pathOf(part: Part): string {
  const { shape, points } = part;
  if (shape === "dots") return points.map((point) => `M${point}h0`).join("");
  if (!isArrow(part)) return `M${points.join(" ")}`;
  if (!isVisible(part)) return "";
  const tip = points[points.length - 1];
  const head = shape === "turn" ? TURN_HEAD : HEAD;
  const neck = points.findLast((point) => gapBetween(point, tip) >= head) ?? points[0];
  const behind = (reach: number, turn: number): Vector =>
    plus(tip, polar(Math.min(reach, gapBetween(neck, tip)), degreesOf(minus(neck, tip)) + turn));
  const shaft = [...points.slice(0, points.indexOf(neck) + 1), behind(head / 2, 0)];
  // A curved shaft goes there and back, so that it encloses nothing to fill.
  if (shape === "turn") shaft.push(...shaft.toReversed());
  // The stroke's round corner adds what is left off the point.
  return `M${shaft.join(" ")}M${[behind(1.5, 0), behind(head, 17), behind(head, -17)].join(" ")}z`;
}
