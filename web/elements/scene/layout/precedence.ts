import type { Sketch } from "../../../editor/sketch.js";
import type { Player } from "../../../playback/player.js";
import type { Stage } from "../../../view/stage.js";
import type { Ui } from "../ui.js";

/** Pixels, as in panels.css. In a narrow picture the panels are stacked; a small one fits two. */
const NARROW = 480;
const SMALL = { width: 720, height: 480 };

interface PrecedenceParts {
  ui: Ui;
  player: Player;
  sketch: Sketch;
  stage: Stage;
}

type Panel = "settings" | "inspector" | "explanation";

/** Where the panels do not all fit, the one that the reader opened last gets the room. */
export class Precedence {
  readonly #parts: PrecedenceParts;
  /** The open panels, the latest last, each with what it is open for. */
  readonly #open = new Map<Panel, unknown>();

  constructor(parts: PrecedenceParts) {
    this.#parts = parts;
  }

  /** It shows only its heading. */
  get foldsInspector(): boolean {
    return this.#parts.stage.camera.width < NARROW && this.#latest !== "inspector";
  }

  unfoldInspector(): void {
    this.#open.delete("inspector");
  }

  /** Call before each rendering. */
  follow(): void {
    const {
      ui,
      sketch,
      player,
      stage: { camera },
    } = this.#parts;
    // A scene that stops at each bounce opens its explanation unasked.
    this.#note("explanation", player.isExplaining && !player.stopsAtEachBounce);
    this.#note("inspector", sketch.selection[0]?.key);
    this.#note("settings", ui.panel === "settings");
    const isSmall = camera.width < SMALL.width && camera.height < SMALL.height;
    const isCrowded = camera.width < NARROW || (isSmall && this.#open.size > 2);
    if (isCrowded && this.#latest !== "settings" && this.#open.delete("settings")) {
      ui.panel = undefined;
    }
  }

  get #latest(): Panel | undefined {
    return [...this.#open.keys()].at(-1);
  }

  #note(panel: Panel, subject: unknown): void {
    if (subject !== this.#open.get(panel)) this.#open.delete(panel);
    if (subject) this.#open.set(panel, subject);
  }
}
