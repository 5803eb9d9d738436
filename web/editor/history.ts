import type { UndoRecord } from "../run/undo-record.js";
import type { Drawing } from "../scene/drawing.js";

const MOST_STEPS = 1000;
/** Each step lists every body, so a huge drawing keeps fewer steps, though never too few. */
const MOST_BODIES_LISTED = 8e6;
const FEWEST_STEPS = 20;
/** Beyond this the oldest undo records are forgotten, though never the latest. */
const MOST_RECORD_BYTES = 48e6;

export interface Step {
  /** As the step left it. */
  drawing: Drawing;
  /** A pour does not, so nothing is left of such a step without its undoRecord. */
  changesDrawing: boolean;
  /** What it did to the run. */
  undoRecord?: UndoRecord;
}

/** The steps that undo and redo move between. */
export class History {
  #steps: Step[];
  #index = 0;

  constructor(first: Drawing) {
    this.#steps = [{ drawing: first, changesDrawing: true }];
  }

  get present(): Drawing {
    return this.#steps[this.#index].drawing;
  }

  /** The step that an undo (−1) would take back or a redo (1) make again, and the drawing after. */
  peek(way: -1 | 1): Step | undefined {
    const reached = this.#steps[this.#index + way];
    const crossed = way < 0 ? this.#steps[this.#index] : reached;
    return reached && { ...crossed, drawing: reached.drawing };
  }

  move(way: -1 | 1): void {
    this.#index += way;
  }

  push(step: Step): void {
    const room = Math.floor(MOST_BODIES_LISTED / step.drawing.bodies.length);
    const kept = Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, room));
    this.#steps = [...this.#steps.slice(0, this.#index + 1).slice(-kept), step];
    this.#index = this.#steps.length - 1;
    let bytes = 0;
    const lastTooMany = this.#steps.findLastIndex(({ undoRecord }) => {
      bytes += undoRecord?.bytes ?? 0;
      return bytes > MOST_RECORD_BYTES;
    });
    this.forgetUndoRecords(Math.min(lastTooMany + 1, this.#index));
  }

  /** Leaves the first `count` steps with only what they did to the drawing. */
  forgetUndoRecords(count = this.#steps.length): void {
    for (const step of this.#steps.slice(0, count)) step.undoRecord = undefined;
    const isKept = (step: Step, i: number): boolean => i === 0 || i >= count || step.changesDrawing;
    this.#index = this.#steps.slice(0, this.#index + 1).filter(isKept).length - 1;
    this.#steps = this.#steps.filter(isKept);
  }

  /** Changes every step alike, so that no undo takes the change back. */
  rewrite(change: (drawing: Drawing) => Drawing): void {
    for (const step of this.#steps) step.drawing = change(step.drawing);
  }
}
