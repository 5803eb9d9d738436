// In a narrow column the bars and the plots would bury the picture. There they stand clear of it,
// and the element grows to hold them, unless the page has fixed its height.

import type { Stage } from "../../../view/stage.js";
import type { Options } from "../attributes/options.js";
import { findAll } from "./dom-boxes.js";

/** The picture's height, as a share of its width, that the element grows to keep. */
const SHAPE = 2 / 3;
/** Pixels. Below this width, the bars may float over only the smaller share of the picture. */
export const NARROW = 480;
const [MOST_COVERED_IF_NARROW, MOST_COVERED] = [0.12, 0.25];
/** Pixels. Anything narrower is not for playing with, and keeps its shape. */
const THUMBNAIL = 160;
/** Pixels. A bar of two rows never floats. */
const TALLEST_ROW = 60;
/** The share of a fixed height that the bars may take from the picture. */
const MOST_TAKEN = 0.55;

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Pixels that the bars need at the top and at the bottom. None, if they may float. */
function roomForBars(main: HTMLElement, middle: HTMLElement, bars: HTMLElement[]): number[] {
  const width = main.offsetWidth;
  const covered = sum(bars.map((bar) => bar.offsetWidth * bar.offsetHeight)) / (SHAPE * width ** 2);
  const hasWrapped = bars.some((bar) => bar.offsetHeight > TALLEST_ROW);
  const mostCovered = width < NARROW ? MOST_COVERED_IF_NARROW : MOST_COVERED;
  if (width < THUMBNAIL || (covered <= mostCovered && !hasWrapped)) return [0, 0];
  const { offsetTop, offsetHeight } = middle;
  const [upper, lower] = [true, false].map((isUpper) =>
    bars.filter((bar) => bar.offsetTop < offsetTop === isUpper),
  );
  // Bars that overflow a low element need more than is left below the middle.
  const end = Math.max(main.offsetHeight, ...lower.map((bar) => bar.offsetTop + bar.offsetHeight));
  return [upper.length && offsetTop, lower.length && end - offsetTop - offsetHeight];
}

/** Call after each rendering. */
export function makeRoom(stage: Stage, options: Options): void {
  const [main, middle, strut] = findAll(stage, ".main, .panels, .strut");
  if (!strut || main.offsetWidth === 0) return;
  const bars = options.isStandalone ? [] : findAll(stage, ".bar:not(.kinds, .has-menu .zoom)");
  const [aboveForBars, below] = roomForBars(main, middle, bars);
  // A task's text never floats.
  const [task] = options.isStandalone ? [] : findAll(stage, ".task");
  const above = Math.max(aboveForBars, task ? task.offsetTop + task.offsetHeight : 0);
  const isPlotBelow = findAll(stage, ".plots")[0]?.offsetTop > 0;
  const charts = isPlotBelow ? findAll(stage, ".chart") : [];
  const plotted = sum(charts.map((it) => Number.parseFloat(getComputedStyle(it).flexBasis)));
  const more = above + below + plotted;
  strut.style.height = `${more && Math.round(SHAPE * main.offsetWidth + more)}px`;
  const share = Math.min(1, (MOST_TAKEN * main.offsetHeight) / (above + below || 1));
  main.style.setProperty("--above", `${Math.round(share * above)}px`);
  main.style.setProperty("--below", `${Math.round(share * below)}px`);
}
