import type { Action } from "./action.js";
import type { Entry } from "./log.js";
import type { Run } from "./run.js";
import type { Moment } from "./track.js";
import { SAME_TIME } from "./track.js";

/** Roughly, with the version of a body that it may hold. */
const BYTES_AN_ENTRY = 400;

/** What one step of the history did to a run's log. The drawing must follow its undo and redo. */
export class UndoRecord {
  readonly #run: Run;
  readonly #added: Entry[] = [];
  #cancelled: Entry[] = [];
  /** Just before the first action that is undone by rewinding. */
  #before?: Moment;
  /** Where the run was when that was undone. */
  #undoneAt?: Moment;

  constructor(run: Run) {
    this.#run = run;
  }

  get isEmpty(): boolean {
    return this.#added.length + this.#cancelled.length === 0;
  }

  get bytes(): number {
    const moments = (this.#before?.bytes ?? 0) + (this.#undoneAt?.bytes ?? 0);
    return moments + BYTES_AN_ENTRY * (this.#added.length + this.#cancelled.length);
  }

  perform(action: Action): void {
    if (action.undoesByRewinding) this.#before ??= this.#run.remember();
    this.#added.push(this.#run.perform(action));
  }

  /** Takes out of the log those of the entries that edit these bodies. */
  cancel(entries: readonly Entry[], keys: ReadonlySet<number>): void {
    const cancelled = entries.filter(({ action: { edit } }) => edit && keys.has(edit.key));
    this.#run.log.remove(cancelled);
    this.#cancelled = this.#cancelled.concat(cancelled);
  }

  undo(): void {
    const run = this.#run;
    const before = this.#before;
    this.#undoneAt = before && run.remember();
    run.log.insert(this.#cancelled);
    run.log.remove(this.#added);
    // After a rewind it may not have happened yet.
    if (before && before.time < run.world.time + SAME_TIME) run.jumpTo(before);
    run.catchUp();
  }

  redo(): void {
    const run = this.#run;
    const undoneAt = this.#undoneAt;
    this.#undoneAt = undefined;
    // With no moment to return to, whatever has missed its time happens now.
    if (!undoneAt) {
      for (const entry of this.#added) entry.time = Math.max(entry.time, run.world.time);
    }
    run.log.insert(this.#added);
    run.log.remove(this.#cancelled);
    if (undoneAt) run.jumpTo(undoneAt, this.#before?.time);
    run.catchUp();
  }
}
