// Crowds at any radius and gravity. A scene's own unit of time is √(radius / gravity).
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { G } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import { assertAtMost, stateOf, worstOverlap } from "../measures.js";
import { Dice, times } from "../random-worlds.js";
import { forSeeds } from "../seeds.js";
import { line, stepFully } from "../staging.js";

const anySize = (dice) => ({
  radius: dice.pick(0.2, dice.scaled(1e-5, 0.2), dice.scaled(1e-4, 0.2), dice.scaled(0.2, 5)),
  gravity: dice.pick(G, dice.scaled(1, 1000)),
});

/** Each is left at its default half of the time. */
const anyMaterial = (dice) => ({
  ...dice.pick({}, { restitution: dice.between(0, 0.9) }),
  ...dice.pick({}, { friction: dice.between(0.05, 1), rollingResistance: dice.pick(0.01, 0.1) }),
});

/** Balls above the floor of a hopper, with lengths in radii. */
function hopper(dice, count, drop) {
  const columns = Math.max(5, Math.round(Math.sqrt(count) * dice.between(0.7, 1.5)));
  const [half, spread] = [1.25 * columns + dice.between(0, 4), dice.pick(0, 0.3)];
  const rise = half * dice.between(0.2, 1);
  return {
    points: [
      [-half, 999],
      [-half, rise],
      [0, 0],
      [half, rise],
      [half, 999],
    ],
    balls: times(count, (i) => ({
      position: [
        2.4 * ((i % columns) - (columns - 1) / 2) + dice.between(-0.1, 0.1),
        rise + drop + 2.4 * Math.floor(i / columns),
      ],
      radius: 1 - spread * dice.next(),
    })),
  };
}

function build({ points, balls }, { radius, gravity }, material) {
  const place = (point) => point.map((x) => x * radius);
  const world = new World({
    ...material,
    gravity: [0, -gravity],
    walls: [line(...points.map(place))],
    balls: balls.map((each) => ({ position: place(each.position), radius: each.radius * radius })),
  });
  return { world, unit: Math.sqrt(radius / gravity) };
}

function assertLandsFirmly(dice, mostOverlap) {
  const shape = hopper(dice, Math.round(dice.scaled(5, 300)), dice.scaled(2, 40));
  const { world, unit } = build(shape, anySize(dice), anyMaterial(dice));
  for (let look = 0; look < 80; look++) {
    stepFully(world, unit / 3);
    assertAtMost(worstOverlap(world.balls()), mostOverlap, "the overlap");
  }
  world.dispose();
}

test("balls of any size land in a hopper without sinking into each other", () => {
  forSeeds(12, (dice) => assertLandsFirmly(dice, 0.35));
});

test("a lively landing does not drive together balls whose own bounces have died out", () => {
  // These three heaps have hundreds of balls, and restitutions near 0.8.
  for (const seed of [80, 484, 1689745832]) assertLandsFirmly(new Dice(seed), 0.2);
});

test("a heap of any count, size and material comes to rest in a hopper, and is firm", () => {
  forSeeds(40, (dice) => {
    const shape = hopper(dice, Math.round(dice.scaled(2, 150)), 2);
    const { world, unit } = build(shape, anySize(dice), anyMaterial(dice));
    do {
      assertAtMost(world.time / unit, 600, "the time that it takes");
      stepFully(world, 2 * unit);
    } while (world.energy().kinetic > 0);
    assertAtMost(worstOverlap(world.balls()), 0.05, "the overlap");
    world.dispose();
  });
});

test("a scene scaled by k in length and √k in time behaves alike", () => {
  forSeeds(8, (dice) => {
    const [shape, material] = [hopper(dice, dice.whole(60, 150), 10), anyMaterial(dice)];
    const [usual, scaled] = [{ radius: 0.1, gravity: G }, anySize(dice)].map((size) => {
      const { world, unit } = build(shape, size, material);
      const start = world.energy().total;
      // The share of its energy that it has in its fall, as it lands and once it has settled.
      const shares = [3, 7, 50].map((units) => {
        stepFully(world, units * unit);
        return world.energy().total / start;
      });
      world.dispose();
      return shares;
    });
    assertNear(scaled, usual, 0.08);
  });
});

test("small balls give the same bits however their time is cut", () => {
  forSeeds(10, (dice) => {
    const size = { radius: dice.scaled(2e-4, 0.03), gravity: G };
    const { world, unit } = build(hopper(dice, dice.whole(2, 30), 2), size, anyMaterial(dice));
    const end = Math.ceil(60 * 60 * unit) / 60;
    const start = world.snapshot();
    stepFully(world, end);
    const expected = world.balls().map(stateOf);
    world.restore(start);
    while (world.time < 0.9 * end) {
      const options = dice.pick({}, { budget: dice.scaled(1, 1000) });
      world[dice.pick("step", "stepToImpact")](dice.scaled(1e-3, 0.09) * end, options);
    }
    stepFully(world, end - world.time);
    assert.deepEqual(world.balls().map(stateOf), expected);
    world.dispose();
  });
});

test("a small ball in flight needs no shorter tick, so it leaves far ones as they were", () => {
  const scene = { walls: [line([-9, 0], [9, 0])], balls: [{ position: [0, 1], velocity: [1, 0] }] };
  const speck = { position: [5, 1], radius: 1e-4 };
  const [alone, beside] = [scene, { ...scene, balls: [...scene.balls, speck] }].map((each) => {
    const world = new World(each);
    stepFully(world, 3);
    return world.balls()[0];
  });
  assert.deepEqual(beside, alone);
});
