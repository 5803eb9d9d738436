import { html, svg, unsafeCSS } from "lit";
import { RotateCcw } from "lucide";
import type { Vector } from "../../engine/types.js";
import { cameraBetween, gridOf, inStrip } from "../../figures/frame.js";
import { RANGES } from "../../figures/handles.js";
import { drawKind } from "../../figures/kinds/index.js";
import { type Handle, Sheet, type Value } from "../../figures/sheet.js";
import { clamp } from "../../scene/vectors.js";
import type { Camera } from "../../view/camera.js";
import { CaromElement } from "../base.js";
import { icon } from "../icon.js";
import { fillOutputs } from "../outputs.js";
import { wantsLessMotion } from "../support.js";
import { Changes } from "./changes.js";
import { type Board, handle, slider } from "./controls.js";
import drawingStyles from "./drawing.css";
import { formula, picture } from "./drawing.js";
import styles from "./figure.css";
import { written } from "./notation.js";
import { ATTRIBUTES, LARGEST, type Options, readOptions } from "./options.js";
import { axesRoom, BUTTON_ROW, buttonsRoom, hintRoom } from "./overlays.js";
import { textMeasurer } from "./text-size.js";

/** Pixels that labels keep out of, around a handle. */
const HANDLE_ROOM: Vector = [11, 11];
/** Pixels that a figure with a switch leaves free: for its hint above, and for the switch below. */
const BANDS: Vector = [22, 30];

/** A live figure. Its whole state is its attributes. docs/figures.md is its manual. */
export class CaromFigure extends CaromElement {
  static override styles = [...CaromElement.styles, ...[drawingStyles, styles].map(unsafeCSS)];
  static override attributes = ATTRIBUTES;
  static override flags = ["paused", "mistake"];

  #options?: Options;
  #sheet = new Sheet();
  /** Pixels. A figure that has never had a size is drawn at this one, and scaled for print. */
  #size: Vector = [440, 400];
  #camera?: Camera;
  readonly #grips = new Map<string, Vector>();
  #lastDragged?: string;
  readonly #changes = new Changes(this);
  #watched?: Element | null;
  #isInSight = false;
  #hasChosenToPlay = false;
  #frameRequest?: number;
  /** Seconds for which it has played, and the time of the last frame in milliseconds. */
  #seconds?: number;
  #lastFrameAt?: number;

