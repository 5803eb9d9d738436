// What the editor shows over the scene.
import type { Box, Note, Vector } from "../engine/types.js";
import { clamp, minus, plus } from "../scene/vectors.js";
import { paintNote } from "./notes.js";
import {
  fill,
  INK_WIDTH,
  type Pen,
  paintArrow,
  stroke,
  THIN,
  traceCircle,
  traceLine,
} from "./pen.js";
import { paintLabel } from "./text.js";

/** A velocity's arrow is as long as the ball would go in this time. */
export const ARROW_SECONDS = 0.25;
/** The marks' sizes, in pixels. */
const HANDLE_RADIUS = 5;
const CURSOR_ARM = 11;
/** The countdown is wide enough to be seen around a fingertip. */
const COUNTDOWN_RADIUS = 30;
const TAG_OFFSET: Vector = [10, -10];

/** A mark's places and lengths are metres. */
export type Mark =
  | { kind: "ink" | "path" | "arrow" | "chosen"; points: readonly Vector[] }
  | { kind: "ring" | "chosen-ring"; at: Vector; radius: number }
  | { kind: "handle" | "knob" | "cursor"; at: Vector }
  | { kind: "countdown"; at: Vector; share: number }
  | { kind: "tag"; at: Vector; text: string }
  | { kind: "note"; note: Note }
  | { kind: "box" | "bounds"; box: Box };

function paintLineMark(pen: Pen, { kind, points }: Extract<Mark, { points: unknown }>): void {
  const { context, camera, theme } = pen;
  const pixels = points.map((point) => camera.toPixels(point));
  traceLine(pen, pixels);
  if (kind === "ink") stroke(pen, theme.ink, INK_WIDTH);
  if (kind === "path") stroke(pen, theme.quiet, 2, [0, 6]);
  if (kind === "arrow") paintArrow(pen, pixels[0], pixels[1], theme.incident);
  if (kind === "chosen") {
    context.globalAlpha = 0.3;
    stroke(pen, theme.accent, 9);
    context.globalAlpha = 1;
  }
}

/** A ring that fills clockwise from the top. */
function paintCountdown(pen: Pen, at: Vector, share: number): void {
  const { context, theme } = pen;
  context.globalAlpha = 0.2;
  traceCircle(pen, at, COUNTDOWN_RADIUS);
  stroke(pen, theme.accent, 4);
  context.globalAlpha = 1;
  context.beginPath();
  context.arc(...at, COUNTDOWN_RADIUS, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  stroke(pen, theme.accent, 4);
}

function paintPointMark(pen: Pen, mark: Extract<Mark, { at: unknown }>): void {
  const { camera, theme } = pen;
  const at = camera.toPixels(mark.at);
  if (mark.kind === "tag") paintLabel(pen, mark.text, plus(at, TAG_OFFSET), [1, -1], theme.ink);
  else if ("radius" in mark) {
    const isChosen = mark.kind === "chosen-ring";
    traceCircle(pen, at, mark.radius * camera.scale + (isChosen ? 2 : 0));
    stroke(pen, isChosen ? theme.accent : theme.quiet, isChosen ? 2 : 1);
  } else if (mark.kind === "countdown") paintCountdown(pen, at, mark.share);
  else if (mark.kind === "cursor") {
    for (const arm of [[CURSOR_ARM, 0] as Vector, [0, CURSOR_ARM] as Vector]) {
      traceLine(pen, [minus(at, arm), plus(at, arm)]);
      stroke(pen, theme.accent, 2);
    }
  } else {
    traceCircle(pen, at, HANDLE_RADIUS);
    fill(pen, mark.kind === "knob" ? theme.accent : theme.paper);
    stroke(pen, theme.accent, 2);
    if (mark.kind !== "knob") return;
    // An open ring around the knob says that it turns.
    pen.context.beginPath();
    pen.context.arc(...at, 2.2 * HANDLE_RADIUS, 0.8 * Math.PI, 0.2 * Math.PI);
    stroke(pen, theme.accent, THIN);
  }
}

/** Shades what lies outside the bounds, where balls are removed. */
function paintBounds(pen: Pen, [left, bottom, right, top]: Box): void {
  const { context, camera, theme } = pen;
  const { width, height } = camera;
  // Dashing a line that runs far off screen would take for ever.
  const [x0, x1] = [left, right].map((x) => clamp(camera.pixelX(x), -2, width + 2));
  const [y0, y1] = [top, bottom].map((y) => clamp(camera.pixelY(y), -2, height + 2));
  context.beginPath();
  context.rect(x0, y0, x1 - x0, y1 - y0);
  stroke(pen, theme.quiet, 1, [6, 6]);
  context.rect(width, 0, -width, height);
  context.globalAlpha = 0.1;
  fill(pen, theme.quiet);
  context.globalAlpha = 1;
}

export function paintMark(pen: Pen, mark: Mark): void {
  if ("points" in mark) paintLineMark(pen, mark);
  else if ("at" in mark) paintPointMark(pen, mark);
  else if (mark.kind === "note") paintNote(pen, mark.note);
  else if (mark.kind === "bounds") paintBounds(pen, mark.box);
  else {
    const [left, bottom, right, top] = mark.box;
    const { context, camera } = pen;
    context.beginPath();
    const size: Vector = [(right - left) * camera.scale, (top - bottom) * camera.scale];
    context.rect(...camera.toPixels([left, top]), ...size);
    stroke(pen, pen.theme.accent, 1, [4, 4]);
  }
}
