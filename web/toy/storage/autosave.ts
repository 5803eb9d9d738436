// Keeps one stored drawing for each sheet, and tells the truth about whether it is kept.

import { withoutAttempt } from "../../editor/attempt.js";
import { CaromScene } from "../../elements/scene/carom-scene.js";
import type { SceneEditor } from "../../elements/scene/editor.js";
import type { CaromSceneElement } from "../../elements/types.js";
import type { Scene } from "../../engine/types.js";
import { type Drawing, sceneOf } from "../../scene/drawing.js";
import { saveScene } from "../files/download.js";
import { IS_FRAMED, presentVisit, replaceVisit, type Visit } from "../navigation/address.js";
import type { Notices } from "../notices.js";
import {
  DrawingStore,
  type Entry,
  isEmpty,
  readEntry,
  sceneIn,
  writeEntry,
} from "./drawing-store.js";
import { storage } from "./local-storage.js";

const KEPT = "Your drawing is kept under Scenes.";
const FULL =
  "This browser's storage is full, so your drawing may be lost when you leave this page.";
const MAKING_ROOM = "Deleting old drawings under Scenes makes room.";
const BLOCKED =
  "This browser blocks storage, so your drawing may be lost when you leave this page.";
const FRAMED = "Your drawing is under Scenes until you leave this page.";

export class Autosave {
  readonly store = new DrawingStore();
  readonly #element: CaromSceneElement;
  readonly #notices: Notices;
  /** Each sheet that undo can reach, as this tab last saved or opened it. */
  readonly #entries = new Map<symbol | undefined, Entry>();
  /** A preset or a link as it was opened. Undone to this, it is no drawing of the reader's. */
  #untouched?: Drawing;
  /** The drawing that the reader has been told is not stored. */
  #warnedOf?: string;

  constructor(element: CaromSceneElement, notices: Notices) {
    this.#element = element;
    this.#notices = notices;
  }

  /** The drawing on show, if it is one of the reader's and has not been deleted or changed elsewhere. */
  get present(): Entry | undefined {
    const entry = this.#entries.get(this.#sheet);
    return entry && this.store.find(entry.id)?.text === entry.text ? entry : undefined;
  }

  /** How the browser's history can find a drawing again. */
  visitOf({ id, text }: Entry): Visit {
    return this.store.isStored(id) ? { drawing: id } : { drawing: id, unstored: text };
  }

  /** The drawing that a visit showed, put back in the store if only the history had it. */
  recall({ drawing = "", unstored }: Visit): Entry | undefined {
    const stored = this.store.find(drawing);
    const carried = unstored === undefined ? undefined : readEntry(drawing, unstored);
    if (!carried || (stored && stored.savedAt >= carried.savedAt)) return stored;
    if (drawing) this.store.put(carried);
    return carried;
  }

  /** Saves the sheet on show, after an edit. */
  save(): void {
    const scene = sceneOf(withoutAttempt(this.#editor.drawing));
    const known = this.#entries.get(this.#sheet);
    const stored = known && this.store.find(known.id);
    // If another tab has changed this drawing since, the two go their own ways.
    const isOurs = known && (!stored || stored.text === known.text);
    const name = isOurs ? known : this.store.newName();
    const plot = this.#element.plot ?? undefined;
    const entry = writeEntry({ ...name, savedAt: Date.now(), plot }, scene);
    this.#entries.set(this.#sheet, entry);
    if (isEmpty(scene) || this.#editor.drawing === this.#untouched) {
      this.store.remove(entry.id);
      replaceVisit({ unstored: entry.text });
    } else {
      this.store.put(entry);
      replaceVisit(this.visitOf(entry));
    }
    this.#review();
  }

  /** Choosing a plot is no edit, so a preset stays a preset. */
  savePlot(): void {
    if (this.present) this.save();
  }

  /** Makes the scene on show one of the reader's drawings, though it has not been edited. */
  adopt(): void {
    this.#untouched = undefined;
    this.save();
  }

  /** Puts another scene on show, which is `entry` if it is one of the reader's. */
  open(scene: Scene, entry?: Entry): void {
    const left = this.present;
    // An equal scene would go on, as the same sheet.
    this.#element.scene = null;
    this.#element.scene = scene;
    this.#entries.clear();
    this.#untouched = entry?.id ? undefined : this.#editor.drawing;
    if (entry?.id) this.#entries.set(this.#sheet, entry);
    if (!this.#warnedOf) this.#notices.dismiss("keeping");
    if (left && left.id !== entry?.id) this.#tellFateOf(left);
    else this.#review();
  }

  /** Returns the entry as it now is. An empty title takes the name away. */
  rename(entry: Entry, title: string): Entry {
    const latest = this.store.find(entry.id) ?? entry;
    const renamed = writeEntry(latest, { ...sceneIn(latest), title: title || undefined });
    this.store.put(renamed);
    for (const [sheet, { text }] of this.#entries) {
      if (!sheet || text !== latest.text) continue;
      this.#editor.retitle(sheet, title || undefined);
      this.#entries.set(sheet, renamed);
    }
    this.#refreshVisit(renamed);
    this.#review();
    return renamed;
  }

  delete({ id }: Entry): void {
    this.store.remove(id);
    if (presentVisit().drawing === id) replaceVisit({ drawing: id });
    if (!this.#warnedOf) this.#notices.dismiss("keeping");
    this.#review();
  }

  undelete(entry: Entry): void {
    this.store.put(entry);
    this.#refreshVisit(entry);
    this.#review();
  }

  get #editor(): SceneEditor {
    return CaromScene.editorOf(this.#element);
  }

  get #sheet(): symbol | undefined {
    return this.#editor.drawing.sheet;
  }

  #refreshVisit(entry: Entry): void {
    if (presentVisit().drawing === entry.id) replaceVisit(this.visitOf(entry));
  }

  #tellFateOf(entry: Entry): void {
    if (this.store.isStored(entry.id)) this.#notices.tell("keeping", { text: KEPT });
    else if (IS_FRAMED) this.#notices.tell("keeping", { text: FRAMED });
    else this.#warn(entry);
  }

  /** Warns once of each drawing that is not stored, and takes the warning back once it is. */
  #review(): void {
    const { present } = this;
    if (IS_FRAMED) return;
    if (present && !this.store.isStored(present.id)) {
      if (present.id !== this.#warnedOf) this.#warn(present);
    } else if (this.#warnedOf && !this.store.hasUnstored) {
      this.#warnedOf = undefined;
      this.#notices.dismiss("keeping");
    }
  }

  #warn(entry: Entry): void {
    this.#warnedOf = entry.id;
    const rescue = (): void => saveScene(sceneIn(this.store.find(entry.id) ?? entry));
    const hasOld = this.store.list().some(({ id }) => this.store.isStored(id));
    const cause = storage() ? FULL : BLOCKED;
    const text = hasOld ? `${cause} ${MAKING_ROOM}` : cause;
    this.#notices.tell("keeping", { text, isBad: true, offers: { "Save as a file": rescue } });
  }
}
