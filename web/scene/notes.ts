// A note's points and words, for drawing it and for pointing at it.

import type { Note, Vector } from "../engine/types.js";
import { numeral, reading } from "./numerals.js";
import { angleBetween, gapBetween, minus } from "./vectors.js";

export type NoteKind = Extract<Note, { kind: string }>["kind"] | "text";
export type PointKey = "from" | "at" | "to";

export function kindOfNote(note: Note): NoteKind {
  return "kind" in note ? note.kind : "text";
}

/** The keys of a note's points, in the order in which they are joined. */
export function pointKeysOf(note: Note): PointKey[] {
  return (["from", "at", "to"] as const).filter((key) => key in note);
}

export function pointsOfNote(note: Note): Vector[] {
  return pointKeysOf(note).map((key) => Reflect.get(note, key));
}

/** Degrees from the first arm to the second, anticlockwise, from −180 to 180. */
export function turnBetween(from: Vector, at: Vector, to: Vector): number {
  const [first, second] = [minus(from, at), minus(to, at)];
  return angleBetween(first, second);
}

function measureOf(note: Note): string | undefined {
  if (!("kind" in note)) return undefined;
  if (note.kind === "ruler") return `${reading(gapBetween(note.from, note.to))} m`;
  if (note.kind !== "angle") return undefined;
  return `${numeral(Math.abs(turnBetween(note.from, note.at, note.to)), 1)}°`;
}

/** A note's text, then its measure: "h = 2 m". */
export function captionOf(note: Note): string {
  return [note.text?.replace(/\s*=\s*$/, ""), measureOf(note)].filter(Boolean).join(" = ");
}
