import { html, type TemplateResult } from "lit";
import { Pencil, Trash2 } from "lucide";
import { download } from "../../elements/download.js";
import { icon } from "../../elements/icon.js";
import { CaromError } from "../../engine/error.js";
import type { Scene } from "../../engine/types.js";
import { titleOf } from "../../scene/presets.js";
import { LARGE } from "../files/opening.js";
import { progressIn } from "../puzzles/progress.js";
import type { Autosave } from "../storage/autosave.js";
import { findDrawing, isAtRisk } from "../storage/drawing-store.js";
import { isEmpty, type SavedDrawing, sceneIn, uncheckedScene } from "../storage/saved-drawing.js";
import { card } from "./cards.js";
import { Thumbnail } from "./thumbnails.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const LONGEST_TITLE = 80;
const NO_PICTURE = html`<small>Too large to preview</small>`;

/** Where the reader's drawings are kept, and how one is put on show. */
export interface DrawingLibrary {
  autosave: Pick<Autosave, "rename" | "delete" | "restore">;
  openDrawing(saved: SavedDrawing): void;
}

function readable(saved: SavedDrawing): Scene | undefined {
  try {
    return sceneIn(saved);
  } catch (error) {
    if (error instanceof CaromError) return undefined;
    throw error;
  }
}

function titleOnly(saved: SavedDrawing): Scene | undefined {
  const scene = uncheckedScene(saved);
  return scene && (typeof scene.title === "string" ? { title: scene.title } : {});
}

/** One of the reader's drawings in the gallery, which can be opened, renamed and deleted. */
export class DrawingCard {
  readonly #library: DrawingLibrary;
  readonly #update: () => void;
  #saved: SavedDrawing;
  /** A large drawing would hold up the gallery, so it has no picture, and is checked when it is used. */
  readonly #isLarge: boolean;
  /** Missing if the drawing is damaged. Of a large one it is just the title. */
  #scene?: Scene;
  #thumbnail?: Thumbnail;
  #state: "shown" | "renaming" | "deleted" = "shown";

  constructor(library: DrawingLibrary, saved: SavedDrawing, update: () => void) {
    this.#library = library;
    this.#update = update;
    this.#saved = saved;
    this.#isLarge = saved.text.length > LARGE;
    this.#read();
  }

  /** Earlier versions stored empty drawings too. */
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
    return titleOf(this.#scene ?? {}) ?? `Drawing ${this.#saved.number ?? ""}`.trim();
  }

  /** Another tab may have changed the drawing since the gallery opened, so each action asks for this. */
  get #latest(): SavedDrawing {
    return findDrawing(this.#saved.id) ?? this.#saved;
  }

  #read(): void {
    this.#scene = (this.#isLarge ? titleOnly : readable)(this.#saved);
  }

  #card(): TemplateResult {
    const [scene, saved] = [this.#scene, this.#saved];
    if (!scene) {
      const rescue = (): void => download("damaged-drawing.txt", new Blob([saved.text]));
      return card("A drawing that cannot be read", "Download it as text", undefined, rescue);
    }
    const isUnstored = this.#state !== "deleted" && isAtRisk(saved.id);
    const when = isUnstored ? "Only until you leave this page" : WHEN.format(saved.savedAt);
    const kind = scene.task && (progressIn(scene).solved ? "Solved puzzle" : "Puzzle");
    const note = kind ? `${kind} · ${when}` : when;
    if (!this.#isLarge) this.#thumbnail ??= new Thumbnail(scene, 0);
    return card(this.#title, note, this.#thumbnail ?? NO_PICTURE, this.#open);
  }

  /** Returns whether the drawing can be read. If it cannot, its card now says so. */
  #check(): boolean {
    if (!this.#isLarge || readable(this.#saved)) return true;
    this.#scene = undefined;
    this.#update();
    return false;
  }

  readonly #open = (): void => {
    if (this.#check()) this.#library.openDrawing(this.#latest);
  };

  readonly #deleteOrRestore = (): void => {
    const { autosave } = this.#library;
    if (this.#state === "deleted") this.#saved = autosave.restore(this.#saved);
    else {
      this.#saved = this.#latest;
      autosave.delete(this.#saved);
    }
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
      this.#saved = this.#library.autosave.rename(this.#latest, title);
      this.#read();
    }
    this.#state = "shown";
    this.#update();
  };
}
