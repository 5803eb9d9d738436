import { CaromError } from "../../engine/error.js";
import { Diagram, type Inputs, type Kind, type Value } from "../diagram.js";
import { balls } from "./balls.js";
import { curve } from "./curve.js";
import { distance, normal, projection } from "./geometry.js";
import { methods } from "./methods.js";
import { paddle } from "./paddle.js";
import { plane } from "./plane.js";
import { segment } from "./segment.js";
import { spin } from "./spin.js";
import { sweep } from "./sweep.js";
import { angles, reflection, restitution } from "./walls.js";

export const KINDS: Record<string, Kind> = {
  angles,
  normal,
  projection,
  reflection,
  distance,
  restitution,
  curve,
  plane,
  methods,
  segment,
  sweep,
  balls,
  paddle,
  spin,
};

export function drawKind(kind: Kind, inputs: Record<string, Value>, up: number): Diagram {
  const diagram = new Diagram();
  diagram.show(inputs);
  try {
    kind.draw(diagram, inputs as unknown as Inputs, up);
  } catch (error) {
    // The inputs are finite and in range, so all that the core can refuse is a zero direction.
    if (!(error instanceof CaromError)) throw error;
    diagram.hint = "zero";
  }
  return diagram;
}
