// Variations on a workload, whose first wall is the box around it.
import { box } from "../scenes.js";

/** Metres: 100 times the radius of a workload's balls. */
const GIANT_RADIUS = 10;
const STROKE_PIECES = 40;
const STROKES_A_ROW = 50;
export const UNTOUCHED_PIECES = 100_000;

const withBall = (scene, ball) => ({ ...scene, balls: [...scene.balls, ball] });

/** The scene in a larger box, without and with a giant ball that moves into the crowd. */
export function withoutAndWithGiant(scene) {
  const [width, height] = scene.walls[0].points[2];
  const reach = GIANT_RADIUS + 0.1;
  const walls = [box(width + 2 * reach, Math.max(height, 2 * reach)), ...scene.walls.slice(1)];
  const roomy = { ...scene, walls };
  const giant = { position: [width + reach, reach], velocity: [-0.2, 0], radius: GIANT_RADIUS };
  return [roomy, withBall(roomy, giant)];
}

export const withFarBall = (scene) => withBall(scene, { position: [1e6, 0], radius: 0.1 });

/** A wavy line of 8 cm segments, in the `index`th place of a field to the left of the box. */
export function untouchedStroke(index) {
  const left = -4 * (1 + (index % STROKES_A_ROW));
  const height = Math.floor(index / STROKES_A_ROW) / 2;
  const point = (_, i) => [left + 0.08 * i, height + 0.1 * Math.sin(index + i / 4)];
  return { points: Array.from({ length: STROKE_PIECES + 1 }, point) };
}

export function withUntouchedWalls(scene) {
  const length = UNTOUCHED_PIECES / STROKE_PIECES;
  const strokes = Array.from({ length }, (_, i) => untouchedStroke(i));
  return { ...scene, walls: [...scene.walls, ...strokes] };
}