  readonly #resizes = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width * contentRect.height)
      this.#size = [contentRect.width, contentRect.height];
    this.requestUpdate();
  });
  readonly #sightings = new IntersectionObserver((entries) => {
    this.#isInSight = entries[entries.length - 1].isIntersecting;
    this.requestUpdate();
  });

  readonly #onFontsLoaded = (): void => this.requestUpdate();

  constructor() {
    super();
    // Outputs further down the page have been parsed by then.
    this.addEventListener("carom-ready", () => this.#fillOutputs());
  }

  get values(): Record<string, Value> {
    this.settle();
    return this.fault ? {} : structuredClone(this.#sheet.values);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sightings.observe(this);
    document.fonts.addEventListener("loadingdone", this.#onFontsLoaded);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sightings.disconnect();
    document.fonts.removeEventListener("loadingdone", this.#onFontsLoaded);
    this.#grips.clear();
    this.#isInSight = false;
    this.#watch(null);
  }

  protected override readAttributes(): void {
    const options = readOptions((name) => this.getAttribute(name));
    const before = JSON.stringify(this.#sheet.values);
    const sheet = drawKind(options.kind, options.inputs, options.up);
    if (!this.#options) this.fireSoon("carom-ready");
    else if (JSON.stringify(sheet.values) !== before)
      queueMicrotask(() => this.fire("carom-change"));
    this.#options = options;
    this.#sheet = sheet;
    if (sheet.partsAt && !this.#hasChosenToPlay) {
      this.#hasChosenToPlay = true;
      if (wantsLessMotion()) this.setAttribute("paused", "");
    }
    this.#fillOutputs();
  }

  protected override content(): unknown {
    const options = this.#options as Options;
    const { kind, controls, hidden, up, say } = options;
    const sheet = this.#sheet;
    const size = this.#size;
    const hasSwitch = controls.includes("mistake");
    const stripBottom = size[1] - BUTTON_ROW;
    const floor = kind.stripShare ? stripBottom - kind.stripShare * size[1] : size[1];
    const [above, below] = hasSwitch ? BANDS : [0, 0];
    const bands: Vector = [above, Math.max(below, size[1] - floor)];
    // The view holds still under a drag.
    if (!this.#camera || this.#grips.size === 0)
      this.#camera = cameraBetween(bands, sheet, kind.view, size, up);
    const camera = this.#camera;
    const flipped = ([x, y]: Vector): Vector => [x, y * up];
    const toPixels = (point: Vector): Vector => camera.toPixels(flipped(point));
    const toUnits = (pixel: Vector): Vector => flipped(camera.toMetres(pixel));
    const isShown = (name: string): boolean => !hidden.includes(name);
    const handles = sheet.handles.filter(({ name }) => controls.includes(name));
    const sliders = controls.filter(
      (name) => name in RANGES && !sheet.handles.some((it) => it.name === name),
    );
    const isLast = ({ name }: Handle): boolean => name === this.#lastDragged;
    // A hint stands at the edge that is further from the first handle, and off the switch and strip.
    const isHintHigh =
      hasSwitch || floor < size[1] || toPixels(sheet.handles[0].at)[1] > size[1] / 2;
    const measure = textMeasurer(this);
    const axes = `x →\u2003y ${up > 0 ? "↑" : "↓"}`;
    const hint = sheet.hint && say(sheet.hint);
    const board: Board = {
      options,
      size,
      toPixels,
      values: sheet.values,
      handles: handles.toSorted((a, b) => +isLast(b) - +isLast(a)),
      grips: this.#grips,
      covered: [
        axesRoom(size, measure(axes, "small")),
        buttonsRoom(size, hasSwitch ? measure(say("mistake"), "small") : undefined),
        ...(hint ? [hintRoom(size, measure(hint, "note"), isHintHigh)] : []),
        ...handles.map(({ at }) => ({ center: toPixels(at), half: HANDLE_ROOM })),
      ],
      measure,
      floor,
      toUnits,
      set: (name, value) =>
        this.#changes.make(
          name,
          `${[value].flat().map((n) => (n === Infinity ? n : clamp(n, -LARGEST, LARGEST)))}`,
        ),
      drop: (name) => {
        this.#lastDragged = name;
        this.requestUpdate();
      },
    };
    const strip = inStrip(sheet.strip ?? new Sheet(), size[0], [floor, stripBottom]).map(
      (part) => ({ ...part, points: part.points.map(toUnits) }),
    );
    const parts = [...sheet.parts, ...strip, ...(sheet.partsAt?.(this.#seconds) ?? [])].filter(
      ({ name }) => isShown(name),
    );
    const rows = sheet.rows.filter(([name]) => isShown(name) && isShown("formula"));
    const isPaused = this.hasAttribute("paused");
    const hasPanel = rows.length > 0 || sliders.length > 0 || sheet.partsAt;
    return html`<div class="figure">
      <div class="picture" part="picture">
        <svg viewBox="0 0 ${size.join(" ")}" role="group">${
          sheet.hasGrid && isShown("grid")
            ? svg`<g class="paper" aria-hidden="true"><path d=${gridOf(camera)} />
              <text x="8" y=${size[1] - 8}>${axes}</text></g>`
            : ""
        }${picture(parts, sheet, options, board)}</svg>
        <svg class="handles" viewBox="0 0 ${size.join(" ")}"
          role="group">${handles.map((it) => handle(board, it))}</svg>
        <p class=${isHintHigh ? "high" : ""} part="hint" role="status">${hint}</p>
        <div class="buttons">${this.#buttons(hasSwitch, options)}</div>
      </div>${
        hasPanel
          ? html`<div class="panel" part="panel">${formula(rows, sheet, options)}
            <div class="controls">${sliders.map((name) => slider(board, name))}${
              sheet.partsAt &&
              html`<button part="button" @click=${() => this.toggleAttribute("paused")}
                >${say(isPaused ? "play" : "pause")}</button>`
            }</div></div>`
          : ""
      }</div>`;
  }

  protected override updated(): void {
    this.#watch(this.renderRoot.querySelector(".picture"));
    this.#animate();
  }

  #buttons(hasSwitch: boolean, { inputs, say }: Options): unknown[] {
    const flip = (): void => this.#changes.make("mistake", inputs.mistake ? null : "");
    return [
      this.#changes.any
        ? html`<button class="reset" part="button reset" aria-label=${say("reset")}
          title=${say("reset")} @click=${() => this.#reset()}>${icon(RotateCcw)}</button>`
        : "",
      hasSwitch
        ? html`<button part="button mistake" aria-pressed=${inputs.mistake === 1}
          @click=${flip}>${say("mistake")}</button>`
        : "",
    ];
  }

  #reset(): void {
    // The button is about to go, and would take the focus with it.
    this.renderRoot
      .querySelector<HTMLElement>(".handle, input, [aria-pressed]")
      ?.focus({ preventScroll: true });
    this.#changes.undo();
    this.requestUpdate();
  }

  #watch(target?: Element | null): void {
    if (target === this.#watched) return;
    this.#watched = target;
    this.#resizes.disconnect();
    if (target) this.#resizes.observe(target);
  }

  /** Each rendering asks for the next frame, so it all stops when one finds no reason to. */
  #animate(): void {
    const isMoving = this.#sheet.partsAt && !this.fault && !this.hasAttribute("paused");
    if (!isMoving || !this.#isInSight) {
      this.#lastFrameAt = undefined;
      return;
    }
    this.#frameRequest ??= requestAnimationFrame((at) => {
      this.#frameRequest = undefined;
      this.#seconds = (this.#seconds ?? 0) + (at - (this.#lastFrameAt ?? at)) / 1000;
      this.#lastFrameAt = at;
      this.requestUpdate();
    });
  }

  #fillOutputs(): void {
    const values = new Map(Object.entries(this.#sheet.values));
    fillOutputs(this, (name) => written(name, values.get(name)));
  }
}
