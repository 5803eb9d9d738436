// Reads a figure's attributes.
import { quote, refusal } from "../../engine/messages.js";
import type { Kind, Value } from "../../figures/diagram.js";
import { RANGES } from "../../figures/handles.js";
import { KINDS } from "../../figures/kinds/index.js";
import { readNumbers, readWords } from "../../scene/attributes.js";
import { translator } from "../words.js";
import type { Vocabulary } from "./drawing.js";
import { ENGLISH } from "./english.js";
import { SYMBOLS, symbolsOf } from "./notation.js";

const INPUTS = [...new Set(Object.values(KINDS).flatMap(({ defaults }) => Object.keys(defaults)))];
export const ATTRIBUTES = [
  ...INPUTS,
  ...["kind", "controls", "hide", "y-axis", "symbols", "words", "paused", "theme"],
];

/** No coordinate may be further from zero, so that an endless wall always crosses the picture. */
export const LARGEST = 1000;

/** A coordinate nearer to zero than this is zero, so that no quotient overflows. */
const SMALLEST = 1e-12;

export interface Options extends Vocabulary {
  kind: Kind;
  inputs: Record<string, Value>;
  /** The inputs that the reader can change. */
  controls: string[];
  hidden: string[];
  /** The y that points up the page: 1 or −1. */
  up: number;
}

export function readOptions(read: (name: string) => string | null): Options {
  const words = (name: string, known: string[]): string[] =>
    readWords(read(name) ?? "", name, known);
  const kind = KINDS[words("kind", Object.keys(KINDS))[0] ?? "reflection"];
  const up = words("y-axis", ["up", "down"])[0] === "down" ? -1 : 1;
  const readInput = (name: string, usual: Value): Value => {
    if (name === "mistake") return read(name) === null ? 0 : 1;
    const text = read(name)?.trim();
    const isVector = Array.isArray(usual);
    // The default picture stays the right way up.
    if (!text) return isVector ? usual.with(1, usual[1] * up + 0) : usual;
    const [least, most] = RANGES[name] ?? [-LARGEST, LARGEST];
    if (most === Infinity && /^(∞|inf|infinity)$/i.test(text)) return most;
    const numbers = readNumbers(text, name, isVector ? usual.length : 1).map((n) =>
      Math.abs(n) < SMALLEST ? 0 : n,
    );
    const largest = Math.min(most, LARGEST);
    if (numbers.every((n) => n >= least && n <= largest)) return isVector ? numbers : numbers[0];
    const range = `from ${least} to ${largest}${most === Infinity ? ", or Infinity" : ""}`;
    throw refusal("bad-attribute", name, `must be ${range} (got ${quote(text)})`);
  };
  const names = Object.keys(kind.defaults);
  const controls = words("controls", [...names, "all", "none"]);
  return {
    kind,
    up,
    inputs: Object.fromEntries(
      Object.entries(kind.defaults).map(([name, usual]) => [name, readInput(name, usual)]),
    ),
    controls: controls.length === 0 || controls.includes("all") ? names : controls,
    hidden: words("hide", ["formula", "grid", "wall", ...Object.keys(SYMBOLS)]),
    symbols: symbolsOf(read("symbols")),
    say: translator(ENGLISH, read("words")),
  };
}
