import { withoutAttempt } from "../../editor/attempt.js";
import type { ToolName } from "../../editor/tools/index.js";
import type { Box, Scene } from "../../engine/types.js";
import { readPlot } from "../../measure/plot-words.js";
import { type Body, type Drawing, type Part, sceneOf } from "../../scene/drawing.js";
import type { NoteKind } from "../../scene/notes.js";
import { openDrawing, type SceneParts } from "./assembly.js";
import type { Offer } from "./task/puzzle.js";

/** All that the toy may do with its element beyond what the manual shows. */
export class SceneEditor {
  readonly #parts: SceneParts;

  constructor(parts: SceneParts) {
    this.#parts = parts;
  }

  /** For Export, which steps and paints a scene by itself. */
  get parts(): SceneParts {
    return this.#parts;
  }

  get drawing(): Drawing {
    return this.#parts.sketch.drawing;
  }

  /** The drawing, with what is plotted now as its `plot`. */
  get drawingWithPlot(): Drawing {
    return this.#parts.meter.drawingWithPlot;
  }

  /** The scene as it is saved: with its plot, and without the reader's attempt at its task. */
  get scene(): Scene {
    return sceneOf(withoutAttempt(this.drawingWithPlot));
  }

  /** The view as the reader has zoomed and panned it. */
  get view(): Box {
    return this.#parts.stage.camera.view;
  }

  /** The emitters that pour from the reader's hand, which belong in no scene. */
  get pourEmitterIds(): ReadonlySet<number> {
    return this.#parts.run.world.pourEmitterIds;
  }

  get isPlotting(): boolean {
    return this.#parts.meter.isPlotting;
  }

  get isSolved(): boolean {
    return this.#parts.puzzle.isSolved;
  }

  /** Supplies the button of the task's bar. */
  set taskOffer(offer: () => Offer | undefined) {
    this.#parts.puzzle.offer = offer;
  }

  /** Starts a drawing, with no history. */
  open(drawing: Drawing): void {
    openDrawing(this.#parts, drawing);
  }

  /** Adds bodies as one step of the history. Throws a CaromError if they are refused. */
  add(parts: readonly Part[]): void {
    const { sketch, controller } = this.#parts;
    controller.cancel();
    if (parts.length > 0) sketch.add(...parts);
    sketch.commit();
  }

  /** Sets or removes a task that is not yet in force, and changes its zones, as one step. */
  draftTask(changes: Pick<Scene, "title" | "task">, zones: readonly Body[]): void {
    const { sketch, ui } = this.#parts;
    ui.perform(() => {
      sketch.replace(zones);
      sketch.draft(changes);
    });
  }

  /** Plots on the sheet on show, as if the reader had chosen so. */
  choosePlot(plot: string): void {
    this.#parts.meter.choose(readPlot(plot));
  }

  /** Renames a sheet, in every step of the history. */
  retitle(sheet: symbol, title: string | undefined): void {
    this.#parts.sketch.retitle(sheet, title);
  }

  /** Undoes the edit that made this drawing, if it is on show, and any pours since. */
  undoEditOf(drawing: Drawing): void {
    const { sketch, ui } = this.#parts;
    ui.attempt(() => {
      while (sketch.drawing === drawing && sketch.canUndo) sketch.undo();
    });
  }

  clear(): void {
    this.#parts.ui.perform(this.#parts.commands.clear.run);
  }

  chooseTool(tool: ToolName, noteKind?: NoteKind): void {
    this.#parts.ui.chooseTool(tool, noteKind);
  }

  focus(showsRing: boolean): void {
    this.#parts.ui.focus(showsRing);
  }
}
