// Text, arrows, lines, rulers and angles. Lengths here are pixels.
import type { AngleNote, Note, SpanNote, Vector } from "../engine/types.js";
import { captionOf, turnBetween } from "../scene/notes.js";
import {
  between,
  clamp,
  degreesOf,
  dot,
  gapBetween,
  minus,
  perp,
  plus,
  polar,
  RADIANS_A_DEGREE,
  times,
} from "../scene/vectors.js";
import { fill, type Pen, paintArrow, setColor, stroke, THIN, traceLine } from "./pen.js";
import { paintLabel, paintText } from "./text.js";

const END_TICK = 7;
const CLOSEST_TICKS = 7;
const ARC_RADIUS = 34;
/** Dashes tell a line from a wall. */
const DASHES = [5, 6];

/** The part of a line that may be on screen, as distances from its start. */
function stretchInSight({ camera }: Pen, from: Vector, way: Vector, length: number): Vector {
  const corner: Vector = [camera.width, camera.height];
  const middle = dot(minus(times(corner, 0.5), from), way);
  const reach = Math.hypot(...corner) / 2;
  return [clamp(middle - reach, 0, length), clamp(middle + reach, 0, length)];
}

/** Dashes only the stretch in sight, since a line that runs far off screen would take for ever. */
function paintDashed(pen: Pen, from: Vector, to: Vector, color: string): void {
  const length = gapBetween(from, to);
  if (length === 0) return;
  const stretch = stretchInSight(pen, from, times(minus(to, from), 1 / length), length);
  traceLine(
    pen,
    stretch.map((at) => between(from, to, at / length)),
  );
  stroke(pen, color, THIN, DASHES);
}

/** A ruler's ticks are a power of ten apart, counted from its start, and go to `side`. */
function paintRuler(pen: Pen, from: Vector, to: Vector, side: Vector, color: string): void {
  const { context, camera } = pen;
  const length = gapBetween(from, to);
  const gap = camera.scale * 10 ** Math.ceil(Math.log10(CLOSEST_TICKS / camera.scale));
  const tick = (at: Vector, back: number, out: number): void => {
    context.moveTo(...plus(at, times(side, -back)));
    context.lineTo(...plus(at, times(side, out)));
  };
  traceLine(pen, [from, to]);
  for (const end of [from, to]) tick(end, END_TICK, END_TICK);
  stroke(pen, color, THIN);
  const [first, last] = stretchInSight(pen, from, times(minus(to, from), 1 / length), length);
  context.beginPath();
  for (let i = Math.floor(first / gap) + 1; i * gap < last; i++) {
    tick(between(from, to, (i * gap) / length), 0, i % 10 === 0 ? 9 : i % 5 === 0 ? 6 : 4);
  }
  stroke(pen, color, 1);
}

function paintSpan(pen: Pen, note: SpanNote, color: string): void {
  const [from, to] = [note.from, note.to].map((point) => pen.camera.toPixels(point));
  const across = perp(polar(1, degreesOf(minus(to, from))));
  // The caption goes above the line, or to the left of an upright one.
  const side = times(across, across[1] + 1e-6 * across[0] < 0 ? 1 : -1);
  if (note.kind === "arrow") paintArrow(pen, from, to, color);
  else if (note.kind === "line") paintDashed(pen, from, to, color);
  else paintRuler(pen, from, to, times(side, -1), color);
  const caption = captionOf(note);
  if (caption) paintLabel(pen, caption, plus(between(from, to), times(side, 2)), side, color);
}

function paintAngle(pen: Pen, note: AngleNote, color: string): void {
  const { context, camera } = pen;
  const [from, at, to] = [note.from, note.at, note.to].map((point) => camera.toPixels(point));
  const radius = Math.min(ARC_RADIUS, 0.7 * gapBetween(at, from), 0.7 * gapBetween(at, to));
  const [start, turn] = [degreesOf(minus(from, at)), turnBetween(from, at, to)];
  const [first, last] = [start, start + turn].map((degrees) => degrees * RADIANS_A_DEGREE);
  for (const end of [from, to]) paintDashed(pen, at, end, color);
  context.beginPath();
  context.arc(...at, radius, first, last, turn < 0);
  stroke(pen, color, THIN);
  context.lineTo(...at);
  context.globalAlpha = 0.15;
  fill(pen, color);
  context.globalAlpha = 1;
  const side = polar(1, start + turn / 2);
  paintLabel(pen, captionOf(note), plus(at, times(side, radius + 2)), side, color);
}

export function paintNote(pen: Pen, note: Note): void {
  setColor(pen, "fillStyle", note.color, "kind" in note ? pen.theme.quiet : pen.theme.ink);
  const color = pen.context.fillStyle as string;
  if (!("kind" in note)) paintText(pen, note, color);
  else if (note.kind === "angle") paintAngle(pen, note, color);
  else paintSpan(pen, note, color);
}
