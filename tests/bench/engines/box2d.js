import { densityOf, FRAME, segmentsOf, velocityOf } from "./scene.js";

/** The number that Box2D's manual recommends. */
const SUBSTEPS = 4;

function createWorld(b2, { gravity, restitution }) {
  const definition = b2.b2DefaultWorldDef();
  definition.gravity.Set(...gravity);
  // Its speed cap and its slowest bounce would count as errors in the elastic probes.
  definition.maximumLinearSpeed = 1e6;
  if (restitution === 1) definition.restitutionThreshold = 0;
  return b2.b2CreateWorld(definition);
}

function addWalls(b2, world, shape, walls) {
  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
  const circle = new b2.b2Circle();
  const segment = new b2.b2Segment();
  for (const wall of walls) {
    if (wall.center) {
      circle.center.Set(...wall.center);
      circle.radius = wall.radius;
      b2.b2CreateCircleShape(ground, shape, circle);
      continue;
    }
    for (const [start, end] of segmentsOf(wall)) {
      segment.point1.Set(...start);
      segment.point2.Set(...end);
      b2.b2CreateSegmentShape(ground, shape, segment);
    }
  }
}

function addBalls(b2, world, shape, balls) {
  const definition = b2.b2DefaultBodyDef();
  definition.type = b2.b2BodyType.b2_dynamicBody;
  const circle = new b2.b2Circle();
  circle.center.Set(0, 0);
  return balls.map((ball) => {
    definition.position.Set(...ball.position);
    definition.linearVelocity.Set(...velocityOf(ball));
    const body = b2.b2CreateBody(world, definition);
    circle.radius = ball.radius;
    shape.density = densityOf(ball);
    b2.b2CreateCircleShape(body, shape, circle);
    return body;
  });
}

function takePair(vector) {
  const pair = [vector.x, vector.y];
  vector.delete();
  return pair;
}

/** Box2D always sweeps fast bodies against fixed shapes, so it has no `careful` switch. */
export function adaptBox2d(b2) {
  return (scene) => {
    const world = createWorld(b2, scene);
    const shape = b2.b2DefaultShapeDef();
    shape.material.restitution = scene.restitution;
    shape.material.friction = scene.friction;
    addWalls(b2, world, shape, scene.walls);
    const bodies = addBalls(b2, world, shape, scene.balls);
    return {
      step: () => b2.b2World_Step(world, FRAME, SUBSTEPS),
      balls: () =>
        bodies.map((body) => ({
          position: takePair(b2.b2Body_GetPosition(body)),
          velocity: takePair(b2.b2Body_GetLinearVelocity(body)),
        })),
      free: () => b2.b2DestroyWorld(world),
      id: world,
    };
  };
}
