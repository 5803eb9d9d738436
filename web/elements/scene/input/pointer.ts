import type { Modifiers, ToolController } from "../../../editor/tool-controller.js";
import { TOOLS } from "../../../editor/tools/index.js";
import { dragOnly, FINGER_REACH, REACH } from "../../../editor/tools/tool.js";
import type { Vector } from "../../../engine/types.js";
import { between, gapBetween, minus } from "../../../scene/vectors.js";
import type { Stage } from "../../../view/stage.js";
import type { Framing } from "../layout/framing.js";
import type { StatusLine } from "../status-line.js";
import type { Ui } from "../ui.js";
import { HoldTimer } from "./hold-timer.js";
import { StrayClicks } from "./stray-clicks.js";

/** Milliseconds after a pen was last near the screen, for which a touch is the hand that holds it. */
const PEN_NEARBY_MS = 500;
/** As in PointerEvent.button: the other end of a pen. */
const ERASER_BUTTON = 5;
/** Milliseconds after the last touch, when fingers go back to scrolling the page. */
const AWAKE_MS = 10000;
/** Pixels of Ctrl+wheel that zoom by a factor of e, and the most that one notch counts for. */
const WHEEL_ZOOM = 120;
const LARGEST_NOTCH = 30;
const PIXELS_A_LINE = 16;

export interface PointerParts {
  ui: Ui;
  controller: ToolController;
  stage: Stage;
  status: StatusLine;
  framing: Pick<Framing, "look">;
}

interface Pressed {
  /** As in PointerEvent.pointerType. */
  type: string;
  pixel: Vector;
}

function modifiersOf({ pointerType, shiftKey, altKey }: PointerEvent): Modifiers {
  return { reach: pointerType === "touch" ? FINGER_REACH : REACH, shiftKey, altKey };
}

/** Passes mouse, pen and fingers to the controller, and zooms and pans. */
export class Pointers {
  readonly #parts: PointerParts;
  readonly #surface: HTMLElement;
  readonly #holdTimer: HoldTimer;
  readonly #strayClicks: StrayClicks;
  /** The pointers that are pressed, by their ids. */
  readonly #down = new Map<number, Pressed>();
  #isPanning = false;
  #penSeenAt = -Infinity;
  #sleepTimer?: number;

