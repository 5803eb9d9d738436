// Keeps a scene in step with the page around it: scrolling, resizing, hiding and printing.

import type { Sketch } from "../../editor/sketch.js";
import type { ToolController } from "../../editor/tool-controller.js";
import type { Player } from "../../playback/player.js";
import type { Stage } from "../../view/stage.js";
import { windowOf } from "../../view/window.js";
import type { FrameLoop } from "./frame/frame-loop.js";
import type { Painter } from "./frame/painter.js";
import type { Sound } from "./frame/sound.js";
import type { Pointers } from "./input/pointer.js";
import type { StatusLine } from "./status-line.js";
import type { Ui } from "./ui.js";

interface ObservedParts {
  ui: Ui;
  player: Pick<Player, "skipGap">;
  sketch: Pick<Sketch, "canUndo">;
  controller: ToolController;
  stage: Stage;
  status: StatusLine;
  sound: Pick<Sound, "rest">;
  painter: Pick<Painter, "paintStill">;
  frames: FrameLoop;
}

/** Listens until the signal aborts. */
export function observePage(
  element: HTMLElement,
  parts: ObservedParts,
  pointers: Pointers,
  signal: AbortSignal,
): void {
  const { ui, player, sketch, controller, stage, status, sound, painter, frames } = parts;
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
  stage.watchScreen(signal, () => {
    // The pointer is no longer over the place where it pressed.
    if (controller.isDown) ui.attempt(() => controller.cancel());
    ui.refresh();
  });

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
