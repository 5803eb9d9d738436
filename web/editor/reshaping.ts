// A wall that is reshaped while time runs lets no ball through. What it does as a solid thing is the
// engine's to carry out. The rest, a change of its shape, only pushes balls out of its way.

import type { Vector } from "../engine/types.js";
import { type Action, type Edit, editing, withChange } from "../run/action.js";
import { startCarry } from "../run/carrying.js";
import { movesItself } from "../scene/activity.js";
import { angleBetween, gapBetween, least, minus } from "../scene/vectors.js";
import { pushBalls } from "./pushing.js";
import { endsOf, moved } from "./transform.js";

/** Degrees about a hinge, from the far end of one wall to that of another. */
function swingBetween(ends: Vector[], nextEnds: Vector[], hinge: Vector): number {
  const [from, to] = [ends, nextEnds].map((points) =>
    minus(least(points, (end) => -gapBetween(end, hinge)) ?? hinge, hinge),
  );
  return angleBetween(from, to);
}

/** The action for any edit but a carry. With a `hinge`, the wall swings about that point as it stretches. */
export function reshaping(edit: Edit, hinge?: Vector): Action {
  return {
    edit,
    perform(sync) {
      const placed = sync.get(edit.key);
      const body = withChange(placed?.body, edit.before, edit.after);
      const outline = placed && sync.world.outlines.all.get(placed.id);
      if (!placed || !outline || body?.kind !== "wall") return editing(edit).perform(sync);
      const line = outline.points;
      const pivot = movesItself(body.fields) ? undefined : hinge;
      const turn = pivot
        ? swingBetween([line[0], line[line.length - 1]], endsOf(body.fields), pivot)
        : 0;
      sync.put(turn ? moved(body, { pivot, degrees: -turn }) : body);
      pushBalls(sync.world, outline);
      if (pivot && turn) startCarry(sync, placed, body, { pivot, turn, by: [0, 0] });
    },
  };
}
