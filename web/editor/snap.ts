import type { Vector } from "../engine/types.js";
import type { Body } from "../scene/drawing.js";
import { roundTo } from "../scene/numerals.js";
import { degreesOf, gapBetween, least, minus, plus, polar } from "../scene/vectors.js";
import type { Camera } from "../view/camera.js";
import { endsOf, tidyVector } from "./transform.js";

/** Pixels within which a wall's end, a crossing of the grid and a round angle pull. */
const END_PULL = 12;
const GRID_PULL = 7;
const ANGLE_PULL = 7;
/** Degrees between round angles. */
export const ANGLE_STEP = 15;
/** Degrees by which a round angle may turn a line, so that a short one can lie between two. */
const MOST_TURN = 2;

export interface Touch {
  /** The place in metres, rounded to what a pixel can tell. */
  at: Vector;
  /** Pixels within which the touch is on a body or a handle. A finger's is wider than a pointer's. */
  reach: number;
  /** The touch moves by the arrow keys, in steps along the axes. */
  isStepped?: boolean;
  /** Shift holds angles to their steps, and adds to a selection. */
  shiftKey: boolean;
  /** Alt turns snapping off. */
  altKey: boolean;
}

export function nearestEnd(
  bodies: readonly Body[],
  camera: Camera,
  at: Vector,
): Vector | undefined {
  const ends = bodies.flatMap((body) => (body.kind === "wall" ? endsOf(body.fields) : []));
  return least(ends, (end) => gapBetween(end, at), END_PULL / camera.scale);
}

/** Pulls a touch to the end of a wall, else to the grid, else to a round angle as seen from `anchor`. */
export function snapped(
  bodies: readonly Body[],
  camera: Camera,
  { at, reach, shiftKey, altKey }: Touch,
  anchor?: Vector,
): Vector {
  if (altKey) return at;
  const isWithin = (pull: number, point: Vector): boolean =>
    gapBetween(point, at) * camera.scale < pull;
  const end = nearestEnd(bodies, camera, at);
  const nearest = at.map((value) => roundTo(value, camera.gridStep)) as Vector;
  const crossing = isWithin(GRID_PULL, nearest) ? nearest : undefined;
  if (!anchor) return end ?? crossing ?? at;

  const angleTo = (point: Vector): number => degreesOf(minus(point, anchor));
  const length = roundTo(gapBetween(anchor, at), camera.grain);
  const pointAt = (degrees: number): Vector => tidyVector(plus(anchor, polar(length, degrees)));
  const angle = angleTo(at);
  const round = roundTo(angle, ANGLE_STEP);
  if (shiftKey) return pointAt(round);
  if (end) return end;
  const isRound = Math.abs(angle - round) < MOST_TURN && isWithin(ANGLE_PULL, pointAt(round));
  const isFinger = reach > END_PULL;
  if (!isFinger) return crossing ?? (isRound ? pointAt(round) : at);
  // A finger has no Alt to escape a pull. It draws whole degrees, and the grid may not change them.
  const degrees = isRound ? round : Math.round(angle);
  const isOnLine = crossing && (Math.round(angleTo(crossing)) - degrees) % 360 === 0;
  return isOnLine ? crossing : pointAt(degrees);
}
