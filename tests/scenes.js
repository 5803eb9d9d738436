// Seeded workloads for the tests and the benchmark. Sizes stay in the range that other engines are
// tuned for.
export const G = 9.81;

export function random(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export const box = (width, height) => ({
  points: [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ],
  closed: true,
});

export const scene = (fields) => ({
  version: 1,
  gravity: [0, 0],
  restitution: 1,
  friction: 0,
  walls: [],
  balls: [],
  ...fields,
});

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** Balls on a slightly shaken lattice, `columns` wide, from `bottom` upwards. */
function lattice(count, columns, pitch, bottom, rand, more) {
  return times(count, (i) => ({
    position: [
      ((i % columns) + 0.45 + 0.1 * rand()) * pitch,
      bottom + (Math.floor(i / columns) + 0.5) * pitch,
    ],
    radius: 0.1,
    ...more(),
  }));
}

/** Elastic balls at 3 m/s that cover a fifth of a square box. */
export function gas(count, seed = 1) {
  const rand = random(seed);
  const columns = Math.ceil(Math.sqrt(count));
  const balls = lattice(count, columns, 0.4, 0, rand, () => {
    const angle = 2 * Math.PI * rand();
    return { velocity: [3 * Math.cos(angle), 3 * Math.sin(angle)] };
  });
  return scene({ walls: [box(columns * 0.4, columns * 0.4)], balls });
}

/** Balls of mixed sizes that fall into a heap 40 rows deep. */
export function pile(count, seed = 1) {
  const rand = random(seed);
  const columns = Math.ceil(count / 40);
  const balls = lattice(count, columns, 0.28, 1, rand, () => ({ radius: 0.08 + 0.04 * rand() }));
  return scene({
    gravity: [0, -G],
    restitution: 0.2,
    friction: 0.3,
    walls: [box(columns * 0.28, 14)],
    balls,
  });
}

/** Balls that rain through 20 rows of pegs. */
export function galton(count, seed = 1) {
  const rand = random(seed);
  const columns = Math.ceil(count / 20);
  const width = columns * 0.4;
  const pegs = times(20, (row) =>
    times(Math.floor(width / 0.8) - 1, (i) => ({
      center: [0.6 + 0.8 * i + 0.4 * (row % 2), 4 + 0.7 * row],
      radius: 0.08,
    })),
  );
  const balls = lattice(count, columns, 0.4, 18, rand, () => ({}));
  return scene({
    gravity: [0, -G],
    restitution: 0.5,
    friction: 0.1,
    walls: [box(width, 27), ...pegs.flat()],
    balls,
  });
}

/** Balls that roll down wavy strokes of 8 cm segments, about two segments a ball. */
export function scribble(count, seed = 1) {
  const rand = random(seed);
  const columns = Math.ceil(count / 20);
  const width = columns * 0.4;
  const stroke = (left, height) => {
    const slope = (rand() - 0.5) * 0.8;
    const phase = 6 * rand();
    return {
      points: times(41, (i) => [
        left + 0.08 * i,
        height + slope * 0.08 * (i - 20) + 0.1 * Math.sin(phase + i / 4),
      ]),
    };
  };
  const strokes = times(10, (row) =>
    times(Math.floor(width / 4) - 1, (i) => stroke(0.5 + 4 * i + 2 * (row % 2), 2 + 1.7 * row)),
  );
  const balls = lattice(count, columns, 0.4, 19, rand, () => ({}));
  return scene({
    gravity: [0, -G],
    restitution: 0.4,
    friction: 0.2,
    walls: [box(width, 28), ...strokes.flat()],
    balls,
  });
}

/** Balls that half fill a turning drum of 24 sides, and tumble in it. */
export function drum(count, seed = 1) {
  const rand = random(seed);
  const radius = 0.17 * Math.sqrt(count) + 0.4;
  const columns = Math.ceil((2 * radius) / 0.26);
  const balls = lattice(columns ** 2, columns, 0.26, 0, rand, () => ({
    radius: 0.08 + 0.04 * rand(),
  }))
    .filter(({ position: [x, y] }) => Math.hypot(x - radius, y - radius) < 0.99 * radius - 0.13)
    .slice(0, count);
  const corner = (i) => [Math.cos, Math.sin].map((part) => radius * (1 + part((i * Math.PI) / 12)));
  // The rim's speed is a third of that at which balls would cling to the top.
  const spin = Math.sqrt(G / radius) / 3;
  return scene({
    version: 2,
    gravity: [0, -G],
    restitution: 0.2,
    friction: 0.3,
    walls: [{ points: times(24, corner), closed: true, spin }],
    balls,
  });
}

/** Bunimovich's stadium: half circles of this radius, joined by straights as long as it is wide. */
export const stadium = (radius) => [
  {
    points: [
      [-radius, -radius],
      [radius, -radius],
    ],
  },
  { center: [radius, 0], radius, from: -90, to: 90 },
  {
    points: [
      [radius, radius],
      [-radius, radius],
    ],
  },
  { center: [-radius, 0], radius, from: 90, to: 270 },
];

/** Independent balls in a stadium, as fast and as far apart as those of `gas`. */
export function billiard(count, seed = 1) {
  const rand = random(seed);
  const radius = 0.4 * Math.sqrt(count / (4 + Math.PI)) + 0.5;
  const columns = Math.ceil((4 * radius) / 0.4);
  const isInside = ({ position: [x, y] }) =>
    Math.hypot(Math.max(Math.abs(x) - radius, 0), y) < radius - 0.11;
  const balls = lattice(columns * Math.ceil(columns / 2), columns, 0.4, -radius, rand, () => {
    const angle = 2 * Math.PI * rand();
    return { velocity: [3 * Math.cos(angle), 3 * Math.sin(angle)] };
  })
    .map(({ position: [x, y], ...ball }) => ({ ...ball, position: [x - 2 * radius, y] }))
    .filter(isInside)
    .slice(0, count);
  return scene({ version: 3, independent: true, walls: stadium(radius), balls });
}

export const workloads = { gas, pile, galton, scribble, drum, billiard };
