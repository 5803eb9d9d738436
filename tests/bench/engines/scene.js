// What the adapters need to know about a Carom scene.

/** Seconds that each engine's `step` advances. */
export const FRAME = 1 / 60;

export const massOf = (ball) => ball.mass ?? Math.PI * ball.radius ** 2;
export const densityOf = (ball) => massOf(ball) / (Math.PI * ball.radius ** 2);
export const velocityOf = (ball) => ball.velocity ?? [0, 0];

export function segmentsOf({ points, closed }) {
  const path = closed ? [...points, points[0]] : points;
  return path.slice(1).map((end, i) => [path[i], end]);
}
