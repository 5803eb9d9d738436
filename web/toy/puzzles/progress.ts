// How far the reader has got with each puzzle. It is kept apart from the puzzle itself, so that
// their walls are never taken for its author's. docs/architecture.md gives the format.

import type { Scene } from "../../engine/types.js";
import { isUnstored, readItem, writeItem } from "../storage/local-storage.js";
import { sorted } from "../storage/saved-drawing.js";
import { PUZZLES } from "./catalogue.js";

const PREFIX = "carom:puzzle:";

export interface Progress {
  solved?: boolean;
  /** What the reader has added. */
  attempt?: Pick<Scene, "walls" | "notes">;
}

let namesByText: Map<string, string> | undefined;

/** A puzzle that is renamed, plotted or saved again is still the same one. */
function textOf(puzzle: Scene): string {
  const { title: _title, version: _version, plot: _plot, ...rest } = puzzle;
  return sorted(JSON.parse(JSON.stringify(rest)));
}

/** A text's 64-bit fingerprint, as two multiplicative hashes. */
function fingerprintOf(text: string): string {
  const hashes = [0x01000193, 0x5bd1e995].map((factor) => {
    let hash = text.length;
    for (let i = 0; i < text.length; i++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ text.charCodeAt(i), factor);
    }
    return hash >>> 0;
  });
  return hashes.join("-");
}

/** A puzzle's name, if it is one of the gallery's. */
export function nameOfPuzzle(puzzle: Scene): string | undefined {
  namesByText ??= new Map(Object.entries(PUZZLES).map(([name, make]) => [textOf(make()), name]));
  return namesByText.get(textOf(puzzle));
}

export function progressKey(puzzle: Scene): string {
  return PREFIX + (nameOfPuzzle(puzzle) ?? fingerprintOf(textOf(puzzle)));
}

function progressUnder(key: string): Progress {
  try {
    return { ...JSON.parse(readItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

export function progressIn(puzzle: Scene): Progress {
  return progressUnder(progressKey(puzzle));
}

/** Returns whether the progress will outlast the page. */
export function noteProgress(key: string, changes: Progress): boolean {
  writeItem(key, JSON.stringify({ ...progressUnder(key), ...changes }));
  return !isUnstored(key);
}
