// What must hold among any moving walls and zones. A failure prints the seed that rebuilds its world.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { assertNear } from "../../checks.js";
import { assertAtMost, stateOf } from "../measures.js";
import { chordsOf, distanceTo, encloses, randomWorld, star, times } from "../random-worlds.js";
import { forSeeds } from "../seeds.js";
import { advance, stepFully } from "../staging.js";

const container = (dice) =>
  dice.pick(
    () => star(dice, false),
    () => star(dice, true),
    () => [{ center: [0, 0], radius: dice.between(2, 4) }],
  )();

function motion(dice, topSpeed, topSpin) {
  return {
    velocity: dice.vector(dice.pick(0, dice.scaled(0.1, topSpeed))),
    spin: dice.pick(0, 1, -1) * dice.scaled(0.1, topSpin),
    pivot: dice.vector(dice.pick(0, 2)),
    reverseEvery: dice.pick(null, dice.scaled(0.01, 1)),
    belt: dice.pick(0, 0, dice.between(-5, 5)),
  };
}

/** As a hand does: each move is cut short, or has ended, when the next comes. */
function jerk(dice, world, id, topSpeed, topSpin) {
  const seconds = dice.scaled(0.003, 0.1);
  const turn = dice.pick(0, 57, -57) * dice.scaled(0.1, topSpin) * seconds;
  world.move(id, { by: dice.vector(dice.scaled(0.1, topSpeed) * seconds), turn, seconds });
}

/** Returns the balls that were crushed. A crowd that is thrown about may meet the work limit. */
function runOn(world, seconds) {
  const end = world.time + seconds;
  const crushed = [];
  do {
    world.step(Math.max(end - world.time, 0));
    crushed.push(...world.events().filter(({ cause }) => cause === "crushed"));
  } while (world.stoppedEarly);
  return crushed;
}

function assertInside(world, id) {
  const fence = chordsOf(world, [id]);
  for (const each of world.balls()) {
    // The chords cut into their arcs by up to 1e-4 m.
    const isInside = encloses(fence, each.position) || distanceTo(fence, each.position) < 2e-4;
    if (!isInside) assert.fail(`at ${world.time} s: ${JSON.stringify(each)}`);
  }
}

for (const [title, seeds, balls, topSpeed, topSpin] of [
  ["a crowd", 20, 60, 30, 20],
  ["a few balls at any allowed speed", 40, 6, 9000, 450],
]) {
  test(`an outline that is shaken and turned keeps ${title}`, () => {
    forSeeds(seeds, (dice) => {
      const walls = container(dice);
      const { world } = randomWorld(dice, { walls, obstacles: 0, balls, topSpeed: 10 });
      const [{ id }] = world.walls();
      const count = world.balls().length;
      const isByHand = dice.pick(false, true);
      world.update(id, motion(dice, isByHand ? 1 : topSpeed, isByHand ? 1 : topSpin));
      for (let i = 0; i < 25; i++) {
        if (isByHand) jerk(dice, world, id, topSpeed, topSpin);
        assert.deepEqual(runOn(world, dice.scaled(0.003, 0.1)), []);
        assertInside(world, id);
      }
      assert.equal(world.balls().length, count);
      world.dispose();
    });
  });
}

test("among walls that move against each other, a ball stays in or is reported crushed", () => {
  let crushedInAll = 0;
  forSeeds(30, (dice) => {
    const made = randomWorld(dice, { walls: container(dice), balls: 30, topSpeed: 10 });
    const { world, obstacles } = made;
    const [{ id }] = world.walls();
    let count = world.balls().length;
    for (const each of [id, ...obstacles]) world.update(each, motion(dice, 20, 20));
    for (const each of obstacles) {
      const kick = dice.pick(0, 0, 5);
      world.update(each, { kick, solidSide: dice.pick(null, null, "left", "right") });
    }
    for (let i = 0; i < 20; i++) {
      const crushed = runOn(world, dice.scaled(0.01, 0.2));
      count -= crushed.length;
      crushedInAll += crushed.length;
      assert.equal(world.balls().length, count);
      assertInside(world, id);
    }
    world.dispose();
  });
  assert.ok(crushedInAll > 0);
});

test("a scene seen from a moving frame gives the same result", () => {
  forSeeds(150, (dice) => {
    const { world } = randomWorld(dice, { balls: 1, topSpeed: 10 });
    world.configure({ tableFriction: 0 });
    const scene = world.toScene();
    const drift = dice.vector(dice.scaled(0.1, 30));
    const drifting = ({ velocity: [u, v] = [0, 0], ...body }) => ({
      ...body,
      velocity: [u + drift[0], v + drift[1]],
    });
    const [walls, balls] = [scene.walls.map(drifting), scene.balls.map(drifting)];
    const seen = new World({ ...scene, walls, balls });
    // Each bounce on a curve multiplies the rounding, so the run ends after a few.
    for (let i = 0; i < 3; i++) world.stepToImpact(0.5);
    stepFully(world, 1e-7);
    advance(seen, world.time);
    const expected = world.balls().map((ball) => {
      const [x, y, u, v] = stateOf(drifting(ball));
      return [x + drift[0] * world.time, y + drift[1] * world.time, u, v, ball.spin];
    });
    assertNear(
      seen.balls().map((ball) => [...stateOf(ball), ball.spin]),
      expected,
      1e-6,
    );
    for (const each of [world, seen]) each.dispose();
  });
});

