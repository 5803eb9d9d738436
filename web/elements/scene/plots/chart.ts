// Numbered axes around some marks. Places are percentages, so that no chart needs to be measured.
import { html, svg, type TemplateResult } from "lit";
import { roundStep, ticks } from "../../../scene/numerals.js";

/** A range this much smaller than its values is their rounding, and is drawn as level. */
const LEVEL = 1e-9;
/** Characters that fit beside the upright axis. */
const LONGEST_NUMERAL = 5;

export interface Axis {
  low: number;
  high: number;
  step: number;
}

/** An axis that holds two values, in at most about `count` round steps. */
export function axisBetween(least: number, most: number, count: number, finest = 0): Axis {
  const isLevel = most - least < LEVEL * Math.max(1, Math.abs(most));
  const step = roundStep(Math.max(finest, (isLevel ? 1 : most - least) / count));
  const steps = (value: number): number => Math.ceil(value / step - 1e-6);
  return { low: -steps(-least) * step, high: (steps(most) + Number(isLevel)) * step, step };
}

/** A value's place, from 0 at the left to 100 at the right. */
export function across({ low, high }: Axis, value: number): number {
  return (100 * (value - low)) / (high - low);
}

/** A value's place, from 0 at the top to 100 at the bottom. */
export function down(axis: Axis, value: number): number {
  return 100 - across(axis, value);
}

function shortened(value: number, text: string): string {
  if (text.replace("−", "").length <= LONGEST_NUMERAL) return text;
  return value.toExponential().replace("+", "").replaceAll("-", "−");
}

export interface Chart {
  /** What goes above the chart: the upright axis's names and unit. */
  legend: unknown;
  caption: string;
  x: Axis;
  y: Axis;
  marks: unknown;
  /** Both axes are as long, so that a circle looks round. */
  isSquare?: boolean;
}

export function chart({ legend, caption, x, y, marks, isSquare }: Chart): TemplateResult {
  const columns = ticks(x.low, x.high, x.step).map(([value, text]) => {
    const at = `${across(x, value)}%`;
    return svg`<line x1=${at} x2=${at} y2="100%"/>
      <text class="x" x=${at} y="100%" dy="14">${shortened(value, text)}</text>`;
  });
  const rows = ticks(y.low, y.high, y.step).map(([value, text]) => {
    const at = `${down(y, value)}%`;
    const isOdd = Math.round(value / y.step) % 2 !== 0;
    return svg`<line class=${value === 0 ? "zero" : ""} y1=${at} y2=${at} x2="100%"/>
      <text class="y ${isOdd ? "odd" : ""}" x="-5" y=${at} dy="4">${shortened(value, text)}</text>`;
  });
  return html`<div class="chart ${isSquare ? "square" : ""}">
    <div class="legend">${legend}</div>
    <div class="graph"><svg aria-hidden="true">${columns}${rows}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">${marks}</svg>
      <text class="x" x="50%" y="100%" dy="27">${caption}</text>
    </svg></div>
  </div>`;
}
