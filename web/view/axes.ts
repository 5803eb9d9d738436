import type { Vector } from "../engine/types.js";
import { roundStep, ticks } from "../scene/numerals.js";
import { type Pen, stroke, traceLine } from "./pen.js";
import { LABEL_HEIGHT, paintLabel, widthOf } from "./text.js";

// Lengths here are pixels.

const CLOSEST_NUMBERS = 44;
const NUMBER_GAP = 16;
const TICK = 4;
/** The stretch at each end of an edge, where a number would run into the other edge's or into a caption. */
const CORNER = 30;

/** The lines x = 0 and y = 0, and numbers along the viewport's bottom and left, wherever the view is. */
export function paintAxes(pen: Pen): void {
  const { camera, theme } = pen;
  const { width, height, scale, viewport } = camera;
  const [x0, y0, x1, y1] = viewport;
  const [left, bottom, right, top] = camera.toMetreBox(viewport);
  const line = (from: Vector, to: Vector): void => {
    traceLine(pen, [from, to]);
    stroke(pen, theme.quiet, 1);
  };
  line([camera.pixelX(0), 0], [camera.pixelX(0), height]);
  line([0, camera.pixelY(0)], [width, camera.pixelY(0)]);

  const finest = roundStep(CLOSEST_NUMBERS / scale);
  const widths = ticks(left, right, finest).map(([, text]) => widthOf(text, LABEL_HEIGHT));
  const step = roundStep(Math.max(CLOSEST_NUMBERS, NUMBER_GAP + Math.max(...widths)) / scale);
  const corner = CORNER / scale;
  for (const [x, text] of ticks(left + corner, right - 2 * corner, step)) {
    line([camera.pixelX(x), y1], [camera.pixelX(x), y1 - TICK]);
    paintLabel(pen, text, [camera.pixelX(x), y1]);
  }
  for (const [y, text] of ticks(bottom + corner, top - corner, step)) {
    line([x0, camera.pixelY(y)], [x0 + TICK, camera.pixelY(y)]);
    paintLabel(pen, text, [x0 + TICK, camera.pixelY(y)], [1, 0]);
  }
  paintLabel(pen, "x (m)", [x1, y1]);
  paintLabel(pen, "y (m)", [x0, y0]);
}
