// Numbers as people read them.

/** A measured value that is smaller than this is rounding error. */
const NOISE = 1e-10;

/** Drops the noise that arithmetic leaves in the last digits, so that files stay readable. */
export function tidy(value: number): number {
  return Number(Number(value.toFixed(12)).toPrecision(10)) + 0;
}

export function roundTo(value: number, step: number): number {
  return tidy(Math.round(value / step) * step);
}

/** A number with at most this many decimals, and a true minus sign. */
export function numeral(value: number, decimals = 2): string {
  return String(Number(value.toFixed(decimals))).replace("-", "−");
}

/** Numbers in brackets, such as "(4, −2)". */
export function tuple(values: readonly number[], decimals = 2): string {
  return `(${values.map((value) => numeral(value, decimals)).join(", ")})`;
}

/** A measured value: two decimals, or three digits below 1. Only an exact one drops its zeros. */
export function reading(measured: number): string {
  const value = Math.abs(measured) < NOISE ? 0 : tidy(measured);
  const text = Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2);
  return (Number(text) === value ? `${value}` : text).replace("-", "−");
}

/** The smallest of 1, 2 and 5 times a power of ten that is at least `least`. */
export function roundStep(least: number): number {
  const power = Math.floor(Math.log10(least));
  const steps = [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`));
  return steps.find((step) => step >= least * (1 - NOISE)) as number;
}

/** The multiples of `step` from `low` to `high`, each with its numeral, as on an axis. */
export function ticks(low: number, high: number, step: number): [value: number, text: string][] {
  const [first, last] = [Math.ceil(low / step - 1e-6), Math.floor(high / step + 1e-6)];
  return Array.from({ length: last - first + 1 }, (_, i) => {
    const value = Number(((first + i) * step).toPrecision(14));
    return [value, `${value}`.replaceAll("-", "−")];
  });
}
