// Friction at contacts, rolling resistance, table friction and each body's own material.
import { test } from "node:test";
import { World } from "carom";
import { box, G, gas } from "../../../scenes.js";
import { assertNear } from "../../checks.js";
import { assertAtMost, assertStates, assertStill, worstOverlap } from "../measures.js";
import { advance, ball, bowl, DEGREE, falling, floor, line, weightless } from "../staging.js";

const slope = line([-40, 30], [40, -30]);
/** On that slope, after covering `distance` to reach `speed`. */
const downhill = (distance, speed) => [
  0.06 + 0.8 * distance,
  0.08 - 0.6 * distance,
  0.8 * speed,
  -0.6 * speed,
];

test("a ball slides, then rolls at 5/7 of its speed", () => {
  const slide = 2 / (0.2 * G);
  const world = falling({
    restitution: 0,
    friction: 0.2,
    walls: [floor],
    balls: [ball([0, 0.1], [7, 0])],
  });
  const end = advance(world, 2);
  assertStates(end, 1e-6, [6 * slide + 5 * (2 - slide), 0.1, 5, 0]);
  assertNear(end[0].spin, -50, 1e-6);
});

test("a rolling ball turns by its distance over its radius", () => {
  const world = falling({
    friction: 0.5,
    walls: [floor],
    balls: [ball([0, 0.1], [0.1, 0], { spin: -1 })],
  });
  const turn = advance(world, 2)[0].angle * DEGREE;
  assertNear([Math.cos(turn), Math.sin(turn)], [Math.cos(-2), Math.sin(-2)], 1e-9);
});

test("backspin brings a ball back", () => {
  const world = falling({
    friction: 0.3,
    walls: [floor],
    balls: [ball([0, 0.1], [1, 0], { spin: 60 })],
  });
  assertNear(advance(world, 2)[0].velocity, [-1, 0], 1e-9);
});

for (const inertiaFactor of [0.4, 0.5, 1]) {
  test(`a ball of inertia ${inertiaFactor} rolls down a slope at g sin a / (1 + inertia)`, () => {
    const world = falling({
      restitution: 0,
      friction: 0.8,
      walls: [slope],
      balls: [ball([0.06, 0.08], [0, 0], { inertiaFactor })],
    });
    const a = (0.6 * G) / (1 + inertiaFactor);
    assertStates(advance(world, 2), 1e-6, downhill(2 * a, 2 * a));
  });
}

test("on too slippery a slope it slips, and spins up more slowly", () => {
  const end = advance(falling({ friction: 0.1, walls: [slope], balls: [ball([0.06, 0.08])] }), 2);
  const a = G * (0.6 - 0.1 * 0.8);
  assertStates(end, 1e-9, downhill(2 * a, 2 * a));
  assertNear(end[0].spin, (-2 * 0.1 * 0.8 * G) / (0.4 * 0.1), 1e-9);
});

test("sliding round a ring, speed falls by exp(-friction × angle)", () => {
  const start = ball([0, -1], [10, 0], { inertiaFactor: 1000 });
  const world = weightless({
    restitution: 0,
    friction: 0.1,
    walls: [{ center: [0, 0], radius: 1.1 }],
    balls: [start],
  });
  const angle = 10 * Math.log(2);
  assertStates(advance(world, 1), 1e-6, [
    Math.sin(angle),
    -Math.cos(angle),
    5 * Math.cos(angle),
    5 * Math.sin(angle),
  ]);
});

for (const [name, friction, along] of [
  ["slips throughout", 0.1, 7 - 0.1 * 1.5 * 2],
  ["grips", 2, 5],
]) {
  test(`an oblique impact that ${name}`, () => {
    const world = weightless({
      restitution: 0.5,
      friction,
      walls: [floor],
      balls: [ball([0, 1], [7, -2])],
    });
    const [{ velocity, spin }] = advance(world, 1);
    assertNear([velocity, spin], [[along, 1], (along - 7) / (0.4 * 0.1)], 1e-9);
  });
}

test("a ball spinning in a corner stays there, and both walls brake it", () => {
  const friction = 0.5;
  const world = falling({
    restitution: 0,
    friction,
    walls: [line([0, 5], [0, 0], [5, 0])],
    balls: [ball([0.1, 0.1], [0, 0], { spin: 100 })],
  });
  const braking = (G * friction * (1 + friction)) / (1 + friction ** 2) / (0.4 * 0.1);
  const end = advance(world, 0.5);
  assertStates(end, 1e-6, [0.1, 0.1, 0, 0]);
  assertNear(end[0].spin, 100 - 0.5 * braking, 1e-3);
  assertNear(advance(world, 2)[0].spin, 0, 1e-6);
  assertStill(world);
});

test("a smooth ball keeps its spin, at rest too", () => {
  const world = falling({
    restitution: 0.5,
    walls: [floor],
    balls: [ball([0, 1], [0, 0], { spin: 0.2 })],
  });
  const [{ spin, angle }] = advance(world, 10);
  assertNear([spin, angle * DEGREE], [0.2, 2], 1e-9);
});

