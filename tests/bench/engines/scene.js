// What the adapters need to know about a Carom scene.

/** Seconds that each engine's `step` advances. */
export const FRAME = 1 / 60;

/** A function that advances a frame in `steps` calls of `step(seconds)`. */
export const frameIn = (steps, step) => () => {
  for (let i = 0; i < steps; i++) step(FRAME / steps);
};

export const massOf = (ball) => ball.mass ?? Math.PI * ball.radius ** 2;
export const densityOf = (ball) => massOf(ball) / (Math.PI * ball.radius ** 2);
export const velocityOf = (ball) => ball.velocity ?? [0, 0];

/** An engine's balls, each with the radius that it has in the scene. */
export const withRadii = (scene, balls) =>
  balls.map((ball, i) => ({ radius: scene.balls[i].radius, ...ball }));

export const toXy = ([x, y]) => ({ x, y });

/** No other engine has arcs, so each is given to it as this many segments. */
const ARC_SEGMENTS = 64;

const pointsOnArc = ({ center: [x, y], radius, from, to }) =>
  Array.from({ length: ARC_SEGMENTS + 1 }, (_, i) => {
    const angle = ((from + ((to - from) * i) / ARC_SEGMENTS) * Math.PI) / 180;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

export const isCircle = ({ center, from }) => center && from === undefined;

export function segmentsOf(wall) {
  const { points = pointsOnArc(wall), closed } = wall;
  const path = closed ? [...points, points[0]] : points;
  return path.slice(1).map((end, i) => [path[i], end]);
}

export const pivotOf = ({ pivot, points }) =>
  pivot ?? [0, 1].map((axis) => points.reduce((sum, at) => sum + at[axis], 0) / points.length);

/** The box [left, bottom, right, top] around all that a workload's outer walls ever enclose. */
export function extentOf({ walls }) {
  const [container] = walls;
  if (container.spin) {
    const [x, y] = pivotOf(container);
    const reach = Math.max(...container.points.map((at) => Math.hypot(at[0] - x, at[1] - y)));
    return [x - reach, y - reach, x + reach, y + reach];
  }
  const points = container.closed ? container.points : walls.flatMap(segmentsOf).flat();
  const [xs, ys] = [0, 1].map((axis) => points.map((at) => at[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}
