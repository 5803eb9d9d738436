// A sheet as markup: its picture and its formula. Figures and the explanation share both.
import { html, svg, type TemplateResult } from "lit";
import type { Vector } from "../../engine/types.js";
import { type Label, layOut } from "../../figures/labels.js";
import type { Patch } from "../../figures/patches.js";
import type { MeasuredPart, Part, Row, Sheet } from "../../figures/sheet.js";
import { isNumeral } from "../../figures/spots.js";
import { pathOf, withinSight } from "../../figures/strokes.js";
import { minus } from "../../scene/vectors.js";
import { type Symbols, written } from "./notation.js";
import type { MeasureText } from "./text-size.js";

export interface Lettering {
  symbols: Symbols;
  /** Gives the text for a name that has no symbol. */
  say(word: string): string;
}

export interface Surface {
  size: Vector;
  toPixels(point: Vector): Vector;
  /** What labels must keep out from under. */
  covered: Patch[];
  measure: MeasureText;
}

/** Pixels kept free on each side of a label. */
const LABEL_PADDING = 2;

export function inPixels(part: Part, toPixels: Surface["toPixels"]): Part {
  const aside = part.aside && minus(toPixels(part.aside), toPixels([0, 0]));
  return { ...part, aside, points: part.points.map(toPixels) };
}

export function stroke(part: Part): TemplateResult {
  return svg`<path class="${part.shape} is-${part.name}" d=${pathOf(part)} />`;
}

function lettered({ part: { shape, name, label = "" }, at, leader }: Label): TemplateResult {
  return svg`${leader && svg`<path class="leader is-${name}" d="M${leader.join(" ")}" />`}<text
    class="${isNumeral(label) ? "number" : shape} is-${name}" x=${at[0]} y=${at[1]}
    aria-hidden=${shape !== "caption"}>${label}</text>`;
}

export function picture(
  parts: Part[],
  { values, handles }: Sheet,
  { symbols, say }: Lettering,
  { size, toPixels, covered, measure }: Surface,
): TemplateResult {
  const drawn = parts.map((part): MeasuredPart => {
    const label = (part.label ?? "").replace(/([{[])(\w+)[}\]]/g, (_, bracket, name: string) =>
      bracket === "[" ? written(name, values[name]) : (symbols[name] ?? say(name)),
    );
    const isNote = part.shape === "caption" || isNumeral(label);
    const [width, height] = label ? measure(label, isNote ? "note" : "symbol") : [0, 0];
    return {
      ...withinSight(inPixels(part, toPixels), size),
      // An arrow stays with its handle.
      ...(handles.some(({ name }) => name === part.name) && !part.isLoose && { aside: undefined }),
      label,
      half: [width / 2 + LABEL_PADDING, height / 2],
    };
  });
  const [placed, labels] = layOut(drawn, size, covered);
  return svg`<g class="drawing">${placed.map(stroke)}${labels.map(lettered)}</g>`;
}

export function formula(
  rows: Row[],
  { values }: Sheet,
  { symbols, say }: Lettering,
): TemplateResult {
  const named = (name: string): unknown =>
    name in symbols ? html`<var class="is-${name}">${symbols[name]}</var>` : say(name);
  // Every other piece lay between braces.
  const spelt = (text: string): unknown[] =>
    text.split(/[{}]/).map((piece, i) => (i % 2 ? named(piece) : piece));
  return html`<div class="formula" part="formula">${rows.map(([name, working, isBare]) => {
    const isValue = !isBare && (name in symbols || name in values);
    const isShort = name in symbols && !working && [values[name]].flat().length < 3;
    return html`<p class=${isShort ? "short" : ""}>${name && named(name)}${
      working && html`<span class="working">${spelt(` = ${working}`)}</span>`
    }${isValue ? html` <b>= <span class="is-${name}">${written(name, values[name])}</span></b>` : ""}</p>`;
  })}</div>`;
}
