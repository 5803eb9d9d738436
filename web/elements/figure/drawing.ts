// A diagram as markup: its picture and its formula. Figures and the explanation share both.
import { html, svg, type TemplateResult } from "lit";
import type { Vector } from "../../engine/types.js";
import type { Diagram, MeasuredPart, Part, Row } from "../../figures/diagram.js";
import { isNumeral } from "../../figures/layout/label-candidates.js";
import { type Label, layOut } from "../../figures/layout/labels.js";
import type { Rect } from "../../figures/layout/rects.js";
import { clippedToViewport, pathOf } from "../../figures/layout/svg-paths.js";
import { minus } from "../../scene/vectors.js";
import { formatValue, type Symbols } from "./notation.js";
import type { MeasureText } from "./text-size.js";

export interface Vocabulary {
  symbols: Symbols;
  /** Gives the text for a name that has no symbol. */
  say(word: string): string;
}

export interface Viewport {
  size: Vector;
  toPixels(point: Vector): Vector;
  /** The rectangles that labels must stay out of. */
  covered: Rect[];
  measure: MeasureText;
}

/** Pixels kept free on each side of a label. */
const LABEL_PADDING = 2;

export function inPixels(part: Part, toPixels: Viewport["toPixels"]): Part {
  const offsetSide = part.offsetSide && minus(toPixels(part.offsetSide), toPixels([0, 0]));
  return { ...part, offsetSide, points: part.points.map(toPixels) };
}

export function stroke(part: Part): TemplateResult {
  return svg`<path class="${part.shape} is-${part.name}" d=${pathOf(part)} />`;
}

function labelMarkup({ part: { shape, name, label = "" }, at, leader }: Label): TemplateResult {
  return svg`${leader && svg`<path class="leader is-${name}" d="M${leader.join(" ")}" />`}<text
    class="${isNumeral(label) ? "number" : shape} is-${name}" x=${at[0]} y=${at[1]}
    aria-hidden=${shape !== "caption"}>${label}</text>`;
}

export function picture(
  parts: Part[],
  { values, handles }: Diagram,
  { symbols, say }: Vocabulary,
  { size, toPixels, covered, measure }: Viewport,
): TemplateResult {
  const drawn = parts.map((part): MeasuredPart => {
    const label = (part.label ?? "").replace(/([{[])(\w+)[}\]]/g, (_, bracket, name: string) =>
      bracket === "[" ? formatValue(name, values[name]) : (symbols[name] ?? say(name)),
    );
    const isNote = part.shape === "caption" || isNumeral(label);
    const [width, height] = label ? measure(label, isNote ? "note" : "symbol") : [0, 0];
    return {
      ...clippedToViewport(inPixels(part, toPixels), size),
      // An arrow stays with its handle.
      ...(handles.some(({ name }) => name === part.name) &&
        !part.canSlide && { offsetSide: undefined }),
      label,
      half: [width / 2 + LABEL_PADDING, height / 2],
    };
  });
  const [placed, labels] = layOut(drawn, size, covered);
  return svg`<g class="drawing">${placed.map(stroke)}${labels.map(labelMarkup)}</g>`;
}

export function formula(
  rows: Row[],
  { values }: Diagram,
  { symbols, say }: Vocabulary,
): TemplateResult {
  const named = (name: string): unknown =>
    name in symbols ? html`<var class="is-${name}">${symbols[name]}</var>` : say(name);
  // The odd pieces of the split are the names in braces.
  const withSymbols = (text: string): unknown[] =>
    text.split(/[{}]/).map((piece, i) => (i % 2 ? named(piece) : piece));
  return html`<div class="formula" part="formula">${rows.map(([name, working, hasNoValue]) => {
    const isValue = !hasNoValue && (name in symbols || name in values);
    const isShort = name in symbols && !working && [values[name]].flat().length < 3;
    return html`<p class=${isShort ? "short" : ""}>${name && named(name)}${
      working && html`<span class="working">${withSymbols(` = ${working}`)}</span>`
    }${isValue ? html` <b>= <span class="is-${name}">${formatValue(name, values[name])}</span></b>` : ""}</p>`;
  })}</div>`;
}
