// The scene in words, for screen readers.

import type { Sketch } from "../../editor/sketch.js";
import { endsOf, middleOf } from "../../editor/transform.js";
import type { Note } from "../../engine/types.js";
import type { Body, Drawing } from "../../scene/drawing.js";
import { memoized } from "../../scene/memo.js";
import { captionOf, kindOfNote, pointsOfNote } from "../../scene/notes.js";
import { numeral, tuple } from "../../scene/numerals.js";
import { lengthOf } from "../../scene/vectors.js";
import type { Say } from "../words.js";
import { NOTE_WORDS, type Word } from "./english.js";

const MOST_BODIES_TOLD = 12;

function describeNote(say: Say<Word>, note: Note): string {
  const name = `${say(NOTE_WORDS[kindOfNote(note)])} ${captionOf(note)}`.trim();
  if ("at" in note) return say("at", { name, position: tuple(note.at) });
  const [start, end] = pointsOfNote(note).map((point) => tuple(point));
  return say("between", { name, start, end });
}

export function describeBody(say: Say<Word>, body: Body): string {
  if (body.kind === "note") return describeNote(say, body.fields);
  const { fields } = body;
  const name = `${say(body.kind)} ${("label" in fields && fields.label) || ""}`.trim();
  const [start, end] = body.kind === "wall" ? endsOf(body.fields) : [];
  if (start) return say("between", { name, start: tuple(start), end: tuple(end) });
  const at =
    "center" in fields ? fields.center : "points" in fields ? fields.points[0] : middleOf([body]);
  return say("at", { name, position: tuple(at) });
}

/** What is told of a drawing. The scene is described at each rendering, and may have many bodies. */
const digestOf = memoized(({ bodies }: Drawing) => {
  const count = (kind: string): number => bodies.filter((body) => body.kind === kind).length;
  // Notes are what the author most wants read, so other bodies do not crowd them out.
  const told = [false, true].flatMap((isNote) =>
    bodies.filter((it) => (it.kind === "note") === isNote).slice(0, MOST_BODIES_TOLD),
  );
  return { walls: count("wall"), emitters: count("emitter"), told };
});

export function describeScene(
  say: Say<Word>,
  sketch: Pick<Sketch, "drawing" | "physics">,
  ballCount: number,
): string {
  const { walls, emitters, told } = digestOf(sketch.drawing);
  const summary = say("summary", {
    walls,
    balls: ballCount,
    emitters,
    gravity: numeral(lengthOf(sketch.physics.gravity)),
    restitution: numeral(sketch.physics.restitution),
  });
  return [summary, ...told.map((body) => describeBody(say, body))].join(" ");
}
