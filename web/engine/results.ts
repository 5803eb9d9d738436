// Reads what a page asks for by the thousand in every frame: events, impacts and the balls in columns.
// These readers name each member, which is several times as fast as going by a table.
import type { Pointer } from "./core.js";
import {
  BALL,
  BROKEN,
  CRUSHED,
  ENTERED,
  EVENT,
  IMPACT,
  LEFT,
  REMOVED_BY_BOUNDS,
  REMOVED_BY_ZONE,
  SENT,
  VECTOR,
} from "./generated/structs.js";
import type { Looks } from "./looks.js";
import { readDouble, readVector } from "./numbers.js";
import type { BallArrays, Impact, Vector, WorldEvent } from "./types.js";

const EVENT_TYPES: Record<number, Pick<WorldEvent, "type" | "cause">> = {
  [ENTERED]: { type: "enter" },
  [LEFT]: { type: "leave" },
  [REMOVED_BY_BOUNDS]: { type: "removed", cause: "bounds" },
  [REMOVED_BY_ZONE]: { type: "removed", cause: "zone" },
  [CRUSHED]: { type: "removed", cause: "crushed" },
  [BROKEN]: { type: "broken" },
  [SENT]: { type: "sent" },
};

function readIds(view: DataView, at: Pointer): [number, number] {
  return [view.getInt32(at, true), view.getInt32(at + Int32Array.BYTES_PER_ELEMENT, true)];
}

function readVectors(view: DataView, at: Pointer): [Vector, Vector] {
  return [readVector(view, at), readVector(view, at + VECTOR.size)];
}

export function readEvent(view: DataView, at: Pointer): WorldEvent {
  return {
    ...EVENT_TYPES[view.getInt32(at + EVENT.type, true)],
    time: readDouble(view, at + EVENT.time),
    ids: readIds(view, at + EVENT.ids).filter(Boolean),
  };
}

export function readImpact(view: DataView, at: Pointer): Impact {
  return {
    time: readDouble(view, at + IMPACT.time),
    ids: readIds(view, at + IMPACT.ids),
    point: readVector(view, at + IMPACT.point),
    normal: readVector(view, at + IMPACT.normal),
    before: readVectors(view, at + IMPACT.before),
    after: readVectors(view, at + IMPACT.after),
    impulse: readDouble(view, at + IMPACT.impulse),
  };
}

function newBallArrays(capacity: number): BallArrays {
  return {
    count: 0,
    ids: new Int32Array(capacity),
    positions: new Float64Array(2 * capacity),
    velocities: new Float64Array(2 * capacity),
    radii: new Float64Array(capacity),
    angles: new Float64Array(capacity),
    colors: [],
    labels: [],
    trails: [],
  };
}

export function readBallArrays(
  view: DataView,
  start: Pointer,
  count: number,
  looks: Looks,
  arrays = newBallArrays(count),
): BallArrays {
  // Doubling spares a scene that keeps growing from allocating every frame.
  if (arrays.ids.length < count) Object.assign(arrays, newBallArrays(2 * count));
  const { ids, positions, velocities, radii, angles, colors, labels, trails } = arrays;
  arrays.count = count;
  for (let i = 0, at = start; i < count; i++, at += BALL.size) {
    ids[i] = view.getInt32(at + BALL.id, true);
    for (let axis = 0; axis < 2; axis++) {
      positions[2 * i + axis] = readDouble(view, at + BALL.position + 8 * axis);
      velocities[2 * i + axis] = readDouble(view, at + BALL.velocity + 8 * axis);
    }
    radii[i] = readDouble(view, at + BALL.radius);
    angles[i] = readDouble(view, at + BALL.angle);
    const look = looks.at(view.getUint32(at + BALL.tag, true));
    colors[i] = look.color;
    labels[i] = look.label;
    trails[i] = look.trail;
  }
  return arrays;
}
