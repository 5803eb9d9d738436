import type { CaromError } from "../../../engine/error.js";
import type { Playground } from "../playground.js";

/** Tells of the first fault of the page's bounce rule in a run, and shows it while faults go on. */
export class RuleFaults {
  readonly #playground: Playground;
  #first?: CaromError;

  constructor(playground: Playground) {
    this.#playground = playground;
  }

  report(fault: CaromError): void {
    const { notes, host } = this.#playground;
    if (!this.#first) {
      this.#first = fault;
      // A listener may change anything, and the world is in the middle of a step.
      queueMicrotask(() => host.fire("carom-error", fault));
    }
    notes.warn(this.#first.message);
  }

  forget(): void {
    const { notes } = this.#playground;
    if (this.#first && notes.warning === this.#first.message) notes.clear();
    this.#first = undefined;
  }
}
