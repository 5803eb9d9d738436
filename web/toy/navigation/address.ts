// The page's address holds the same options as the element's attributes, after ? or after #.

import { FLAGS, OPTIONS } from "../../elements/scene/attributes/options.js";
import { SOURCES } from "../../elements/scene/attributes/source.js";
import { SCENE_ATTRIBUTES } from "../../scene/attributes.js";

export const SCENE_OPTIONS = [...SOURCES, ...SCENE_ATTRIBUTES];
export const OTHER_OPTIONS = OPTIONS.filter((name) => name !== "standalone");

/** A page inside another one stores nothing, and leaves the history and the wheel alone. */
export const IS_FRAMED = window.self !== window.top;

/** What an entry of the browser's history shows, beyond what its address says. */
export interface Visit {
  /** The id of one of the reader's drawings. */
  drawing?: string;
  /** A drawing that storage does not hold, being empty, unedited or refused, for a reload. */
  unstored?: string;
  preset?: string;
  puzzle?: string;
}

/** While a dialog has an entry of its own: the address under it, and what that entry now says. */
let cover: { under: string; visit: Visit; address: string; isLifting?: boolean } | undefined;

export function readAddress(): URLSearchParams {
  // Of two values the first counts, and what follows # is the more particular.
  const typed = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
  // Some chat programs escape the = and the &, which leaves whole options inside one name.
  const options = [...typed].flatMap(([name, value]) =>
    name.includes("=") ? [...new URLSearchParams(name)] : [[name, value]],
  );
  return new URLSearchParams(options);
}

/** An option as its attribute takes it. In an address, `paused=0` means what it says. */
export function attributeFor(name: string): string | null {
  const value = readAddress().get(name);
  const isSwitch = FLAGS.includes(name) || name === "loop";
  return isSwitch && (value === "0" || value === "false") ? null : value;
}

/** This page's address with no options, or that of a file beside it. */
export function addressOf(file = ""): string {
  return new URL(file, location.href.split(/[?#]/)[0]).href;
}

export function presentVisit(): Visit {
  return history.state ?? {};
}

function addressWith(options: URLSearchParams): string {
  return addressOf() + (options.size > 0 ? `#${options}` : "");
}

function write(method: "pushState" | "replaceState", visit: Visit, address: string): void {
  if (IS_FRAMED) return;
  try {
    history[method](visit, "", address);
    if (cover) Object.assign(cover, { visit, address });
  } catch (error) {
    // Browsers limit how often and how much a page may write here. The next edit writes again.
    if (!(error instanceof DOMException)) throw error;
  }
}

function optionsFor({ preset, puzzle }: Visit): URLSearchParams {
  const options = readAddress();
  for (const name of [...SCENE_OPTIONS, "puzzle"]) options.delete(name);
  if (preset) options.set("preset", preset);
  if (puzzle) options.set("puzzle", puzzle);
  return options;
}

/** Makes a reload show this, rather than what the address first asked for. */
export function replaceVisit(visit: Visit): void {
  if (JSON.stringify(visit) !== JSON.stringify(presentVisit()))
    write("replaceState", visit, addressWith(optionsFor(visit)));
}

/** Goes on to another scene, so that Back returns to this one. */
export function pushVisit(visit: Visit): void {
  const options = optionsFor(visit);
  // A plot names the bodies of the scene that is being left.
  options.delete("plot");
  if (JSON.stringify(visit) === JSON.stringify(presentVisit())) return;
  // A scene that is chosen in a dialog takes over the dialog's entry.
  write(cover ? "replaceState" : "pushState", visit, addressWith(options));
  if (!cover?.isLifting) cover = undefined;
}

/** Adds an entry for a dialog. If a scene takes that over, Back leads to `standIn`. */
export function coverVisit(standIn?: Visit): void {
  if (cover || IS_FRAMED) return;
  const [visit, address] = [presentVisit(), location.href];
  if (standIn) replaceVisit(standIn);
  const [under, before] = [location.href, history.state];
  write("pushState", visit, address);
  // Each entry has a state of its own, so the same one means that the browser has refused.
  if (history.state !== before) cover = { under, visit, address };
}

/** Takes a dialog's entry away. */
export function liftCover(): void {
  if (!cover || cover.isLifting) return;
  cover.isLifting = true;
  history.back();
}

/** Call at each `popstate`. Says who has left a dialog's entry, if that is all that has happened. */
export function leaveCover(): "reader" | "page" | undefined {
  const left = cover;
  cover = undefined;
  if (left?.under !== location.href) return undefined;
  write("replaceState", left.visit, left.address);
  return left.isLifting ? "page" : "reader";
}

export function keepOption(name: string, value: string): void {
  const options = readAddress();
  if (options.get(name) === value) return;
  options.set(name, value);
  write("replaceState", presentVisit(), addressWith(options));
}

export function dropOption(name: string): void {
  const options = readAddress();
  if (!options.has(name)) return;
  options.delete(name);
  write("replaceState", presentVisit(), addressWith(options));
}
