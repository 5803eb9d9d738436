// Seeded worlds inside a closed outline, and seeded edits to them.
import { World } from "../../../dist/carom.js";

export class Dice {
  constructor(seed) {
    this.state = Math.imul(seed + 1, 0x9e3779b1);
    for (let i = 0; i < 4; i++) this.next();
  }

  next() {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return ((this.state ^ (this.state >>> 15)) >>> 0) / 2 ** 32;
  }

  between(low, high) {
    return low + (high - low) * this.next();
  }

  /** Spread evenly over the orders of magnitude. */
  scaled(low, high) {
    return low * (high / low) ** this.next();
  }

  whole(low, high) {
    return Math.floor(this.between(low, high + 1));
  }

  pick(...choices) {
    return choices[this.whole(0, choices.length - 1)];
  }

  vector(size) {
    return polar(size, this.between(0, 2 * Math.PI));
  }
}

const polar = (radius, angle) => [radius * Math.cos(angle), radius * Math.sin(angle)];
export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

export function star(dice, smooth) {
  const count = dice.whole(smooth ? 8 : 4, smooth ? 40 : 16);
  const spikes = smooth ? dice.pick(0.05, 0.3, 1) : dice.pick(0.2, 2.5);
  const points = times(count, (i) =>
    polar(3 + spikes * dice.next(), (2 * Math.PI * (i + 0.5 * dice.next())) / count),
  );
  return [{ points, closed: true, smooth }];
}

function stadium(dice) {
  const half = dice.between(0.2, 2);
  return [
    { center: [half, 0], radius: 2.5, from: -90, to: 90 },
    {
      points: [
        [half, 2.5],
        [-half, 2.5],
      ],
    },
    { center: [-half, 0], radius: 2.5, from: 90, to: 270 },
    {
      points: [
        [-half, -2.5],
        [half, -2.5],
      ],
    },
  ];
}

function outline(dice) {
  return dice.pick(
    () => star(dice, false),
    () => star(dice, true),
    () => stadium(dice),
    () => [{ center: [0, 0], radius: dice.between(2, 4) }],
    () => [
      {
        points: [
          [-3, -2],
          [3, -2],
          [3, 2],
          [-3, 2],
        ],
        closed: true,
      },
    ],
  )();
}

export function obstacle(dice) {
  const center = dice.vector(dice.between(0, 3));
  const from = dice.between(0, 360);
  let heading = dice.between(0, 7);
  let [x, y] = center;
  const stroke = times(dice.whole(2, 20), () => {
    heading += dice.between(-0.7, 0.7);
    const [dx, dy] = polar(dice.scaled(0.02, 0.6), heading);
    [x, y] = [x + dx, y + dy];
    return [x, y];
  });
  return dice.pick(
    { points: [center, dice.vector(3)] },
    { points: stroke },
    { points: stroke, smooth: true },
    { center, radius: dice.scaled(0.02, 0.5) },
    { center, radius: dice.scaled(0.05, 2), from, to: from + dice.between(10, 350) },
  );
}

export function materials(dice) {
  return {
    restitution: dice.pick(0, 0.3, 0.6, 0.8, 0.95, 1),
    friction: dice.pick(0, 0, 0.1, 0.5, 3),
    rollingResistance: dice.pick(0, 0, 0.02, 0.3),
    ...dice.pick(
      { gravity: [0, -9.81], tableFriction: 0 },
      { gravity: [0, -9.81], tableFriction: 0 },
      { gravity: dice.vector(dice.scaled(0.5, 50)), tableFriction: 0 },
      { gravity: [0, 0], tableFriction: dice.pick(0, 0.2) },
    ),
  };
}

/** Every outline holds the disc of radius 1.4 about the origin. */
function ball(dice, { topSpeed, sizes = [0.04, 0.35], masses = 100 }) {
  const radius = dice.scaled(...sizes);
  return {
    position: dice.vector(1.4 * Math.sqrt(dice.next())),
    velocity: dice.vector(dice.pick(0, dice.scaled(0.1, topSpeed), dice.scaled(0.1, topSpeed))),
    radius,
    mass: Math.PI * radius ** 2 * dice.pick(1, 1, dice.scaled(1 / masses, masses)),
    spin: dice.pick(0, dice.between(-30, 30)),
    inertiaFactor: dice.pick(0.4, 0.5, 1),
  };
}

