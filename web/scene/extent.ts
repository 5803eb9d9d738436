// Where a scene is, for framing it and for telling when a ball has left it.
import type { Box, Scene, Vector } from "../engine/types.js";

const BLANK_SHEET: Box = [0, 0, 12, 8];
/** Metres, at least, and as a share of the larger side, left around a fitted scene. */
const LEAST_VIEW_MARGIN = 1;
const VIEW_MARGIN = 0.15;
/** In sizes of the scene: beyond what the tallest or widest screen shows around it. */
const FAR = 4;
/** Metres: the engine's largest coordinate. */
const EDGE_OF_SPACE = 1e9;

function include(box: Box, [x, y]: Vector, radius = 0): void {
  box[0] = Math.min(box[0], x - radius);
  box[1] = Math.min(box[1], y - radius);
  box[2] = Math.max(box[2], x + radius);
  box[3] = Math.max(box[3], y + radius);
}

function largerSide([left, bottom, right, top]: Box): number {
  return Math.max(right - left, top - bottom);
}

function grown([left, bottom, right, top]: Box, margin: number): Box {
  return [left - margin, bottom - margin, right + margin, top + margin];
}

function extentOf(scene: Scene, start: Box = [Infinity, Infinity, -Infinity, -Infinity]): Box {
  const box: Box = [...start];
  for (const wall of scene.walls ?? []) {
    if ("points" in wall) for (const point of wall.points) include(box, point);
    else include(box, wall.center, wall.radius);
  }
  for (const ball of scene.balls ?? []) include(box, ball.position, ball.radius);
  for (const { position, ball } of scene.emitters ?? []) include(box, position, ball?.radius);
  return box;
}

export function viewOf(scene: Scene): Box {
  if (scene.view) return scene.view;
  const extent = extentOf(scene);
  if (extent[0] === Infinity) return BLANK_SHEET;
  return grown(extent, Math.max(LEAST_VIEW_MARGIN, VIEW_MARGIN * largerSide(extent)));
}

/** Bounds far from the view and from every body, and open on any side that balls fall back from. */
export function farBounds(scene: Scene, view: Box, [gravityX, gravityY]: Vector): Box {
  const extent = extentOf(scene, view);
  const [left, bottom, right, top] = grown(extent, FAR * largerSide(extent));
  return [
    gravityX > 0 ? -EDGE_OF_SPACE : left,
    gravityY > 0 ? -EDGE_OF_SPACE : bottom,
    gravityX < 0 ? EDGE_OF_SPACE : right,
    gravityY < 0 ? EDGE_OF_SPACE : top,
  ];
}
