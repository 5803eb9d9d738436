import type { BallArrays, Box, Vector } from "../../../engine/types.js";
import { centerOf, holds } from "../../../scene/extent.js";
import { clamp, dot, minus } from "../../../scene/vectors.js";

// Places are shares of the way from the middle of the viewport to its edge.
/** The view stands still while the ball is within this. */
const SLACK = 0.3;
/** A ball that is in sight is never let further out than this, however fast it goes. */
const LIMIT = 0.85;
/** Seconds in which the view makes up most of its lag. */
const LAG = 0.3;
/** Seconds. A longer gap between frames is a jump in time, and the view jumps too. */
const LONGEST_GAP = 0.5;

export interface Target {
  id: number;
  position: Vector;
}

/** The ball that is furthest along a direction, of those in `course` if that is given. */
export function leaderOf(balls: BallArrays, way: Vector, course?: Box): Target | undefined {
  const { count, ids, positions } = balls;
  let leader: Target | undefined;
  for (let i = 0; i < count; i++) {
    const position: Vector = [positions[2 * i], positions[2 * i + 1]];
    if (course && !holds(course, position)) continue;
    if (!leader || dot(position, way) > dot(leader.position, way))
      leader = { id: ids[i], position };
  }
  return leader;
}

/** Works out where the view's centre goes to keep a ball in sight, by the world's clock. */
export class Follower {
  /** Metres, once the view has followed a ball. */
  center?: Vector;
  #time = 0;
  /** The ball that was within LIMIT after the last frame. */
  #heldId?: number;

  /** `seen` is the box in the viewport now. The view leaves the drawing's `scope` only if the ball does. */
  advance(time: number, { id, position }: Target, seen: Box, scope: Box): void {
    const gap = time - this.#time;
    const jumps = !this.center || gap < 0 || gap > LONGEST_GAP;
    this.#time = time;
    if (!jumps && gap === 0) return;
    const from = centerOf(seen);
    const half = minus([seen[2], seen[3]], from);
    const kept = jumps ? 0 : Math.exp(-gap / LAG);
    const places = minus(position, from).map((offset, axis) => {
      const place = offset / half[axis];
      // An author's view may have the ball anywhere in it at the start.
      const slack = jumps ? LIMIT : SLACK;
      const [at, size] = [position[axis], half[axis]];
      const [low, high] = [(at - scope[axis + 2]) / size + 1, (at - scope[axis]) / size - 1];
      const loose = clamp(place, -slack, slack);
      // A scope that is smaller than the view stays where it is, in the middle.
      const inScope = low > high ? (low + high) / 2 : clamp(loose, low, high);
      const isInside = at >= scope[axis] && at <= scope[axis + 2];
      const wanted = isInside ? clamp(inScope, -LIMIT, LIMIT) : loose;
      const eased = wanted + (place - wanted) * kept;
      return id === this.#heldId ? clamp(eased, -LIMIT, LIMIT) : eased;
    });
    this.#heldId = places.every((place) => Math.abs(place) <= LIMIT) ? id : undefined;
    this.center = position.map((at, axis) => at - places[axis] * half[axis]) as Vector;
  }
}
