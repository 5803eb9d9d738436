// When a cup is carried, the starts of the balls in it go along, so that after Reset they land in it.

import type { Ball, BallState, Vector } from "../engine/types.js";
import { withWorld } from "../engine/world.js";
import { type Carry, carried, composed, NO_CARRY } from "../run/carrying.js";
import type { Run } from "../run/run.js";
import { type Body, type Drawing, physicsOf } from "../scene/drawing.js";
import { cross, lengthOf, minus, perp, plus, times } from "../scene/vectors.js";
import { pointsOf } from "./picking.js";
import { middleOf, moved } from "./transform.js";

/** Seconds within which a ball must come from its start to its first wall. */
const LONGEST_FLIGHT = 10;

/** Metres along a ray to the first of some lines. `way` is a unit vector. */
function rangeTo(lines: readonly Vector[][], from: Vector, way: Vector): number {
  let range = Infinity;
  for (const points of lines) {
    for (let i = 1; i < points.length; i++) {
      const [start, end] = [minus(points[i - 1], from), minus(points[i], from)];
      if (cross(way, start) > 0 === cross(way, end) > 0) continue;
      const along = cross(start, end) / cross(way, minus(end, start));
      if (along >= 0) range = Math.min(range, along);
    }
  }
  return range;
}

/** Whether the lines are under a point and on both its sides. With no gravity, all around it. */
function isInside(lines: readonly Vector[][], at: Vector, down: Vector | undefined): boolean {
  const below = down ?? [0, -1];
  const ways = [below, perp(below), times(perp(below), -1), ...(down ? [] : [times(below, -1)])];
  return ways.every((way) => rangeTo(lines, at, way) < Infinity);
}

/** Whether a ball is inside the lines, or would be once it has fallen straight down. */
function isInOrOver(
  lines: readonly Vector[][],
  ball: BallState,
  down: Vector | undefined,
): boolean {
  const drop = down ? rangeTo(lines, ball.position, down) - ball.radius : 0;
  return drop < Infinity && isInside(lines, plus(ball.position, times(down ?? [0, 0], drop)), down);
}

/** The balls that come from their starts straight to one of some walls, and not by way of another. */
function thoseLandingOn(wallKeys: ReadonlySet<number>, balls: Body[], drawing: Drawing): Body[] {
  if (balls.length === 0) return [];
  return withWorld(physicsOf(drawing), (probe) => {
    const keysById = new Map<number, number>();
    for (const { kind, fields, key } of drawing.bodies) {
      if (kind === "wall") keysById.set(probe.addWall(fields), key);
    }
    return balls.filter(({ fields }) => {
      const id = probe.addBall(fields as Ball);
      const wallId = probe.stepToImpact(LONGEST_FLIGHT)?.ids[1];
      probe.remove(id);
      return wallKeys.has(keysById.get(wallId ?? 0) ?? 0);
    });
  });
}

/** The placed balls that are in some walls as those begin to be carried. */
export class ContainedBalls {
  readonly #middle: Vector;
  /** The keys of the balls that start inside the walls, and of those that fall or fly into them. */
  readonly #inside: ReadonlySet<number>;
  readonly #landing: ReadonlySet<number>;
  #carry = NO_CARRY;

  /** Finds them among the `editable` bodies, but for those in the `selection`, which move with it. */
  constructor(run: Run, drawing: Drawing, editable: readonly Body[], selection: readonly Body[]) {
    const keys = new Set(selection.map(({ key }) => key));
    const walls = editable.filter(({ kind, key }) => kind === "wall" && keys.has(key));
    const lines = walls.map((wall) => pointsOf(run, wall));
    const { gravity } = physicsOf(drawing);
    const down = lengthOf(gravity) > 0 ? times(gravity, 1 / lengthOf(gravity)) : undefined;
    const running = new Map<number | undefined, BallState>(
      run.world.balls().map((it) => [it.id, it]),
    );
    const held = editable.filter((body) => {
      const ball = !keys.has(body.key) && running.get(run.idOf(body));
      return ball && isInOrOver(lines, ball, down);
    });
    const inside = held.filter(({ fields }) => isInside(lines, (fields as Ball).position, down));
    this.#inside = new Set(inside.map(({ key }) => key));
    const outside = held.filter(({ key }) => !this.#inside.has(key));
    this.#landing = new Set(thoseLandingOn(keys, outside, drawing).map(({ key }) => key));
    this.#middle = middleOf(walls);
  }

  add(carry: Carry): void {
    this.#carry = composed(this.#carry, carry);
  }

  /** The balls at their new starts. One that falls in stays above the walls, however they are turned. */
  starts({ bodies }: Drawing): Body[] {
    const { by, turn, pivot } = this.#carry;
    const shift = minus(carried(this.#middle, this.#carry), this.#middle);
    return bodies.flatMap((body) => {
      if (this.#inside.has(body.key)) return moved(body, { pivot, degrees: turn, shift: by });
      return this.#landing.has(body.key) ? moved(body, { shift }) : [];
    });
  }
}
