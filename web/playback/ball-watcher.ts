import type { BallArrays } from "../engine/types.js";
import type { Run } from "../run/run.js";

/** Seconds with no movement, after which there will be none. */
const STILL_SECONDS = 0.25;

/** Seconds. A blocked emitter tries again sooner than this, so a longer wait is for its turn. */
const LONGEST_RETRY = 0.02;

function differ(a: Float64Array, b: Float64Array, length: number): boolean {
  for (let i = 0; i < length; i++) if (a[i] !== b[i]) return true;
  return false;
}

/** Reads the balls once a frame, and tells whether they have moved and whether they still can. */
export class BallWatcher {
  readonly #run: Run;
  /** The last two reads, which take turns to be filled. */
  balls: BallArrays;
  #earlier: BallArrays;
  /** The world's times when anything last moved, and when anything that can still be seen did. */
  #stillSince = 0;
  #idleSince = 0;
  /** The time of the latest turn that an emitter has been seen waiting for. */
  #emissionAt = 0;

  constructor(run: Run) {
    this.#run = run;
    this.balls = run.world.ballArrays();
    this.#earlier = run.world.ballArrays();
    run.events.on("edited", () => this.markActive());
    run.events.on("started", () => this.read(false));
  }

  /** Seconds since anything moved. */
  get stillFor(): number {
    return this.#run.world.time - this.#stillSince;
  }

  /** Seconds since anything moved but balls that have left for good, or 0 while more are to come. */
  get idleFor(): number {
    const idleFor = this.#run.world.time - this.#idleSince;
    return this.#areEmittersSpent(idleFor) ? idleFor : 0;
  }

  get isAtRest(): boolean {
    return this.#areEmittersSpent(this.stillFor) && this.stillFor > STILL_SECONDS;
  }

  /** Something was done that may set the balls moving. */
  markActive(): void {
    this.#stillSince = this.#idleSince = this.#emissionAt = this.#run.world.time;
  }

  /** Returns whether any ball has moved since the last read. */
  read(countsTurning: boolean): boolean {
    const { world } = this.#run;
    const before = this.balls;
    const now = world.ballArrays(this.#earlier);
    [this.balls, this.#earlier] = [now, before];
    const hasTravelled =
      before.count !== now.count || differ(before.positions, now.positions, 2 * now.count);
    const hasMoved =
      hasTravelled || (countsTurning && differ(before.angles, now.angles, now.count));
    if (hasMoved) this.#stillSince = world.time;
    const isSeen = hasTravelled && (now.count > before.count || !this.#areOnlyLeaversMoving);
    if (isSeen || world.outlines.animated.length > 0 || world.time < this.#stillSince)
      this.markActive();
    return hasMoved;
  }

  /** An emitter that has missed its turn is blocked, by a ball that will not move. */
  #areEmittersSpent(quietFor: number): boolean {
    const { world } = this.#run;
    const active = quietFor > 0 ? world.emitters().filter(({ count }) => count !== 0) : [];
    for (const { nextIn = 0 } of active) {
      if (nextIn > LONGEST_RETRY)
        this.#emissionAt = Math.max(this.#emissionAt, world.time + nextIn);
    }
    return active.length === 0 || world.time > this.#emissionAt + STILL_SECONDS;
  }

  /** Whether some balls have left the scene for good, and the others stand where they are. */
  get #areOnlyLeaversMoving(): boolean {
    const { scope, gravity } = this.#run;
    const { count, positions, velocities, radii } = this.balls;
    const hasLeftAlong = (i: number, axis: number): boolean => {
      const [at, speed] = [positions[2 * i + axis], velocities[2 * i + axis]];
      const way = at < scope[axis] - radii[i] ? -1 : at > scope[axis + 2] + radii[i] ? 1 : 0;
      return way !== 0 && way * speed >= 0 && way * gravity[axis] >= 0;
    };
    let hasLeavers = count === 0;
    for (let i = 0; i < count; i++) {
      if (hasLeftAlong(i, 0) || hasLeftAlong(i, 1)) hasLeavers = true;
      else if (velocities[2 * i] !== 0 || velocities[2 * i + 1] !== 0) return false;
    }
    return hasLeavers;
  }
}
