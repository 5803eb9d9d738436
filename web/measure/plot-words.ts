// The `plot` attribute: quantities, parted by spaces or commas.
import { parseQuantity, type Quantity, TOTAL_NAMES } from "./quantity.js";

export const SPEEDS = "speeds";
const NONE = "none";
/** Marks that would end a name, or be lost from it. */
const AWKWARD = /[\s,;"]/;
const WORD = /"((?:[^"]|"")*)"(\.\w*)|[^\s,;]+/g;

export interface Plotted {
  /** The quantities that are drawn against time. */
  quantities: Quantity[];
  hasSpeeds: boolean;
}

/** Words that are no quantity by themselves begin the next one's name, as in "red ball.y". */
function wordsIn(text: string): string[] {
  const words: string[] = [];
  let begun: string[] = [];
  for (const [word, quoted, field] of text.matchAll(WORD)) {
    if (quoted !== undefined) words.push(quoted.replaceAll('""', '"') + field);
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

export function readPlot(text: string): Plotted {
  const words = wordsIn(text);
  const quantities = words
    .filter((word) => word !== SPEEDS && word !== NONE)
    .map((word) => parseQuantity(word, "plot", [SPEEDS]));
  return { quantities: withoutRepeats(quantities), hasSpeeds: words.includes(SPEEDS) };
}

export function writePlot({ quantities, hasSpeeds }: Plotted): string {
  const words = quantities.map(({ name = "", field, label }) =>
    AWKWARD.test(name) ? `"${name.replaceAll('"', '""')}".${field}` : label,
  );
  return [...words, ...(hasSpeeds ? [SPEEDS] : [])].join(" ") || NONE;
}
