// A canvas context that keeps shapes instead of pixels, so that an SVG is drawn by the screen's own code.
import type { Vector } from "../../../engine/types.js";
import { plus } from "../../../scene/vectors.js";
import { readBack } from "../../../view/balls/palette.js";
import { type Geometry, type Shape, type Step, short } from "./shapes.js";

const TURN = 2 * Math.PI;
/** Radians. SVG finds an arc's centre from its ends, which is ill-conditioned near half a turn. */
const LONGEST_ARC = 2.1;

type Side = "fill" | "stroke";

/** A colour as a context reads it back, in the one form that every SVG program knows. */
function colorAndOpacity(color: string): [string, number] {
  if (color.startsWith("#")) return [color, 1];
  const packed = readBack(color);
  const channels = [0, 8, 16].map((shift) =>
    ((packed >> shift) & 0xff).toString(16).padStart(2, "0"),
  );
  return [`#${channels.join("")}`, (packed >>> 24) / 0xff];
}

function fontOf({ font, direction }: CanvasRenderingContext2D): Shape["paint"] {
  const [, style, size, family] = /(.*?)([\d.]+)px (.*)/.exec(font) as string[];
  const weight = /bold|\d+/.exec(style)?.[0];
  return {
    "font-family": family,
    "font-size": size,
    ...(style.includes("italic") && { "font-style": "italic" }),
    ...(weight && { "font-weight": weight }),
    ...(direction === "rtl" && { direction }),
  };
}

function lineOf(context: CanvasRenderingContext2D): Shape["paint"] {
  const dashes = context.getLineDash().map((length) => short(length));
  return {
    "stroke-width": context.lineWidth,
    "stroke-linecap": context.lineCap,
    ...(dashes.length > 0 && { "stroke-dasharray": dashes.join(" ") }),
    ...(context.lineDashOffset !== 0 && { "stroke-dashoffset": short(context.lineDashOffset) }),
  };
}

function stepsOfRect([x, y]: Vector, width: number, height: number): Step[] {
  return [["M", [x, y]], ["L", [x + width, y], [x + width, y + height], [x, y + height]], ["Z"]];
}

export class Recording {
  /** A real context, which keeps the state and reads colours and fonts. Only its drawing is replaced. */
  readonly context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  #shapes: Shape[] = [];
  #steps: Step[] = [];
  /** The path, if it is one whole circle. */
  #circle?: Geometry;
  #shift: Vector = [0, 0];

  constructor() {
    const at = (x: number, y: number): Vector => plus([x, y], this.#shift);
    const path = (): Geometry => this.#circle ?? { kind: "path", steps: this.#steps.slice() };
    const drawing: Partial<CanvasRenderingContext2D> = {
      beginPath: () => {
        this.#steps = [];
        this.#circle = undefined;
      },
      moveTo: (x, y) => this.#add(["M", at(x, y)]),
      lineTo: (x, y) => this.#lineTo(at(x, y)),
      quadraticCurveTo: (x1, y1, x, y) => this.#add(["Q", at(x1, y1), at(x, y)]),
      bezierCurveTo: (x1, y1, x2, y2, x, y) => this.#add(["C", at(x1, y1), at(x2, y2), at(x, y)]),
      closePath: () => this.#add(["Z"]),
      rect: (x, y, ...size) => this.#add(...stepsOfRect(at(x, y), ...size)),
      arc: (x, y, ...rest) => this.#arc(at(x, y), ...rest),
      fill: () => this.#paint("fill", path()),
      stroke: () => this.#paint("stroke", path()),
      fillRect: (x, y, ...size) =>
        this.#paint("fill", { kind: "path", steps: stepsOfRect(at(x, y), ...size) }),
      fillText: (text, x, y, most) => this.#write("fill", text, at(x, y), most),
      strokeText: (text, x, y, most) => this.#write("stroke", text, at(x, y), most),
    };
    Object.assign(this.context, drawing, { lineCap: "round", lineJoin: "round" });
  }

  /** The shapes that `paint` draws on the context, moved by `shift`. */
  take(paint: (context: CanvasRenderingContext2D) => void, shift: Vector = [0, 0]): Shape[] {
    this.#shift = shift;
    this.context.save();
    paint(this.context);
    this.context.restore();
    return this.#shapes.splice(0);
  }

  #add(...steps: Step[]): void {
    this.#steps.push(...steps);
    this.#circle = undefined;
  }

  #lineTo(point: Vector): void {
    const last = this.#steps.at(-1)?.at(-1) as Vector | undefined;
    const isThere = last && Math.hypot(last[0] - point[0], last[1] - point[1]) < 1e-3;
    if (!isThere || this.#steps.length === 1) this.#add([last ? "L" : "M", point]);
  }

  #arc(at: Vector, radius: number, from: number, to: number, isAnticlockwise = false): void {
    const way = isAnticlockwise ? -1 : 1;
    const ahead = way * (to - from);
    const turn = ahead >= TURN - 1e-9 ? TURN : ((ahead % TURN) + TURN) % TURN;
    const pointAt = (share: number): Vector => {
      const angle = from + way * turn * share;
      return plus(at, [radius * Math.cos(angle), radius * Math.sin(angle)]);
    };
    const isAlone = this.#steps.length <= 1;
    if (isAlone && turn === TURN) this.#steps = [];
    this.#lineTo(pointAt(0));
    const count = Math.ceil(turn / LONGEST_ARC);
    const command = `A${short(radius, 2)} ${short(radius, 2)} 0 0 ${isAnticlockwise ? 0 : 1} `;
    for (let i = 1; i <= count; i++) this.#add([command, pointAt(i / count)]);
    if (isAlone && turn === TURN) this.#circle = { kind: "circle", at, radius };
  }

  /** Few programs know SVG's baselines, so the text is put on its alphabetic one. */
  #write(side: Side, text: string, [x, y]: Vector, mostWidth = Infinity): void {
    const { context } = this;
    const { textBaseline, textAlign } = context;
    const { width, fontBoundingBoxAscent: ascent } = context.measureText(text);
    context.textBaseline = "alphabetic";
    const drop = context.measureText(text).fontBoundingBoxAscent - ascent;
    context.textBaseline = textBaseline;
    const anchor =
      { center: "middle", left: "start", right: "end" }[textAlign as string] ?? textAlign;
    const squeeze = { textLength: short(mostWidth), lengthAdjust: "spacingAndGlyphs" };
    const look = { ...fontOf(context), "text-anchor": anchor, ...(width > mostWidth && squeeze) };
    this.#paint(side, { kind: "text", at: [x, y + drop], text }, look);
  }

  #paint(side: Side, geometry: Geometry, look: Shape["paint"] = {}): void {
    const { context } = this;
    const [color, opacity] = colorAndOpacity(context[`${side}Style`] as string);
    const isUnseen = opacity === 0 && geometry.kind !== "circle";
    if (isUnseen || (geometry.kind === "path" && geometry.steps.length < 2)) return;
    const paint = {
      ...look,
      [side]: color,
      [`${side}-opacity`]: opacity * context.globalAlpha,
      ...(side === "stroke" && lineOf(context)),
    };
    // A shape that is filled and stroked is one element.
    const last = this.#shapes.at(-1);
    const isSame =
      last &&
      !(side in last.paint) &&
      JSON.stringify({ ...last, paint: undefined }) === JSON.stringify(geometry);
    if (isSame) Object.assign(last.paint, paint, side === "fill" && { "paint-order": "stroke" });
    else this.#shapes.push({ ...geometry, paint });
  }
}
