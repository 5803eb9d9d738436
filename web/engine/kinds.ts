// The four kinds of body, described alike so that World treats them alike. The tables do most of
// the copying; this has what is particular to each kind.
import { core, memory, type Pointer } from "./core.js";
import { DEFAULT_RADIUS, readFields, withStruct, writeFields } from "./fields.js";
import {
  ARC_WALL_FIELDS,
  BAD_ARC,
  BALL,
  BALL_FIELDS,
  BOX_ZONE_FIELDS,
  CHAIN_WALL_FIELDS,
  EMITTER,
  EMITTER_FIELDS,
  ROUND_ZONE_FIELDS,
  SURFACE_FIELDS,
  VECTOR,
  WALL,
  WALL_FIELDS,
  ZONE,
  ZONE_FIELDS,
} from "./generated/structs.js";
import { SHADE_COUNT } from "./gradient.js";
import type { Looks } from "./looks.js";
import { type Fields, merge, without } from "./merge.js";
import { readDouble, readVector, writeDoubles } from "./numbers.js";
import { ballShape, emitterShape, isRecord, type Shape, wallShape, zoneShape } from "./shapes.js";
import type {
  Ball,
  BallState,
  BodyState,
  Emitter,
  EmitterState,
  Named,
  Wall,
  WallState,
  Zone,
  ZoneState,
} from "./types.js";

export interface Kind<Definition = Named, State = BodyState> {
  /** The kind's word in the names of the C functions. */
  name: "ball" | "wall" | "emitter" | "zone";
  size: number;
  tagOffset: number;
  shape: Shape<Definition>;
  /** Passes a checked definition to C as a struct, and returns the result of `call`. */
  lend(definition: Definition, looks: Looks, call: (at: Pointer) => number): number;
  read(view: DataView, at: Pointer, looks: Looks): State;
  /** What `update` makes of a body. The result is checked afterwards, as a new definition is. */
  merge(present: State, changes: Fields): Fields;
}

/** In WebAssembly, C takes and returns structs through pointers. */
function defaultMass(radius: number): number {
  return withStruct(BALL.size + VECTOR.size, (at) => {
    core().default_ball(at, at + BALL.size, radius);
    return readDouble(memory(), at + BALL.mass);
  });
}

function writeBall(at: Pointer, ball: Ball, tag: number): void {
  const mass = ball.mass ?? defaultMass(ball.radius ?? DEFAULT_RADIUS);
  const view = memory();
  writeFields(view, at, BALL_FIELDS, ball);
  view.setFloat64(at + BALL.mass, mass, true);
  writeFields(view, at + BALL.surface, SURFACE_FIELDS, ball);
  view.setUint32(at + BALL.tag, tag, true);
}

/** A default mass stays the default, and so follows the radius. */
function mergeBall(present: EmitterState["ball"], changes: Fields): Fields {
  const hasDefaultMass = present.mass === defaultMass(present.radius);
  return merge(hasDefaultMass ? { ...present, mass: undefined } : present, changes);
}

export const BALLS: Kind<Ball, BallState> = {
  name: "ball",
  size: BALL.size,
  tagOffset: BALL.tag,
  shape: ballShape,
  lend: (ball, looks, call) =>
    withStruct(BALL.size, (at) => {
      writeBall(at, ball, looks.tagOf(ball));
      return call(at);
    }),
  read(view, at, looks) {
    const ball = { id: view.getInt32(at + BALL.id, true) } as BallState;
    readFields(view, at, BALL_FIELDS, ball);
    readFields(view, at + BALL.surface, SURFACE_FIELDS, ball);
    return Object.assign(ball, looks.at(view.getUint32(at + BALL.tag, true)));
  },
  merge: mergeBall,
};

const OUTLINE_KEYS = ["points", ...Object.keys({ ...CHAIN_WALL_FIELDS, ...ARC_WALL_FIELDS })];

