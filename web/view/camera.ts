import type { Box, Vector } from "../engine/types.js";
import { centerOf, grown, holds } from "../scene/extent.js";
import { roundTo } from "../scene/numerals.js";
import { between, clamp, minus } from "../scene/vectors.js";

/** Pixels. Where metres come closer than the first, the grid shows tens of metres, and so on. */
const CLOSEST_LINES = 16;
const CLOSEST_FINE_LINES = 40;
/** Pixels a metre between which the reader can zoom. */
const LEAST_SCALE = 1e-4;
const MOST_SCALE = 1e5;

function powerOfTenBelow(value: number): number {
  return 10 ** Math.floor(Math.log10(value));
}

/** Maps metres, with y up, to CSS pixels, with y down, so that the view is whole and centred in the viewport. */
export class Camera {
  /** Pixels a metre. */
  readonly scale: number;
  readonly #originX: number;
  readonly #originY: number;

  constructor(
    readonly view: Box,
    readonly width: number,
    readonly height: number,
    /** Pixels, as [left, top, right, bottom]: the part of the picture that nothing lies over. */
    readonly viewport: Box = [0, 0, width, height],
  ) {
    const [left, bottom, right, top] = view;
    const [x0, y0, x1, y1] = viewport;
    this.scale = Math.min((x1 - x0) / (right - left), (y1 - y0) / (top - bottom));
    this.#originX = (x0 + x1 - this.scale * (left + right)) / 2;
    this.#originY = (y0 + y1 + this.scale * (bottom + top)) / 2;
  }

  /** The pixel in the middle of the viewport. */
  get center(): Vector {
    return centerOf(this.viewport);
  }

  /** Metres: all that is painted, which runs on under the bars. */
  get visible(): Box {
    return this.toMetreBox([0, 0, this.width, this.height]);
  }

  /** Metres between the grid's lines. */
  get gridStep(): number {
    const closest = this.scale > CLOSEST_FINE_LINES ? CLOSEST_FINE_LINES : CLOSEST_LINES;
    return 10 * powerOfTenBelow(closest / this.scale);
  }

  /** A round number of metres that is no more than a pixel. */
  get grain(): number {
    return powerOfTenBelow(1 / this.scale);
  }

  pixelX(x: number): number {
    return this.#originX + x * this.scale;
  }

  pixelY(y: number): number {
    return this.#originY - y * this.scale;
  }

  toPixels([x, y]: Vector): Vector {
    return [this.pixelX(x), this.pixelY(y)];
  }

  toMetres([x, y]: Vector): Vector {
    return [(x - this.#originX) / this.scale, (this.#originY - y) / this.scale];
  }

  toMetreBox([left, top, right, bottom]: Box): Box {
    return [...this.toMetres([left, bottom]), ...this.toMetres([right, top])];
  }

  /** Whether a pixel is in the viewport, with `margin` pixels to spare. */
  isInViewport(pixel: Vector, margin = 0): boolean {
    return holds(grown(this.viewport, -margin), pixel);
  }

  withView(view: Box): Camera {
    return new Camera(view, this.width, this.height, this.viewport);
  }

  /** The point with no more digits than `grains` of a pixel can tell. */
  toRoundMetres(pixel: Vector, grains = 1): Vector {
    return this.toMetres(pixel).map((value) => roundTo(value, grains * this.grain)) as Vector;
  }

  /** The view in which the point at the pixel `from` is at `to`, `factor` times as large. */
  viewAfter(from: Vector, to: Vector, factor = 1): Box {
    const allowed = clamp(
      factor,
      Math.min(1, LEAST_SCALE / this.scale),
      Math.max(1, MOST_SCALE / this.scale),
    );
    const [grip, target] = [this.toMetres(from), this.toMetres(to)];
    const corner = (point: Vector): Vector =>
      minus(between(target, point, 1 / allowed), minus(target, grip));
    const [left, bottom, right, top] = this.view;
    return [...corner([left, bottom]), ...corner([right, top])];
  }
}
