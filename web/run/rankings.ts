import type { BallArrays, ZoneState } from "../engine/types.js";
import type { World } from "../engine/world.js";
import { SAME_TIME, type Track } from "./track.js";
import { ifAlive } from "./world-sync.js";

/** A ball as it was when it entered a zone that has `ranks`. */
export interface Finisher {
  id: number;
  time: number;
  color?: string;
  label?: string;
}

/** The first balls to enter each zone that has `ranks`. */
export class Rankings implements Track {
  readonly nextAt = Infinity;
  readonly #world: World;
  /** The finishers in order, by their zones' ids. It is never changed in place, since keyframes share it. */
  #byZone: ReadonlyMap<number, readonly Finisher[]> = new Map();
  /** The zones with `ranks`, until an edit may have changed them. */
  #zones?: ZoneState[];
  /** The balls before the last step, since a zone may remove one as it enters. */
  #earlier?: BallArrays;

  constructor(world: World) {
    this.#world = world;
  }

  get hasFinish(): boolean {
    this.catchUp();
    return Boolean(this.#zones?.length);
  }

  of({ id, ranks = 0 }: ZoneState): readonly Finisher[] {
    return this.#byZone.get(id)?.slice(0, ranks) ?? [];
  }

  noteEdit(): void {
    this.#zones = undefined;
  }

  catchUp(): void {
    if (this.#zones) return;
    // A script may have restored a snapshot of its own.
    const hasEntered = ({ time }: Finisher): boolean => time <= this.#world.time + SAME_TIME;
    this.#byZone = new Map(Array.from(this.#byZone, ([id, all]) => [id, all.filter(hasEntered)]));
    this.#zones = this.#world.zones().filter(({ ranks }) => ranks);
    if (this.#zones.length > 0) this.#earlier = this.#world.ballArrays(this.#earlier);
  }

  noteStep(): void {
    this.catchUp();
    const open = this.#zones?.filter((zone) => this.of(zone).length !== zone.ranks) ?? [];
    if (open.length === 0) return;
    for (const { type, time, ids, name } of this.#world.events()) {
      const zone = type === "enter" && open.find(({ id }) => id === ids[1]);
      const finishers = zone ? this.of(zone) : [];
      if (!zone || finishers.length === zone.ranks) continue;
      if (finishers.some(({ id }) => id === ids[0])) continue;
      const finisher = { id: ids[0], time, ...this.#lookOf(ids[0], name) };
      this.#byZone = new Map(this.#byZone).set(zone.id, [...finishers, finisher]);
    }
    this.#earlier = this.#world.ballArrays(this.#earlier);
  }

  remember(): (into: this) => void {
    const byZone = this.#byZone;
    return (into) => {
      into.#byZone = byZone;
    };
  }

  clear(): void {
    this.#byZone = new Map();
  }

  #lookOf(id: number, nameIfGone?: string): Pick<Finisher, "color" | "label"> {
    const world = this.#world;
    if (ifAlive(() => world.get(id))) {
      const { color, label, name } = world.get(id);
      return { color, label: label ?? name };
    }
    const { count, ids, colors, labels } = this.#earlier as BallArrays;
    const i = ids.subarray(0, count).indexOf(id);
    return { color: colors[i], label: labels[i] ?? nameIfGone };
  }
}
