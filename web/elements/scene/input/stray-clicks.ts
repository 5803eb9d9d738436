// A press can change what is under the pointer: a panel opens, or a dialog closes. The rest of the
// tap or the double-click was not aimed at what is there now.
import type { Vector } from "../../../engine/types.js";
import { gapBetween } from "../../../scene/vectors.js";

/** Milliseconds and pixels within which two presses are one double-click or double-tap. */
const DOUBLE_CLICK_TIME = 500;
const SAME_PLACE = 20;

interface Press {
  at: Vector;
  time: number;
  isOnPicture: boolean;
  /** The first press of the double-click, if this is the second. */
  first?: Pick<Press, "isOnPicture">;
}

function isAt({ at }: Press, { clientX, clientY }: MouseEvent): boolean {
  return gapBetween(at, [clientX, clientY]) < SAME_PLACE;
}

export class StrayClicks {
  readonly #surface: HTMLElement;
  #latest?: Press;

  constructor(surface: HTMLElement, signal: AbortSignal) {
    this.#surface = surface;
    const document = surface.ownerDocument;
    const early = { signal, capture: true };
    document.addEventListener("pointerdown", (event) => this.#note(event), early);
    for (const type of ["mousedown", "click"] as const) {
      document.addEventListener(type, (event) => this.#keepFromControls(event), early);
    }
  }

  /** Call at each press on the picture. Tells whether it ends a double-click that began elsewhere. */
  claimPress(): boolean {
    if (this.#latest) this.#latest.isOnPicture = true;
    return this.#latest?.first?.isOnPicture === false;
  }

  #note(event: PointerEvent): void {
    const last = this.#latest;
    const isSecond = last && event.timeStamp - last.time < DOUBLE_CLICK_TIME && isAt(last, event);
    this.#latest = {
      at: [event.clientX, event.clientY],
      time: event.timeStamp,
      isOnPicture: false,
      first: isSecond ? { isOnPicture: last.isOnPicture } : undefined,
    };
  }

  /** Browsers aim a tap's click after the finger has lifted, at whatever is there by then. */
  #keepFromControls(event: MouseEvent): void {
    const press = this.#latest;
    const isByPointer = press && event.detail > 0 && isAt(press, event);
    if (!isByPointer || !(press.isOnPicture || press.first?.isOnPicture)) return;
    const path = event.composedPath();
    if (!path.includes(this.#surface.getRootNode()) || path.includes(this.#surface)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
