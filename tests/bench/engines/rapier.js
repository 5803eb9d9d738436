import { densityOf, FRAME, segmentsOf, velocityOf } from "./scene.js";

const CAREFUL_SUBSTEPS = 16;

const toVector = ([x, y]) => ({ x, y });
const toPair = ({ x, y }) => [x, y];

export async function adaptRapier(rapier) {
  await rapier.init();
  const { ColliderDesc, RigidBodyDesc, World } = rapier;
  return (scene, { careful = false } = {}) => {
    const world = new World(toVector(scene.gravity));
    world.timestep = FRAME;
    if (careful) world.maxCcdSubsteps = CAREFUL_SUBSTEPS;
    const attach = (shape, body) =>
      world.createCollider(
        shape.setRestitution(scene.restitution).setFriction(scene.friction),
        body,
      );
    for (const wall of scene.walls) {
      const shapes = wall.center
        ? [ColliderDesc.ball(wall.radius).setTranslation(...wall.center)]
        : segmentsOf(wall).map((ends) => ColliderDesc.segment(...ends.map(toVector)));
      for (const shape of shapes) attach(shape);
    }
    const bodies = scene.balls.map((ball) => {
      const body = world.createRigidBody(
        RigidBodyDesc.dynamic()
          .setTranslation(...ball.position)
          .setLinvel(...velocityOf(ball))
          .setCcdEnabled(careful),
      );
      attach(ColliderDesc.ball(ball.radius).setDensity(densityOf(ball)), body);
      return body;
    });
    return {
      step: () => world.step(),
      balls: () =>
        bodies.map((body) => ({
          position: toPair(body.translation()),
          velocity: toPair(body.linvel()),
        })),
      free: () => world.free(),
    };
  };
}
