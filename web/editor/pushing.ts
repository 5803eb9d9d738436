// Keeps each ball on its side of a wall whose outline has changed. It moves balls and gives no speed.

import type { Vector } from "../engine/types.js";
import type { WatchedWorld } from "../run/watched-world.js";
import { meanOf } from "../scene/activity.js";
import { boxAround, grown, holds, overlap } from "../scene/extent.js";
import { type Outline, shapeOf } from "../scene/outline.js";
import {
  between,
  cross,
  degreesOf,
  dot,
  gapBetween,
  least,
  minus,
  nearestOnSegment,
  perp,
  plus,
  times,
  turned,
} from "../scene/vectors.js";

/** Radii that a wall keeps between itself and a ball's centre. The engine eases out the rest. */
const CLEARANCE = 0.5;
/** Pushes from one wall to another, after which a ball that is still too near is being crushed. */
const MOST_PUSHES = 200;
/** Degrees that a wall turns in one stage of its change, within which its points go straight. */
const STAGE_TURN = 10;
/** The share of a segment at each end that a ball is kept from, since the next segment is as near there. */
const END_SHARE = 0.01;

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

/** Lines that lead from one shape to another. They turn as well as bend, or a turned wall would fold up. */
function stagesBetween(first: Line, last: Line): Line[] {
  const count = 2 * Math.max(first.length, last.length);
  const lines =
    first.length === last.length ? [first, last] : [first, last].map((it) => resampled(it, count));
  const [from, to] = lines.map(meanOf);
  const [arms, lastArms] = [
    lines[0].map((it) => minus(it, from)),
    lines[1].map((it) => minus(it, to)),
  ];
  const turn = degreesOf(
    arms.map((arm, i): Vector => [dot(arm, lastArms[i]), cross(arm, lastArms[i])]).reduce(plus),
  );
  const stageCount = Math.ceil(Math.abs(turn) / STAGE_TURN) || 1;
  return Array.from({ length: stageCount + 1 }, (_, stage) => {
    const share = stage / stageCount;
    const bent = (arm: Vector, i: number): Vector =>
      between(arm, turned(lastArms[i], -turn), share);
    return arms.map((arm, i) => plus(between(from, to, share), turned(bent(arm, i), share * turn)));
  });
}

/** Where a line first passes over a point. */
interface Crossing {
  /** The share of the line's way, from 0 to 1. */
  share: number;
  /** The index of the segment's end. */
  index: number;
  /** 1 if the point was on the segment's left, else −1. */
  side: number;
}

/** Each point of the line goes straight from `first` to `last`. */
function firstCrossing(first: Line, last: Line, point: Vector): Crossing | undefined {
  const crossings: Crossing[] = [];
  for (let index = 1; index < first.length; index++) {
    const [along, offset] = [minus(first[index], first[index - 1]), minus(point, first[index - 1])];
    const shift = minus(last[index - 1], first[index - 1]);
    const growth = minus(minus(last[index], last[index - 1]), along);
    // The point is on the segment's line where a s² + b s + c is zero, at a share s of the way.
    const [a, b, c] = [
      cross(shift, growth),
      cross(growth, offset) - cross(along, shift),
      cross(along, offset),
    ];
    const half = -(b + (Math.sign(b) || 1) * Math.sqrt(b * b - 4 * a * c)) / 2;
    for (const share of [half / a, c / half]) {
      if (!(share > 0 && share <= 1)) continue;
      const way = plus(along, times(growth, share));
      const place = dot(minus(offset, times(shift, share)), way) / dot(way, way);
      if (Math.abs(place - 0.5) < 0.5 + END_SHARE)
        crossings.push({ share, index, side: -Math.sign(2 * a * share + b) });
    }
  }
  return least(crossings, ({ share }) => share);
}

/** Whether a straight way between two points meets any of the lines. */
function isBarred(lines: readonly Line[], from: Vector, to: Vector): boolean {
  const way = minus(to, from);
  return lines.some((line) =>
    firstCrossing(
      line,
      line.map((point) => minus(point, way)),
      from,
    ),
  );
}

/** The nearest place that is clear of the lines, or nothing if there is no room for one. */
function clearOf(lines: readonly Line[], point: Vector, clearance: number): Vector | undefined {
  let at = point;
  for (let push = 0; push < MOST_PUSHES; push++) {
    const feet = lines.flatMap((line) =>
      line.slice(1).map((end, i) => nearestOnSegment(at, line[i], end)),
    );
    const foot = least(feet, (it) => gapBetween(it, at)) as Vector;
    const gap = gapBetween(foot, at);
    // A centre that is on the wall has no side to keep.
    if (gap > 0.9 * clearance || gap === 0) return at;
    // A push that is shorter than the gap cannot cross any wall.
    at = between(foot, at, Math.min(1.9, clearance / gap));
  }
  return undefined;
}

/** Where a changing wall leaves a ball's centre, or nothing if it crushes the ball. */
function pushed(
  start: Vector,
  clearance: number,
  stages: Line[],
  others: Line[],
  solidSide: number,
): Vector | undefined {
  let at = start;
  for (const [i, line] of stages.slice(1).entries()) {
    const crossing = firstCrossing(stages[i], line, at);
    if (!crossing) continue;
    if (crossing.side === -solidSide) return at;
    const [from, to] = line.slice(crossing.index - 1);
    const foot = nearestOnSegment(at, between(from, to, END_SHARE), between(to, from, END_SHARE));
    const next = plus(foot, times(perp(minus(to, from)), crossing.side * END_SHARE ** 2));
    if (isBarred(others, at, next)) return undefined;
    at = next;
  }
  // The engine knows the side of a ball that a one-way wall has not passed over.
  if (solidSide && at === start) return at;
  const last = stages[stages.length - 1];
  const isClear = at === start && clearOf([last], at, clearance) === at;
  return isClear ? at : clearOf([last, ...others], at, clearance);
}

/** Moves the balls that a wall would have passed over in changing from `before` to how it now is. */
export function pushBalls(world: WatchedWorld, before: Outline): void {
  const balls = world.balls();
  // The chords of a curve must pass on the same side of each ball as the curve does.
  const tolerance = balls.reduce(
    (most, { radius }) => Math.min(most, (CLEARANCE * radius) / 4),
    Infinity,
  );
  const lineOf = ({ pieces }: Outline): Line => shapeOf(pieces, tolerance).points;
  const stages = stagesBetween(lineOf(before), lineOf(world.outlines.all.get(before.id) ?? before));
  const swept = boxAround(stages.flat());
  const others = [...world.outlines.all.values()]
    .filter(({ id, box }) => id !== before.id && overlap(box, swept))
    .map(lineOf);
  const solidSide = before.solidSide ? { left: 1, right: -1 }[before.solidSide] : 0;
  for (const { id, position, radius } of balls) {
    if (!holds(grown(swept, radius), position)) continue;
    const at = pushed(position, CLEARANCE * radius, stages, others, solidSide);
    if (!at) world.lose(id, "crushed");
    else if (at !== position) world.update(id, { position: at });
  }
}
