// The plots have a place of their own beside the picture, so they cover nothing.
import { html, svg, type TemplateResult } from "lit";
import { Download, X } from "lucide";
import type { Quantity } from "../../../measure/quantity.js";
import type { Row } from "../../../measure/sampler.js";
import { SAME_TIME } from "../../../run/track.js";
import { reading, roundStep } from "../../../scene/numerals.js";
import { iconButton } from "../bars/widgets.js";
import type { Word } from "../english.js";
import type { Playground } from "../playground.js";
import { type Axis, across, axisAround, chart, down } from "./chart.js";
import { saveData, withUnit } from "./csv.js";
import { histogram } from "./histogram.js";
import { PLOT_SPAN } from "./meter.js";

/** As many as the style sheet has. */
const COLORS = 5;

export function readout(value: number | undefined, unit = ""): string {
  return value === undefined || Number.isNaN(value) ? "–" : `${reading(value)} ${unit}`.trim();
}

function titleOf({ options, meter }: Playground, { name, label }: Quantity): string {
  if (name !== undefined) return label;
  const hasParts = meter.quantities.some((it) => ["kinetic", "potential"].includes(it.label));
  return options.say(label === "energy" && hasParts ? "total" : (label as Word));
}

/** The line is broken wherever its body was not in the world. */
function pathOf(rows: Row[], column: number, x: Axis, y: Axis): string {
  const steps = rows.map(({ time, values }, i) => {
    if (Number.isNaN(values[column])) return "";
    const isStart = i === 0 || Number.isNaN(rows[i - 1].values[column]);
    return `${isStart ? "M" : "L"}${across(x, time)},${down(y, values[column])}`;
  });
  return steps.join("");
}

/** One for each unit. */
function timeCharts(playground: Playground): TemplateResult[] {
  const { meter, options, run } = playground;
  const { quantities } = meter;
  const { time } = run.world;
  const span = Math.min(PLOT_SPAN, options.loop || PLOT_SPAN);
  const now = meter.valuesOf(quantities);
  const past = meter.rows(span).filter((row) => row.time < time - SAME_TIME);
  const rows = [...past, { time, values: now }];
  const start = Math.max(0, time - span);
  const x = { low: start, high: start + span, step: roundStep(span / 5) };
  const caption = withUnit(options.say("time"), "s");
  return [...new Set(quantities.map(({ unit }) => unit))].map((unit) => {
    const columns = [...quantities.keys()].filter((i) => quantities[i].unit === unit);
    const values = columns.flatMap((i) => rows.map((row) => row.values[i] || 0));
    const y = axisAround(Math.min(...values), Math.max(...values), 4, unit ? 0 : 1);
    const legend = columns.map((i) => {
      const value = Number.isNaN(now[i]) ? meter.readOrWarn(quantities[i].label, "plot") : now[i];
      return html`<div class="series-${i % COLORS}"><i></i><bdi>${titleOf(playground, quantities[i])}</bdi><span>${readout(value, unit)}</span></div>`;
    });
    const marks = columns.map(
      (i) => svg`<path class="series-${i % COLORS}" d=${pathOf(rows, i, x, y)}/>`,
    );
    return chart({ legend, caption, x, y, marks });
  });
}

function close(playground: Playground): void {
  const { meter, shows, host } = playground;
  meter.choose({ quantities: [], hasSpeeds: false });
  if (!shows.has("energy")) return;
  host.write("show", [...shows].filter((word) => word !== "energy").join(" ") || "none");
}

export function plots(playground: Playground): unknown {
  const { meter, options } = playground;
  if (!meter.isPlotting) return undefined;
  const { quantities, hasSpeeds } = options.plot;
  const name = options.say(quantities.length > 0 || hasSpeeds ? "plots" : "energy");
  const buttons = [
    playground.allows("data") && { word: "data" as const, icon: Download, run: saveData },
    playground.allows("settings") && {
      word: "closePlots" as const,
      icon: X,
      leavesFocus: true,
      run: close,
    },
  ].filter((state) => state !== false);
  return html`<div class="plots" part="panel plot" role="group" aria-label=${name}>
    ${timeCharts(playground)}${hasSpeeds ? histogram(playground) : undefined}
    <div class="actions">${buttons.map((state) => iconButton(playground, state))}</div>
  </div>`;
}
