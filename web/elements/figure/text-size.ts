// Measures text in the fonts that the reader's browser really uses.
import type { Vector } from "../../engine/types.js";

/** drawing.css has a `--…-font` for each. */
export type Font = "symbol" | "note" | "small";
/** Pixels: the width and the height of one line of text. */
export type MeasureText = (text: string, font: Font) => Vector;

let sharedContext: CanvasRenderingContext2D | null | undefined;

/** Measures for the drawings inside `element`. */
export function textMeasurer(element: Element): MeasureText {
  const style = getComputedStyle(element);
  sharedContext ??= document.createElement("canvas").getContext("2d");
  const context = sharedContext as CanvasRenderingContext2D;
  context.textAlign = "center";
  return (text, font) => {
    context.font = style.getPropertyValue(`--${font}-font`);
    const box = context.measureText(text);
    // Italics lean out of their advance, and Safari's canvas has no letter spacing.
    const inkWidth = 2 * Math.max(box.actualBoundingBoxLeft, box.actualBoundingBoxRight);
    const spacing = Number.parseFloat(style.getPropertyValue(`--${font}-spacing`)) || 0;
    return [
      Math.max(box.width, inkWidth) + spacing * [...text].length,
      box.fontBoundingBoxAscent + box.fontBoundingBoxDescent,
    ];
  };
}