/** The pieces of some walls as short chords, for tests that are independent of the engine's. */
export function chordsOf(world, ids) {
  return ids
    .flatMap((id) => world.pieces(id))
    .flatMap(({ start, end, direction, curvature }) => {
      if (curvature === 0) return [[start, end]];
      const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
      const [tx, ty] = direction;
      const turn = dx || dy ? 2 * Math.atan2(tx * dy - ty * dx, tx * dx + ty * dy) : 2 * Math.PI;
      // No chord strays from its arc by more than 1e-4 m, however wide that is.
      const count = Math.ceil(
        Math.abs(turn) / Math.sqrt(8e-4 * Math.min(Math.abs(curvature), 0.5)),
      );
      const at = (i) => {
        if (i === count) return end;
        const angle = (turn * i) / count;
        const [along, across] = [Math.sin(angle), 2 * Math.sin(angle / 2) ** 2];
        return [
          start[0] + (along * tx - across * ty) / curvature,
          start[1] + (along * ty + across * tx) / curvature,
        ];
      };
      return times(count, (i) => [at(i), at(i + 1)]);
    });
}

export function encloses(chords, [x, y]) {
  const crossed = chords.filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay),
  );
  return crossed.length % 2 === 1;
}

export function distanceTo(chords, [x, y]) {
  let nearest = Infinity;
  for (const [[ax, ay], [bx, by]] of chords) {
    const [dx, dy] = [bx - ax, by - ay];
    const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
    nearest = Math.min(nearest, Math.hypot(x - ax - along * dx, y - ay - along * dy));
  }
  return nearest;
}

/** A world whose balls overlap nothing. `fence` is its outline, as chords. */
export function randomWorld(dice, options) {
  const world = new World({ ...materials(dice), walls: options.walls ?? outline(dice) });
  const outlineIds = world.walls().map(({ id }) => id);
  const obstacles = times(dice.whole(0, options.obstacles ?? 6), () =>
    world.addWall(obstacle(dice)),
  );
  const chords = chordsOf(world, [...outlineIds, ...obstacles]);
  const placed = [];
  for (let tries = 0; tries < 4 * options.balls + 20 && placed.length < options.balls; tries++) {
    const next = ball(dice, options);
    const [x, y] = next.position;
    const apart = ({ position: [u, v], radius }) => Math.hypot(x - u, y - v) > radius + next.radius;
    if (placed.every(apart) && distanceTo(chords, next.position) > next.radius + 0.001) {
      placed.push(next);
      world.addBall(next);
    }
  }
  return { world, obstacles, fence: chordsOf(world, outlineIds) };
}

/** Any edit but one to the outline. Balls and walls land wherever they fall, overlapping or not. */
export function randomEdit(dice, { world, obstacles }, options) {
  const balls = world.balls();
  const some = balls.length > 0 && dice.pick(...balls).id;
  const wallIndex = dice.whole(0, obstacles.length - 1);
  dice.pick(
    () => world.addBall(ball(dice, options)),
    () => obstacles.push(world.addWall(obstacle(dice))),
    () => obstacles.length > 0 && world.remove(obstacles.splice(wallIndex, 1)[0]),
    () => obstacles.length > 0 && world.update(obstacles[wallIndex], { friction: dice.next() }),
    () => some && world.remove(some),
    () => some && world.update(some, { velocity: dice.vector(dice.scaled(0.1, options.topSpeed)) }),
    () => some && world.update(some, { radius: dice.scaled(0.04, 0.6) }),
    () => world.configure(materials(dice)),
    () => {
      const { position, ...rest } = ball(dice, { ...options, topSpeed: 10 });
      world.addEmitter({ position, rate: 20, count: 4, spread: 90, ball: rest });
    },
  )();
}
