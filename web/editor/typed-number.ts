// A number as a person types it into a field, on any keyboard.

const PLAIN = /^(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
/** Half of the world reads "1,250" as 1250, and half as 1.25. */
const AMBIGUOUS = /^[1-9]\d{0,2},\d{3}$/;
/** Digits in threes, such as "1,250.5", "1.250,5" and "1 250". */
const GROUPED = /^([1-9]\d{0,2}([ ,.'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const FRACTION = /^(?:(\d+) )?([^ /]+) ?\/ ?([^ /]+)$/;

/** Full-width forms and ½ become ASCII. Normalising all the text would make "10²" into 102. */
function plainText(text: string): string {
  return text
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC")}`)
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–—‐‑‒]/g, "-")
    .replaceAll("⁄", "/")
    .replace(/\s+/g, " ")
    .trim();
}

function decimalsIn(text: string): number[] {
  if (AMBIGUOUS.test(text)) return [".", ""].map((mark) => Number(text.replace(",", mark)));
  const pointed = text.replace(",", ".");
  if (PLAIN.test(pointed)) return [Number(pointed)];
  const [, whole, , decimals = "0"] = GROUPED.exec(text) ?? [];
  return whole ? [Number(`${whole.replace(/\D/g, "")}.${decimals}`)] : [];
}

function magnitudesIn(text: string): number[] {
  const [, whole = "0", above, below] = FRACTION.exec(text) ?? [];
  if (!above) return decimalsIn(text);
  return decimalsIn(above).flatMap((top) =>
    decimalsIn(below).map((bottom) => Number(whole) + top / bottom),
  );
}

/** The numbers that a text may mean: none, one, or several if it is ambiguous. It may end in `unit`. */
export function readingsOf(typed: string, unit = ""): number[] {
  const text = plainText(typed);
  const bare = text.endsWith(unit) ? text.slice(0, text.length - unit.length) : text;
  const sign = bare.startsWith("-") ? -1 : 1;
  const magnitudes = magnitudesIn(bare.replace(/^[+-]/, "").trim());
  // Adding 0 turns −0 into 0.
  return magnitudes.filter(Number.isFinite).map((magnitude) => sign * magnitude + 0);
}
