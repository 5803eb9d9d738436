import type { BallArrays, Note, Vector } from "../engine/types.js";
import { newestOf } from "../run/linked-list.js";
import type { Rankings } from "../run/rankings.js";
import type { Trails } from "../run/trails.js";
import type { WatchedWorld } from "../run/watched-world.js";
import type { Outline } from "../scene/outline.js";
import { paintAxes } from "./axes.js";
import { BallPainter } from "./balls/balls.js";
import { Camera } from "./camera.js";
import { Flashes } from "./flashes.js";
import { paintGrid } from "./grid.js";
import { type Mark, paintMark } from "./marks.js";
import { paintNote } from "./notes.js";
import type { Pen } from "./pen.js";
import { Pops } from "./pops.js";
import { paintRanks } from "./ranks.js";
import { Swatches, type Theme, withBallsShifted } from "./theme.js";
import { paintLasting, paintLiveTrails, TrailLayer } from "./trails.js";
import { paintEmitter, paintWalls } from "./walls.js";
import { windowOf } from "./window.js";
import { paintZone, paintZoneText, type SayEntered } from "./zones.js";

/** The words of the `show` attribute. */
export const SHOWS = ["velocity", "normals", "trail", "spin", "grid", "axes", "energy"] as const;
export type Shows = ReadonlySet<(typeof SHOWS)[number]>;

/** Device pixels. A CSS scale makes no canvas larger than this, which every browser can hold. */
const LONGEST_SCALED_SIDE = 4096;

export interface Picture {
  world: WatchedWorld;
  balls: BallArrays;
  trails: Trails;
  rankings: Rankings;
  /** No frame follows this one, so nothing may be left for the next. */
  isStill: boolean;
  notes: readonly Note[];
  shows: Shows;
  /** Whether to leave out the marks of the walls' motion, and the zones' counts. */
  isBare: boolean;
  hasTask: boolean;
  /** The walls that a reader has added for a task. */
  readersIds: readonly number[];
  marks(): Mark[];
  sayEntered: SayEntered;
}

/** The parts of a picture, from the bottom up. The screen and every export paint these, and nothing else. */
export const LAYERS = ["scenery", "trails", "discs", "overlay"] as const;
export type Layer = (typeof LAYERS)[number];

function signsOf({ shows, isBare }: Picture): { hasNormals: boolean; hasMotion: boolean } {
  return { hasNormals: shows.has("normals"), hasMotion: !isBare };
}

function paintScenery(pen: Pen, picture: Picture): void {
  const { world, notes, shows, readersIds } = picture;
  if (shows.has("grid")) paintGrid(pen);
  if (shows.has("axes")) paintAxes(pen);
  for (const zone of world.zones()) paintZone(pen, zone);
  for (const note of notes) paintNote(pen, note);
  const color = pen.theme.incident;
  const walls = world.outlines.still.map((it) =>
    readersIds.includes(it.id) ? { ...it, color } : it,
  );
  paintWalls(pen, walls, signsOf(picture));
  for (const emitter of world.emitters()) {
    if (!world.pourEmitterIds.has(emitter.id)) paintEmitter(pen, emitter);
  }
}