export const WALLS: Kind<Wall, WallState> = {
  name: "wall",
  size: WALL.size,
  tagOffset: WALL.tag,
  shape: wallShape,
  lend(wall, looks, call) {
    const isArc = !("points" in wall);
    // C would take two zeros for no angles, and make a circle.
    if (isArc && wall.from === 0 && wall.to === 0) return BAD_ARC;
    const points = isArc ? [] : wall.points;
    return withStruct(WALL.size + points.length * VECTOR.size, (at) => {
      const view = memory();
      const pointsAt = at + WALL.size;
      for (const [i, point] of points.entries())
        writeDoubles(view, pointsAt + i * VECTOR.size, point);
      view.setUint32(at + WALL.points, pointsAt, true);
      view.setInt32(at + WALL.pointCount, points.length, true);
      view.setUint8(at + WALL.isArc, Number(isArc));
      writeFields(view, at, isArc ? ARC_WALL_FIELDS : CHAIN_WALL_FIELDS, wall);
      writeFields(view, at, WALL_FIELDS, wall);
      writeFields(view, at + WALL.surface, SURFACE_FIELDS, wall);
      view.setUint32(at + WALL.tag, looks.tagOf(wall), true);
      return call(at);
    });
  },
  read(view, at, looks) {
    const isArc = view.getUint8(at + WALL.isArc);
    const pointsAt = view.getUint32(at + WALL.points, true);
    const length = view.getInt32(at + WALL.pointCount, true);
    const points = Array.from({ length }, (_, i) => readVector(view, pointsAt + i * VECTOR.size));
    const wall = { id: view.getInt32(at + WALL.id, true), ...(!isArc && { points }) } as WallState;
    readFields(view, at, isArc ? ARC_WALL_FIELDS : CHAIN_WALL_FIELDS, wall);
    readFields(view, at, WALL_FIELDS, wall);
    readFields(view, at + WALL.surface, SURFACE_FIELDS, wall);
    return Object.assign(wall, looks.at(view.getUint32(at + WALL.tag, true)));
  },
  merge(present, changes) {
    // Points turn an arc into a chain, and a centre does the reverse.
    const changesShape = "points" in present ? changes.center && !changes.points : changes.points;
    const kept = without(present, changesShape ? OUTLINE_KEYS : []);
    // A new interval between reversals counts from now.
    return merge(without(kept, changes.reverseEvery === undefined ? [] : ["reverseIn"]), changes);
  },
};

export const EMITTERS: Kind<Emitter, EmitterState> = {
  name: "emitter",
  size: EMITTER.size,
  tagOffset: EMITTER.ball + BALL.tag,
  shape: emitterShape,
  lend: (emitter, looks, call) =>
    withStruct(EMITTER.size, (at) => {
      const ball = { ...emitter.ball, position: emitter.position };
      const isShaded = (emitter.burst ?? 1) > 1 && ball.color === undefined;
      writeBall(at + EMITTER.ball, ball, isShaded ? looks.gradientTagOf(ball) : looks.tagOf(ball));
      memory().setUint32(at + EMITTER.burstTags, isShaded ? SHADE_COUNT : 0, true);
      writeFields(memory(), at, EMITTER_FIELDS, emitter);
      memory().setUint8(at + EMITTER.endless, Number(emitter.count === undefined));
      return call(at);
    }),
  read(view, at, looks) {
    const { id: _, position, ...ball } = BALLS.read(view, at + EMITTER.ball, looks);
    const emitter = { id: view.getInt32(at + EMITTER.id, true), position } as EmitterState;
    readFields(view, at, EMITTER_FIELDS, emitter);
    if (!view.getUint8(at + EMITTER.endless)) emitter.count ??= 0;
    return Object.assign(emitter, { ball });
  },
  merge(present, changes) {
    const merged = merge(present, changes);
    if (isRecord(changes.ball)) merged.ball = mergeBall(present.ball, changes.ball);
    // To C, an emitter with no time to its next ball keeps its beat.
    if (changes.nextIn === null) merged.nextIn = 0;
    return merged;
  },
};

const REGION_KEYS = Object.keys({ ...BOX_ZONE_FIELDS, ...ROUND_ZONE_FIELDS });

export const ZONES: Kind<Zone, ZoneState> = {
  name: "zone",
  size: ZONE.size,
  tagOffset: ZONE.tag,
  shape: zoneShape,
  lend: (zone, looks, call) =>
    withStruct(ZONE.size, (at) => {
      const view = memory();
      view.setUint8(at + ZONE.isCircle, Number("center" in zone));
      writeFields(view, at, "center" in zone ? ROUND_ZONE_FIELDS : BOX_ZONE_FIELDS, zone);
      writeFields(view, at, ZONE_FIELDS, zone);
      view.setUint32(at + ZONE.tag, looks.tagOf(zone), true);
      return call(at);
    }),
  read(view, at, looks) {
    const isCircle = view.getUint8(at + ZONE.isCircle);
    const zone = { id: view.getInt32(at + ZONE.id, true) } as ZoneState;
    readFields(view, at, isCircle ? ROUND_ZONE_FIELDS : BOX_ZONE_FIELDS, zone);
    readFields(view, at, ZONE_FIELDS, zone);
    return Object.assign(zone, looks.at(view.getUint32(at + ZONE.tag, true)));
  },
  merge(present, changes) {
    // A box turns a round zone into a box, and a centre does the reverse.
    const changesShape = "box" in present ? changes.center && !changes.box : changes.box;
    return merge(without(present, changesShape ? REGION_KEYS : []), changes);
  },
};

export const KINDS: Kind[] = [BALLS, WALLS, EMITTERS, ZONES];
