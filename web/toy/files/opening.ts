import type { Notices } from "../notices.js";

/** Bytes of text from which opening shows its progress at once. */
export const LARGE = 300_000;
/** Opening anything smaller shows its progress after this long. */
const SLOW_MS = 150;
/** The work between two pauses, and each pause, which is enough for input and a frame. */
const STRETCH_MS = 60;
const PAUSE_MS = 20;

interface Source {
  name: string;
  /** The start of the notice if it is refused. */
  failure: string;
  /** Bytes of text. */
  size: number;
}

/** One attempt to put something on show. Until it is `finish`ed, nothing has changed. */
export class Opening {
  readonly #notices: Notices;
  readonly #controller = new AbortController();
  #text = "";
  #showsFrom = Infinity;
  #pausedAt = -Infinity;

  constructor(notices: Notices) {
    this.#notices = notices;
  }

  get isCancelled(): boolean {
    return this.#controller.signal.aborted;
  }

  get #isShown(): boolean {
    return performance.now() >= this.#showsFrom;
  }

  /** Runs `work`, which tells its progress by `reach`. Returns whether the thing was opened. */
  async run({ name, failure, size }: Source, work: () => Promise<void>): Promise<boolean> {
    this.#text = `Opening ${name}`;
    this.#showsFrom = size > LARGE ? 0 : performance.now() + SLOW_MS;
    this.#pausedAt = -Infinity;
    const cancelOnEscape = ({ key, target }: KeyboardEvent): void => {
      if (key === "Escape" && this.#isShown && !(target as Element).closest("dialog"))
        this.cancel();
    };
    document.addEventListener("keydown", cancelOnEscape, { capture: true });
    try {
      return await this.#notices.attempt(failure, work);
    } finally {
      document.removeEventListener("keydown", cancelOnEscape, { capture: true });
      // A later opening may have the notice by now.
      if (!this.isCancelled) this.#notices.dismiss("progress");
    }
  }

  /** Shows the share that is done and lets the page answer input. Throws if it has been cancelled. */
  async reach(share: number): Promise<void> {
    if (performance.now() >= this.#pausedAt + STRETCH_MS) await this.#pause(share);
    this.#controller.signal.throwIfAborted();
  }

  /** The last chance to cancel. No press is heard during the change itself, so Cancel then goes. */
  async finish(): Promise<void> {
    await this.#pause(0.8);
    await this.#pause(0.9, { canCancel: false });
    this.#controller.signal.throwIfAborted();
  }

  cancel(): void {
    this.#controller.abort();
    this.#notices.dismiss("progress");
  }

  async #pause(share: number, { canCancel = true } = {}): Promise<void> {
    if (this.isCancelled || !this.#isShown) return;
    const offers = canCancel ? { Cancel: () => this.cancel() } : undefined;
    this.#notices.tell("progress", { text: this.#text, share, offers });
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    this.#pausedAt = performance.now();
  }
}
