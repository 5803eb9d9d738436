import type { Vector } from "../../engine/types.js";
import type { Body } from "../../scene/drawing.js";
import { between, gapBetween } from "../../scene/vectors.js";
import { ballsNear, gapToBody, inSight } from "../picking.js";
import { REACH, type Tool } from "./tool.js";

export const erase: Tool = ({ sketch, run, camera }, start) => {
  const reach = REACH / camera.scale;
  let last = start.at;
  const rub = (at: Vector): void => {
    // A fast pointer jumps, and must not jump over a wall.
    const count = Math.max(1, Math.ceil(gapBetween(last, at) / reach));
    const dabs = Array.from({ length: count }, (_, i) => between(last, at, (i + 1) / count));
    const isRubbed = (body: Body): boolean =>
      dabs.some((dab) => gapToBody(run, body, dab, reach) < reach);
    const ballIds = new Set(ballsNear(run, last, at, reach).map(({ id }) => id));
    const { editable, drawing } = sketch;
    const struck = editable.filter((body) => ballIds.has(run.idOf(body) ?? 0));
    // What remains was poured or emitted, and is in no drawing.
    for (const body of drawing.bodies) ballIds.delete(run.idOf(body) ?? 0);
    sketch.remove([...struck, ...inSight(editable).filter(isRubbed)]);
    for (const id of ballIds) run.world.remove(id);
    last = at;
  };
  return {
    click: () => rub(start.at),
    drag: ({ at }) => rub(at),
    marks: () => [{ kind: "ring", at: last, radius: reach }],
  };
};
