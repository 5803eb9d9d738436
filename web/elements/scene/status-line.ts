import type { Word } from "./english.js";

/** Milliseconds for which a line stays. */
const READING_MS = 7000;

/** The one line of text beside the picture, which fades, and what screen readers are told. */
export class StatusLine {
  readonly #onChange: () => void;
  #timer?: number;
  /** With no word, the line is the help for the tool in hand. */
  word?: Word;
  warning?: string;
  isShown = false;
  spoken = "";
  /** A scene with no help has no place for the line until there is news. It then keeps the place. */
  hasHadNews = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  tell(word?: Word): void {
    this.clear();
    this.word = word;
    this.isShown = true;
    this.hasHadNews ||= word !== undefined;
    this.#timer = setTimeout(() => this.clear(), READING_MS);
  }

  warn(message: string): void {
    this.clear();
    this.warning = message;
    this.hasHadNews = true;
    this.#timer = setTimeout(() => this.clear(), 2 * READING_MS);
  }

  speak(text: string): void {
    this.spoken = text;
    this.#onChange();
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.isShown = false;
    this.warning = undefined;
    this.#onChange();
  }
}
