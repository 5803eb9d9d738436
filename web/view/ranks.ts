// The order in which balls have entered a zone, on a card beside it. Lengths are pixels.
import type { Vector, ZoneState } from "../engine/types.js";
import type { Finisher } from "../run/rankings.js";
import { centerOf, overlap } from "../scene/extent.js";
import { clamp } from "../scene/vectors.js";
import { boxOfZone } from "../scene/zones.js";
import { fill, type Pen, setColor, stroke, traceCircle } from "./pen.js";
import { LABEL_HEIGHT, paintLabel, widthOf } from "./text.js";
import { colorIndexOf } from "./theme.js";

const ROW = 19;
const PADDING = 6;
const DOT_RADIUS = 5;
const GAP = 8;
/** Characters. A longer label is cut. */
const LONGEST_LABEL = 16;

function shortened(label = ""): string {
  const letters = [...label];
  return letters.length > LONGEST_LABEL
    ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…`
    : label;
}

/** The card stands to the right of its zone, or else to the left, or else above it. */
function cornerFor({ camera }: Pen, zone: ZoneState, [width, height]: Vector): Vector {
  const box = boxOfZone(zone);
  const [[x0, y0], [x1, y1]] = [
    camera.toPixels([box[0], box[3]]),
    camera.toPixels([box[2], box[1]]),
  ];
  const [left, top, right, bottom] = camera.viewport;
  const beside = [x1 + GAP, x0 - GAP - width].find((x) => x >= left && x + width <= right);
  const [x, y] =
    beside === undefined
      ? [camera.pixelX(centerOf(box)[0]) - width / 2, y0 - 3 * GAP - height]
      : [beside, y1 - height];
  return [clamp(x, left, right - width), clamp(y, top, bottom - height)];
}

export function paintRanks(pen: Pen, zone: ZoneState, finishers: readonly Finisher[]): void {
  const { context, camera, theme } = pen;
  if (finishers.length === 0 || !overlap(boxOfZone(zone), camera.visible)) return;
  const room = Math.floor((camera.viewport[3] - camera.viewport[1] - 2 * PADDING) / ROW);
  const rows = finishers
    .slice(0, room)
    .map(({ label, time }, i) => [`${i + 1}`, shortened(label), `${time.toFixed(2)} s`]);
  const [places, labels, times] = [0, 1, 2].map((column) =>
    Math.max(...rows.map((row) => widthOf(row[column], LABEL_HEIGHT))),
  );
  const dotAt = PADDING + places + 2 * GAP;
  const size: Vector = [dotAt + labels + times + 4 * GAP, rows.length * ROW + 2 * PADDING];
  const [left, top] = cornerFor(pen, zone, size);
  context.beginPath();
  context.rect(left, top, ...size);
  fill(pen, theme.paper);
  stroke(pen, theme.quiet, 1);
  for (const [i, [place, label, time]] of rows.entries()) {
    const y = top + PADDING + (i + 0.5) * ROW;
    paintLabel(pen, place, [left + dotAt - DOT_RADIUS, y], [-1, 0]);
    if (label) paintLabel(pen, label, [left + dotAt + DOT_RADIUS, y], [1, 0], theme.ink);
    paintLabel(pen, time, [left + size[0] - 2, y], [-1, 0]);
    traceCircle(pen, [left + dotAt, y], DOT_RADIUS);
    setColor(pen, "fillStyle", finishers[i].color, theme.balls[colorIndexOf(finishers[i].id)]);
    context.fill();
  }
}
