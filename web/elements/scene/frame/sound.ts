import type { Impact } from "../../../engine/types.js";
import type { Outlines } from "../../../run/outlines.js";
import { Speaker } from "../../../view/sound/speaker.js";

/** A scene's sound, which holds the audio device only while it is switched on. */
export class Sound {
  /** Asks for a frame, which lets the audio rest again. Returns false if none will come. */
  readonly #requestFrame: () => boolean;
  #speaker?: Speaker;
  /** Once there has been sound, its button stays even where room is short. */
  hasBeenOn = false;

  constructor(requestFrame: () => boolean) {
    this.#requestFrame = requestFrame;
  }

  set isOn(isOn: boolean) {
    this.hasBeenOn ||= isOn;
    if (!isOn) this.#speaker?.close();
    this.#speaker = isOn ? (this.#speaker ?? new Speaker()) : undefined;
    this.wake();
  }

  /** Call within each press, since browsers start sound only then. */
  wake(): void {
    this.#speaker?.wake();
    if (this.#speaker && !this.#requestFrame()) this.rest();
  }

  rest(): void {
    this.#speaker?.rest();
  }

  play(impacts: readonly Impact[], walls: Pick<Outlines, "lastSeen">): void {
    this.#speaker?.play(impacts, walls);
  }
}
