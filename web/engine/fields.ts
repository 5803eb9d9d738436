// Copies fields between objects and the structs of carom.h, as src/api/fields.h describes them.
import { bytesAt, type Pointer } from "./core.js";
import { BALL_FIELDS } from "./generated/structs.js";
import { readDouble, readDoubles, readVector, writeDouble, writeDoubles } from "./numbers.js";
import { withScratch } from "./scratch.js";

export interface Field {
  /** The member's offset in its struct, in bytes. */
  at: number;
  kind: "number" | "whole" | "unsigned" | "flag" | "word" | "vector" | "box";
  /** The values of a word, in the order of its enum. The first stands for none. */
  words?: readonly string[];
  presence: "required" | "default" | "optional" | "flagged";
  /** The offset of the member's `has_` flag. */
  flagAt?: number;
  /** The default. */
  usual?: number | boolean | readonly number[];
  /** The error's code for a number outside `range`. */
  code?: string;
  range?: readonly [least: number, most: number];
  unit?: string;
}

/** Fields by their keys in a scene. */
export type Table = Readonly<Record<string, Field>>;

export const DEFAULT_RADIUS: number = BALL_FIELDS.radius.usual;

function readValue(view: DataView, at: Pointer, { kind, words = [] }: Field): unknown {
  switch (kind) {
    case "number":
      return readDouble(view, at);
    case "vector":
      return readVector(view, at);
    case "box":
      return readDoubles(at, 4);
    case "whole":
      return view.getInt32(at, true);
    case "unsigned":
      return view.getUint32(at, true);
    case "flag":
      return view.getUint8(at) !== 0;
    case "word":
      return view.getInt32(at, true) && words[view.getInt32(at, true)];
  }
}

function writeValue(view: DataView, at: Pointer, { kind, words }: Field, value: unknown): void {
  if (kind === "number") writeDouble(view, at, value as number);
  else if (kind === "vector" || kind === "box") writeDoubles(view, at, value as number[]);
  else if (kind === "flag") view.setUint8(at, Number(value));
  else view.setInt32(at, words ? words.indexOf(value as string) : (value as number), true);
}

/** Gives `into` the fields of the struct at `start`, but for those that stand for none. */
export function readFields<Read>(view: DataView, start: Pointer, table: Table, into = {}): Read {
  for (const key in table) {
    const field = table[key];
    if (field.flagAt !== undefined && !view.getUint8(start + field.flagAt)) continue;
    const value = readValue(view, start + field.at, field);
    if (field.presence !== "optional" || (Array.isArray(value) ? value.some(Boolean) : value))
      (into as Record<string, unknown>)[key] = value;
  }
  return into as Read;
}

/** Writes checked fields, or their defaults, into a struct that is all zero. */
export function writeFields(view: DataView, start: Pointer, table: Table, from: object): void {
  for (const key in table) {
    const field = table[key];
    const value = (from as Record<string, unknown>)[key] ?? field.usual;
    if (value === undefined) continue;
    writeValue(view, start + field.at, field, value);
    if (field.flagAt !== undefined) view.setUint8(start + field.flagAt, 1);
  }
}

/** Lends a struct that is all zero while `use` runs. */
export function withStruct<Result>(size: number, use: (at: Pointer) => Result): Result {
  return withScratch(size, (at) => {
    bytesAt(at, size).fill(0);
    return use(at);
  });
}
