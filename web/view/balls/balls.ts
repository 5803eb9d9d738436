import type { BallArrays, Vector } from "../../engine/types.js";
import { plus, polar, times } from "../../scene/vectors.js";
import { ARROW_SECONDS } from "../marks.js";
import { type Pen, paintArrow, setColor, stroke, traceLine } from "../pen.js";
import { LABEL_HEIGHT, paintLabel, widthOf } from "../text.js";
import { colorIndexOf } from "../theme.js";
import { Discs } from "./discs.js";
import { Palette } from "./palette.js";
import { patchAround, rasterise } from "./raster.js";

/** Fewer arcs than this take too little of a frame to be worth saving. */
const SMALLEST_CROWD = 200;
/** Device pixels that can be cleared and copied to a canvas in the time that one arc takes. */
const PIXELS_AN_ARC = 3000;
/** Device pixels. A canvas fills a larger disc faster than the rasteriser does. */
const BREAK_EVEN_RADIUS = 28;
/** Arcs or the rasteriser, whichever is in use, is kept until the other is this much better, so that they never alternate. */
const STICKINESS = 1.25;
/** More spin marks would take too long, and more arrows would hide each other. */
const MOST_MARKED = 3000;
const MOST_ARROWS = 300;
/** More labels than this are a crowd, in which none can be read anyway. */
const MOST_SPACED_LABELS = 32;
/** Pixels between two labels on one line. */
const LABEL_SPACE = 8;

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
    const themeColor = theme.balls[colorIndexOf(balls.ids[ball])];
    setColor(pen, "fillStyle", balls.colors[ball], themeColor);
    context.beginPath();
    context.arc(xs[i], ys[i], radii[i], 0, 2 * Math.PI);
    context.fill();
  }
}

/** A label that would run into an earlier one goes higher. */
function paintLabels(pen: Pen, discs: Discs, { labels }: BallArrays): void {
  const placed: { at: Vector; width: number }[] = [];
  for (let i = 0; i < discs.count; i++) {
    const label = labels[discs.ballIndices[i]];
    if (!label) continue;
    const at: Vector = [discs.xs[i], discs.ys[i] - discs.radii[i]];
    if (placed.length < MOST_SPACED_LABELS) {
      const width = widthOf(label, LABEL_HEIGHT) + LABEL_SPACE;
      const meets = (other: (typeof placed)[number]): boolean =>
        Math.abs(other.at[0] - at[0]) < (other.width + width) / 2 &&
        Math.abs(other.at[1] - at[1]) < LABEL_HEIGHT;
      for (let met = placed.find(meets); met; met = placed.find(meets)) {
        at[1] = met.at[1] - LABEL_HEIGHT - 2;
      }
      placed.push({ at, width });
    }
    paintLabel(pen, label, at);
  }
}

/** A spin mark is a radius in the paper's colour, which turns with the ball. */
function paintSpinMarks(pen: Pen, discs: Discs, { angles }: BallArrays): void {
  for (let i = 0; i < Math.min(discs.count, MOST_MARKED); i++) {
    const center: Vector = [discs.xs[i], discs.ys[i]];
    const radius = discs.radii[i];
    traceLine(pen, [center, plus(center, polar(0.72 * radius, -angles[discs.ballIndices[i]]))]);
    stroke(pen, pen.theme.paper, radius / 5);
  }
}

function paintVelocities(pen: Pen, discs: Discs, { ids, velocities }: BallArrays): void {
  // The sparseness is a power of two, so that a growing crowd seldom changes which of its balls have arrows.
  const sparseness = 2 ** Math.ceil(Math.log2(Math.max(1, discs.count / MOST_ARROWS)));
  for (let i = 0; i < discs.count; i++) {
    const ball = discs.ballIndices[i];
    if ((ids[ball] >> 1) % sparseness !== 0) continue;
    const center: Vector = [discs.xs[i], discs.ys[i]];
    const velocity: Vector = [velocities[2 * ball], -velocities[2 * ball + 1]];
    const tip = plus(center, times(velocity, ARROW_SECONDS * pen.camera.scale));
    paintArrow(pen, center, tip, pen.theme.incident);
  }
}

/** Paints a few balls as arcs, and a crowd with the rasteriser. The two look the same. */
export class BallPainter {
  readonly #discs = new Discs();
  readonly #palette = new Palette();
  #isRasterising = false;

  /** Paints the balls on a canvas that must be blank. */
  paintDiscs(pen: Pen, balls: BallArrays): void {
    this.#discs.project(pen, balls);
    this.#isRasterising = !pen.isVector && this.#rasteriseIfFaster(pen, balls);
    if (!this.#isRasterising) paintArcs(pen, this.#discs, balls);
  }

  /** Marks and labels the discs that were last painted. */
  paintMarks(pen: Pen, balls: BallArrays, showsSpin: boolean, showsVelocity: boolean): void {
    if (showsSpin) paintSpinMarks(pen, this.#discs, balls);
    if (showsVelocity) paintVelocities(pen, this.#discs, balls);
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
