import { taskOf } from "../../editor/attempt.js";
import type { Sketch } from "../../editor/sketch.js";
import type { ToolController } from "../../editor/tool-controller.js";
import { TOOL_NAMES, type ToolName } from "../../editor/tools/index.js";
import { CaromError } from "../../engine/error.js";
import { SHOWS, type Shows, type Stage } from "../../view/stage.js";
import type { Say } from "../words.js";
import type { Control, Options } from "./attributes/options.js";
import { NOTE_WORDS, type Word } from "./english.js";
import type { Sound } from "./frame/sound.js";
import type { Host } from "./host.js";
import type { StatusLine } from "./status-line.js";
import { isAllowedIn } from "./task/allowed.js";

const TASK_REFUSALS: Record<string, Word> = { "no-walls-left": "noWalls", "no-ink-left": "noInk" };

interface UiParts {
  host: Pick<Host, "options" | "update" | "fire" | "write">;
  sketch: Sketch;
  controller: ToolController;
  stage: Pick<Stage, "surface" | "invalidateAction">;
  status: StatusLine;
  sound: Pick<Sound, "wake">;
}

/** What every control needs: its words, whether the reader has it, and the way to carry it out. */
export class Ui {
  readonly #parts: UiParts;
  panel?: "settings" | "shortcuts";
  /** The reader last came to the scene with a pointer, and not by Tab. */
  wasPointedAt = false;

  constructor(parts: UiParts) {
    this.#parts = parts;
  }

  get options(): Options {
    return this.#parts.host.options();
  }

  /** What is drawn: the `show` attribute, or else what suits the scene. */
  get shows(): Shows {
    const { sketch } = this.#parts;
    if (this.options.shows) return this.options.shows;
    if (sketch.hasTask) return new Set(["grid", "trail"]);
    return new Set(sketch.physics.tableFriction > 0 ? ["grid", "normals"] : ["grid"]);
  }

  /** The tools that the reader has. Draw serves for dropping too. */
  get tools(): ToolName[] {
    const drops = this.allows("drop") && !this.allows("ball");
    return TOOL_NAMES.filter((tool) => this.allows(tool) || (tool === "draw" && drops));
  }

  readonly say: Say<Word> = (word, values) => this.options.say(word, values);

  /** Whether the reader has any of these controls. */
  allows(...wanted: Control[]): boolean {
    const task = taskOf(this.#parts.sketch.drawing);
    const { controls } = this.options;
    return wanted.some((it) => (task ? isAllowedIn(task, it, controls) : controls.has(it)));
  }

  /** Switches one word of `show` on or off. */
  show(word: (typeof SHOWS)[number], isOn: boolean): void {
    const shown = SHOWS.filter((each) => (each === word ? isOn : this.shows.has(each)));
    this.#parts.host.write("show", shown.join(" "));
  }

  chooseTool(tool: ToolName, noteKind = this.#parts.controller.noteKind): void {
    const { controller, status } = this.#parts;
    controller.tool = tool;
    controller.noteKind = noteKind;
    if (tool === "note") status.speak(this.say(NOTE_WORDS[noteKind]));
    status.tell();
  }

  /** Does what the reader asked for. A refusal is shown, and changes nothing. */
  attempt(action: () => void): void {
    const { host, sketch, controller, status, sound } = this.#parts;
    sound.wake();
    try {
      action();
    } catch (error) {
      if (!(error instanceof CaromError)) throw error;
      controller.cancel();
      sketch.revert();
      const word = TASK_REFUSALS[error.code];
      status.warn(word ? this.say(word) : error.message);
      host.fire("carom-error", error);
    }
    this.refresh();
  }

  /** Attempts an action, and makes all that it does to the drawing one step of the history. */
  perform(action: () => void): void {
    const { sketch, controller } = this.#parts;
    this.attempt(() => {
      action();
      // A press that is under way commits when it ends, or undo could stop in the middle of it.
      if (!controller.isDown) sketch.commit();
    });
  }

  /** Makes one step of what has been attempted since the last, such as a slider's whole drag. */
  commit(): void {
    this.perform(() => {});
  }

  /** Tells the page of a refusal that a control has shown by itself. */
  report(error: CaromError): void {
    this.#parts.host.fire("carom-error", error);
  }

  /** Gives the picture the keys. A pointer's press shows no focus ring. */
  focus(focusVisible = true): void {
    this.#parts.stage.surface.parentElement?.focus({ preventScroll: true, focusVisible });
  }

  /** Renders the controls and paints the tool's marks again. */
  refresh(): void {
    this.#parts.stage.invalidateAction();
    this.#parts.host.update();
  }
}
