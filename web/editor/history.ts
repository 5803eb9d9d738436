import type { Drawing } from "../scene/drawing.js";

const MOST_STEPS = 1000;
/** Each step lists every body, so a huge drawing keeps fewer steps, though never too few. */
const MOST_BODIES_LISTED = 8e6;
const FEWEST_STEPS = 20;

/** The drawings that undo and redo move between. */
export class History {
  #steps: Drawing[];
  #index = 0;

  constructor(first: Drawing) {
    this.#steps = [first];
  }

  get present(): Drawing {
    return this.#steps[this.#index];
  }

  /** The drawing that is one undo (−1) or one redo (1) away. */
  peek(way: -1 | 1): Drawing | undefined {
    return this.#steps[this.#index + way];
  }

  move(way: -1 | 1): void {
    this.#index += way;
  }

  push(drawing: Drawing): void {
    const room = Math.floor(MOST_BODIES_LISTED / drawing.bodies.length);
    const kept = Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, room));
    this.#steps = [...this.#steps.slice(0, this.#index + 1).slice(-kept), drawing];
    this.#index = this.#steps.length - 1;
  }

  /** Changes every step alike, so that no undo takes the change back. */
  rewrite(change: (drawing: Drawing) => Drawing): void {
    this.#steps = this.#steps.map(change);
  }
}
