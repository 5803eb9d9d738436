// The explained bounce's arrows, which are drawn over the scene. Lengths are pixels.

import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Vector } from "../../../engine/types.js";
import type { Diagram } from "../../../figures/diagram.js";
import type { BounceAnalysis } from "../../../figures/explained/analysis.js";
import { drawAnalysis } from "../../../figures/explained/index.js";
import { separateParallelArrows } from "../../../figures/layout/parallel-arrows.js";
import { isArrow } from "../../../figures/layout/svg-paths.js";
import { boxAround, grown, holds, shorterSide } from "../../../scene/extent.js";
import { clamp, minus } from "../../../scene/vectors.js";
import { cornersOf } from "../../../scene/zones.js";
import type { Camera } from "../../../view/camera.js";
import type { Stage } from "../../../view/stage.js";
import { inPixels, picture } from "../../figure/drawing.js";
import type { Symbols } from "../../figure/notation.js";
import { textMeasurer } from "../../figure/text-size.js";

/** The fastest velocity's arrow is as long as there is room for, between these. */
const [SHORTEST, LONGEST] = [56, 220];
/** The room that an arrow's end needs around it, for its label. */
const END_ROOM = 22;
/** Widening the view shrinks the scene but not the arrows, so it takes a few rounds to settle. */
const WIDENING_ROUNDS = 6;

function shortestIn({ viewport }: Camera): number {
  return clamp(shorterSide(viewport) / 5, SHORTEST, LONGEST / 2);
}

function diagramFor(analysis: BounceAnalysis, { scale }: Camera, length: number): Diagram {
  return drawAnalysis(analysis, length / scale, clamp(length / 4, 28, 44) / scale);
}

function endsOf(analysis: BounceAnalysis, camera: Camera, length: number): Vector[] {
  const { parts } = diagramFor(analysis, camera, length);
  const arrows = parts.filter((part) => isArrow(part) && !part.canSlide);
  const drawn = arrows.map((part) => inPixels(part, (point) => camera.toPixels(point)));
  return separateParallelArrows(drawn).flatMap(({ points }) => points);
}

function fits(analysis: BounceAnalysis, camera: Camera, length: number, room = END_ROOM): boolean {
  return endsOf(analysis, camera, length).every((end) => camera.isInViewport(end, room));
}

/** The camera with its view widened, if a bounce near its edge leaves the shortest arrows no room. */
export function withRoomForArrows(camera: Camera, analysis: BounceAnalysis): Camera {
  if (!(camera.scale > 0 && holds(camera.visible, analysis.first.ball.position))) return camera;
  const length = shortestIn(camera);
  // Tight labels are better than a picture that moves.
  if (fits(analysis, camera, length, 0)) return camera;
  let widened = camera;
  for (let round = 0; round < WIDENING_ROUNDS && !fits(analysis, widened, length); round++) {
    const room = grown(boxAround(endsOf(analysis, widened, length)), END_ROOM + 2);
    widened = camera.withView(
      boxAround([camera.view, widened.toMetreBox(room)].flatMap(cornersOf)),
    );
  }
  return widened;
}

function arrows(analysis: BounceAnalysis, { camera, surface }: Stage, symbols: Symbols): unknown {
  let length = LONGEST;
  while (length > shortestIn(camera) && !fits(analysis, camera, length)) length *= 0.95;
  const diagram = diagramFor(analysis, camera, length);
  const [left, top, right, bottom] = camera.viewport;
  const drawing = picture(
    diagram.parts,
    diagram,
    { symbols, say: String },
    {
      size: [right - left, bottom - top],
      toPixels: (point) => minus(camera.toPixels(point), [left, top]),
      covered: [],
      measure: textMeasurer(surface),
    },
  );
  // In print the SVG is scaled just as the canvases are.
  return html`<svg class="arrows" viewBox="${-left} ${-top} ${camera.width} ${camera.height}"
    aria-hidden="true">${drawing}</svg>`;
}

export function explanationArrows(
  analysis: BounceAnalysis | undefined,
  stage: Stage,
  symbols: Symbols,
): unknown {
  const { camera } = stage;
  if (!analysis || !(camera.scale > 0) || !holds(camera.visible, analysis.first.ball.position))
    return undefined;
  return guard([analysis, camera, symbols], () => arrows(analysis, stage, symbols));
}
