import type { World } from "../engine/world.js";
import { SAME_TIME, type Track } from "../run/track.js";
import type { Quantity } from "./quantity.js";
import { Series } from "./series.js";

export const SAMPLES_A_SECOND = 50;
/** Samples that can lie ahead of the present: a rewind, and then a search for a bounce. */
const MOST_AHEAD = 60 * SAMPLES_A_SECOND;

/** The values of some quantities at one time. A body that is not in the world has NaN. */
export interface Row {
  time: number;
  values: number[];
}

/** A quantity, and for how many seconds its samples are kept. */
export type Subscription = [quantity: Quantity, seconds: number];

/** Samples quantities at even times of the world's, however its time is moved. */
export class Sampler implements Track {
  readonly #world: World;
  readonly #read: (quantities: Quantity[]) => number[];
  #quantities: Quantity[] = [];
  /** The samples, by their quantities' labels. */
  #series = new Map<string, Series>();
  /** The number of the last sample that time has come to. */
  #reached = -1;
  /** The world has been edited since then, perhaps at that very time. */
  #isStale = false;
  #impacts: { count: number; at?: number } = { count: 0 };

  constructor(world: World, read: (quantities: Quantity[]) => number[]) {
    this.#world = world;
    this.#read = read;
  }

  get nextAt(): number {
    return this.#series.size > 0 ? (this.#index + 1) / SAMPLES_A_SECOND : Infinity;
  }

  /** A quantity that was being sampled keeps its past. Of two subscriptions to one, the later counts. */
  follow(subscriptions: Subscription[]): void {
    if (this.#series.size === 0) this.#reached = this.#index;
    const series = new Map<string, Series>();
    const quantities = new Map<string, Quantity>();
    for (const [quantity, seconds] of subscriptions) {
      const kept = this.#series.get(quantity.label) ?? new Series(0);
      kept.capacity = seconds * SAMPLES_A_SECOND;
      series.set(quantity.label, kept);
      quantities.set(quantity.label, quantity);
    }
    this.#series = series;
    this.#quantities = [...quantities.values()];
    this.noteEdit();
  }

  noteEdit(): void {
    this.#isStale = true;
  }

  /** The time of the sample that followed the latest impact, if there has been one. */
  get impactAt(): number | undefined {
    return this.#impacts.at;
  }

  /** Up to about `most` samples of the last `seconds`, oldest first, without the times that have none. */
  rows(quantities: Quantity[], seconds: number, most = Infinity): Row[] {
    this.catchUp();
    const series = quantities.map(({ label }) => this.#series.get(label));
    const first = Math.ceil((this.#world.time - seconds - SAME_TIME) * SAMPLES_A_SECOND);
    const rows: Row[] = [];
    const stride = Math.max(1, Math.floor((seconds * SAMPLES_A_SECOND) / most));
    // The same samples are kept from frame to frame, so that a thinned line does not shimmer.
    for (
      let index = stride * Math.ceil(Math.max(0, first) / stride);
      index <= this.#reached;
      index += stride
    ) {
      const values = series.map((each) => each?.get(index));
      if (values.every((value) => value === undefined)) continue;
      rows.push({ time: index / SAMPLES_A_SECOND, values: values.map((it) => it ?? Number.NaN) });
    }
    return rows;
  }

  catchUp(): void {
    if (this.#series.size === 0) return;
    const index = this.#index;
    if (index === this.#reached && !this.#isStale) return;
    const isOnTime = this.#world.time - index / SAMPLES_A_SECOND < SAME_TIME;
    const values = isOnTime ? this.#read(this.#quantities) : undefined;
    const lastMissed = Math.min(index, this.#reached + MOST_AHEAD);
    for (const [i, series] of [...this.#series.values()].entries()) {
      // A script has stepped over these, so what an earlier pass left there is not their past.
      for (let missed = this.#reached + 1; missed <= lastMissed; missed++) {
        if (series.get(missed) !== undefined) series.set(missed, undefined);
      }
      if (values) series.set(index, values[i]);
    }
    const { impactCount: count, time } = this.#world;
    if (count !== this.#impacts.count) this.#impacts = { count, at: time };
    this.#reached = index;
    this.#isStale = false;
  }

  remember(): (into: this) => void {
    const index = this.#index;
    const impacts = this.#impacts;
    const parts = Array.from(this.#series, ([label, series]) => ({
      label,
      restore: series.remember(index),
    }));
    return (into) => {
      for (const { label, restore } of parts) {
        const series = into.#series.get(label);
        if (series) restore(series);
      }
      into.#reached = index;
      into.#impacts = impacts;
    };
  }

  clear(): void {
    for (const series of this.#series.values()) series.clear();
    this.#reached = -1;
    this.#impacts = { count: 0 };
  }

  get #index(): number {
    return Math.floor((this.#world.time + SAME_TIME) * SAMPLES_A_SECOND);
  }
}
