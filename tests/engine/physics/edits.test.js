// Edits to a running world, and the sleepers that they must wake.
import assert from "node:assert/strict";
import { test } from "node:test";
import { G } from "../../scenes.js";
import { assertNear } from "../checks.js";
import { assertAtMost, assertStates, assertStill, speedOf, stateOf } from "./measures.js";
import { times } from "./random-worlds.js";
import { advance, ball, bowl, falling, floor, line, weightless } from "./staging.js";

const HEIGHTS = [2.1, 2.3, 2.5];

function sleepingStack(settings) {
  const world = falling({ restitution: 0, ...settings, balls: HEIGHTS.map((y) => ball([0, y])) });
  const shelf = world.addWall(line([-1, 2], [1, 2]));
  const balls = advance(world, 10).map(({ id }) => id);
  assertStill(world);
  return { world, shelf, balls };
}

const fallen = (y) => [0, y - G / 8, 0, -G / 2];

test("a wall drawn across a ball eases it to its centre's side and gives it no speed", () => {
  const world = weightless({ balls: [ball([0, 0])] });
  world.addWall(line([-1, 0.03], [1, 0.03]));
  let last = 0;
  const end = advance(world, 2, () => {
    const [now] = world.balls();
    assertNear([now.position[1], speedOf(now)], [last, 0], 0.02);
    last = now.position[1];
  });
  assertStates(end, 0.005, [0, -0.07, 0, 0]);
});

for (const [name, wall, clearance] of [
  ["a wall through its very centre", line([-1, 0], [1, 0]), ([, y]) => Math.abs(y)],
  ["a wall's tip", line([0.03, 0.04], [3, 4]), ([x, y]) => Math.hypot(x - 0.03, y - 0.04)],
  [
    "a small ring inside it",
    { center: [0.04, 0], radius: 0.01 },
    ([x, y]) => Math.hypot(x - 0.04, y) - 0.01,
  ],
  ["a corner", line([-1, 0.02], [0.02, 0.02], [0.02, -1]), ([x, y]) => 0.02 - Math.max(x, y)],
]) {
  test(`a ball is eased just clear of ${name}`, () => {
    const world = weightless({ balls: [ball([0, 0])] });
    world.addWall(wall);
    assertNear(clearance(advance(world, 2)[0].position), 0.1, 0.005);
    assertStill(world);
  });
}

test("a wall drawn just under a fast ball's centre still stops it", () => {
  const world = weightless({ restitution: 0.5, balls: [ball([0, 0], [0, -100])] });
  world.addWall(line([-1, -0.001], [1, -0.001]));
  assert.ok(advance(world, 1)[0].position[1] > 0.09);
});

test("a ball that grows on a floor rises without a hop", () => {
  const world = falling({ walls: [floor], balls: [ball([0, 0.1])] });
  world.update(advance(world, 1)[0].id, { radius: 0.5 });
  const end = advance(world, 2, () =>
    assertAtMost(world.balls()[0].position[1], 0.505, "the height"),
  );
  assertStates(end, 0.005, [0, 0.5, 0, 0]);
});

test("an edit between ticks takes effect at that very time", () => {
  const world = falling({ balls: [ball([0, 0], [1, 0])] });
  world.step(0.123);
  world.configure({ gravity: [0, G] });
  assertStates(advance(world, 0.123), 1e-12, [0.246, -G * 0.123 ** 2, 1, 0]);
});

test("a wall drawn just ahead of a ball is hit, and one just erased is not", () => {
  const world = weightless({ balls: [ball([0, 0], [100, 0])] });
  const erased = world.addWall(line([0.5, -1], [0.5, 1]));
  world.step(0.001);
  world.remove(erased);
  world.addWall(line([1.1, -1], [1.1, 1]));
  assertStates(advance(world, 0.019), 1e-9, [0, 0, -100, 0]);
});

test("an edit every frame does not disturb a ball in a bowl", () => {
  const [quiet, edited] = times(2, () =>
    falling({ friction: 1, walls: [bowl(2.1)], balls: [ball([-1.2, -1.6])] }),
  );
  const end = advance(edited, 3, () => edited.remove(edited.addWall(line([5, 5], [6, 6]))));
  assertStates(end, 1e-6, stateOf(advance(quiet, 3)[0]));
});

