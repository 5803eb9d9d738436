// What one element of a laid-out SVG paints, before any clip.
import { type Contour, contoursOf, isFlat, pathOf, soundPartOf } from "./contours.js";
import type { Spend } from "./limits.js";
import { matrixOf, tagOf, targetOf } from "./sandbox.js";

export const WHITE = "rgb(255, 255, 255)";

export interface Paint {
  /** As the browser writes it out. */
  color: string;
  alpha: number;
}

export interface Shape {
  contours: Contour[];
  fill?: Paint;
  stroke?: Paint;
  fillRule: string;
  strokeWidth: number;
}

/** What an element takes from those around it, and from the file as a whole. */
export interface Context {
  /** From the browser's pixels to the units of contours. */
  matrix: DOMMatrix;
  opacity: number;
  depth: number;
  /** In a clipping path only geometry counts, and paint does not. */
  isInClip?: boolean;
  /** A path's `d` is read from its style only if it may be set there, since that rounds it. */
  hasStyledPaths: boolean;
  /** Gathers what the browser shows but the shapes lack, in the reader's words. */
  leftOut: Set<string>;
  spend: Spend;
}

function paintOf(element: Element, kind: "fill" | "stroke", context: Context): Paint | undefined {
  if (context.isInClip) return kind === "fill" ? { color: WHITE, alpha: 1 } : undefined;
  const style = getComputedStyle(element);
  const [, reference, fallback] = /^(url\(.*?\))?\s*(.*)/.exec(style[kind]) ?? [];
  const server = reference && targetOf(element, reference);
  if (server && tagOf(server) === "pattern") context.leftOut.add("patterns");
  const color = server ? reference : fallback.replace(/^currentcolor$/i, style.color);
  const ownAlpha = Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(color)?.[1] ?? 1);
  const alpha = ownAlpha * Number(style[`${kind}Opacity`]) * context.opacity;
  return color && color !== "none" && alpha > 0 ? { color, alpha } : undefined;
}

export function shapeOf(element: SVGGraphicsElement, context: Context): Shape[] {
  const style = getComputedStyle(element);
  const matrix = context.matrix.multiply(matrixOf(element));
  const scale = Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c));
  const strokeWidth = Number.parseFloat(style.strokeWidth) * scale;
  const fill = paintOf(element, "fill", context);
  const stroke = strokeWidth > 0 ? paintOf(element, "stroke", context) : undefined;
  const markers = [style.markerStart, style.markerMid, style.markerEnd];
  if (markers.some((it) => targetOf(element, it))) context.leftOut.add("markers");
  if (!fill && !stroke) return [];

  const canBeStyled = context.hasStyledPaths && element.localName === "path";
  const styled = canBeStyled && /"(.*)"/.exec(style.getPropertyValue("d"));
  const [path, isDamaged] = soundPartOf(styled ? styled[1] : pathOf(element, style));
  if (isDamaged) context.leftOut.add("the end of a damaged path");
  let drawn: Contour[] = [];
  try {
    drawn = contoursOf(path, matrix);
  } catch {
    // The library cannot turn an arc of absurd radii into curves.
    context.leftOut.add("a damaged path");
  }
  for (const { segments } of drawn) context.spend("segments", segments.length);
  // A fill closes what it paints. Where there is a stroke, that is the line that was meant.
  const contours = stroke
    ? drawn
    : drawn.filter((it) => !isFlat(it)).map((it) => ({ ...it, isClosed: true }));
  const fillRule = context.isInClip ? style.clipRule : style.fillRule;
  return contours.length > 0 ? [{ contours, fill, stroke, fillRule, strokeWidth }] : [];
}
