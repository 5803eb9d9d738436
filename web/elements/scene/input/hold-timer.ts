import type { ToolController } from "../../../editor/tool-controller.js";
import type { Vector } from "../../../engine/types.js";
import { clamp, gapBetween } from "../../../scene/vectors.js";
import type { Stage } from "../../../view/stage.js";
import type { Ui } from "../ui.js";

/** Milliseconds of stillness that make a hold. People wait up to a second before they draw. */
const HOLD_DELAY = 1300;
/** Milliseconds before the countdown shows, so that a click does not flash it. */
const COUNTDOWN_DELAY = 300;
/** Pixels. A pointer that creeps further than this is setting off on a drag, and is not still. */
const STILL_WITHIN = 4;

interface HoldParts {
  ui: Pick<Ui, "attempt">;
  controller: ToolController;
  stage: Pick<Stage, "invalidateAction">;
}

/** Turns a press that stays still into a hold, and shows it coming. */
export class HoldTimer {
  readonly #parts: HoldParts;
  #stillAt?: Vector;
  #timer?: number;
  #frameRequest = 0;

  constructor(parts: HoldParts) {
    this.#parts = parts;
  }

  /** Call with each place of the pressed pointer. */
  follow(pixel: Vector): void {
    if (this.#stillAt && gapBetween(this.#stillAt, pixel) <= STILL_WITHIN) return;
    this.stop();
    const { ui, controller } = this.#parts;
    if (!controller.awaitsHold) return;
    this.#stillAt = pixel;
    this.#timer = setTimeout(() => {
      cancelAnimationFrame(this.#frameRequest);
      ui.attempt(() => controller.hold());
    }, HOLD_DELAY);
    this.#frameRequest = requestAnimationFrame((now) => this.#showCountdown(now, now));
  }

  stop(): void {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frameRequest);
    this.#stillAt = undefined;
  }

  #showCountdown(since: number, now: number): void {
    const { controller, stage } = this.#parts;
    const share = (now - since - COUNTDOWN_DELAY) / (HOLD_DELAY - COUNTDOWN_DELAY);
    controller.countDown(clamp(share, 0, 1));
    stage.invalidateAction();
    this.#frameRequest = requestAnimationFrame((next) => this.#showCountdown(since, next));
  }
}
