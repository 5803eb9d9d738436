// A wall that is moved while time runs goes there as a solid thing, and takes the balls along.
import type { Move, Vector, WallState } from "../engine/types.js";
import { movesItself, pivotOf } from "../scene/activity.js";
import { lengthOf, minus, plus, times, turned } from "../scene/vectors.js";
import { type Action, type Edit, editing, withChange } from "./action.js";
import { ifAlive, type Placement, shareLeftOf } from "./world-sync.js";

/**
 * Seconds in which a wall catches up with the hand. Over a few frames, the uneven pace of a
 * pointer's events is smoothed, which would otherwise toss the balls.
 */
const CATCHING_UP = 0.05;
/** m/s: half of what the engine allows, since a turn may add to it. */
const TOP_SPEED = 5000;

/** A turn about the pivot, in degrees, and then a shift. */
export type Carry = Required<Omit<Move, "seconds">>;

function leftOf(placed: Placement, now: number): Carry | undefined {
  const left = shareLeftOf(placed, now);
  if (!placed.carry || left === 0) return undefined;
  const { by, turn, pivot } = placed.carry;
  return { by: times(by, left), turn: turn * left, pivot: plus(pivot, times(by, 1 - left)) };
}

function composed(first: Carry, second: Carry): Carry {
  const pivot = first.turn === 0 ? second.pivot : first.pivot;
  const arm = turned(minus(plus(pivot, first.by), second.pivot), second.turn);
  const end: Vector = plus(plus(second.pivot, arm), second.by);
  return { pivot, turn: first.turn + second.turn, by: minus(end, pivot) };
}

/** For an edit that is this carry and no more. Any body but a wall is just put there. */
export function carrying(carry: Carry, edit: Edit): Action {
  return {
    edit,
    perform(sync) {
      const { world } = sync;
      const placed = sync.get(edit.key);
      const body = withChange(placed?.body, edit.before, edit.after);
      if (!placed || body?.kind !== "wall") return editing(edit).perform(sync);
      ifAlive(() => {
        // One that moves by itself is not where the drawing has it, and turns where it is.
        const pivot = movesItself(body.fields)
          ? pivotOf(world.get(placed.id) as WallState)
          : carry.pivot;
        const left = leftOf(placed, world.time);
        const whole = left ? composed(left, { ...carry, pivot }) : { ...carry, pivot };
        const move = { ...whole, seconds: Math.max(CATCHING_UP, lengthOf(whole.by) / TOP_SPEED) };
        world.move(placed.id, move);
        sync.note({ ...placed, body, carry: { ...move, since: world.time } });
      });
    },
  };
}
