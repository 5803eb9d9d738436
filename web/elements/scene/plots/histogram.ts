import { html, svg, type TemplateResult } from "lit";
import type { Say } from "../../words.js";
import type { Word } from "../english.js";
import { across, axisBetween, chart, down } from "./chart.js";
import { withUnit } from "./csv.js";

/** The axis's least length, in root-mean-square speeds. A gas seldom has a faster ball, so the axis holds still. */
const USUAL_REACH = 3;
const BARS_A_STEP = 5;
/** A gas's fullest bar holds about this share of the balls for each r.m.s. speed of its width. */
const USUAL_PEAK = 1.2;

export function histogram(speeds: number[], say: Say<Word>): TemplateResult {
  const fastest = speeds.reduce((most, speed) => Math.max(most, speed), 0);
  const rms = Math.sqrt(speeds.reduce((sum, speed) => sum + speed ** 2, 0) / speeds.length) || 0;
  const x = axisBetween(0, Math.max(USUAL_REACH * rms, fastest), 6);
  const width = x.step / BARS_A_STEP;
  const counts = new Array<number>(Math.round(x.high / width)).fill(0);
  // Without the nudge, rounding would share balls of one round speed between two bars.
  for (const speed of speeds) {
    counts[Math.min(Math.floor(speed / width + 1e-6), counts.length - 1)]++;
  }
  const usual = speeds.length * Math.min(1, (USUAL_PEAK * width) / (rms || width));
  const y = axisBetween(0, Math.max(usual, ...counts), 4, 1);
  const marks = counts.map(
    (count, i) => svg`<rect x=${across(x, i * width)} width=${across(x, width)}
      y=${down(y, count)} height=${across(y, count)}/>`,
  );
  const legend = html`<div>${say("balls")}<span>${speeds.length}</span></div>`;
  return chart({ legend, caption: withUnit(say("speed"), "m/s"), x, y, marks });
}
