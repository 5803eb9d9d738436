// The same physics far from the origin, at any size and in any direction.
import { test } from "node:test";
import { box, G } from "../../scenes.js";
import { assertNear } from "../checks.js";
import { assertAtMost, assertStates, assertStill, energyOf, worstOverlap } from "./measures.js";
import { times } from "./random-worlds.js";
import { advance, ball, bowl, DEGREE, DROP, falling, floor, weightless } from "./staging.js";

/** Lengths are `size` times larger, turned by `angle` and moved by `shift`. Times are unchanged. */
function placed({ size = 1, angle = 0, shift = 0 }, { walls, balls, ...settings }) {
  const [cos, sin] = [Math.cos(angle * DEGREE), Math.sin(angle * DEGREE)];
  const vector = ([x, y]) => [size * (x * cos - y * sin), size * (x * sin + y * cos)];
  const point = (at) => vector(at).map((x) => x + shift);
  const wall = ({ points, center, radius, from, to, ...rest }) =>
    points
      ? { ...rest, points: points.map(point) }
      : { center: point(center), radius: radius * size, from: from + angle, to: to + angle };
  const world = weightless({
    ...settings,
    gravity: vector([0, -G]),
    walls: walls.map(wall),
    balls: balls.map(({ position, velocity, radius }) =>
      ball(point(position), vector(velocity), { radius: radius * size, mass: 1 }),
    ),
  });
  const back = ([x, y]) => [(x * cos + y * sin) / size, (y * cos - x * sin) / size];
  const read = ({ position, velocity }) => ({
    position: back(position.map((x) => x - shift)),
    velocity: back(velocity),
    radius: 0.1,
  });
  return { world, run: (seconds) => advance(world, seconds).map(read) };
}

const PLACINGS = {
  "1,000 km away": { shift: 1e6 },
  "10,000 times smaller": { size: 1e-4 },
  "10,000 times larger": { size: 1e4 },
  "turned by 37°": { angle: 37 },
  "upside down": { angle: 180 },
};

for (const [name, placing] of Object.entries(PLACINGS)) {
  test(`${name}, a ball bounces, slides over joints and rolls at 5/7 of its speed`, () => {
    const walls = [{ points: times(101, (i) => [0.5 * i - 1, 0]) }];
    const [end] = placed(placing, {
      restitution: 0.5,
      friction: 0.2,
      walls,
      balls: [ball([0, 1.1], [7, 0])],
    }).run(4);
    assertNear([end.position[1], end.velocity], [0.1, [5, 0]], 1e-6);
  });

  test(`${name}, a half-pipe keeps its energy`, () => {
    const start = ball([-1.52, -1.14]);
    const [end] = placed(placing, { restitution: 0, walls: [bowl(2)], balls: [start] }).run(10);
    assertNear(energyOf(end), energyOf(start), 1e-3);
  });

  test(`${name}, a cradle on a floor passes the blow on`, () => {
    const balls = [ball([-1.2, 0.1], [1, 0]), ball([0, 0.1]), ball([0.2, 0.1])];
    assertStates(
      placed(placing, { walls: [floor], balls }).run(2),
      1e-6,
      [-0.2, 0.1, 0, 0],
      [0, 0.1, 0, 0],
      [1.2, 0.1, 1, 0],
    );
  });

  test(`${name}, a pile settles firmly`, () => {
    const balls = times(60, (i) =>
      ball([0.15 + 0.23 * (i % 5) + 0.001 * i, 0.2 + 0.25 * Math.floor(i / 5)]),
    );
    const { world, run } = placed(placing, {
      restitution: 0.3,
      friction: 0.3,
      rollingResistance: 0.02,
      walls: [box(1.3, 5)],
      balls,
    });
    assertAtMost(worstOverlap(run(12)), 0.05, "the overlap");
    assertStill(world);
  });
}

test("a speck bounces off a ball a million times its size", () => {
  const balls = [
    ball([0, -1000], [0, 0], { radius: 1000 }),
    ball([0, 1.001], [0, -1], { radius: 0.001 }),
  ];
  assertStates(advance(weightless({ balls }), 2), 1e-9, [0, -1000, 0, 0], [0, 1.001, 0, 1]);
});

test("an arc of 1,000 km radius is a floor", () => {
  const world = falling({
    restitution: 0.8,
    walls: [{ center: [0, -1e6], radius: 1e6, from: 89, to: 91 }],
    balls: [ball([0, 1.1])],
  });
  assertStates(advance(world, 1.8 * DROP), 1e-6, [0, 0.74, 0, 0]);
});
