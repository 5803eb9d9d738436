// Every pair of abilities in one scene, since most faults lie where two of them meet.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { G } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import { assertAtMost, stateOf, sum, worstOverlap } from "../measures.js";
import { times } from "../random-worlds.js";
import { forSeeds } from "../seeds.js";
import { advance, FRAME, line, stepFully } from "../staging.js";

/** A tank with smooth sides, so that only its floor, the first wall, can bear any weight. */
function tank(dice) {
  const sides = [-2, 2].map((x) => ({ ...line([x, -1], [x, 99]), friction: 0 }));
  const count = dice.pick(1, dice.whole(2, 6), dice.whole(7, 40));
  return {
    ...dice.pick({}, { restitution: dice.between(0, 0.9), friction: dice.next() }),
    walls: [line([-9, 0], [-1, 0], [0.3, 0], [9, 0]), ...sides],
    balls: times(count, (i) => ({
      position: [-1.6 + 0.45 * (i % 8) + dice.between(-0.02, 0.02), 1 + 0.45 * Math.floor(i / 8)],
      velocity: dice.vector(dice.pick(0, 1)),
      radius: dice.pick(0.2, dice.between(0.1, 0.2)),
    })),
    emitters: [],
    zones: [],
  };
}

const withFloor = (scene, fields) => Object.assign(scene.walls[0], fields);

/** Each changes the scene before the run, or interrupts the run and returns the world that goes on. */
const ABILITIES = {
  "a one-way floor": { change: (scene) => withFloor(scene, { solidSide: "left" }) },
  "a moving floor": {
    change: (scene, dice) =>
      withFloor(scene, { velocity: [0.3, -0.5], reverseEvery: dice.scaled(0.05, 1) }),
  },
  "a belt": { change: (scene, dice) => withFloor(scene, { belt: dice.between(-2, 2) }) },
  "a bumper": { change: (scene, dice) => withFloor(scene, { kick: dice.between(0.5, 4) }) },
  "a zone": {
    change: (scene, dice) => scene.zones.push({ box: [-3, -1, dice.between(-2, 3), dice.next()] }),
  },
  "independent balls": { change: (scene) => Object.assign(scene, { independent: true }) },
  "a burst": {
    change: (scene, dice) =>
      scene.emitters.push({
        position: [0, 5],
        burst: 9,
        count: 9,
        width: dice.pick(0, 3),
        ball: { radius: 0.15, velocity: [0, -2] },
      }),
  },
  "a wall that breaks": {
    // It is upright and smooth, so that it bears no weight.
    change: (scene, dice) =>
      scene.walls.push({
        ...line([1.995, -1], [1.995, 99]),
        friction: 0,
        breaksAfter: dice.whole(1, 3),
      }),
  },
  "a portal": {
    change: (scene, dice) =>
      scene.zones.push({
        box: [dice.between(0, 1.5), -1, 3, 0.5],
        sendsTo: [-1, dice.between(3, 5)],
      }),
  },
  sleep: {
    // The balls have settled on a plain floor before the other ability is given to it.
    prepare(scene) {
      const world = new World({ ...scene, friction: 0.5, rollingResistance: 0.1 });
      advance(world, 12);
      assert.ok(world.isAtRest);
      return world;
    },
  },
  toScene: {
    interrupt(world) {
      const copy = new World(world.toScene());
      assert.deepEqual(copy.balls().map(stateOf), world.balls().map(stateOf));
      assertNear(copy.walls()[0].points, world.walls()[0].points);
      world.dispose();
      return copy;
    },
  },
  "a snapshot": {
    interrupt(world) {
      const saved = world.snapshot();
      const outcome = () => {
        stepFully(world, 0.3);
        return [world.balls(), world.walls().map(({ id }) => world.tally(id)), world.events()];
      };
      const expected = outcome();
      world.restore(saved);
      assert.deepEqual(outcome(), expected);
      return world;
    },
  },
};

function start(abilities, dice) {
  const scene = tank(dice);
  const world = abilities.find(({ prepare }) => prepare)?.prepare(scene) ?? new World(scene);
  for (const { change } of abilities) change?.(scene, dice);
  world.update(world.walls()[0].id, scene.walls[0]);
  world.configure({ independent: scene.independent });
  for (const wall of scene.walls.slice(3)) world.addWall(wall);
  for (const emitter of scene.emitters) world.addEmitter(emitter);
  for (const zone of scene.zones) world.addZone(zone);
  // A burst's balls are there from the first instant.
  stepFully(world, 1e-9);
  return { world, count: scene.balls.length + sum(scene.emitters.map(({ count }) => count)) };
}

/** Runs for a second, in which the floor's impulse must account for the balls' weight and momentum. */
function runChecked(world, count, dice) {
  const { id } = world.walls()[0];
  const weight = G * sum(world.balls().map(({ mass }) => mass));
  const balance = () => world.tally(id).impulse - world.momentum()[1] - weight * world.time;
  const before = balance();
  for (let i = 0; i < 30; i++) {
    stepFully(world, dice.between(FRAME, 3 * FRAME));
    const [balls, [[, level]]] = [world.balls(), world.get(id).points];
    assert.equal(balls.length, count);
    for (const { position, radius } of balls) {
      assertAtMost(level + radius - position[1], 0.1 * radius, "the depth in the floor");
      assertAtMost(Math.abs(position[0]) + radius - 2, 0.1 * radius, "the depth in a side");
    }
    // A portal may put one ball inside another.
    if (!world.settings().independent && !world.zones().some(({ sendsTo }) => sendsTo))
      assertAtMost(worstOverlap(balls), 0.35, "the overlap");
    for (const { id: zone, box, sendsTo } of world.zones()) {
      const held = balls.filter(({ position: [x, y] }) => x > box[0] && x < box[2] && y < box[3]);
      assert.equal(world.tally(zone).inside, held.length);
      if (sendsTo) assert.equal(held.length, 0);
    }
  }
  assertAtMost(
    Math.abs(balance() - before) / weight,
    0.03,
    "the seconds of weight unaccounted for",
  );
}

const entries = Object.entries(ABILITIES);
for (const [i, [name, first]] of entries.entries()) {
  for (const [other, second] of entries.slice(i + 1)) {
    test(`${name} with ${other}: no ball sinks or is lost, and the floor and zones count truly`, () => {
      forSeeds(3, (dice) => {
        let { world, count } = start([first, second], dice);
        for (let round = 0; round < 3; round++) {
          runChecked(world, count, dice);
          for (const { interrupt } of [first, second]) world = interrupt?.(world) ?? world;
        }
        world.dispose();
      });
    });
  }
}
