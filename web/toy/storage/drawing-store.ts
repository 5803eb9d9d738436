// The reader's drawings. Each has a key of its own in localStorage, so none can overwrite another.
import { withVersion } from "../../engine/shapes.js";
import type { Scene } from "../../engine/types.js";
import type { HistoryState } from "../navigation/history.js";
import { isUnstored, itemKeys, readItem, removeItem, writeItem } from "./local-storage.js";
import {
  holdsAll,
  readDrawing,
  type SavedDrawing,
  sorted,
  uncheckedScene,
} from "./saved-drawing.js";

const PREFIX = "carom:drawing:";

/** The drawing that was put last is asked for at each edit, and a large one is slow to read. */
let lastPut: SavedDrawing | undefined;

export function drawingIds(): string[] {
  return itemKeys().flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
}

/** Whether a drawing will be lost with the page. */
export function isAtRisk(id: string): boolean {
  return isUnstored(PREFIX + id);
}

export function findDrawing(id: string): SavedDrawing | undefined {
  const text = readItem(PREFIX + id);
  if (text === undefined) return undefined;
  return lastPut?.id === id && lastPut.text === text ? lastPut : readDrawing(id, text);
}

/** The newest first. */
export function listDrawings(): SavedDrawing[] {
  const drawings = drawingIds().flatMap((id) => findDrawing(id) ?? []);
  return drawings.sort((a, b) => b.savedAt - a.savedAt);
}

/** The drawing that holds just this scene, if there is one. */
export function findTwin(scene: Scene): SavedDrawing | undefined {
  const wanted = withVersion(scene);
  const { length } = JSON.stringify(wanted);
  return listDrawings().find((saved) => {
    const stored = withVersion(uncheckedScene(saved) ?? {});
    // Sorting a large scene is slow, and the order of keys leaves its length alone.
    return JSON.stringify(stored).length === length && sorted(stored) === sorted(wanted);
  });
}

/** An id and a number that no drawing has. */
export function newIdentity(): Pick<SavedDrawing, "id" | "number"> {
  const last = listDrawings().reduce((most, { number = 0 }) => Math.max(most, number), 0);
  return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), number: last + 1 };
}

export function putDrawing(saved: SavedDrawing): void {
  lastPut = saved;
  writeItem(PREFIX + saved.id, saved.text);
}

export function removeDrawing(id: string): void {
  removeItem(PREFIX + id);
}

/** How an entry of the browser's history can find a drawing again. */
export function stateOf({ id, text }: SavedDrawing): HistoryState {
  return isAtRisk(id) ? { drawing: id, unstored: text } : { drawing: id };
}

/** The drawing that an entry of the history showed. It is put back if only the entry had it. */
export function recallDrawing({ drawing = "", unstored }: HistoryState): SavedDrawing | undefined {
  const found = findDrawing(drawing);
  if (unstored === undefined) return found;
  const copy = readDrawing(drawing, unstored);
  if (!found || found.savedAt < copy.savedAt) {
    if (drawing) putDrawing(copy);
    return copy;
  }
  // What is newer and stored may be another tab's, with less in it.
  return isAtRisk(drawing) || holdsAll(found, copy) ? found : copy;
}
