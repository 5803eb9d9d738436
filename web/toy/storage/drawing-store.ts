// The reader's drawings. Each has a key of its own in localStorage, so none can overwrite another.
// docs/playing.md gives the format, which every later version must read.
import { refusal } from "../../engine/messages.js";
import { isRecord, withVersion } from "../../engine/shapes.js";
import type { Scene } from "../../engine/types.js";
import { parseScene } from "../../scene/parse.js";
import { storage, tryStoring } from "./local-storage.js";

const PREFIX = "carom:drawing:";

export interface Entry {
  id: string;
  /** Milliseconds since 1970, or 0 if the entry is damaged. */
  savedAt: number;
  /** It names a drawing that has no title. Older entries have none. */
  number?: number;
  /** The `plot` attribute that it was last shown with. */
  plot?: string;
  /** All that is stored. */
  text: string;
}

function parsed(text: string): { [Key in "savedAt" | "number" | "plot" | "scene"]?: unknown } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** As JSON in which the order of keys makes no difference. */
export function sorted(value: unknown): string {
  const sortKeys = (_: string, item: unknown): unknown =>
    isRecord(item) ? Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)) : item;
  return JSON.stringify(value, sortKeys);
}

export function readEntry(id: string, text: string): Entry {
  const { savedAt, number, plot } = parsed(text);
  return {
    id,
    text,
    savedAt: Number(savedAt) || 0,
    number: Number(number) || undefined,
    plot: typeof plot === "string" ? plot : undefined,
  };
}

export function writeEntry(
  { id, savedAt, number, plot }: Omit<Entry, "text">,
  scene: Scene,
): Entry {
  const text = JSON.stringify({ savedAt, number, plot, scene: withVersion(scene) });
  return { id, savedAt, number, plot, text };
}

export function sceneIn({ text }: Entry): Scene {
  const { scene } = parsed(text);
  if (scene) return parseScene(JSON.stringify(scene));
  throw refusal("bad-autosave", "autosave", "this drawing is damaged, and has been left as it is");
}

/** All that a card needs of a scene, without the time that checking it takes. */
export function glanceAt({ text }: Entry): Pick<Scene, "title"> | undefined {
  const { scene } = parsed(text);
  if (!isRecord(scene)) return undefined;
  return typeof scene.title === "string" ? { title: scene.title } : {};
}

export function isEmpty({ walls, balls, emitters, zones, notes }: Scene): boolean {
  return ![walls, balls, emitters, zones, notes].some((list) => list?.length);
}

export class DrawingStore {
  /** What could not be stored lasts as long as the page. */
  readonly #unstored = new Map<string, string>();
  /** It is asked for at each edit, and a large one is slow to read. */
  #lastPut?: Entry;

  get hasUnstored(): boolean {
    return this.#unstored.size > 0;
  }

  /** The newest first. */
  list(): Entry[] {
    const stored = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX));
    const ids = new Set([
      ...this.#unstored.keys(),
      ...stored.map((key) => key.slice(PREFIX.length)),
    ]);
    return [...ids].flatMap((id) => this.find(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  find(id: string): Entry | undefined {
    const text = this.#unstored.get(id) ?? storage()?.getItem(PREFIX + id);
    if (typeof text !== "string") return undefined;
    const isKnown = this.#lastPut?.id === id && this.#lastPut.text === text;
    return isKnown ? this.#lastPut : readEntry(id, text);
  }

  /** The entry that holds just this scene, if there is one. */
  findScene(scene: Scene): Entry | undefined {
    const wanted = withVersion(scene);
    const { length } = JSON.stringify(wanted);
    return this.list().find(({ text }) => {
      const { scene: given } = parsed(text);
      const stored = isRecord(given) ? withVersion(given) : undefined;
      // Sorting a large scene is slow, and the order of keys leaves its length alone.
      return JSON.stringify(stored)?.length === length && sorted(stored) === sorted(wanted);
    });
  }

  /** An id and a number that no drawing has. */
  newName(): Pick<Entry, "id" | "number"> {
    const last = this.list().reduce((most, { number = 0 }) => Math.max(most, number), 0);
    return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), number: last + 1 };
  }

  /** Whether it will outlast the page. */
  isStored(id: string): boolean {
    return !this.#unstored.has(id) && typeof storage()?.getItem(PREFIX + id) === "string";
  }

  put(entry: Entry): void {
    this.#lastPut = entry;
    this.#unstored.set(entry.id, entry.text);
    this.#flush();
  }

  remove(id: string): void {
    this.#unstored.delete(id);
    storage()?.removeItem(PREFIX + id);
    this.#flush();
  }

  /** Any change may have made room for what was refused before. */
  #flush(): void {
    for (const [id, text] of this.#unstored) {
      if (tryStoring(PREFIX + id, text)) this.#unstored.delete(id);
    }
  }
}
