// How a field's number is typed. Its unit and its range are the engine's.
import type { Field } from "../../../engine/fields.js";
import { BALL_FIELDS } from "../../../engine/generated/structs.js";
import type { Quantity } from "./fields.js";

/** What the up and down arrows add, by a field's key or its unit, where 0.1 does not suit. */
const STEPS: Record<string, number | undefined> = {
  "°": 5,
  radius: 0.01,
  spin: 0.25,
  belt: 0.25,
  kick: 0.5,
  rate: 1,
  restitution: 0.05,
  friction: 0.05,
  rollingResistance: 0.005,
  tableFriction: 0.005,
};

export function quantityOf(key: string, { kind, unit, range }: Field): Quantity {
  const isWhole = kind === "whole" || kind === "unsigned";
  return {
    unit,
    range: range ?? (kind === "unsigned" ? [0, 2 ** 32 - 1] : [-Infinity, Infinity]),
    step: isWhole ? 1 : (STEPS[key] ?? STEPS[unit ?? ""]),
    isWhole,
  };
}

export const COORDINATE = quantityOf("position", BALL_FIELDS.position);
