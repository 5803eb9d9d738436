// What bounds the work of reading an SVG. docs/scenes.md states these.
import { CaromError } from "../../engine/error.js";

const LIMITS = {
  size: [10e6, "is larger than 10 MB; take out any images that it holds"],
  elements: [20000, "has more than 20,000 elements, counting each copy; simplify it"],
  segments: [20000, "has more than 20,000 lines and curves, counting each copy; simplify it"],
  geometry: [2e6, "has more than 2 MB of coordinates, counting each copy; simplify it"],
  rules: [2000, "has more than 2,000 style rules; save it with presentation attributes"],
  masking: [500000, "has a mask with too many holes; apply or release it"],
  nesting: [200, "has groups more than 200 deep; ungroup them"],
  uses: [10, "has <use> more than 10 deep, or one that refers to itself; unlink the copies"],
} as const;

type Limit = keyof typeof LIMITS;
/** Adds to a running total, and refuses the file once that is past its limit. */
export type Spend = (name: Limit, amount: number) => void;

export function checkLimit(name: Limit, amount: number): void {
  const [most, fault] = LIMITS[name];
  if (amount > most) throw new CaromError("too-large", `This SVG ${fault}.`);
}

export function newBudget(): Spend {
  const spent: Partial<Record<Limit, number>> = {};
  return (name, amount) => {
    spent[name] = (spent[name] ?? 0) + amount;
    checkLimit(name, spent[name]);
  };
}

/** WebKit writes XML's entities out without any bound, so the size counts as if it had. */
export function checkEntities(text: string): void {
  const sizes = new Map(["amp", "lt", "gt", "quot", "apos"].map((name) => [name, 1]));
  const sizeOf = (source: string, unknown: number): number =>
    source
      .split("&")
      .slice(1)
      .reduce((sum, rest) => sum + (sizes.get(rest.split(";", 1)[0]) ?? unknown), source.length);
  for (const declaration of text.split("<!ENTITY").slice(1)) {
    const [, name, value] = /^\s+([\w.:-]+)\s+("[^"]*"|'[^']*')/.exec(declaration) ?? [];
    const size = value && !sizes.has(name) ? sizeOf(value, Infinity) : Infinity;
    if (size === Infinity) {
      const fault = "has an XML entity that cannot be written out; export it as plain SVG";
      throw new CaromError("bad-svg", `This SVG ${fault}.`);
    }
    sizes.set(name, size);
  }
  checkLimit("size", sizeOf(text, 0));
}
