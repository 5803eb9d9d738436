import type { Impact } from "../../../engine/types.js";
import type { Outline } from "../../../scene/outline.js";
import { Chimes } from "../../../view/chimes.js";

/** A frame has only a few notes, which are the hardest of this many impacts. */
const MOST_IMPACTS_WEIGHED = 64;

/** A scene's sound, which holds the audio device only while it is switched on. */
export class Sound {
  /** Asks for a frame, which lets the audio rest again. Returns false if none will come. */
  readonly #requestFrame: () => boolean;
  #chimes?: Chimes;
  /** Once there has been sound, its button stays even where room is short. */
  hasBeenOn = false;

  constructor(requestFrame: () => boolean) {
    this.#requestFrame = requestFrame;
  }

  set isOn(isOn: boolean) {
    this.hasBeenOn ||= isOn;
    if (!isOn) this.#chimes?.close();
    this.#chimes = isOn ? (this.#chimes ?? new Chimes()) : undefined;
    this.wake();
  }

  /** Call within each press, since browsers start sound only then. */
  wake(): void {
    this.#chimes?.wake();
    if (this.#chimes && !this.#requestFrame()) this.rest();
  }

  rest(): void {
    this.#chimes?.rest();
  }

  play(impacts: readonly Impact[], walls: ReadonlyMap<number, Outline>): void {
    this.#chimes?.play(impacts.slice(0, MOST_IMPACTS_WEIGHED), walls);
  }
}
