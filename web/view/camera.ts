import type { Box, Vector } from "../engine/types.js";

/** Maps metres, with y up, to CSS pixels, with y down, so that the view is centred and whole. */
export class Camera {
  /** Pixels a metre. */
  readonly scale: number;
  readonly #originX: number;
  readonly #originY: number;

  constructor(
    [left, bottom, right, top]: Box,
    readonly width: number,
    readonly height: number,
  ) {
    this.scale = Math.min(width / (right - left), height / (top - bottom));
    this.#originX = (width - this.scale * (left + right)) / 2;
    this.#originY = (height + this.scale * (bottom + top)) / 2;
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
}
