import { FRAME, massOf, segmentsOf, velocityOf } from "./scene.js";

/** Pixels a metre: Matter.js is tuned for pixels and milliseconds. */
const SCALE = 100;
/** Pixels. It has no segments, so a wall is a row of bars. */
const BAR_THICKNESS = 2;

const shrunk = ({ x, y }, by) => [x / by, y / by];

export function adaptMatter({ Bodies, Body, Composite, Engine }) {
  const bar = ([[ax, ay], [bx, by]]) =>
    Bodies.rectangle(
      ((ax + bx) / 2) * SCALE,
      ((ay + by) / 2) * SCALE,
      Math.hypot(bx - ax, by - ay) * SCALE,
      BAR_THICKNESS,
      { isStatic: true, angle: Math.atan2(by - ay, bx - ax) },
    );
  return ({ gravity, restitution, friction, walls, balls }) => {
    const engine = Engine.create({ gravity: { x: gravity[0], y: gravity[1], scale: SCALE / 1e6 } });
    const material = { restitution, friction, frictionStatic: 0, frictionAir: 0 };
    const disc = ([x, y], radius, isStatic) =>
      Bodies.circle(x * SCALE, y * SCALE, radius * SCALE, { ...material, isStatic });
    const fixed = walls.flatMap((wall) =>
      wall.center ? [disc(wall.center, wall.radius, true)] : segmentsOf(wall).map(bar),
    );
    const bodies = balls.map((ball) => {
      const body = disc(ball.position, ball.radius, false);
      const [x, y] = velocityOf(ball).map((part) => part * SCALE * FRAME);
      Body.setMass(body, massOf(ball));
      // Its circles are polygons, whose corners would set smooth balls spinning.
      if (friction === 0) Body.setInertia(body, Infinity);
      Body.setVelocity(body, { x, y });
      return body;
    });
    Composite.add(engine.world, [...fixed, ...bodies]);
    return {
      step: () => Engine.update(engine, 1000 * FRAME),
      balls: () =>
        bodies.map((body) => ({
          position: shrunk(body.position, SCALE),
          velocity: shrunk(Body.getVelocity(body), SCALE * FRAME),
        })),
      free: () => Engine.clear(engine),
    };
  };
}
