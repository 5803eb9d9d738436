// Cuts contours to a region. The library knows only polygons with whole coordinates, so a curve goes
// through it as points that carry their tangents, and is put together again afterwards.

import {
  Clipper,
  Clipper64,
  ClipType,
  EndType,
  FillRule,
  JoinType,
  type Paths64,
  type Point64,
} from "clipper2-ts";
import type { Vector } from "../../engine/types.js";
import {
  clamp,
  degreesOf,
  dot,
  gapBetween,
  lengthOf,
  minus,
  plus,
  polar,
  times,
} from "../../scene/vectors.js";
import { type Contour, pointOn, type Segment } from "./contours.js";
import type { Shape } from "./paint.js";

/** An area, as polygons under the non-zero rule. */
export type Region = Paths64;

/** The page's larger side, in the units of all contours. Rounding to whole ones then loses nothing. */
export const PAGE_SIZE = 1e6;
const FURTHEST = 1e3 * PAGE_SIZE;
/** How far a chord may stray from its curve. */
const TOLERANCE = 1e-4 * PAGE_SIZE;
const [FEWEST_CHORDS, MOST_CHORDS] = [4, 200];
/** A fill that loses less than this share of its area is kept as it was drawn. */
const NEGLIGIBLE_SHARE = 1e-3;

/** A point on a curve has its tangent's heading as `z`, with a turn added so that it is never 0. */
function polygonOf({ segments }: Contour): Point64[] {
  const pointAt = (point: Vector, z = 0): Point64 => {
    const [x, y] = point.map((it) => Math.round(clamp(it, -FURTHEST, FURTHEST)));
    return { x, y, z };
  };
  const points = segments.flatMap((segment) => {
    const legs = segment.slice(1).map((point, i) => minus(point, segment[i]));
    // Wang's formula gives the chords that keep a cubic within the tolerance.
    const bend = Math.max(...legs.slice(1).map((leg, i) => gapBetween(leg, legs[i])), 0);
    const wanted = Math.ceil(Math.sqrt((0.75 * bend) / TOLERANCE));
    const chords = bend ? clamp(wanted, FEWEST_CHORDS, MOST_CHORDS) : 1;
    return Array.from({ length: chords }, (_, i) => i / chords).map((share) =>
      pointAt(pointOn(segment, share), share && 360 + degreesOf(pointOn(legs, share))),
    );
  });
  return withoutLevelSpikes([...points, pointAt(segments.at(-1)?.at(-1) as Vector)]);
}

/** The library never returns from a level edge that doubles back, so its tip is moved by one unit. */
function withoutLevelSpikes(points: Point64[]): Point64[] {
  const isSame = (a: Point64, b?: Point64): boolean => a.x === b?.x && a.y === b.y;
  const line = points.filter((point, i) => !isSame(point, points[i - 1]));
  const ring = isSame(line[0], line.at(-1)) ? line.slice(0, -1) : line;
  for (const [i, tip] of ring.entries()) {
    const [before, after] = [ring.at(i - 1) as Point64, ring[(i + 1) % ring.length]];
    const isLevel = before.y === tip.y && after.y === tip.y;
    if (isLevel && (tip.x - before.x) * (after.x - tip.x) < 0) tip.y++;
  }
  return ring === line ? line : [...ring, ring[0] ?? line[0]];
}

/** A line, or a curve if an end has a tangent. An end that has none mirrors the other's. */
function segmentBetween(...ends: Point64[]): Segment {
  const [from, to] = ends.map(({ x, y }): Vector => [x, y]);
  const [first, second] = ends.map(({ z }) => z || undefined);
  if (!first && !second) return [from, to];
  const chord = minus(to, from);
  const [leaving, arriving] = [first, second].map((heading) => {
    const handle = polar(
      lengthOf(chord) / 3,
      heading ?? 2 * degreesOf(chord) - (first ?? second ?? 0),
    );
    return times(handle, Math.sign(dot(handle, chord)));
  });
  return [from, plus(from, leaving), minus(to, arriving), to];
}

function contourOf(points: Point64[], isClosed: boolean): Contour {
  const ends = isClosed ? [...points.slice(1), points[0]] : points.slice(1);
  return { segments: ends.map((end, i) => segmentBetween(points[i], end)), isClosed };
}

export const areaOf = (region: Region): number => Math.abs(Clipper.areaPaths(region));
export const intersection = (a: Region, b: Region): Region =>
  Clipper.intersect(a, b, FillRule.NonZero);
export const difference = (a: Region, b: Region): Region =>
  Clipper.difference(a, b, FillRule.NonZero);
export const merged = (region: Region): Region => Clipper.union(region, FillRule.NonZero);

function inflated(paths: Paths64, margin: number, ends: EndType): Region {
  return Clipper.inflatePaths(paths, Math.min(margin, FURTHEST), JoinType.Miter, ends);
}

export function filledRegion(contours: Contour[], rule = "nonzero"): Region {
  return Clipper.union(
    contours.map(polygonOf),
    rule === "evenodd" ? FillRule.EvenOdd : FillRule.NonZero,
  );
}

export function strokedRegion(contours: Contour[], width: number): Region {
  return contours.flatMap((contour) => {
    const ends = contour.isClosed ? EndType.Joined : EndType.Butt;
    return inflated([polygonOf(contour)], width / 2, ends);
  });
}

/** The outline of what is left of a filled area. */
function clippedFill(contours: Contour[], rule: string, region: Region): Contour[] {
  const whole = filledRegion(contours, rule);
  const left = intersection(whole, region);
  if (areaOf(left) > (1 - NEGLIGIBLE_SHARE) * areaOf(whole)) return contours;
  return left.map((points) => contourOf(points, true));
}

/** What is left of a stroke's centre line. One that runs along the region's edge is still seen. */
function clippedStroke(contour: Contour, width: number, region: Region): Contour[] {
  const cut = (line: Point64[], kind: ClipType, margin: number): Paths64 => {
    const clipper = new Clipper64();
    const pieces: Paths64 = [];
    clipper.addOpenSubject([line]);
    clipper.addClip(inflated(region, margin, EndType.Polygon));
    clipper.execute(kind, FillRule.NonZero, [], pieces);
    return pieces;
  };
  let line = polygonOf(contour);
  if (contour.isClosed) line.push(line[0]);
  const hidden = cut(line, ClipType.Difference, Math.max(width / 2, TOLERANCE)).flat();
  if (hidden.length === 0) return [contour];
  if (contour.isClosed) {
    // A loop is opened at a hidden point, so that what shows of it stays in one piece.
    const keys = new Set(hidden.map(({ x, y }) => `${x},${y}`));
    const start = Math.max(
      line.findIndex(({ x, y }) => keys.has(`${x},${y}`)),
      0,
    );
    line = [...line.slice(start), ...line.slice(1, start + 1)];
  }
  return cut(line, ClipType.Intersection, 2).map((points) => contourOf(points, false));
}

/** What shows of a shape within a region: its area if any does, or else its stroke. */
export function clippedTo(region: Region, shape: Shape): Shape[] {
  const { contours, fill, stroke, fillRule, strokeWidth } = shape;
  const isArea = fill && contours.every(({ isClosed }) => isClosed);
  const area = isArea ? clippedFill(contours, fillRule, region) : [];
  if (area.length > 0) return [{ ...shape, contours: area }];
  const lines = stroke ? contours.flatMap((it) => clippedStroke(it, strokeWidth, region)) : [];
  return lines.length > 0 ? [{ ...shape, contours: lines, fill: undefined }] : [];
}
