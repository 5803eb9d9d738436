import { quote } from "./messages.js";

/** No known word is longer, and the cost of comparing grows with the length. */
const LONGEST_COMPARED = 32;

/** The fewest letters to add, drop or change to turn one word into the other. */
export function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, i) => i);
  for (const letter of from) {
    const row = [above[0] + 1];
    for (let i = 0; i < to.length; i++) {
      row.push(Math.min(row[i] + 1, above[i + 1] + 1, above[i] + (letter === to[i] ? 0 : 1)));
    }
    above = row;
  }
  return above[to.length];
}

/** A word that has been cut short or jumbled is nearer to its whole than to any other. */
export function nearestOf(word: string, known: readonly string[]): string {
  const typed = word.slice(0, LONGEST_COMPARED).toLowerCase();
  const distances = known.map((each) => {
    const other = each.toLowerCase();
    const isClose = other.startsWith(typed) || `${[...other].sort()}` === `${[...typed].sort()}`;
    return editDistance(typed, other) / (isClose ? LONGEST_COMPARED : 1);
  });
  return known[distances.indexOf(Math.min(...distances))];
}

/** The fault and the mend for a `word` that is not a known one of its `kind`, such as "key". */
export function unknownWord(kind: string, word: string, known: readonly string[]): string {
  const nearest = nearestOf(word, known);
  return `unknown ${kind} ${quote(word)} (the nearest is "${nearest}"); use one of ${known.join(", ")}`;
}
