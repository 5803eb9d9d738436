// Balls that hit each other.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { G, gas } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import {
  angularMomentumOf,
  assertAtMost,
  assertStates,
  energyOf,
  momentumOf,
  sum,
  topSpeed,
  worstOverlap,
} from "../measures.js";
import { Dice, times } from "../random-worlds.js";
import { advance, ball, bowl, DROP, falling, floor, line, weightless } from "../staging.js";

const heavy = (mass) => ({ mass });

for (const restitution of [0, 0.5, 1]) {
  test(`1 kg hits 3 kg head on at restitution ${restitution}`, () => {
    const balls = [ball([-4.2, 0], [4, 0], heavy(1)), ball([0, 0], [0, 0], heavy(3))];
    const [light, big] = [1 - 3 * restitution, 1 + restitution];
    assertStates(
      advance(weightless({ restitution, balls }), 2),
      1e-9,
      [light - 0.2, 0, light, 0],
      [big, 0, big, 0],
    );
  });
}

test("equal balls part at a right angle, in free fall too", () => {
  const world = falling({ balls: [ball([-5.16, -0.12], [5, 0]), ball([0, 0])] });
  assertStates(
    advance(world, 2),
    1e-9,
    [1.64, -2.52 - 2 * G, 1.8, -2.4 - 2 * G],
    [3.2, 2.4 - 2 * G, 3.2, 2.4 - 2 * G],
  );
});

test("an impact is reported with its time, point, normal and impulse", () => {
  const world = weightless({
    restitution: 0.5,
    balls: [ball([-4.4, 0], [4, 0], heavy(1)), ball([0, 0], [0, 0], { mass: 3, radius: 0.3 })],
  });
  const { time, point, normal, impulse } = world.stepToImpact(5);
  assertNear([time, point, normal, impulse], [1, [-0.3, 0], [-1, 0], 4.5], 1e-9);
});

test("a rough glancing blow keeps both momenta and stops the slip", () => {
  const balls = [
    ball([-1.3, 0], [1, 0], { mass: 1, spin: 3 }),
    ball([0, 0], [0, 0], { mass: 2, radius: 0.2, spin: 1, inertiaFactor: 0.5 }),
  ];
  const world = weightless({ restitution: 0.7, friction: 5, balls });
  const before = world.balls();
  const [a, b] = advance(world, 2);
  assertNear(momentumOf([a, b]), momentumOf(before));
  assertNear(angularMomentumOf([a, b]), angularMomentumOf(before));
  assertNear(a.velocity[1] + 0.1 * a.spin, b.velocity[1] - 0.2 * b.spin);
  assertNear(b.velocity[0] - a.velocity[0], 0.7);
});

test("a rough, inelastic swarm of mixed masses keeps its momentum", () => {
  const dice = new Dice(3);
  const balls = times(49, (i) => {
    const position = [0.3 * ((i % 7) - 3), 0.3 * (Math.floor(i / 7) - 3)];
    return ball(
      position,
      position.map((x) => 1 - 2 * x + dice.next()),
      heavy(dice.scaled(0.1, 10)),
    );
  });
  const world = weightless({ restitution: 0.2, friction: 0.4, balls });
  const before = momentumOf(world.balls());
  assertNear(momentumOf(advance(world, 3)), before, 1e-5 * Math.hypot(...before));
});

test("a light ball on a falling heavy one leaves at nearly three times the speed", () => {
  const world = falling({
    walls: [floor],
    balls: [ball([0, 1.1], [0, 0], heavy(99)), ball([0, 1.3], [0, 0], heavy(1))],
  });
  const velocities = advance(world, DROP + 0.1).map(({ velocity }) => velocity[1] + 0.1 * G);
  assertNear(velocities, [0.96 * G * DROP, 2.96 * G * DROP], 1e-9);
});

for (const [mass, impacts] of [
  [1, 3],
  [1e4, 314],
  [1e10, 314159],
]) {
  test(`Galperin's balls of 1 and ${mass} kg count ${impacts} impacts`, () => {
    const balls = [
      ball([1, 0], [0, 0], { radius: 0.25, mass: 1 }),
      ball([3, 0], [-1, 0], { radius: 0.25, mass }),
    ];
    const world = weightless({ walls: [line([0, -5], [0, 5])], balls });
    const [, big] = advance(world, 10);
    assert.equal(world.impactCount, impacts);
    assertNear(
      big.velocity[0],
      -Math.cos(2 * Math.ceil(impacts / 2) * Math.atan(mass ** -0.5)),
      1e-9,
    );
  });
}

test("Galperin's balls count 31,415 impacts while sliding on a floor", () => {
  const balls = [ball([1, 0.1], [0, 0], heavy(1)), ball([3, 0.1], [-1, 0], heavy(1e8))];
  const world = falling({ walls: [line([0, 5], [0, 0], [100, 0])], balls });
  advance(world, 10);
  assert.equal(world.impactCount, 31415);
});

