// The keyboard has a cursor that presses and drags as a pointer does, so it works every tool.
import type { Manner } from "../../../editor/tool-controller.js";
import { pour } from "../../../editor/tools/balls.js";
import { REACH } from "../../../editor/tools/tool.js";
import { moved } from "../../../editor/transform.js";
import type { Vector } from "../../../engine/types.js";
import { roundTo, tuple } from "../../../scene/numerals.js";
import { clamp, minus, plus, times } from "../../../scene/vectors.js";
import { describeBody } from "../describe.js";
import type { Playground } from "../playground.js";

/** Pixels: the cursor's least step, and how near it comes to an edge before the view pans. */
const LEAST_STRIDE = 12;
const EDGE = 16;
const FINE_STEPS = 10;
/** The cursor's steps are exact, so nothing should pull it aside. */
const UNSNAPPED: Manner = { reach: REACH, isStepped: true, shiftKey: false, altKey: true };

function strideOf({ camera }: Playground): number {
  const strides = [0.1, 0.25, 0.5, 1].map((share) => share * camera.gridStep);
  return strides.find((stride) => stride * camera.scale >= LEAST_STRIDE) ?? camera.gridStep;
}

/** It first appears on a round place near the middle. */
function cursorOf(playground: Playground): Vector {
  const { camera } = playground;
  const middle = camera.toMetres([camera.width / 2, camera.height / 2]);
  const round = middle.map((value) => roundTo(value, strideOf(playground))) as Vector;
  if (!playground.cursor) playground.notes.tell("keyboardHelp");
  playground.cursor ??= camera.toPixels(round);
  return playground.cursor;
}

/** Moves the selection if there is one, else the cursor. `way` is in steps, with y up. */
export function moveBy(playground: Playground, way: Vector, isFine: boolean): void {
  const { sketch, controller, camera, notes } = playground;
  const shift = times(way, strideOf(playground) / (isFine ? FINE_STEPS : 1));
  if (sketch.selection.length > 0 && !controller.isDown) {
    sketch.carry(
      sketch.selection.map((body) => moved(body, { shift })),
      { by: shift },
    );
    notes.speak(describeBody(playground, sketch.selection[0]));
    return;
  }
  const wanted = camera.toPixels(plus(camera.toMetres(cursorOf(playground)), shift));
  const size = [camera.width, camera.height];
  const cursor = wanted.map((value, axis) => clamp(value, EDGE, size[axis] - EDGE)) as Vector;
  const isBeyond = minus(wanted, cursor).some(Boolean);
  if (isBeyond && playground.allows("zoom")) playground.look(camera.viewAfter(wanted, cursor));
  playground.cursor = cursor;
  controller.move(cursor, UNSNAPPED);
  notes.speak(tuple(playground.camera.toMetres(cursor)));
}

export function pressOrRelease(playground: Playground): void {
  const { controller, sketch, notes } = playground;
  const before = sketch.drawing.bodies.length;
  if (controller.isDown) controller.release();
  else controller.press(cursorOf(playground), UNSNAPPED);
  const { bodies } = sketch.drawing;
  const told = bodies.length > before ? bodies.at(-1) : sketch.selection[0];
  if (told) notes.speak(describeBody(playground, told));
}

export function startPouring(playground: Playground): void {
  playground.controller.press(cursorOf(playground), UNSNAPPED, pour);
}
