import type { Impact } from "../engine/types.js";
import type { World } from "../engine/world.js";
import { type Link, listOf, newestOf, withItem } from "../run/linked-list.js";
import { SAME_TIME, type Track } from "../run/track.js";
import { labelOfPair, type Pair } from "./plot-words.js";
import type { Quantity } from "./quantity.js";
import { type Row, SAMPLES_A_SECOND } from "./sampler.js";

/** Points that a path shows. It keeps up to twice as many, so that the oldest go in batches. */
export const MOST_POINTS = 10_000;

/** Reads quantities now, or with the velocities that balls had before these impacts. */
type Read = (quantities: Quantity[], before?: readonly Impact[]) => number[];

/** The paths of phase plots, with a point at each sample and on each side of every impact of their bodies. */
export class PhasePaths implements Track {
  /** The `Sampler` stops the run for the samples. */
  readonly nextAt = Infinity;
  readonly #world: World;
  readonly #read: Read;
  #pairs: Pair[] = [];
  /** The points as [across, up], by their pairs' labels. A body that is not in the world has NaN. */
  #paths: ReadonlyMap<string, Link<Row> | undefined> = new Map();
  #impactCount = 0;

  constructor(world: World, read: Read) {
    this.#world = world;
    this.#read = read;
  }

  get stopsAtImpacts(): boolean {
    return this.#pairs.length > 0;
  }

  /** A pair that was being plotted keeps its path. */
  follow(pairs: Pair[]): void {
    this.#pairs = pairs;
    this.#paths = new Map(pairs.map(labelOfPair).map((label) => [label, this.#paths.get(label)]));
  }

  /** Oldest first, and up to the present. */
  rowsOf(pair: Pair): Row[] {
    return [...newestOf(this.#paths.get(labelOfPair(pair)), MOST_POINTS), this.#pointOf(pair)];
  }

  catchUp(): void {
    const { time, impactCount } = this.#world;
    const hasImpacts = impactCount !== this.#impactCount;
    this.#impactCount = impactCount;
    if (this.#pairs.length === 0) return;
    const isNow = (impact: Impact): boolean => time - impact.time < SAME_TIME;
    const impacts = hasImpacts ? this.#world.impacts().filter(isNow) : [];
    const offSample = Math.abs(time - Math.round(time * SAMPLES_A_SECOND) / SAMPLES_A_SECOND);
    const paths = new Map<string, Link<Row> | undefined>();
    for (const pair of this.#pairs) {
      const label = labelOfPair(pair);
      const ids = pair.map(({ name }) => name && this.#world.find(name));
      const isStruck = impacts.some((impact) => impact.ids.some((id) => ids.includes(id)));
      let path = this.#paths.get(label);
      if (isStruck) path = withPoint(path, this.#pointOf(pair, impacts));
      if (isStruck || offSample < SAME_TIME) path = withPoint(path, this.#pointOf(pair));
      paths.set(label, path);
    }
    this.#paths = paths;
  }

  remember(): (into: this) => void {
    const [paths, impactCount] = [this.#paths, this.#impactCount];
    return (into) => {
      into.#paths = paths;
      into.#impactCount = impactCount;
    };
  }

  clear(): void {
    this.#paths = new Map();
    this.#impactCount = 0;
  }

  #pointOf([up, across]: Pair, before?: readonly Impact[]): Row {
    return { time: this.#world.time, values: this.#read([across, up], before) };
  }
}

function withPoint(path: Link<Row> | undefined, point: Row): Link<Row> | undefined {
  if (path?.item.values.every((value, axis) => Object.is(value, point.values[axis]))) return path;
  const isFull = path && path.length >= 2 * MOST_POINTS;
  return withItem(isFull ? listOf(newestOf(path, MOST_POINTS)) : path, point);
}
