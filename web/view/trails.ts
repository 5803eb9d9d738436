import type { BallArrays, Impact, Vector } from "../engine/types.js";
import { plus, times } from "../scene/vectors.js";
import { type Pen, setColor, stroke, traceLine } from "./pen.js";
import { colorIndexOf } from "./theme.js";

/** Seconds that a trail lasts, and the least between its points. */
const LIFE = 2.5;
const LEAST_GAP = 1 / 70;
/** Only the youngest balls have trails: a crowd's would hide the crowd. */
const MOST_TRAILS = 60;
/** A trail fades in this many steps. */
const BANDS = 8;

interface Trail {
  color?: string;
  radius: number;
  dots: { time: number; at: Vector }[];
}

/** Where the balls have lately been. */
export class Trails {
  #byId = new Map<number, Trail>();
  #time = 0;

  clear(): void {
    this.#byId.clear();
  }

  record(time: number, balls: BallArrays, impacts: readonly Impact[]): void {
    if (time < this.#time || time > this.#time + LIFE / BANDS) this.clear();
    this.#time = time;
    // A bounce falls between frames, and without it the trail would cut the corner.
    for (const { time: when, ids, point, normal } of impacts) {
      for (const [i, id] of ids.entries()) {
        const trail = this.#byId.get(id);
        const at = trail && plus(point, times(normal, i === 0 ? trail.radius : -trail.radius));
        if (at) trail.dots.push({ time: when, at });
      }
    }
    const byId = new Map<number, Trail>();
    for (let i = Math.max(0, balls.count - MOST_TRAILS); i < balls.count; i++) {
      const dots = this.#byId.get(balls.ids[i])?.dots ?? [];
      while (dots[0]?.time < time - LIFE) dots.shift();
      const at: Vector = [balls.positions[2 * i], balls.positions[2 * i + 1]];
      if (!(time - (dots.at(-1)?.time ?? -1) < LEAST_GAP)) dots.push({ time, at });
      byId.set(balls.ids[i], { color: balls.colors[i], radius: balls.radii[i], dots });
    }
    this.#byId = byId;
  }

  /** Paints the trails under whatever is on the canvas. */
  paint(pen: Pen): void {
    const { context, camera, theme } = pen;
    context.save();
    context.globalCompositeOperation = "destination-over";
    context.lineCap = "butt";
    for (const [id, { color, dots }] of this.#byId) {
      setColor(pen, "fillStyle", color, theme.balls[colorIndexOf(id)]);
      const pixels = dots.map(({ at }) => camera.toPixels(at));
      const cut = (band: number): number => Math.floor((band * pixels.length) / BANDS);
      for (let band = 0; band < BANDS; band++) {
        context.globalAlpha = (0.7 * (band + 1)) / BANDS;
        traceLine(pen, pixels.slice(cut(band), cut(band + 1) + 1));
        stroke(pen, context.fillStyle as string, 2);
      }
    }
    context.restore();
  }
}
