import { pointsOf, radiusOf } from "../../../editor/picking.js";
import type { Sketch } from "../../../editor/sketch.js";
import type { ToolController } from "../../../editor/tool-controller.js";
import type { Box, Vector } from "../../../engine/types.js";
import type { Player } from "../../../playback/player.js";
import type { Run } from "../../../run/run.js";
import { type Body, hasPosition, sceneOf } from "../../../scene/drawing.js";
import { boxAround, extentOf, grown, shorterSide } from "../../../scene/extent.js";
import { cross, minus } from "../../../scene/vectors.js";
import { cropped, onScreen, viewFitting } from "../../../view/fitting.js";
import type { Stage } from "../../../view/stage.js";
import { ViewLoan } from "../../../view/view-loan.js";
import type { Host } from "../host.js";
import type { Ui } from "../ui.js";
import { boxOf, findAll } from "./dom-boxes.js";

/** Pixels to keep free around the selection, for its handles. */
const MARGIN = 14;
/** Pixels. The picture is not squeezed into less. */
const LEAST_ROOM = 60;

function crosses(box: Box, from: Vector, to: Vector): boolean {
  const [left, top, right, bottom] = box;
  const span = boxAround([from, to]);
  if (span[0] > right || span[2] < left || span[1] > bottom || span[3] < top) return false;
  const sides = [left, right].flatMap((x) =>
    [top, bottom].map((y) => cross(minus(to, from), minus([x, y], from))),
  );
  return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}

export interface ClearingParts {
  host: Pick<Host, "update">;
  ui: Ui;
  run: Run;
  player: Pick<Player, "bounce">;
  sketch: Sketch;
  controller: ToolController;
  stage: Stage;
}

/**
 * Keeps the selection out from under its panel. The panel goes to the other side, and if that is no
 * better, the picture makes way until the panel closes. On a narrow screen the whole drawing makes way for
 * Settings, and for a ball's values.
 */
export class Clearing {
  readonly #parts: ClearingParts;
  /** What it last acted on. It does not act on the same again, so the reader is free to pan. */
  #occasion: unknown[] = [];
  readonly #loan: ViewLoan;

  constructor(parts: ClearingParts) {
    this.#parts = parts;
    this.#loan = new ViewLoan(parts.stage);
  }

  keepInSight(): void {
    const { stage, sketch, controller, host } = this.#parts;
    if (!this.#isNewOccasion()) return;
    const [panel] = findAll(stage, ".inspector");
    // A panel that is in use stays under the hand.
    if (panel && !panel.matches(":focus-within, :hover") && this.#hidesSelection(panel)) {
      panel.classList.toggle("opposite");
      if (this.#hidesSelection(panel)) panel.classList.remove("opposite");
    }
    // Moving the picture under a pressed pointer would drag the selection.
    if (controller.isDown) return;
    if (this.#isDrawingBehindPanel) this.#makeWayFor(sketch.drawing.bodies);
    else if (panel) {
      if (this.#hidesSelection(panel)) this.#makeWayFor(sketch.selection);
    } else if (this.#loan.giveBack()) host.update();
  }

  /** A ball runs all over the drawing while its values are read. An explained bounce makes its own room. */
  get #isDrawingBehindPanel(): boolean {
    const { stage, sketch, player } = this.#parts;
    const { camera } = stage;
    if (player.bounce || sketch.drawing.bodies.length === 0) return false;
    const panels = findAll(stage, ".settings, .inspector:has(.live)");
    return panels.some((panel) => panel.offsetWidth > camera.width / 2);
  }

  #isNewOccasion(): boolean {
    const { sketch, controller, stage, ui } = this.#parts;
    const { camera } = stage;
    const bodies = sketch.selection.map((body) => (controller.isDown ? body.key : body));
    const last = this.#occasion;
    const now = [camera.width, camera.height, controller.isDown, ui.panel, ...bodies];
    this.#occasion = now;
    return now.length !== last.length || now.some((item, i) => item !== last[i]);
  }

  #hidesSelection(panel: Element): boolean {
    const { sketch, run, stage } = this.#parts;
    const { camera } = stage;
    const cover = boxOf(stage, panel);
    const isHidden = (body: Body): boolean => {
      const radius = hasPosition(body) ? radiusOf(body) * camera.scale : 0;
      const near = grown(cover, radius + MARGIN);
      const line = pointsOf(run, body).map((point) => camera.toPixels(point));
      return line.some((point, i) => crosses(near, line[i - 1] ?? point, point));
    };
    return sketch.selection.some(isHidden);
  }

  #makeWayFor(bodies: readonly Body[]): void {
    const { stage, host } = this.#parts;
    const { camera } = stage;
    // The explanation's place is all that the panels leave.
    const [rest] = findAll(stage, ".explanation");
    const room = grown(boxOf(stage, rest), -MARGIN);
    if (shorterSide(room) < LEAST_ROOM) return;
    const extent = extentOf(sceneOf({ head: {}, bodies }));
    const inSight = onScreen(camera, cropped(extent, camera.visible));
    this.#loan.borrow(viewFitting(camera, [[inSight, room]]));
    host.update();
  }
}
