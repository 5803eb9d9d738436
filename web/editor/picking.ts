// What is under the pointer.

import { DEFAULT_RADIUS } from "../engine/fields.js";
import type { Vector, Wall } from "../engine/types.js";
import { withWorld } from "../engine/world.js";
import type { Run } from "../run/run.js";
import { type Body, hasPosition } from "../scene/drawing.js";
import { boxAround, grown, holds, largerSide } from "../scene/extent.js";
import { memoized } from "../scene/memo.js";
import { pointsOfNote } from "../scene/notes.js";
import { type Shape, shapeOf } from "../scene/outline.js";
import { gapBetween, gapToSegment, least } from "../scene/vectors.js";
import { edgeOfZone, zoneHolds } from "../scene/zones.js";
import type { Camera } from "../view/camera.js";
import { boxOfText } from "../view/text.js";

/** More starts than this would hide the scene. */
const MOST_STARTS_SHOWN = 200;
/** The most starts that are shown of those that a scene came with. More would only confuse the reader. */
const MOST_GIVEN_STARTS = 12;
/** Pixels. A wall no larger than this is one small thing, which is also taken by its middle. */
const LARGEST_SMALL_WALL = 64;
/** Pixels. A ball with a smaller radius is a grain, which hides nothing. */
const LARGEST_GRAIN = 5;

export interface RunningBall {
  id: number;
  position: Vector;
  radius: number;
}

export function radiusOf(body: Body & { kind: "ball" | "emitter" }): number {
  return (body.kind === "ball" ? body.fields : body.fields.ball)?.radius ?? DEFAULT_RADIUS;
}

/** The bodies that are shown where the drawing has them: all but the balls of a crowd. */
export function visibleOf(bodies: Body[]): Body[] {
  const fixed = bodies.filter((body) => body.kind !== "ball");
  return bodies.length - fixed.length > MOST_STARTS_SHOWN ? fixed : bodies;
}

/** As `visibleOf`, but without the starts of a scene that came with many. */
export function selectableOf(bodies: Body[], selection: readonly Body[] = []): Body[] {
  const isGiven = (body: Body): boolean => body.kind === "ball" && body.isAuthors === true;
  if (bodies.filter(isGiven).length <= MOST_GIVEN_STARTS) return visibleOf(bodies);
  const chosen = new Set(selection);
  return visibleOf(bodies.filter((body) => !isGiven(body) || chosen.has(body)));
}

const drawnShapeOf = memoized(
  (wall: Wall): Shape => withWorld({}, (world) => shapeOf(world.pieces(world.addWall(wall)))),
);

/** A wall as the run has it, or as it was drawn if it has broken. */
export function shapeOfWall(run: Run, body: Body & { kind: "wall" }): Shape {
  return run.world.outlines.all.get(run.idOf(body) ?? 0) ?? drawnShapeOf(body.fields);
}

export function isBroken(run: Run, body: Body): boolean {
  return body.kind === "wall" && !run.world.outlines.all.has(run.idOf(body) ?? 0);
}

/** Along a wall, a note or the edge of a zone, or the place where a ball or an emitter starts. */
export function pointsOf(run: Run, body: Body): Vector[] {
  if (body.kind === "note") return pointsOfNote(body.fields);
  if (body.kind === "zone") return edgeOfZone(body.fields);
  if (body.kind !== "wall") return [body.fields.position];
  return shapeOfWall(run, body).points;
}

function gapToLine(at: Vector, points: readonly Vector[]): number {
  return points.reduce(
    (gap, point, i) => Math.min(gap, gapToSegment(at, points[i - 1] ?? point, point)),
    Infinity,
  );
}

/** Metres from `at` to a body of the drawing. Beyond `reach`, it may be told as infinite. */
export function gapToBody(run: Run, body: Body, at: Vector, reach: number, camera: Camera): number {
  if (hasPosition(body)) return gapBetween(at, body.fields.position) - radiusOf(body);
  if (body.kind === "note") {
    const note = body.fields;
    if ("kind" in note) return gapToLine(at, pointsOfNote(note));
    // A wall that runs through a text can still be picked.
    return holds(grown(boxOfText(camera, note), reach / 2), at) ? reach / 2 : Infinity;
  }
  if (body.kind === "zone") return gapToLine(at, edgeOfZone(body.fields));
  const { box, points } = shapeOfWall(run, body);
  return holds(grown(box, reach), at) ? gapToLine(at, points) : Infinity;
}

/** The balls that are now within `reach` metres of the line between two points. */
export function ballsNear(
  run: Pick<Run, "world">,
  from: Vector,
  to: Vector,
  reach: number,
): RunningBall[] {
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

export function ballAt(
  run: Pick<Run, "world">,
  at: Vector,
  reach: number,
): RunningBall | undefined {
  return least(ballsNear(run, at, at, reach), (ball) => gapBetween(ball.position, at));
}

/** Metres: the larger side of the box around a body's points. */
export function sizeOf(run: Run, body: Body): number {
  return largerSide(boxAround(pointsOf(run, body)));
}

export interface Picked {
  body: Body;
  /** It is a ball that was found on the run, away from its start. */
  isCaught?: boolean;
}

/**
 * What a press at `at` means, of `bodies`. What is seen on top comes first: a ball, then a wall or
 * an emitter, and last the ring where a ball starts.
 */
export function pick(
  run: Run,
  bodies: Body[],
  at: Vector,
  reach: number,
  camera: Camera,
  selection?: readonly Body[],
): Picked | undefined {
  const { scale } = camera;
  const gapTo = (body: Body): number => gapToBody(run, body, at, reach, camera);
  const near = ballsNear(run, at, at, reach);
  const gapToBall = (ball: RunningBall): number => gapBetween(ball.position, at) - ball.radius;
  const bodyOf = (ball: RunningBall): Body | undefined =>
    bodies.find((body) => run.idOf(body) === ball.id);
  const ball = least(near.filter(bodyOf), gapToBall);
  const ballBody = ball && bodyOf(ball);
  const running = ballBody && { body: ballBody, isCaught: gapTo(ballBody) >= reach };
  if (ball && gapToBall(ball) <= 0) return running;

  // A poured or emitted ball cannot be selected, but it still hides the rings under it.
  const hidesRings = near.some((it) => gapToBall(it) <= 0 && it.radius * scale > LARGEST_GRAIN);
  const shown = selectableOf(bodies, selection).filter(
    (body) => !(hidesRings && body.kind === "ball"),
  );
  // A wall along a zone's edge comes first, since the zone can be taken by its inside too.
  const drawn = least(shown, (body) => gapTo(body) + (body.kind === "zone" ? reach / 2 : 0), reach);
  if (ball && (!drawn || drawn.kind === "ball" || gapToBall(ball) < gapTo(drawn))) return running;

  const isSmallAndAround = (body: Body): boolean =>
    holds(boxAround(pointsOf(run, body)), at) && sizeOf(run, body) * scale <= LARGEST_SMALL_WALL;
  const isZoneAround = (body: Body): boolean => body.kind === "zone" && zoneHolds(body.fields, at);
  const body = drawn ?? shown.findLast(isSmallAndAround) ?? shown.findLast(isZoneAround);
  return body && { body };
}
