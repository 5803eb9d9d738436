import { type Link, newestOf } from "../run/linked-list.js";
import { bezierOf, type Curve, type TrailStyle } from "../run/trail-curves.js";
import type { PastCurve, Trails } from "../run/trails.js";
import { clamp } from "../scene/vectors.js";
import { type Pen, setColor } from "./pen.js";
import { colorIndexOf } from "./theme.js";

export const LASTING = { width: 1.25, opacity: 0.55 };
export const FADING = { width: 2, opacity: 0.7 };
/** A trail fades in this many steps, or in fewer if all the trails would take more than MOST_STROKES. */
const BANDS = 8;
const MOST_STROKES = 2000;
/** Old curves that are painted in one frame. After a zoom or a rewind, a long trail fills in over several. */
const CURVES_A_FRAME = 3000;

function traceCurve({ context, camera }: Pen, curve: Curve, start?: number, end?: number): void {
  const [from, control, to] = bezierOf(curve, start, end).map((point) => camera.toPixels(point));
  context.moveTo(...from);
  context.quadraticCurveTo(...control, ...to);
}

function withTrailInk({ context }: Pen, width: number, paint: () => void): void {
  context.save();
  context.lineCap = "butt";
  context.lineWidth = width;
  context.setLineDash([]);
  paint();
  context.restore();
}

function useColor(pen: Pen, { id, color }: TrailStyle): void {
  setColor(pen, "strokeStyle", color, pen.theme.balls[colorIndexOf(id)]);
}

/** Each curve is a stroke of its own, so that crossings look the same in whatever order they came. */
export function paintLasting(pen: Pen, curves: readonly Curve[]): void {
  withTrailInk(pen, LASTING.width, () => {
    pen.context.globalAlpha = LASTING.opacity;
    for (const curve of curves) {
      useColor(pen, curve.style);
      pen.context.beginPath();
      traceCurve(pen, curve);
      pen.context.stroke();
    }
  });
}

function paintFading(pen: Pen, curves: readonly Curve[], now: number): void {
  const { context } = pen;
  const byStyle = new Map<TrailStyle, Curve[]>();
  for (const curve of curves) {
    if (!byStyle.get(curve.style)?.push(curve)) byStyle.set(curve.style, [curve]);
  }
  const bands = clamp(Math.floor(MOST_STROKES / byStyle.size), 1, BANDS);
  withTrailInk(pen, FADING.width, () => {
    for (const [style, own] of byStyle) {
      useColor(pen, style);
      const timeAt = (band: number): number => now - style.seconds * (1 - band / bands);
      for (let band = 0; band < bands; band++) {
        context.globalAlpha = (FADING.opacity * (band + 1)) / bands;
        context.beginPath();
        for (const curve of own) {
          const start = Math.max(curve.from.time, timeAt(band));
          const end = Math.min(curve.to.time, timeAt(band + 1));
          if (start < end) traceCurve(pen, curve, start, end);
        }
        context.stroke();
      }
    }
  });
}

/** Paints what changes from frame to frame: the fading trails, and the curves that balls are on now. */
export function paintLiveTrails(pen: Pen, trails: Trails): void {
  const { open, fading, time } = trails.state;
  const areUsual = trails.areUsual();
  const curves = [...newestOf(fading), ...open.values()].filter(
    ({ style, from, to }) => to.time > from.time && (areUsual || !style.isUsual),
  );
  if (curves.length === 0) return;
  const lasts = ({ style }: Curve): boolean => style.seconds === Infinity;
  paintFading(
    pen,
    curves.filter((curve) => !lasts(curve)),
    time,
  );
  paintLasting(pen, curves.filter(lasts));
}

/** Adds each lasting curve once to a canvas that is kept, so that a long trail takes no more time a frame. */
export class TrailLayer {
  readonly #pen: Pen;
  #edition: number;
  /** The newest curve that has been painted. */
  #newest?: PastCurve;
  /** Older curves that have yet to be painted. */
  #backlog?: Link<PastCurve>;

  constructor(pen: Pen, { edition, state }: Trails) {
    this.#pen = pen;
    this.#edition = edition;
    this.#backlog = state.lasting;
    this.#newest = state.lasting?.item;
  }

  /** Whether the canvas has curves that the trails no longer do. */
  isOutdated({ edition, state }: Trails): boolean {
    const newest = this.#newest;
    return newest !== undefined && (edition !== this.#edition || state.time < newest.seenAt);
  }

  /** Returns whether some curves are left for the next frame, which with `mustFinish` none are. */
  update({ edition, state: { lasting } }: Trails, mustFinish: boolean): boolean {
    this.#edition = edition;
    const newest = this.#newest;
    // A keyframe has equal curves of its own, so the time must tell too.
    const isNew = (curve: PastCurve): boolean =>
      !newest || (curve !== newest && curve.seenAt >= newest.seenAt);
    const curves = newestOf(lasting, Infinity, isNew).reverse();
    this.#newest = curves[0] ?? newest;
    while (this.#backlog && (mustFinish || curves.length < CURVES_A_FRAME)) {
      curves.push(this.#backlog.item);
      this.#backlog = this.#backlog.earlier;
    }
    if (curves.length > 0) paintLasting(this.#pen, curves);
    return this.#backlog !== undefined;
  }
}
