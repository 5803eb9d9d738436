// One bounce, worked out by the core and drawn. Five figures and the explanation share it.

import { distance, project, reflect } from "../engine/formulas.js";
import type { Vector } from "../engine/types.js";
import {
  angleBetween,
  cross,
  degreesOf,
  dot,
  gapBetween,
  lengthOf,
  minus,
  perp,
  plus,
  times,
} from "../scene/vectors.js";
import { arc, type Diagram, type Row } from "./diagram.js";

export type Terms = Record<"incident" | "normal" | "shadow" | "tangential" | "reflected", Vector>;

export const SHADOW_ROW: Row = ["shadow", "(−{incident}·{normal}){normal}"];
export const TANGENTIAL_ROW: Row = ["tangential", "{incident} + {shadow}"];
export const MIRROR_ROW: Row = ["reflected", "{incident} − 2({incident}·{normal}){normal}"];

/** A distance that no picture shows, in grid units. A wall this long looks endless. */
export const FAR = 1e4;
/** A velocity below this share of the incoming one is rounding, and has no direction. */
export const ROUNDING_SHARE = 1e-9;
/** The narrowest angle that is labelled with its size, in degrees. */
const NARROWEST_LABELLED = 12;

/** The signed length of a vector's shadow on a direction. */
export function component(vector: number[], direction: number[]): number {
  const origin = vector.map(() => 0);
  return distance(vector, origin, direction);
}

export function dotOf(a: Vector, b: Vector): number {
  return b.some(Boolean) ? component(a, b) * component(b, b) : 0;
}

export function sizeOf(vector: Vector): number {
  return vector.some(Boolean) ? component(vector, vector) : 0;
}

/** Whether a mistake's result cannot be told from the truth, in the numbers that are shown. */
export function looksEqual(wrong: Vector, right: Vector): boolean {
  return gapBetween(wrong, right) < 0.005;
}

export function unit(vector: number[]): Vector {
  const origin = vector.map(() => 0);
  return vector.map((_, axis) => component(origin.with(axis, 1), vector)) as Vector;
}

/** The terms of a reflection, in as many dimensions as the vectors have. */
export function termsOf(incident: Vector, normal: Vector, restitution = 1): Terms {
  const reversed = incident.map((value) => -value);
  return {
    incident,
    normal: unit(normal),
    shadow: project(reversed, [normal]) as Vector,
    tangential: reflect(incident, normal, 0) as Vector,
    reflected: reflect(incident, normal, restitution) as Vector,
  };
}

/** An endless wall, shaded behind. */
export function drawWall(diagram: Diagram, at: Vector, normal: Vector): void {
  const ends = [FAR, -FAR].map((reach) => plus(at, times(perp(normal), reach)));
  diagram.add("area", "wall", [...ends, minus(at, times(normal, FAR))]);
  diagram.add("wall", "wall", ends);
}

/** Returns 1 if the ball comes at the side that n faces. Otherwise hints so, and returns −1. */
export function sideStruck(diagram: Diagram, { incident, normal }: Terms): number {
  if (component(incident, normal) <= ROUNDING_SHARE * lengthOf(incident)) return 1;
  diagram.hint = "behind";
  return -1;
}

/** The angles that the two paths make with the normal, or with its reverse behind the wall. */
export function drawAngles(
  diagram: Diagram,
  at: Vector,
  terms: Terms,
  radius: number,
  bySymbol = false,
): void {
  const { incident, normal, reflected } = terms;
  const facing = times(
    normal,
    dot(incident, normal) > ROUNDING_SHARE * lengthOf(incident) ? -1 : 1,
  );
  diagram.add("guide", "normal", [at, plus(at, times(facing, 2.5 * radius))]);
  for (const [name, path] of Object.entries({
    angleIn: times(incident, -1),
    angleOut: reflected,
  })) {
    if (lengthOf(path) <= ROUNDING_SHARE * lengthOf(incident)) continue;
    const sweep = angleBetween(facing, path);
    diagram.values[name] = Math.abs(sweep);
    const measure = Math.abs(sweep) < NARROWEST_LABELLED ? undefined : `[${name}]`;
    const wedge = [at, ...arc(at, radius, degreesOf(facing), sweep)];
    diagram.add("wedge", name, wedge, bySymbol ? `{${name}}` : measure);
  }
}

/** The unit vector along the wall in the ball's direction. Head on, that is to n's right. */
export function tangentOf({ incident, normal }: Terms): Vector {
  const isLeftward = cross(normal, incident) > ROUNDING_SHARE * lengthOf(incident);
  return times(perp(normal), isLeftward ? 1 : -1);
}

/**
 * The arrows, as far as `stage`: 1 is I and n, 2 adds I′, 3 adds L, and 4 adds R. `rebound` is the
 * part of R − L along the normal; given that, R is shown as the sum of L and it.
 */
export function drawArrows(
  diagram: Diagram,
  at: Vector,
  terms: Terms,
  stage = 4,
  rebound?: [name: string, vector: Vector],
): void {
  const { incident, normal, shadow, tangential, reflected } = terms;
  const tail = minus(at, incident);
  const forward = tangentOf(terms);
  const back = times(forward, -1);
  const isTurnedBack =
    dot(reflected, forward) < -ROUNDING_SHARE * lengthOf(reflected) * lengthOf(forward);
  if (rebound && stage > 1)
    diagram.arrow("shadow", at, shadow, { offsetSide: forward, isLabelAtTip: true });
  diagram.arrow("incident", tail, incident, { offsetSide: back });
  if (stage > 3)
    diagram.arrow("reflected", at, reflected, { offsetSide: isTurnedBack ? back : forward });
  if (rebound) {
    const [name, vector] = rebound;
    if (stage === 2) diagram.add("guide", "shadow", [tail, plus(at, shadow)]);
    if (stage > 3) diagram.arrow(name, plus(at, tangential), vector, { offsetSide: forward });
    if (stage > 3) diagram.arrow("tangential", at, tangential, { offsetSide: times(normal, -1) });
    // With no I, both copies of L would start at one point.
    if (stage > 2 && incident.some(Boolean))
      diagram.arrow("tangential", tail, tangential, { offsetSide: normal });
  }
  diagram.arrow("normal", at, normal, { offsetSide: back, canSlide: true, isLabelAtTip: true });
  if (!incident.some(Boolean)) diagram.hint = "zero";
}
