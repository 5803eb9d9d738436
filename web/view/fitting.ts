// Views that bring something into the open. Boxes of pixels are [left, top, right, bottom].
import type { Box, Vector } from "../engine/types.js";
import { boxAround } from "../scene/extent.js";
import { clamp } from "../scene/vectors.js";
import type { Camera } from "./camera.js";

/** Pixels of a box of metres. */
export function onScreen(camera: Camera, [left, bottom, right, top]: Box): Box {
  return boxAround([camera.toPixels([left, top]), camera.toPixels([right, bottom])]);
}

/** The part of `box` that is inside `frame`, or the nearest point of `frame` if none is. */
export function cropped(box: Box, frame: Box): Box {
  return box.map((side, i) => clamp(side, frame[i % 2], frame[2 + (i % 2)])) as Box;
}

/** A box of pixels, and the room that it should be in. */
export type FitConstraint = [box: Box, room: Box];

/** The view that meets all the constraints, by shrinking and sliding as little as it can. */
export function viewFitting(camera: Camera, constraints: FitConstraint[]): Box {
  // From the near side of any box to the far side of any other must fit between their rooms' sides.
  const ratios = constraints.flatMap(([near, nearRoom]) =>
    constraints.flatMap(([far, farRoom]) =>
      [0, 1].map((axis) => (farRoom[axis + 2] - nearRoom[axis]) / (far[axis + 2] - near[axis])),
    ),
  );
  const factor = Math.min(1, ...ratios.filter((ratio) => ratio > 0));
  const middle: Vector = [camera.width / 2, camera.height / 2];
  const target = middle.map((at, axis) => {
    const slack = (side: number): number[] =>
      constraints.map(([box, room]) => room[side] - factor * (box[side] - at));
    return clamp(at, Math.max(...slack(axis)), Math.min(...slack(axis + 2)));
  }) as Vector;
  const isUnseen =
    (1 - factor) * camera.width < 0.01 && target.every((at, i) => Math.abs(at - middle[i]) < 0.01);
  return isUnseen ? camera.view : camera.viewAfter(middle, target, factor);
}