/** The picture, in two stacked canvases. Each is painted only when what it shows has changed. */
export class Stage {
  readonly surface = document.createElement("div");
  readonly pops = new Pops();
  readonly flashes = new Flashes();
  /** The grid, zones, still walls, emitters, notes and lasting trails. */
  readonly #scenery = document.createElement("canvas");
  /** The balls, walls that move, counts and the editor's marks. */
  readonly #action = document.createElement("canvas");
  readonly #swatches = new Swatches(() => this.invalidateScenery());
  readonly #ballPainter = new BallPainter();
  readonly #requestFrame: () => void;
  #camera = new Camera([0, 0, 1, 1], 0, 0);
  #theme?: Theme;
  #picture?: Picture;
  #trailLayer?: TrailLayer;
  #stillWalls: readonly Outline[] = [];
  #density = 1;
  #isActionStale = true;
  readonly #layers: Record<Layer, (pen: Pen, picture: Picture) => void> = {
    scenery: paintScenery,
    trails: (pen, { trails }) => {
      paintLasting(pen, newestOf(trails.state.lasting));
      paintLiveTrails(pen, trails);
    },
    discs: (pen, { balls }) => this.#ballPainter.paintDiscs(pen, balls),
    overlay: (pen, picture) => this.#paintOverlay(pen, picture),
  };
  /** Canvas pixels a CSS pixel, for a picture that is not meant for the screen. */
  fixedDensity?: number;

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

  set camera(camera: Camera) {
    this.#camera = camera;
    this.invalidateScenery();
  }

  get theme(): Theme {
    return this.#theme ?? this.#swatches.read();
  }

  /** The picture's pixel at client coordinates. The ratios undo any CSS scale around the picture. */
  pixelAt([x, y]: Vector): Vector {
    const { left, top, width, height } = this.surface.getBoundingClientRect();
    return [((x - left) * this.#camera.width) / width, ((y - top) * this.#camera.height) / height];
  }

  clientPointOf([x, y]: Vector): Vector {
    const { left, top, width, height } = this.surface.getBoundingClientRect();
    return [left + (x * width) / this.#camera.width, top + (y * height) / this.#camera.height];
  }

  /** Asks for a frame if the canvases no longer have the screen's density. */
  followDensity(): void {
    if (this.#screenDensity !== this.#density) this.#requestFrame();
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
    const { world, trails, notes, readersIds } = picture;
    if (!(this.#camera.scale > 0)) return;
    const density = this.#screenDensity;
    const before = this.#picture?.notes ?? [];
    const hasSameNotes =
      notes.length === before.length && notes.every((note, i) => note === before[i]);
    const { still, animated } = world.outlines;
    const isSameScenery =
      hasSameNotes && still === this.#stillWalls && !this.#trailLayer?.isOutdated(trails);
    const hasMoved =
      haveBallsMoved ||
      animated.length > 0 ||
      this.pops.isShowing ||
      this.flashes.isShowing ||
      trails.state.fading !== undefined;
    this.#picture = picture;
    if (!this.#theme || this.#density !== density || !isSameScenery) {
      this.#stillWalls = still;
      this.#density = density;
      // A task starts again at each edit, and its walls get their ids before its balls do.
      this.#theme = withBallsShifted(this.#swatches.read(), readersIds.length);
      const pen = this.#wipe(this.#scenery, this.#theme);
      this.#layers.scenery(pen, picture);
      this.#trailLayer = new TrailLayer(pen, trails);
      this.#isActionStale = true;
    }
    const mustFinish = picture.isStill || this.fixedDensity !== undefined;
    if (this.#trailLayer?.update(trails, mustFinish)) this.#requestFrame();
    if (!this.#isActionStale && !hasMoved) return;
    const pen = this.#wipe(this.#action, this.#theme);
    for (const layer of ["discs", "overlay"] as const) this.#layers[layer](pen, picture);
    // A crowd needs a blank canvas, so the trails are slid under it afterwards.
    pen.context.globalCompositeOperation = "destination-over";
    paintLiveTrails(pen, trails);
    pen.context.globalCompositeOperation = "source-over";
    this.#isActionStale = false;
  }

  /** Paints one layer of the last picture again, with a pen that may be on something else than a canvas. */
  paintLayer(layer: Layer, pen: Pen): void {
    if (this.#picture) this.#layers[layer](pen, this.#picture);
  }

  /** Copies what was last painted, on its paper, to a box at the context's origin. */
  copyTo(context: CanvasRenderingContext2D, width: number, height: number): void {
    context.fillStyle = this.theme.paper;
    context.fillRect(0, 0, width, height);
    for (const layer of [this.#scenery, this.#action]) {
      if (layer.width * layer.height > 0) context.drawImage(layer, 0, 0, width, height);
    }
  }

  /** A PNG of what was last painted, on its paper. */
  toBlob(): Promise<Blob | null> {
    const canvas = document.createElement("canvas");
    const { context } = this.#wipe(canvas, this.theme);
    context.resetTransform();
    this.copyTo(context, canvas.width, canvas.height);
    return new Promise((resolve) => canvas.toBlob(resolve));
  }

  #paintOverlay(pen: Pen, picture: Picture): void {
    const { world, balls, shows, isBare, marks, sayEntered } = picture;
    this.#ballPainter.paintMarks(pen, balls, shows.has("spin"), shows.has("velocity"));
    this.flashes.paint(pen, world.outlines.all);
    paintWalls(pen, world.outlines.animated, signsOf(picture), world.time);
    for (const zone of world.zones()) {
      // A puzzle cannot be played without its goals' counts.
      const hasCount = !isBare || (picture.hasTask && zone.goal !== undefined);
      paintZoneText(pen, world, zone, hasCount ? sayEntered : undefined);
      paintRanks(pen, zone, picture.rankings.of(zone));
    }
    this.pops.paint(pen, world.time);
    for (const mark of marks()) paintMark(pen, mark);
  }

  /** Device pixels a CSS pixel, under whatever `zoom` or `scale` the page has put around the picture. */
  get #screenDensity(): number {
    if (this.fixedDensity) return this.fixedDensity;
    const { devicePixelRatio } = windowOf(this.surface);
    const { width, height } = this.#camera;
    const { offsetWidth } = this.surface;
    const extra = this.surface.getBoundingClientRect().width - offsetWidth;
    // `offsetWidth` is rounded, so a difference under a pixel is no scale.
    if (!(extra > 1)) return devicePixelRatio;
    const most = Math.max(devicePixelRatio, LONGEST_SCALED_SIDE / Math.max(width, height));
    return Math.min(devicePixelRatio * (1 + extra / offsetWidth), most);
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
