import type { Vector } from "../engine/types.js";
import { gapBetween, minus, perp, plus, times } from "../scene/vectors.js";
import type { Camera } from "./camera.js";
import type { Theme } from "./theme.js";

/** What each painter needs. The context draws in CSS pixels, and so do the functions here. */
export interface Pen {
  context: CanvasRenderingContext2D;
  camera: Camera;
  theme: Theme;
  /** Device pixels a CSS pixel. */
  density: number;
  /** The context records shapes for an SVG, so it should be given no pixels. */
  isVector?: boolean;
}

/** Walls have no thickness, so the ink is thin enough for a ball to be seen to touch. */
export const INK_WIDTH = 2.5;
export const THIN = 1.5;
const ARROW_HEAD = 9;

/** Sets `color` if it is one: a canvas ignores what it cannot read, which leaves the fallback. */
export function setColor(
  { context }: Pen,
  style: "fillStyle" | "strokeStyle",
  color: string | undefined,
  fallback: string,
): void {
  context[style] = fallback;
  if (color !== undefined) context[style] = color;
}

export function traceLine({ context }: Pen, points: readonly Vector[]): void {
  context.beginPath();
  for (const point of points) context.lineTo(...point);
}

export function traceCircle({ context }: Pen, center: Vector, radius: number): void {
  context.beginPath();
  context.arc(...center, radius, 0, 2 * Math.PI);
}

export function stroke(
  { context }: Pen,
  color: string,
  width: number,
  dashes: number[] = [],
): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke();
}

/** Dashing a line that runs far off screen would take for ever. */
export function isWorthDashing({ camera }: Pen, pixels: number): boolean {
  return pixels <= 4 * (camera.width + camera.height);
}

export function fill({ context }: Pen, color: string): void {
  context.fillStyle = color;
  context.fill();
}

export function paintArrow(pen: Pen, from: Vector, to: Vector, color: string): void {
  const length = gapBetween(from, to);
  if (length < ARROW_HEAD / 2) return;
  const back = times(minus(from, to), Math.min(1, ARROW_HEAD / length));
  const neck = plus(to, back);
  const wing = times(perp(back), 0.42);
  traceLine(pen, [from, neck]);
  stroke(pen, color, 2);
  traceLine(pen, [to, plus(neck, wing), minus(neck, wing)]);
  fill(pen, color);
}
