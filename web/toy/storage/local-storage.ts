// The browser's localStorage. What it refuses is held for as long as the page lasts, and tried again.
import { IS_FRAMED } from "../navigation/address.js";

const unstored = new Map<string, string>();

/** The browser's storage, if this page may use it. Where it is blocked, even asking throws. */
export function storage(): Storage | undefined {
  try {
    return IS_FRAMED ? undefined : (localStorage ?? undefined);
  } catch {
    return undefined;
  }
}

/** Call after any change to storage, which may have made room. */
export function retryUnstored(): void {
  const area = storage();
  if (!area) return;
  for (const [key, text] of unstored) {
    try {
      area.setItem(key, text);
      unstored.delete(key);
    } catch {
      // There is still no room for this item, but there may be for the next.
    }
  }
}

export function itemKeys(): string[] {
  return [...new Set([...unstored.keys(), ...Object.keys(storage() ?? {})])];
}

/** Whether an item will be lost with the page. */
export function isUnstored(key: string): boolean {
  return unstored.has(key);
}

export function readItem(key: string): string | undefined {
  return unstored.get(key) ?? storage()?.getItem(key) ?? undefined;
}

export function writeItem(key: string, text: string): void {
  unstored.set(key, text);
  retryUnstored();
}

export function removeItem(key: string): void {
  unstored.delete(key);
  storage()?.removeItem(key);
  retryUnstored();
}
