// Walks a laid-out SVG in the order of painting, and finds what its clips and masks leave of each shape.
import {
  clippedTo,
  difference,
  filledRegion,
  intersection,
  merged,
  type Region,
  strokedRegion,
} from "./clipping.js";
import { contoursOf, rectanglePath } from "./contours.js";
import { checkLimit } from "./limits.js";
import { type Context, type Paint, type Shape, shapeOf, WHITE } from "./paint.js";
import { matrixOf, tagOf, targetOf } from "./sandbox.js";

const SHAPES = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];
const GROUPS = ["g", "a", "svg", "switch", "use"];
const TEXTS = ["text", "flowRoot", "foreignObject"];
/** A mask that lets less than this share through hides. */
const FAINTEST = 0.05;

/** Firefox measures even an element that fails its conditions, so the browser cannot be asked. */
function meetsConditions(element: Element): boolean {
  const languagesIn = (tags: string): string[] => tags.toLowerCase().match(/(?<![\w-])\w+/g) ?? [];
  const readers = `${navigator.languages}`;
  const wanted = languagesIn(element.getAttribute("systemLanguage") ?? readers);
  const hasExtensions = element.getAttribute("requiredExtensions")?.endsWith("/xhtml") ?? true;
  return hasExtensions && wanted.some((it) => languagesIn(readers).includes(it));
}

function luminanceOf({ color }: Paint): number {
  const channels = (color.startsWith("rgb") ? color : WHITE).match(/[\d.]+/g) ?? [];
  return [0.2125, 0.7154, 0.0721].reduce(
    (sum, weight, i) => sum + (weight * +channels[i]) / 255,
    0,
  );
}

/** What the shapes of a mask or a clipping path let through, each laid over those before. */
function regionOfShapes(shapes: Shape[], isByAlpha: boolean, { leftOut, spend }: Context): Region {
  let region: Region = [];
  const lay = (area: Region, paint: Paint): void => {
    if (paint.color.startsWith("url")) leftOut.add("the fading of a mask");
    if (paint.alpha * (isByAlpha ? 1 : luminanceOf(paint)) >= FAINTEST) region.push(...area);
    else if (paint.alpha > 1 - FAINTEST) {
      spend("masking", region.flat().length);
      region = difference(region, area);
    }
  };
  for (const { contours, fill, stroke, fillRule, strokeWidth } of shapes) {
    if (fill) lay(filledRegion(contours, fillRule), fill);
    if (stroke) lay(strokedRegion(contours, strokeWidth), stroke);
  }
  return merged(region);
}

function boxOfInnerSvg(svg: SVGSVGElement, { matrix }: Context): Region {
  const [x, y, width, height] = [svg.x, svg.y, svg.width, svg.height].map((it) => it.baseVal.value);
  const path = rectanglePath([x, y, x + width, y + height]);
  return filledRegion(contoursOf(path, matrix.multiply(matrixOf(svg.parentElement))));
}

export class ShapeFinder {
  /** By the clip's id and its transform, since many shapes often share both. */
  readonly #regions = new Map<string, Region>();
  /** The points of regions, times the contours under them, that may still be clipped. */
  #clipWorkLeft = 500_000;

  shapesOf(element: Element, outer: Context): Shape[] {
    const { leftOut, depth, isInClip } = outer;
    checkLimit("nesting", depth);
    const tag = tagOf(element);
    const style = getComputedStyle(element);
    const opacity = isInClip ? 1 : outer.opacity * Number(style.opacity);
    if (style.display === "none" || opacity === 0) return [];
    const context = { ...outer, opacity, depth: depth + 1 };
    let shapes: Shape[] = [];
    if (GROUPS.includes(tag)) shapes = this.#shapesIn(element, context);
    else if (style.visibility !== "visible") return [];
    else if (SHAPES.includes(tag)) shapes = shapeOf(element as SVGGraphicsElement, context);
    else if (TEXTS.includes(tag) && (tag !== "text" || element.textContent)) leftOut.add("text");
    else if (tag === "image") leftOut.add("images");
    else if (tag === "link") leftOut.add("links to other files");
    for (const region of shapes.length > 0 ? this.#regionsOver(element, context) : []) {
      const work = region.flat().length * shapes.flatMap(({ contours }) => contours).length;
      if (work > this.#clipWorkLeft) leftOut.add("the effect of an intricate clip");
      else {
        this.#clipWorkLeft -= work;
        shapes = shapes.flatMap((shape) => clippedTo(region, shape));
      }
    }
    return shapes;
  }

  #shapesIn(group: Element, context: Context): Shape[] {
    const shown = [...group.children].filter(meetsConditions);
    const chosen = tagOf(group) === "switch" ? shown.slice(0, 1) : shown;
    return chosen.flatMap((child) => this.shapesOf(child, context));
  }

  /** The regions outside which an element is hidden: its clip, its mask, and an inner `svg`'s box. */
  #regionsOver(element: Element, context: Context): Region[] {
    const { clipPath, mask, maskImage, overflow } = getComputedStyle(element);
    if (/^(?!url)\w+\(/.test(clipPath)) context.leftOut.add("the effect of a CSS clip");
    const isCropped = element.matches("svg svg") && /hidden|clip|scroll/.test(overflow);
    const regions = isCropped ? [boxOfInnerSvg(element as SVGSVGElement, context)] : [];
    for (const [kind, reference] of Object.entries({ clipPath, mask: `${mask} ${maskImage}` })) {
      const source = targetOf(element, reference);
      if (!source || tagOf(source) !== kind) continue;
      if (source.querySelector("image")) context.leftOut.add("the effect of an image mask");
      else regions.push(this.#regionOf(source, element, context));
    }
    return regions;
  }

  /** What a clipping path or a mask lets through of `user`. */
  #regionOf(source: Element, user: Element, outer: Context): Region {
    checkLimit("nesting", outer.depth);
    const isInClip = tagOf(source) === "clipPath";
    // The `x` and `y` of a `use` move its clip too.
    const space = (tagOf(user) === "use" ? user.firstElementChild : user) as SVGGraphicsElement;
    const units = source.getAttribute(isInClip ? "clipPathUnits" : "maskContentUnits");
    const box = units === "objectBoundingBox" ? space.getBBox() : new DOMRect(0, 0, 1, 1);
    const matrix = outer.matrix
      .multiply(matrixOf(space))
      .translate(box.x, box.y)
      .scale(box.width, box.height)
      .multiply(matrixOf(source.parentElement).inverse());
    const key = `${source.id} ${matrix.toFloat64Array()}`;
    let region = this.#regions.get(key);
    if (region) return region;
    const context = { ...outer, matrix, isInClip, opacity: 1, depth: outer.depth + 1 };
    const isByAlpha = getComputedStyle(source).getPropertyValue("mask-type") === "alpha";
    region = regionOfShapes(this.#shapesIn(source, context), isByAlpha, context);
    // A clipping path may itself be clipped.
    region = this.#regionsOver(source, context).reduce(intersection, region);
    this.#regions.set(key, region);
    return region;
  }
}
