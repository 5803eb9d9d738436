// Where balls are removed. It follows from the drawing alone, never from the camera.

import type { Box } from "../engine/types.js";
import { type Drawing, physicsOf, sceneOf } from "../scene/drawing.js";
import { extentOf, farBounds, grown, largerSide, viewOf } from "../scene/extent.js";
import { memoized } from "../scene/memo.js";

/** How far off `keptFar` puts a side, in sizes of the view. */
const ROOM = 2;

/** Whether `box` reaches further out than `other` on a side, which is an index of a Box. */
function isBeyond(box: Box, other: Box, side: number): boolean {
  return side < 2 ? box[side] < other[side] : box[side] > other[side];
}

export function encloses(outer: Box, inner: Box): boolean {
  return inner.every((_, side) => !isBeyond(inner, outer, side));
}

function isFarFrom(view: Box, bounds: Box, side: number): boolean {
  return isBeyond(bounds, grown(view, largerSide(view)), side);
}

/** A scene's bounds once its view has grown: the sides that were far from it still are. */
export function keptFar(bounds: Box, before: Box, after: Box): Box {
  const roomy = grown(after, ROOM * largerSide(after));
  const hasComeNear = (side: number): boolean =>
    isFarFrom(before, bounds, side) && !isFarFrom(after, bounds, side);
  return bounds.map((at, side) => (hasComeNear(side) ? roomy[side] : at)) as Box;
}

/** The box around a drawing's view and all its bodies. Nothing outside it can turn a ball back. */
export const scopeOf = memoized((drawing: Drawing): Box => {
  const scene = { ...sceneOf(drawing), notes: [] };
  return extentOf(scene, viewOf(scene));
});

/** Where a scene with no bounds has its balls swept up. On a table they stop by themselves. */
export function farBoundsOf(drawing: Drawing): Box | undefined {
  const { gravity, tableFriction } = physicsOf(drawing);
  if (drawing.head.bounds || tableFriction > 0) return undefined;
  return farBounds({ view: scopeOf(drawing) }, gravity);
}
