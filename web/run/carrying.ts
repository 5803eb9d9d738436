// A wall that is moved while time runs goes there as a solid thing, and takes the balls along.
import type { BallState, Move, Vector, Wall, WallState } from "../engine/types.js";
import { movesItself, pivotOf } from "../scene/activity.js";
import type { Body } from "../scene/drawing.js";
import { lengthOf, minus, plus, times, turned } from "../scene/vectors.js";
import { type Action, type Edit, editing, withChange } from "./action.js";
import { ifAlive, type Placement, shareLeftOf, type WorldSync } from "./world-sync.js";

/**
 * Seconds in which a wall catches up with the hand. Over a few frames, the uneven pace of a
 * pointer's events is smoothed, which would otherwise toss the balls.
 */
const CATCHING_UP = 0.05;
/** m/s: half of what the engine allows, since a turn may add to it. */
const TOP_SPEED = 5000;

/** A turn about the pivot, in degrees, and then a shift. */
export type Carry = Required<Omit<Move, "seconds">>;

export const NO_CARRY: Carry = { by: [0, 0], turn: 0, pivot: [0, 0] };

function leftOf(placed: Placement, now: number): Carry {
  const left = shareLeftOf(placed, now);
  if (!placed.carry || left === 0) return NO_CARRY;
  const { by, turn, pivot } = placed.carry;
  return { by: times(by, left), turn: turn * left, pivot: plus(pivot, times(by, 1 - left)) };
}

/** Where a carry takes a point. */
export function carried(point: Vector, { by, turn, pivot }: Carry): Vector {
  return plus(plus(pivot, turned(minus(point, pivot), turn)), by);
}

/** The carry that does what these two do in turn. */
export function composed(first: Carry, second: Carry): Carry {
  const pivot = first.turn === 0 ? second.pivot : first.pivot;
  const end = carried(plus(pivot, first.by), second);
  return { pivot, turn: first.turn + second.turn, by: minus(end, pivot) };
}

/** Sets a placed wall moving, so that it comes to be as `body` has it. */
export function startCarry(sync: WorldSync, placed: Placement, body: Body, carry: Carry): void {
  const move = { ...carry, seconds: Math.max(CATCHING_UP, lengthOf(carry.by) / TOP_SPEED) };
  sync.world.move(placed.id, move);
  sync.note({ ...placed, body, carry: { ...move, since: sync.world.time } });
}

/** The action for an edit that is this carry and no more. Any body but a wall is just put there. */
export function carrying(carry: Carry, edit: Edit): Action {
  return {
    edit,
    perform(sync) {
      const { world } = sync;
      const placed = sync.get(edit.key);
      const body = withChange(placed?.body, edit.before, edit.after);
      if (!placed || body?.kind !== "wall") return editing(edit).perform(sync);
      const left = leftOf(placed, world.time);
      ifAlive(() => {
        if (!movesItself(body.fields)) return startCarry(sync, placed, body, composed(left, carry));
        // A wall that moves by itself has left its start. It turns about its pivot, wherever that is
        // by now, and the pivot shifts as it does in the drawing.
        const shift = minus(pivotOf(body.fields), pivotOf(placed.body.fields as Wall));
        const pivot = pivotOf(world.get(placed.id) as WallState);
        startCarry(sync, placed, body, {
          pivot,
          by: plus(left.by, shift),
          turn: left.turn + carry.turn,
        });
      });
    },
  };
}

/** The action for an edit of a ball's start. The running ball goes on, from where any `carry` puts it. */
export function movingStart(edit: Edit, carry?: Carry): Action {
  return {
    edit,
    perform(sync) {
      const { world } = sync;
      const placed = sync.get(edit.key);
      const body = withChange(placed?.body, edit.before, edit.after);
      if (!placed || !body) return;
      sync.note({ ...placed, body });
      if (!carry) return;
      ifAlive(() => {
        const { position, velocity } = world.get(placed.id) as BallState;
        world.update(placed.id, {
          position: carried(position, carry),
          velocity: turned(velocity, carry.turn),
        });
      });
    },
  };
}
