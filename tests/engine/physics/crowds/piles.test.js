// Crowds: balls that press on each other.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { box, G, pile } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import {
  assertAtMost,
  assertStates,
  assertStill,
  energyOf,
  momentumOf,
  speedOf,
  stateOf,
  sum,
  topSpeed,
  worstOverlap,
} from "../measures.js";
import { Dice, times } from "../random-worlds.js";
import { advance, ball, bowl, DROP, falling, floor, line, weightless } from "../staging.js";

/** A shaken block of balls of mixed sizes, `columns` wide, with its corner at `left`, `bottom`. */
function block(count, columns, [left, bottom], more = () => ({})) {
  const dice = new Dice(count);
  return times(count, (i) =>
    ball(
      [left + 0.26 * (i % columns) + 0.02 * dice.next(), bottom + 0.26 * Math.floor(i / columns)],
      [0, 0],
      { radius: dice.between(0.08, 0.12), ...more(dice) },
    ),
  );
}

// On a level floor a smooth ball with room could glide for ever.
const hopper = line([0, 30], [0, 0], [1.1, -0.3], [2.2, 0], [2.2, 30]);

function settledPile(settings) {
  const world = falling({
    friction: 0.3,
    ...settings,
    walls: [hopper],
    balls: block(80, 8, [0.15, 0.3]),
  });
  advance(world, 30);
  return world;
}

test("1,000 kg rests on 1 kg", () => {
  const balls = [ball([0, 0.1], [0, 0], { mass: 1 }), ball([0, 0.3], [0, 0], { mass: 1000 })];
  assertStates(
    advance(falling({ restitution: 0, walls: [floor], balls }), 5),
    0.003,
    [0, 0.1, 0, 0],
    [0, 0.3, 0, 0],
  );
});

test("a pile of 1,000 is firm and at rest after 15 s", () => {
  const end = advance(new World(pile(1000)), 15);
  assert.equal(end.length, 1000);
  assertAtMost(worstOverlap(end), 0.05, "the overlap");
  assertAtMost(topSpeed(end), 0.01, "the top speed");
});

for (const count of [80, 400, 1000, 2000]) {
  test(`a pile of ${count} stops, but for loose balls that roll on in gaps at its floor`, () => {
    for (let seed = 1; seed <= 5; seed++) {
      const world = new World(pile(count, seed));
      for (const each of advance(world, 15).filter(speedOf)) {
        assertNear(each.position[1], each.radius, 1e-9);
        assertAtMost(speedOf(each), 0.01, "a loose ball's speed");
      }
      world.configure({ rollingResistance: 0.02 });
      advance(world, 2);
      assertStill(world);
      world.dispose();
    }
  });
}

test("the balls in a pile's gaps fall with it when the floor goes", () => {
  const world = new World(pile(1000));
  advance(world, 10);
  world.remove(world.walls()[0].id);
  assert.ok(advance(world, 0.5).every(({ velocity }) => velocity[1] < -4));
});

/** A large pile at rest, and a light ball that has been dropped on its left end and has landed. */
function tappedPile() {
  const world = new World(pile(3000));
  const rest = advance(world, 10);
  const top = Math.max(...rest.map(({ position }) => position[1]));
  const id = world.addBall(ball([1, top + 0.3]));
  assert.ok(world.stepToImpact(2).ids.includes(id));
  advance(world, 0.05);
  return { world, rest };
}

test("a tap on a large pile leaves its far end asleep, and all of it settles again", () => {
  const { world, rest } = tappedPile();
  const isFar = ({ position }) => position[0] > 10;
  assert.ok(topSpeed(world.balls().slice(0, -1)) > 0);
  assert.deepEqual(advance(world, 1).filter(isFar), rest.filter(isFar));
  assertAtMost(worstOverlap(advance(world, 10)), 0.05, "the overlap");
  assertStill(world);
});

test("a pile that is partly asleep falls whole when the floor goes", () => {
  const { world } = tappedPile();
  world.remove(world.walls()[0].id);
  assert.ok(advance(world, 1).every(({ velocity }) => velocity[1] < -6));
});

test("no sleeper hangs in the air when the waking part of a pile is removed", () => {
  const { world } = tappedPile();
  for (const each of world.balls()) if (speedOf(each) > 0) world.remove(each.id);
  const rest = advance(world, 15);
  assertStill(world);
  // A change of material wakes every ball.
  world.configure({ friction: 0.31 });
  const falls = advance(world, 1).map(({ position }, i) => rest[i].position[1] - position[1]);
  assertAtMost(Math.max(...falls), 0.01, "the longest fall");
});

