// Fits contours into a view, and makes one wall of each.

import type { Arc, Box, Vector, Wall } from "../../engine/types.js";
import { centerOf, grown, shorterSide } from "../../scene/extent.js";
import { roundTo, tidy } from "../../scene/numerals.js";
import { angleBetween, gapBetween, lengthOf, minus, plus, times } from "../../scene/vectors.js";
import { boxOf, type Contour, mapped, pointOn, type Segment } from "./contours.js";

// As shares of the view's shorter side:
const MARGIN = 0.1;
/** How far a chord may stray from its curve. The engine's arcs through the same points do better. */
const TOLERANCE = 1e-3;
/** The finest detail that is kept. */
const GRAIN = 1e-5;

// In degrees:
const CHORD_TURN = 15;
const SMOOTH_TURN = 0.5;
/** The engine keeps a corner of more than 60° between chords, which each lean a little. */
const SURE_CORNER = 85;

/** The share of its radius by which a circle, as cubic curves, may be out of round. */
const ROUNDNESS = 1e-3;
/** Where one chord is this many times its neighbour, the shorter would bend the longer. */
const UNEVEN_CHORDS = 3;
/** Grains between a joint and the points that pin the wall's direction on each side of it. */
const PIN_GAP = 10;

/** A segment as the points that the wall goes through, with its true direction at each end. */
interface Span {
  points: Vector[];
  isLine: boolean;
  leaving: Vector;
  arriving: Vector;
}

function turnBetween(a: Vector, b: Vector): number {
  return Math.abs(angleBetween(a, b));
}

function differences(points: Vector[]): Vector[] {
  return points.slice(1).map((point, i) => minus(point, points[i]));
}

function spanOf(segment: Segment, tolerance: number, grain: number): Span | undefined {
  const legs = differences(segment).filter((leg) => lengthOf(leg) > 0);
  if (legs.length === 0) return undefined;
  const turn = legs.slice(1).reduce((sum, leg, i) => sum + turnBetween(legs[i], leg), 0);
  const ends = { leaving: legs[0], arriving: legs[legs.length - 1] };
  const [start, end] = [segment[0], segment[segment.length - 1]];
  if (turn < SMOOTH_TURN) {
    const chord = minus(end, start);
    return { points: [start, end], isLine: true, leaving: chord, arriving: chord };
  }
  // Wang's formula gives the chords that keep a cubic within the tolerance.
  const bend = Math.max(...differences(differences(segment)).map(lengthOf));
  const chords = Math.ceil(Math.max(2, turn / CHORD_TURN, Math.sqrt((0.75 * bend) / tolerance)));
  const inner = Array.from({ length: chords - 1 }, (_, i) =>
    rounded(pointOn(segment, (i + 1) / chords), grain / 100),
  );
  return { points: [start, ...inner, end], isLine: false, ...ends };
}

function rounded([x, y]: Vector, grain: number): Vector {
  return [roundTo(x, grain), roundTo(y, grain)];
}

/**
 * The points of a smooth chain from the last sample of one span to the first of the next. The engine
 * rounds every gentle corner, and takes a direction from the nearest points. A point close on each
 * side of the joint therefore keeps a corner sharp and a line straight.
 */
function jointBetween(before: Span, after: Span, grain: number): Vector[] {
  const [joint, next] = after.points;
  const [chordBefore, chordAfter] = [before.points[before.points.length - 2], next].map((point) =>
    gapBetween(point, joint),
  );
  const shorter = Math.min(chordBefore, chordAfter);
  const turn = turnBetween(before.arriving, after.leaving);
  const isEven = Math.max(chordBefore, chordAfter) < UNEVEN_CHORDS * shorter;
  const flowsOn = turn < SMOOTH_TURN && isEven && !before.isLine && !after.isLine;
  if (flowsOn || turn > SURE_CORNER) return [joint];
  const gap = Math.min(PIN_GAP * grain, shorter / 4);
  const pin = (direction: Vector, distance: number): Vector =>
    plus(joint, times(direction, distance / lengthOf(direction))).map(tidy) as Vector;
  return [pin(before.arriving, -gap), joint, pin(after.leaving, gap)];
}

/** A closed curve that is round where it lands becomes an exact circle. */
function circleOf(contour: Contour, grain: number): Arc | undefined {
  const corners = contour.segments.map(([start]) => start);
  const end = contour.segments.at(-1)?.at(-1) as Vector;
  const hasLine = contour.segments.some(({ length }) => length === 2);
  if (hasLine || gapBetween(end, corners[0]) >= PIN_GAP * grain) return undefined;
  const center = centerOf(boxOf([contour]));
  const radius = gapBetween(center, corners[0]);
  const isOnCircle = (point: Vector): boolean =>
    Math.abs(gapBetween(center, point) - radius) < ROUNDNESS * radius + 2 * grain;
  const midpoints = contour.segments.map((segment) => pointOn(segment, 0.5));
  if (radius < grain || ![...corners, ...midpoints].every(isOnCircle)) return undefined;
  return { center: rounded(center, grain), radius: roundTo(radius, grain) };
}

function wallOf(contour: Contour, tolerance: number, grain: number): Wall | undefined {
  const { segments } = contour;
  const [start, end] = [segments[0][0], segments[segments.length - 1].at(-1) as Vector];
  const isReturning = gapBetween(start, end) < PIN_GAP * grain;
  const closing = contour.isClosed && !isReturning ? [[end, start]] : [];
  const spans = [...segments, ...closing].flatMap((it) => spanOf(it, tolerance, grain) ?? []);
  if (spans.length === 0) return undefined;
  const smooth = spans.some(({ isLine }) => !isLine);
  const closed = (contour.isClosed || isReturning) && (smooth || spans.length > 2);
  const points = spans.flatMap((span, i) => {
    const before = closed ? spans.at(i - 1) : spans[i - 1];
    const joint = smooth && before ? jointBetween(before, span, grain) : [span.points[0]];
    return [...joint, ...span.points.slice(1, -1)];
  });
  const isThereAndBack = !closed && spans.length === 2 && (contour.isClosed || isReturning);
  if (!closed && !isThereAndBack) points.push(end);
  return { points, ...(closed && { closed }), ...(smooth && { smooth }) };
}

/** The contours' y points down, and the walls' up. `reach` is told the share that is done. */
export async function wallsIn(
  view: Box,
  contours: Contour[],
  reach: (share: number) => Promise<void>,
): Promise<Wall[]> {
  const side = shorterSide(view);
  const grain = 10 ** Math.round(Math.log10(GRAIN * side));
  const room = grown(view, -MARGIN * side);
  const box = boxOf(contours);
  const scale = Math.min(
    (room[2] - room[0]) / (box[2] - box[0]),
    (room[3] - room[1]) / (box[3] - box[1]),
  );
  if (!Number.isFinite(scale)) return [];
  const [from, to] = [centerOf(box), centerOf(room)];
  const place = (point: Vector): Vector => {
    const [x, y] = times(minus(point, from), scale);
    return rounded(plus(to, [x, -y]), grain);
  };
  // Some programs write a shape twice, once for its fill and once for its stroke.
  const walls = new Map<string, Wall>();
  for (const [i, contour] of contours.entries()) {
    await reach(i / contours.length);
    const placed = mapped(contour, place);
    const wall = circleOf(placed, grain) ?? wallOf(placed, TOLERANCE * side, grain);
    if (wall) walls.set(JSON.stringify(wall), wall);
  }
  return [...walls.values()];
}
