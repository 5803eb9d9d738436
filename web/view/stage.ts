import type { BallArrays, Box, Note, Vector } from "../engine/types.js";
import type { WatchedWorld } from "../run/watched-world.js";
import { grown, holds } from "../scene/extent.js";
import type { Outline } from "../scene/outline.js";
import { paintAxes } from "./axes.js";
import { BallPainter } from "./balls.js";
import { Camera } from "./camera.js";
import { paintGrid } from "./grid.js";
import { type Mark, paintMark } from "./marks.js";
import { paintNote } from "./notes.js";
import type { Pen } from "./pen.js";
import { Pops } from "./pops.js";
import { Swatches, type Theme, withBallsShifted } from "./theme.js";
import { Trails } from "./trails.js";
import { paintEmitter, paintWalls } from "./walls.js";
import { windowOf } from "./window.js";
import { paintZone, paintZoneCount, type SayEntered } from "./zones.js";

/** The words of the `show` attribute. */
export const SHOWS = ["velocity", "normals", "trail", "spin", "grid", "axes", "energy"] as const;
export type Shows = ReadonlySet<(typeof SHOWS)[number]>;

export interface Picture {
  world: WatchedWorld;
  balls: BallArrays;
  notes: readonly Note[];
  shows: Shows;
  /** The walls that a reader has added for a task. */
  readersIds: readonly number[];
  marks(): Mark[];
  sayEntered: SayEntered;
}

/** The picture, in two stacked canvases. Each is painted only when what it shows has changed. */
export class Stage {
  readonly surface = document.createElement("div");
  readonly trails = new Trails();
  readonly pops = new Pops();
  /** Where bars and panels lie over the picture, in pixels. */
  covers: readonly Box[] = [];
  /** The grid, zones, still walls, emitters and notes. */
  readonly #scenery = document.createElement("canvas");
  /** The balls, walls that move, counts and the editor's marks. */
  readonly #action = document.createElement("canvas");
  readonly #swatches = new Swatches(() => this.invalidateScenery());
  readonly #ballPainter = new BallPainter();
  readonly #requestFrame: () => void;
  #camera = new Camera([0, 0, 1, 1], 0, 0);
  #theme?: Theme;
  #notes: readonly Note[] = [];
  #stillWalls: readonly Outline[] = [];
  #density = 1;
  #isActionStale = true;

