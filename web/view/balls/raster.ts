// Paints discs through the rasteriser in C.
import { bytesAt, core, memory, type Pointer } from "../../engine/core.js";
import { DISC } from "../../engine/generated/structs.js";
import type { BallArrays } from "../../engine/types.js";
import type { Pen } from "../pen.js";
import type { Discs } from "./discs.js";
import type { Palette } from "./palette.js";

const PIXEL_SIZE = 4;

/** A part of the canvas, in device pixels. */
export interface Patch {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The smallest patch that holds one or more discs, with a pixel for their soft edges. */
export function patchAround({ context, density }: Pen, { count, xs, ys, radii }: Discs): Patch {
  const span = (centers: Float64Array, size: number): [start: number, length: number] => {
    let low = Infinity;
    let high = -Infinity;
    for (let i = 0; i < count; i++) {
      low = Math.min(low, centers[i] - radii[i]);
      high = Math.max(high, centers[i] + radii[i]);
    }
    const start = Math.max(0, Math.floor(low * density) - 1);
    return [start, Math.min(size, Math.ceil(high * density) + 1) - start];
  };
  const [left, width] = span(xs, context.canvas.width);
  const [top, height] = span(ys, context.canvas.height);
  return { left, top, width, height };
}

export interface RasterJob {
  pen: Pen;
  patch: Patch;
  discs: Discs;
  balls: BallArrays;
  palette: Palette;
}

function writeDiscs(start: Pointer, { pen, patch, discs, balls, palette }: RasterJob): void {
  const { count, ballIndices, xs, ys, radii } = discs;
  const view = memory();
  palette.prepare(pen, count);
  for (let i = 0, at = start; i < count; i++, at += DISC.size) {
    const ball = ballIndices[i];
    view.setFloat64(at + DISC.center, xs[i] * pen.density - patch.left, true);
    view.setFloat64(at + DISC.center + 8, ys[i] * pen.density - patch.top, true);
    view.setFloat64(at + DISC.radius, radii[i] * pen.density, true);
    view.setInt32(at + DISC.color, palette.colorOf(balls.ids[ball], balls.colors[ball]), true);
  }
}

/** Paints the discs over the whole patch. Returns false, having painted nothing, if memory is short or C refuses. */
export function rasterise(job: RasterJob): boolean {
  const { left, top, width, height } = job.patch;
  const { count } = job.discs;
  const imageSize = width * height * PIXEL_SIZE;
  const discsAt = core().malloc(count * DISC.size + imageSize);
  if (!discsAt) return false;
  try {
    const imageAt = discsAt + count * DISC.size;
    writeDiscs(discsAt, job);
    bytesAt(imageAt, imageSize).fill(0);
    if (core().paint_discs(imageAt, width, height, discsAt, count) < 0) return false;
    const pixels = new Uint8ClampedArray(core().memory.buffer, imageAt, imageSize);
    job.pen.context.putImageData(new ImageData(pixels, width, height), left, top);
    return true;
  } finally {
    core().free(discsAt);
  }
}
