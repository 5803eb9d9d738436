// The rows for where a wall or a note lies: its points, and a wall's length and angle.
import { inkOf } from "../../../editor/attempt.js";
import { handlesOf, type WallBody } from "../../../editor/handles.js";
import { moved, tidyVector, traceOf } from "../../../editor/transform.js";
import { CaromError } from "../../../engine/error.js";
import { ARC_WALL_FIELDS } from "../../../engine/generated/structs.js";
import type { Chain, Vector } from "../../../engine/types.js";
import { type Body, withFields } from "../../../scene/drawing.js";
import { roundTo } from "../../../scene/numerals.js";
import { degreesOf, gapBetween, minus, plus, polar } from "../../../scene/vectors.js";
import { numberField } from "./fields.js";
import { COORDINATE, quantityOf } from "./quantities.js";
import { fieldRow, type Row, type RowParts, type Subject, vectorRow } from "./rows.js";

const LENGTH = quantityOf("length", ARC_WALL_FIELDS.radius);
const ANGLE = quantityOf("angle", ARC_WALL_FIELDS.from);
/** Degrees to which an angle is read, which hides the rounding of the wall's points. */
const ANGLE_GRAIN = 0.001;

function noLength(): CaromError {
  return new CaromError("bad-points", "A wall's ends must be apart.");
}

export function pointRows(parts: RowParts, body: Body): Row[] {
  const { sketch, ui } = parts;
  const handles = handlesOf(body);
  const nameOf = (i: number): string => {
    if (handles.length === 2) return ui.say(i ? "end" : "start");
    if (body.kind === "note") return ui.say((["start", "corner", "end"] as const)[i]);
    return ui.say("point", { number: i + 1 });
  };
  return handles.map(({ at, draggedTo }, i) =>
    vectorRow(parts, nameOf(i), COORDINATE, [at], (to) => {
      const reshaped = draggedTo(to);
      // A handle leaves a curve as it is, rather than shrink it to a point.
      if (reshaped === body) throw noLength();
      sketch.replace([reshaped]);
    }),
  );
}

function lengthOfChain(chain: Chain): number {
  if (chain.smooth) return inkOf(chain);
  const points = traceOf(chain);
  return points.slice(1).reduce((sum, point, i) => sum + gapBetween(points[i], point), 0);
}

/**
 * The length along a chain, and the angle from its start to its end, or of a closed one's first side.
 * Typing either keeps the chain's start and its shape.
 */
function lengthAndAngleRows(parts: RowParts, body: Body, chain: Chain): Row[] {
  const { points } = chain;
  const [start] = points;
  const length = lengthOfChain(chain);
  const angle = degreesOf(minus(points[chain.closed ? 1 : points.length - 1], start));
  const pointsFor = (newLength: number, newAngle: number): Vector[] => {
    if (points.length === 2) return [start, tidyVector(plus(start, polar(newLength, newAngle)))];
    const move = { pivot: start, scale: newLength / length, degrees: newAngle - angle };
    return (moved(body, move).fields as Chain).points;
  };
  const reshape = (newLength = length, newAngle = angle): void => {
    if (newLength <= 0) throw noLength();
    parts.sketch.replace([withFields(body, { points: pointsFor(newLength, newAngle) })]);
  };
  const { say } = parts.ui;
  return [
    { ...LENGTH, name: say("length"), value: Number(length.toPrecision(7)), apply: reshape },
    {
      ...ANGLE,
      name: say("angle"),
      value: roundTo(angle, ANGLE_GRAIN),
      apply: (degrees?: number) => reshape(length, degrees),
    },
  ].map((field) => ({ name: field.name, controls: [numberField(parts, field)] }));
}

export function shapeRows(subject: Subject, body: WallBody): Row[] {
  const { parts } = subject;
  const wall = body.fields;
  if ("points" in wall)
    return [...pointRows(parts, body), ...lengthAndAngleRows(parts, body, wall)];
  const angles = "from" in wall ? (["from", "to"] as const) : [];
  return (["center", "radius", ...angles] as const).map((key) =>
    fieldRow(subject, ARC_WALL_FIELDS, key, { usual: null }),
  );
}
