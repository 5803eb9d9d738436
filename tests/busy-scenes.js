// The `gas` workload with as many zones, walls or emitters as balls, at the same density at any size.
import { gas, random } from "./scenes.js";

/** The gas, and under `key` a body at the corner of each ball's cell. `make` takes x, y and `rand`. */
function gasWith(count, key, make) {
  const scene = { zones: [], emitters: [], ...gas(count), version: 3 };
  const columns = Math.ceil(Math.sqrt(count));
  const rand = random(2);
  const bodies = scene.balls.map((_, i) =>
    make(0.4 * (i % columns), 0.4 * Math.floor(i / columns), rand),
  );
  return { ...scene, [key]: [...scene[key], ...bodies] };
}

/** Boxes that share their edges, and so tile the gas. */
export const amongZones = (count) =>
  gasWith(count, "zones", (x, y) => ({ box: [x, y, x + 0.4, y + 0.4] }));

/** Small portals, each with its exit just above it. */
export const amongPortals = (count) =>
  gasWith(count, "zones", (x, y) => ({
    center: [x + 0.2, y + 0.2],
    radius: 0.02,
    sendsTo: [x + 0.2, y + 0.28],
  }));

const peg = (x, y) => ({ center: [x, y], radius: 0.02 });

/** Pegs that shuttle by a few centimetres, each in its own time. */
export const amongShuttles = (count) =>
  gasWith(count, "walls", (x, y, rand) => ({
    ...peg(x, y),
    velocity: [0.1, 0],
    reverseEvery: 0.2 + 0.2 * rand(),
  }));

export const amongBricks = (count) =>
  gasWith(count, "walls", (x, y, rand) => ({ ...peg(x, y), breaksAfter: Math.ceil(10 * rand()) }));

/** Each makes one more ball, at a time of its own within the first second. */
export const amongEmitters = (count) =>
  gasWith(count, "emitters", (x, y, rand) => ({
    position: [x + 0.05, y + 0.05],
    ball: { radius: 0.02 },
    rate: 1,
    count: 1,
    nextIn: rand(),
  }));
