import type { BallArrays } from "../engine/types.js";
import { Discs } from "./discs.js";
import { Palette } from "./palette.js";
import { type Pen, paintLabelAbove, setColor } from "./pen.js";
import { patchAround, rasterise } from "./raster.js";

/** Fewer arcs than this take too little of a frame to be worth saving. */
const SMALLEST_CROWD = 200;
/** Device pixels that can be cleared and copied to a canvas in the time that one arc takes. */
const PIXELS_AN_ARC = 3000;
/** Device pixels. A canvas fills a larger disc faster than the rasteriser does. */
const BREAK_EVEN_RADIUS = 28;
/** The way in use is kept until the other is this much better, so that they never alternate. */
const STICKINESS = 1.25;

/** The time that the rasteriser saves on the discs themselves, in small arcs. */
function arcsSavedOn({ camera, density }: Pen, { count, radii }: Discs): number {
  const clippedRadius = Math.max(camera.width, camera.height) / 2;
  let saved = 0;
  for (let i = 0; i < count; i++) {
    saved += 1 - ((Math.min(radii[i], clippedRadius) * density) / BREAK_EVEN_RADIUS) ** 2;
  }
  return saved;
}

function paintArcs(
  pen: Pen,
  { count, ballIndices, xs, ys, radii }: Discs,
  balls: BallArrays,
): void {
  const { context, theme } = pen;
  for (let i = 0; i < count; i++) {
    const ball = ballIndices[i];
    const themeColor = theme.balls[balls.ids[ball] % theme.balls.length];
    setColor(pen, "fillStyle", balls.colors[ball], themeColor);
    context.beginPath();
    context.arc(xs[i], ys[i], radii[i], 0, 2 * Math.PI);
    context.fill();
  }
}

function paintLabels(pen: Pen, discs: Discs, { labels }: BallArrays): void {
  for (let i = 0; i < discs.count; i++) {
    const label = labels[discs.ballIndices[i]];
    if (label) paintLabelAbove(pen, label, discs.xs[i], discs.ys[i] - discs.radii[i]);
  }
}

/** Paints a few balls as arcs, and a crowd with the rasteriser. The two look the same. */
export class BallPainter {
  readonly #discs = new Discs();
  readonly #palette = new Palette();
  #isRasterising = false;

  /** The canvas must be blank. */
  paint(pen: Pen, balls: BallArrays): void {
    this.#discs.project(pen, balls);
    this.#isRasterising = this.#rasteriseIfFaster(pen, balls);
    if (!this.#isRasterising) paintArcs(pen, this.#discs, balls);
    paintLabels(pen, this.#discs, balls);
  }

  #rasteriseIfFaster(pen: Pen, balls: BallArrays): boolean {
    const discs = this.#discs;
    const arcsSaved = arcsSavedOn(pen, discs) * (this.#isRasterising ? STICKINESS : 1);
    if (arcsSaved < SMALLEST_CROWD) return false;
    const patch = patchAround(pen, discs);
    const pixels = patch.width * patch.height;
    if (pixels <= 0 || pixels > arcsSaved * PIXELS_AN_ARC) return false;
    return rasterise({ pen, patch, discs, balls, palette: this.#palette });
  }
}
