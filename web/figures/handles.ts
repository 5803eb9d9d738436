// Handles, which turn a reader's drag into an input, and the inputs' ranges.
import type { Vector } from "../engine/types.js";
import { roundTo } from "../scene/numerals.js";
import { degreesOf, minus, polar } from "../scene/vectors.js";
import { type Handle, ORIGIN } from "./diagram.js";

/** The least, the most and the step of each input that is one number. */
export const RANGES: Record<string, [least: number, most: number, step: number]> = {
  restitution: [0, 1, 0.05],
  stage: [1, 4, 1],
  radius: [0, 1, 0.1],
  turn: [-180, 180, 5],
  tilt: [-90, 90, 5],
  drop: [0.5, 2.5, 0.1],
  rate: [5, 60, 1],
  friction: [0, 1, 0.05],
  spin: [-10, 10, 0.5],
  mass2: [0.01, Infinity, 0],
};

/** Where a slider stops, if its range is too wide for even steps. */
export const STOPS: Record<string, number[]> = {
  mass2: [0.1, 0.2, 0.5, 1, 1.5, 2, 3, 5, 10, 20, 100, Infinity],
};

/** A handle's smallest step. Tenths keep the arithmetic easy to follow by hand. */
export const FINEST_STEP = 0.1;
/** Degrees by which a wall turns. */
const WALL_STEP = 5;
/** Units from a wall's pivot to its handle. */
const WALL_HANDLE_DISTANCE = 3;

export function rounded(vector: number[], step = FINEST_STEP): number[] {
  return vector.map((value) => roundTo(value, step));
}

export function pointHandle(name: string, at: Vector): Handle {
  return { name, at, valueAt: (place) => rounded(place) };
}

/** A handle at a velocity arrow's tail, since the head stays on the wall. */
export function incidentHandle(incident: Vector, contact = ORIGIN, name = "incident"): Handle {
  return {
    name,
    at: minus(contact, incident),
    valueAt: (place) => rounded(minus(contact, place)),
  };
}

/** A handle that turns a wall about the origin. */
export function wallHandle(normal: Vector, up: number, reach = WALL_HANDLE_DISTANCE): Handle {
  const facing = degreesOf(normal);
  const normalAt = (degrees: number): number[] =>
    rounded(polar(1, roundTo(degrees, WALL_STEP)), 1e-6);
  return {
    name: "normal",
    at: polar(reach, facing + 90 * up),
    valueAt: (place) => normalAt(degreesOf(place) - 90 * up),
    stepped: (way) => normalAt(facing - way * up * WALL_STEP),
  };
}
