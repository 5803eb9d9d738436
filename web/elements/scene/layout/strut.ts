// The strut is all that is in the page's flow. It makes the element taller than its shape where the
// bars would leave the picture too little. It depends only on what the author has asked for, so the
// page around the element stands still whatever the reader does. picture.css gives a row its height.

import { html, type TemplateResult } from "lit";
import { type Control, SLIDERS } from "../attributes/options.js";
import { readPlotLeniently } from "../attributes/scene-warnings.js";
import { hasKinds, type ToolBarParts } from "../bars/tool-bar.js";

/** Rows that a task's text takes, and that a narrow scene keeps for a panel and for each chart. */
const [WIDE_TASK, NARROW_TASK, PANEL, CHART] = [1.1, 2.2, 2.4, 3.5];

/** A square chart's height, in usual charts. */
const PHASE_CHART = 1.4;

/** The energy's chart counts only where the reader has no switch for it. */
function chartCountOf({ ui }: ToolBarParts, plot: string): number {
  const { quantities, pairs, hasSpeeds } = readPlotLeniently(plot);
  const units = new Set(quantities.map(({ unit }) => unit));
  if (ui.shows.has("energy") && !ui.allows("settings")) units.add("J");
  return units.size + PHASE_CHART * pairs.length + Number(hasSpeeds);
}

/** `authorsPlot` is what was plotted before any choice of the reader's. */
export function strut(parts: ToolBarParts, authorsPlot = ""): TemplateResult {
  const { ui, sketch } = parts;
  const chartCount = chartCountOf(parts, authorsPlot);
  const has = (...controls: Control[]): number => Number(ui.allows(...controls));
  const sliders = SLIDERS.filter((name) => ui.allows(name)).length;
  const task = Number(sketch.hasTask);
  const edit = has("undo", "clear", "settings");
  const top = ui.tools.length > 1 ? 1 : edit;
  const others = has("play", "reset", "rewind", "step", "slow", "explain", "zoom", ...ui.tools);
  const rows = top + Number(hasKinds(parts)) + others;
  const hasWrapped = (ui.tools.length > 3 && edit > 0) || (ui.allows("rewind") && !hasKinds(parts));
  const hasPanel = ui.options.stopsAtEachBounce || ui.allows("explain", "select", "settings");
  const wide = rows + Math.ceil(sliders / 3) + WIDE_TASK * task;
  const narrow = rows + Number(hasWrapped) + Math.ceil(sliders / 2) + NARROW_TASK * task;
  const below = Math.max(PANEL * Number(hasPanel), CHART * chartCount);
  const style = `--wide: ${wide}; --beside-plots: ${chartCount > 0 ? narrow : wide}; --narrow: ${narrow + below}`;
  // A strict policy refuses the style attribute, but not the property.
  return html`<div class="strut"><i .style=${style}></i></div>`;
}
