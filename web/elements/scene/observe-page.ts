// Keeps a playground in step with the page around it.
import { windowOf } from "../../view/window.js";
import { Pointers } from "./input/pointer.js";
import type { Playground } from "./playground.js";

export interface Presence {
  pointers: Pointers;
  /** Stops all listening. */
  end(): void;
}

export function attend(element: HTMLElement, playground: Playground): Presence {
  const ending = new AbortController();
  const { signal } = ending;
  const view = windowOf(element);
  const { document } = view;
  // Until it is first rendered, the picture is in the script's own document.
  if (playground.stage.surface.ownerDocument !== document)
    document.adoptNode(playground.stage.surface);
  const pointers = new Pointers(playground, signal);
  const { stage, player, notes, sketch } = playground;

  const observer = new view.IntersectionObserver((entries) => {
    const isInView = entries[entries.length - 1].isIntersecting;
    playground.isLive = isInView;
    if (!isInView) pointers.sleep();
    // A reader who has scrolled past the help sees it on coming back, until they have drawn.
    if (isInView && !sketch.canTravel(-1)) notes.tell();
    else notes.clear();
  });
  observer.observe(stage.surface);
  signal.addEventListener("abort", () => observer.disconnect());
  stage.watchScreen(signal, () => {
    // The pointer is no longer over the place where it pressed.
    if (playground.controller.isDown) playground.attempt(() => playground.controller.cancel());
    playground.host.update();
  });

  const onHidden = (): void => {
    player.skipGap();
    playground.chimes?.rest();
  };
  document.addEventListener("visibilitychange", onHidden, { signal });
  // Off screen the canvases are empty. The query tells when paper's own colours are in force.
  const onPrint = ({ type, matches }: Event & { matches?: boolean }): void => {
    stage.release();
    playground.requestFrame();
    if (matches || type === "beforeprint") playground.paint([], false);
  };
  for (const type of ["beforeprint", "afterprint"])
    view.addEventListener(type, onPrint, { signal });
  view.matchMedia("print").addEventListener("change", onPrint, { signal });
  const onPress = (event: Event): void => {
    if (pointers.isAwake && !event.composedPath().includes(element)) pointers.sleep();
  };
  document.addEventListener("pointerdown", onPress, { signal, capture: true });
  return { pointers, end: () => ending.abort() };
}
