// The text in which one drawing is stored. docs/architecture.md gives the format, which every
// later version must read.
import { refusal } from "../../engine/messages.js";
import { isRecord, withVersion } from "../../engine/shapes.js";
import type { Scene } from "../../engine/types.js";
import { parseScene } from "../../scene/parse.js";

/** The keys that say how a scene is named and shown, rather than what is in it. */
const DISPLAY_KEYS = ["version", "title", "plot", "view", "bounds"];

/** How far the reader has got with a puzzle of their own. */
export interface Making {
  /** The task is not yet in force. */
  isDraft?: boolean;
  /** What its author last tried it with, which no player gets. */
  attempt?: Pick<Scene, "walls" | "notes">;
}

export interface SavedDrawing {
  id: string;
  /** Milliseconds since 1970, or 0 if the text is damaged. */
  savedAt: number;
  /** Names a drawing that has no title. */
  number?: number;
  making?: Making;
  /** All that is stored. */
  text: string;
}

function parsed(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

export function readDrawing(id: string, text: string): SavedDrawing {
  const { savedAt, number, making } = parsed(text);
  return {
    id,
    text,
    savedAt: Number(savedAt) || 0,
    number: Number(number) || undefined,
    making: isRecord(making) ? making : undefined,
  };
}

export function writeDrawing(details: Omit<SavedDrawing, "text">, scene: Scene): SavedDrawing {
  const { savedAt, number, making } = details;
  const text = JSON.stringify({ savedAt, number, making, scene: withVersion(scene) });
  return { ...details, text };
}

/** The scene without the time that checking it takes, so its values may be anything. */
export function uncheckedScene({ text }: SavedDrawing): Record<string, unknown> | undefined {
  const { scene, plot } = parsed(text);
  if (!isRecord(scene)) return undefined;
  // Up to version 2, the plot was stored beside the scene.
  return typeof plot === "string" && plot !== "none" ? { plot, ...scene } : scene;
}

export function sceneIn(saved: SavedDrawing): Scene {
  const scene = uncheckedScene(saved);
  if (scene) return parseScene(JSON.stringify(scene));
  throw refusal("bad-autosave", "autosave", "this drawing is damaged, and has been left as it is");
}

/** As JSON in which the order of keys makes no difference. */
export function sorted(value: unknown): string {
  const sortKeys = (_: string, item: unknown): unknown =>
    isRecord(item) ? Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)) : item;
  return JSON.stringify(value, sortKeys);
}

/** Each body and each setting as text, those of an author's attempt too. */
function partsOf(saved: SavedDrawing): string[] {
  const scenes = [uncheckedScene(saved), saved.making?.attempt];
  return scenes
    .flatMap((scene) => Object.entries(scene ?? {}))
    .flatMap(([key, value]) => {
      const items = Array.isArray(value) && isRecord(value[0]) ? value : [value];
      return DISPLAY_KEYS.includes(key) ? [] : items.map((item) => key + sorted(item));
    });
}

/** Whether `later` has every body and setting of `earlier`, so that it can stand for both. */
export function holdsAll(later: SavedDrawing, earlier: SavedDrawing): boolean {
  if (later.text === earlier.text) return true;
  const parts = new Set(partsOf(later));
  return partsOf(earlier).every((part) => parts.has(part));
}

export function isEmpty({ walls, balls, emitters, zones, notes }: Scene): boolean {
  return ![walls, balls, emitters, zones, notes].some((list) => list?.length);
}
