import type { Impact } from "../../engine/types.js";
import type { Outlines } from "../../run/outlines.js";
import { Chimes } from "./chimes.js";

/** Closing the audio rejects any request that is still waiting. */
function ignoreClosing(): void {}

/** Plays the chimes on the audio device. */
export class Speaker {
  readonly #audio = new AudioContext();
  readonly #chimes = new Chimes(this.#audio);
  #isAwake = false;
  #restTimer?: number;

  /** Browsers keep sound off until the reader has pressed something. */
  wake(): void {
    clearTimeout(this.#restTimer);
    this.#restTimer = undefined;
    const { hasBeenActive, isActive } = navigator.userActivation;
    // Some browsers heed only a call that is made during a press, so it is made again then.
    const wasUnheeded = isActive && this.#audio.state !== "running";
    if (!hasBeenActive || (this.#isAwake && !wasUnheeded)) return;
    this.#isAwake = true;
    this.#audio.resume().catch(ignoreClosing);
  }

  /** Frees the audio device, which drains a battery even in silence, once the last note has rung. */
  rest(): void {
    const suspend = (): void => {
      this.#isAwake = false;
      this.#audio.suspend().catch(ignoreClosing);
    };
    this.#restTimer ??= setTimeout(
      suspend,
      1000 * (this.#chimes.silentAt - this.#audio.currentTime),
    );
  }

  close(): void {
    clearTimeout(this.#restTimer);
    this.#audio.close();
  }

  play(impacts: readonly Impact[], walls: Pick<Outlines, "lastSeen">): void {
    const { currentTime, state } = this.#audio;
    // A note for a step that is taken in a pause waits for the audio, which is then just waking.
    const isWaking = this.#isAwake && currentTime > 0;
    if (state === "running" || isWaking) this.#chimes.play(impacts, walls, () => currentTime);
  }
}
