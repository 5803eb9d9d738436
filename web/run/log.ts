import type { World } from "../engine/world.js";
import type { Body } from "../scene/drawing.js";
import { type Action, withChange } from "./action.js";
import { SAME_TIME, type Track } from "./track.js";

/** Seconds. No keyframe that a rewind can start from is as old as this. */
const KEPT_SPAN = 120;

/** Roughly, the memory of an entry, and of each point of the wall that it may hold. */
const [BYTES_AN_ENTRY, BYTES_A_POINT] = [400, 80];

export interface Entry {
  readonly time: number;
  readonly action: Action;
}

export interface LogListener {
  /** Time has come round to an entry again. */
  replay(action: Action): void;
  /** What was done at this time has been taken out of the log. */
  removed(time: number): void;
}

/** What the reader did, in order of the world's time. After a rewind, some of it lies ahead. */
export class Log implements Track {
  readonly #world: World;
  readonly #listener: LogListener;
  #done: Entry[] = [];
  #ahead: Entry[] = [];
  /** The memory of all the entries that have ever been appended. */
  bytesAppended = 0;

  constructor(world: World, listener: LogListener) {
    this.#world = world;
    this.#listener = listener;
  }

  get ahead(): readonly Entry[] {
    return this.#ahead;
  }

  get entries(): Entry[] {
    return [...this.#done, ...this.#ahead];
  }

  get nextAt(): number {
    return this.#ahead[0]?.time ?? Infinity;
  }

  /** Records an action that has just been performed. */
  append(action: Action): void {
    const now = this.#world.time;
    const fields = action.edit?.after?.fields ?? {};
    const points = "points" in fields ? (fields.points as unknown[]) : [];
    this.bytesAppended += BYTES_AN_ENTRY + BYTES_A_POINT * points.length;
    this.#done.push({ time: now, action });
    this.#done.splice(
      0,
      this.#done.findIndex(({ time }) => time > now - KEPT_SPAN),
    );
  }

  /** Takes out those of the entries that edit these bodies, or else any body. */
  cancelEdits(entries: readonly Entry[], keys?: ReadonlySet<number>): void {
    const unwanted = new Set(
      entries.filter(({ action: { edit } }) => edit && (keys?.has(edit.key) ?? true)),
    );
    if (unwanted.size === 0) return;
    this.#done = this.#done.filter((entry) => !unwanted.has(entry));
    this.#ahead = this.#ahead.filter((entry) => !unwanted.has(entry));
    for (const time of new Set([...unwanted].map((entry) => entry.time)))
      this.#listener.removed(time);
  }

  /** Puts these in the place of all the entries. `remember` then says which of them are done. */
  load(entries: readonly Entry[]): void {
    this.#done = [];
    this.#ahead = [...entries];
  }

  /** The drawing's bodies as they stand now: without the edits that lie ahead. */
  standing(bodies: readonly Body[]): readonly Body[] {
    if (this.#ahead.length === 0) return bodies;
    const byKey = new Map(bodies.map((body) => [body.key, body]));
    for (const { edit } of this.#ahead.map(({ action }) => action).reverse()) {
      if (!edit) continue;
      const earlier = withChange(byKey.get(edit.key), edit.after, edit.before);
      if (earlier) byKey.set(edit.key, earlier);
      else byKey.delete(edit.key);
    }
    return [...byKey.values()];
  }

  catchUp(): void {
    while (this.nextAt <= this.#world.time + SAME_TIME) {
      const entry = this.#ahead.shift() as Entry;
      this.#done.push(entry);
      this.#listener.replay(entry.action);
    }
  }

  /** Another log must first have been loaded with these entries. */
  remember(): (into: this) => void {
    const justBefore = this.#world.time - SAME_TIME;
    // While paused, much can be done at one time, both before and after this call.
    const doneJustNow = new Set(this.#done.filter(({ time }) => time >= justBefore));
    const isDone = (entry: Entry): boolean => entry.time < justBefore || doneJustNow.has(entry);
    return (into) => {
      const entries = into.entries.sort((a, b) => a.time - b.time);
      into.#done = entries.filter(isDone);
      into.#ahead = entries.filter((entry) => !isDone(entry));
    };
  }

  clear(): void {
    this.load([]);
  }
}
