// Two balls at the moment when they meet. The `balls` figure and the explained bounce share this.
import type { Vector } from "../engine/types.js";
import { degreesOf, minus, perp, plus, times } from "../scene/vectors.js";
import { arc, type Diagram, type Row } from "./diagram.js";

export const SPEED_ROW: Row = ["speed", "({incident2} − {incident1})·{normal}"];
export const IMPULSE_FORMULA = "(1 + {restitution}){speed}{normal} / (1/{mass1} + 1/{mass2})";
export const LEAVING_ROWS: Row[] = [
  ["reflected1", "{incident1} + {impulse}/{mass1}"],
  ["reflected2", "{incident2} − {impulse}/{mass2}"],
];
export const MOMENTUM_ROWS: Row[] = [
  ["momentumIn", "{mass1}{incident1} + {mass2}{incident2}"],
  ["momentumOut", "{mass1}{reflected1} + {mass2}{reflected2}"],
];

export function momentumOf(masses: number[], velocities: Vector[]): Vector {
  return plus(times(velocities[0], masses[0]), times(velocities[1], masses[1]));
}

/** Each mass is written on the side of its ball that is away from the other. */
export function drawMasses(
  diagram: Diagram,
  centers: Vector[],
  radii: number[],
  normal: Vector,
): void {
  for (const [i, center] of centers.entries()) {
    const farSide = arc(center, radii[i], degreesOf(normal) + 180 * i - 60, 120);
    diagram.add("line", "wall", farSide, `[mass${i + 1}]`);
  }
}

/** Each ball's incoming arrow ends at its centre, and its outgoing arrow starts there. */
export function drawVelocities(
  diagram: Diagram,
  centers: Vector[],
  before: Vector[],
  after: Vector[],
  normal: Vector,
): void {
  for (const [i, center] of centers.entries()) {
    diagram.arrow(`incident${i + 1}`, minus(center, before[i]), before[i], {
      offsetSide: perp(normal),
    });
  }
  for (const [i, center] of centers.entries()) {
    const offsetSide = times(perp(normal), i === 0 ? 1 : -1);
    diagram.arrow(`reflected${i + 1}`, center, after[i], { offsetSide, isLabelAtTip: true });
  }
}
