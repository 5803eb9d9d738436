// A press can change what is under the pointer: a panel opens, or a dialog closes. So a tap or a
// double-click counts only on the thing that it began on.
import type { Vector } from "../../../engine/types.js";
import { gapBetween } from "../../../scene/vectors.js";

/** Milliseconds and pixels within which two presses are one double-click or double-tap. */
const DOUBLE_CLICK_MS = 500;
const SAME_PLACE = 20;

interface Press {
  at: Vector;
  time: number;
  isMouse: boolean;
  /** What its tap or double-click began on. */
  origin: Element;
}

export class StrayClicks {
  readonly #surface: HTMLElement;
  #press?: Press;

  constructor(surface: HTMLElement, signal: AbortSignal) {
    this.#surface = surface;
    const document = surface.ownerDocument;
    const early = { signal, capture: true };
    document.addEventListener("pointerdown", (event) => this.#note(event), early);
    for (const type of ["mousedown", "click"] as const) {
      document.addEventListener(type, (event) => this.#stopIfStray(event), early);
    }
  }

  /** Whether an event is the rest of a tap or a double-click that began on something else. */
  isStray(event: MouseEvent): boolean {
    const origin = this.#pressAt(event)?.origin;
    return origin !== undefined && !event.composedPath().includes(origin);
  }

  #pressAt({ clientX, clientY }: MouseEvent): Press | undefined {
    const press = this.#press;
    return press && gapBetween(press.at, [clientX, clientY]) < SAME_PLACE ? press : undefined;
  }

  #note(event: PointerEvent): void {
    const last = this.#pressAt(event);
    const isSecond = last && event.timeStamp - last.time < DOUBLE_CLICK_MS;
    const target = event.composedPath()[0] as Element;
    const thing = this.#surface.contains(target) ? this.#surface : target.closest("button, label");
    this.#press = {
      at: [event.clientX, event.clientY],
      time: event.timeStamp,
      isMouse: event.pointerType === "mouse",
      origin: isSecond ? last.origin : (thing ?? target),
    };
  }

  /** A mouse's first click is always aimed. A tap's goes to whatever is there once the finger lifts. */
  #stopIfStray(event: MouseEvent): void {
    const { host } = this.#surface.getRootNode() as ShadowRoot;
    if (event.detail < (this.#press?.isMouse ? 2 : 1) || !event.composedPath().includes(host))
      return;
    // A button that the page has put in a slot opens or closes something, which a repeat would undo.
    const isRepeat = event.detail > 1 && this.#press?.origin.matches("[slot] button");
    if (!isRepeat && !this.isStray(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
