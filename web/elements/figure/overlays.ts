// The room that labels leave for what lies over a figure's picture. Each function takes the
// picture's size and the measured size of a text. The other pixels are those of figure.css.
import type { Vector } from "../../engine/types.js";
import type { Rect } from "../../figures/layout/rects.js";

/** From the picture's bottom to just above the buttons. */
export const BUTTON_ROW = 42;
/** The padding and border of the mistake's button, with its gap to Reset. */
const BUTTON_PADDING = 28;
const AXES_MARGIN = 10;
const [HINT_LINE, HINT_PADDING] = [18, 8];
/** From the picture's top to a high hint, and from its bottom to a low one. */
const [HINT_TOP, HINT_BOTTOM] = [7, 23];

/** The note on the axes, in the bottom left corner. */
export function axesRoom(size: Vector, [width, height]: Vector): Rect {
  return { center: [0, size[1]], half: [width + AXES_MARGIN, height + AXES_MARGIN] };
}

/** Reset, in the bottom right corner, and the mistake's button if there is one. */
export function buttonsRoom(size: Vector, mistake?: Vector): Rect {
  const width = BUTTON_ROW + (mistake ? mistake[0] + BUTTON_PADDING : 0);
  return { center: size, half: [width, BUTTON_ROW] };
}

export function hintRoom(size: Vector, [width]: Vector, isHigh: boolean): Rect {
  const halfHeight = (HINT_LINE * Math.ceil(width / (size[0] - 2 * HINT_PADDING))) / 2;
  const y = isHigh ? HINT_TOP + halfHeight : size[1] - HINT_BOTTOM - halfHeight;
  return { center: [size[0] / 2, y], half: [width / 2 + HINT_PADDING, halfHeight] };
}
