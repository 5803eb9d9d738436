// The view that a drawing is saved with. What was drawn outside the sheet's first view, on a taller
// screen or after a pan, must show in a link, but only for as long as it is there.
import type { Box } from "../engine/types.js";
import { keptFar } from "../run/bounds.js";
import { type Drawing, sceneOf } from "../scene/drawing.js";
import { centerOf, extentOf, grown, largerSide, viewOf, widened } from "../scene/extent.js";
import { tidy } from "../scene/numerals.js";
import { taskOf } from "./attempt.js";

/** A view that is this many times as large as its drawing shows only a speck, and is made smaller. */
const SPECK = 4;

/** Metres. A view that its bodies did not fill was chosen for its own sake, and keeps its size. */
function leastSize(origin: Drawing, view: Box): number {
  const isFilled = largerSide(extentOf(sceneOf(origin))) > largerSide(view) / 2;
  return Math.min(largerSide(view), isFilled ? largerSide(viewOf({})) : Infinity);
}

function viewFor(drawing: Drawing, origin: Drawing, first: Box): Box {
  // A view that follows a ball gets to the rest by itself.
  if (drawing.head.follow) return first;
  const known = new Set(origin.bodies);
  const fresh = drawing.bodies.filter((body) => !known.has(body));
  const view = widened(first, sceneOf({ head: {}, bodies: fresh }));
  const scene = sceneOf(drawing);
  const extent = extentOf(scene);
  const least = leastSize(origin, first);
  const isSpeck = largerSide(view) > SPECK * Math.max(largerSide(extent), least);
  if (!isSpeck || drawing.bodies.length === 0) return view;
  const center = centerOf(extent);
  return widened(grown([...center, ...center], least / 3).map(tidy) as Box, scene);
}

/** The drawing with the view and the bounds that suit it, after an edit of `before`. */
export function withKeptView(drawing: Drawing, before: Drawing): Drawing {
  if (drawing.sheet !== before.sheet || taskOf(drawing)) return drawing;
  const { head, origin = before } = drawing;
  const view = origin.head.view && viewFor(drawing, origin, origin.head.view);
  const bounds =
    head.bounds && keptFar(head.bounds, viewOf(sceneOf(before)), view ?? viewOf(sceneOf(drawing)));
  if (`${view} ${bounds}` === `${head.view} ${head.bounds}`) return { ...drawing, origin };
  return {
    ...drawing,
    origin,
    head: { ...head, ...(view && { view }), ...(bounds && { bounds }) },
  };
}
