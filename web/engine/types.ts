// The public data. Units are metres, seconds and kilograms, y points up, and angles are degrees.
// The fields that C sees have their types generated from its header.
import type {
  ArcWallFields,
  BallFields,
  Box,
  BoxZoneFields,
  ChainWallFields,
  EmitterFields,
  EnergyFields,
  RoundZoneFields,
  SettingsFields,
  SurfaceFields,
  TallyFields,
  Vector,
  WallFields,
  ZoneFields,
} from "./generated/types.js";

export type {
  Box,
  ImpactFields as Impact,
  MoveFields as Move,
  PieceFields as Piece,
  SettingsFields as Settings,
  Vector,
  WallFields as Activity,
} from "./generated/types.js";

/** A vector as a world takes it: any array of two numbers, plain or typed. */
export type VectorLike = Readonly<Vector> | NumberList;
/** Leaves out tuples, so that a literal of the wrong length is still an error. */
type NumberList = ArrayLike<number> & Iterable<number> & { readonly 0?: never };

/** Data as a world takes it, with any kind of array for each vector and box. */
export type Given<Data> = Data extends Vector | Box
  ? Readonly<Data> | NumberList
  : Data extends (infer Item)[]
    ? readonly Given<Item>[]
    : Data extends object
      ? { [Key in keyof Data]: Given<Data[Key]> }
      : Data;

export interface Look {
  /** A CSS colour. */
  color?: string;
  label?: string;
}

interface BallLook {
  /** Seconds of its path to draw, or `true` for all of it. */
  trail?: number | boolean;
}

interface WallLook {
  /** The note that it sounds: a name such as `"F#4"`, or hertz. By default its length chooses. */
  pitch?: string | number;
}

interface ZoneLook {
  /** It lists this many of the first balls to enter, from 1 to 100. */
  ranks?: number;
}

/** All the fields of bodies that C never sees. */
export type AnyLook = Look & BallLook & WallLook & ZoneLook;

/** Of the values that two touching bodies set, the smaller counts; with none, the scene's does. */
export interface Surface extends SurfaceFields, Look {}

export interface Named {
  /** Unique in its scene, and never drawn. `World.find` gives its id. */
  name?: string;
}

export interface Ball extends BallFields, Surface, BallLook, Named {}

export interface Chain extends ChainWallFields, WallFields, Surface, WallLook, Named {
  points: Vector[];
}

export interface Arc extends ArcWallFields, WallFields, Surface, WallLook, Named {}

export type Wall = Chain | Arc;

/** Balls pass through it, and are inside while their centres are. */
export type Zone = (BoxZoneFields | RoundZoneFields) & ZoneFields & Look & ZoneLook & Named;

/** A puzzle's task, which is solved when every zone's goal is met. */
export interface Task {
  text: string;
  /** The most walls that the reader may add. */
  walls?: number;
  /** The most metres of wall that the reader may add. */
  ink?: number;
}

export interface Emitter extends EmitterFields, Named {
  /** Where balls appear. */
  position: Vector;
  ball?: Omit<Ball, "position" | "name">;
}

/** Words, centred on `at`. */
export interface TextNote {
  at: Vector;
  text: string;
  color?: string;
}

/** A ruler shows its own length. */
export interface SpanNote {
  from: Vector;
  to: Vector;
  kind: "arrow" | "line" | "ruler";
  text?: string;
  color?: string;
}

/** A note of the smaller angle between the lines from `at` to the other two points. */
export interface AngleNote {
  at: Vector;
  from: Vector;
  to: Vector;
  kind: "angle";
  text?: string;
  color?: string;
}

/** A mark that nothing hits. */
export type Note = TextNote | SpanNote | AngleNote;

export interface Scene extends SettingsFields {
  /** A scene is always written as 3. */
  version?: 1 | 2 | 3;
  title?: string;
  /** What a picture of the scene shows. It has no effect on the motion. */
  view?: Box;
  /** The quantities to plot, as the `plot` attribute has them. */
  plot?: string;
  /** The view keeps this ball in sight: a name, or `true` for the furthest along gravity. */
  follow?: string | boolean;
  walls?: Wall[];
  balls?: Ball[];
  emitters?: Emitter[];
  zones?: Zone[];
  notes?: Note[];
  task?: Task;
}

declare const STATE: unique symbol;

/** A body's id. Any number will do for one; the type only tells `get` and `tally` what to expect. */
export type Id<State> = number & { readonly [STATE]?: State };

/** A body as a world reports it: with every default filled in. */
type Filled<Body, Keys extends keyof Body> = Body & Required<Pick<Body, Keys>>;

export type SettingsState = Required<Omit<SettingsFields, "bounds">> & SettingsFields;

export interface BallState extends Filled<Ball, keyof BallFields> {
  id: Id<BallState>;
}

/** Of what a wall does, only what differs from standing still is given. */
export interface ChainState extends Filled<Chain, keyof ChainWallFields> {
  id: Id<WallState>;
}

export interface ArcState extends Filled<Arc, keyof ArcWallFields> {
  id: Id<WallState>;
}

export type WallState = ChainState | ArcState;

export type ZoneState = Zone & { id: Id<ZoneState> };

export interface EmitterState extends Filled<Emitter, "rate" | "spread" | "seed"> {
  id: Id<EmitterState>;
  ball: Omit<BallState, "id" | "position" | "name">;
}

export type BodyState = BallState | WallState | EmitterState | ZoneState;

/** The fields to change. `null` takes an optional one back to its default. */
export type Changes<Fields> = {
  [Key in keyof Fields]?:
    | (Key extends "ball" ? Changes<NonNullable<Fields[Key]>> : Given<Fields[Key]>)
    | (undefined extends Fields[Key] ? null : never);
};

/** Counts since the start. */
export type WallTally = Pick<TallyFields, "impacts" | "impulse">;
export type ZoneTally = Pick<TallyFields, "entered" | "inside">;

/** The counts of a body in this state, or of either kind if the state is not known. */
export type Tally<State> = [State] extends [WallState]
  ? WallTally
  : [State] extends [ZoneState]
    ? ZoneTally
    : [State] extends [EmitterState]
      ? Pick<TallyFields, "made">
      : [State] extends [BallState]
        ? Pick<TallyFields, "impacts">
        : WallTally & ZoneTally;

export interface WorldEvent {
  type: "enter" | "leave" | "removed" | "broken" | "sent";
  time: number;
  /** The ball, and then the zone or the wall if there is one. */
  ids: number[];
  /** What has removed the ball. */
  cause?: "bounds" | "zone" | "crushed";
  /** The name of the broken wall, or of the ball if it has gone. */
  name?: string;
}

/** Joules. */
export interface Energy extends EnergyFields {
  total: number;
}

/** The balls in columns, oldest first. The arrays may be longer than `count` needs. */
export interface BallArrays {
  count: number;
  ids: Int32Array;
  /** x and y in turn. */
  positions: Float64Array;
  /** x and y in turn. */
  velocities: Float64Array;
  radii: Float64Array;
  angles: Float64Array;
  colors: (string | undefined)[];
  labels: (string | undefined)[];
  trails: Ball["trail"][];
}

/** A world's whole state, for `World.restore`. It is for memory, not for storage. */
export interface Snapshot {
  readonly [Symbol.toStringTag]: "Snapshot";
  /** The memory that it takes. */
  readonly byteLength: number;
}

export interface StepOptions {
  /**
   * Units of work, from 1 up, after which the step stops early. The outcome is the same,
   * and the step's impacts and events are all listed.
   */
  budget?: number;
}