for (const gap of [0, 1e-12, 1e-6, 0.01]) {
  test(`a cradle of five with gaps of ${gap} m passes the blow to the last`, () => {
    const row = times(4, (i) => ball([(0.5 + gap) * i, 0], [0, 0], { radius: 0.25 }));
    const end = advance(
      weightless({ balls: [ball([-2, 0], [3, 0], { radius: 0.25 }), ...row] }),
      2,
    );
    assertNear(
      end.map(({ velocity }) => velocity[0]),
      [0, 0, 0, 0, 3],
      1e-9,
    );
    assertNear(end[4].position[0], 6, 1e-9);
  });
}

test("a cradle on a floor: two in, two out", () => {
  const row = [0, 0.2, 0.4].map((x) => ball([x, 0.1]));
  const world = falling({
    walls: [floor],
    balls: [ball([-1.2, 0.1], [1, 0]), ball([-1, 0.1], [1, 0]), ...row],
  });
  assertStates(
    advance(world, 2),
    1e-6,
    [-0.4, 0.1, 0, 0],
    [-0.2, 0.1, 0, 0],
    [0, 0.1, 0, 0],
    [1.4, 0.1, 1, 0],
    [1.6, 0.1, 1, 0],
  );
});

test("a cradle struck from both ends sends each blow through", () => {
  const balls = [
    ball([-1.4, 0], [1, 0]),
    ball([-0.2, 0]),
    ball([0, 0]),
    ball([0.2, 0]),
    ball([2.5, 0], [-2, 0]),
  ];
  assertNear(
    advance(weightless({ balls }), 2).map(({ velocity }) => velocity[0]),
    [-2, 0, 0, 0, 1],
    1e-9,
  );
});

test("a cradle lying in a bowl throws its last ball nearly as high as the first fell from", () => {
  const pitch = 2 * Math.asin(0.1 / 4);
  const at = (angle) => ball([4 * Math.sin(angle), -4 * Math.cos(angle)]);
  const world = falling({ walls: [bowl(4.1)], balls: [-0.5, -pitch, 0, pitch].map(at) });
  const start = world.energy().total;
  let reach = 0;
  const end = advance(world, 2.2, () => {
    reach = Math.max(reach, world.balls()[3].position[0]);
  });
  assertNear(Math.asin(reach / 4), 0.5, 0.02);
  assertAtMost(topSpeed(end.slice(0, 3)), 0.3, "the speed of those left behind");
  assertNear(world.energy().total, start, 0.01 * end[0].mass * G * 4 * (1 - Math.cos(0.5)));
});

test("a row that ends on a wall sends the striker back", () => {
  const balls = [ball([1.7, 0], [-1, 0]), ball([0.5, 0]), ball([0.3, 0]), ball([0.1, 0])];
  const world = weightless({ walls: [line([0, -1], [0, 1])], balls });
  assertStates(
    advance(world, 2),
    1e-9,
    [1.7, 0, 1, 0],
    [0.5, 0, 0, 0],
    [0.3, 0, 0, 0],
    [0.1, 0, 0, 0],
  );
});

test("dropped on a resting ball, it returns", () => {
  const world = falling({ walls: [floor], balls: [ball([0, 0.1]), ball([0, 1.3])] });
  assertStates(advance(world, 2 * DROP), 1e-6, [0, 0.1, 0, 0], [0, 1.3, 0, 0]);
});

test("a pool break keeps energy and momentum", () => {
  const rack = times(5, (row) =>
    times(row + 1, (i) => ball([row * 0.1 * Math.sqrt(3), 0.2 * i - 0.1 * row])),
  ).flat();
  const world = weightless({ balls: [ball([-2, 0.01], [8, 0]), ...rack] });
  const [energy, momentum] = [world.energy().total, momentumOf(world.balls())];
  const end = advance(world, 2);
  assertNear([world.energy().total, momentumOf(end)], [energy, momentum], 1e-9);
  assertAtMost(worstOverlap(end), 1e-9, "the overlap");
});

test("a gas of 200 under gravity keeps its energy for 60 s", () => {
  const start = { ...gas(200), gravity: [0, -G] };
  const end = advance(new World(start), 60);
  assert.equal(end.length, 200);
  assertNear(sum(end.map(energyOf)) / sum(start.balls.map(energyOf)), 1, 1e-9);
});

test("a gas run backwards returns to its start", () => {
  const start = gas(25);
  const world = new World(start);
  for (const { id, velocity } of advance(world, 0.71))
    world.update(id, { velocity: velocity.map((v) => -v) });
  assertNear(
    advance(world, 0.71).map(({ position }) => position),
    start.balls.map(({ position }) => position),
    1e-6,
  );
  assert.ok(world.impactCount > 100);
});
