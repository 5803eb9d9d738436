import type { Playground } from "../playground.js";

/** Pixels, as in panels.css. In a narrow picture the panels are stacked; a small one fits two. */
const NARROW = 480;
const SMALL = { width: 720, height: 480 };

type Panel = "settings" | "inspector" | "explanation";

/** Where the panels do not all fit, the one that the reader opened last gets the room. */
export class Precedence {
  readonly #playground: Playground;
  /** The open panels, the latest last, each with what it is open for. */
  readonly #open = new Map<Panel, unknown>();

  constructor(playground: Playground) {
    this.#playground = playground;
  }

  /** It shows only its heading. */
  get foldsInspector(): boolean {
    return this.#playground.camera.width < NARROW && this.#latest !== "inspector";
  }

  unfoldInspector(): void {
    this.#open.delete("inspector");
  }

  /** Call before each rendering. */
  follow(): void {
    const playground = this.#playground;
    const { sketch, player, camera } = playground;
    // A scene that stops at each bounce opens its explanation unasked.
    this.#note("explanation", player.isExplaining && !player.stopsAtEachBounce);
    this.#note("inspector", sketch.selection[0]?.key);
    this.#note("settings", playground.panel === "settings");
    const isSmall = camera.width < SMALL.width && camera.height < SMALL.height;
    const isCrowded = camera.width < NARROW || (isSmall && this.#open.size > 2);
    if (isCrowded && this.#latest !== "settings" && this.#open.delete("settings")) {
      playground.panel = undefined;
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
