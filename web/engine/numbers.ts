// Doubles in the module's memory, which is little-endian.
import { memory, type Pointer } from "./core.js";
import type { Vector } from "./types.js";

export const DOUBLE_SIZE = 8;

export function readDouble(view: DataView, at: Pointer): number {
  return view.getFloat64(at, true);
}

export function readVector(view: DataView, at: Pointer): Vector {
  return [readDouble(view, at), readDouble(view, at + DOUBLE_SIZE)];
}

export function readDoubles(at: Pointer, count: number): number[] {
  const view = memory();
  return Array.from({ length: count }, (_, i) => readDouble(view, at + i * DOUBLE_SIZE));
}

export function writeDouble(view: DataView, at: Pointer, value: number): void {
  view.setFloat64(at, value, true);
}

export function writeDoubles(view: DataView, at: Pointer, values: ArrayLike<number>): void {
  for (let i = 0; i < values.length; i++) writeDouble(view, at + i * DOUBLE_SIZE, values[i]);
}
