// Keys that are pressed anywhere on the page go to the picture.
import { CaromScene } from "../elements/scene/carom-scene.js";

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
/** The keys that a button keeps for itself. */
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
