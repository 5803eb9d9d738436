// The page's address holds the same options as the element's attributes, after ? or after #.

import { FLAGS, OPTIONS } from "../../elements/scene/attributes/options.js";
import { SOURCES } from "../../elements/scene/attributes/source.js";
import { SCENE_ATTRIBUTES } from "../../scene/attributes.js";

export const SCENE_OPTIONS = [...SOURCES, ...SCENE_ATTRIBUTES];
/** The options by which an address names a scene. */
export const LINK_OPTIONS = [...SCENE_OPTIONS, "puzzle"];
export const OTHER_OPTIONS = OPTIONS.filter((name) => name !== "standalone");

/** A page inside another one stores nothing, and leaves the history and the wheel alone. */
export const IS_FRAMED = window.self !== window.top;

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

/** The present address, with some options left out and others put in. */
export function addressWithout(names: string[], added: Record<string, string> = {}): string {
  const kept = [...readAddress()].filter(([name]) => !names.includes(name));
  const options = `${new URLSearchParams([...kept, ...Object.entries(added)])}`;
  return addressOf() + (options && `#${options}`);
}

/** The address of another scene, shown in the same way. A plot names bodies, so it stays behind. */
export function sceneAddress(link?: { preset: string } | { puzzle: string }): string {
  return addressWithout([...LINK_OPTIONS, "plot"], link);
}
