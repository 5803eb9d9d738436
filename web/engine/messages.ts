import { CaromError } from "./error.js";

const LONGEST_QUOTE = 60;
const MOST_ITEMS_QUOTED = 5;

/** Ends a rule about numbers. */
export const DECIMAL_POINT = " with a decimal point, not a decimal comma";

/** `place` is a path such as `balls[2].radius`; `fault` says what is wrong and how to mend it. */
export function refusal(code: string, place: string, fault: string): CaromError {
  return new CaromError(code, `${place || "scene"}: ${fault}.`);
}

export function within(place: string, key: string | number): string {
  if (typeof key === "number") return `${place}[${key}]`;
  return place ? `${place}.${key}` : key;
}

/** Whether it is an array, plain or typed. */
export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** A short rendering of any value, however large, deep or cyclic. */
export function quote(value: unknown, depth = 2): string {
  if (typeof value === "string") {
    const isLong = value.length > LONGEST_QUOTE;
    return JSON.stringify(isLong ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (isList(value)) {
    const shown = value.slice(0, depth > 0 ? MOST_ITEMS_QUOTED : 0);
    const items = Array.from(shown, (item) => quote(item, depth - 1));
    if (shown.length < value.length) items.push("…");
    return `[${items.join(", ")}]`;
  }
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function camelCase(name: string): string {
  return name.replace(/-./g, (dashed) => dashed[1].toUpperCase());
}
