// Fits a figure to its picture.
import type { Box, Vector } from "../../engine/types.js";
import { boxAround, grown } from "../../scene/extent.js";
import { Camera } from "../../view/camera.js";
import type { Diagram, Part } from "../diagram.js";

/** Pixels that are kept between the picture's edge and a handle or an arrow's end. */
export const MARGIN = 14;

/** The kind's own view, widened only if something would be out of sight. */
function cameraFor(diagram: Diagram, view: Box, size: Vector, up: number): Camera {
  const [left, bottom, right, top] = diagram.extent;
  const points: Vector[] = [
    [left, bottom * up],
    [right, top * up],
  ];
  const usual = new Camera(view, ...size);
  const isInView = (point: Vector): boolean =>
    usual.toPixels(point).every((at, i) => Math.abs(2 * at - size[i]) <= size[i] - MARGIN);
  if (points.every(isInView)) return usual;
  const box = boxAround([[view[0], view[1]], [view[2], view[3]], ...points]);
  const [width, height] = size.map((side) => Math.max(side - 4 * MARGIN, 1));
  const { scale } = new Camera(box, width, height);
  return new Camera(grown(box, (2 * MARGIN) / scale), ...size);
}

/** A camera that shows the whole diagram, with bands of pixels kept free above and below. */
export function cameraBetween(
  [top, bottom]: Vector,
  diagram: Diagram,
  view: Box,
  [width, height]: Vector,
  up: number,
): Camera {
  const inner = cameraFor(diagram, view, [width, Math.max(height - top - bottom, 1)], up);
  const corners: Vector[] = [
    [0, height - top],
    [width, -top],
  ];
  return new Camera(boxAround(corners.map((corner) => inner.toMetres(corner))), width, height);
}

/** A strip's parts in pixels, between the heights of its top and bottom. */
export function inStrip({ parts }: Diagram, width: number, [top, bottom]: Vector): Part[] {
  const place = ([x, y]: Vector): Vector => [
    MARGIN + x * (width - 2 * MARGIN),
    bottom + y * (top - bottom),
  ];
  return parts.map((part) => ({ ...part, points: part.points.map(place) }));
}

/** The grid, as an SVG path in pixels. */
export function gridOf(camera: Camera): string {
  const { visible, gridStep, width, height } = camera;
  let path = "";
  for (const axis of [0, 1]) {
    for (let i = Math.ceil(visible[axis] / gridStep); i * gridStep < visible[axis + 2]; i++) {
      const [x, y] = camera.toPixels([i * gridStep, i * gridStep]);
      path += axis === 1 ? `M0 ${y}h${width}` : `M${x} 0v${height}`;
    }
  }
  return path;
}
