// Keeps a scene in step with the page around it: scrolling, resizing, hiding and printing.

import type { Sketch } from "../../editor/sketch.js";
import type { Player } from "../../playback/player.js";
import type { Stage } from "../../view/stage.js";
import { windowOf } from "../../view/window.js";
import { parentOf } from "../page-theme.js";
import type { FrameLoop } from "./frame/frame-loop.js";
import type { Painter } from "./frame/painter.js";
import type { Sound } from "./frame/sound.js";
import type { Pointers } from "./input/pointer.js";
import type { Framing } from "./layout/framing.js";
import type { StatusLine } from "./status-line.js";

interface ObservedParts {
  player: Pick<Player, "skipGap">;
  sketch: Pick<Sketch, "canUndo">;
  framing: Pick<Framing, "viewport" | "followLayout">;
  stage: Stage;
  status: StatusLine;
  sound: Pick<Sound, "rest">;
  painter: Pick<Painter, "paintStill">;
  frames: FrameLoop;
}

/** No event tells of a new screen density or CSS scale, so this listens for all that can bring one. */
function watchDensity(element: Element, onChange: () => void, signal: AbortSignal): void {
  const view = windowOf(element);
  const watchScreen = (): void => {
    const query = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    for (const listener of [onChange, watchScreen]) {
      query.addEventListener("change", listener, { signal, once: true });
    }
  };
  watchScreen();
  for (const type of ["resize", "transitionend", "animationend"]) {
    view.addEventListener(type, onChange, { signal });
  }
  const restyles = new view.MutationObserver(onChange);
  for (let holder: Element | undefined = element; holder; holder = parentOf(holder)) {
    restyles.observe(holder, { attributeFilter: ["style", "class"] });
  }
  signal.addEventListener("abort", () => restyles.disconnect());
}

/** Listens to the page until the signal aborts. */
export function observePage(
  element: HTMLElement,
  parts: ObservedParts,
  pointers: Pointers,
  signal: AbortSignal,
): void {
  const { player, sketch, framing, stage, status, sound, painter, frames } = parts;
  const view = windowOf(element);
  const { document } = view;
  const observer = new view.IntersectionObserver((entries) => {
    const isInView = entries[entries.length - 1].isIntersecting;
    frames.isLive = isInView;
    if (!isInView) pointers.sleep();
    // A reader who has scrolled past the help sees it on coming back, until they have drawn.
    if (isInView && !sketch.canUndo) status.tell();
    else status.clear();
  });
  observer.observe(stage.surface);
  signal.addEventListener("abort", () => observer.disconnect());
  const resizes = new view.ResizeObserver(() => framing.followLayout());
  for (const box of [stage.surface, framing.viewport]) resizes.observe(box);
  signal.addEventListener("abort", () => resizes.disconnect());
  watchDensity(element, () => stage.followDensity(), signal);

  const onHidden = (): void => {
    player.skipGap();
    sound.rest();
  };
  document.addEventListener("visibilitychange", onHidden, { signal });
  // Off screen the canvases are empty. The query tells when paper's own colours are in force.
  const onPrint = ({ type, matches }: Event & { matches?: boolean }): void => {
    stage.release();
    frames.request();
    if (matches || type === "beforeprint") painter.paintStill();
  };
  for (const type of ["beforeprint", "afterprint"])
    view.addEventListener(type, onPrint, { signal });
  view.matchMedia("print").addEventListener("change", onPrint, { signal });
  const onPress = (event: Event): void => {
    if (pointers.isAwake && !event.composedPath().includes(element)) pointers.sleep();
  };
  document.addEventListener("pointerdown", onPress, { signal, capture: true });
}
