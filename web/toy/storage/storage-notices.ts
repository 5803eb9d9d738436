// Tells the reader whether a drawing is kept.
import { saveScene } from "../files/download.js";
import { IS_FRAMED } from "../navigation/address.js";
import type { Notices } from "../notices.js";
import { drawingIds, findDrawing, isAtRisk } from "./drawing-store.js";
import { storage } from "./local-storage.js";
import { type SavedDrawing, sceneIn } from "./saved-drawing.js";

const KEPT = "Your drawing is kept under Scenes.";
const FULL =
  "This browser's storage is full, so your drawing may be lost when you leave this page.";
const MAKING_ROOM = "Deleting old drawings under Scenes makes room.";
const BLOCKED =
  "This browser blocks storage, so your drawing may be lost when you leave this page.";
const FRAMED = "Your drawing is under Scenes until you leave this page.";

export class StorageNotices {
  readonly #notices: Notices;
  /** The drawing that the reader has been told is not stored. */
  #warnedOf?: string;

  constructor(notices: Notices) {
    this.#notices = notices;
  }

  /** Says what has become of a drawing that another scene has replaced. */
  tellFateOf(left: SavedDrawing): void {
    if (IS_FRAMED || !isAtRisk(left.id))
      this.#notices.tell("keeping", { text: IS_FRAMED ? FRAMED : KEPT });
    else this.#warn(left);
  }

  /** Takes away the news that a drawing is kept, but not a warning. */
  dismissNews(): void {
    if (!this.#warnedOf) this.#notices.dismiss("keeping");
  }

  /** Warns once if the drawing on show is not stored, and takes the warning back when all are. */
  review(shown?: SavedDrawing): void {
    if (!IS_FRAMED && shown && isAtRisk(shown.id)) {
      if (shown.id !== this.#warnedOf) this.#warn(shown);
    } else if (this.#warnedOf && !drawingIds().some(isAtRisk)) {
      this.#warnedOf = undefined;
      this.#notices.dismiss("keeping");
    }
  }

  #warn(saved: SavedDrawing): void {
    this.#warnedOf = saved.id;
    const rescue = (): void => saveScene(sceneIn(findDrawing(saved.id) ?? saved));
    const cause = storage() ? FULL : BLOCKED;
    const text = drawingIds().every(isAtRisk) ? cause : `${cause} ${MAKING_ROOM}`;
    this.#notices.tell("keeping", { text, isBad: true, offers: { "Save as a file": rescue } });
  }
}
