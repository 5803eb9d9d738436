// A path or a basic shape as runs of lines and cubic curves.
import { SVGPathData, SVGPathDataTransformer } from "svg-pathdata";
import type { Box, Vector } from "../../engine/types.js";
import { boxAround } from "../../scene/extent.js";
import { between, cross, least, lengthOf, minus } from "../../scene/vectors.js";

/** A line's two ends, or a cubic Bézier curve's four control points. */
export type Segment = Vector[];

export interface Contour {
  segments: Segment[];
  isClosed: boolean;
}

/** Where a curve is tried, to find how far it reaches. */
const PROBES = Array.from({ length: 17 }, (_, i) => i / 16);

/** Each command's arguments: `n` is a number, `r` a radius, whose sign is ignored, and `f` a flag. */
const ARGUMENTS: Record<string, string> = {
  m: "nn",
  l: "nn",
  t: "nn",
  h: "n",
  v: "n",
  q: "nnnn",
  s: "nnnn",
  c: "nnnnnn",
  a: "rrnffnn",
  z: "",
};
const COMMAND = /[\s,]*([mlthvqscaz])/iy;
const NUMBER = /[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy;
const FLAG = /[\s,]*([01])/y;

/** De Casteljau's construction. */
export function pointOn(segment: Segment, share: number): Vector {
  if (segment.length === 1) return segment[0];
  const inner = segment.slice(1).map((point, i) => between(segment[i], point, share));
  return pointOn(inner, share);
}

export function boxOf(contours: Contour[]): Box {
  const reach = (segment: Segment): Vector[] =>
    segment.length === 2 ? segment : PROBES.map((share) => pointOn(segment, share));
  return boxAround(contours.flatMap(({ segments }) => segments.flatMap(reach)));
}

export function mapped(contour: Contour, map: (point: Vector) => Vector): Contour {
  return { ...contour, segments: contour.segments.map((segment) => segment.map(map)) };
}

/** Whether a contour lies on one straight line, so that filling it paints nothing. */
export function isFlat({ segments }: Contour): boolean {
  const offsets = segments.flat().map((point) => minus(point, segments[0][0]));
  const longest = least(offsets, (it) => -lengthOf(it)) ?? offsets[0];
  return offsets.every((it) => Math.abs(cross(it, longest)) <= 1e-7 * lengthOf(longest) ** 2);
}

/** Path data up to its first fault, which is what a browser draws, and whether it had one. */
export function soundPartOf(data: string): [path: string, isDamaged: boolean] {
  let [path, at, command] = ["", 0, ""];
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const token = pattern.exec(data)?.[1];
    if (token) at = pattern.lastIndex;
    return token;
  };
  for (;;) {
    const start = at;
    // Further numbers repeat the last command, and those after a move draw lines.
    command = take(COMMAND) ?? { M: "L", m: "l", Z: "", z: "" }[command] ?? command;
    const values = Array.from(ARGUMENTS[command.toLowerCase()] ?? "", (kind) => {
      const value = Number(take(kind === "f" ? FLAG : NUMBER));
      return kind === "r" ? Math.abs(value) : value;
    });
    if (!(path ? command : /m/i.test(command)) || !values.every(Number.isFinite)) {
      return [path, /[^\s,]/.test(data.slice(start))];
    }
    path += command + values.join(" ");
  }
}

export function rectanglePath([left, top, right, bottom]: Box, [rx, ry] = [0, 0]): string {
  if (!(right > left && bottom > top)) return "";
  if (!(rx > 0 && ry > 0)) return `M${left} ${top} H${right} V${bottom} H${left} Z`;
  const arc = `a${rx} ${ry} 0 0 1`;
  return `M${left + rx} ${top} H${right - rx} ${arc} ${rx} ${ry} V${bottom - ry} ${arc} ${-rx} ${ry}
    H${left + rx} ${arc} ${-rx} ${-ry} V${top + ry} ${arc} ${rx} ${-ry} Z`;
}

/** A shape as path data, from the browser's own measurements. */
export function pathOf(shape: SVGGraphicsElement, style: CSSStyleDeclaration): string {
  const name = shape.localName;
  const lengthOfAttribute = (key: string): number => Reflect.get(shape, key).baseVal.value;
  if (name === "path") return shape.getAttribute("d")?.replace(/^none$/, "") ?? "";
  if (name === "line") return `M${["x1", "y1", "x2", "y2"].map(lengthOfAttribute)}`;
  if (name.startsWith("poly")) {
    const points = Array.from((shape as SVGPolygonElement).points, ({ x, y }) => [x, y]);
    return points.length > 0 ? `M${points}${name === "polygon" ? "Z" : ""}` : "";
  }
  const { x, y, width, height } = shape.getBBox();
  const box: Box = [x, y, x + width, y + height];
  if (name !== "rect") return rectanglePath(box, [width / 2, height / 2]).replace(/[HV]\S+/g, "");
  // If only one radius is given, it serves for both.
  const [rx, ry] = ["rx", "ry"].map((key) => {
    const value = style.getPropertyValue(key);
    return value.endsWith("%") ? lengthOfAttribute(key) : Number.parseFloat(value);
  });
  const [across, down] = [rx >= 0 ? rx : ry, ry >= 0 ? ry : rx];
  return rectanglePath(box, [Math.min(across, width / 2), Math.min(down, height / 2)]);
}

/** Leaves only moves, lines, cubic curves and closings. */
function plainCommands(path: string): SVGPathData["commands"] {
  // An arc that ends where it starts is not drawn, and has no centre to be found.
  const withoutEmptyArcs = SVGPathDataTransformer.INFO((command, x, y) =>
    command.type === SVGPathData.ARC && command.x === x && command.y === y ? [] : command,
  );
  // H and V become L. Z stays, and so does a curve that is flat in the file's own units.
  const plainLines = SVGPathDataTransformer.NORMALIZE_HVZ(false, true, true, false);
  const absolute = new SVGPathData(path).toAbs().normalizeST().qtToC();
  return absolute.transform(withoutEmptyArcs).aToC().transform(plainLines).commands;
}

/** The contours of sound path data, after a transform. */
export function contoursOf(path: string, { a, b, c, d, e, f }: DOMMatrix): Contour[] {
  const contours: Contour[] = [];
  let segments: Segment[] = [];
  let start: Vector = [0, 0];
  let pen = start;
  const finish = (isClosed: boolean): void => {
    if (segments.length > 0) contours.push({ segments, isClosed });
    segments = [];
  };
  for (const command of plainCommands(path)) {
    const end: Vector = "x" in command && "y" in command ? [command.x, command.y] : start;
    if (command.type === SVGPathData.MOVE_TO) {
      finish(false);
      start = end;
    } else if (command.type === SVGPathData.CURVE_TO) {
      segments.push([pen, [command.x1, command.y1], [command.x2, command.y2], end]);
    } else if (command.type === SVGPathData.CLOSE_PATH) finish(true);
    else segments.push([pen, end]);
    pen = end;
  }
  finish(false);
  return contours
    .map((contour) => mapped(contour, ([x, y]) => [a * x + c * y + e, b * x + d * y + f]))
    .filter((contour) => contour.segments.flat(2).every(Number.isFinite));
}
