import type { BallArrays, Box, Vector } from "../engine/types.js";
import type { World } from "../engine/world.js";
import { BallPainter } from "./balls.js";
import { Camera } from "./camera.js";
import { paintGrid } from "./grid.js";
import type { Pen } from "./pen.js";
import { DARK, LIGHT } from "./theme.js";
import { paintEmitter, paintStroke, paintWalls } from "./walls.js";

function haveMoved(before: BallArrays | undefined, now: BallArrays): boolean {
  if (before?.count !== now.count) return true;
  for (let i = 0; i < 2 * now.count; i++) {
    if (before.positions[i] !== now.positions[i]) return true;
  }
  return false;
}

/** The picture, in two stacked canvases. Each is painted only when what it shows has changed. */
export class Stage {
  /** The grid, walls and emitters. */
  readonly scenery = document.createElement("canvas");
  /** The balls and the stroke being drawn. */
  readonly action = document.createElement("canvas");

  readonly #darkScheme = matchMedia("(prefers-color-scheme: dark)");
  readonly #sizeObserver = new ResizeObserver(([{ contentRect }]) => {
    this.#size = [contentRect.width, contentRect.height];
    this.invalidateScenery();
  });
  readonly #ballPainter = new BallPainter();
  readonly #requestFrame: () => void;
  #size: Vector = [0, 0];
  #density = 1;
  #stroke: readonly Vector[] = [];
  #isSceneryStale = true;
  #isActionStale = true;
  /** The last two reads, which take turns to be filled. */
  #shownBalls?: BallArrays;
  #spareBalls?: BallArrays;

  constructor(requestFrame: () => void) {
    this.#requestFrame = requestFrame;
  }

  /** Follows the size, the screen's density and the colour scheme until the signal aborts. */
  watchScreen(signal: AbortSignal): void {
    this.#sizeObserver.observe(this.action);
    signal.addEventListener("abort", () => this.#sizeObserver.disconnect());
    this.#darkScheme.addEventListener("change", () => this.invalidateScenery(), { signal });
    this.#watchDensity(signal);
  }

  cameraFor(view: Box): Camera {
    return new Camera(view, ...this.#size);
  }

  invalidateScenery(): void {
    this.#isSceneryStale = true;
    this.invalidateAction();
  }

  invalidateAction(): void {
    this.#isActionStale = true;
    this.#requestFrame();
  }

  showStroke(pixels: readonly Vector[]): void {
    this.#stroke = pixels;
    this.invalidateAction();
  }

  paint(world: World, view: Box): void {
    if (this.#size.includes(0)) return;
    if (this.#density !== devicePixelRatio) this.invalidateScenery();
    this.#density = devicePixelRatio;
    if (this.#isSceneryStale) {
      const pen = this.#wipe(this.scenery, view);
      paintGrid(pen);
      paintWalls(pen, world);
      for (const emitter of world.emitters()) paintEmitter(pen, emitter);
      this.#isSceneryStale = false;
    }
    const balls = world.ballArrays(this.#spareBalls);
    if (this.#isActionStale || haveMoved(this.#shownBalls, balls)) {
      const pen = this.#wipe(this.action, view);
      this.#ballPainter.paint(pen, balls);
      paintStroke(pen, this.#stroke);
      this.#isActionStale = false;
    }
    this.#spareBalls = this.#shownBalls;
    this.#shownBalls = balls;
  }

  /** No event tells of a new density, but a query for the present one stops matching. */
  #watchDensity(signal: AbortSignal): void {
    const onChange = (): void => {
      this.#watchDensity(signal);
      this.#requestFrame();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { signal, once: true });
  }

  #wipe(canvas: HTMLCanvasElement, view: Box): Pen {
    const density = this.#density;
    const [width, height] = this.#size.map((side) => Math.round(side * density));
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.scale(density, density);
    const theme = this.#darkScheme.matches ? DARK : LIGHT;
    return { context, camera: this.cameraFor(view), theme, density };
  }
}
