// Where the selection's handles and its turning knob are shown, and when a press is on them. They
// always leave some of the body free, so that even a small one can be moved.
import type { Vector } from "../../engine/types.js";
import { type Body, hasPosition, sceneOf } from "../../scene/drawing.js";
import { centerOf, extentOf, grown } from "../../scene/extent.js";
import { clamp, gapBetween, least, plus } from "../../scene/vectors.js";
import { type Handle, handlesOf, motionHandlesOf } from "../handles.js";
import { radiusOf, sizeOf } from "../picking.js";
import type { Touch } from "../snap.js";
import { REACH, type ToolContext } from "./tool.js";

/** Pixels from the selection to the knob. */
const KNOB_RISE = 30;
/** Pixels from a body's rim to a handle that would otherwise be in the way. */
const STAND_OFF = 20;
/** Pixels across the smallest wall that has room for handles on it. */
const SMALLEST_RESHAPED = 40;

/** A handle as it is shown. Places and lengths are metres. */
export interface Grip {
  handle: Handle<Body | Body[]>;
  at: Vector;
  /** The point of the body to which a dotted line leads. */
  tether: Vector;
  /** The offset from the point that is dragged to the pointer. */
  offset: Vector;
  /** A press further away than this misses the grip, however wide the finger. */
  mostReach: number;
}

function isCircle({ kind, fields }: Body): boolean {
  return (kind === "wall" || kind === "zone") && "center" in fields && !("from" in fields);
}

function isText({ kind, fields }: Body): boolean {
  return kind === "note" && !("kind" in fields);
}

export function looksSameTurned(body: Body): boolean {
  return hasPosition(body) || body.kind === "zone" || isCircle(body) || isText(body);
}

function shapeGripsOf({ run, camera }: ToolContext, body: Body): Grip[] {
  const standOff = STAND_OFF / camera.scale;
  const handles = handlesOf(body);
  const [first] = handles;
  if (hasPosition(body)) {
    // A slow ball's arrow ends inside the ball.
    const clear = radiusOf(body) + standOff;
    const isInside = gapBetween(first.at, first.anchor) < clear;
    const at = isInside ? plus(first.anchor, [clear, 0]) : first.at;
    return [{ handle: first, at, tether: first.anchor, offset: [0, 0], mostReach: 0.7 * standOff }];
  }
  const size = sizeOf(run, body);
  if (size * camera.scale >= SMALLEST_RESHAPED) {
    return handles.map((handle) => {
      const { at } = handle;
      return { handle, at, tether: at, offset: [0, 0], mostReach: size / 4 };
    });
  }
  if (!isCircle(body)) return [];
  const offset: Vector = [standOff, 0];
  const at = plus(first.at, offset);
  return [{ handle: first, at, tether: first.at, offset, mostReach: 0.7 * standOff }];
}

export function gripsOf(context: ToolContext): Grip[] {
  const { selection } = context.sketch;
  const walls = selection.filter((body) => body.kind === "wall");
  const mostReach = STAND_OFF / 2 / context.camera.scale;
  const ofShape = selection.length === 1 ? shapeGripsOf(context, selection[0]) : [];
  const ofMotion = (walls.length > 0 ? motionHandlesOf(walls) : []).map(
    (handle): Grip => ({ handle, at: handle.at, tether: handle.anchor, offset: [0, 0], mostReach }),
  );
  return [...ofShape, ...ofMotion];
}

export function gripAt(context: ToolContext, { at, reach }: Touch): Grip | undefined {
  const gapTo = (grip: Grip): number => gapBetween(grip.at, at);
  const grips = gripsOf(context).filter((grip) => gapTo(grip) < grip.mostReach);
  return least(grips, gapTo, reach / context.camera.scale);
}

/** Above the selection, or on the first other side where it can be reached. */
export function knobOf({ sketch, camera }: ToolContext): Vector | undefined {
  const bodies = sketch.selection;
  if (bodies.length === 0 || (bodies.length === 1 && looksSameTurned(bodies[0]))) return undefined;
  const extent = extentOf(sceneOf({ head: {}, bodies }));
  const [left, bottom, right, top] = grown(extent, KNOB_RISE / camera.scale);
  const inSight = grown(camera.toMetreBox(camera.viewport), -KNOB_RISE / camera.scale);
  const [x, y] = centerOf(extent).map((at, axis) => clamp(at, inSight[axis], inSight[axis + 2]));
  const places: Vector[] = [
    [x, top],
    [x, bottom],
    [right, y],
    [left, y],
    // For a selection that fills the screen.
    [x, (y + Math.min(top, inSight[3])) / 2],
  ];
  return places.find((place) => camera.isInViewport(camera.toPixels(place), REACH)) ?? places[0];
}

export function isOnKnob(context: ToolContext, { at, reach }: Touch): boolean {
  const knob = knobOf(context);
  const pixels = knob ? gapBetween(knob, at) * context.camera.scale : Infinity;
  return pixels < Math.min(reach, KNOB_RISE / 2);
}
