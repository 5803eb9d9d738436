import { html, svg, unsafeCSS } from "lit";
import { RotateCcw } from "lucide";
import type { Vector } from "../../engine/types.js";
import { Diagram, type Handle, type Value } from "../../figures/diagram.js";
import { RANGES } from "../../figures/handles.js";
import { drawKind } from "../../figures/kinds/index.js";
import { cameraBetween, gridOf, inStrip } from "../../figures/layout/framing.js";
import { clamp } from "../../scene/vectors.js";
import type { Camera } from "../../view/camera.js";
import { CaromElement } from "../base.js";
import { icon } from "../icon.js";
import { fillOutputs } from "../outputs.js";
import { wantsLessMotion } from "../support.js";
import { type ControlContext, handle, slider } from "./controls.js";
import drawingStyles from "./drawing.css";
import { formula, picture } from "./drawing.js";
import styles from "./figure.css";
import { formatValue } from "./notation.js";
import { ATTRIBUTES, LARGEST, type Options, readOptions } from "./options.js";
import { axesRoom, BUTTON_ROW, buttonsRoom, hintRoom } from "./overlays.js";
import { ReaderChanges } from "./reader-changes.js";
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
  #diagram = new Diagram();
  /** The picture's pixels. One that was never laid out keeps this size, and is scaled for print. */
  #size: Vector = [440, 400];
  #camera?: Camera;
  readonly #dragOffsets = new Map<string, Vector>();
  #lastDragged?: string;
  readonly #changes = new ReaderChanges(this);
  #watched?: Element | null;
  #isInView = false;
  #hasChosenToPlay = false;
  #frameRequest?: number;
  /** Seconds for which the figure has played, and the time of the last frame in milliseconds. */
  #seconds?: number;
  #lastFrameAt?: number;

  readonly #resizes = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width * contentRect.height)
      this.#size = [contentRect.width, contentRect.height];
    this.requestUpdate();
  });
  readonly #intersections = new IntersectionObserver((entries) => {
    this.#isInView = entries[entries.length - 1].isIntersecting;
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
    return this.fault ? {} : structuredClone(this.#diagram.values);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#intersections.observe(this);
    document.fonts.addEventListener("loadingdone", this.#onFontsLoaded);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#intersections.disconnect();
    document.fonts.removeEventListener("loadingdone", this.#onFontsLoaded);
    this.#dragOffsets.clear();
    this.#isInView = false;
    this.#watch(null);
  }

  protected override readAttributes(): void {
    const options = readOptions((name) => this.getAttribute(name));
    const before = JSON.stringify(this.#diagram.values);
    const diagram = drawKind(options.kind, options.inputs, options.up);
    if (!this.#options) this.fireSoon("carom-ready");
    else if (JSON.stringify(diagram.values) !== before)
      queueMicrotask(() => this.fire("carom-change"));
    this.#options = options;
    this.#diagram = diagram;
    if (diagram.partsAt && !this.#hasChosenToPlay) {
      this.#hasChosenToPlay = true;
      if (wantsLessMotion()) this.setAttribute("paused", "");
    }
    this.#fillOutputs();
  }

  protected override content(): unknown {
    const options = this.#options as Options;
    const { kind, controls, hidden, up, say } = options;
    const diagram = this.#diagram;
    const size = this.#size;
    const hasSwitch = controls.includes("mistake");
    const stripBottom = size[1] - BUTTON_ROW;
    const floor = kind.stripShare ? stripBottom - kind.stripShare * size[1] : size[1];
    const [above, below] = hasSwitch ? BANDS : [0, 0];
    const bands: Vector = [above, Math.max(below, size[1] - floor)];
    // The view holds still under a drag.
    if (!this.#camera || this.#dragOffsets.size === 0)
      this.#camera = cameraBetween(bands, diagram, kind.view, size, up);
    const camera = this.#camera;
    const flipped = ([x, y]: Vector): Vector => [x, y * up];
    const toPixels = (point: Vector): Vector => camera.toPixels(flipped(point));
    const toUnits = (pixel: Vector): Vector => flipped(camera.toMetres(pixel));
    const isShown = (name: string): boolean => !hidden.includes(name);
    const handles = diagram.handles.filter(({ name }) => controls.includes(name));
    const sliders = controls.filter(
      (name) => name in RANGES && !diagram.handles.some((it) => it.name === name),
    );
    const isLast = ({ name }: Handle): boolean => name === this.#lastDragged;
    // A hint stands at the edge further from the first handle, and off the switch and strip.
    const isHintHigh =
      hasSwitch || floor < size[1] || toPixels(diagram.handles[0].at)[1] > size[1] / 2;
    const measure = textMeasurer(this);
    const axes = `x →\u2003y ${up > 0 ? "↑" : "↓"}`;
    const hint = diagram.hint && say(diagram.hint);
    const context: ControlContext = {
      options,
      size,
      toPixels,
      values: diagram.values,
      detents: diagram.detents,
      handles: handles.toSorted((a, b) => +isLast(b) - +isLast(a)),
      dragOffsets: this.#dragOffsets,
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
    const strip = inStrip(diagram.strip ?? new Diagram(), size[0], [floor, stripBottom]).map(
      (part) => ({ ...part, points: part.points.map(toUnits) }),
    );
    const parts = [...diagram.parts, ...strip, ...(diagram.partsAt?.(this.#seconds) ?? [])].filter(
      ({ name }) => isShown(name),
    );
    const rows = diagram.rows.filter(([name]) => isShown(name) && isShown("formula"));
    const isPaused = this.hasAttribute("paused");
    const hasPanel = rows.length > 0 || sliders.length > 0 || diagram.partsAt;
    return html`<div class="figure">
      <div class="picture" part="picture">
        <svg viewBox="0 0 ${size.join(" ")}" role="group">${
          diagram.hasGrid && isShown("grid")
            ? svg`<g class="paper" aria-hidden="true"><path d=${gridOf(camera)} />
              <text x="8" y=${size[1] - 8}>${axes}</text></g>`
            : ""
        }${picture(parts, diagram, options, context)}</svg>
        <svg class="handles" viewBox="0 0 ${size.join(" ")}"
          role="group">${handles.map((it) => handle(context, it))}</svg>
        <p class=${isHintHigh ? "high" : ""} part="hint" role="status">${hint}</p>
        <div class="buttons">${this.#buttons(hasSwitch, options)}</div>
      </div>${
        hasPanel
          ? html`<div class="panel" part="panel">${formula(rows, diagram, options)}
            <div class="controls">${sliders.map((name) => slider(context, name))}${
              diagram.partsAt &&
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

  /** Each rendering asks for the next frame, so the animation stops when one does not. */
  #animate(): void {
    const isMoving = this.#diagram.partsAt && !this.fault && !this.hasAttribute("paused");
    if (!isMoving || !this.#isInView) {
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
    const values = new Map(Object.entries(this.#diagram.values));
    fillOutputs(this, (name) => formatValue(name, values.get(name)));
  }
}
