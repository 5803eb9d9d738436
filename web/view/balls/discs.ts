import type { BallArrays } from "../../engine/types.js";
import type { Pen } from "../pen.js";

/** A ball's least radius in CSS pixels, so that none is too small to see. */
const LEAST_RADIUS = 1;

/** The balls that can be seen, oldest first, in CSS pixels. The arrays serve frame after frame. */
export class Discs {
  count = 0;
  /** Each disc's index in the BallArrays. */
  ballIndices = new Int32Array();
  xs = new Float64Array();
  ys = new Float64Array();
  radii = new Float64Array();

  project({ camera }: Pen, { count, positions, radii }: BallArrays): void {
    if (this.xs.length < count) this.#reserve(2 * count);
    let seen = 0;
    for (let i = 0; i < count; i++) {
      const x = camera.pixelX(positions[2 * i]);
      const y = camera.pixelY(positions[2 * i + 1]);
      const radius = Math.max(LEAST_RADIUS, radii[i] * camera.scale);
      if (x < -radius || y < -radius || x > camera.width + radius || y > camera.height + radius) {
        continue;
      }
      this.ballIndices[seen] = i;
      this.xs[seen] = x;
      this.ys[seen] = y;
      this.radii[seen++] = radius;
    }
    this.count = seen;
  }

  #reserve(capacity: number): void {
    this.ballIndices = new Int32Array(capacity);
    this.xs = new Float64Array(capacity);
    this.ys = new Float64Array(capacity);
    this.radii = new Float64Array(capacity);
  }
}
