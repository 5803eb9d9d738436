import type { Ball, Scene, Vector } from "../engine/types.js";
import type { World } from "../engine/world.js";
import { type BounceRule, RuledWorld } from "./ruled-world.js";

const MOST_BOUNCES = 5;
/** Seconds ahead, and between the points of the path. */
const SPAN = 4;
const STRIDE = 1 / 30;
/** Together these keep a forecast within a frame. Where much is going on, its path is shorter. */
const MOST_STEPS = 400;
const ONE_STEP = { budget: 1000 };
/** Among more balls than this, a forecast would take longer than a frame, and sees only walls. */
const MOST_BALLS = 100;

export interface Forecast {
  path: Vector[];
  /** Where the ball's centre is at each bounce. */
  bounces: Vector[];
}

/** A copy that is built afresh gives its bodies other ids than those that the rule knows. */
function translated(rule: BounceRule, world: World, copy: World, ballId?: number): BounceRule {
  const walls = world.walls();
  const wallIds = new Map(copy.walls().map(({ id }, i) => [id, walls[i].id]));
  return (impact) => rule({ ...impact, ids: [ballId ?? 0, wallIds.get(impact.ids[1]) ?? 0] });
}

/** Returns what plays a throw out in a copy of the world. With an id, it is a shot of that ball. */
export function forecaster(world: RuledWorld, ballId?: number): (ball: Ball) => Forecast {
  let scenery: Scene | undefined;
  return (ball) => {
    const { rule } = world;
    if (world.ballArrays().count <= MOST_BALLS) {
      const copy = new RuledWorld();
      copy.restore(world.snapshot());
      copy.rule = rule;
      return playOut(copy, ball, ballId);
    }
    // Writing a crowd out is slow, so it is done once. Only the walls may have moved since.
    scenery ??= { ...world.toScene(), balls: [], emitters: [] };
    const copy = new RuledWorld({ ...scenery, walls: world.walls() });
    copy.rule = rule && translated(rule, world, copy, ballId);
    return playOut(copy, ball);
  };
}

/** Uses the copy up. */
function playOut(copy: World, ball: Ball, givenId?: number): Forecast {
  let balls = copy.ballArrays();
  const result: Forecast = { path: [ball.position], bounces: [] };
  try {
    const id = givenId ?? copy.addBall({ ...ball, name: undefined });
    if (givenId !== undefined) copy.update(id, { velocity: ball.velocity, spin: 0 });
    const end = copy.time + SPAN;
    for (let i = 0; i < MOST_STEPS && copy.time < end; i++) {
      const impact = copy.stepToImpact(STRIDE, ONE_STEP);
      balls = copy.ballArrays(balls);
      const index = balls.ids.subarray(0, balls.count).indexOf(id);
      if (index < 0) break;
      const position: Vector = [balls.positions[2 * index], balls.positions[2 * index + 1]];
      result.path.push(position);
      if (impact?.ids.includes(id) && result.bounces.push(position) === MOST_BOUNCES) break;
    }
    return result;
  } finally {
    copy.dispose();
  }
}
