import type { Arc, Vector, Wall } from "../engine/types.js";
import { type Body, sceneOf, withFields } from "../scene/drawing.js";
import { centerOf, extentOf } from "../scene/extent.js";
import { tidy } from "../scene/numerals.js";
import { minus, plus, polar, times, turned } from "../scene/vectors.js";

/** Scales and turns about `pivot`, then shifts. It keeps every shape. */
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

/** Two, or none for a wall that closes on itself. */
export function endsOf(wall: Wall): Vector[] {
  if ("points" in wall) return wall.closed ? [] : [wall.points[0], wall.points.at(-1) as Vector];
  const { from = 0, to = 360 } = wall;
  return to - from >= 360 ? [] : [pointOnArc(wall, from), pointOnArc(wall, to)];
}

export function velocityOf(body: Body): Vector {
  if (body.kind === "wall") return [0, 0];
  return (body.kind === "ball" ? body.fields : body.fields.ball)?.velocity ?? [0, 0];
}

/** Changes a ball, or the balls that an emitter makes. */
export function withBallFields(body: Body, changes: object): Body {
  if (body.kind !== "emitter") return withFields(body, changes);
  const { fields } = withFields({ ...body, fields: body.fields.ball ?? {} } as Body, changes);
  return withFields(body, { ball: fields });
}

export function middleOf(bodies: readonly Body[]): Vector {
  return centerOf(extentOf(sceneOf({ head: {}, bodies })));
}

export function moved(body: Body, move: Move): Body {
  const { pivot = [0, 0], scale = 1, degrees = 0, shift = [0, 0] } = move;
  const place = (point: Vector): Vector =>
    tidyVector(plus(plus(pivot, shift), times(turned(minus(point, pivot), degrees), scale)));
  if (body.kind !== "wall") {
    const placed = withFields(body, { position: place(body.fields.position) });
    if (degrees === 0) return placed;
    return withBallFields(placed, { velocity: tidyVector(turned(velocityOf(body), degrees)) });
  }
  const wall = body.fields;
  if ("points" in wall) return withFields(body, { points: wall.points.map(place) });
  const [from, to] = [wall.from, wall.to].map((end) =>
    end === undefined ? end : tidy(end + degrees),
  );
  return withFields(body, {
    center: place(wall.center),
    radius: tidy(wall.radius * scale),
    from,
    to,
  });
}
