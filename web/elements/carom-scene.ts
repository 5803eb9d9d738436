import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { Clock } from "../editor/clock.js";
import { listenForGestures } from "../editor/gestures.js";
import { Sketch } from "../editor/sketch.js";
import { thinStroke } from "../editor/stroke.js";
import type { WorldListener } from "../editor/watched-world.js";
import { CaromError } from "../engine/error.js";
import { checkScene } from "../engine/shapes.js";
import type { Scene, Vector } from "../engine/types.js";
import type { World } from "../engine/world.js";
import { parseScene } from "../scene/parse.js";
import { Stage } from "../view/stage.js";
import styles from "./carom-scene.css";
import { type ToolbarActions, toolbar } from "./toolbar.js";
import type { CaromSceneElement } from "./types.js";

const HELP = "Drag to draw a wall. Click to drop a ball. Hold to pour.";
const SLOW = "So much is happening that time is running slower.";

/** Ties a sketch to its picture, its clock, the pointer and the toolbar. */
export class CaromScene extends LitElement implements CaromSceneElement {
  static override styles = unsafeCSS(styles);
  static override properties = { scene: { noAccessor: true } };

  readonly #clock = new Clock();
  readonly #stage = new Stage(() => this.#requestFrame());
  readonly #worldListener: WorldListener = {
    sceneryChanged: () => this.#stage.invalidateScenery(),
    ballsEdited: () => this.#stage.invalidateAction(),
    stepped: () => this.#requestFrame(),
  };
  readonly #toolbarActions: ToolbarActions = {
    play: () => this.play(),
    pause: () => this.pause(),
    reset: () => this.reset(),
    edit: (change) => this.#edit(change),
  };
  #isPlaying = true;
  #isAnnounced = false;
  #error?: CaromError;
  #connection?: AbortController;
  #frameRequest?: number;
  #sketch = new Sketch({}, this.#worldListener);

  constructor() {
    super();
    listenForGestures(this.#stage.action, {
      click: (point) => this.#edit((sketch) => sketch.addBall({ position: this.#toMetres(point) })),
      dragging: (points) => this.#stage.showStroke(points),
      dragged: (samples) => {
        const points = thinStroke(samples).map((point) => this.#toMetres(point));
        this.#edit((sketch) => sketch.addWall({ points, smooth: true }));
      },
      canHold: () => this.#isPlaying && this.isConnected,
      holding: (point) => this.#attempt(() => this.#sketch.pour(point && this.#toMetres(point))),
    });
  }

  get scene(): Scene {
    return structuredClone(this.#sketch.drawing);
  }

  set scene(scene: Scene | string | null) {
    this.#attempt(() => {
      const drawing = typeof scene === "string" ? parseScene(scene) : checkScene(scene ?? {});
      const sketch = new Sketch(structuredClone(drawing), this.#worldListener);
      this.#sketch.world.dispose();
      this.#sketch = sketch;
      this.#isAnnounced = false;
    });
  }

  get world(): World {
    return this.#sketch.world;
  }

  play(): void {
    this.#isPlaying = true;
    this.#requestFrame();
    this.requestUpdate();
  }

  pause(): void {
    this.#isPlaying = false;
    this.#clock.stop();
    this.requestUpdate();
  }

  reset(): void {
    this.#attempt(() => this.#sketch.reset());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#stage.watchScreen(signal);
    document.addEventListener("visibilitychange", () => this.#clock.stop(), { signal });
    this.#requestFrame();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#connection = undefined;
    if (this.#frameRequest !== undefined) cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = undefined;
    this.#clock.stop();
    // A removed element never hears that the pointer was let go.
    this.#sketch.pour();
  }

  protected override render(): TemplateResult {
    return html`
      <div role="img" aria-label=${this.#sketch.drawing.title ?? "Balls bouncing among walls"}>
        ${this.#stage.scenery}${this.#stage.action}
      </div>
      <div class="notes">
        <p role="status">${this.#clock.isSlow ? SLOW : HELP}</p>
        ${this.#error ? html`<p role="alert">${this.#error.message}</p>` : nothing}
      </div>
      ${toolbar(this.#sketch, this.#isPlaying, this.#toolbarActions)}`;
  }

  protected override updated(): void {
    if (this.#isAnnounced || this.#error) return;
    this.#isAnnounced = true;
    this.#fire("carom-ready");
  }

  #toMetres(pixel: Vector): Vector {
    return this.#stage.cameraFor(this.#sketch.view).toMetres(pixel);
  }

  #fire(type: `carom-${"ready" | "change" | "error"}`, detail?: CaromError): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Shows a refusal until the next success. Returns whether the action succeeded. */
  #attempt(action: () => void): boolean {
    this.requestUpdate();
    try {
      action();
      this.#error = undefined;
    } catch (error) {
      this.#report(error);
    }
    return !this.#error;
  }

  #report(error: unknown): void {
    if (!(error instanceof CaromError)) throw error;
    this.#error = error;
    // An element that is still being made is not yet in the page, where the listeners are.
    this.updateComplete.then(() => this.#fire("carom-error", error));
  }

  #edit(change: (sketch: Sketch) => void): void {
    if (this.#attempt(() => change(this.#sketch))) this.#fire("carom-change");
  }

  #requestFrame(): void {
    if (this.#connection) this.#frameRequest ??= requestAnimationFrame((at) => this.#runFrame(at));
  }

  #runFrame(frameAt: number): void {
    this.#frameRequest = undefined;
    const wasSlow = this.#clock.isSlow;
    try {
      if (this.#isPlaying) {
        this.#clock.advance(this.world, frameAt);
        this.#requestFrame();
      }
      this.#stage.paint(this.world, this.#sketch.view);
    } catch (error) {
      this.pause();
      this.#report(error);
    }
    if (this.#clock.isSlow !== wasSlow) this.requestUpdate();
  }
}
