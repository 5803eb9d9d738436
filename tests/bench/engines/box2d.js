import { densityOf, frameIn, isCircle, pivotOf, segmentsOf, toXy, velocityOf } from "./scene.js";

/** The number that Box2D's manual recommends. */
const SUBSTEPS = 4;

function createWorld(b2, { gravity, restitution }, contactHertz) {
  const definition = b2.b2DefaultWorldDef();
  if (contactHertz) definition.contactHertz = contactHertz;
  definition.gravity.Set(...gravity);
  // Its speed cap and its slowest bounce would count as errors in the elastic probes.
  definition.maximumLinearSpeed = 1e6;
  if (restitution === 1) definition.restitutionThreshold = 0;
  return b2.b2CreateWorld(definition);
}

/** A chain is met from its right, and an open one uses its first and last points as guides. */
function addChain(b2, body, material, { points, closed }) {
  const beyond = (end, next) => end.map((part, axis) => 2 * part - next[axis]);
  const guided = closed
    ? points
    : [beyond(points[0], points[1]), ...points, beyond(points.at(-1), points.at(-2))];
  const chain = b2.b2DefaultChainDef();
  chain.SetPoints(guided.toReversed().map(toXy));
  chain.SetMaterials([material]);
  chain.isLoop = Boolean(closed);
  b2.b2CreateChain(body, chain);
  chain.delete();
}

/** Returns a kinematic body at the wall's pivot, and the wall in that body's frame. */
function createTurningBody(b2, world, wall) {
  const [x, y] = pivotOf(wall);
  const definition = b2.b2DefaultBodyDef();
  definition.type = b2.b2BodyType.b2_kinematicBody;
  definition.position.Set(x, y);
  definition.angularVelocity = wall.spin;
  const points = wall.points.map((at) => [at[0] - x, at[1] - y]);
  return [b2.b2CreateBody(world, definition), { ...wall, points }];
}

function addWalls(b2, world, shape, walls, chains) {
  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
  const circle = new b2.b2Circle();
  const segment = new b2.b2Segment();
  for (const given of walls) {
    const [body, wall] = given.spin ? createTurningBody(b2, world, given) : [ground, given];
    if (isCircle(wall)) {
      circle.center.Set(...wall.center);
      circle.radius = wall.radius;
      b2.b2CreateCircleShape(body, shape, circle);
    } else if (chains) {
      addChain(b2, body, shape.material, wall);
    } else {
      for (const [start, end] of segmentsOf(wall)) {
        segment.point1.Set(...start);
        segment.point2.Set(...end);
        b2.b2CreateSegmentShape(body, shape, segment);
      }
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

export function adaptBox2d(b2) {
  return (scene, { chains = false, substeps = SUBSTEPS, contactHertz, steps = 1 } = {}) => {
    const world = createWorld(b2, scene, contactHertz);
    const shape = b2.b2DefaultShapeDef();
    shape.material.restitution = scene.restitution;
    shape.material.friction = scene.friction;
    addWalls(b2, world, shape, scene.walls, chains);
    // Shapes that share a negative group never collide.
    if (scene.independent) shape.filter.groupIndex = -1;
    const bodies = addBalls(b2, world, shape, scene.balls);
    return {
      step: frameIn(steps, (seconds) => b2.b2World_Step(world, seconds, substeps)),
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
