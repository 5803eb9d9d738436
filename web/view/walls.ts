import type { EmitterState, Piece, Vector } from "../engine/types.js";
import type { World } from "../engine/world.js";
import { type Pen, paintLabelAbove, setColor } from "./pen.js";

/** Pixels. Walls have no thickness, so the ink is thin enough for a ball to be seen to touch. */
const INK_WIDTH = 2.5;
/** Pixels. A flatter arc is drawn straight, as canvases lose precision on a huge radius. */
const LEAST_BULGE = 0.05;
const EMITTER_GAP = 4;
const EMITTER_DASHES = 10;

function tracePiece({ context, camera }: Pen, { start, end, direction, curvature }: Piece): void {
  const chord = Math.hypot(end[0] - start[0], end[1] - start[1]);
  const isAhead =
    (end[0] - start[0]) * direction[0] + (end[1] - start[1]) * direction[1] > chord / 2;
  const bulge = (camera.scale * Math.abs(curvature) * chord ** 2) / 8;
  if (curvature === 0 || (isAhead && bulge < LEAST_BULGE)) {
    context.lineTo(...camera.toPixels(end));
    return;
  }
  const center: Vector = [start[0] - direction[1] / curvature, start[1] + direction[0] / curvature];
  const screenAngle = ([x, y]: Vector): number => Math.atan2(center[1] - y, x - center[0]);
  const from = screenAngle(start);
  const to = chord === 0 ? from - 2 * Math.PI * Math.sign(curvature) : screenAngle(end);
  const radius = camera.scale / Math.abs(curvature);
  context.arc(...camera.toPixels(center), radius, from, to, curvature > 0);
}

function strokeInk(pen: Pen, color?: string): void {
  setColor(pen, "strokeStyle", color, pen.theme.ink);
  pen.context.lineWidth = INK_WIDTH;
  pen.context.lineCap = "round";
  pen.context.lineJoin = "round";
  pen.context.stroke();
}

export function paintWalls(pen: Pen, world: World): void {
  for (const { id, color, label } of world.walls()) {
    const pieces = world.pieces(id);
    if (pieces.length === 0) continue;
    pen.context.beginPath();
    pen.context.moveTo(...pen.camera.toPixels(pieces[0].start));
    for (const piece of pieces) tracePiece(pen, piece);
    strokeInk(pen, color);
    if (label)
      paintLabelAbove(pen, label, ...pen.camera.toPixels(pieces[pieces.length >> 1].start));
  }
}

/** A dashed ring around the place where balls appear. */
export function paintEmitter({ context, camera, theme }: Pen, emitter: EmitterState): void {
  const radius = emitter.ball.radius * camera.scale + EMITTER_GAP;
  context.save();
  context.beginPath();
  context.arc(...camera.toPixels(emitter.position), radius, 0, 2 * Math.PI);
  context.setLineDash([(Math.PI * radius) / EMITTER_DASHES]);
  context.lineCap = "butt";
  context.lineWidth = INK_WIDTH / 2;
  context.strokeStyle = theme.label;
  context.stroke();
  context.restore();
}

/** The wall that is being drawn, in pixels. */
export function paintStroke(pen: Pen, stroke: readonly Vector[]): void {
  pen.context.beginPath();
  for (const point of stroke) pen.context.lineTo(...point);
  strokeInk(pen);
}
