import type { Notices } from "../notices.js";

/** Bytes of text, and milliseconds. Past either, opening is slow enough to show how far it has got. */
export const LARGE = 300_000;
const LONG = 150;
/** Milliseconds of work between two pauses, and of each pause: enough for input and a frame. */
const STRETCH = 60;
const PAUSE = 20;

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

  /** Runs `work`, which tells its progress by `reach`. */
  async run(text: string, size: number, work: () => Promise<void>): Promise<void> {
    this.#text = text;
    this.#showsFrom = size > LARGE ? 0 : performance.now() + LONG;
    this.#pausedAt = -Infinity;
    const cancelOnEscape = ({ key, target }: KeyboardEvent): void => {
      if (key === "Escape" && this.#isShown && !(target as Element).closest("dialog"))
        this.cancel();
    };
    document.addEventListener("keydown", cancelOnEscape, { capture: true });
    try {
      await work();
    } finally {
      document.removeEventListener("keydown", cancelOnEscape, { capture: true });
      // A later opening may have the notice by now.
      if (!this.isCancelled) this.#notices.dismiss("progress");
    }
  }

  /** Shows the share that is done and lets the page breathe. Throws if it has been cancelled. */
  async reach(share: number): Promise<void> {
    if (performance.now() >= this.#pausedAt + STRETCH) await this.#pause(share);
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
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    this.#pausedAt = performance.now();
  }
}
