// The plots have a place of their own beside the picture, so they cover nothing.

import { html, nothing, svg, type TemplateResult } from "lit";
import { Download, Orbit, X } from "lucide";
import type { Sketch } from "../../../editor/sketch.js";
import type { Ball, Vector } from "../../../engine/types.js";
import type { Pair } from "../../../measure/plot-words.js";
import type { Quantity } from "../../../measure/quantity.js";
import type { Run } from "../../../run/run.js";
import { SAME_TIME } from "../../../run/track.js";
import { nameOf } from "../../../scene/names.js";
import { reading, roundStep } from "../../../scene/numerals.js";
import { colorIndexOf } from "../../../view/theme.js";
import { iconButton } from "../bars/widgets.js";
import type { Word } from "../english.js";
import type { Puzzle } from "../task/puzzle.js";
import type { Ui } from "../ui.js";
import { type Axis, across, axisBetween, chart, down } from "./chart.js";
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
function pathThrough(points: Vector[], x: Axis, y: Axis): string {
  const isMissing = (point?: Vector): boolean => point?.some(Number.isNaN) ?? true;
  const steps = points.map((point, i) => {
    if (isMissing(point)) return "";
    return `${isMissing(points[i - 1]) ? "M" : "L"}${across(x, point[0])},${down(y, point[1])}`;
  });
  return steps.join("");
}

/** A count has whole steps. */
function axisFor({ unit }: Quantity, values: number[]): Axis {
  const known = values.every(Number.isNaN) ? [0] : values.filter((it) => !Number.isNaN(it));
  return axisBetween(Math.min(...known), Math.max(...known), 4, unit ? 0 : 1);
}

/** A quantity's name and present value, after a sample of its line or an arrow along its axis. */
function legendEntry(parts: PlotParts, quantity: Quantity, sample: unknown): TemplateResult {
  const value = readout(parts.meter.readOrWarn(quantity.label, "plot"), quantity.unit);
  return html`<div>${sample}<bdi>${titleOf(parts, quantity)}</bdi><span>${value}</span></div>`;
}

/** One chart against time for each unit. */
function timeCharts(parts: PlotParts): TemplateResult[] {
  const { meter, ui, run } = parts;
  const quantities = meter.againstTime;
  const { time } = run.world;
  const { span } = meter;
  const now = meter.valuesOf(quantities);
  const past = meter
    .rows(quantities, span, MOST_POINTS)
    .filter((row) => row.time < time - SAME_TIME);
  const rows = [...past, { time, values: now }];
  const start = Math.max(0, time - span);
  const x = { low: start, high: start + span, step: roundStep(span / 5) };
  const caption = withUnit(ui.say("time"), "s");
  return [...new Set(quantities.map(({ unit }) => unit))].map((unit) => {
    const columns = [...quantities.keys()].filter((i) => quantities[i].unit === unit);
    const values = columns.flatMap((i) => rows.map((row) => row.values[i]));
    const y = axisFor(quantities[columns[0]], [0, ...values]);
    const colors = columns.map((i) => colorOf(parts, quantities[i], i));
    const legend = columns.map((i, nth) =>
      legendEntry(
        parts,
        quantities[i],
        html`<svg aria-hidden="true">${line(colors, nth, "M0,2H16")}</svg>`,
      ),
    );
    const marks = columns.map((i, nth) => {
      const points = rows.map((row): Vector => [row.time, row.values[i]]);
      return line(colors, nth, pathThrough(points, x, y));
    });
    return chart({ legend, caption, x, y, marks });
  });
}

/** One quantity against another, with a dot at the present. */
function phaseChart(parts: PlotParts, pair: Pair): TemplateResult {
  const [up, along] = pair;
  const points = parts.meter.pathOf(pair);
  const [x, y] = [along, up].map((quantity, axis) =>
    axisFor(
      quantity,
      points.map((point) => point[axis]),
    ),
  );
  const colors = [colorOf(parts, up, 0)];
  const now = points[points.length - 1];
  return chart({
    legend: [legendEntry(parts, up, "↑"), legendEntry(parts, along, "→")],
    caption: withUnit(titleOf(parts, along), along.unit),
    x,
    y,
    isSquare: true,
    marks: [
      line(colors, 0, pathThrough(points, x, y)),
      svg`<path class="dot" d=${pathThrough([now, now], x, y)}/>`,
    ],
  });
}

function close({ meter, ui }: PlotParts): void {
  meter.choose({ quantities: [], pairs: [], hasSpeeds: false });
  if (ui.shows.has("energy")) ui.show("energy", false);
}

export function plots(parts: PlotParts): unknown {
  const { meter, ui } = parts;
  if (!meter.isPlotting) return undefined;
  const { quantities, pairs, hasSpeeds } = meter.plotted;
  const name = ui.say(quantities.length + pairs.length > 0 || hasSpeeds ? "plots" : "energy");
  const canPair = ui.allows("settings") && (quantities.length > 1 || pairs.length > 0);
  const buttons = [
    canPair && {
      word: "against" as const,
      icon: Orbit,
      isOn: quantities.length < 2,
      run: () => meter.flipPair(),
    },
    ui.allows("data") && { word: "data" as const, icon: Download, run: () => saveData(parts) },
    ui.allows("settings") && {
      word: "closePlots" as const,
      icon: X,
      leavesFocus: true,
      run: () => close(parts),
    },
  ].filter((state) => state !== false);
  return html`<div class="plots" part="panel plot" role="group" aria-label=${name}>
    ${timeCharts(parts)}${pairs.map((pair) => phaseChart(parts, pair))}
    ${hasSpeeds ? histogram(meter.speeds(), ui.say) : undefined}
    <div class="actions">${buttons.map((state) => iconButton(ui, state))}</div>
  </div>`;
}
