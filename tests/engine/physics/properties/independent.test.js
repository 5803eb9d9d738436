// Independent balls among walls of every kind.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { randomWorld, times } from "../random-worlds.js";
import { forSeeds } from "../seeds.js";

const anyActivity = (dice) =>
  dice.pick(
    {},
    { spin: dice.between(-5, 5) },
    { velocity: dice.vector(1), reverseEvery: dice.scaled(0.05, 1) },
    { belt: dice.between(-2, 2) },
    { kick: 2 },
    { solidSide: "left" },
  );

test("each goes, bit for bit, as it would alone: wedged, crushed, at rest or put in a wall", () => {
  forSeeds(25, (dice) => {
    const { world } = randomWorld(dice, { balls: 8, topSpeed: 30, sizes: [1e-3, 0.35] });
    const { walls, balls, ...settings } = world.toScene();
    balls.push(...times(4, () => ({ position: dice.vector(dice.between(0, 1.4)) })));
    const active = walls.map((wall) => ({ ...wall, ...anyActivity(dice) }));
    const outcome = (some) => {
      const each = new World({ ...settings, independent: true, walls: active, balls: some });
      while (each.step(3 - each.time, { budget: 1e6 }) >= 0 && each.stoppedEarly);
      const read = each.balls().map(({ id, ...state }) => [state, each.tally(id)]);
      each.dispose();
      return read;
    };
    assert.deepEqual(
      outcome(balls),
      balls.flatMap((ball) => outcome([ball])),
    );
    world.dispose();
  });
});
