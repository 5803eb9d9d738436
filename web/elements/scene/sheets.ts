import type { Sketch } from "../../editor/sketch.js";
import type { ToolController } from "../../editor/tool-controller.js";
import { drawingOf, sceneOf } from "../../scene/drawing.js";
import type { TimeEvents } from "./frame/time-events.js";
import type { Host } from "./host.js";

interface SheetParts {
  host: Pick<Host, "options" | "forgetChoices" | "blankScene">;
  sketch: Sketch;
  controller: ToolController;
  timeEvents: Pick<TimeEvents, "tellReset">;
}

/** Runs the drawing again from its start. */
export function restart({ controller, sketch, timeEvents }: Omit<SheetParts, "host">): void {
  controller.cancel();
  sketch.restart();
  timeEvents.tellReset();
}

/** Begins a blank sheet. In a locked scene, Clear takes away only what the reader has added. */
export function clear(parts: SheetParts): void {
  const { sketch, controller, host } = parts;
  controller.cancel();
  if (sketch.isLocked) {
    sketch.remove(sketch.editable);
    restart(parts);
    return;
  }
  const { plot } = host.options();
  host.forgetChoices();
  const blank = host.blankScene();
  // Clearing twice is one step of the history.
  const isBlank =
    plot === host.options().plot &&
    JSON.stringify(sceneOf(sketch.drawing)) === JSON.stringify(blank);
  sketch.newSheet(isBlank ? sketch.drawing : drawingOf(blank));
}
