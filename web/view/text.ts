// Labels and text notes: their size in the reader's font, and their place. Lengths are pixels.
import type { Box, TextNote, Vector } from "../engine/types.js";
import { clamp, minus, plus } from "../scene/vectors.js";
import type { Camera } from "./camera.js";
import type { Pen } from "./pen.js";

export const LABEL_HEIGHT = 13;
const LABEL_GAP = 5;
/** A note keeps its size at any zoom, unless the viewport cannot hold it. */
const NOTE_HEIGHT = 15;
/** In a viewport narrower than this, the scene is small, and so are its notes. */
const NARROW = 400;
const NARROW_NOTE_HEIGHT = 13;
const LEAST_NOTE_HEIGHT = 8;
/** Between a note and the viewport's edge. */
const NOTE_GAP = 3;
/** The distance between lines, as a share of the text's height. */
const LEADING = 19 / 15;
/** Characters, after which a note's line is broken at a space. */
const LONGEST_LINE = 36;
/** A text whose first letter is of one of these scripts runs from right to left. */
const RIGHT_TO_LEFT =
  /^\P{L}*[\p{sc=Hebr}\p{sc=Arab}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}\p{sc=Adlm}]/u;

let measurer: OffscreenCanvasRenderingContext2D | undefined;

function fontOf(height: number): string {
  return `${height}px system-ui, sans-serif`;
}

export function widthOf(text: string, height: number): number {
  measurer ??= new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  measurer.font = fontOf(height);
  return measurer.measureText(text).width;
}

/** The nearest centre to `at` for which a box of this `half` size is inside `room`. */
function keptInside(room: Box, at: Vector, half: Vector): Vector {
  return at.map((value, axis) =>
    clamp(value, room[axis] + half[axis], room[axis + 2] - half[axis]),
  ) as Vector;
}

interface Line {
  text: string;
  /** The line's middle. */
  at: Vector;
  height: number;
  /** All the lines of a paragraph run the same way. */
  paragraph: string;
}

function paintLine({ context, theme }: Pen, line: Line, color: string, mostWidth?: number): void {
  const { text, at, height, paragraph } = line;
  context.font = fontOf(height);
  context.direction = RIGHT_TO_LEFT.test(paragraph) ? "rtl" : "ltr";
  context.textAlign = "center";
  context.textBaseline = "middle";
  // A rim of paper keeps the text legible over the grid and the balls.
  context.strokeStyle = theme.paper;
  context.lineWidth = 4 * Math.min(1, height / LABEL_HEIGHT);
  context.setLineDash([]);
  context.strokeText(text, ...at, mostWidth);
  context.fillStyle = color;
  context.fillText(text, ...at, mostWidth);
}

/**
 * Paints a label beside `at`, on the side that the unit vector `side` points to. The label is kept
 * whole on the canvas, and in the viewport if `at` is.
 */
export function paintLabel(
  pen: Pen,
  text: string,
  at: Vector,
  side: Vector = [0, -1],
  color = pen.theme.quiet,
  height = LABEL_HEIGHT,
): void {
  const { camera } = pen;
  if (at[0] < 0 || at[1] < 0 || at[0] > camera.width || at[1] > camera.height) return;
  const room: Box = camera.isInViewport(at, -LABEL_HEIGHT)
    ? camera.viewport
    : [0, 0, camera.width, camera.height];
  const mostWidth = room[2] - room[0] - 2 * LABEL_GAP;
  const width = Math.min(widthOf(text, height), mostWidth);
  const half: Vector = [width / 2 + LABEL_GAP, height / 2 + LABEL_GAP];
  // The offset reaches to the edge of the label's box, so that it clears a slanting wall too.
  const reach = Math.max(...side.map(Math.abs));
  const beside = at.map((value, axis) => value + (side[axis] / reach) * half[axis]) as Vector;
  paintLine(
    pen,
    { text, at: keptInside(room, beside, half), height, paragraph: text },
    color,
    mostWidth,
  );
}

/** Breaks a paragraph at spaces, or anywhere in a longer word, into lines no wider than `mostWidth`. */
function linesOf(paragraph: string, height: number, mostWidth: number): string[] {
  for (let length = LONGEST_LINE; ; length--) {
    const line = `\\S.{0,${length - 1}}`;
    const lines = paragraph.match(new RegExp(`${line}(?=\\s|$)|${line}`, "gu")) ?? [""];
    if (length === 1 || lines.every((text) => widthOf(text, height) <= mostWidth)) return lines;
  }
}

/** A note whose point is in the viewport is wrapped, shrunk and moved until all of it is. */
function layOut(camera: Camera, note: TextNote): { lines: Line[]; box: Box } {
  const [left, top, right, bottom] = camera.viewport;
  const point = camera.toPixels(note.at);
  const fullHeight = right - left < NARROW ? NARROW_NOTE_HEIGHT : NOTE_HEIGHT;
  for (let height = fullHeight; ; height--) {
    const rows = note.text.split("\n").flatMap((paragraph) =>
      linesOf(paragraph, height, right - left - 2 * NOTE_GAP).map((text) => ({
        text,
        paragraph,
      })),
    );
    const width = rows.reduce((most, { text }) => Math.max(most, widthOf(text, height)), height);
    const half: Vector = [width / 2, (LEADING * height * rows.length) / 2];
    if (2 * (half[1] + NOTE_GAP) > bottom - top && height > LEAST_NOTE_HEIGHT) continue;
    // Once its point has been panned out of the viewport, the note follows it out.
    const nearest = keptInside(camera.viewport, point, [0, 0]);
    const kept = keptInside(camera.viewport, nearest, plus(half, [NOTE_GAP, NOTE_GAP]));
    const center = plus(kept, minus(point, nearest));
    const lines = rows.map((row, i): Line => {
      const drop = (i - (rows.length - 1) / 2) * LEADING * height;
      return { ...row, height, at: plus(center, [0, drop]) };
    });
    return { lines, box: [...minus(center, half), ...plus(center, half)] };
  }
}

/** The box that a text note is painted in, in metres. */
export function boxOfText(camera: Camera, note: TextNote): Box {
  return camera.toMetreBox(layOut(camera, note).box);
}

export function paintText(pen: Pen, note: TextNote, color: string): void {
  for (const line of layOut(pen.camera, note).lines) paintLine(pen, line, color);
}
