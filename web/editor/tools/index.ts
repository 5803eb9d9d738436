import { between, gapBetween } from "../../scene/vectors.js";
import { ballsNear, gapToBody } from "../picking.js";
import type { Touch } from "../snap.js";
import { ball, dropping, emitter, shooting } from "./balls.js";
import { select } from "./select.js";
import { REACH, type Tool } from "./tool.js";
import { arc, circle, freehand, line } from "./walls.js";

/** A drag draws and a click drops. On a table, a drag from a ball shoots it. */
const draw: Tool = (desk, start) =>
  (desk.sketch.physics.tableFriction > 0 && shooting(desk, start)) || {
    ...(desk.allows("drop") && dropping(desk, start)),
    ...(desk.allows("draw") && freehand(desk, start)),
  };

const erase: Tool = ({ sketch, run, camera }, start) => {
  const reach = REACH / camera.scale;
  let last = start.at;
  const rub = ({ at }: Touch): void => {
    // A fast pointer jumps, and must not jump over a wall.
    const dabs = Math.max(1, Math.ceil(gapBetween(last, at) / reach));
    for (let i = 1; i <= dabs; i++) {
      const dab = between(last, at, i / dabs);
      const ids = new Set(ballsNear(run, dab, reach).map(({ id }) => id));
      sketch.remove(
        sketch.editable.filter(
          (body) => ids.delete(run.idOf(body) ?? 0) || gapToBody(run, body, dab, reach) < reach,
        ),
      );
      // Poured and emitted balls are in no drawing.
      for (const { id } of ballsNear(run, dab, reach)) if (!run.bodyWith(id)) run.world.remove(id);
    }
    last = at;
  };
  return {
    click: () => rub(start),
    drag: rub,
    marks: () => [{ kind: "ring", at: last, radius: reach }],
  };
};

/** In the toolbar's order. Each name is also a word of the `controls` attribute. */
export const TOOLS = { draw, line, arc, circle, ball, emitter, select, erase };

export type ToolName = keyof typeof TOOLS;