test("rolling resistance stops a ball for good", () => {
  const world = falling({
    friction: 0.5,
    rollingResistance: 0.05,
    walls: [floor],
    balls: [ball([0, 0.1], [1, 0], { spin: -10 })],
  });
  assertStates(advance(world, 4), 1e-9, [1.4 / (2 * 0.05 * G), 0.1, 0, 0]);
  assertStill(world);
});

test("rolling resistance holds a ball on a slope only if it exceeds the gradient", () => {
  const after = (rollingResistance) =>
    advance(
      falling({ friction: 2, rollingResistance, walls: [slope], balls: [ball([0.06, 0.08])] }),
      2,
    );
  const a = (G * (0.6 - 0.74 * 0.8)) / 1.4;
  assertStates(after(0.76), 1e-9, downhill(0, 0));
  assertStates(after(0.74), 1e-9, downhill(2 * a, 2 * a));
});

test("rolling resistance ends the swinging in a bowl", () => {
  const world = falling({
    restitution: 0,
    friction: 1,
    rollingResistance: 0.05,
    walls: [bowl(2.1)],
    balls: [ball([-1.2, -1.6])],
  });
  const [
    {
      position: [x, y],
    },
  ] = advance(world, 20);
  assertAtMost(Math.abs(x / y), 0.05, "the gradient where it stopped");
  assertStill(world);
});

test("kicker table: friction, one cushion, a stop", () => {
  const world = weightless({
    tableFriction: 0.2,
    walls: [box(2, 2)],
    balls: [ball([0.5, 1], [3, 0])],
  });
  assertStates(advance(world, 3), 1e-9, [1.9 - (9 / (2 * 0.2 * G) - 1.4), 1, 0, 0]);
  assertStill(world);
});

test("on a table, a cut shot sends each ball its own distance", () => {
  const braking = 0.2 * G;
  const world = weightless({
    tableFriction: 0.2,
    balls: [ball([-1.16, -0.12], [Math.sqrt(25 + 2 * braking), 0]), ball([0, 0])],
  });
  const [cue, object] = [9 / (2 * braking), 16 / (2 * braking)];
  assertStates(
    advance(world, 4),
    1e-9,
    [-0.16 + 0.6 * cue, -0.12 - 0.8 * cue, 0, 0],
    [0.8 * object, 0.6 * object, 0, 0],
  );
});

test("on a table, a ball hits another that stopped a moment before", () => {
  const braking = 0.2 * G;
  const balls = [ball([0, 0], [2, 0]), ball([0.7, 0], [Math.sqrt(0.2 * braking), 0])];
  assertStates(
    advance(weightless({ tableFriction: 0.2, balls }), 3),
    1e-9,
    [0.6, 0, 0, 0],
    [0.2 + 2 / braking, 0, 0, 0],
  );
});

test("on a table, a ball follows a round cushion until it stops", () => {
  const world = weightless({
    restitution: 0,
    tableFriction: 0.2,
    walls: [{ center: [0, 0], radius: 1.1 }],
    balls: [ball([0, -1], [4, 0])],
  });
  const angle = 16 / (2 * 0.2 * G);
  assertStates(advance(world, 3), 1e-6, [Math.sin(angle), -Math.cos(angle), 0, 0]);
});

test("on a table, a gas comes to rest with no overlap", () => {
  const world = new World({ ...gas(64), restitution: 0.9, friction: 0.2, tableFriction: 0.1 });
  assertAtMost(worstOverlap(advance(world, 8)), 1e-6, "the overlap");
  assertStill(world);
});

for (const [onBall, onWall, counts] of [
  [undefined, undefined, 0.5],
  [0.9, undefined, 0.9],
  [undefined, 0.9, 0.9],
  [0.7, 0.9, 0.7],
  [0.9, 0, 0],
]) {
  test(`a ball's ${onBall} and a wall's ${onWall} in a scene's 0.5 count as ${counts}`, () => {
    const after = (key) => {
      const walls = [{ ...floor, [key]: onWall }];
      const world = weightless({
        [key]: 0.5,
        walls,
        balls: [ball([0, 0.2], [20, -1], { [key]: onBall })],
      });
      return advance(world, 1)[0].velocity;
    };
    assertNear(after("restitution"), [20, counts], 1e-9);
    assertNear(after("friction"), [20 - 2 * counts, 1], 1e-9);
  });
}

test("of two balls' own restitutions, the smaller counts", () => {
  const balls = [
    ball([-1, 0], [1, 0], { restitution: 0.9 }),
    ball([1, 0], [-1, 0], { restitution: 0.6 }),
  ];
  assertNear(
    advance(weightless({ restitution: 0.1, balls }), 2).map(({ velocity }) => velocity[0]),
    [-0.6, 0.6],
  );
});

test("a sliding ball is slowed only while it is on the rough stretch", () => {
  const walls = [
    line([-9, 0], [0, 0]),
    { ...line([0, 0], [1, 0]), friction: 0.2 },
    line([1, 0], [99, 0]),
  ];
  const [end] = advance(falling({ walls, balls: [ball([-1, 0.1], [7, 0])] }), 1);
  assertNear(end.velocity, [Math.sqrt(49 - 2 * 0.2 * G), 0], 1e-6);
});
