// What Carom aims for. The parts note these as they measure, and they are printed last, apart from
// the figures that go into the docs.
import { multiple, printTable } from "./report.js";

const bars = [];

const barOf =
  (relation, holds) =>
  (title, measured, bar, format = multiple) => {
    const verdict = holds(measured, bar) ? "yes" : "**no**";
    bars.push([title, format(measured), `${relation} ${format(bar)}`, verdict]);
  };

/** Each notes a bar: `atMost(title, measured, bar, format)`. */
export const atMost = barOf("at most", (measured, bar) => measured <= bar);
export const atLeast = barOf("at least", (measured, bar) => measured >= bar);
export const under = barOf("under", (measured, bar) => measured < bar);

export function printBars() {
  if (bars.length === 0) return;
  printTable("Bars", [["Figure", "Measured", "Bar", "Met"], ...bars]);
  console.log(
    "The bars are for BALLS=5000. Beyond them, the goal is 10 times the firm Box2D's speed.",
  );
}
