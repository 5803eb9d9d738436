import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { Pencil, Trash2 } from "lucide";
import { download } from "../../elements/download.js";
import { icon } from "../../elements/icon.js";
import { CaromError } from "../../engine/error.js";
import type { Scene } from "../../engine/types.js";
import { titleOf } from "../../scene/presets.js";
import { LARGE } from "../files/opening.js";
import { progressIn } from "../puzzles/progress.js";
import type { Autosave } from "../storage/autosave.js";
import { type Entry, glanceAt, isEmpty, sceneIn } from "../storage/drawing-store.js";
import { card, pictureOf } from "./cards.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const LONGEST_TITLE = 80;
const NO_PICTURE = html`<small>Too large to preview</small>`;

/** Where the reader's drawings are kept, and how one is put on show. */
export interface DrawingLibrary {
  autosave: Autosave;
  openEntry(entry: Entry): void;
}

function readable(entry: Entry): Scene | undefined {
  try {
    return sceneIn(entry);
  } catch (error) {
    if (error instanceof CaromError) return undefined;
    throw error;
  }
}

/** One of the reader's drawings in the gallery, which can be opened, renamed and deleted. */
export class DrawingCard {
  readonly #library: DrawingLibrary;
  readonly #update: () => void;
  #entry: Entry;
  /** Reading and picturing it would hold up the gallery, so it is checked only when it is used. */
  readonly #isLarge: boolean;
  /** Missing if the entry is damaged. Of a large one it is just the title. */
  #scene?: Scene;
  #state: "shown" | "renaming" | "deleted" = "shown";

  constructor(library: DrawingLibrary, entry: Entry, update: () => void) {
    this.#library = library;
    this.#update = update;
    this.#entry = entry;
    this.#isLarge = entry.text.length > LARGE;
    this.#read();
  }

  /** Earlier versions stored such drawings. */
  get isEmpty(): boolean {
    return !this.#isLarge && this.#scene !== undefined && isEmpty(this.#scene);
  }

  render(): TemplateResult {
    const isDeleted = this.#state === "deleted";
    const deleteName = isDeleted ? "Undo deleting" : "Delete this drawing";
    return html`<li class=${this.#state}>
      <div ?inert=${isDeleted}>${this.#card()}</div>
      <input class="name" aria-label="Name" maxlength=${LONGEST_TITLE} enterkeyhint="done"
        ?hidden=${this.#state !== "renaming"} @keydown=${this.#onKey} @blur=${this.#finishRenaming}>
      <div class="actions">
        <button class="rename" aria-label="Rename this drawing" title="Rename this drawing"
          ?hidden=${isDeleted || !this.#scene} @click=${this.#beginRenaming}>${icon(Pencil)}</button>
        <button aria-label=${deleteName} title=${deleteName} @click=${this.#deleteOrRestore}>
          ${isDeleted ? "Undo" : icon(Trash2)}</button>
      </div></li>`;
  }

  get #title(): string {
    return titleOf(this.#scene ?? {}) ?? `Drawing ${this.#entry.number ?? ""}`.trim();
  }

  #read(): void {
    this.#scene = this.#isLarge ? glanceAt(this.#entry) : readable(this.#entry);
  }

  #card(): TemplateResult {
    const [scene, entry] = [this.#scene, this.#entry];
    if (!scene) {
      const rescue = (): void => download("damaged-drawing.txt", new Blob([entry.text]));
      return card("A drawing that cannot be read", "Download it as text", undefined, rescue);
    }
    const isAtRisk = this.#state !== "deleted" && !this.#library.autosave.store.isStored(entry.id);
    const when = isAtRisk ? "Only until you leave this page" : WHEN.format(entry.savedAt);
    const kind = scene.task && (progressIn(scene).solved ? "Solved puzzle" : "Puzzle");
    const note = kind ? `${kind} · ${when}` : when;
    const picture = this.#isLarge ? NO_PICTURE : guard([], () => pictureOf(scene, 0));
    return card(this.#title, note, picture, this.#open);
  }

  /** Returns whether the drawing can be read. If it cannot, its card now says so. */
  #check(): boolean {
    if (!this.#isLarge || readable(this.#entry)) return true;
    this.#scene = undefined;
    this.#update();
    return false;
  }

  readonly #open = (): void => {
    if (this.#check()) this.#library.openEntry(this.#entry);
  };

  readonly #deleteOrRestore = (): void => {
    const { autosave } = this.#library;
    if (this.#state === "deleted") autosave.undelete(this.#entry);
    else autosave.delete(this.#entry);
    this.#state = this.#state === "deleted" ? "shown" : "deleted";
    this.#update();
  };

  readonly #beginRenaming = ({ target }: Event): void => {
    if (!this.#check()) return;
    const field = (target as Element).closest("li")?.querySelector("input") as HTMLInputElement;
    this.#state = "renaming";
    this.#update();
    field.value = this.#title;
    field.focus();
    field.select();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    const field = event.target as HTMLInputElement;
    // Escape would close the dialog too.
    event.preventDefault();
    if (event.key === "Escape") field.value = this.#title;
    field.closest("li")?.querySelector<HTMLElement>(".rename")?.focus();
  };

  readonly #finishRenaming = ({ target }: Event): void => {
    const title = (target as HTMLInputElement).value.trim();
    if (title !== this.#title) {
      this.#entry = this.#library.autosave.rename(this.#entry, title);
      this.#read();
    }
    this.#state = "shown";
    this.#update();
  };
}
