// A ball's spin, drawn as an arc about it.
import type { Vector } from "../engine/types.js";
import { degreesOf } from "../scene/vectors.js";
import { arc, type Diagram } from "./diagram.js";

/** Degrees of arc for the slowest spin and for the fastest. */
const [LEAST_SWEEP, MOST_SWEEP] = [35, 110];
/** A spin that is less than this share of the fastest is not drawn. */
const LEAST_SHARE = 0.01;

/** `share` is the spin over the fastest in the picture, and `side` points at the arc's middle. */
export function drawSpin(
  diagram: Diagram,
  name: string,
  center: Vector,
  radius: number,
  side: Vector,
  share: number,
): void {
  if (!(Math.abs(share) >= LEAST_SHARE)) return;
  const sweep = Math.sign(share) * LEAST_SWEEP + share * (MOST_SWEEP - LEAST_SWEEP);
  diagram.add("turn", name, arc(center, radius, degreesOf(side) - sweep / 2, sweep), `{${name}}`);
}
