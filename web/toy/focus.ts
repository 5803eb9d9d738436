// Keys and clicks around the element go where they were meant to.
import { CaromScene } from "../elements/scene/carom-scene.js";

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
/** A button keeps these for itself. */
const BUTTON_KEYS = [" ", "Enter"];

/** Gives the keys back to the picture. Only someone who is using them sees its focus ring. */
export function focusPicture(): void {
  const element = document.querySelector("main > carom-scene") as HTMLElement;
  CaromScene.editorOf(element).focus(document.activeElement?.matches(":focus-visible") ?? true);
}

/** A key that is pressed on the bare page, or on one of the toy's buttons, is meant for the element. */
export function forwardKeys(element: HTMLElement): void {
  document.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const isOnButton = target.matches(".bar button, .notice button");
    const isOurs = target === document.body || (isOnButton && !BUTTON_KEYS.includes(event.key));
    const isCovered = document.querySelector(":is(dialog[open], :popover-open)") !== null;
    if (!isOurs || isCovered || event.key === "Tab" || MODIFIERS.includes(event.key)) return;
    element.focus();
    const copy = new KeyboardEvent(event.type, event);
    if (element.shadowRoot?.activeElement?.dispatchEvent(copy) === false) event.preventDefault();
  });
}

/**
 * A button in `area` often opens or closes something, so the second click of a double-click on it
 * would land on whatever has come under the pointer.
 */
export function ignoreSecondClicks(area: HTMLElement): void {
  let beganOnButton = false;
  const onMouse = (event: MouseEvent): void => {
    const target = event.target as Element;
    if (event.detail <= 1) beganOnButton = area.contains(target.closest("button"));
    else if (beganOnButton) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  for (const type of ["mousedown", "click"] as const)
    document.addEventListener(type, onMouse, { capture: true });
}
