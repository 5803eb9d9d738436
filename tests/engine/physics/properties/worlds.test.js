// What must hold in every world. A failure prints the seed that rebuilds its world.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../checks.js";
import { assertAtMost, energyRise, stateOf, sum } from "../measures.js";
import { chordsOf, distanceTo, encloses, randomEdit, randomWorld } from "../random-worlds.js";
import { forSeeds } from "../seeds.js";
import { advance, ball, FRAME, stepFully } from "../staging.js";

function assertContained({ world, fence }) {
  for (const each of world.balls()) {
    const isSound =
      [...stateOf(each), each.spin, each.angle].every(Number.isFinite) &&
      encloses(fence, each.position);
    if (!isSound) assert.fail(`at ${world.time} s: ${JSON.stringify(each)}`);
  }
}

/** Joules: the size of the terms whose rounding shows in the total. */
function energyScale(world) {
  const { gravity, balls } = world.toScene();
  const { kinetic, rotational } = world.energy();
  return kinetic + rotational + 4 * Math.hypot(...gravity) * sum(balls.map(({ mass }) => mass));
}

const assertEnergyFalls = (world, seconds, allowance) =>
  assertAtMost(energyRise(world, seconds), allowance, "the rise in energy");

test("a lone ball at any speed stays in and never gains energy", () => {
  forSeeds(400, (dice) => {
    const made = randomWorld(dice, { balls: 1, topSpeed: 1000 });
    assertEnergyFalls(made.world, 4, 1e-9 * energyScale(made.world));
    assertContained(made);
    made.world.dispose();
  });
});

test("a lone ball never sinks into a wall", () => {
  forSeeds(100, (dice) => {
    const { world } = randomWorld(dice, { balls: 1, topSpeed: 30 });
    const chords = chordsOf(
      world,
      world.walls().map(({ id }) => id),
    );
    for (let i = 0; i < 30; i++) {
      for (const { position, radius } of advance(world, 0.13))
        assertAtMost(radius - distanceTo(chords, position), 1e-3, "the depth");
    }
    world.dispose();
  });
});

test("smooth elastic balls keep their energy", () => {
  forSeeds(60, (dice) => {
    const { world } = randomWorld(dice, { balls: 8, topSpeed: 20 });
    world.configure({ restitution: 1, friction: 0, rollingResistance: 0, tableFriction: 0 });
    const [energy, scale] = [world.energy().total, energyScale(world)];
    advance(world, 3);
    assertNear(world.energy().total, energy, 1e-9 * scale);
    world.dispose();
  });
});

test("a crowd gains no more energy than lifting it out of overlap takes", () => {
  forSeeds(50, (dice) => {
    const made = randomWorld(dice, { balls: 25, topSpeed: 20 });
    const { gravity, balls } = made.world.toScene();
    const lift =
      0.05 * Math.hypot(...gravity) * sum(balls.map(({ mass, radius }) => mass * radius));
    // With no gravity only the crowd's single precision is left, which at more seeds can exceed this.
    assertEnergyFalls(made.world, 4, lift + 1e-9 * energyScale(made.world));
    assertContained(made);
    made.world.dispose();
  });
});

test("through any edits, nothing escapes or is NaN, and every step finishes", () => {
  forSeeds(60, (dice) => {
    const options = { balls: dice.whole(1, 15), topSpeed: 100 };
    const made = randomWorld(dice, options);
    for (let i = 0; i < 20; i++) {
      randomEdit(dice, made, options);
      stepFully(made.world, dice.scaled(0.001, 0.5));
      assertContained(made);
    }
    made.world.dispose();
  });
});

test("a crowd of masses a million to one, poured into any outline, loses none", () => {
  forSeeds(15, (dice) => {
    const made = randomWorld(dice, { balls: 0 });
    made.world.configure({
      restitution: dice.pick(0, 0.5, 0.8),
      tableFriction: 0,
      gravity: dice.vector(20),
    });
    for (let i = 0; i < 120; i++) {
      made.world.addBall(
        ball(dice.vector(dice.next()), dice.vector(5), {
          radius: dice.scaled(0.06, 0.2),
          mass: dice.scaled(1e-3, 1e3),
        }),
      );
      stepFully(made.world, FRAME);
    }
    assert.equal(advance(made.world, 2).length, 120);
    assertContained(made);
    made.world.dispose();
  });
});

test("any world gives the same bits however its time is cut", () => {
  forSeeds(40, (dice) => {
    const { world } = randomWorld(dice, { balls: 12, topSpeed: 20 });
    const start = world.snapshot();
    const expected = advance(world, 3);
    world.restore(start);
    while (world.time < 2.9) world[dice.pick("step", "stepToImpact")](dice.scaled(1e-4, 0.09));
    world.step(3 - world.time);
    assert.deepEqual(world.balls(), expected);
    world.dispose();
  });
});
