// The bar that says what to do, and what is left to do it with.

import { html, nothing } from "lit";
import { Check } from "lucide";
import type { Sketch } from "../../../editor/sketch.js";
import { numeral } from "../../../scene/numerals.js";
import { icon } from "../../icon.js";
import type { Ui } from "../ui.js";
import type { Puzzle } from "./puzzle.js";

/** Characters. A task's longer text may have to scroll, so keys must be able to reach it. */
const LONGEST_UNSCROLLED = 120;

export interface TaskBarParts {
  ui: Pick<Ui, "say">;
  sketch: Pick<Sketch, "drawing">;
  puzzle: Puzzle;
}

function standing({ puzzle, ui: { say } }: TaskBarParts): unknown {
  const { left, isSolved } = puzzle;
  if (!left) return undefined;
  if (isSolved) return html`<b>${icon(Check)}${say("solved")}</b>`;
  const amounts = [
    left.walls < Infinity && say("wallsLeft", { count: left.walls }),
    left.ink < Infinity && say("inkLeft", { length: numeral(left.ink, left.ink < 1 ? 2 : 1) }),
  ];
  return amounts.filter(Boolean).map((amount) => html`<span>${amount}</span> `);
}

export function taskBar(parts: TaskBarParts): unknown {
  const { sketch, puzzle, ui } = parts;
  const { task } = sketch.drawing.head;
  if (!task) return undefined;
  const offer = puzzle.offer?.();
  return html`<div class="task" part="task" role="group" aria-label=${ui.say("task")}>
    <p dir="auto" tabindex=${task.text.length > LONGEST_UNSCROLLED ? 0 : nothing}>${task.text}</p>
    <div class="standing">
      <div role="status">${standing(parts)}</div>
      ${offer && html`<button @click=${offer.run}>${offer.label}</button>`}
    </div>
  </div>`;
}
