/** A leading zero is left out, since "05" is what remains of a decimal comma in "1,05". */
const DECIMAL = /^[+-]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** A number as people type it, or NaN. `Number` alone would take "" for 0 and "0x10" for 16. */
export function toNumber(text: string): number {
  // A minus sign and an en dash, escaped so that the script is ASCII and reads alike in any page.
  const plain = text.trim().replace(/[\u2212\u2013]/g, "-");
  return DECIMAL.test(plain) ? Number(plain) : Number.NaN;
}
