// A wall that is reshaped while time runs lets no ball through. What it does as a solid thing is the
// engine's to carry out. The rest, a change of its shape, only pushes balls out of its way.

import type { Vector } from "../engine/types.js";
import { type Action, type Edit, editing, withChange } from "../run/action.js";
import { startCarry } from "../run/carrying.js";
import type { WatchedWorld } from "../run/watched-world.js";
import { meanOf, movesItself } from "../scene/activity.js";
import { boxAround, grown, holds, overlap } from "../scene/extent.js";
import {
  between,
  cross,
  degreesOf,
  dot,
  gapBetween,
  least,
  lengthOf,
  minus,
  nearestOnSegment,
  plus,
  RADIANS_A_DEGREE,
  turned,
} from "../scene/vectors.js";
import { endsOf, moved } from "./transform.js";

/** Radii that a wall keeps between itself and a ball's centre. The engine eases out the rest. */
const CLEARANCE = 0.5;
/** Pushes from one wall to another, after which a ball that is still too near is being crushed. */
const MOST_PUSHES = 40;

type Line = readonly Vector[];

/** The line, as `count` points that are evenly spread along it. */
function resampled(line: Line, count: number): Line {
  const reached = [0];
  for (let i = 1; i < line.length; i++)
    reached.push(reached[i - 1] + gapBetween(line[i - 1], line[i]));
  return Array.from({ length: count }, (_, i) => {
    const wanted = (reached[line.length - 1] * i) / (count - 1);
    const at = Math.max(1, reached.findLastIndex((length) => length < wanted) + 1);
    const end = Math.min(at, line.length - 1);
    return between(
      line[end - 1],
      line[end],
      (wanted - reached[end - 1]) / (reached[end] - reached[end - 1]) || 0,
    );
  });
}

/** A line on its way from one shape to another. */
interface Morph {
  /** The line at a share of the way, from 0 to 1. */
  at(share: number): Line;
  /** Metres that no point's way exceeds. */
  farthest: number;
}

/** The line turns as well as it bends, since straight ways would fold up one that has turned far. */
function morphBetween(first: Line, last: Line): Morph {
  const count = 2 * Math.max(first.length, last.length);
  const lines =
    first.length === last.length ? [first, last] : [first, last].map((it) => resampled(it, count));
  const middles = lines.map(meanOf);
  const [arms, lastArms] = lines.map((line, i) => line.map((point) => minus(point, middles[i])));
  const turn = degreesOf(
    arms.map((arm, i): Vector => [dot(arm, lastArms[i]), cross(arm, lastArms[i])]).reduce(plus),
  );
  const bent = lastArms.map((arm) => turned(arm, -turn));
  const wayOf = (arm: Vector, i: number): number =>
    gapBetween(arm, bent[i]) +
    Math.abs(turn) * RADIANS_A_DEGREE * Math.max(lengthOf(arm), lengthOf(bent[i]));
  return {
    at: (share) =>
      arms.map((arm, i) =>
        plus(
          between(middles[0], middles[1], share),
          turned(between(arm, bent[i], share), share * turn),
        ),
      ),
    farthest:
      gapBetween(middles[0], middles[1]) +
      arms.reduce((most, arm, i) => Math.max(most, wayOf(arm, i)), 0),
  };
}

function nearestOn(lines: readonly Line[], point: Vector): Vector {
  const feet = lines.flatMap((line) =>
    line.slice(1).map((end, i) => nearestOnSegment(point, line[i], end)),
  );
  return least(feet, (foot) => gapBetween(foot, point)) as Vector;
}

/** The nearest place that is clear of the lines, or nothing if there is no room for one. */
function clearOf(lines: readonly Line[], point: Vector, clearance: number): Vector | undefined {
  let at = point;
  for (let push = 0; push < MOST_PUSHES; push++) {
    const foot = nearestOn(lines, at);
    const gap = gapBetween(foot, at);
    // A centre that is on the wall has no side to keep.
    if (gap > 0.9 * clearance || gap === 0) return at;
    at = between(foot, at, clearance / gap);
  }
  return undefined;
}

/** Where a changing wall leaves a ball's centre. The wall goes in steps too short to pass it. */
function pushed(
  start: Vector,
  clearance: number,
  morph: Morph,
  first: Line,
  others: Line[],
): Vector | undefined {
  let at: Vector | undefined = start;
  for (let share = 0, line = first; at && share < 1; ) {
    const gap = gapBetween(nearestOn([line], at), at);
    if (gap - clearance > (1 - share) * morph.farthest) break;
    share = Math.min(1, share + Math.max(gap - clearance, clearance / 3) / morph.farthest);
    line = morph.at(share);
    if (gapBetween(nearestOn([line], at), at) < clearance)
      at = clearOf([line, ...others], at, clearance);
  }
  return at;
}

/** Moves the balls that a wall would have passed over in changing from `first` to how it now is. */
function pushBalls(world: WatchedWorld, wallId: number, first: Line): void {
  const walls = [...world.outlines.all.values()];
  const last = world.outlines.all.get(wallId)?.points ?? first;
  const morph = morphBetween(first, last);
  const swept = grown(boxAround(first), morph.farthest);
  const others = walls
    .filter(({ id, box }) => id !== wallId && overlap(box, swept))
    .map(({ points }) => points);
  for (const { id, position, radius } of world.balls()) {
    if (!holds(swept, position)) continue;
    const at = pushed(position, CLEARANCE * radius, morph, first, others);
    if (!at) world.remove(id);
    else if (at !== position) world.update(id, { position: at });
  }
}

/** Degrees about a hinge, from the far end of one wall to that of another. */
function swingBetween(ends: Line, nextEnds: Line, hinge: Vector): number {
  const [from, to] = [ends, nextEnds].map((points) =>
    minus(least(points, (end) => -gapBetween(end, hinge)) ?? hinge, hinge),
  );
  return degreesOf([dot(from, to), cross(from, to)]);
}

/** The action for an edit by a handle. With a `hinge`, the wall swings about that point as it stretches. */
export function reshaping(edit: Edit, hinge?: Vector): Action {
  return {
    edit,
    perform(sync) {
      const placed = sync.get(edit.key);
      const body = withChange(placed?.body, edit.before, edit.after);
      const line = placed && sync.world.outlines.all.get(placed.id)?.points;
      if (!placed || !line || body?.kind !== "wall") return editing(edit).perform(sync);
      const pivot = movesItself(body.fields) ? undefined : hinge;
      const turn = pivot
        ? swingBetween([line[0], line[line.length - 1]], endsOf(body.fields), pivot)
        : 0;
      sync.put(turn ? moved(body, { pivot, degrees: -turn }) : body);
      pushBalls(sync.world, placed.id, line);
      if (pivot && turn) startCarry(sync, placed, body, { pivot, turn, by: [0, 0] });
    },
  };
}
