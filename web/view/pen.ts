import type { Camera } from "./camera.js";
import type { Theme } from "./theme.js";

/** What each painter needs. The context draws in CSS pixels. */
export interface Pen {
  context: CanvasRenderingContext2D;
  camera: Camera;
  theme: Theme;
  /** Device pixels a CSS pixel. */
  density: number;
}

const LABEL_FONT = "13px system-ui, sans-serif";
const LABEL_GAP = 6;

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

export function paintLabelAbove(
  { context, theme }: Pen,
  label: string,
  x: number,
  y: number,
): void {
  context.font = LABEL_FONT;
  context.textAlign = "center";
  context.fillStyle = theme.label;
  context.fillText(label, x, y - LABEL_GAP);
}
