// The tool that places text, arrows, lines, rulers and angles.
import type { Note, Vector } from "../../engine/types.js";
import { type Body, hasPosition } from "../../scene/drawing.js";
import type { NoteKind } from "../../scene/notes.js";
import { gapBetween, plus } from "../../scene/vectors.js";
import { ballAt, pick, radiusOf, visibleOf } from "../picking.js";
import { nearestEnd, snapped, type Touch } from "../snap.js";
import { tidyVector } from "../transform.js";
import { snappedToWall } from "../wall-snap.js";
import { gripAt } from "./grips.js";
import { select } from "./select.js";
import type { Gesture, Tool, ToolContext } from "./tool.js";

/** The kinds of note, in the order of their buttons. */
export const NOTE_KINDS: readonly NoteKind[] = ["ruler", "angle", "arrow", "line", "text"];

/** A wall's face pulls too, and so does a ball's centre, where it is now or where it starts. */
function snap({ sketch, run, camera }: ToolContext, touch: Touch, anchor?: Vector): Vector {
  const { bodies } = sketch.drawing;
  const isUnder = (body: Body & { kind: "ball" | "emitter" }): boolean =>
    gapBetween(body.fields.position, touch.at) < radiusOf(body);
  const ball =
    ballAt(run, touch.at, 0) ??
    visibleOf([...bodies])
      .filter(hasPosition)
      .find(isUnder)?.fields;
  if (ball && !touch.altKey && !touch.shiftKey) return tidyVector(ball.position);
  const at = snapped(bodies, camera, touch, anchor);
  if (touch.altKey || touch.shiftKey || nearestEnd(bodies, camera, touch.at)) return at;
  return snappedToWall(run.world.outlines.all.values(), camera, at, anchor);
}

/** An angle starts as that of the drag to the level, or to the upright if the drag is level. */
function angleAlong(at: Vector, to: Vector): Note {
  const length = gapBetween(at, to);
  const arm: Vector = to[1] === at[1] ? [0, length] : [to[0] < at[0] ? -length : length, 0];
  return { at, from: tidyVector(plus(at, arm)), to, kind: "angle" };
}

function spanning(context: ToolContext, start: Touch, kind: Exclude<NoteKind, "text">): Gesture {
  const { sketch } = context;
  const from = snap(context, start);
  let note: Note | undefined;
  return {
    drag(touch) {
      const to = snap(context, touch, from);
      if (gapBetween(from, to) === 0) note = undefined;
      else note = kind === "angle" ? angleAlong(from, to) : { from, to, kind };
    },
    marks: () => (note ? [{ kind: "note", note }] : []),
    drop() {
      const added = note ? sketch.add({ kind: "note", fields: note }) : [];
      // Its first arm is only a guess, so its handles are offered at once.
      if (kind === "angle") sketch.select(added);
    },
  };
}

function writing(context: ToolContext, start: Touch): Gesture {
  const { sketch, newText: text } = context;
  let { at } = start;
  const place = (): void => sketch.select(sketch.add({ kind: "note", fields: { at, text } }));
  return {
    click: place,
    drag(touch) {
      at = touch.at;
    },
    marks: () => [{ kind: "note", note: { at, text } }],
    drop: place,
  };
}

/** A click on a note selects it, and then it is moved and reshaped as with the Select tool. */
export const note: Tool = (context, start) => {
  const { sketch, run, camera, noteKind: kind } = context;
  const notes = sketch.editable.filter((body) => body.kind === "note");
  const picked = pick(run, notes, start.at, start.reach / camera.scale, camera)?.body;
  const hadSelection = sketch.selection.length > 0;
  const isHeld = picked && (sketch.selection.includes(picked) || !("kind" in picked.fields));
  if (isHeld || gripAt(context, start)) return select(context, start);
  sketch.select([]);
  const placing = kind === "text" ? writing(context, start) : spanning(context, start, kind);
  // The click that ends the typing of one text does not begin another.
  const click =
    picked || hadSelection ? () => sketch.select(picked ? [picked] : []) : placing.click;
  return { ...placing, click };
};