test("among smooth walls that turn as one, a ball's Jacobi integral never rises", () => {
  forSeeds(100, (dice) => {
    const { world } = randomWorld(dice, { balls: 1, topSpeed: 10 });
    const [spin, restitution] = [dice.between(-8, 8), dice.pick(1, 1, 0.5, 0)];
    world.configure({ gravity: [0, 0], tableFriction: 0, friction: 0, restitution });
    for (const { id } of world.walls()) world.update(id, { spin, pivot: [0, 0] });
    const integral = () => {
      const [x, y, u, v] = world.balls().flatMap(stateOf);
      return (u * u + v * v) / 2 - spin * (x * v - y * u) || 0;
    };
    let last = integral();
    advance(world, 2, () => {
      const change = integral() - last;
      // Wedged in a corner, it is in the solver's hands.
      if (restitution === 1) assertAtMost(Math.abs(change), 1e-7, "the change");
      else assertAtMost(change, 1e-3 * (spin ** 2 + Math.abs(last)), "the rise");
      last += change;
    });
    world.dispose();
  });
});

const zone = (dice) => {
  const [x, y] = dice.vector(dice.between(0, 3));
  const box = [x, y, x + dice.scaled(0.001, 3), y + dice.scaled(0.001, 3)];
  return dice.pick({ box }, { center: [x, y], radius: dice.scaled(0.01, 2) });
};

/** Metres inside the zone's edge. */
const depthIn = ({ box, center, radius }, [x, y]) =>
  box
    ? Math.min(x - box[0], y - box[1], box[2] - x, box[3] - y)
    : radius - Math.hypot(x - center[0], y - center[1]);

function busyScene(dice) {
  const made = randomWorld(dice, { walls: container(dice), balls: dice.pick(1, 40), topSpeed: 30 });
  for (const id of made.obstacles) made.world.update(id, motion(dice, 1, 5));
  return { ...made.world.toScene(), zones: times(6, () => zone(dice)) };
}

test("zones change no bit, and their events are true of where the balls are", () => {
  forSeeds(30, (dice) => {
    const scene = busyScene(dice);
    const [world, bare, slow] = [scene, { ...scene, zones: [] }, scene].map((it) => new World(it));
    const inside = new Set();
    for (let i = 0; i < 15; i++) {
      const seconds = dice.scaled(0.001, 0.2);
      for (const each of [world, bare]) stepFully(each, seconds);
      assert.deepEqual(world.balls(), bare.balls());
      for (const { type, time, ids } of world.events()) {
        assertAtMost(slow.time, time + 1e-12, "the time of the event before");
        stepFully(slow, Math.max(time - slow.time, 0));
        if (type === "removed") continue;
        assert.equal(inside.has(`${ids}`), type === "leave");
        if (!inside.delete(`${ids}`)) inside.add(`${ids}`);
        // A member that is eased out of an overlap moves in small jumps.
        const { position, radius } = slow.get(ids[0]);
        const slack = scene.balls.length > 1 ? 0.1 * radius : 1e-9;
        if (time > 0) assertNear(depthIn(world.get(ids[1]), position), 0, slack);
      }
      for (const each of world.zones()) {
        const held = world.balls().filter(({ position }) => depthIn(each, position) >= 0);
        assert.equal(world.tally(each.id).inside, held.length);
        assert.ok(held.every(({ id }) => inside.has(`${[id, each.id]}`)));
      }
    }
    for (const each of [world, bare, slow]) each.dispose();
  });
});

test("how time is cut, a budget and a snapshot change no bit among moving walls", () => {
  forSeeds(15, (dice) => {
    const scene = busyScene(dice);
    scene.zones[0].removes = true;
    const [whole, cut] = [new World(scene), new World(scene)];
    stepFully(whole, 1);
    while (cut.time < 0.9) {
      cut.step(dice.scaled(1e-4, 0.05), { budget: dice.scaled(1, 1e4) });
      const snapshot = cut.snapshot();
      if (dice.next() < 0.02) cut.step(0.1);
      cut.restore(snapshot);
    }
    stepFully(cut, 1 - cut.time);
    const all = (world) => [world.toScene(), world.zones().map(({ id }) => world.tally(id))];
    assert.deepEqual(all(cut), all(whole));
    for (const each of [whole, cut]) each.dispose();
  });
});