  constructor(requestFrame: () => void) {
    this.#requestFrame = requestFrame;
    this.surface.className = "surface";
    this.surface.append(this.#scenery, this.#action, this.#swatches.element);
    // A browser that is short of graphics memory takes a canvas away, and gives it back blank.
    for (const canvas of [this.#scenery, this.#action]) {
      canvas.addEventListener("contextrestored", () => this.invalidateScenery());
    }
  }

  get camera(): Camera {
    return this.#camera;
  }

  /** Whether a pixel is on screen and under no cover, with `margin` pixels to spare. */
  isClear(pixel: Vector, margin: number): boolean {
    const screen: Box = [0, 0, this.#camera.width, this.#camera.height];
    const isCovered = this.covers.some((cover) => holds(grown(cover, margin), pixel));
    return holds(grown(screen, -margin), pixel) && !isCovered;
  }

  /** Follows the size and the screen's density until the signal aborts. */
  watchScreen(signal: AbortSignal, onResize: () => void): void {
    const observer = new (windowOf(this.surface).ResizeObserver)(([{ contentRect }]) => {
      this.frame(this.#camera.view, [contentRect.width, contentRect.height]);
      onResize();
    });
    observer.observe(this.surface);
    signal.addEventListener("abort", () => observer.disconnect());
    this.#watchDensity(signal);
  }

  frame(view: Box, size: Vector = [this.#camera.width, this.#camera.height]): void {
    this.#camera = new Camera(view, ...size);
    this.invalidateScenery();
  }

  invalidateScenery(): void {
    this.#theme = undefined;
    this.invalidateAction();
  }

  invalidateAction(): void {
    this.#isActionStale = true;
    this.#requestFrame();
  }

  /** Gives back the canvases' memory. The next `paint` starts afresh. */
  release(): void {
    this.#scenery.width = this.#action.width = 0;
    this.#theme = undefined;
  }

  paint(picture: Picture, haveBallsMoved: boolean): void {
    const { world, balls, notes, shows, readersIds, marks, sayEntered } = picture;
    if (!(this.#camera.scale > 0)) return;
    const { devicePixelRatio } = windowOf(this.surface);
    const hasSameNotes =
      notes.length === this.#notes.length && notes.every((note, i) => note === this.#notes[i]);
    const { still, animated } = world.outlines;
    const isSameScenery = hasSameNotes && still === this.#stillWalls;
    const hasMoved = haveBallsMoved || animated.length > 0 || this.pops.isShowing;
    if (!this.#theme || this.#density !== devicePixelRatio || !isSameScenery) {
      this.#stillWalls = still;
      this.#notes = notes;
      this.#density = devicePixelRatio;
      // A task starts again at each edit, and its walls get their ids before its balls do.
      this.#theme = withBallsShifted(this.#swatches.read(), readersIds.length);
      const pen = this.#wipe(this.#scenery, this.#theme);
      if (shows.has("grid")) paintGrid(pen);
      if (shows.has("axes")) paintAxes(pen);
      for (const zone of world.zones()) paintZone(pen, zone);
      for (const note of notes) paintNote(pen, note);
      const color = pen.theme.incident;
      const walls = still.map((it) => (readersIds.includes(it.id) ? { ...it, color } : it));
      paintWalls(pen, walls, shows.has("normals"));
      for (const emitter of world.emitters()) {
        if (!world.pourEmitterIds.has(emitter.id)) paintEmitter(pen, emitter);
      }
    } else if (!this.#isActionStale && !hasMoved) return;
    const pen = this.#wipe(this.#action, this.#theme);
    this.#ballPainter.paint(pen, balls, shows.has("spin"), shows.has("velocity"));
    paintWalls(pen, animated, shows.has("normals"), world.time);
    for (const zone of world.zones()) paintZoneCount(pen, world, zone, sayEntered);
    this.pops.paint(pen, world.time);
    if (shows.has("trail")) this.trails.paint(pen);
    for (const mark of marks()) paintMark(pen, mark);
    this.#isActionStale = false;
  }

  /** What was last painted, on its paper, as a PNG. */
  toBlob(): Promise<Blob | null> {
    const canvas = document.createElement("canvas");
    const { context, camera, theme } = this.#wipe(canvas, this.#swatches.read());
    context.fillStyle = theme.paper;
    context.fillRect(0, 0, camera.width + 1, camera.height + 1);
    context.resetTransform();
    for (const layer of [this.#scenery, this.#action]) {
      if (layer.width * layer.height > 0) context.drawImage(layer, 0, 0);
    }
    return new Promise((resolve) => canvas.toBlob(resolve));
  }

  /** No event tells of a new density, but a query for the present one stops matching. */
  #watchDensity(signal: AbortSignal): void {
    const onChange = (): void => {
      this.#watchDensity(signal);
      this.#requestFrame();
    };
    const view = windowOf(this.surface);
    const query = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { signal, once: true });
  }

  #wipe(canvas: HTMLCanvasElement, theme: Theme): Pen {
    const camera = this.#camera;
    const density = this.#density;
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * density));
    const isResized = canvas.width !== width || canvas.height !== height;
    if (isResized) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.resetTransform();
    // Chromium prints a cleared area as solid white, which would hide the layer below.
    if (!isResized) context.clearRect(0, 0, width, height);
    context.scale(density, density);
    context.lineCap = context.lineJoin = "round";
    return { context, camera, theme, density };
  }
}
