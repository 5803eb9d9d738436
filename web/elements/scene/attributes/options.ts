// The attributes that say how a scene is shown, rather than what is in it.

import { TOOL_NAMES } from "../../../editor/tools/index.js";
import { quote, refusal } from "../../../engine/messages.js";
import { readPlot, writePlot } from "../../../measure/plot-words.js";
import { readNumbers, readWords } from "../../../scene/attributes.js";
import { SHOWS, type Shows } from "../../../view/stage.js";
import { type Symbols, symbolsOf } from "../../figure/notation.js";
import { type Say, translator } from "../../words.js";
import { ENGLISH, type Word } from "../english.js";

export const FLAGS = ["paused", "locked", "sound", "standalone"];
export const OPTIONS = [
  ...FLAGS,
  "controls",
  "show",
  "plot",
  "loop",
  "speed",
  "pause-on",
  "symbols",
  "words",
  "theme",
];

const ACTIONS = [
  ...(["play", "reset", "rewind", "step", "slow", "explain"] as const),
  ...(["drop", "undo", "clear", "zoom", "settings", "data"] as const),
];
/** Named in `controls`, these stand in the open. `settings` has them too, folded away. */
export const SLIDERS = [
  "restitution",
  "gravity",
  "friction",
  "rolling-resistance",
  "table-friction",
] as const;

export type Control = (typeof ACTIONS | typeof SLIDERS | typeof TOOL_NAMES)[number] | "sound";

const ALL: Control[] = [...ACTIONS, ...TOOL_NAMES];
const USUAL: Control[] = ["play", "reset", "draw", "drop"];
/** Other forms that authors will type. */
const SYNONYMS: Record<string, string> = {
  pause: "play",
  eraser: "erase",
  notes: "note",
  trails: "trail",
  normal: "normals",
};
const FASTEST = 8;

export interface Options {
  controls: ReadonlySet<Control>;
  /** If it is not given, the scene decides. */
  shows?: Shows;
  /** If it is given, it overrides the scene's. */
  plot?: string;
  /** `show` is "none", which also leaves out the marks and the counts that have no word. */
  isBare: boolean;
  /** Seconds after which it starts again, or 0 for when all is still. */
  loop?: number;
  speed: number;
  stopsAtEachBounce: boolean;
  isLocked: boolean;
  hasSound: boolean;
  /** It is the whole page, so there is nothing else to scroll. */
  isStandalone: boolean;
  symbols: Symbols;
  say: Say<Word>;
}

function readSet<Item extends string>(
  text: string,
  name: string,
  known: readonly Item[],
  all = known,
): Set<Item> {
  const synonyms = Object.keys(SYNONYMS).filter((word) => known.includes(SYNONYMS[word] as Item));
  const words = readWords(text, name, [...known, ...synonyms, "all", "none"]);
  const expand = (word: string): readonly string[] =>
    word === "all" ? all : word === "none" ? [] : [SYNONYMS[word] ?? word];
  return new Set(words.flatMap(expand) as Item[]);
}

function readPositive(text: string | null, name: string, most: number): number | undefined {
  if (!text?.trim()) return undefined;
  const [value] = readNumbers(text, name, 1);
  if (value > 0 && value <= most) return value;
  throw refusal("bad-attribute", name, `must be above 0 and at most ${most} (got ${quote(text)})`);
}

export function readOptions(read: (name: string) => string | null): Options {
  const [controls, show, plot, loop] = ["controls", "show", "plot", "loop"].map(read);
  // XHTML and some frameworks give a value to an attribute that needs none.
  const loopSeconds = loop === "loop" || loop === "true" ? "" : loop;
  return {
    controls: controls?.trim()
      ? readSet<Control>(controls, "controls", [...ALL, ...SLIDERS, "sound"], ALL)
      : new Set(USUAL),
    shows: show === null ? undefined : readSet(show, "show", SHOWS),
    plot: plot === null ? undefined : writePlot(readPlot(plot)),
    isBare: show?.trim().toLowerCase() === "none",
    // React 18 writes `loop={false}` as this text.
    loop:
      loop === null || loop === "false" ? undefined : (readPositive(loopSeconds, "loop", 1e6) ?? 0),
    speed: readPositive(read("speed"), "speed", FASTEST) ?? 1,
    stopsAtEachBounce: readSet(read("pause-on") ?? "", "pause-on", ["bounce"]).size > 0,
    isLocked: read("locked") !== null,
    hasSound: read("sound") !== null,
    isStandalone: read("standalone") !== null,
    symbols: symbolsOf(read("symbols")),
    say: translator(ENGLISH, read("words")),
  };
}
