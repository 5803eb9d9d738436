import type { Sketch } from "../../../editor/sketch.js";
import type { Quantity } from "../../../measure/quantity.js";
import type { Run } from "../../../run/run.js";
import { titleOf } from "../../../scene/presets.js";
import { download, fileName } from "../../download.js";
import type { Meter } from "./meter.js";

/** Significant digits. More would only show the rounding. */
const DIGITS = 12;
/** By this mark a spreadsheet knows the file for UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

export function withUnit(text: string, unit: string): string {
  return unit ? `${text} (${unit})` : text;
}

/** A spreadsheet would run a cell that starts like a formula, even in quotes. */
function textCell(text: string): string {
  const safe = text.replace(/(^|[;\t\r\n])(?=\s*[=+\-@])/g, "$1'");
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function numberCell(value: number | undefined, hasDecimalComma: boolean): string {
  if (value === undefined || Number.isNaN(value)) return "";
  return `${Number(value.toPrecision(DIGITS))}`.replace(".", hasDecimalComma ? "," : ".");
}

export interface DataParts {
  run: Pick<Run, "world">;
  sketch: Pick<Sketch, "drawing">;
  meter: Meter;
}

type Column = [heading: string, values: number[]];

function columnsOf({ meter, run }: DataParts): Column[] {
  const rows = meter.rows();
  const sampled = ({ label, unit }: Quantity, i: number): Column[] =>
    label === "time" ? [] : [[withUnit(label, unit), rows.map(({ values }) => values[i])]];
  const times: Column = ["time (s)", rows.map(({ time }) => time)];
  const series = [times, ...meter.quantities.flatMap(sampled)];
  if (!meter.plotted.hasSpeeds) return series;
  const heading = `speeds at ${Number(run.world.time.toFixed(3))} s (m/s)`;
  return [...(meter.quantities.length > 0 ? series : []), [heading, meter.speeds()]];
}

/** The plotted quantities against time, and then a column of the balls' speeds if they are plotted. */
export function csvOf(parts: DataParts, hasDecimalCommas = false): string {
  const columns = columnsOf(parts);
  const length = Math.max(...columns.map(([, values]) => values.length));
  const lines = [
    columns.map(([heading]) => textCell(heading)),
    ...Array.from({ length }, (_, i) =>
      columns.map(([, values]) => numberCell(values[i], hasDecimalCommas)),
    ),
  ];
  return lines.map((cells) => `${cells.join(hasDecimalCommas ? ";" : ",")}\r\n`).join("");
}

/** A spreadsheet reads a CSV file by the reader's own conventions, so the file is written in those. */
export function saveData(parts: DataParts): void {
  const hasDecimalCommas = (0.5).toLocaleString(navigator.languages).includes(",");
  const file = new Blob([BYTE_ORDER_MARK, csvOf(parts, hasDecimalCommas)], { type: "text/csv" });
  download(fileName(titleOf(parts.sketch.drawing.head), "csv"), file);
}
