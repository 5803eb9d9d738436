import type { BallArrays } from "../engine/types.js";
import type { WatchedWorld } from "../run/watched-world.js";

/** Seconds with no movement, after which there will be none. */
const STILL_SPELL = 0.25;

function differ(a: Float64Array, b: Float64Array, length: number): boolean {
  for (let i = 0; i < length; i++) if (a[i] !== b[i]) return true;
  return false;
}

/** Reads the balls once a frame, and tells whether they have moved and whether they still can. */
export class Motion {
  /** The last two reads, which take turns to be filled. */
  balls: BallArrays;
  #earlier: BallArrays;
  #stillSince = 0;

  constructor(readonly world: WatchedWorld) {
    this.balls = world.ballArrays();
    this.#earlier = world.ballArrays();
  }

  /** Seconds since anything moved. */
  get stillFor(): number {
    return this.world.time - this.#stillSince;
  }

  get isAtRest(): boolean {
    const { stillFor } = this;
    // An emitter that has missed its turn is blocked, by a ball that will not move.
    const isSpent = ({ count, rate }: { count?: number; rate: number }): boolean =>
      count === 0 || stillFor > STILL_SPELL + 1 / rate;
    return stillFor > STILL_SPELL && this.world.emitters().every(isSpent);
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
    const hasLivelyWalls = this.world.outlines.lively.length > 0;
    if (hasMoved || hasLivelyWalls || this.world.time < this.#stillSince) this.stir();
    return hasMoved;
  }
}
