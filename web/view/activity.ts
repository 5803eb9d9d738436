// The signs by which a wall shows that it moves, runs, kicks or has one side. Lengths are pixels.
import type { Vector } from "../engine/types.js";
import { travels } from "../scene/activity.js";
import { holds } from "../scene/extent.js";
import type { Outline } from "../scene/outline.js";
import {
  between,
  gapBetween,
  lengthOf,
  minus,
  perp,
  plus,
  polar,
  times,
} from "../scene/vectors.js";
import {
  fill,
  isWorthDashing,
  type Pen,
  paintArrow,
  stroke,
  THIN,
  traceCircle,
  traceLine,
} from "./pen.js";

export const BELT_WIDTH = 7;
export const BUMPER_WIDTH = 10;
const BELT_SPACING = 16;
const GATE_SPACING = 26;
const SPOKE_SPACING = 70;
const SPIN_RADIUS = 11;
const TRAVEL_ARROW = 30;
/** A wall that is zoomed far in, or is very long, gets no more signs than this. */
const MOST_SIGNS = 400;

interface Station {
  at: Vector;
  /** The unit vector along the wall. */
  way: Vector;
}

/** Places spread evenly along the wall, and moved on by `shift` metres. Only those on screen are given. */
export function stationsOf({ camera }: Pen, wall: Outline, spacing: number, shift = 0): Station[] {
  const count = Math.min(Math.ceil((wall.length * camera.scale) / spacing), MOST_SIGNS);
  const gap = wall.length / count;
  const stations: Station[] = [];
  let ahead = (((shift + gap / 2) % gap) + gap) % gap;
  for (let i = 1; i < wall.points.length; i++) {
    const [from, to] = [wall.points[i - 1], wall.points[i]];
    const length = gapBetween(from, to);
    for (; ahead < length; ahead += gap) {
      const at = between(from, to, ahead / length);
      const way: Vector = [(to[0] - from[0]) / length, (from[1] - to[1]) / length];
      if (holds(camera.visible, at)) stations.push({ at: camera.toPixels(at), way });
    }
    ahead -= length;
  }
  return stations;
}

function paintChevron(pen: Pen, tip: Vector, way: Vector, size: number, color: string): void {
  const back = minus(tip, times(way, size));
  const wing = times(perp(way), size);
  traceLine(pen, [plus(back, wing), tip, minus(back, wing)]);
  stroke(pen, color, THIN);
}

function paintBelt(pen: Pen, wall: Outline, belt: number, time: number): void {
  for (const { at, way } of stationsOf(pen, wall, BELT_SPACING, belt * time)) {
    paintChevron(pen, at, times(way, Math.sign(belt)), 2.5, pen.theme.paper);
  }
}

/** Arrowheads on the open side point the way through. */
function paintOneWay(pen: Pen, wall: Outline, color: string): void {
  for (const { at, way } of stationsOf(pen, wall, GATE_SPACING)) {
    // On screen y points down, so `perp` turns to the right.
    const through = times(perp(way), wall.solidSide === "left" ? -1 : 1);
    paintChevron(pen, minus(at, times(through, 5)), through, 4, color);
  }
}

function paintSpin(pen: Pen, wall: Outline, pivot: Vector, spin: number): void {
  const { context, theme } = pen;
  traceCircle(pen, pivot, 2.5);
  fill(pen, theme.quiet);
  const way = -Math.sign(spin);
  context.beginPath();
  context.arc(...pivot, SPIN_RADIUS, -Math.PI / 2 - way * 4.2, -Math.PI / 2, way < 0);
  stroke(pen, theme.quiet, THIN);
  paintChevron(pen, plus(pivot, polar(SPIN_RADIUS, -90 + 12 * way)), [way, 0], 3.5, theme.quiet);
  // A circle would not be seen to turn.
  if (wall.pieces.length > 1 || gapBetween(wall.pieces[0].start, wall.pieces[0].end) > 0) return;
  for (const { at, way: along } of stationsOf(pen, wall, SPOKE_SPACING)) {
    traceLine(pen, [at, plus(at, times(perp(along), 7))]);
    stroke(pen, wall.color ?? theme.ink, 2);
  }
}

function paintPath(pen: Pen, { stroke: ends, velocity = [0, 0] }: Outline, pivot: Vector): void {
  const { camera, theme } = pen;
  if (!ends) {
    const way = times([velocity[0], -velocity[1]], TRAVEL_ARROW / lengthOf(velocity));
    paintArrow(pen, pivot, plus(pivot, way), theme.quiet);
    return;
  }
  const [from, to] = ends.map((end) => camera.toPixels(end));
  const length = gapBetween(from, to);
  if (length === 0 || !isWorthDashing(pen, length)) return;
  // The dots must not jump when the wall turns back.
  traceLine(pen, from[0] + from[1] < to[0] + to[1] ? [from, to] : [to, from]);
  stroke(pen, theme.quiet, THIN, [0, 6]);
  paintChevron(pen, to, times(minus(to, from), 1 / length), 4, theme.quiet);
  paintChevron(pen, from, times(minus(from, to), 1 / length), 4, theme.quiet);
}

/** The signs of a belt and of a solid side, over a wall that has been painted in `color`. */
export function paintSurface(pen: Pen, wall: Outline, color: string, time: number): void {
  if (wall.belt) paintBelt(pen, wall, wall.belt, time);
  if (wall.solidSide) paintOneWay(pen, wall, color);
}

/** The marks of a wall's spin and of its path. */
export function paintMotion(pen: Pen, wall: Outline): void {
  const pivot = wall.pivot && pen.camera.toPixels(wall.pivot);
  if (pivot && travels(wall)) paintPath(pen, wall, pivot);
  if (pivot && wall.spin) paintSpin(pen, wall, pivot, wall.spin);
}
