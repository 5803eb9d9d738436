import type { Vector } from "../engine/types.js";

/** Pixels between a wall's points: enough to hide the steps of a mouse, too few to lose a shape. */
const SPACING = 14;

export function gapBetween(a: Vector, b: Vector): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function centroid(points: Vector[]): Vector {
  const mean = (axis: number): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** Thins a pointer's samples to the points of a smooth wall with the same two ends. */
export function thinStroke(samples: readonly Vector[]): Vector[] {
  const runs: Vector[][] = [];
  for (const sample of samples) {
    const run = runs.at(-1);
    if (run && gapBetween(run[0], sample) < SPACING) run.push(sample);
    else runs.push([sample]);
  }
  // The ends stand in for their own runs, where a hand that starts or stops leaves a hook.
  return [samples[0], ...runs.slice(1, -1).map(centroid), samples[samples.length - 1]];
}
