// What the presets are built from.

import { withVersion } from "../../engine/shapes.js";
import type { Arc, Box, Chain, Scene, TextNote, Vector } from "../../engine/types.js";

/** Browsers differ in the last bits of sines and powers. A tenth of a millimetre hides that. */
export function round(value: number): number {
  return Math.round(value * 1e4) / 1e4 + 0;
}

export function point(x: number, y: number): Vector {
  return [round(x), round(y)];
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Takes x and y in turn. */
export function chain(...xy: number[]): Chain {
  return { points: times(xy.length / 2, (i) => point(xy[2 * i], xy[2 * i + 1])) };
}

export function circle(x: number, y: number, radius: number): Arc {
  return { center: point(x, y), radius: round(radius) };
}

export function arc(x: number, y: number, radius: number, from: number, to: number): Arc {
  return { ...circle(x, y, radius), from: round(from), to: round(to) };
}

/** Says what to watch, above the middle of the sheet. Up to 36 characters stay on one line. */
export function caption(text: string, y = 7.6): TextNote {
  return { at: [6, y], text };
}

/** Bounds for a scene with an endless emitter, beyond what the widest or tallest screen shows round the sheet. */
export function roomyBounds(): Box {
  return [-50, -30, 60, 1000];
}

export function sheet(title: string, fields: Scene): Scene {
  return withVersion({ title, view: [0, 0, 12, 8], ...fields });
}
