import type { World } from "../../../engine/world.js";
import { SAME_TIME } from "../../../run/track.js";

/** Tells the page that time has moved, or gone back. */
export class TimeEvents {
  readonly #world: World;
  readonly #fire: (type: "carom-frame" | "carom-reset") => void;
  /** The world's time when it was last looked at, and at the last frame that was told of. */
  #seenAt = 0;
  #frameAt = 0;

  constructor(world: World, fire: (type: "carom-frame" | "carom-reset") => void) {
    this.#world = world;
    this.#fire = fire;
  }

  /** Even at time 0, Reset undoes what a script has done to the world. */
  tellReset(): void {
    this.#seenAt = this.#world.time;
    this.#fire("carom-reset");
  }

  tellIfBack(): void {
    const { time } = this.#world;
    if (time < this.#seenAt - SAME_TIME) this.tellReset();
    else this.#seenAt = time;
  }

  tellFrame(): void {
    this.tellIfBack();
    const { time } = this.#world;
    if (time === this.#frameAt) return;
    this.#frameAt = time;
    this.#fire("carom-frame");
  }
}
