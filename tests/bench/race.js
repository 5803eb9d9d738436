// Times several runs side by side. A shared machine's speed drifts within seconds, so only times
// taken in turns can be compared.

/** Frames a turn: enough to warm the caches, too few for the machine to change its pace. */
const TURN = 10;

/** Five simulated seconds. */
export const FRAMES = 300;

export const sum = (times) => times.reduce((total, time) => total + time, 0);
export const mean = (times) => sum(times) / times.length;
const quantile = (share) => (times) =>
  times.toSorted((a, b) => a - b)[Math.floor(share * times.length)];
export const median = quantile(0.5);
export const percentile99 = quantile(0.99);

/**
 * Returns the milliseconds of each frame of each run. A run is { step, budget, afterTurn }, and takes
 * no more turns once it has used `budget` milliseconds.
 */
export function race(runs, frames = FRAMES) {
  const times = runs.map(() => []);
  for (let done = 0; done < frames; done += TURN) {
    for (const [i, { step, budget = Infinity, afterTurn }] of runs.entries()) {
      if (sum(times[i]) >= budget) continue;
      for (let frame = done; frame < Math.min(done + TURN, frames); frame++) {
        const start = performance.now();
        step();
        times[i].push(performance.now() - start);
      }
      afterTurn?.();
    }
  }
  return times;
}

/** The mean milliseconds a frame of each world, which is then freed. */
export function meansOf(worlds, frames) {
  const means = race(worlds, frames).map(mean);
  for (const world of worlds) world.free();
  return means;
}

/** Lets the JavaScript and WebAssembly compilers finish with the code that a workload needs. */
export function warmUp(start, workload) {
  const world = start(workload(200));
  race([{ step: world.step, budget: 1000 }]);
  world.free();
}
