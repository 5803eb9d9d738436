// Finds the outlines that a browser shows of an SVG, less its background.
import { CaromError } from "../../engine/error.js";
import type { Box } from "../../engine/types.js";
import { grown, holds, largerSide, shorterSide } from "../../scene/extent.js";
import { areaOf, clippedTo, filledRegion, PAGE_SIZE } from "./clipping.js";
import { boxOf, type Contour, contoursOf, rectanglePath } from "./contours.js";
import { newBudget, type Spend } from "./limits.js";
import { type Shape, WHITE } from "./paint.js";
import { matrixOf, withLayout } from "./sandbox.js";
import { ShapeFinder } from "./shapes.js";

/** The share of the page by which a background may fall short of its edges, or a shape pass them. */
const PAGE_SLACK = 0.01;
/** The least share of its box that a rectangle fills, if its corners are round. */
const RECTANGLE_SHARE = 0.95;

export interface Outlines {
  /** With y pointing down, as in the file. */
  contours: Contour[];
  /** What the file shows that the contours lack, in the reader's words. */
  leftOut: string[];
}

const covers = (outer: Box, [left, top, right, bottom]: Box): boolean =>
  holds(outer, [left, top]) && holds(outer, [right, bottom]);
const overlaps = (a: Box, b: Box): boolean =>
  a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

function isRectangle({ contours }: Shape, [left, top, right, bottom]: Box): boolean {
  const least = RECTANGLE_SHARE * (right - left) * (bottom - top);
  return contours.length === 1 && areaOf(filledRegion(contours)) > least;
}

/**
 * The background is any rectangle behind the rest that covers the page, and whatever lies on it in
 * its own colour. With none, a white rectangle counts too, but a white drawing is meant to be seen.
 */
function withoutBackground(shapes: Shape[], page: Box, background?: string): Shape[] {
  const inner = grown(page, -PAGE_SLACK * shorterSide(page));
  const filledBoxes: Box[] = [];
  const kept: Shape[] = [];
  for (const shape of shapes) {
    const box = boxOf(shape.contours);
    const [fill, stroke = fill] = [shape.fill?.color, shape.stroke?.color];
    const isPlain = fill && stroke === fill;
    if (isPlain && kept.length === 0 && covers(box, inner) && isRectangle(shape, box)) {
      background = fill;
      continue;
    }
    const blendsIn =
      isPlain && fill === (background ?? WHITE) && (background || isRectangle(shape, box));
    if (blendsIn && !filledBoxes.some((other) => overlaps(box, other))) continue;
    if (fill) filledBoxes.push(box);
    kept.push(shape);
  }
  return kept;
}

/** A path that is on the page keeps any frame that it has around the page, as a cave's does. */
function croppedTo(page: Contour[], shapes: Shape[]): Shape[] {
  const [pageBox, region] = [boxOf(page), filledRegion(page)];
  const isOnPage = (it: Contour): boolean =>
    covers(grown(pageBox, PAGE_SLACK * PAGE_SIZE), boxOf([it]));
  const isFrame = (it: Contour): boolean => it.isClosed && covers(boxOf([it]), pageBox);
  return shapes.flatMap((shape) => {
    const beyond = shape.contours.filter((it) => !isOnPage(it));
    const isWhole = beyond.length < shape.contours.length && beyond.every(isFrame);
    return isWhole ? shape : clippedTo(region, shape);
  });
}

function outlinesOf(root: SVGSVGElement, text: string, spend: Spend): Outlines {
  const { left, top, right, bottom } = root.getBoundingClientRect();
  const matrix = new DOMMatrix().scale(PAGE_SIZE / (largerSide([left, top, right, bottom]) || 1));
  const frame = contoursOf(rectanglePath([left, top, right, bottom]), matrix);
  const { x = 0, y = 0, width = 0, height = 0 } = root.viewBox.baseVal ?? {};
  const toPage = matrix.multiply(matrixOf(root));
  const view = contoursOf(rectanglePath([x, y, x + width, y + height]), toPage);

  const leftOut = new Set<string>();
  const hasStyledPaths = /\bd\s*:\s*(path|var)\(/.test(text);
  const context = { matrix, opacity: 1, depth: 0, hasStyledPaths, leftOut, spend };
  const painted = new ShapeFinder().shapesOf(root, context);
  const { backgroundColor } = getComputedStyle(root);
  const background = backgroundColor.startsWith("rgb(") ? backgroundColor : undefined;
  const shapes = withoutBackground(painted, boxOf(view.length > 0 ? view : frame), background);

  // What lies beside the page is not seen, unless it is all that there is or the page has no size.
  const hasSize = view.length > 0 || /^[^%]+$/.test(root.getAttribute("width") ?? "");
  const onPage = hasSize ? croppedTo(frame, shapes) : shapes;
  const contours = (onPage.length > 0 ? onPage : shapes).flatMap((shape) => shape.contours);
  return { contours, leftOut: [...leftOut] };
}

export const listOf = (words: string[]): string => new Intl.ListFormat("en-GB").format(words);

export async function readSvg(text: string): Promise<Outlines> {
  const spend = newBudget();
  const outlines = await withLayout(text, spend, (root) => outlinesOf(root, text, spend));
  const { contours, leftOut } = outlines;
  if (contours.length > 0) return outlines;
  const advice = leftOut.includes("text") ? "; turn the text into paths first" : "";
  const fault =
    leftOut.length > 0
      ? `holds only ${listOf(leftOut)}, and walls are made of shapes${advice}`
      : "shows no shapes to make walls of, but for any background";
  throw new CaromError("empty-svg", `This SVG ${fault}.`);
}
