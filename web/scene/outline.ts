import type { Activity, Box, Look, Piece, Vector, Wall } from "../engine/types.js";
import { boxAround } from "./extent.js";
import {
  clamp,
  cross,
  dot,
  gapBetween,
  minus,
  perp,
  plus,
  RADIANS_A_DEGREE,
  times,
  turned,
} from "./vectors.js";

/** Degrees of an arc that one chord stands for: as a rule, and at the least. */
const [CHORD_TURN, FINEST_TURN] = [6, 0.1];

/** A wall's shape as the engine fitted it. */
export interface Shape {
  pieces: Piece[];
  /** Close together along the wall, for pointing at it. */
  points: Vector[];
  length: number;
  box: Box;
}

/** A wall as it now stands. One that moves by itself is given its pivot, and the ends of its path. */
export type Outline = Shape &
  Look &
  Activity &
  Pick<Wall, "pitch"> & {
    id: number;
    stroke?: [Vector, Vector];
    /** How near the wall is to breaking, from 0 to 1, if it can break. */
    wear?: number;
  };

export function centerOfArc({ start, direction, curvature }: Piece): Vector {
  return plus(start, times(perp(direction), 1 / curvature));
}

/** The degrees through which a piece turns anticlockwise. A chord leaves its arc's start at half the arc's turn. */
export function turnOf({ start, end, direction, curvature }: Piece): number {
  const chord = minus(end, start);
  const half = Math.abs(Math.atan2(cross(direction, chord), dot(direction, chord)));
  const isWhole = chord[0] === 0 && chord[1] === 0;
  return Math.sign(curvature) * (isWhole ? 360 : (2 * half) / RADIANS_A_DEGREE);
}

/** No point of the wall is further than `tolerance` metres from the line through the shape's points. */
export function shapeOf(pieces: Piece[], tolerance = Infinity): Shape {
  const points = pieces.slice(0, 1).map((piece) => piece.start);
  for (const piece of pieces) {
    const turn = turnOf(piece);
    const allowed = Math.sqrt(8 * tolerance * Math.abs(piece.curvature)) / RADIANS_A_DEGREE;
    const chords = turn && Math.ceil(Math.abs(turn) / clamp(allowed, FINEST_TURN, CHORD_TURN));
    for (let i = 1; i < chords; i++) {
      const center = centerOfArc(piece);
      points.push(plus(center, turned(minus(piece.start, center), (turn * i) / chords)));
    }
    points.push(piece.end);
  }
  let length = 0;
  for (let i = 1; i < points.length; i++) length += gapBetween(points[i - 1], points[i]);
  return { pieces, points, length, box: boxAround(points) };
}
