// What must hold in every pile, whatever its masses and materials, and as its sliders are moved.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { G } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import { assertAtMost, energyRise, momentumOf, stateOf, sum, worstOverlap } from "../measures.js";
import { times } from "../random-worlds.js";
import { GRAIN, grains, pour, settle, shaft } from "../sand.js";
import { forSeeds } from "../seeds.js";
import { advance, line } from "../staging.js";

const sliders = (dice) => ({
  gravity: [0, -dice.pick(G, G, dice.scaled(0.5, 25))],
  restitution: dice.pick(0, dice.next(), dice.next(), 0.95),
  friction: dice.pick(0, dice.next()),
  rollingResistance: dice.pick(0, 0.02, 0.1),
});

/** Grains above a floor at y = 0 between x = 0 and 1, with masses up to 100 times apart. */
function randomGrains(dice, most) {
  const spread = dice.pick(1, 10);
  return grains(Math.round(dice.scaled(3, most)), [0, 1], dice.between(0.3, 1.5), dice).map(
    (each) => ({
      ...each,
      mass: Math.PI * each.radius ** 2 * dice.scaled(1 / spread, spread),
      velocity: dice.vector(dice.next()),
    }),
  );
}

const hopper = (dice) => line([0, 30], [0, 0.3], [dice.between(0.2, 0.8), 0], [1, 0.25], [1, 30]);
const randomPile = (dice, most) => ({
  ...sliders(dice),
  walls: [dice.pick(shaft(0, 1), hopper(dice))],
  balls: randomGrains(dice, most),
});

test("no pile gains energy, beyond being lifted out of its overlap", () => {
  forSeeds(12, (dice) => {
    const world = new World(randomPile(dice, 250));
    for (let change = 0; change < 3; change++) {
      const rise = energyRise(world, dice.between(0.3, 1.5));
      assertAtMost(rise / world.energy().total, 0.02, "the rise in energy");
      world.configure(sliders(dice));
    }
    world.dispose();
  });
});

test("every pile with friction comes to rest, and is firm", () => {
  forSeeds(12, (dice) => {
    const materials = { gravity: [0, -G], friction: dice.between(0.1, 1), rollingResistance: 0.02 };
    const world = settle(new World({ ...randomPile(dice, 250), ...materials }), 40);
    assertAtMost(worstOverlap(world.balls()), 0.05, "the overlap");
    world.dispose();
  });
});

test("a heap that collapses on a smooth floor keeps its momentum along it", () => {
  forSeeds(12, (dice) => {
    const drift = dice.scaled(0.01, 10);
    const balls = randomGrains(dice, 150).map((each) => ({
      ...each,
      velocity: [each.velocity[0] + drift, 0],
    }));
    const walls = [{ ...line([-1e3, 0], [1e3, 0]), friction: 0 }];
    const world = new World({ ...sliders(dice), walls, balls });
    for (let change = 0; change < 3; change++) {
      advance(world, dice.between(0.3, 1));
      world.configure(sliders(dice));
    }
    const mass = sum(balls.map((each) => each.mass));
    assertNear(
      momentumOf(world.balls())[0] / mass,
      momentumOf(balls)[0] / mass,
      1e-5 * (1 + drift),
    );
    world.dispose();
  });
});

/** The states of a scene's own balls after it has run through the same changes. */
function outcome(scene, changes, count = scene.balls.length) {
  const world = new World(scene);
  for (const { seconds, ...settings } of changes) {
    advance(world, seconds);
    world.configure(settings);
  }
  const balls = world.balls().slice(0, count);
  world.dispose();
  return balls.map((each) => [...stateOf(each), each.spin]);
}

const randomChanges = (dice) =>
  times(3, () => ({ seconds: dice.between(0.2, 0.8), ...sliders(dice) }));

test("a mirrored pile does the mirrored thing, to the bit", () => {
  forSeeds(12, (dice) => {
    const [scene, changes] = [randomPile(dice, 150), randomChanges(dice)];
    const flip = ([x, y]) => [0 - x, y];
    const mirrored = {
      ...scene,
      walls: scene.walls.map((wall) => ({ ...wall, points: wall.points.map(flip) })),
      balls: scene.balls.map((each) => ({
        ...each,
        position: flip(each.position),
        velocity: flip(each.velocity),
      })),
    };
    assert.deepEqual(
      outcome(mirrored, changes).map(([x, y, u, v, spin]) => [0 - x, y, 0 - u, v, 0 - spin]),
      outcome(scene, changes),
    );
  });
});

test("far bodies that need no shorter tick change no bit of a pile", () => {
  forSeeds(5, (dice) => {
    // Under more gravity, the far grains could shorten the tick.
    const gentle = (settings) => ({ ...settings, gravity: [0, Math.max(settings.gravity[1], -G)] });
    const [scene, changes] = [gentle(randomPile(dice, 150)), randomChanges(dice).map(gentle)];
    const material = { restitution: 0.3, friction: 0.4 };
    const far = grains(dice.pick(30, 1100), [100, 108], 0.2).map((each) => ({
      ...each,
      ...material,
    }));
    const crowded = {
      ...scene,
      walls: [...scene.walls, shaft(100, 108), line([50, -5], [60, -5])],
      balls: [...scene.balls, ...far, { position: [55, -2], radius: 40 * GRAIN }],
      emitters: pour([104, 3], 90, material),
    };
    assert.deepEqual(outcome(crowded, changes, scene.balls.length), outcome(scene, changes));
  });
});