test("a heavy blow wakes all of a large pile", () => {
  const world = new World(pile(1000));
  const rest = advance(world, 10);
  world.addBall(ball([3.5, 12], [0, -30], { radius: 0.5 }));
  world.stepToImpact(1);
  const moved = advance(world, 0.05).filter(
    (each, i) => i < 1000 && each.position[1] !== rest[i].position[1],
  );
  assert.ok(moved.length > 980);
});

test("a pile that is poured on for a long time stays firm, and then settles", () => {
  const emitters = [
    {
      position: [3, 12],
      rate: 20,
      count: 400,
      spread: 60,
      ball: { radius: 0.1, velocity: [0, -5] },
    },
  ];
  const world = new World({ ...pile(2000), emitters });
  assertAtMost(worstOverlap(advance(world, 35)), 0.05, "the overlap");
  assertStill(world);
});

test("a slow ball keeps its speed while a stack near it falls asleep", () => {
  const balls = [ball([0, 0.1]), ball([0, 0.3]), ball([0.26, 0.1], [1e-4, 0])];
  const end = advance(falling({ restitution: 0, walls: [floor], balls }), 10);
  assertStates(end.slice(-1), 1e-12, [0.261, 0.1, 1e-4, 0]);
});

for (const restitution of [0, 0.5, 0.8, 0.95]) {
  for (const [name, materials] of Object.entries({
    smooth: { friction: 0 },
    rough: { friction: 0.5, rollingResistance: 0.02 },
  })) {
    test(`a ${name} pile at restitution ${restitution} settles and stays perfectly still`, () => {
      const world = settledPile({ restitution, ...materials });
      assertAtMost(worstOverlap(world.balls()), 0.05, "the overlap");
      assertStill(world);
    });
  }
}

test("smooth piles of 80 stop swaying, whatever their balls' sizes", () => {
  for (let seed = 1; seed <= 80; seed++) {
    const dice = new Dice(seed);
    const balls = block(80, 8, [0.15, 0.3], () => ({ radius: dice.between(0.08, 0.12) }));
    const world = falling({ restitution: 0.8, friction: 0, walls: [hopper], balls });
    advance(world, 30);
    assertStill(world);
    world.dispose();
  }
});

test("a pile of masses from 1 to 1,000 kg settles firmly", () => {
  const balls = block(120, 8, [0.15, 0.3], (dice) => ({ mass: dice.scaled(1, 1000) }));
  const world = falling({
    restitution: 0.3,
    friction: 0.3,
    rollingResistance: 0.02,
    walls: [box(2.2, 30)],
    balls,
  });
  assertAtMost(worstOverlap(advance(world, 20)), 0.05, "the overlap");
  assertStill(world);
});

test("a pile settles in a bowl", () => {
  const world = falling({
    restitution: 0.5,
    friction: 0.3,
    rollingResistance: 0.02,
    walls: [bowl(2)],
    balls: block(48, 8, [-0.9, -1.4]),
  });
  const end = advance(world, 20);
  assertAtMost(
    Math.max(...end.map(({ position, radius }) => (Math.hypot(...position) + radius - 2) / radius)),
    0.05,
    "the depth in the wall",
  );
  assertStill(world);
});

test("two touching smooth balls swing in a bowl without damping", () => {
  const at = (angle) => ball([2 * Math.sin(angle), -2 * Math.cos(angle)]);
  const balls = [at(0.5), at(0.5 + 2 * Math.asin(0.05))];
  const end = advance(falling({ restitution: 0, walls: [bowl(2.1)], balls }), 10);
  const swing = (pair) => sum(pair.map(energyOf)) + 4 * G;
  assertNear(swing(end) / swing(balls), 1, 0.05);
});

test("a smooth stack glides along a floor without slowing", () => {
  const balls = [0.1, 0.3, 0.5].map((y) => ball([0, y], [2, 0]));
  assertStates(
    advance(falling({ restitution: 0, walls: [floor], balls }), 1),
    0.005,
    ...[0.1, 0.3, 0.5].map((y) => [2, y, 2, 0]),
  );
});

