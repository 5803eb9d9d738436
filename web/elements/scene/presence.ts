// Keeps a playground in step with the page around it.
import type { Playground } from "./playground.js";
import { Pointers } from "./pointer.js";

/** Listens until the signal aborts, and returns the pointers that it has set up. */
export function attend(
  element: HTMLElement,
  playground: Playground,
  signal: AbortSignal,
): Pointers {
  const pointers = new Pointers(playground, signal);
  const { stage, player, notes } = playground;
  let hasBeenSeen = false;

  const observer = new IntersectionObserver((entries) => {
    const { isIntersecting } = entries[entries.length - 1];
    playground.isLive = isIntersecting;
    if (!isIntersecting) pointers.sleep();
    else if (!hasBeenSeen) notes.tell();
    hasBeenSeen ||= isIntersecting;
  });
  observer.observe(stage.surface);
  signal.addEventListener("abort", () => observer.disconnect());
  stage.watchScreen(signal, () => playground.host.update());

  document.addEventListener("visibilitychange", () => player.skipGap(), { signal });
  // An element that the reader has not reached has nothing on its canvases yet.
  window.addEventListener("beforeprint", () => playground.paint(), { signal });
  const onPress = (event: Event): void => {
    if (pointers.isAwake && !event.composedPath().includes(element)) pointers.sleep();
  };
  document.addEventListener("pointerdown", onPress, { signal, capture: true });
  return pointers;
}