  constructor(parts: PointerParts, signal: AbortSignal) {
    this.#parts = parts;
    this.#surface = parts.stage.surface;
    this.#holdTimer = new HoldTimer(parts);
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

  /** Until a tap wakes the scene, a finger on the picture scrolls the page. */
  get isAwake(): boolean {
    return this.#parts.ui.options.isStandalone || this.#sleepTimer !== undefined;
  }

  sleep(): void {
    clearTimeout(this.#sleepTimer);
    this.#holdTimer.stop();
    this.#sleepTimer = undefined;
    this.#parts.ui.refresh();
  }

  /** Lets fingers work the scene until none has touched it for AWAKE_MS. */
  wake(): void {
    clearTimeout(this.#sleepTimer);
    const doze = (): void => (this.#down.size > 0 ? this.wake() : this.sleep());
    this.#sleepTimer = setTimeout(doze, AWAKE_MS);
    this.#parts.ui.refresh();
  }

  #pixelOf({ clientX, clientY }: MouseEvent): Vector {
    return this.#parts.stage.pixelAt([clientX, clientY]);
  }

  /** A hand that writes with a pen rests on the screen. */
  #isPalm({ pointerType, timeStamp }: PointerEvent): boolean {
    const isPenDown = [...this.#down.values()].some(({ type }) => type === "pen");
    return pointerType === "touch" && (isPenDown || timeStamp - this.#penSeenAt < PEN_NEARBY_MS);
  }

  /** Settings, the list of keys, or a menu that the page has put in the slot. */
  get #hasOpenPanel(): boolean {
    const { host } = this.#surface.getRootNode() as ShadowRoot;
    // Inside :is(), a browser that has no popovers passes over the selector.
    return this.#parts.ui.panel !== undefined || host.querySelector(":is(:popover-open)") !== null;
  }

  #press(event: PointerEvent): void {
    const { ui, controller, status } = this.#parts;
    const isStray = this.#strayClicks.isStray(event) || this.#hasOpenPanel;
    if ((event.pointerType === "touch" && !this.isAwake) || this.#isPalm(event)) return;
    // The palm may have landed before the pen did.
    if (event.pointerType === "pen") this.#down.clear();
    const isErasing = event.button === ERASER_BUTTON;
    const hasTools = ui.tools.length > 0;
    this.#isPanning = ((event.button !== 0 || !hasTools) && !isErasing) || this.#down.size > 0;
    this.#holdTimer.stop();
    if (controller.isDown) ui.attempt(() => controller.cancel());
    const hasTool = isErasing ? ui.allows("erase") : hasTools;
    if (!(this.#isPanning ? ui.allows("zoom") : hasTool)) return;
    // First, so that a value that is being typed goes to the body that it was meant for.
    ui.focus(false);
    this.#surface.setPointerCapture(event.pointerId);
    const pixel = this.#pixelOf(event);
    this.#down.set(event.pointerId, { type: event.pointerType, pixel });
    if (this.#isPanning) return;
    controller.cursor = ui.panel = undefined;
    status.clear();
    const tool = TOOLS[isErasing ? "erase" : controller.tool].begin;
    ui.attempt(() => controller.press(pixel, modifiersOf(event), isStray ? dragOnly(tool) : tool));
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
    const { controller } = this.#parts;
    const samples = (controller.tool === "draw" && event.getCoalescedEvents?.()) || [];
    const modifiers = modifiersOf(event);
    this.#parts.ui.attempt(() => {
      for (const sample of samples.slice(0, -1)) controller.move(this.#pixelOf(sample), modifiers);
      controller.move(pointer.pixel, modifiers);
    });
    this.#holdTimer.follow(pointer.pixel);
  }

  /** Pans, and with a second finger down zooms too. */
  #pan(pointer: Pressed, before: Vector): void {
    const { ui, stage, framing } = this.#parts;
    if (!ui.allows("zoom")) return;
    const after = pointer.pixel;
    const other = [...this.#down.values()].find((each) => each !== pointer)?.pixel;
    const [from, to] = [before, after].map((pixel) => between(pixel, other ?? pixel));
    const spread = (pixel: Vector): number => (other && gapBetween(pixel, other)) || 1;
    framing.look(stage.camera.viewAfter(from, to, spread(after) / spread(before)));
  }

  #release(event: PointerEvent): void {
    const { ui, controller, status } = this.#parts;
    const isLetGo = event.type === "pointerup";
    if (event.pointerType === "pen") this.#penSeenAt = event.timeStamp;
    if (isLetGo && event.pointerType !== "mouse" && ui.tools.length > 0) {
      if (!this.isAwake) status.tell();
      this.wake();
    }
    if (!this.#down.delete(event.pointerId)) return;
    this.#holdTimer.stop();
    ui.attempt(() => (isLetGo ? controller.release() : controller.cancel()));
  }

  /** In an article the wheel is the page's, and Ctrl+wheel is too until the element has the focus. */
  #wheel(event: WheelEvent): void {
    const { ui, stage, framing } = this.#parts;
    const zooms = event.ctrlKey || event.metaKey;
    const hasFocus = (this.#surface.getRootNode() as ShadowRoot).activeElement !== null;
    const isOurs = ui.options.isStandalone || (zooms && hasFocus);
    if (!isOurs || !ui.allows("zoom")) return;
    event.preventDefault();
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
    const delta: Vector = [unit * event.deltaX, unit * event.deltaY];
    const notch = Math.sign(delta[1]) * Math.min(Math.abs(delta[1]), LARGEST_NOTCH);
    const at = this.#pixelOf(event);
    const { camera } = stage;
    framing.look(
      zooms
        ? camera.viewAfter(at, at, Math.exp(-notch / WHEEL_ZOOM))
        : camera.viewAfter(at, minus(at, delta)),
      zooms,
    );
  }
}
