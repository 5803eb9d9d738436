// Keeps one stored drawing for each sheet. A tab never overwrites what it has not seen, and stores
// the drawing that it shows again if another tab takes anything from it.

import type { SceneEditor } from "../../elements/scene/editor.js";
import type { CaromSceneElement } from "../../elements/types.js";
import type { Scene } from "../../engine/types.js";
import type { Drawing } from "../../scene/drawing.js";
import { sceneAddress } from "../navigation/address.js";
import { type HistoryState, historyState, replaceEntry } from "../navigation/history.js";
import type { Notices } from "../notices.js";
import {
  findDrawing,
  findTwin,
  newIdentity,
  putDrawing,
  removeDrawing,
  stateOf,
} from "./drawing-store.js";
import { retryUnstored } from "./local-storage.js";
import {
  holdsAll,
  isEmpty,
  type Making,
  type SavedDrawing,
  sceneIn,
  writeDrawing,
} from "./saved-drawing.js";
import { StorageNotices } from "./storage-notices.js";

interface Page {
  element: CaromSceneElement;
  editor: Pick<SceneEditor, "drawing" | "scene" | "retitle">;
  notices: Notices;
  puzzles: { making?: Making; played: HistoryState["played"]; hasCard: boolean };
}

export class Autosave {
  readonly #page: Page;
  readonly #notices: StorageNotices;
  /** Each sheet that undo can reach, as this tab last saved or opened it. */
  readonly #sheets = new Map<symbol | undefined, SavedDrawing>();
  /** The ids of the drawings that this tab has emptied or deleted, and so must not put back. */
  readonly #removed = new Set<string>();
  /** A preset or a link as it was opened. Undone to this, it is no drawing of the reader's. */
  #untouched?: Drawing;
  /** Choosing a plot is no edit, and shows only in the attribute. */
  readonly #plotObserver = new MutationObserver(() => this.save());

  constructor(page: Page) {
    this.#page = page;
    this.#notices = new StorageNotices(page.notices);
    this.#plotObserver.observe(page.element, { attributeFilter: ["plot"] });
    // A page that Back revives has not heard what happened to storage while it was away.
    for (const type of ["storage", "pageshow"])
      window.addEventListener(type, () => this.#secureShown());
  }

  /** The drawing on show, if it is one of the reader's. */
  get shown(): SavedDrawing | undefined {
    const saved = this.#sheets.get(this.#page.editor.drawing.sheet);
    return saved && !this.#removed.has(saved.id) ? saved : undefined;
  }

  /** Saves the sheet on show, after a change. */
  save(): void {
    const { editor, puzzles } = this.#page;
    const { drawing, scene } = editor;
    const { making, played } = puzzles;
    const known = this.#sheets.get(drawing.sheet);
    const stored = known && findDrawing(known.id);
    // If another tab has changed this drawing since, the two go their own ways.
    const { id, number } = known && (!stored || stored.text === known.text) ? known : newIdentity();
    const saved = writeDrawing({ id, number, savedAt: Date.now(), making }, scene);
    this.#sheets.set(drawing.sheet, saved);
    this.#plotObserver.takeRecords();
    if (isEmpty(scene) || drawing === this.#untouched || (stored?.id !== id && puzzles.hasCard)) {
      this.#remove(id);
      const isAsOpened = drawing.sheet === this.#untouched?.sheet;
      replaceEntry({ unstored: saved.text, played }, isAsOpened ? location.href : sceneAddress());
    } else {
      this.#put(saved);
      replaceEntry({ ...stateOf(saved), played }, sceneAddress());
    }
    this.#notices.review(this.shown);
  }

  /** Makes the scene on show one of the reader's drawings, though it has not been edited. */
  adopt(): void {
    this.#untouched = undefined;
    this.save();
  }

  /** Puts another scene on show, which is `saved` if it is one of the reader's. */
  open(scene: Scene, saved?: SavedDrawing): void {
    const { element } = this.#page;
    const left = this.shown;
    // An equal scene would go on, as the same sheet.
    Object.assign(element, { plot: null, scene: null });
    element.scene = scene;
    const { drawing } = this.#page.editor;
    this.#plotObserver.takeRecords();
    this.#sheets.clear();
    this.#removed.clear();
    this.#untouched = saved?.id ? undefined : drawing;
    if (saved?.id) this.#sheets.set(drawing.sheet, saved);
    this.#notices.dismissNews();
    if (left && left.id !== saved?.id) this.#notices.tellFateOf(left);
    this.#secureShown();
  }

  /** Returns the drawing as it now is. An empty title takes the name away. */
  rename(saved: SavedDrawing, title: string): SavedDrawing {
    const renamed = writeDrawing(saved, { ...sceneIn(saved), title: title || undefined });
    this.#put(renamed);
    for (const [sheet, { text }] of this.#sheets) {
      if (!sheet || text !== saved.text) continue;
      this.#page.editor.retitle(sheet, title || undefined);
      this.#sheets.set(sheet, renamed);
    }
    this.#secureShown();
    return renamed;
  }

  delete({ id }: SavedDrawing): void {
    this.#remove(id);
    if (historyState().drawing === id) replaceEntry({ drawing: id });
    this.#notices.dismissNews();
    this.#secureShown();
  }

  /** Takes back a deletion. Returns the drawing as it now is. */
  restore(deleted: SavedDrawing): SavedDrawing {
    this.#removed.delete(deleted.id);
    const restored = this.#secure(deleted);
    this.#secureShown();
    return restored;
  }

  #put(saved: SavedDrawing): void {
    this.#removed.delete(saved.id);
    putDrawing(saved);
  }

  #remove(id: string): void {
    this.#removed.add(id);
    removeDrawing(id);
  }

  /** Sees that the store holds all of a drawing: beside another tab's, if that has taken its place. */
  #secure(saved: SavedDrawing): SavedDrawing {
    const stored = findDrawing(saved.id);
    if (!stored) this.#put(saved);
    if (!stored || holdsAll(stored, saved)) return saved;
    const scene = sceneIn(saved);
    const copy = findTwin(scene) ?? writeDrawing({ ...saved, ...newIdentity() }, scene);
    this.#put(copy);
    return copy;
  }

  #secureShown(): void {
    const { shown } = this;
    retryUnstored();
    if (shown) {
      const secured = this.#secure(shown);
      this.#sheets.set(this.#page.editor.drawing.sheet, secured);
      const { drawing, played } = historyState();
      if (drawing === shown.id) replaceEntry({ ...stateOf(secured), played });
    }
    this.#notices.review(this.shown);
  }
}
