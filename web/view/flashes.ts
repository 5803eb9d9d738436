import type { Impact } from "../engine/types.js";
import type { Outline } from "../scene/outline.js";
import { type Pen, setColor, stroke } from "./pen.js";
import { isAudible } from "./sound/chimes.js";
import { traceWall } from "./walls.js";

/** Seconds of real time. More than three flashes a second can bring on a seizure. */
const LEAST_GAP = 0.34;
const LIFE = 0.3;
/** Pixels. */
const GLOW_WIDTH = 13;

/** The glow of walls that have just sounded. */
export class Flashes {
  /** Seconds of playing at the reader's speed. Unlike the world's time, they never go back. */
  #clock = 0;
  #worldTime = 0;
  /** When the run last went back, which puts out the flashes before it. */
  #rewoundAt = 0;
  /** When each wall last flashed, by its id. */
  readonly #litAt = new Map<number, number>();

  get isShowing(): boolean {
    return this.#litAt.size > 0;
  }

  record(
    time: number,
    speed: number,
    impacts: readonly Impact[],
    flashes: (id: number) => boolean,
  ): void {
    if (time < this.#worldTime) this.#rewoundAt = this.#clock;
    else this.#clock += (time - this.#worldTime) / speed;
    this.#worldTime = time;
    for (const [id, litAt] of this.#litAt)
      if (this.#clock - litAt >= LEAST_GAP) this.#litAt.delete(id);
    for (const impact of impacts) {
      const id = impact.ids[1];
      if (!this.#litAt.has(id) && isAudible(impact) && flashes(id))
        this.#litAt.set(id, this.#clock);
    }
  }

  paint(pen: Pen, walls: ReadonlyMap<number, Outline>): void {
    const { context, theme } = pen;
    for (const [id, litAt] of this.#litAt) {
      const wall = walls.get(id);
      const left = 1 - (this.#clock - litAt) / LIFE;
      if (!wall || left <= 0 || litAt <= this.#rewoundAt) continue;
      traceWall(pen, wall);
      setColor(pen, "strokeStyle", wall.color, theme.balls[1]);
      context.globalAlpha = 0.6 * left;
      stroke(pen, context.strokeStyle as string, GLOW_WIDTH);
    }
    context.globalAlpha = 1;
  }
}
