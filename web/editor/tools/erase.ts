import type { Vector } from "../../engine/types.js";
import type { Action } from "../../run/action.js";
import type { Body } from "../../scene/drawing.js";
import { between, gapBetween } from "../../scene/vectors.js";
import { ballsNear, gapToBody, visibleOf } from "../picking.js";
import type { Tool } from "./tool.js";

/** Removes the poured and emitted balls, which are in no drawing, along a stroke. */
function sweeping(from: Vector, to: Vector, reach: number): Action {
  return {
    perform(sync) {
      for (const { id } of ballsNear(sync, from, to, reach)) {
        if (!sync.withId(id)) sync.world.remove(id);
      }
    },
  };
}

export const erase: Tool = ({ sketch, run, camera }, start) => {
  const reach = start.reach / camera.scale;
  let last = start.at;
  const rub = (at: Vector): void => {
    // A fast pointer jumps, and must not jump over a wall.
    const count = Math.max(1, Math.ceil(gapBetween(last, at) / reach));
    const dabs = Array.from({ length: count }, (_, i) => between(last, at, (i + 1) / count));
    const isRubbed = (body: Body): boolean =>
      dabs.some((dab) => gapToBody(run, body, dab, reach, camera) < reach);
    const ballIds = new Set(ballsNear(run, last, at, reach).map(({ id }) => id));
    const { editable } = sketch;
    const struck = editable.filter((body) => ballIds.has(run.idOf(body) ?? 0));
    if ([...ballIds].some((id) => !run.bodyWith(id))) sketch.perform(sweeping(last, at, reach));
    sketch.remove([...struck, ...visibleOf(editable).filter(isRubbed)]);
    last = at;
  };
  return {
    click: () => rub(start.at),
    drag: ({ at }) => rub(at),
    marks: () => [{ kind: "ring", at: last, radius: reach }],
  };
};
