// Where a scene is, for framing it and for telling when a ball has left it.
import { BALL_FIELDS } from "../engine/generated/structs.js";
import type { Box, Scene, Vector } from "../engine/types.js";
import { pivotOf, strokeOf } from "./activity.js";
import { pointsOfNote } from "./notes.js";
import { tidy } from "./numerals.js";
import { minus, plus, polar } from "./vectors.js";
import { boxOfZone, cornersOf } from "./zones.js";

const BLANK_SHEET: Box = [0, 0, 12, 8];
const NOWHERE: Box = [Infinity, Infinity, -Infinity, -Infinity];
/** The margin around a fitted scene: its least in metres, and its share of the larger side. */
const LEAST_VIEW_MARGIN = 1;
const VIEW_MARGIN = 0.15;
/** How far off far bounds are, in sizes of the scene: beyond what the tallest or widest screen shows around it. */
const FAR = 4;
/** Metres: the engine's largest coordinate. */
const [, EDGE_OF_SPACE] = BALL_FIELDS.position.range;

function include(box: Box, [x, y]: Vector, radius = 0): void {
  box[0] = Math.min(box[0], x - radius);
  box[1] = Math.min(box[1], y - radius);
  box[2] = Math.max(box[2], x + radius);
  box[3] = Math.max(box[3], y + radius);
}

export function largerSide([left, bottom, right, top]: Box): number {
  return Math.max(right - left, top - bottom);
}

export function shorterSide([left, bottom, right, top]: Box): number {
  return Math.min(right - left, top - bottom);
}

export function centerOf([left, bottom, right, top]: Box): Vector {
  return [(left + right) / 2, (bottom + top) / 2];
}

export function holds([left, bottom, right, top]: Box, [x, y]: Vector): boolean {
  return x >= left && x <= right && y >= bottom && y <= top;
}

export function overlap(a: Box, b: Box): boolean {
  return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
}

export function grown([left, bottom, right, top]: Box, margin: number): Box {
  return [left - margin, bottom - margin, right + margin, top + margin];
}

export function boxAround(points: Iterable<Vector>): Box {
  const box: Box = [...NOWHERE];
  for (const point of points) include(box, point);
  return box;
}

/** The angles of an arc's ends, and of the points between them that lie farthest on each axis. */
function extremeAngles(from: number, to: number): number[] {
  const end = to > from ? Math.min(to, from + 360) : from + 360 - ((from - to) % 360);
  const first = 90 * Math.ceil(from / 90);
  return [from, end, ...[0, 90, 180, 270].map((turn) => Math.min(first + turn, end))];
}

export function extentOf(scene: Scene, start = NOWHERE): Box {
  const box: Box = [...start];
  for (const wall of scene.walls ?? []) {
    const points =
      "points" in wall
        ? wall.points
        : extremeAngles(wall.from ?? 0, wall.to ?? 360).map(
            // Browsers' sines differ in their last bits, and bounds go into the world.
            (angle) => plus(wall.center, polar(wall.radius, angle)).map(tidy) as Vector,
          );
    const shifts = (strokeOf(wall) ?? []).map((end) => minus(end, pivotOf(wall)));
    for (const point of points) {
      include(box, point);
      for (const shift of shifts) include(box, plus(point, shift));
    }
  }
  for (const ball of scene.balls ?? []) include(box, ball.position, ball.radius);
  for (const { position, ball } of scene.emitters ?? []) include(box, position, ball?.radius);
  for (const zone of scene.zones ?? []) {
    for (const corner of cornersOf(boxOfZone(zone))) include(box, corner);
    if (zone.sendsTo) include(box, zone.sendsTo);
  }
  for (const point of (scene.notes ?? []).flatMap(pointsOfNote)) include(box, point);
  return box;
}

export function viewOf(scene: Scene): Box {
  if (scene.view) return scene.view;
  const extent = extentOf(scene);
  if (extent[0] === Infinity) return BLANK_SHEET;
  return grown(extent, Math.max(LEAST_VIEW_MARGIN, VIEW_MARGIN * largerSide(extent)));
}

/** The view, widened with a margin on each side where the scene reaches beyond it. */
export function widened(view: Box, scene: Scene): Box {
  const extent = extentOf(scene, view);
  const roomy = grown(extent, (VIEW_MARGIN * shorterSide(extent)) / 2);
  return view.map((side, i) => (extent[i] === side ? side : tidy(roomy[i]))) as Box;
}

/** Bounds far from the view and from every body, and open on any side that balls fall back from. */
export function farBounds(scene: Scene, [gravityX, gravityY]: Vector): Box {
  const extent = extentOf(scene, viewOf(scene));
  const [left, bottom, right, top] = grown(extent, FAR * largerSide(extent));
  return [
    gravityX > 0 ? -EDGE_OF_SPACE : Math.max(left, -EDGE_OF_SPACE),
    gravityY > 0 ? -EDGE_OF_SPACE : Math.max(bottom, -EDGE_OF_SPACE),
    gravityX < 0 ? EDGE_OF_SPACE : Math.min(right, EDGE_OF_SPACE),
    gravityY < 0 ? EDGE_OF_SPACE : Math.min(top, EDGE_OF_SPACE),
  ];
}
