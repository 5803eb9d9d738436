// How values are written: their symbols, and their numbers.
import type { Value } from "../../figures/diagram.js";
import { numeral, tuple } from "../../scene/numerals.js";
import { translator } from "../words.js";

export type Symbols = Record<string, string>;

/** The same symbols for the first of two balls and for the second. */
function numbered(...names: string[]): Symbols {
  return Object.fromEntries(
    names.flatMap((name) => [
      [`${name}1`, `{${name}}₁`],
      [`${name}2`, `{${name}}₂`],
    ]),
  );
}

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
  rebound: "{restitution}{shadow}",
  grip: "F",
  kick: "K",
  velocity: "w",
  spin: "ω",
  spinOut: "{spin}′",
  mass: "m",
  momentumIn: "p",
  momentumOut: "{momentumIn}′",
  offset: "p",
  relative: "u",
  relativeOut: "{relative}′",
  quadratic: "f({time})",
  time: "t",
  push: "j",
  slip: "u",
  friction: "μ",
  ...numbered("incident", "reflected", "mass", "spin", "point", "time"),
  incidentMomentum1: "{mass1}{incident1}",
  incidentMomentum2: "{mass2}{incident2}",
  reflectedMomentum1: "{mass1}{reflected1}",
  reflectedMomentum2: "{mass2}{reflected2}",
  wrongProjection: "{projection}?",
  wrongTime: "{time}?",
  wrongReflected: "{reflected}?",
  wrongReflected1: "{reflected1}?",
  wrongReflected2: "{reflected2}?",
  wrongMomentum: "{momentumOut}?",
  wrongSpin: "{spinOut}?",
  spinOut1: "{spin1}′",
  spinOut2: "{spin2}′",
};

/** `replacements` is the `symbols` attribute. */
export function symbolsOf(replacements: string | null = null): Symbols {
  const say = translator(SYMBOLS, replacements, "symbols");
  const filled = (from: Symbols): Symbols =>
    Object.fromEntries(Object.keys(SYMBOLS).map((name) => [name, say(name, from)]));
  // Symbols nest three deep: eI′ holds I′, which holds I.
  return filled(filled(filled({})));
}

const UNITS: [names: RegExp, unit: string][] = [
  [/^mass/, " kg"],
  [/spin/i, " rad/s"],
  [/time/i, " s"],
];

/** A small ball weighs a few grams, so whatever holds a mass keeps three digits. */
function decimalsFor(name: string, value: Value): number {
  const size = Math.max(...[value].flat().map(Math.abs));
  const holdsMass = /^(mass|impulse|grip|momentum)/.test(name);
  return holdsMass && size > 1e-9 ? Math.max(2, 2 - Math.floor(Math.log10(size))) : 2;
}

/** A dash stands for a value that does not exist, such as the angle of a zero vector. */
export function formatValue(name: string, value: Value | undefined): string {
  if (value === undefined) return "–";
  if (typeof value !== "number") return tuple(value, decimalsFor(name, value));
  if (/^(angle|heading|rule|turn|tilt)/.test(name)) return `${numeral(value, 1)}°`;
  if (/^(overlap|mirror|thin|exact)$/.test(name)) return `${numeral(value, 1)} J`;
  if (value === Infinity) return "∞";
  const [, unit = ""] = UNITS.find(([names]) => names.test(name)) ?? [];
  return numeral(value, decimalsFor(name, value)) + unit;
}
