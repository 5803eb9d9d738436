import type { Moment } from "../run/track.js";
import type { Drawing } from "../scene/drawing.js";

const MOST_STEPS = 1000;
/** Each step lists every body, so a huge drawing keeps fewer steps, though never too few. */
const MOST_BODIES_LISTED = 8e6;
const FEWEST_STEPS = 20;
/** Beyond this the moments furthest from the present step are forgotten, though never the nearest. */
const MOST_MOMENT_BYTES = 96e6;

export interface Step {
  /** The drawing as the step left it. */
  drawing: Drawing;
  /** A pour does not change the drawing, so nothing is left of such a step without its moments. */
  changesDrawing: boolean;
  changesRun?: boolean;
  /** The run just before the step, if the step changed it. Undo returns there. */
  before?: Moment;
  /** The run when the step was undone. Redo returns there. */
  undoneAt?: Moment;
}

/** The steps that undo and redo move between. */
export class History {
  /** The steps that are in force, after one for the first drawing. */
  #done: Step[];
  /** The steps that have been undone, the latest last. */
  #undone: Step[] = [];

  constructor(first: Drawing) {
    this.#done = [{ drawing: first, changesDrawing: true }];
  }

  get present(): Drawing {
    return this.latest.drawing;
  }

  get canUndo(): boolean {
    return this.#done.length > 1;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  push(step: Step): void {
    const room = Math.floor(MOST_BODIES_LISTED / step.drawing.bodies.length);
    this.#done = [...this.#done.slice(-Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, room))), step];
    this.#undone = [];
    this.#limitMemory();
  }

  /** The step that an undo would take back. */
  get latest(): Step {
    return this.#done[this.#done.length - 1];
  }

  /** `undoneAt` is the moment for a redo to return to. */
  undo(undoneAt: Moment | undefined): void {
    this.#undone.push({ ...(this.#done.pop() as Step), undoneAt });
    this.#limitMemory();
  }

  /** Returns the step that is made again. */
  redo(): Step {
    const step = this.#undone.pop() as Step;
    this.#done.push({ ...step, undoneAt: undefined });
    return step;
  }

  /** Forgets the steps that changed only the run, or those of them that `isUnwanted` picks. */
  forgetRunSteps(isUnwanted: (step: Step) => boolean = () => true): void {
    const isKept = (step: Step): boolean => step.changesDrawing || !isUnwanted(step);
    this.#done = this.#done.filter((step, i) => i === 0 || isKept(step));
    this.#undone = this.#undone.filter(isKept);
  }

  /** Changes every step alike, so that no undo takes the change back. */
  rewrite(change: (drawing: Drawing) => Drawing): void {
    for (const step of [...this.#done, ...this.#undone]) step.drawing = change(step.drawing);
  }

  #limitMemory(): void {
    let bytes = 0;
    for (let away = 1; away <= Math.max(this.#done.length, this.#undone.length); away++) {
      for (const step of [this.#done.at(-away), this.#undone.at(-away)]) {
        bytes += (step?.before?.bytes ?? 0) + (step?.undoneAt?.bytes ?? 0);
        if (step && away > 1 && bytes > MOST_MOMENT_BYTES) step.before = step.undoneAt = undefined;
      }
    }
    this.forgetRunSteps((step) => !step.before);
  }
}
