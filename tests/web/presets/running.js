import source from "../source.js";

/** Runs a scene, and calls `watch` with the world after each step. */
export function run(scene, seconds, watch, step = 0.1) {
  const world = new source.World(scene);
  while (world.time < seconds) {
    world.step(step);
    watch?.(world);
  }
  return world;
}

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
