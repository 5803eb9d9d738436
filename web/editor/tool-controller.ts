import type { Vector } from "../engine/types.js";
import type { Body } from "../scene/drawing.js";
import type { NoteKind } from "../scene/notes.js";
import { gapBetween } from "../scene/vectors.js";
import type { Mark } from "../view/marks.js";
import type { Stage } from "../view/stage.js";
import type { Touch } from "./snap.js";
import { TOOLS, type ToolHelp, type ToolName } from "./tools/index.js";
import { selectionMarks } from "./tools/select.js";
import type { Gesture, Tool, ToolContext } from "./tools/tool.js";

/** Pixels that a click may wander before it is a drag. */
const CLICK_SLOP = 8;

/** All of a touch but its place: the device's reach, and the keys that are held. */
export type Modifiers = Omit<Touch, "at">;

interface ToolParts extends Pick<ToolContext, "sketch" | "run" | "player" | "allows"> {
  stage: Pick<Stage, "camera">;
  newText(): string;
}

interface Press {
  gesture: Gesture;
  from: Vector;
  isDrag: boolean;
  /** How much of the wait for a hold has passed, from 0 to 1. */
  waited?: number;
}

/** Works the chosen tool, for a mouse, a pen, a finger or the keyboard. Points are CSS pixels. */
export class ToolController {
  readonly #parts: ToolParts;
  #press?: Press;
  #tool: ToolName = "draw";
  /** What the note tool places. */
  noteKind: NoteKind = "ruler";
  /** The keyboard's pointer, while it is in use. */
  cursor?: Vector;

  constructor(parts: ToolParts) {
    this.#parts = parts;
  }

  get tool(): ToolName {
    return this.#tool;
  }

  set tool(tool: ToolName) {
    this.cancel();
    this.#tool = tool;
    this.#parts.sketch.select([]);
  }

  get isDown(): boolean {
    return this.#press !== undefined;
  }

  /** The press has not moved, and something will come of holding it. */
  get awaitsHold(): boolean {
    return this.#press?.isDrag === false && this.#press.gesture.hold !== undefined;
  }

  /** The balls whose starts the tool in hand shows as rings. */
  get starts(): Body[] {
    const shown = TOOLS[this.#tool].starts?.(this.#parts.sketch.editable) ?? [];
    return shown.filter((body) => body.kind === "ball");
  }

  get marks(): Mark[] {
    const marks = TOOLS[this.#tool].starts ? selectionMarks(this.#context, this.starts) : [];
    const at = this.cursor && this.#parts.stage.camera.toMetres(this.cursor);
    return [...marks, ...this.#pressMarks, ...(at ? [{ kind: "cursor", at } as const] : [])];
  }

  /** The line of help for the tool in hand. */
  help(hasKeys: boolean): ToolHelp {
    return TOOLS[this.#tool].help?.(this.#context, hasKeys) ?? `${this.#tool}Help`;
  }

  press(pixel: Vector, modifiers: Modifiers, tool: Tool = TOOLS[this.#tool].begin): void {
    this.cancel();
    const gesture = tool(this.#context, this.#touch(pixel, modifiers));
    this.#press = { gesture, from: pixel, isDrag: false };
  }

  move(pixel: Vector, modifiers: Modifiers): void {
    const press = this.#press;
    if (!press) return;
    // A key's step is meant, however small.
    press.isDrag ||= gapBetween(press.from, pixel) > (modifiers.isStepped ? 0 : CLICK_SLOP);
    if (press.isDrag) press.gesture.drag?.(this.#touch(pixel, modifiers));
  }

  /** Shows that a hold is coming. */
  countDown(waited: number): void {
    if (this.#press) this.#press.waited = waited;
  }

  /** The press has lasted longer than a click or a hesitation does. */
  hold(): void {
    const press = this.#press;
    if (!press || press.isDrag) return;
    press.waited = undefined;
    const gesture = press.gesture.hold?.();
    if (gesture) this.#press = { ...press, gesture, isDrag: true };
  }

  release(): void {
    const press = this.#press;
    try {
      if (press?.isDrag) press.gesture.drop?.();
      else press?.gesture.click?.();
      this.#parts.sketch.commit();
    } finally {
      this.cancel();
    }
  }

  cancel(): void {
    const press = this.#press;
    this.#press = undefined;
    press?.gesture.end?.();
    if (press) this.#parts.sketch.revert();
  }

  get #context(): ToolContext {
    const { stage, newText, ...parts } = this.#parts;
    return {
      ...parts,
      noteKind: this.noteKind,
      newText: newText(),
      // The view may be panned in the middle of a drag.
      get camera() {
        return stage.camera;
      },
    };
  }

  get #pressMarks(): Mark[] {
    const press = this.#press;
    if (press?.isDrag) return press.gesture.marks?.() ?? [];
    if (!press?.waited) return [];
    const at = this.#parts.stage.camera.toMetres(press.from);
    return [{ kind: "countdown", at, share: press.waited }];
  }

  #touch(pixel: Vector, modifiers: Modifiers): Touch {
    return { ...modifiers, at: this.#parts.stage.camera.toRoundMetres(pixel) };
  }
}
