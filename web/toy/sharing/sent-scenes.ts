import { DEFAULT_RADIUS } from "../../engine/fields.js";
import { BALL_FIELDS } from "../../engine/generated/structs.js";
import type { Ball, BallState, Scene, Vector, Wall } from "../../engine/types.js";
import { World } from "../../engine/world.js";
import { type Drawing, notesOf, sceneOf } from "../../scene/drawing.js";
import { viewOf } from "../../scene/extent.js";
import { tidy } from "../../scene/numerals.js";
import { gapBetween } from "../../scene/vectors.js";

/** Seconds in which the engine eases apart even many balls that lie on one spot. */
const EASING_TIME = 2;
/** Radii. Balls that are eased apart by less than this were only touching. */
const LEAST_SHIFT = 0.05;

const standingStill = (wall: Wall): Wall => ({
  ...wall,
  velocity: [0, 0],
  spin: 0,
  belt: 0,
  kick: 0,
});

/** Where the engine puts balls that overlap, if nothing else moves them. */
function easedPlaces(balls: Ball[], walls?: Wall[]): Vector[] {
  const still = balls.map(({ position, radius = DEFAULT_RADIUS }) => ({ position, radius }));
  const world = new World({
    gravity: [0, 0],
    walls: walls?.map(standingStill) ?? [],
    balls: still,
  });
  try {
    world.step(EASING_TIME);
    return world.balls().map(({ position }) => position);
  } finally {
    world.dispose();
  }
}

/** The drawing as a scene. Balls that were dropped on one spot, one after another, start side by side. */
export function sceneFromStart(drawing: Drawing): Scene {
  const scene = sceneOf(drawing);
  const { balls = [], walls } = scene;
  if (scene.independent) return scene;
  const isShifted = ({ position, radius = DEFAULT_RADIUS }: Ball, place: Vector): boolean =>
    gapBetween(position, place) > LEAST_SHIFT * radius;
  if (!easedPlaces(balls).some((place, i) => isShifted(balls[i], place))) return scene;
  const eased = easedPlaces(balls, walls).map((place, i) =>
    place.every((at, axis) => at === balls[i].position[axis])
      ? balls[i]
      : { ...balls[i], position: place.map(tidy) as Vector },
  );
  return { ...scene, balls: eased };
}

/** A ball without what is usual or too slight to matter, since a link may hold thousands. */
function brief(state: Omit<BallState, "id" | "position">): Omit<Ball, "position"> {
  const { velocity, radius, mass, angle, spin, inertiaFactor, ...surface } = state;
  return {
    ...(velocity.some(tidy) && { velocity }),
    ...(radius !== DEFAULT_RADIUS && { radius }),
    ...(tidy(mass / (Math.PI * radius ** 2)) !== 1 && { mass }),
    ...(Math.round(angle) !== 0 && { angle: Math.round(angle) }),
    ...(tidy(spin) !== 0 && { spin }),
    ...(inertiaFactor !== BALL_FIELDS.inertiaFactor.usual && { inertiaFactor }),
    ...surface,
  };
}

/** Every ball where it is now and as it now moves, poured and emitted ones too. */
export function sceneAsItIsNow(
  drawing: Drawing,
  world: World,
  pourEmitterIds: ReadonlySet<number>,
): Scene {
  const walls = world.walls().map(({ id: _, ...wall }) => wall);
  const balls = world.balls().map(({ id: _, position, ...ball }) => ({
    position,
    ...brief(ball),
  }));
  const emitters = world
    .emitters()
    .filter(({ id }) => !pourEmitterIds.has(id))
    .map(({ id: _, ball, ...emitter }) => ({ ...emitter, ball: brief(ball) }));
  const zones = world.zones().map(({ id: _, ...zone }) => zone);
  const notes = notesOf(drawing);
  return {
    ...drawing.head,
    // Fitted to the balls as they are now, the view would not be the one that the reader sees.
    view: viewOf(sceneOf(drawing)),
    ...(walls.length > 0 && { walls }),
    ...(balls.length > 0 && { balls }),
    ...(emitters.length > 0 && { emitters }),
    ...(zones.length > 0 && { zones }),
    ...(notes.length > 0 && { notes }),
  };
}
