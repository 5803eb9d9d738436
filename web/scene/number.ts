/** A leading zero is left out, since "05" is what remains of a decimal comma in "1,05". */
const DECIMAL = /^[+-]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** A number as people type it, or NaN. `Number` alone would take "" for 0 and "0x10" for 16. */
export function toNumber(text: string): number {
  if (DECIMAL.test(text)) return Number(text);
  const plain = text.trim().replace(/[−–]/g, "-");
  return DECIMAL.test(plain) ? Number(plain) : Number.NaN;
}
