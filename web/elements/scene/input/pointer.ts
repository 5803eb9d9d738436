import type { Manner } from "../../../editor/tool-controller.js";
import { TOOLS } from "../../../editor/tools/index.js";
import { dragOnly, FINGER_REACH, REACH } from "../../../editor/tools/tool.js";
import type { Vector } from "../../../engine/types.js";
import { between, gapBetween, minus } from "../../../scene/vectors.js";
import { pixelAt } from "../layout/dom-boxes.js";
import type { Playground } from "../playground.js";
import { HoldTimer } from "./hold-timer.js";
import { StrayClicks } from "./stray-clicks.js";

/** Milliseconds after a pen was last near the screen, for which a touch is the hand that holds it. */
const PEN_SPELL = 500;
/** As in PointerEvent.button: the other end of a pen. */
const ERASER_BUTTON = 5;
/** Milliseconds after the last touch, when fingers go back to scrolling the page. */
const AWAKE_SPELL = 10000;
/** Pixels of Ctrl+wheel that zoom by a factor of e, and the most that one notch counts for. */
const WHEEL_ZOOM = 120;
const LARGEST_NOTCH = 30;
const PIXELS_A_LINE = 16;

interface Pressed {
  /** As in PointerEvent.pointerType. */
  type: string;
  pixel: Vector;
}

function mannerOf({ pointerType, shiftKey, altKey }: PointerEvent): Manner {
  return { reach: pointerType === "touch" ? FINGER_REACH : REACH, shiftKey, altKey };
}

/** Passes mouse, pen and fingers to the controller, and zooms and pans. */
export class Pointers {
  readonly #playground: Playground;
  readonly #surface: HTMLElement;
  readonly #holdTimer: HoldTimer;
  readonly #strayClicks: StrayClicks;
  /** By pointer id. */
  readonly #down = new Map<number, Pressed>();
  #isPanning = false;
  #penSeenAt = -Infinity;
  #sleepTimer?: number;