test("a stack that glides too slowly to count as moving does not fall asleep", () => {
  const balls = [0.1, 0.3, 0.5].map((y) => ball([0, y], [5e-5, 0]));
  const end = advance(falling({ restitution: 0, walls: [floor], balls }), 2);
  assertNear(end[0].position[0], 1e-4, 1e-8);
});

test("a ball set almost on top of another topples, and no energy is made", () => {
  const world = falling({
    restitution: 0,
    walls: [floor],
    balls: [ball([0, 0.1]), ball([1e-4, 0.3])],
  });
  const start = world.energy().total;
  const end = advance(world, 5, () =>
    assertAtMost(world.energy().total, start * (1 + 1e-3), "the energy"),
  );
  assertNear(end[1].position[1], 0.1, 1e-6);
  assertNear(momentumOf(end)[0], 0, 1e-6);
});

for (const friction of [0, 0.3]) {
  test(`200 balls with friction ${friction} all flow through a funnel`, () => {
    const walls = [line([-2, 9], [-2, 2], [-0.6, 0]), line([2, 9], [2, 2], [0.6, 0])];
    const world = falling({
      restitution: 0.3,
      friction,
      bounds: [-50, -1, 50, 50],
      walls,
      balls: block(200, 14, [-1.7, 2.2]),
    });
    const end = advance(world, 15, () => {
      for (const {
        position: [x, y],
      } of world.balls())
        assert.ok(y < 0 || Math.abs(x) < Math.min(2, 0.6 + 0.7 * y));
    });
    assert.equal(end.length, 0);
  });
}

for (const restitution of [0.5, 0.8]) {
  test(`a light ball bounces off a pile at restitution ${restitution}, then flies exactly`, () => {
    const world = settledPile({ restitution, rollingResistance: 0.02 });
    const top = world
      .balls()
      .reduce((a, b) => (a.position[1] + a.radius > b.position[1] + b.radius ? a : b));
    world.addBall(
      ball([top.position[0], top.position[1] + top.radius + 1.02], [0, 0], { radius: 0.02 }),
    );
    const rising = advance(world, DROP + 0.05).at(-1);
    assertNear((rising.velocity[1] + 0.05 * G) / (G * DROP), restitution, 0.1);
    const [x, y, u, v] = stateOf(rising);
    assertStates(advance(world, 0.2).slice(-1), 1e-9, [
      x + 0.2 * u,
      y + 0.2 * v - 0.02 * G,
      u,
      v - 0.2 * G,
    ]);
  });
}

test("a ball bounces off a stack of its equals as the blow goes down it and back", () => {
  const world = falling({
    restitution: 0.8,
    walls: [floor],
    balls: [0.1, 0.3, 0.5].map((y) => ball([0, y])),
  });
  advance(world, 2);
  world.addBall(ball([0, 1.7]));
  // Each meeting hands on 0.9 of the one speed and 0.1 of the other, and the floor returns 0.8.
  const share = [0.081, 0.09, 0.1].reduce((up, down) => 0.9 * up - 0.1 * down, 0.8 * 0.9 ** 3);
  assertNear(advance(world, DROP + 0.05).at(-1).velocity[1], (share * DROP - 0.05) * G, 0.05);
});

test("a ball thrown from a pile flies exactly", () => {
  const world = settledPile({ restitution: 0.3, rollingResistance: 0.02 });
  const top = world.balls().reduce((a, b) => (a.position[1] > b.position[1] ? a : b));
  world.update(top.id, { velocity: [0, 10] });
  const find = (balls) => balls.find(({ id }) => id === top.id);
  const early = find(advance(world, 0.2));
  assertNear(early.velocity[1], 10 - 0.2 * G, 0.1);
  assertNear(
    energyOf({ ...find(advance(world, 1)), spin: 0 }),
    energyOf({ ...early, spin: 0 }),
    1e-9,
  );
});

test("100 balls made on one spot part gently", () => {
  const world = weightless({ balls: times(100, () => ball([0, 0])) });
  const end = advance(world, 5, () => assertAtMost(topSpeed(world.balls()), 0.05, "the top speed"));
  assertAtMost(worstOverlap(end), 0.05, "the overlap");
});

