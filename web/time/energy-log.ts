import type { Energy } from "../engine/types.js";
import type { World } from "../engine/world.js";

/** Seconds that are plotted, and the least between samples. */
export const PLOT_SPAN = 10;
const LEAST_GAP = 1 / 25;

export type EnergySample = Energy & { time: number };

/** The world's energy over its last seconds. */
export class EnergyLog {
  samples: EnergySample[] = [];

  record(world: World): void {
    const { time } = world;
    const kept = this.samples.filter((each) => each.time < time && each.time > time - PLOT_SPAN);
    // The last sample is always the present, and gives way until it has moved on far enough.
    if (time - (kept.at(-2)?.time ?? -Infinity) < LEAST_GAP) kept.pop();
    this.samples = [...kept, { ...world.energy(), time }];
  }
}
