// The page's address holds the same options as the element's attributes, after ? or after #.

import { FLAGS, OPTIONS } from "../elements/scene/options.js";
import { SOURCES } from "../elements/scene/source.js";
import { SCENE_ATTRIBUTES } from "../scene/attributes.js";

export const SCENE_OPTIONS = [...SOURCES, ...SCENE_ATTRIBUTES];
export const OTHER_OPTIONS = OPTIONS.filter((name) => name !== "standalone");

/** A page inside another one stores nothing, and leaves the history and the wheel alone. */
export const IS_FRAMED = window.self !== window.top;

export function readAddress(): URLSearchParams {
  // Of two values the first counts, and what follows # is the more particular.
  return new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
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

/** The drawing that this tab showed before it was reloaded. */
export function rememberedDrawing(): string | undefined {
  return history.state?.drawing;
}

/** Makes a reload show a drawing or a preset, rather than what the address first asked for. */
export function rememberInAddress({
  drawing,
  preset,
}: {
  drawing?: string;
  preset?: string;
}): void {
  if (IS_FRAMED || (drawing && drawing === rememberedDrawing())) return;
  const options = readAddress();
  for (const name of SCENE_OPTIONS) options.delete(name);
  if (preset) options.set("preset", preset);
  history.replaceState({ drawing }, "", addressOf() + (options.size > 0 ? `#${options}` : ""));
}
