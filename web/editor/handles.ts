// The points by which one selected body is reshaped.
import type { Chain, Note, Vector, Wall, Zone } from "../engine/types.js";
import { pivotOf, strokeOf } from "../scene/activity.js";
import { type Body, withFields } from "../scene/drawing.js";
import { boxAround } from "../scene/extent.js";
import { pointKeysOf, pointsOfNote } from "../scene/notes.js";
import { tidy } from "../scene/numerals.js";
import { degreesOf, gapBetween, minus, plus, times } from "../scene/vectors.js";
import { cornersOf } from "../scene/zones.js";
import { ARROW_SECONDS } from "../view/marks.js";
import { endsOf, moved, pointOnArc, tidyVector, velocityOf, withBallFields } from "./transform.js";

/** A chain with more corners than this is reshaped by its ends, as a curve is. */
const MOST_CORNERS = 12;

export interface Handle {
  at: Vector;
  /** The point that stays, from which the handle's length and angle are told. */
  anchor: Vector;
  /** The whole wall swings about the anchor. */
  swings?: boolean;
  draggedTo(point: Vector): Body;
}

function cornerHandles(body: Body, { points }: Chain): Handle[] {
  return points.map((at, i) => ({
    at,
    anchor: points[i - 1] ?? points[1],
    swings: points.length === 2,
    draggedTo: (point) => withFields(body, { points: points.with(i, point) }),
  }));
}

/** A curve keeps its shape: it swings and stretches about its other end. */
function endHandle(body: Body, at: Vector, anchor: Vector): Handle {
  const draggedTo = (point: Vector): Body => {
    const scale = gapBetween(anchor, point) / gapBetween(anchor, at);
    const degrees = degreesOf(minus(point, anchor)) - degreesOf(minus(at, anchor));
    return scale > 0 && scale < Infinity ? moved(body, { pivot: anchor, scale, degrees }) : body;
  };
  return { at, anchor, swings: true, draggedTo };
}

/** A text has no handles: it is only moved. */
function noteHandles(body: Body, note: Note): Handle[] {
  const points = pointsOfNote(note);
  if (points.length === 1) return [];
  return pointKeysOf(note).map((key, i) => ({
    at: points[i],
    anchor: points[i === 1 ? 0 : 1],
    draggedTo: (point) => withFields(body, { [key]: point }),
  }));
}

function radiusHandle(body: Body, circle: { center: Vector; radius: number }): Handle {
  const draggedTo = (point: Vector): Body =>
    withFields(body, { radius: tidy(gapBetween(circle.center, point)) || circle.radius });
  return { at: pointOnArc(circle, 0), anchor: circle.center, draggedTo };
}

function zoneHandles(body: Body, zone: Zone): Handle[] {
  if (!("box" in zone)) return [radiusHandle(body, zone)];
  return cornersOf(zone.box).map((at, i, corners) => {
    const anchor = corners[(i + 2) % 4];
    const isFlat = (point: Vector): boolean => point.some((value, axis) => value === anchor[axis]);
    const draggedTo = (point: Vector): Body =>
      isFlat(point) ? body : withFields(body, { box: boxAround([anchor, point]) });
    return { at, anchor, draggedTo };
  });
}

/** The point that a wall spins about, and the far end of its path to and fro. */
export function motionHandlesOf(body: Body, wall: Wall): Handle[] {
  const pivot = pivotOf(wall);
  const handles: Handle[] = [];
  const end = strokeOf(wall)?.[1];
  const seconds = wall.reverseIn || wall.reverseEvery;
  if (end && seconds) {
    const velocityTo = (to: Vector): Vector => tidyVector(times(minus(to, pivot), 1 / seconds));
    const draggedTo = (to: Vector): Body => withFields(body, { velocity: velocityTo(to) });
    handles.push({ at: end, anchor: pivot, draggedTo });
  }
  if (wall.spin) {
    handles.push({ at: pivot, anchor: pivot, draggedTo: (to) => withFields(body, { pivot: to }) });
  }
  return handles;
}

export function handlesOf(body: Body): Handle[] {
  if (body.kind === "zone") return zoneHandles(body, body.fields);
  if (body.kind === "note") return noteHandles(body, body.fields);
  if (body.kind !== "wall") {
    const anchor = body.fields.position;
    const at = plus(anchor, times(velocityOf(body), ARROW_SECONDS));
    const velocityTo = (point: Vector): Vector =>
      tidyVector(times(minus(point, anchor), 1 / ARROW_SECONDS));
    return [{ at, anchor, draggedTo: (to) => withBallFields(body, { velocity: velocityTo(to) }) }];
  }
  const wall = body.fields;
  if ("points" in wall && wall.points.length <= (wall.smooth ? 2 : MOST_CORNERS)) {
    return cornerHandles(body, wall);
  }
  const ends = endsOf(wall);
  if ("points" in wall || ends.length > 0) {
    return ends.map((at, i) => endHandle(body, at, ends[1 - i]));
  }
  return [radiusHandle(body, wall)];
}
