// What a canvas was asked to paint, as data and as SVG. Lengths are pixels.
import type { Vector } from "../../../engine/types.js";
import { type Attributes, tag } from "../../sharing/snippet.js";

/** A command of a path with any arguments that are no points, and then its points. */
export type Step = [command: string, ...points: Vector[]];

export type Geometry =
  | { kind: "path"; steps: Step[] }
  | { kind: "circle"; at: Vector; radius: number }
  | { kind: "text"; at: Vector; text: string };

export type Shape = Geometry & {
  /** SVG's presentation attributes. Those that are numbers can be animated. */
  paint: Record<string, string | number>;
};

/** The attributes that the root gives every shape, or that SVG does. */
export const USUAL_PAINT: Attributes = {
  fill: "none",
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
  "text-anchor": "middle",
};
const IMPLIED: Attributes = { ...USUAL_PAINT, "fill-opacity": "1", "stroke-opacity": "1" };

export function short(value: number, decimals = 1): string {
  return `${Number(value.toFixed(decimals))}`.replace(/^(-?)0\./, "$1.");
}

export function pathData(steps: readonly Step[]): string {
  const pair = ([x, y]: Vector): string => `${short(x)} ${short(y)}`;
  return steps.map(([command, ...points]) => command + points.map(pair).join(" ")).join("");
}

export function element(name: string, attributes: Attributes, children = ""): string {
  const opening = tag(name, attributes).slice(0, -`></${name}>`.length);
  return children ? `${opening}>${children}</${name}>` : `${opening}/>`;
}

/** Text as XML's content, in ASCII. XML cannot hold most control characters, or half a surrogate pair. */
export function content(text: string): string {
  const safe = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
  return safe.replace(/[&<>]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

export function markupOf(shape: Shape, animations = ""): string {
  const paint = Object.entries(shape.paint)
    .map(([name, value]) => [name, typeof value === "number" ? short(value, 2) : value])
    .filter(([name, value]) => value !== IMPLIED[name]);
  const written = (name: string, geometry: Attributes, text = ""): string =>
    element(name, { ...geometry, ...Object.fromEntries(paint) }, text + animations);
  if (shape.kind === "path") return written("path", { d: pathData(shape.steps) });
  const [x, y] = shape.at.map((value) => short(value));
  if (shape.kind === "text") return written("text", { x, y }, content(shape.text));
  return written("circle", { cx: x, cy: y, r: short(shape.radius, 2) });
}