test("a sleeping stack falls when its shelf is erased", () => {
  const { world, shelf } = sleepingStack();
  world.remove(shelf);
  assertStates(advance(world, 0.5), 0.03, ...HEIGHTS.map(fallen));
});

test("it falls when its shelf is moved", () => {
  const { world, shelf } = sleepingStack();
  world.update(shelf, line([5, 2], [6, 2]));
  assertStates(advance(world, 0.5), 0.03, ...HEIGHTS.map(fallen));
});

for (const [name, edit] of Object.entries({
  removed: (world, id) => world.remove(id),
  moved: (world, id) => world.update(id, { position: [0.8, 2.1] }),
})) {
  test(`it sinks when its lowest ball is ${name}`, () => {
    const { world, balls } = sleepingStack();
    edit(world, balls[0]);
    assertStates(advance(world, 2).slice(-2), 0.01, [0, 2.1, 0, 0], [0, 2.3, 0, 0]);
  });
}

test("it sinks when its lowest ball shrinks", () => {
  const { world, balls } = sleepingStack();
  world.update(balls[0], { radius: 0.05 });
  assertStates(advance(world, 2), 0.01, [0, 2.05, 0, 0], [0, 2.2, 0, 0], [0, 2.4, 0, 0]);
});

test("it rises when gravity turns over", () => {
  const { world } = sleepingStack();
  world.configure({ gravity: [0, G] });
  assertStates(advance(world, 0.5), 0.03, ...HEIGHTS.map((y) => [0, y + G / 8, 0, G / 2]));
});

test("it stays put when gravity is switched off", () => {
  const { world } = sleepingStack();
  world.configure({ gravity: [0, 0] });
  assertStates(advance(world, 2), 0.01, ...HEIGHTS.map((y) => [0, y, 0, 0]));
});

test("it gives way when its top ball is struck", () => {
  const { world } = sleepingStack();
  world.addBall(ball([-0.3, 2.5], [50, 0]));
  assertNear(advance(world, 0.01)[2].velocity[0], 25, 0.5);
});

test("it is lifted by a wall drawn across its lowest ball", () => {
  const { world } = sleepingStack();
  world.addWall(line([-1, 2.05], [1, 2.05]));
  assertStates(advance(world, 3), 0.01, ...HEIGHTS.map((y) => [0, y + 0.05, 0, 0]));
});

for (const [name, edit] of Object.entries({
  "the scene's friction": (world) => world.configure({ friction: 0 }),
  "the floor's friction": (world) => world.update(world.walls()[0].id, { friction: 0 }),
  "one ball's friction": (world) => world.update(world.balls()[0].id, { friction: 0 }),
})) {
  test(`a pyramid that friction holds up collapses without ${name}`, () => {
    const balls = [ball([-0.1, 0.1]), ball([0.1, 0.1]), ball([0, 0.1 + 0.1 * Math.sqrt(3)])];
    const world = falling({ restitution: 0, friction: 0.8, walls: [floor], balls });
    assertNear(advance(world, 5)[2].position, balls[2].position, 0.005);
    assertStill(world);
    edit(world);
    assertNear(advance(world, 3)[2].position[1], 0.1, 0.005);
  });
}

test("a ball parked on a slope rolls when rolling resistance is taken away", () => {
  const world = falling({
    friction: 2,
    rollingResistance: 1,
    walls: [line([-4, 3], [40, -30])],
    balls: [ball([0.06, 0.08])],
  });
  advance(world, 5);
  world.configure({ rollingResistance: 0 });
  assertNear(speedOf(advance(world, 1)[0]), (0.6 * G) / 1.4, 1e-6);
});

test("a ball whose centre starts a hair from a wall stays on that side, however it is thrown", () => {
  for (const side of [-1, 1]) {
    for (const gap of [1e-9, 1e-7, 1e-5, 1e-3]) {
      for (const speed of [-50, -5, 0, 5, 50]) {
        const world = falling({
          walls: [line([-5, 0], [5, 0])],
          balls: [{ position: [0, side * gap], radius: 0.25, velocity: [0, speed] }],
        });
        advance(world, 0.1);
        assert.equal(Math.sign(world.balls()[0].position[1]), side, `${gap} m, ${speed} m/s`);
        world.dispose();
      }
    }
  }
});
