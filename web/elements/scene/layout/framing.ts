import type { Sketch } from "../../../editor/sketch.js";
import type { ToolController } from "../../../editor/tool-controller.js";
import type { Box } from "../../../engine/types.js";
import type { BounceAnalysis } from "../../../figures/explained/analysis.js";
import { sceneOf } from "../../../scene/drawing.js";
import { viewOf } from "../../../scene/extent.js";
import { Camera } from "../../../view/camera.js";
import type { Stage } from "../../../view/stage.js";
import { withRoomForArrows } from "../explain/arrows.js";
import type { Explanation } from "../explain/explanation.js";
import type { Ui } from "../ui.js";

interface FramingParts {
  ui: Pick<Ui, "attempt" | "refresh">;
  sketch: Pick<Sketch, "drawing" | "selection">;
  controller: Pick<ToolController, "isDown" | "cancel">;
  stage: Stage;
  explanation: Pick<Explanation, "analysis">;
}

/** Sets the camera: the scene's view or the reader's own, in the place that the style sheet leaves for it. */
export class Framing {
  /** An empty element that has the picture's place in the grid. */
  readonly viewport = Object.assign(document.createElement("div"), { className: "viewport" });
  readonly #parts: FramingParts;
  /** The camera as the reader has zoomed or panned it. */
  #readers?: Camera;
  /** The explained bounce that the camera has made room for. */
  #analysis?: BounceAnalysis;

  constructor(parts: FramingParts) {
    this.#parts = parts;
  }

  /** Whether there is nothing for the Fit button to do. */
  get isFitted(): boolean {
    const { camera } = this.#parts.stage;
    const [left, bottom, right, top] = this.#parts.sketch.drawing.head.view ?? camera.view;
    const corners = [camera.toPixels([left, top]), camera.toPixels([right, bottom])];
    return !this.#readers && corners.every((corner) => camera.isInViewport(corner, -1));
  }

  fit(): void {
    this.#readers = undefined;
    this.#frame(this.#parts.stage.camera);
  }

  look(view: Box): void {
    const { stage, ui } = this.#parts;
    stage.camera = this.#readers = stage.camera.withView(view);
    ui.refresh();
  }

  /** Takes the picture's size and the viewport from the page. Call after a rendering or a resize. */
  followLayout(): void {
    const { stage, controller, explanation, ui } = this.#parts;
    const { camera, surface } = stage;
    const { offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight } = this.viewport;
    const viewport: Box = [left, top, left + offsetWidth, top + offsetHeight];
    const laidOut = new Camera(camera.view, surface.offsetWidth, surface.offsetHeight, viewport);
    const isResized = laidOut.width !== camera.width || laidOut.height !== camera.height;
    const isRearranged =
      `${viewport}` !== `${camera.viewport}` || explanation.analysis !== this.#analysis;
    // A panel that opens or closes moves the picture only once the pointer has let go.
    if (!isResized && (controller.isDown || !isRearranged)) return;
    this.#frame(laidOut);
    // After a resize the pointer is no longer over the place where it pressed.
    if (controller.isDown) ui.attempt(() => controller.cancel());
  }

  #frame(laidOut: Camera): void {
    const { stage, sketch, explanation, ui } = this.#parts;
    const readers = this.#readers;
    // The selection may be anywhere that the reader could see, and not only in the view.
    const view =
      sketch.selection.length > 0 ? readers?.toMetreBox(readers.viewport) : readers?.view;
    const camera = laidOut.withView(view ?? viewOf(sceneOf(sketch.drawing)));
    this.#analysis = explanation.analysis;
    stage.camera = this.#analysis ? withRoomForArrows(camera, this.#analysis) : camera;
    ui.refresh();
  }
}
