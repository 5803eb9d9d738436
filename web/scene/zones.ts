// Where a zone lies, for drawing it and pointing at it.
import type { Box, Vector, Zone } from "../engine/types.js";
import { gapBetween, plus, polar } from "./vectors.js";

const ROUND_CORNERS = 48;

export function boxOfZone(zone: Zone): Box {
  if ("box" in zone) return zone.box;
  const { center, radius } = zone;
  return [center[0] - radius, center[1] - radius, center[0] + radius, center[1] + radius];
}

/** A box's corners, anticlockwise from the bottom left. */
export function cornersOf([left, bottom, right, top]: Box): Vector[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

/** Points once round a zone, and back to the first. */
export function edgeOfZone(zone: Zone): Vector[] {
  if ("box" in zone) return [...cornersOf(zone.box), cornersOf(zone.box)[0]];
  return Array.from({ length: ROUND_CORNERS + 1 }, (_, i) =>
    plus(zone.center, polar(zone.radius, (360 * i) / ROUND_CORNERS)),
  );
}

export function zoneHolds(zone: Zone, at: Vector): boolean {
  if (!("box" in zone)) return gapBetween(zone.center, at) <= zone.radius;
  return at.every((value, axis) => value >= zone.box[axis] && value <= zone.box[axis + 2]);
}

/** A zone that is this many times longer than it is wide is a gate, through which balls only pass. */
export const GATE_SLENDERNESS = 8;

export function isGate(zone: Zone): boolean {
  const [left, bottom, right, top] = boxOfZone(zone);
  const sides = [right - left, top - bottom];
  return Math.max(...sides) >= GATE_SLENDERNESS * Math.min(...sides);
}
