// Where balls are removed. An edge near the scene is its author's, and is drawn. Any other is there
// only to sweep up balls that have gone for good, and keeps out of sight.
import type { Box, Vector } from "../engine/types.js";
import { type Drawing, physicsOf, sceneOf } from "../scene/drawing.js";
import { boxAround, extentOf, farBounds, grown, viewOf } from "../scene/extent.js";

/** In sizes of the scene. Far bounds lie twice as far, and move only once this much is in use. */
const SLACK = 2;

function sizeOf([left, bottom, right, top]: Box): number {
  return Math.max(right - left, top - bottom);
}

function union(...boxes: Box[]): Box {
  return boxAround(boxes.flatMap((box) => [box.slice(0, 2), box.slice(2)] as Vector[]));
}

/** Whether `box` reaches further out than `other` on a side, which is an index of a Box. */
function isBeyond(box: Box, other: Box, side: number): boolean {
  return side < 2 ? box[side] < other[side] : box[side] > other[side];
}

export function encloses(outer: Box, inner: Box): boolean {
  return inner.every((_, side) => !isBeyond(inner, outer, side));
}

function isFarFrom(view: Box, bounds: Box, side: number): boolean {
  return isBeyond(bounds, grown(view, sizeOf(view)), side);
}

/** A scene's bounds once its view has grown: the sides that were far from it still are. */
export function keptFar(bounds: Box, before: Box, after: Box): Box {
  const roomy = grown(after, SLACK * sizeOf(after));
  const hasComeNear = (side: number): boolean =>
    isFarFrom(before, bounds, side) && !isFarFrom(after, bounds, side);
  return bounds.map((at, side) => (hasComeNear(side) ? roomy[side] : at)) as Box;
}

/** The bounds of one run. They never close in on what the reader has seen or drawn in it. */
export class Bounds {
  /** All that has been on screen, with a margin. */
  #seen?: Box;
  /** The far bounds are laid around this. */
  #room?: Box;

  /** Returns whether the bounds may have to move. */
  see(screen: Box): boolean {
    if (this.#seen && encloses(this.#seen, grown(screen, sizeOf(screen) / 10))) return false;
    this.#seen = union(this.#seen ?? screen, grown(screen, sizeOf(screen) / 4));
    return true;
  }

  around(drawing: Drawing): Box {
    const scene = sceneOf(drawing);
    const view = viewOf(scene);
    const extent = extentOf(scene, view);
    const seen = this.#seen ?? view;
    this.#room ??= extent;
    if (!encloses(grown(this.#room, SLACK * sizeOf(this.#room)), union(extent, seen))) {
      this.#room = union(this.#room, extent, seen);
    }
    const far = farBounds({ view: this.#room }, physicsOf(drawing).gravity);
    const { bounds } = scene;
    if (!bounds) return far;
    const givesWay = (side: number): boolean =>
      isFarFrom(view, bounds, side) && isBeyond(seen, bounds, side);
    return bounds.map((at, side) => (givesWay(side) ? far[side] : at)) as Box;
  }
}
