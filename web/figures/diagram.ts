// A diagram describes what a figure or an explained bounce shows: parts, handles and formula.
import type { Box, Vector } from "../engine/types.js";
import { boxAround } from "../scene/extent.js";
import { plus, polar } from "../scene/vectors.js";

export type Value = number | number[];

/**
 * Each shape is a class in the style sheet. A `turn` is an arc with an arrowhead. A `caption` is
 * only a label, which stays where it is put.
 */
export type Shape =
  ("arrow" | "turn" | "line" | "guide" | "wall") | ("area" | "wedge" | "ball" | "dots" | "caption");

export interface Part {
  shape: Shape;
  /** The value that the part pictures. It sets the colour, and is the name that `hide` takes. */
  name: string;
  points: Vector[];
  /** Text in which each `{name}` stands for a symbol or a word, and each `[name]` for a value. */
  label?: string;
  /** Puts an arrow's label at its tip rather than beside its middle. */
  isLabelAtTip?: boolean;
  /** The side to which an arrow moves if it would lie along another. Without one it stays. */
  offsetSide?: Vector;
  /** The arrow shows only a direction, so it slides sideways to wherever there is room. */
  canSlide?: boolean;
  /** The arrow stays on its point even if others lie along it, and it shifts none of them. */
  isPinned?: boolean;
  /** The label is left out if it has no room beside the part's middle. */
  isLabelOptional?: boolean;
}

/** A part in pixels, whose `label` is the very text to show. */
export interface MeasuredPart extends Part {
  /** Half the label's width and half its height. */
  half: Vector;
}

type ArrowStyle = Pick<Part, "label" | "isLabelAtTip" | "offsetSide" | "canSlide">;

export interface Handle {
  /** The input that the handle sets. */
  name: string;
  at: Vector;
  valueAt(place: Vector): Value;
  /** For a handle with one degree of freedom: the value one step on (1) or back (−1). */
  stepped?(way: number): Value;
}

/**
 * A line of the formula: a value's name, and how it is worked out, written like a label. With
 * `hasNoValue` the line ends at its formula, as a function's must.
 */
export type Row = [name: string, formula?: string, hasNoValue?: boolean];

/** The attributes that figures start from. A kind gets those for which it has defaults. */
export interface Inputs {
  incident: Vector;
  normal: Vector;
  from: Vector;
  to: Vector;
  point: Vector;
  direction: Vector;
  restitution: number;
  stage: number;
  radius: number;
  turn: number;
  tilt: number;
  drop: number;
  rate: number;
  point1: Vector;
  point2: Vector;
  incident1: Vector;
  incident2: Vector;
  velocity: Vector;
  mass2: number;
  friction: number;
  spin: number;
  /** 1 to show the usual mistake beside the truth, or 0. */
  mistake: number;
}

export interface Kind {
  defaults: { [Name in keyof Inputs]?: Value };
  /** The smallest area that the picture shows, with y up. */
  view: Box;
  /** The share of the picture's height that the diagram's `strip` takes. */
  stripShare?: number;
  /**
   * Fills the diagram. Rows and handles must come first, so that the reader can still mend a zero
   * vector that the core refuses. `up` is the y that points up the page, 1 or −1.
   */
  draw(diagram: Diagram, inputs: Inputs, up: number): void;
}

export const ORIGIN: Vector = [0, 0];

const FRAMED_SHAPES: Shape[] = ["arrow", "turn", "dots", "caption"];
/** Degrees between an arc's points, at most. */
const ARC_STEP = 6;

export function arc(center: Vector, radius: number, from = 0, sweep = 360): Vector[] {
  const steps = Math.ceil(Math.abs(sweep) / ARC_STEP) || 1;
  return Array.from({ length: steps + 1 }, (_, i) =>
    plus(center, polar(radius, from + (sweep * i) / steps)),
  );
}

/** One figure in one state. Parts are painted in the order in which they are added. */
export class Diagram {
  readonly parts: Part[] = [];
  readonly handles: Handle[] = [];
  readonly values: Record<string, Value> = {};
  rows: Row[] = [];
  /** The key of a text that says why something is missing, or not as one would expect. */
  hint?: string;
  hasGrid = true;
  /** For each input, the values that its slider must be able to reach between its steps. */
  detents: Record<string, number[]> = {};
  /** A band under the drawing that does not zoom. Its x and y both run from 0 to 1. */
  strip?: Diagram;
  /** The parts that move, this many seconds in; with no time, as they end. */
  partsAt?: (seconds?: number) => Part[];

  /** Adds to `values`, and returns what was added. */
  show<Shown extends Record<string, Value>>(values: Shown): Shown {
    Object.assign(this.values, values);
    return values;
  }

  add(shape: Shape, name: string, points: Vector[], label?: string): void {
    this.parts.push({ shape, name, points, label });
  }

  arrow(name: string, tail: Vector, vector: Vector, style?: ArrowStyle): void {
    const points = [tail, plus(tail, vector)];
    this.parts.push({ shape: "arrow", name, points, label: `{${name}}`, ...style });
  }

  /** Pins the arrows so far that have this name, or all of them. */
  pin(name?: string): void {
    for (const part of this.parts) {
      if (!name || part.name === name) Object.assign(part, { isPinned: true, canSlide: false });
    }
  }

  /** Takes in another diagram's parts, moved by `shift`. */
  paste({ parts }: Diagram, shift: Vector): void {
    for (const part of parts) {
      this.parts.push({ ...part, points: part.points.map((point) => plus(point, shift)) });
    }
  }

  /** The box around all that must be in sight: the arrows, dots, captions and handles. */
  get extent(): Box {
    const kept = this.parts.filter(({ shape }) => FRAMED_SHAPES.includes(shape));
    return boxAround([
      ...kept.flatMap(({ points }) => points),
      ...this.handles.map(({ at }) => at),
    ]);
  }

  dot(name: string, at: Vector): void {
    this.add("dots", name, [at], `{${name}}`);
  }
}
