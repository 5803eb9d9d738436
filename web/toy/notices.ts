import { html, type TemplateResult } from "lit";
import { X } from "lucide";
import { icon } from "../elements/icon.js";
import { CaromError } from "../engine/error.js";

/** Milliseconds for which good news stays. Bad news stays until it is dismissed or mended. */
const READING_MS = 7000;

/** A notice takes the place of the last one on its topic, and leaves the others alone. */
export type Topic =
  | "opening"
  | "progress"
  | "adding"
  | "options"
  | "scene"
  | "task"
  | "keeping"
  | "sound"
  | "puzzles"
  | "timing";

export interface Notice {
  text: string;
  isBad?: boolean;
  /** How much of a task is done, from 0 to 1. Such a notice stays for as long as the task does. */
  share?: number;
  /** Buttons, by their labels. */
  offers?: Record<string, () => void>;
}

/** A refusal starts with its place, which says nothing when that is the whole of what was opened. */
function asSentence(message: string): string {
  return message.replace(/^(?:link|file|scene): (.)/, (_, first: string) => first.toUpperCase());
}

/** The messages under the top bar. */
export class Notices {
  readonly #shown = new Map<Topic, Notice & { timer?: number }>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  tell(topic: Topic, notice: Notice): void {
    clearTimeout(this.#shown.get(topic)?.timer);
    this.#shown.delete(topic);
    const stays = notice.isBad || notice.share !== undefined;
    const timer = stays ? undefined : setTimeout(() => this.dismiss(topic), READING_MS);
    this.#shown.set(topic, { ...notice, timer });
    this.#onChange();
  }

  /** Shows bad news, or takes the topic's notice away if there is none. */
  warn(topic: Topic, text: string | undefined): void {
    if (text) this.tell(topic, { text, isBad: true });
    else this.dismiss(topic);
  }

  /** Shows an action's refusal as a notice that starts with `failure`. Returns whether it was done. */
  async attempt(failure: string, action: () => unknown): Promise<boolean> {
    try {
      await action();
      return true;
    } catch (error) {
      if (!(error instanceof CaromError || error instanceof DOMException)) throw error;
      if (error.name !== "AbortError")
        this.warn("opening", `${failure}. ${asSentence(error.message)}`);
      return false;
    }
  }

  dismiss(topic: Topic): void {
    clearTimeout(this.#shown.get(topic)?.timer);
    if (this.#shown.delete(topic)) this.#onChange();
  }

  render(): TemplateResult {
    const notices = Array.from(this.#shown, ([topic, { text, isBad, share, offers = {} }]) => {
      const dismiss = (): void => this.dismiss(topic);
      const buttons = Object.entries(offers).map(([label, act], i) => {
        const accept = (): void => {
          dismiss();
          act();
        };
        return html`<button class=${i === 0 ? "main" : ""} @click=${accept}>${label}</button>`;
      });
      const cross = html`<button aria-label="Dismiss" title="Dismiss" @click=${dismiss}>${icon(X)}</button>`;
      return html`<div class="notice" role=${isBad ? "alert" : "status"}><span>${text}</span>
        ${share === undefined ? undefined : html`<progress aria-label=${text} value=${share}></progress>`}
        ${buttons}${share === undefined ? cross : undefined}</div>`;
    });
    return html`<div class="notices">${notices}</div>`;
  }
}
