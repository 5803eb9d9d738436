// Where balls are removed. A scene with no bounds of its own is given far ones, which only sweep up
// the balls that have gone for good. They follow from the drawing alone, never from the camera.
import type { Box } from "../engine/types.js";
import { type Drawing, physicsOf, sceneOf } from "../scene/drawing.js";
import { extentOf, farBounds, grown, largerSide, viewOf } from "../scene/extent.js";

/** In sizes of the view: how far off `keptFar` puts a side. */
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

export function boundsOf(drawing: Drawing): Box {
  if (drawing.head.bounds) return drawing.head.bounds;
  const scene = { ...sceneOf(drawing), notes: [] };
  const extent = extentOf(scene, viewOf(scene));
  // On a coarse grid, the bounds seldom move as the drawing is edited.
  const step = 2 ** Math.floor(Math.log2(largerSide(extent) / 2));
  const view = extent.map((at, side) => step * (side < 2 ? Math.floor : Math.ceil)(at / step));
  return farBounds({ view: view as Box }, physicsOf(drawing).gravity);
}
