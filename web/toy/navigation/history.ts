// The page's entry in the browser's history, from which a reload and Back find the scene again.
import { IS_FRAMED } from "./address.js";

/**
 * WebKit refuses more than 100 writes in 10 s, or in 30 s in older versions, and a held key makes
 * more edits than that. So after a burst of this many, a write waits for its turn.
 */
const BURST = 30;
const WRITE_INTERVAL_MS = 500;
/** A drawing of more characters takes frames to write, so it waits until the reader pauses or leaves. */
const LONGEST_AT_ONCE = 1e6;
const PAUSE_MS = 3000;

/** What an entry shows, beyond what its address says. */
export interface HistoryState {
  /** The id of one of the reader's drawings. */
  drawing?: string;
  /** The text of a drawing that storage does not hold, being empty, unedited or refused. */
  unstored?: string;
  /** What the address has not led to, but was shown: a drawing's id, or "" for the welcome. */
  fallback?: string;
  /** A player's walls, and their puzzle's key. Storage may refuse them, or get another tab's. */
  played?: { key: string; attempt: object };
}

interface HistoryEntry {
  state: HistoryState;
  address: string;
}

const browsersEntry = (): HistoryEntry => ({ state: history.state ?? {}, address: location.href });

/** The present entry as it should be, and whether the browser's own has yet to be made so. */
let present = browsersEntry();
let isBehind = false;
/** When the writes so far would end, if they were made an interval apart. */
let busyUntil = 0;
let timer: number | undefined;

/** Returns whether the browser has taken the entry. */
function write(method: "pushState" | "replaceState"): boolean {
  if (IS_FRAMED) return false;
  busyUntil = Math.max(busyUntil, Date.now()) + WRITE_INTERVAL_MS;
  try {
    history[method](present.state, "", present.address);
    isBehind = false;
    return true;
  } catch (error) {
    if (error instanceof DOMException) return false;
    throw error;
  }
}

export function historyState(): HistoryState {
  return present.state;
}

/** Brings the browser's entry up to date at once. */
function flushEntry(): void {
  clearTimeout(timer);
  if (isBehind) write("replaceState");
}

export function replaceEntry(state: HistoryState, address = location.href): void {
  const briefOf = (entry: HistoryState): string => JSON.stringify({ ...entry, unstored: 0 });
  const isSame =
    state.unstored === present.state.unstored && briefOf(state) === briefOf(present.state);
  isBehind ||= !isSame || address !== present.address;
  present = { state, address };
  const turn = busyUntil - BURST * WRITE_INTERVAL_MS - Date.now();
  const wait = Math.max(turn, (state.unstored?.length ?? 0) > LONGEST_AT_ONCE ? PAUSE_MS : 0);
  clearTimeout(timer);
  // Options are read from the address, so a new one cannot wait.
  if (wait > 0 && address === location.href) timer = setTimeout(flushEntry, wait);
  else flushEntry();
}

/** Returns whether there is a new entry. */
export function pushEntry(state: HistoryState, address = location.href): boolean {
  flushEntry();
  present = { state, address };
  isBehind = true;
  return write("pushState");
}

/** Call when the browser has gone to another entry. Returns the one that it has left. */
export function leaveEntry(): HistoryEntry {
  const left = present;
  present = browsersEntry();
  isBehind = false;
  return left;
}

// Chromium and Firefox keep a write that is made at the first of these. An iPhone has only the others.
for (const type of ["beforeunload", "pagehide", "visibilitychange"]) {
  window.addEventListener(type, flushEntry);
}
