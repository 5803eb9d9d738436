// The tools that draw walls.
import type { Arc, Vector, Wall } from "../../engine/types.js";
import type { Body } from "../../scene/drawing.js";
import { numeral, roundTo, tidy } from "../../scene/numerals.js";
import {
  between,
  cross,
  degreesOf,
  gapBetween,
  least,
  lengthOf,
  minus,
  perp,
  plus,
  times,
} from "../../scene/vectors.js";
import type { Mark } from "../../view/marks.js";
import { inkFor, replacesWall, taskOf, withinInk } from "../attempt.js";
import { nearestEnd, snapped, type Touch } from "../snap.js";
import { fitSteps } from "../steps.js";
import { fitStroke } from "../stroke.js";
import { tidyVector, traceOf } from "../transform.js";
import { type Gesture, measure, type Tool, type ToolContext } from "./tool.js";

/** A new peg's radius, in pixels. */
const PEG_RADIUS = 9;
/** An arc's bulge, as a share of its chord. A drag that bends less than the least is given the usual bulge, downwards. */
const LEAST_BULGE = 0.04;
const USUAL_BULGE = 0.25;

/** The wall, or as much of it as a task has ink for. `pivot` stays where it is. */
function afforded<Shape extends Wall>({ sketch }: ToolContext, wall: Shape, pivot: Vector): Shape {
  return withinInk(wall, inkFor(sketch.drawing), pivot) as Shape;
}

/** The bodies that a new wall will stand among. */
function staying({ sketch }: ToolContext): readonly Body[] {
  const { bodies } = sketch.drawing;
  const task = taskOf(sketch.drawing);
  if (!task || !replacesWall(task)) return bodies;
  return bodies.filter((body) => body.isAuthors || body.kind !== "wall");
}

function addWall(context: ToolContext, fields: Wall): void {
  const { sketch } = context;
  const kept = new Set(staying(context));
  sketch.remove(sketch.drawing.bodies.filter((body) => !kept.has(body)));
  sketch.add({ kind: "wall", fields });
}

function snap(context: ToolContext, touch: Touch, anchor?: Vector): Vector {
  return snapped(staying(context), context.camera, touch, anchor);
}

function inkOf(arc: Arc): Mark {
  return { kind: "ink", points: traceOf(arc) };
}

export function freehand(context: ToolContext, start: Touch): Gesture {
  const samples = [start.at];
  // With no ink at all the stroke is still drawn, so that its refusal can say why.
  let ink = inkFor(context.sketch.drawing) || Infinity;
  return {
    drag({ at }) {
      const last = samples[samples.length - 1];
      const gap = gapBetween(last, at);
      if (ink > 0) samples.push(gap > ink ? plus(last, times(minus(at, last), ink / gap)) : at);
      ink -= gap;
    },
    marks: () => [{ kind: "ink", points: samples }],
    drop() {
      const { camera } = context;
      // A gap between two strokes would be a bump, so ends that nearly meet are joined.
      const joined = (at: Vector): Vector => nearestEnd(staying(context), camera, at) ?? at;
      const ends = [samples[0], samples[samples.length - 1]].map(joined);
      const pixels = [ends[0], ...samples.slice(1, -1), ends[1]].map((at) => camera.toPixels(at));
      const { points: fitted, closed } = start.isStepped ? fitSteps(pixels) : fitStroke(pixels);
      // Rounding to whole pixels would put the tremor back.
      const points = fitted.map((pixel) => camera.toRoundMetres(pixel, 0.01));
      if (!closed) [points[0], points[points.length - 1]] = ends;
      const wall = { points, smooth: true, ...(closed && { closed }) };
      addWall(context, afforded(context, wall, points[0]));
    },
  };
}

export const line: Tool = (context, start) => {
  const from = snap(context, start);
  let to = from;
  return {
    drag(touch) {
      to = snap(context, touch, from);
      if (gapBetween(from, to) > 0) [, to] = afforded(context, { points: [from, to] }, from).points;
    },
    marks: () => [{ kind: "ink", points: [from, to] }, measure(from, to)],
    drop: () => gapBetween(from, to) > 0 && addWall(context, { points: [from, to] }),
  };
};

/** The arc between two points that bulges as far as the drag between them did. */
function arcAlong(from: Vector, to: Vector, samples: Vector[]): Arc | undefined {
  const chord = minus(to, from);
  if (lengthOf(chord) === 0) return undefined;
  const leftness = (point: Vector): number =>
    cross(chord, minus(point, from)) / lengthOf(chord) ** 2;
  const drawn = leftness(least(samples, (point) => -Math.abs(leftness(point))) as Vector);
  const bulge = Math.abs(drawn) > LEAST_BULGE ? drawn : USUAL_BULGE * (chord[0] < 0 ? 1 : -1);
  const center = tidyVector(
    plus(between(from, to), times(perp(chord), bulge / 2 - 1 / (8 * bulge))),
  );
  const [first, last] = (bulge < 0 ? [from, to] : [to, from]).map((end) =>
    tidy(degreesOf(minus(end, center))),
  );
  const radius = tidy(gapBetween(center, from));
  return { center, radius, from: first, to: last > first ? last : tidy(last + 360) };
}

export const arc: Tool = (context, start) => {
  const from = snap(context, start);
  const samples: Vector[] = [];
  let drawn: Arc | undefined;
  return {
    drag(touch) {
      samples.push(touch.at);
      drawn = arcAlong(from, snap(context, touch, from), samples);
      drawn &&= afforded(context, drawn, from);
    },
    marks: () => (drawn ? [inkOf(drawn)] : []),
    drop: () => drawn && addWall(context, drawn),
  };
};

export const circle: Tool = (context, start) => {
  const { grain, scale } = context.camera;
  const pegRadius = roundTo(PEG_RADIUS / scale, grain);
  const center = snap(context, start);
  const circleOf = (radius: number): Arc => afforded(context, { center, radius }, center);
  let drawn = circleOf(pegRadius);
  let at = start.at;
  return {
    click: () => addWall(context, drawn),
    drag(touch) {
      at = snap(context, touch);
      drawn = circleOf(roundTo(gapBetween(center, at), grain) || pegRadius);
    },
    marks: () => [inkOf(drawn), { kind: "tag", at, text: `r = ${numeral(drawn.radius)} m` }],
    drop: () => addWall(context, drawn),
  };
};
