import { IS_FRAMED } from "../navigation/address.js";

/** The browser's storage, if this page may use it. Where it is blocked, even asking throws. */
export function storage(): Storage | undefined {
  try {
    return IS_FRAMED ? undefined : (localStorage ?? undefined);
  } catch {
    return undefined;
  }
}

/** Returns whether the text was stored. */
export function tryStoring(key: string, text: string): boolean {
  try {
    storage()?.setItem(key, text);
    return storage() !== undefined;
  } catch {
    return false;
  }
}