  constructor(playground: Playground, signal: AbortSignal) {
    this.#playground = playground;
    this.#surface = playground.stage.surface;
    this.#holdTimer = new HoldTimer(playground);
    this.#strayClicks = new StrayClicks(this.#surface, signal);
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      handle: (event: HTMLElementEventMap[Type]) => void,
    ): void => this.#surface.addEventListener(type, handle, { signal });
    listen("pointerdown", (event) => this.#press(event));
    listen("pointermove", (event) => this.#move(event));
    listen("pointerup", (event) => this.#release(event));
    listen("pointercancel", (event) => this.#release(event));
    listen("lostpointercapture", (event) => this.#release(event));
    listen("wheel", (event) => this.#wheel(event));
    // A phone would answer a hold with a menu.
    listen("contextmenu", (event) => this.#down.size > 0 && event.preventDefault());
    // Chromium takes a quick stroke for a fling, even where nothing scrolls, and spends the next
    // tap on stopping it.
    listen(
      "touchmove",
      (event) => this.#down.size > 0 && event.cancelable && event.preventDefault(),
    );
    signal.addEventListener("abort", () => this.sleep());
  }

  /** Until a tap wakes it, a finger on the picture scrolls the page. */
  get isAwake(): boolean {
    return this.#playground.options.isStandalone || this.#sleepTimer !== undefined;
  }

  sleep(): void {
    clearTimeout(this.#sleepTimer);
    this.#holdTimer.stop();
    this.#sleepTimer = undefined;
    this.#playground.host.update();
  }

  /** Starts the spell afresh. */
  wake(): void {
    clearTimeout(this.#sleepTimer);
    const doze = (): void => (this.#down.size > 0 ? this.wake() : this.sleep());
    this.#sleepTimer = setTimeout(doze, AWAKE_SPELL);
    this.#playground.host.update();
  }

  #pixelOf({ clientX, clientY }: MouseEvent): Vector {
    return pixelAt(this.#playground.stage, [clientX, clientY]);
  }

  /** A hand that writes with a pen rests on the screen. */
  #isPalm({ pointerType, timeStamp }: PointerEvent): boolean {
    const isPenDown = [...this.#down.values()].some(({ type }) => type === "pen");
    return pointerType === "touch" && (isPenDown || timeStamp - this.#penSeenAt < PEN_SPELL);
  }

  /** Settings, the list of keys, or a menu that the page has put in the slot. */
  get #hasOpenPanel(): boolean {
    const { host } = this.#surface.getRootNode() as ShadowRoot;
    // Inside :is(), a browser that has no popovers passes over the selector.
    return (
      this.#playground.panel !== undefined || host.querySelector(":is(:popover-open)") !== null
    );
  }

  #press(event: PointerEvent): void {
    const playground = this.#playground;
    const { controller } = playground;
    const isStray = this.#strayClicks.claimPress() || this.#hasOpenPanel;
    if ((event.pointerType === "touch" && !this.isAwake) || this.#isPalm(event)) return;
    // The palm may have landed before the pen did.
    if (event.pointerType === "pen") this.#down.clear();
    const isErasing = event.button === ERASER_BUTTON;
    const hasTools = playground.tools.length > 0;
    this.#isPanning = ((event.button !== 0 || !hasTools) && !isErasing) || this.#down.size > 0;
    this.#holdTimer.stop();
    if (controller.isDown) playground.attempt(() => controller.cancel());
    const hasTool = isErasing ? playground.allows("erase") : hasTools;
    if (!(this.#isPanning ? playground.allows("zoom") : hasTool)) return;
    // First, so that a value that is being typed goes to the body that it was meant for.
    playground.focus(false);
    this.#surface.setPointerCapture(event.pointerId);
    const pixel = this.#pixelOf(event);
    this.#down.set(event.pointerId, { type: event.pointerType, pixel });
    if (this.#isPanning) return;
    playground.cursor = playground.panel = undefined;
    playground.notes.clear();
    const tool = TOOLS[isErasing ? "erase" : controller.tool];
    playground.attempt(() =>
      controller.press(pixel, mannerOf(event), isStray ? dragOnly(tool) : tool),
    );
    this.#holdTimer.follow(pixel);
  }

  #move(event: PointerEvent): void {
    if (event.pointerType === "pen") this.#penSeenAt = event.timeStamp;
    const pointer = this.#down.get(event.pointerId);
    if (!pointer) return;
    const before = pointer.pixel;
    pointer.pixel = this.#pixelOf(event);
    if (this.#isPanning) {
      this.#pan(pointer, before);
      return;
    }
    // Only a stroke needs the samples between frames, which browsers offer only to secure pages.
    const { controller } = this.#playground;
    const samples = (controller.tool === "draw" && event.getCoalescedEvents?.()) || [];
    const manner = mannerOf(event);
    this.#playground.attempt(() => {
      for (const sample of samples.slice(0, -1)) controller.move(this.#pixelOf(sample), manner);
      controller.move(pointer.pixel, manner);
    });
    this.#holdTimer.follow(pointer.pixel);
  }

  /** With a second finger down, it zooms too. */
  #pan(pointer: Pressed, before: Vector): void {
    const playground = this.#playground;
    if (!playground.allows("zoom")) return;
    const after = pointer.pixel;
    const other = [...this.#down.values()].find((each) => each !== pointer)?.pixel;
    const [from, to] = [before, after].map((pixel) => between(pixel, other ?? pixel));
    const spread = (pixel: Vector): number => (other && gapBetween(pixel, other)) || 1;
    playground.look(playground.camera.viewAfter(from, to, spread(after) / spread(before)));
  }

  #release(event: PointerEvent): void {
    const playground = this.#playground;
    const isLetGo = event.type === "pointerup";
    if (event.pointerType === "pen") this.#penSeenAt = event.timeStamp;
    if (isLetGo && event.pointerType !== "mouse" && playground.tools.length > 0) {
      if (!this.isAwake) playground.notes.tell();
      this.wake();
    }
    if (!this.#down.delete(event.pointerId)) return;
    this.#holdTimer.stop();
    playground.attempt(() =>
      isLetGo ? playground.controller.release() : playground.controller.cancel(),
    );
  }

  /** In an article the wheel is the page's, and Ctrl+wheel is too until the element has the focus. */
  #wheel(event: WheelEvent): void {
    const playground = this.#playground;
    const zooms = event.ctrlKey || event.metaKey;
    const hasFocus = (this.#surface.getRootNode() as ShadowRoot).activeElement !== null;
    const isOurs = playground.options.isStandalone || (zooms && hasFocus);
    if (!isOurs || !playground.allows("zoom")) return;
    event.preventDefault();
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
    const delta: Vector = [unit * event.deltaX, unit * event.deltaY];
    const notch = Math.sign(delta[1]) * Math.min(Math.abs(delta[1]), LARGEST_NOTCH);
    const at = this.#pixelOf(event);
    const { camera } = playground;
    playground.look(
      zooms
        ? camera.viewAfter(at, at, Math.exp(-notch / WHEEL_ZOOM))
        : camera.viewAfter(at, minus(at, delta)),
    );
  }
}
