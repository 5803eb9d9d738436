import type { Arc, Vector, Wall } from "../engine/types.js";
import { meanOf } from "../scene/activity.js";
import { type Body, hasPosition, withFields } from "../scene/drawing.js";
import { centerOf } from "../scene/extent.js";
import { pointKeysOf, pointsOfNote } from "../scene/notes.js";
import { tidy } from "../scene/numerals.js";
import { between, minus, plus, polar, times, turned } from "../scene/vectors.js";
import { boxOfZone } from "../scene/zones.js";

const TRACE_CHORDS = 60;

/** A change that keeps every shape: it scales and turns about `pivot`, then shifts. */
export interface Move {
  pivot?: Vector;
  scale?: number;
  degrees?: number;
  shift?: Vector;
}

export function tidyVector([x, y]: Vector): Vector {
  return [tidy(x), tidy(y)];
}

export function pointOnArc({ center, radius }: Arc, degrees: number): Vector {
  return tidyVector(plus(center, polar(radius, degrees)));
}

/** Points along a wall, near enough to show where it lies. */
export function traceOf(wall: Wall): Vector[] {
  if ("points" in wall) return wall.closed ? [...wall.points, wall.points[0]] : wall.points;
  const { from = 0, to = 360 } = wall;
  const sweep = to - from + (to < from ? 360 : 0);
  return Array.from({ length: TRACE_CHORDS + 1 }, (_, i) =>
    pointOnArc(wall, from + (sweep * i) / TRACE_CHORDS),
  );
}

/** A wall's two ends, or none for a wall that closes on itself. */
export function endsOf(wall: Wall): Vector[] {
  if ("points" in wall) return wall.closed ? [] : [wall.points[0], wall.points.at(-1) as Vector];
  const { from = 0, to = 360 } = wall;
  return to - from >= 360 ? [] : [pointOnArc(wall, from), pointOnArc(wall, to)];
}

export function velocityOf(body: Body): Vector {
  if (!hasPosition(body)) return [0, 0];
  return (body.kind === "ball" ? body.fields : body.fields.ball)?.velocity ?? [0, 0];
}

/** Changes a ball, or the balls that an emitter makes. */
export function withBallFields(body: Body, changes: object): Body {
  if (body.kind !== "emitter") return withFields(body, changes);
  const { fields } = withFields({ ...body, fields: body.fields.ball ?? {} } as Body, changes);
  return withFields(body, { ball: fields });
}

function middleOfBody(body: Body): Vector {
  if (body.kind === "note") return meanOf(pointsOfNote(body.fields));
  if (body.kind === "zone") return centerOf(boxOfZone(body.fields));
  if (body.kind !== "wall") return body.fields.position;
  const wall = body.fields;
  if ("points" in wall) return meanOf(wall.points);
  const ends = endsOf(wall);
  if (ends.length === 0) return wall.center;
  const { from = 0, to = 360 } = wall;
  // An arc goes anticlockwise, so with its angles the other way round it bulges the other way.
  const crown = pointOnArc(wall, (from + to) / 2 + (to < from ? 180 : 0));
  return between(meanOf(ends), crown);
}

/** The middle of some bodies. Unlike that of the box around them, it stays put as they turn about it. */
export function middleOf(bodies: readonly Body[]): Vector {
  return meanOf(bodies.map(middleOfBody));
}

/** The point about which bodies are turned: their middle, or a lone wall's pivot if it has one. */
export function axisOf(bodies: readonly Body[]): Vector {
  const [{ kind, fields }, another] = bodies;
  return (!another && kind === "wall" && fields.pivot) || middleOf(bodies);
}

export function moved(body: Body, move: Move): Body {
  const { pivot = [0, 0], scale = 1, degrees = 0, shift = [0, 0] } = move;
  const place = (point: Vector): Vector =>
    tidyVector(plus(plus(pivot, shift), times(turned(minus(point, pivot), degrees), scale)));
  if (body.kind === "note") {
    const points = pointsOfNote(body.fields).map(place);
    return withFields(
      body,
      Object.fromEntries(pointKeysOf(body.fields).map((key, i) => [key, points[i]])),
    );
  }
  if (body.kind === "zone") {
    const zone = body.fields;
    const sendsTo = zone.sendsTo && place(zone.sendsTo);
    if (!("box" in zone)) return withFields(body, { center: place(zone.center), sendsTo });
    // A box stays upright.
    const offset = minus(place(centerOf(zone.box)), centerOf(zone.box));
    return withFields(body, {
      box: zone.box.map((side, i) => tidy(side + offset[i % 2])),
      sendsTo,
    });
  }
  if (body.kind !== "wall") {
    const placed = withFields(body, { position: place(body.fields.position) });
    if (degrees === 0) return placed;
    return withBallFields(placed, { velocity: tidyVector(turned(velocityOf(body), degrees)) });
  }
  const wall = body.fields;
  const axle = wall.pivot && place(wall.pivot);
  if ("points" in wall) return withFields(body, { points: wall.points.map(place), pivot: axle });
  const [from, to] = [wall.from, wall.to].map((end) =>
    end === undefined ? end : tidy(end + degrees),
  );
  return withFields(body, {
    center: place(wall.center),
    radius: tidy(wall.radius * scale),
    from,
    to,
    pivot: axle,
  });
}

/** For each body that `turnedInPlace` made: the bodies before any turn, and the turn since. */
const turnsSoFar = new WeakMap<Body, { unturned: readonly Body[]; degrees: number }>();

/** Turns bodies about their axis. Turns in a row are added up first, so that going back is exact. */
export function turnedInPlace(bodies: readonly Body[], degrees: number): readonly Body[] {
  if (bodies.length === 0) return bodies;
  const last = turnsSoFar.get(bodies[0]);
  const goesOn =
    last?.unturned.length === bodies.length && bodies.every((it) => turnsSoFar.get(it) === last);
  const turn = goesOn
    ? { unturned: last.unturned, degrees: last.degrees + degrees }
    : { unturned: bodies, degrees };
  if (turn.degrees % 360 === 0) return turn.unturned;
  const pivot = axisOf(turn.unturned);
  const result = turn.unturned.map((body) => moved(body, { pivot, degrees: turn.degrees }));
  for (const body of result) turnsSoFar.set(body, turn);
  return result;
}
