// The plots have a place of their own beside the picture, so they cover nothing.

import { html, nothing, svg, type TemplateResult } from "lit";
import { Download, X } from "lucide";
import type { Sketch } from "../../../editor/sketch.js";
import type { Ball } from "../../../engine/types.js";
import type { Quantity } from "../../../measure/quantity.js";
import type { Row } from "../../../measure/sampler.js";
import type { Run } from "../../../run/run.js";
import { SAME_TIME } from "../../../run/track.js";
import { nameOf } from "../../../scene/names.js";
import { reading, roundStep } from "../../../scene/numerals.js";
import { colorIndexOf } from "../../../view/theme.js";
import { iconButton } from "../bars/widgets.js";
import type { Word } from "../english.js";
import type { Puzzle } from "../task/puzzle.js";
import type { Ui } from "../ui.js";
import { type Axis, across, axisAround, chart, down } from "./chart.js";
import { type DataParts, saveData, withUnit } from "./csv.js";
import { histogram } from "./histogram.js";

/** The style sheet's colours for the lines that are no ball's. */
const COLORS = 5;
/** About as many points as a chart has pixels. A longer past is thinned. */
const MOST_POINTS = 500;
/** Lines of one colour in one chart take these dashes in turn. */
const DASHES = ["none", "6 4", "2 3", "9 3 2 3"];

export interface PlotParts extends DataParts {
  ui: Ui;
  sketch: DataParts["sketch"] & Pick<Sketch, "drawing">;
  run: Run;
  puzzle: Pick<Puzzle, "wallIds">;
}

/** A class of the style sheet's, and a ball's own colour, which overrides it if it is a colour. */
type LineColor = [className: string, own?: string];

export function readout(value: number | undefined, unit = ""): string {
  return value === undefined || Number.isNaN(value) ? "–" : `${reading(value)} ${unit}`.trim();
}

function titleOf({ ui, meter }: PlotParts, { name, label }: Quantity): string {
  if (name !== undefined) return label;
  const hasParts = meter.quantities.some((it) => ["kinetic", "potential"].includes(it.label));
  return ui.say(label === "energy" && hasParts ? "total" : (label as Word));
}

/** A ball's line has the ball's colour, also once the ball has gone. */
function colorOf({ run, sketch, puzzle }: PlotParts, { name }: Quantity, index: number): LineColor {
  const ofSeries: LineColor = [`series-${index % COLORS}`];
  if (name === undefined) return ofSeries;
  const body = sketch.drawing.bodies.find((each) => nameOf(each) === name);
  const livingId = run.world.find(name);
  const id = livingId ?? (body && run.idOf(body));
  const fields = livingId === undefined ? body?.fields : run.world.get(livingId);
  if (id === undefined || !fields || !("position" in fields) || "rate" in fields) return ofSeries;
  return [`ball-${colorIndexOf(id, puzzle.wallIds.length) + 1}`, (fields as Ball).color];
}

/** The colour is an attribute, which unlike a style can hold nothing but a colour. */
function line(colors: LineColor[], index: number, path: string): TemplateResult {
  const [className, own] = colors[index];
  const repeats = colors.slice(0, index).filter((it) => (it[1] ?? it[0]) === (own ?? className));
  return svg`<g class=${className}><path d=${path} color=${own ?? nothing}
    stroke-dasharray=${DASHES[repeats.length % DASHES.length]}/></g>`;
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

/** One chart against time for each unit. */
function timeCharts(parts: PlotParts): TemplateResult[] {
  const { meter, ui, run } = parts;
  const { quantities } = meter;
  const { time } = run.world;
  const { span } = meter;
  const now = meter.valuesOf(quantities);
  const past = meter.rows(span, MOST_POINTS).filter((row) => row.time < time - SAME_TIME);
  const rows = [...past, { time, values: now }];
  const start = Math.max(0, time - span);
  const x = { low: start, high: start + span, step: roundStep(span / 5) };
  const caption = withUnit(ui.say("time"), "s");
  return [...new Set(quantities.map(({ unit }) => unit))].map((unit) => {
    const columns = [...quantities.keys()].filter((i) => quantities[i].unit === unit);
    const values = columns.flatMap((i) => rows.map((row) => row.values[i] || 0));
    const y = axisAround(Math.min(...values), Math.max(...values), 4, unit ? 0 : 1);
    const colors = columns.map((i) => colorOf(parts, quantities[i], i));
    const legend = columns.map((i, nth) => {
      const value = Number.isNaN(now[i]) ? meter.readOrWarn(quantities[i].label, "plot") : now[i];
      return html`<div><svg aria-hidden="true">${line(colors, nth, "M0,2H16")}</svg><bdi>${titleOf(parts, quantities[i])}</bdi><span>${readout(value, unit)}</span></div>`;
    });
    const marks = columns.map((i, nth) => line(colors, nth, pathOf(rows, i, x, y)));
    return chart({ legend, caption, x, y, marks });
  });
}

function close({ meter, ui }: PlotParts): void {
  meter.choose({ quantities: [], hasSpeeds: false });
  if (ui.shows.has("energy")) ui.show("energy", false);
}

export function plots(parts: PlotParts): unknown {
  const { meter, ui } = parts;
  if (!meter.isPlotting) return undefined;
  const { quantities, hasSpeeds } = meter.plotted;
  const name = ui.say(quantities.length > 0 || hasSpeeds ? "plots" : "energy");
  const buttons = [
    ui.allows("data") && { word: "data" as const, icon: Download, run: () => saveData(parts) },
    ui.allows("settings") && {
      word: "closePlots" as const,
      icon: X,
      leavesFocus: true,
      run: () => close(parts),
    },
  ].filter((state) => state !== false);
  return html`<div class="plots" part="panel plot" role="group" aria-label=${name}>
    ${timeCharts(parts)}${hasSpeeds ? histogram(meter.speeds(), ui.say) : undefined}
    <div class="actions">${buttons.map((state) => iconButton(ui, state))}</div>
  </div>`;
}
