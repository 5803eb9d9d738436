// The selection's panel floats over the picture, so that selecting moves nothing. Where that would
// hide the selection, the panel is docked, and the picture makes way. Lengths are pixels.

import type { Sketch } from "../../../editor/sketch.js";
import type { ToolController } from "../../../editor/tool-controller.js";
import type { BallState, Vector } from "../../../engine/types.js";
import type { Run } from "../../../run/run.js";
import { grown } from "../../../scene/extent.js";
import { between, clamp } from "../../../scene/vectors.js";
import { cornersOf } from "../../../scene/zones.js";
import type { Camera } from "../../../view/camera.js";
import type { Mark } from "../../../view/marks.js";
import type { Stage } from "../../../view/stage.js";
import type { Ui } from "../ui.js";

/** The room that the selection needs around it, for its handles. */
const MARGIN = 14;
/** As in panels.css: the panel's width with the gap beside it, and a sheet's share of the height. */
const COLUMN = 244 + 14;
const SHEET_SHARE = 0.45;
/** The height that shows any panel whole, and the least that a floating one is cut down to. */
const [FULL_HEIGHT, LEAST_HEIGHT] = [560, 260];

interface PlaceParts {
  ui: Pick<Ui, "panel">;
  run: Run;
  sketch: Pick<Sketch, "selection">;
  controller: Pick<ToolController, "isDown" | "marks">;
  stage: Pick<Stage, "camera">;
}

/** As in panels.css: whether panels are sheets below the picture, and not columns beside it. */
function isUpright({ width, height }: Camera): boolean {
  return (width < 660 && width < height) || (width < 560 && 3 * width <= 4 * height);
}

/** A line along or around one of the selection's marks, in metres. Other marks have none. */
function outlineOf(mark: Mark): readonly Vector[] {
  if (mark.kind === "chosen") return mark.points;
  if (mark.kind === "handle" || mark.kind === "knob") return [mark.at];
  if (mark.kind === "box") return cornersOf(mark.box);
  return mark.kind === "chosen-ring" ? cornersOf(grown([...mark.at, ...mark.at], mark.radius)) : [];
}

/** The height that is free above the lines, between two upright edges. */
function heightAbove(lines: Vector[][], left: number, right: number, { viewport }: Camera): number {
  let highest = viewport[3] + MARGIN;
  for (const line of lines) {
    for (const [i, to] of line.entries()) {
      const from = line[i - 1] ?? to;
      if (Math.max(from[0], to[0]) < left || Math.min(from[0], to[0]) > right) continue;
      const shareAt = (x: number): number => clamp((x - from[0]) / (to[0] - from[0]) || 0, 0, 1);
      const ys = [left, right].map((x) => between(from, to, shareAt(x))[1]);
      if (Math.max(...ys) > viewport[1] - MARGIN) highest = Math.min(highest, ...ys);
    }
  }
  return highest - MARGIN - viewport[1];
}

export class InspectorPlace {
  readonly #parts: PlaceParts;
  /** The selection, the camera and the open panel for which the side was chosen. */
  #chosenFor: unknown[] = [];
  side: "left" | "right" = "left";
  /** The most that the floating panel may be high. */
  height = 0;
  /** A docked panel stays so until nothing is selected, so that the picture moves only once. */
  isDocked = false;

  constructor(parts: PlaceParts) {
    this.#parts = parts;
  }

  /** Call before each rendering. */
  update(): void {
    const { sketch, controller, stage } = this.#parts;
    if (sketch.selection.length === 0) {
      this.isDocked = false;
      this.#chosenFor = [];
    } else if (!this.isDocked) {
      const fits = isUpright(stage.camera) ? this.#fitsBelow() : this.#fitBeside();
      this.isDocked = !fits && !controller.isDown;
    }
  }

  /** A ball runs all over the picture, which a sheet would hide much of. */
  #fitsBelow(): boolean {
    const { sketch, stage } = this.#parts;
    const [, top, , bottom] = stage.camera.viewport;
    const sheetTop = bottom - SHEET_SHARE * (bottom - top) - MARGIN;
    const isAbove = this.#lines.every((line) => line.every(([, y]) => y < sheetTop));
    return isAbove && sketch.selection.every(({ kind }) => kind !== "ball");
  }

  /** Chooses the side and the height, and returns whether that is enough. */
  #fitBeside(): boolean {
    const { ui, sketch, controller } = this.#parts;
    const { camera } = this.#parts.stage;
    const [, top, , bottom] = camera.viewport;
    const lines = this.#lines;
    const left = heightAbove(lines, -MARGIN, COLUMN + MARGIN, camera);
    const right = heightAbove(lines, camera.width - COLUMN - MARGIN, camera.width + MARGIN, camera);
    // A panel that is being typed in stays under the hand, and one beside a moving body only shrinks.
    const occasion = [sketch.selection[0].key, sketch.selection.length, camera, ui.panel];
    if (controller.isDown || occasion.some((it, i) => it !== this.#chosenFor[i])) {
      const isRightBetter = left < FULL_HEIGHT && right > left && ui.panel !== "settings";
      this.side = isRightBetter ? "right" : "left";
      this.height = Infinity;
    }
    this.#chosenFor = occasion;
    this.height = Math.min(this.height, this.side === "left" ? left : right);
    return this.height >= Math.min(LEAST_HEIGHT, bottom - top);
  }

  /** The selection and its handles, and one selected ball where it is now. */
  get #lines(): Vector[][] {
    const { run, sketch, controller, stage } = this.#parts;
    const { marks } = controller;
    const [body, another] = sketch.selection;
    const id = body.kind === "ball" && !another ? run.livingIdOf(body) : undefined;
    if (id !== undefined) {
      const { position, radius } = run.world.get(id) as BallState;
      marks.push({ kind: "chosen-ring", at: position, radius });
    }
    return marks.map((mark) => outlineOf(mark).map((point) => stage.camera.toPixels(point)));
  }
}
