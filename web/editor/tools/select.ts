import type { Vector } from "../../engine/types.js";
import { movesItself } from "../../scene/activity.js";
import { type Body, hasPosition } from "../../scene/drawing.js";
import { boxAround, holds } from "../../scene/extent.js";
import { numeral, roundTo } from "../../scene/numerals.js";
import { degreesOf, minus } from "../../scene/vectors.js";
import type { Mark } from "../../view/marks.js";
import { boxOfText } from "../../view/text.js";
import { inkFor, withinInk } from "../attempt.js";
import { isBroken, pick, pointsOf, radiusOf } from "../picking.js";
import { reshaping } from "../reshaping.js";
import type { Sketch } from "../sketch.js";
import { ANGLE_STEP, snapped, type Touch } from "../snap.js";
import { axisOf, moved, traceOf, turnedInPlace } from "../transform.js";
import { type Grip, gripAt, gripsOf, isOnKnob, knobOf } from "./grips.js";
import { type Gesture, measure, measureVelocity, type Tool, type ToolContext } from "./tool.js";

/** Degrees within which a turn goes to a round step. */
const TURN_PULL = 2;

// Pointers and keys both move the selection from where it now is, so they can be used together.

export function shiftSelection(sketch: Sketch, shift: Vector): void {
  const { selection } = sketch;
  if (selection.length > 0)
    sketch.carry(
      selection.map((body) => moved(body, { shift })),
      { by: shift },
    );
}

export function turnSelection(sketch: Sketch, degrees: number): void {
  const { selection } = sketch;
  if (selection.length > 0)
    sketch.carry(turnedInPlace(selection, degrees), { pivot: axisOf(selection), turn: degrees });
}

function draggingHandle(context: ToolContext, { handle, offset }: Grip): Gesture {
  const { sketch } = context;
  // Of several bodies, only walls have handles.
  const body = sketch.selection.find(({ kind }) => kind === "wall") ?? sketch.selection[0];
  const others = sketch.drawing.bodies.filter((each) => each !== body);
  const tell = hasPosition(body) ? measureVelocity : measure;
  const ink = inkFor(sketch.drawing, body);
  const afforded = (it: Body): Body =>
    it.kind === "wall" ? { ...it, fields: withinInk(it.fields, ink, handle.anchor) } : it;
  let to = handle.at;
  return {
    drag(touch) {
      const pointed = { ...touch, at: minus(touch.at, offset) };
      const anchor = handle.ignoresAngle && !touch.shiftKey ? undefined : handle.anchor;
      to = snapped(others, context.camera, pointed, anchor);
      sketch.replace([handle.draggedTo(to)].flat().map(afforded), (edit) =>
        reshaping(edit, handle.swings ? handle.anchor : undefined),
      );
    },
    // A note shows its own measure.
    marks: () => (body.kind === "note" ? [] : [tell(handle.anchor, to)]),
  };
}

function turning({ sketch }: ToolContext, start: Touch): Gesture {
  const pivot = axisOf(sketch.selection);
  let tag: Mark[] = [];
  let turned = 0;
  return {
    drag({ at, shiftKey, altKey }) {
      const swung = degreesOf(minus(at, pivot)) - degreesOf(minus(start.at, pivot));
      const free = ((swung + 540) % 360) - 180;
      const round = roundTo(free, ANGLE_STEP);
      const isPulled = shiftKey || (!altKey && Math.abs(free - round) < TURN_PULL);
      const degrees = isPulled ? round : roundTo(free, 0.5);
      turnSelection(sketch, ((degrees - turned + 540) % 360) - 180);
      turned = degrees;
      tag = [{ kind: "tag", at, text: `${numeral(degrees)}°` }];
    },
    marks: () => tag,
  };
}

/** `grip` is the point of the bodies that follows the pointer. */
function moving({ sketch }: ToolContext, grip: Vector): Gesture {
  let last = grip;
  return {
    drag({ at }) {
      shiftSelection(sketch, minus(at, last));
      last = at;
    },
  };
}

function surrounding({ sketch, run }: ToolContext, start: Touch): Gesture {
  const kept = start.shiftKey ? sketch.selection : [];
  let box = boxAround([start.at]);
  sketch.select(kept);
  return {
    drag({ at }) {
      box = boxAround([start.at, at]);
      const isInside = (body: Body): boolean => pointsOf(run, body).every((p) => holds(box, p));
      sketch.select([...kept, ...sketch.editable.filter(isInside)]);
    },
    marks: () => [{ kind: "box", box }],
  };
}

export const select: Tool = (context, start) => {
  const { sketch, run, camera } = context;
  const grip = gripAt(context, start);
  if (grip) return draggingHandle(context, grip);
  if (isOnKnob(context, start)) return turning(context, start);

  const { editable, selection } = sketch;
  const picked = pick(run, editable, start.at, start.reach / camera.scale, camera, selection);
  if (!picked) return surrounding(context, start);
  const { body } = picked;
  if (start.shiftKey) {
    const others = selection.filter((each) => each !== body);
    sketch.select(others.length < selection.length ? others : [...selection, body]);
  } else if (!selection.includes(body)) sketch.select([body]);
  // A ball that is caught on the run is carried from there, and starts where it is put down.
  const isCaught = picked.isCaught && sketch.selection.length === 1;
  return moving(context, isCaught ? pointsOf(run, body)[0] : start.at);
};

function ringOf(body: Body & { kind: "ball" | "emitter" }, kind: "ring" | "chosen-ring"): Mark {
  return { kind, at: body.fields.position, radius: radiusOf(body) };
}

function chosenMark({ run, camera }: ToolContext, body: Body): Mark {
  if (hasPosition(body)) return ringOf(body, "chosen-ring");
  if (body.kind === "note" && !("kind" in body.fields)) {
    return { kind: "box", box: boxOfText(camera, body.fields) };
  }
  return { kind: "chosen", points: pointsOf(run, body) };
}

/** The handles of a wall that moves by itself stay where it starts. */
function startMarks({ kind, fields }: Body): Mark[] {
  if (kind !== "wall" || !movesItself(fields)) return [];
  return [{ kind: "path", points: traceOf(fields) }];
}

/** Where the placed balls start, the selection, and the handles that change it. */
export function selectionMarks(context: ToolContext, starts: Body[]): Mark[] {
  const { sketch, run } = context;
  const knob = knobOf(context);
  return [
    ...sketch.editable
      .filter((body) => isBroken(run, body))
      .map((body): Mark => ({ kind: "path", points: pointsOf(run, body) })),
    ...sketch.selection.flatMap(startMarks),
    ...starts.filter(hasPosition).map((body) => ringOf(body, "ring")),
    ...sketch.selection.map((body) => chosenMark(context, body)),
    ...gripsOf(context).flatMap(({ at, tether }): Mark[] => [
      { kind: "path", points: [tether, at] },
      { kind: "handle", at },
    ]),
    ...(knob ? [{ kind: "knob", at: knob } as Mark] : []),
  ];
}
