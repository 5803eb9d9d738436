// Where things have been laid out, in the picture's pixels: [left, top, right, bottom].
import type { Box, Vector } from "../../../engine/types.js";
import type { Stage } from "../../../view/stage.js";

export function findAll({ surface }: Stage, selector: string): HTMLElement[] {
  return [...(surface.getRootNode() as ParentNode).querySelectorAll<HTMLElement>(selector)];
}

/** From client coordinates. The ratios undo any CSS scaling of the page around the picture. */
export function pixelAt({ surface, camera }: Stage, [x, y]: Vector): Vector {
  const { left, top, width, height } = surface.getBoundingClientRect();
  return [((x - left) * camera.width) / width, ((y - top) * camera.height) / height];
}

export function clientPointOf({ surface, camera }: Stage, [x, y]: Vector): Vector {
  const { left, top, width, height } = surface.getBoundingClientRect();
  return [left + (x * width) / camera.width, top + (y * height) / camera.height];
}

export function boxOf(stage: Stage, element: Element): Box {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [...pixelAt(stage, [left, top]), ...pixelAt(stage, [right, bottom])];
}

/** The bars and panels that are shown, and whatever the page has put in the slot. */
export function coversOf(stage: Stage): Box[] {
  const slots = findAll(stage, "slot") as HTMLSlotElement[];
  return [...findAll(stage, ".bar, .panel"), ...slots.flatMap((slot) => slot.assignedElements())]
    .map((element) => boxOf(stage, element))
    .filter(([left, , right]) => right > left);
}
