// The points by which a selected body is reshaped, and the motion of selected walls is set.
import type { Chain, Note, Vector, Zone } from "../engine/types.js";
import { pivotOf, strokeOf } from "../scene/activity.js";
import { type Body, withFields } from "../scene/drawing.js";
import { boxAround, centerOf } from "../scene/extent.js";
import { pointKeysOf, pointsOfNote } from "../scene/notes.js";
import { tidy } from "../scene/numerals.js";
import { degreesOf, gapBetween, minus, plus, times } from "../scene/vectors.js";
import { boxOfZone, cornersOf } from "../scene/zones.js";
import { ARROW_SECONDS } from "../view/marks.js";
import { endsOf, moved, pointOnArc, tidyVector, velocityOf, withBallFields } from "./transform.js";

/** A chain with more corners than this is reshaped by its ends, as a curve is. */
const MOST_CORNERS = 12;

export type WallBody = Body & { kind: "wall" };

export interface Handle<Dragged = Body> {
  at: Vector;
  /** The point that stays, from which the handle's length and angle are told. */
  anchor: Vector;
  /** The whole wall swings about the anchor. */
  swings?: boolean;
  /** The angle from the anchor means nothing, so it is not snapped to. */
  ignoresAngle?: boolean;
  draggedTo(point: Vector): Dragged;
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
  return { at: pointOnArc(circle, 0), anchor: circle.center, ignoresAngle: true, draggedTo };
}

function zoneHandles(body: Body, zone: Zone): Handle[] {
  if (!("box" in zone)) return [radiusHandle(body, zone)];
  return cornersOf(zone.box).map((at, i, corners) => {
    const anchor = corners[(i + 2) % 4];
    const isFlat = (point: Vector): boolean => point.some((value, axis) => value === anchor[axis]);
    const draggedTo = (point: Vector): Body =>
      isFlat(point) ? body : withFields(body, { box: boxAround([anchor, point]) });
    return { at, anchor, ignoresAngle: true, draggedTo };
  });
}

function exitHandles(body: Body, zone: Zone): Handle[] {
  if (!zone.sendsTo) return [];
  const draggedTo = (sendsTo: Vector): Body => withFields(body, { sendsTo });
  return [{ at: zone.sendsTo, anchor: centerOf(boxOfZone(zone)), draggedTo }];
}

/** The far end of the walls' path to and fro, and their pivot. They stand at the first wall's, and set every wall's. */
export function motionHandlesOf(walls: readonly WallBody[]): Handle<Body[]>[] {
  const wall = walls[0].fields;
  const pivot = pivotOf(wall);
  const allHave = (key: string): boolean => walls.every(({ fields }) => key in fields);
  const allWith = (changes: object): Body[] => walls.map((body) => withFields(body, changes));
  const handles: Handle<Body[]>[] = [];
  const end = strokeOf(wall)?.[1];
  const seconds = wall.reverseIn || wall.reverseEvery;
  if (end && seconds && allHave("velocity")) {
    const velocityTo = (to: Vector): Vector => tidyVector(times(minus(to, pivot), 1 / seconds));
    handles.push({
      at: end,
      anchor: pivot,
      draggedTo: (to) => allWith({ velocity: velocityTo(to) }),
    });
  }
  if (allHave("spin")) {
    const draggedTo = (to: Vector): Body[] => allWith({ pivot: to });
    handles.push({ at: pivot, anchor: pivot, ignoresAngle: true, draggedTo });
  }
  return handles;
}

export function handlesOf(body: Body): Handle[] {
  if (body.kind === "zone") {
    return [...zoneHandles(body, body.fields), ...exitHandles(body, body.fields)];
  }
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
