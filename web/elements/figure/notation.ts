// How values are written: their symbols, and their numbers.
import type { Value } from "../../figures/sheet.js";
import { numeral, tuple } from "../../scene/numerals.js";
import { translator } from "../words.js";

export type Symbols = Record<string, string>;

/** One symbol may be built from others, so that it follows when they are renamed. */
export const SYMBOLS: Symbols = {
  incident: "I",
  normal: "n",
  shadow: "{incident}′",
  tangential: "L",
  reflected: "R",
  restitution: "e",
  speed: "s",
  impulse: "J",
  angleIn: "α",
  angleOut: "β",
  headingIn: "θ",
  headingOut: "{headingIn}′",
  rule: "φ",
  from: "A",
  to: "B",
  direction: "v",
  perpendicular: "perp({direction})",
  length: "‖{direction}‖",
  point: "P",
  factor: "t",
  projection: "Q",
  radius: "r",
  distance: "d",
  mirrored: "{point}′",
  center: "C",
};

/** `replacements` is the `symbols` attribute. */
export function symbolsOf(replacements: string | null = null): Symbols {
  const say = translator(SYMBOLS, replacements, "symbols");
  const filled = (from: Symbols): Symbols =>
    Object.fromEntries(Object.keys(SYMBOLS).map((name) => [name, say(name, from)]));
  return filled(filled({}));
}

/** A dash stands for a value that does not exist, such as the angle of a zero vector. */
export function written(name: string, value: Value | undefined): string {
  if (value === undefined) return "–";
  if (typeof value !== "number") return tuple(value);
  if (/^(angle|heading|rule|turn|tilt)/.test(name)) return `${numeral(value, 1)}°`;
  return /^(overlap|mirror|thin|exact)$/.test(name) ? `${numeral(value, 1)} J` : numeral(value);
}
