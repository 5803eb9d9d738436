// The keyboard has a cursor that presses and drags as a pointer does, so it works every tool.

import type { Sketch } from "../../../editor/sketch.js";
import type { Modifiers, ToolController } from "../../../editor/tool-controller.js";
import { pour } from "../../../editor/tools/balls.js";
import { shiftSelection } from "../../../editor/tools/select.js";
import { REACH } from "../../../editor/tools/tool.js";
import type { Vector } from "../../../engine/types.js";
import { roundTo, tuple } from "../../../scene/numerals.js";
import { clamp, minus, plus, times } from "../../../scene/vectors.js";
import type { Camera } from "../../../view/camera.js";
import type { Stage } from "../../../view/stage.js";
import { describeBody } from "../describe.js";
import type { Framing } from "../layout/framing.js";
import type { StatusLine } from "../status-line.js";
import type { Ui } from "../ui.js";

/** Pixels: the cursor's least step, and how near it comes to an edge before the view pans. */
const LEAST_STRIDE = 12;
const EDGE = 16;
const FINE_STEPS = 10;
/** The cursor's steps are exact, so nothing should pull it aside. */
const UNSNAPPED: Modifiers = { reach: REACH, isStepped: true, shiftKey: false, altKey: true };

export interface CursorParts {
  ui: Ui;
  sketch: Sketch;
  controller: ToolController;
  stage: Stage;
  status: StatusLine;
  framing: Pick<Framing, "look">;
}

function strideOf(camera: Camera): number {
  const strides = [0.1, 0.25, 0.5, 1].map((share) => share * camera.gridStep);
  return strides.find((stride) => stride * camera.scale >= LEAST_STRIDE) ?? camera.gridStep;
}

/** The cursor's pixel. The cursor first appears on a round place near the middle. */
function cursorOf({ stage: { camera }, controller, status }: CursorParts): Vector {
  const middle = camera.toMetres(camera.center);
  const round = middle.map((value) => roundTo(value, strideOf(camera))) as Vector;
  if (!controller.cursor) status.tell("keyboardHelp");
  controller.cursor ??= camera.toPixels(round);
  return controller.cursor;
}

/** Moves the selection if there is one, else the cursor. `way` is in steps, with y up. */
export function moveBy(parts: CursorParts, way: Vector, isFine: boolean): void {
  const { sketch, controller, status } = parts;
  const { camera } = parts.stage;
  const shift = times(way, strideOf(camera) / (isFine ? FINE_STEPS : 1));
  if (sketch.selection.length > 0 && !controller.isDown) {
    shiftSelection(sketch, shift);
    status.speak(describeBody(parts.ui.say, sketch.selection[0]));
    return;
  }
  const wanted = camera.toPixels(plus(camera.toMetres(cursorOf(parts)), shift));
  const { viewport } = camera;
  const cursor = wanted.map((value, axis) =>
    clamp(value, viewport[axis] + EDGE, viewport[axis + 2] - EDGE),
  ) as Vector;
  const isBeyond = minus(wanted, cursor).some(Boolean);
  if (isBeyond && parts.ui.allows("zoom")) parts.framing.look(camera.viewAfter(wanted, cursor));
  controller.cursor = cursor;
  controller.move(cursor, UNSNAPPED);
  status.speak(tuple(parts.stage.camera.toMetres(cursor)));
}

export function pressOrRelease(parts: CursorParts): void {
  const { controller, sketch, status } = parts;
  const before = sketch.drawing.bodies.length;
  if (controller.isDown) controller.release();
  else controller.press(cursorOf(parts), UNSNAPPED);
  const { bodies } = sketch.drawing;
  const told = bodies.length > before ? bodies.at(-1) : sketch.selection[0];
  if (told) status.speak(describeBody(parts.ui.say, told));
}

export function startPouring(parts: CursorParts): void {
  parts.controller.press(cursorOf(parts), UNSNAPPED, pour);
}