test("50 balls made on one spot of a floor spread out and settle", () => {
  const world = falling({
    restitution: 0.5,
    friction: 0.3,
    rollingResistance: 0.05,
    walls: [box(2, 9)],
    balls: times(50, () => ball([1, 0.1])),
  });
  // A fall from the top of the heap that they make is worth about 5 m/s.
  const end = advance(world, 15, () => assertAtMost(topSpeed(world.balls()), 5, "the top speed"));
  assertAtMost(worstOverlap(end), 0.05, "the overlap");
  assertStill(world);
});

test("a box with twice the balls that fit keeps them in, and they come to rest", () => {
  const dice = new Dice(5);
  const world = falling({
    restitution: 0.5,
    walls: [box(1, 1)],
    balls: times(60, () => ball([dice.between(0.1, 0.9), dice.between(0.1, 0.9)])),
  });
  const end = advance(world, 10);
  assert.ok(end.every(({ position }) => position.every((x) => x > 0 && x < 1)));
  assertAtMost(topSpeed(end), 0.05, "the top speed");
});

test("a tower of 200 in a tube is firm and still", () => {
  const walls = [line([-0.1, 99], [-0.1, 0], [0.1, 0], [0.1, 99])];
  const world = falling({
    restitution: 0.3,
    walls,
    balls: times(200, (i) => ball([0, 0.1 + 0.21 * i])),
  });
  assertAtMost(worstOverlap(advance(world, 15)), 0.05, "the overlap");
  assertStill(world);
});

test("sand bears a boulder of 20 times its radius", () => {
  const sand = times(200, (i) =>
    ball([0.06 + 0.105 * (i % 20) + 0.0002 * i, 0.06 + 0.11 * Math.floor(i / 20)], [0, 0], {
      radius: 0.05,
    }),
  );
  const balls = [...sand, ball([1.1, 4], [0, 0], { radius: 1 })];
  const world = falling({
    restitution: 0.3,
    friction: 0.3,
    rollingResistance: 0.02,
    walls: [box(2.2, 9)],
    balls,
  });
  assertAtMost(worstOverlap(advance(world, 10)), 0.05, "the overlap");
  assertStill(world);
});

test("a sliding ball pushes a rolling one down a slope, and they share its inertia", () => {
  const balls = [
    ball([0.06, 0.08], [0, 0], { friction: 1 }),
    ball([-0.1, 0.2], [0, 0], { friction: 0 }),
  ];
  const end = advance(falling({ restitution: 0, walls: [line([-4, 3], [40, -30])], balls }), 2);
  const speed = (2 * (2 * 0.6 * G)) / 2.4;
  assertNear(end.map(speedOf), [speed, speed], 0.005 * speed);
});

test("balls made on one spot in flight keep their common velocity as they part", () => {
  const end = advance(falling({ balls: times(20, () => ball([0, 0], [10, 0])) }), 2);
  assertNear(
    end.map(({ velocity }) => velocity),
    times(20, () => [10, -2 * G]),
    1e-3,
  );
});

test("a smooth heap that collapses while it glides keeps its momentum along the floor", () => {
  const balls = block(40, 5, [0, 0.15], () => ({ velocity: [5, 0] }));
  const world = falling({ restitution: 0.2, walls: [floor], balls });
  const [before] = momentumOf(world.balls());
  assertNear(momentumOf(advance(world, 3))[0] / before, 1, 1e-5);
});

test("5,000 balls made on one spot begin to part within the limit on work", () => {
  const world = new World({ balls: Array(5000).fill({ position: [0, 0], radius: 0.05 }) });
  for (let tick = 0; tick < 12; tick++) assert.equal(world.step(1 / 60), 1 / 60);
  world.dispose();
});

test("a light ball on a heavy stack loses e² of its height at each bounce, and comes to rest", () => {
  for (const restitution of [0.9, 0.95, 0.98]) {
    const stack = [0.1, 0.3].map((y) => ({ position: [0, y], radius: 0.1, mass: 1000 }));
    const light = { position: [0, 0.5], radius: 0.05, mass: 0.001 };
    const walls = [line([-5, 0], [5, 0])];
    const world = new World({ gravity: [0, -G], restitution, walls, balls: [...stack, light] });
    for (let bounce = 1; bounce <= 8; bounce++) {
      const speed = world.stepToImpact(1).after[1][1];
      assertNear(speed ** 2 / (2 * G), 0.05 * restitution ** (2 * bounce), 1e-4);
    }
    advance(world, 15);
    assert.equal(world.energy().kinetic, 0);
  }
});
