// What is under the pointer.
import { DEFAULT_RADIUS } from "../engine/encode.js";
import type { Vector } from "../engine/types.js";
import type { Body } from "../scene/drawing.js";
import { grown, holds } from "../scene/extent.js";
import { gapBetween, gapToSegment, least } from "../scene/vectors.js";
import type { Run } from "../time/run.js";

/** More starts than this would hide the scene. */
const MOST_STARTS_SHOWN = 200;

export interface RunningBall {
  id: number;
  position: Vector;
  radius: number;
}

export function radiusOf(body: Body & { kind: "ball" | "emitter" }): number {
  return (body.kind === "ball" ? body.fields : body.fields.ball)?.radius ?? DEFAULT_RADIUS;
}

/** The bodies that are shown where the drawing has them: all but the balls of a crowd. */
export function inSight(bodies: Body[]): Body[] {
  const fixed = bodies.filter((body) => body.kind !== "ball");
  return bodies.length - fixed.length > MOST_STARTS_SHOWN ? fixed : bodies;
}

/** Along a wall, or the place where a ball or an emitter starts. */
export function pointsOf(run: Run, body: Body): Vector[] {
  if (body.kind !== "wall") return [body.fields.position];
  return run.world.outlines.get(run.idOf(body) ?? 0)?.points ?? [];
}

/** Metres from `at` to a body of the drawing. Beyond `reach`, it may be told as infinite. */
export function gapToBody(run: Run, body: Body, at: Vector, reach: number): number {
  if (body.kind !== "wall") return gapBetween(at, body.fields.position) - radiusOf(body);
  const outline = run.world.outlines.get(run.idOf(body) ?? 0);
  if (!outline || !holds(grown(outline.box, reach), at)) return Infinity;
  const { points } = outline;
  return points.reduce(
    (gap, point, i) => Math.min(gap, gapToSegment(at, points[i - 1] ?? point, point)),
    Infinity,
  );
}

/** The balls that are now within `reach` metres of the line between two points. */
export function ballsNear(run: Run, from: Vector, to: Vector, reach: number): RunningBall[] {
  const { count, ids, positions, radii } = run.world.ballArrays();
  const near: RunningBall[] = [];
  for (let i = 0; i < count; i++) {
    const position: Vector = [positions[2 * i], positions[2 * i + 1]];
    if (gapToSegment(position, from, to) < radii[i] + reach) {
      near.push({ id: ids[i], position, radius: radii[i] });
    }
  }
  return near;
}

export function ballAt(run: Run, at: Vector, reach: number): RunningBall | undefined {
  return least(ballsNear(run, at, at, reach), (ball) => gapBetween(ball.position, at));
}
