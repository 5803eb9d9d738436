// Walls that break after so many bounces.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { box, G, pile } from "../../scenes.js";
import { assertNear, assertRefused } from "../checks.js";
import { assertStates, stateOf } from "./measures.js";
import { times } from "./random-worlds.js";
import { advance, ball, bowl, falling, line, stepFully, weightless } from "./staging.js";

const rally = (breaksAfter) =>
  weightless({
    walls: [
      line([-1.1, -1], [-1.1, 1]),
      { ...line([1.1, -1], [1.1, 1]), breaksAfter, name: "gate" },
    ],
    balls: [ball([0, 0], [1000, 0], { name: "A" })],
  });

/** A ball under a wall at height 0, which it strikes from below at `time`. */
const hammer = (x, time) => ball([x, -0.1 - 20 * time + (G * time ** 2) / 2], [0, 20]);

test("a wall gives its bounces, goes at the moment of the last, and is named in the event", () => {
  const world = rally(2);
  const ids = ["A", "gate"].map((name) => world.find(name));
  stepFully(world, 0.012);
  assertStates(world.balls(), 1e-9, [4, 0, 1000, 0]);
  const [{ time, ...event }, ...others] = world.events();
  assert.deepEqual([event, others], [{ type: "broken", ids, name: "gate" }, []]);
  assertNear(time, 0.005);
  assert.equal(world.find("gate"), undefined);
  assertRefused(() => world.get(ids[1]), "stale-id");
  world.addWall({ ...line([9, 9], [9, 8]), name: "gate" });
  assert.equal(world.events()[0].name, "gate");
});

test("what is left outlasts an update and a move, and goes into a copy and a snapshot", () => {
  const world = rally(3);
  const [gate, start] = [world.find("gate"), world.snapshot()];
  stepFully(world, 0.002);
  world.update(gate, { color: "red" });
  world.move(gate, { by: [0, 0.1], seconds: 1 });
  assert.equal(world.get(gate).breaksAfter, 2);
  for (const each of [new World(world.toScene()), world])
    assertStates(advance(each, 0.012), 1e-9, [2, 0, 1000, 0]);
  world.restore(start);
  assert.equal(world.get(gate).breaksAfter, 3);
  world.update(gate, { breaksAfter: null });
  advance(world, 1);
  assert.equal(world.walls().length, 2);
});

test("a ball at rest and one that slides fall from the moment that their wall breaks", () => {
  for (const velocity of [undefined, [0.5, 0]]) {
    const shelf = { ...line([-9, 0], [0, 0], [9, 0]), breaksAfter: 1, velocity };
    const balls = [ball([-5, 0.1]), ball([0, 0.1], [1, 0]), hammer(5, 0.705)];
    const [drop, speed] = [0.1 - (G / 2) * 0.295 ** 2, -G * 0.295];
    const seen = advance(falling({ walls: [shelf], balls }), 1);
    assertStates(seen.slice(0, 2), 1e-9, [-5, drop, 0, speed], [1, drop, 1, speed]);
  }
});

test("a ball on a curve flies off along its tangent", () => {
  const stateAt = (breaksAfter, seconds) => {
    const balls = [ball([-1.9, 0]), ball([0, -2.1 - 20 * 0.405 + (G * 0.405 ** 2) / 2], [0, 20])];
    return stateOf(advance(falling({ walls: [{ ...bowl(2), breaksAfter }], balls }), seconds)[0]);
  };
  const [x, y, u, v] = stateAt(undefined, 0.405);
  assertNear(stateAt(1, 0.905), [x + u / 2, y + v / 2 - G / 8, u, v - G / 2], 1e-9);
});

test("a sleeping pile falls, small or large", () => {
  for (const count of [40, 1000]) {
    const { walls, ...heap } = pile(count);
    const [, [width]] = walls[0].points;
    const sides = [0, width].map((x) => ({ ...line([x, 0], [x, 20]), friction: 0 }));
    const world = new World({
      ...heap,
      rollingResistance: 0.1,
      walls: [line([-3, 0], [width, 0]), ...sides],
    });
    while (!world.isAtRest) assert.ok(world.step(1) && world.time < 60);
    world.update(world.walls()[0].id, { breaksAfter: 1 });
    do assert.ok(world.step(1) && world.time < 60);
    while (!world.isAtRest);
    world.addBall(hammer(-2, 0.105));
    for (const { velocity } of advance(world, 0.605).slice(0, count))
      assertNear(velocity[1], -G / 2, 0.1);
  }
});

test("a field of pegs is cleared alike at any frame rate", () => {
  const pegs = times(80, (i) => ({
    center: [0.6 + (i % 10) * 0.75, 1 + Math.floor(i / 10) * 0.6],
    radius: 0.12,
    breaksAfter: 1 + (i % 3),
  }));
  const [slow, fast] = [30, 144].map((rate) => {
    const world = falling({
      walls: [box(8, 8), ...pegs],
      balls: times(5, (i) => ball([1 + i, 7], [2, 0])),
    });
    const broken = times(10 * rate, () => {
      stepFully(world, 1 / rate);
      return world.events();
    }).flat();
    assert.equal(broken.length, 81 - world.walls().length);
    return [broken, world.balls(), world.walls()];
  });
  assert.ok(slow[0].length > 30);
  assert.deepEqual(fast, slow);
});

test("a wall that is struck by a thousand at one moment gives only its own bounces", () => {
  const emitters = [
    { position: [0, 0], burst: 1000, count: 1000, width: 1, ball: { velocity: [1, 0] } },
  ];
  const world = weightless({
    independent: true,
    emitters,
    walls: [{ ...line([1, -1], [1, 1]), breaksAfter: 7 }],
  });
  assert.equal(advance(world, 2).filter(({ velocity }) => velocity[0] < 0).length, 7);
});

test("walls that are added and broken for ever take no more memory", () => {
  const world = weightless({ walls: [box(2, 2)], balls: [ball([0.5, 1], [60, 0])] });
  const sizes = times(300, () => {
    world.addWall({ ...line([1.85, 0], [1.85, 2]), breaksAfter: 1 });
    advance(world, 0.1);
    assert.equal(world.walls().length, 1);
    return world.snapshot().byteLength;
  });
  assert.ok(Math.max(...sizes.slice(150)) <= 1.1 * Math.max(...sizes.slice(0, 20)));
});
