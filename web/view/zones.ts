import type { Vector, ZoneState, ZoneTally } from "../engine/types.js";
import type { World } from "../engine/world.js";
import { centerOf } from "../scene/extent.js";
import { clamp, gapBetween } from "../scene/vectors.js";
import { boxOfZone, isGate } from "../scene/zones.js";
import { isWorthDashing, type Pen, setColor, stroke, THIN, traceCircle, traceLine } from "./pen.js";
import { LABEL_HEIGHT, paintLabel, widthOf } from "./text.js";

/** Pixels. Smaller digits cannot be read. */
const SMALLEST_DIGITS = 7;
/** The share of a narrow zone's width that its count may take. */
const COUNT_SHARE = 0.85;
/** Pixels. A narrower zone has room for one number. */
const LEAST_ROOM_FOR_WORDS = 80;

/** Pixels. */
const EXIT_RADII = [5, 11];

/** Puts a count of entries into words. */
export type SayEntered = (count: number) => string;

export function isMet(world: World, { id, goal }: ZoneState): boolean {
  return goal !== undefined && world.visitors(id) >= goal;
}

function traceZone(pen: Pen, zone: ZoneState): void {
  const { context, camera } = pen;
  if (!("box" in zone)) {
    traceCircle(pen, camera.toPixels(zone.center), zone.radius * camera.scale);
    return;
  }
  const [left, bottom, right, top] = zone.box;
  const [x0, x1] = [left, right].map((x) => clamp(camera.pixelX(x), -2, camera.width + 2));
  const [y0, y1] = [top, bottom].map((y) => clamp(camera.pixelY(y), -2, camera.height + 2));
  context.beginPath();
  context.rect(x0, y0, x1 - x0, y1 - y0);
}

/** Fills a zone faintly, and returns its colour. */
function tint(pen: Pen, zone: ZoneState, opacity: number): string {
  const { context, theme } = pen;
  traceZone(pen, zone);
  setColor(
    pen,
    "fillStyle",
    zone.color,
    zone.goal ? theme.normal : zone.sendsTo ? theme.incident : theme.quiet,
  );
  context.globalAlpha = opacity;
  context.fill();
  context.globalAlpha = 1;
  return context.fillStyle as string;
}

/** A portal's exit is two rings of its colour, at the end of a faint line from it. */
function paintExit(pen: Pen, zone: ZoneState, exit: Vector, color: string): void {
  const { context, camera } = pen;
  const [from, to] = [centerOf(boxOfZone(zone)), exit].map((point) => camera.toPixels(point));
  for (const radius of EXIT_RADII) {
    traceCircle(pen, to, radius);
    stroke(pen, color, THIN);
  }
  if (!isWorthDashing(pen, gapBetween(from, to))) return;
  context.globalAlpha = 0.45;
  traceLine(pen, [from, to]);
  stroke(pen, color, THIN, [0, 7]);
  context.globalAlpha = 1;
}

/** A zone lies under the walls. One that removes balls or sends them on is darker, as a hole is. */
export function paintZone(pen: Pen, zone: ZoneState): void {
  const { removes, sendsTo } = zone;
  const color = tint(pen, zone, removes || sendsTo ? 0.25 : zone.goal || zone.color ? 0.12 : 0.06);
  const size = "radius" in zone ? 2 * zone.radius * pen.camera.scale : 0;
  if (sendsTo) stroke(pen, color, THIN);
  else stroke(pen, color, 1, isWorthDashing(pen, size) ? [4, 4] : []);
  if (sendsTo) paintExit(pen, zone, sendsTo, color);
}

function countsOf(
  world: World,
  zone: ZoneState,
  [width, height]: Vector,
  say: SayEntered,
): string[] {
  const { entered, inside } = world.tally(zone.id) as ZoneTally;
  if (zone.goal)
    return [`${world.visitors(zone.id)} / ${zone.goal}${isMet(world, zone) ? " ✓" : ""}`];
  if (zone.sendsTo || zone.ranks) return [];
  if (zone.removes || isGate(zone)) return [`${entered}`];
  const hasRoom = width >= LEAST_ROOM_FOR_WORDS && height >= 4 * LABEL_HEIGHT;
  return hasRoom && entered > inside ? [`${inside}`, say(entered)] : [`${inside}`];
}

/**
 * A zone's label and, with `say`, its counts. They lie over the balls: at the top of the zone, or
 * above a zone that is too small to hold them.
 */
export function paintZoneText(pen: Pen, world: World, zone: ZoneState, say?: SayEntered): void {
  const { camera, theme } = pen;
  if (isMet(world, zone)) tint(pen, zone, 0.18);
  const box = boxOfZone(zone);
  const size: Vector = [(box[2] - box[0]) * camera.scale, (box[3] - box[1]) * camera.scale];
  const [count, more] = say ? countsOf(world, zone, size, say) : [];
  const [x, top] = camera.toPixels([centerOf(box)[0], box[3]]);
  // A disc is narrow at its top.
  const inset =
    "box" in zone ? 0 : Math.max(0, Math.min(size[1] / 2 - LABEL_HEIGHT, 2 * LABEL_HEIGHT));
  const isInside = !isGate(zone) && size[1] >= 2 * LABEL_HEIGHT;
  // The counts of narrow bins would run into each other. Those under 100 are all of one size.
  const widest = widthOf("0".repeat(Math.max(2, count?.length ?? 0)), LABEL_HEIGHT);
  const fitting = (LABEL_HEIGHT * COUNT_SHARE * size[0]) / widest;
  const digits = isInside && !zone.goal ? Math.min(LABEL_HEIGHT, fitting) : LABEL_HEIGHT;
  const lines = [zone.label, count, more].filter((line) => line !== undefined);
  for (const [i, line] of (isInside ? lines : lines.toReversed()).entries()) {
    const way = isInside ? 1 : -1;
    const at: Vector = [x, top + (isInside ? inset : 0) + way * i * (LABEL_HEIGHT + 3)];
    if (line !== count) paintLabel(pen, line, at, [0, way]);
    else if (digits >= SMALLEST_DIGITS) paintLabel(pen, line, at, [0, way], theme.ink, digits);
  }
}
