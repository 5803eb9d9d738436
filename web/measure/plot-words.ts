// The `plot` attribute: quantities and pairs of them, parted by spaces or commas.
import { quote, refusal } from "../engine/messages.js";
import { parseQuantity, type Quantity, TOTAL_NAMES } from "./quantity.js";

export const SPEEDS = "speeds";
const NONE = "none";
const AGAINST = "~";
/** Marks that would end a name, or be lost from it. */
const AWKWARD = /[\s,;"~]/;
const WORD = /"((?:[^"]|"")*)"(\.\w*)|~|[^\s,;~]+/g;

/** One quantity against another. */
export type Pair = [up: Quantity, across: Quantity];

export interface Plotted {
  /** The quantities that are drawn against time. */
  quantities: Quantity[];
  pairs: Pair[];
  hasSpeeds: boolean;
}

/** Words that are no quantity by themselves begin the next one's name, as in "red ball.y". */
function wordsIn(text: string): string[] {
  const words: string[] = [];
  let begun: string[] = [];
  for (const [word, quoted, field] of text.matchAll(WORD)) {
    if (quoted !== undefined) words.push(quoted.replaceAll('""', '"') + field);
    else if (word === AGAINST) words.push(...begun.splice(0), word);
    else if (word.includes(".")) {
      words.push([...begun, word].join(" "));
      begun = [];
    } else if ([...TOTAL_NAMES, SPEEDS, NONE].includes(word.toLowerCase())) {
      words.push(word.toLowerCase());
    } else begun.push(word);
  }
  return [...words, ...begun];
}

export function withoutRepeats(quantities: Quantity[]): Quantity[] {
  return [...new Map(quantities.map((each) => [each.label, each])).values()];
}

export function labelOfPair([up, across]: Pair): string {
  return `${up.label}${AGAINST}${across.label}`;
}

export function readPlot(text: string): Plotted {
  const words = wordsIn(text);
  const quantities: Quantity[] = [];
  const pairs = new Map<string, Pair>();
  for (let i = 0; i < words.length; i++) {
    const [word, mark, other = AGAINST] = words.slice(i, i + 3);
    if (word === AGAINST || (mark === AGAINST && other === AGAINST)) {
      const fault = `must have one quantity on each side of ~, as "A.vy~A.y" (got ${quote(text)})`;
      throw refusal("bad-attribute", "plot", fault);
    }
    if (mark === AGAINST) {
      const pair: Pair = [parseQuantity(word, "plot"), parseQuantity(other, "plot")];
      pairs.set(labelOfPair(pair), pair);
      i += 2;
    } else if (word !== SPEEDS && word !== NONE) {
      quantities.push(parseQuantity(word, "plot", [SPEEDS]));
    }
  }
  const hasSpeeds = words.includes(SPEEDS);
  return { quantities: withoutRepeats(quantities), pairs: [...pairs.values()], hasSpeeds };
}

function wordFor({ name = "", field, label }: Quantity): string {
  return AWKWARD.test(name) ? `"${name.replaceAll('"', '""')}".${field}` : label;
}

export function writePlot({ quantities, pairs, hasSpeeds }: Plotted): string {
  const words = [
    ...quantities.map(wordFor),
    ...pairs.map((pair) => pair.map(wordFor).join(AGAINST)),
    ...(hasSpeeds ? [SPEEDS] : []),
  ];
  return words.join(" ") || NONE;
}
