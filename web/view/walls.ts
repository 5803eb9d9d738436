import { normal } from "../engine/formulas.js";
import type { EmitterState, Piece, Vector } from "../engine/types.js";
import { grown, overlap } from "../scene/extent.js";
import { tuple } from "../scene/numerals.js";
import { centerOfArc, type Outline, turnOf } from "../scene/outline.js";
import {
  between,
  clamp,
  degreesOf,
  gapBetween,
  lengthOf,
  minus,
  plus,
  RADIANS_A_DEGREE,
  times,
} from "../scene/vectors.js";
import { BELT_WIDTH, BUMPER_WIDTH, paintMotion, paintSurface } from "./activity.js";
import {
  INK_WIDTH,
  type Pen,
  paintArrow,
  setColor,
  stroke,
  THIN,
  traceCircle,
  traceLine,
} from "./pen.js";
import { paintLabel } from "./text.js";

// Lengths here are pixels.

/** A flatter arc is drawn straight, as canvases lose precision on a huge radius. */
const LEAST_BULGE = 0.05;
/** A circle no larger than this is a peg, and is filled. */
const LARGEST_PEG = 18;
const BRICK_LENGTH = 18;
const BRICK_WIDTH = 5;
const WIDEST_CRACK = 9;
const FEWEST_BRICKS = 6;
/** Dashing a wall that runs far off screen would take for ever. */
const MOST_BRICKS = 2000;
const EMITTER_GAP = 4;
const EMITTER_DASHES = 10;
const NORMAL_LENGTH = 34;
const NORMAL_SPACING = 130;
/** Among more walls than this, normals go without their numbers. */
const MOST_NUMBERED_WALLS = 6;

function tracePiece({ context, camera }: Pen, piece: Piece): void {
  const turn = turnOf(piece) * RADIANS_A_DEGREE;
  const radius = camera.scale / Math.abs(piece.curvature);
  if (turn === 0 || (radius * turn ** 2) / 8 < LEAST_BULGE) {
    context.lineTo(...camera.toPixels(piece.end));
    return;
  }
  const center = centerOfArc(piece);
  const from = -degreesOf(minus(piece.start, center)) * RADIANS_A_DEGREE;
  context.arc(...camera.toPixels(center), radius, from, from - turn, turn > 0);
}

export function traceWall(pen: Pen, { pieces }: Outline): void {
  traceLine(pen, [pen.camera.toPixels(pieces[0].start)]);
  for (const piece of pieces) tracePiece(pen, piece);
}

/** A wall that can break is laid in bricks, and the cracks between them widen as it wears. */
function strokeBricks(pen: Pen, { length, wear = 0 }: Outline, color: string): void {
  const { context, camera } = pen;
  const pixels = length * camera.scale;
  const pitch = pixels / clamp(Math.round(pixels / BRICK_LENGTH), FEWEST_BRICKS, MOST_BRICKS);
  const crack = Math.min(1 + WIDEST_CRACK * wear ** 2, pitch / 3);
  context.lineCap = "butt";
  context.lineDashOffset = -crack / 2;
  stroke(pen, color, BRICK_WIDTH, [pitch - crack, crack]);
  context.lineCap = "round";
  context.lineDashOffset = 0;
}

function isCircle({ pieces }: Outline): boolean {
  return Math.abs(turnOf(pieces[0])) === 360;
}

/** A place near a share of the wall's length, and the unit normal on its left or its outside. */
function stationAt(wall: Outline, share: number): [at: Vector, normal: Vector] {
  const points = isCircle(wall) ? wall.points.toReversed() : wall.points;
  let left = share * wall.length;
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const gap = gapBetween(from, to);
    // Only at its middle is a chord's normal the curve's.
    if (gap > 0 && left <= gap) return [between(from, to), normal(from, to)];
    left -= gap;
  }
  return [points[0], [0, 1]];
}

function paintNormals(pen: Pen, wall: Outline, isNumbered: boolean): void {
  const { camera, theme } = pen;
  const isStraight = wall.points.length === 2;
  const longest = 4 * (camera.width + camera.height);
  const room = Math.min(wall.length * camera.scale, longest) / NORMAL_SPACING;
  const count = isStraight ? 1 : Math.round(room);
  for (let i = 0; i < count; i++) {
    const [at, n] = stationAt(wall, (i + 0.5) / count);
    const side: Vector = [n[0], -n[1]];
    const tip = plus(camera.toPixels(at), times(side, NORMAL_LENGTH));
    paintArrow(pen, camera.toPixels(at), tip, theme.normal);
    if (isStraight && isNumbered) paintLabel(pen, `n = ${tuple(n)}`, tip, side, theme.normal);
  }
}

export function paintWalls(
  pen: Pen,
  walls: readonly Outline[],
  { hasNormals, hasMotion }: { hasNormals: boolean; hasMotion: boolean },
  time = 0,
): void {
  const { context, camera, theme } = pen;
  const visible = grown(camera.visible, NORMAL_LENGTH / camera.scale);
  for (const wall of walls) {
    const { pieces, color, label, box } = wall;
    if (pieces.length === 0 || !overlap(box, visible)) continue;
    traceWall(pen, wall);
    setColor(pen, "fillStyle", color, theme.ink);
    const ink = context.fillStyle as string;
    if (wall.kick) {
      context.globalAlpha = 0.45;
      stroke(pen, theme.balls[1], BUMPER_WIDTH);
      context.globalAlpha = 1;
    }
    if (isCircle(wall) && camera.scale < LARGEST_PEG * Math.abs(pieces[0].curvature)) {
      context.globalAlpha = 1 - (wall.wear ?? 0);
      context.fill();
      context.globalAlpha = 1;
    }
    if (wall.wear) strokeBricks(pen, wall, ink);
    else stroke(pen, ink, wall.belt ? BELT_WIDTH : INK_WIDTH);
    paintSurface(pen, wall, ink, time);
    if (hasMotion) paintMotion(pen, wall);
    if (hasNormals) paintNormals(pen, wall, walls.length <= MOST_NUMBERED_WALLS);
    if (!label) continue;
    // The label goes on the right, since the normal is on the left.
    const [at, n] = stationAt(wall, 0.5);
    paintLabel(pen, label, camera.toPixels(at), [-n[0], n[1]]);
  }
}

/** A dashed ring around the place where balls appear, with an arrow that shows their way. */
export function paintEmitter(pen: Pen, { position, ball }: EmitterState): void {
  const { camera, theme } = pen;
  const at = camera.toPixels(position);
  const radius = ball.radius * camera.scale + EMITTER_GAP;
  const dash = (2 * Math.PI * radius) / EMITTER_DASHES;
  traceCircle(pen, at, radius);
  stroke(pen, theme.quiet, THIN, [0.4 * dash, 0.6 * dash]);
  const speed = lengthOf(ball.velocity);
  if (speed === 0) return;
  const way: Vector = [ball.velocity[0] / speed, -ball.velocity[1] / speed];
  const [from, to] = [3, 11].map((gap) => plus(at, times(way, radius + gap)));
  paintArrow(pen, from, to, theme.quiet);
}
