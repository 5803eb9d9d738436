import type { BallArrays } from "../engine/types.js";
import type { Run } from "../run/run.js";
import type { WatchedWorld } from "../run/watched-world.js";

/** Seconds with no movement, after which there will be none. */
const STILL_SECONDS = 0.25;

function differ(a: Float64Array, b: Float64Array, length: number): boolean {
  for (let i = 0; i < length; i++) if (a[i] !== b[i]) return true;
  return false;
}

/** Reads the balls once a frame, and tells whether they have moved and whether they still can. */
export class BallWatcher {
  readonly world: WatchedWorld;
  /** The last two reads, which take turns to be filled. */
  balls: BallArrays;
  #earlier: BallArrays;
  #stillSince = 0;

  constructor({ world, events }: Run) {
    this.world = world;
    this.balls = world.ballArrays();
    this.#earlier = world.ballArrays();
    events.on("edited", () => this.stir());
    events.on("started", () => this.read(false));
  }

  /** Seconds since anything moved. */
  get stillFor(): number {
    return this.world.time - this.#stillSince;
  }

  get isAtRest(): boolean {
    const { stillFor } = this;
    // An emitter that has missed its turn is blocked, by a ball that will not move.
    const isSpent = ({ count, rate }: { count?: number; rate: number }): boolean =>
      count === 0 || stillFor > STILL_SECONDS + 1 / rate;
    return stillFor > STILL_SECONDS && this.world.emitters().every(isSpent);
  }

  /** Something was done that may set the balls moving. */
  stir(): void {
    this.#stillSince = this.world.time;
  }

  /** Returns whether any ball has moved since the last read. */
  read(countsTurning: boolean): boolean {
    const before = this.balls;
    const now = this.world.ballArrays(this.#earlier);
    [this.balls, this.#earlier] = [now, before];
    const hasMoved =
      before.count !== now.count ||
      differ(before.positions, now.positions, 2 * now.count) ||
      (countsTurning && differ(before.angles, now.angles, now.count));
    const hasAnimatedWalls = this.world.outlines.animated.length > 0;
    if (hasMoved || hasAnimatedWalls || this.world.time < this.#stillSince) this.stir();
    return hasMoved;
  }
}
