import { clamp } from "../scene/vectors.js";

/** Seconds. A longer wait for a frame is an interruption, not a slow display. */
const LONGEST_FRAME = 0.25;
/** Seconds: one frame of an ordinary display, with room for jitter. */
const LONGEST_SLICE = 1 / 50;
/** Milliseconds of stepping a frame, after which input and painting get their turn. */
const STEPPING_BUDGET = 20;
/** Seconds that a busy frame may leave for the next ones to make up. */
const MOST_OWED = 0.1;
/**
 * Time counts as slow once it is lost after this many heavy frames in a row, and until none has been
 * lost for CALM_MS. A cold start or a busy machine makes a few frames of a light scene look heavy.
 */
const HEAVY_FRAMES_TO_TELL = 10;
const CALM_MS = 1000;
/** The share of real time that stepping must need before lost time is the scene's doing, and not the page's. */
const HEAVY_LOAD = 0.25;

/** A frame of the display. Both times are in milliseconds. */
export interface Frame {
  /** The frame's timestamp. */
  at: number;
  /** When the frame's budget began, on the page's clock. */
  since: number;
}

/**
 * What input, other figures or the last frame have taken of a frame comes out of its budget, or
 * delays would add up. Half is always left, so that a light scene keeps time in a busy page.
 */
export function frameOf(view: Window, at: number): Frame {
  const late = clamp(view.performance.now() - at, 0, STEPPING_BUDGET / 2);
  return { at, since: performance.now() - late };
}

/** Simulates up to the given seconds within ONE_SLICE, and returns how many it did. */
type Step = (seconds: number) => number;

/**
 * Steps in slices until a frame's budget is spent, counted from `since` on the page's clock.
 * Returns the seconds that are left to do.
 */
export function stepInSlices(
  seconds: number,
  step: Step,
  { isHalted, since = performance.now() }: { isHalted?: () => boolean; since?: number } = {},
): number {
  let left = seconds;
  const deadline = since + STEPPING_BUDGET;
  while (left > 0 && !isHalted?.()) {
    left -= step(Math.min(LONGEST_SLICE, left));
    if (performance.now() >= deadline) break;
  }
  return left;
}

/** Keeps a world level with the wall clock, or lets it fall behind, and says so if its own work is the cause. */
export class Clock {
  #lastFrameAt?: number;
  #heavyFrames = 0;
  #lastLateAt = 0;
  /** Seconds by which the world is behind. */
  owed = 0;
  isSlow = false;

  /** The time from now until the next frame will never be made up. */
  stop(): void {
    this.#lastFrameAt = undefined;
    this.owed = this.#heavyFrames = 0;
    this.isSlow = false;
  }

  advance({ at, since }: Frame, speed: number, step: Step, isHalted: () => boolean): void {
    const elapsed = (at - (this.#lastFrameAt ?? at)) / 1000;
    this.#lastFrameAt = at;
    this.owed += speed * Math.min(elapsed, LONGEST_FRAME);
    const [due, start] = [this.owed, performance.now()];
    const left = stepInSlices(due, step, { isHalted, since });
    const isHeavy = (performance.now() - start) / 1000 > (HEAVY_LOAD * (due - left)) / speed;
    this.owed = Math.min(left, MOST_OWED);
    this.#heavyFrames = isHeavy ? this.#heavyFrames + 1 : 0;
    const isLate = left > MOST_OWED && this.#heavyFrames >= HEAVY_FRAMES_TO_TELL;
    if (isLate) this.#lastLateAt = at;
    this.isSlow = isLate || (this.isSlow && at - this.#lastLateAt <= CALM_MS);
  }
}
