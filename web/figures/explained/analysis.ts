// Takes a real impact apart into what each body brought to it and took from it.
import { project } from "../../engine/formulas.js";
import type { BallState, Impact, Piece, Vector } from "../../engine/types.js";
import type { World } from "../../engine/world.js";
import { isOverruled } from "../../run/ruled-world.js";
import {
  between,
  cross,
  dot,
  gapBetween,
  lengthOf,
  minus,
  perp,
  times,
} from "../../scene/vectors.js";
import { component, ROUNDING_SHARE } from "../bounce.js";

/** Radii by which a body may be off the point of contact. In a crowd, touching is not exact. */
const CONTACT_TOLERANCE = 0.25;

export interface Participant {
  /** The ball's state after the impact. A wall has none. */
  ball?: BallState;
  /** The velocities before and after. A wall's are those of its surface at the contact. */
  before: Vector;
  after: Vector;
}

export interface BounceAnalysis {
  /** The ball; of two, the faster. */
  first: Required<Participant>;
  second: Participant;
  /** The unit normal, from the second body towards the first. */
  normal: Vector;
  /** The change of the first ball's velocity along the surface, if there was any. */
  friction?: Vector;
  /** The restitution is unknown if other bodies shared the impact or a rule steered it. */
  restitution?: number;
  /** The speed along the normal that a bumper added to the bounce, if it did. */
  kick?: number;
  /** The page's own rule gave the result. */
  isFromCustomRule: boolean;
}

function passesThrough(
  { start, end, direction, curvature }: Piece,
  point: Vector,
  tolerance: number,
): boolean {
  const offset = minus(point, start);
  const height = cross(offset, direction) + (curvature / 2) * dot(offset, offset);
  const chord = gapBetween(start, end);
  // A piece turns by half a circle at most, unless it is a whole one.
  const isAlongside =
    (chord === 0 && curvature !== 0) ||
    gapBetween(point, between(start, end)) <= chord / 2 + tolerance;
  return isAlongside && Math.abs(height) <= tolerance;
}

/** Whether both bodies are still where they met. The reader may have moved or erased one since. */
export function isStillInContact(world: World, { ids, point }: Impact): boolean {
  const balls = world.balls().filter(({ id }) => ids.includes(id));
  const tolerance = CONTACT_TOLERANCE * Math.max(...balls.map(({ radius }) => radius));
  return ids.every((id) => {
    const ball = balls.find((it) => it.id === id);
    if (ball) return Math.abs(gapBetween(ball.position, point) - ball.radius) <= tolerance;
    const isWall = world.walls().some((wall) => wall.id === id);
    return isWall && world.pieces(id).some((piece) => passesThrough(piece, point, tolerance));
  });
}

/** The world must still stand at the impact. Returns nothing if the ball has since gone. */
export function analyseBounce(world: World, impact: Impact): BounceAnalysis | undefined {
  const { ids, before, after, impulse } = impact;
  const balls = world.balls();
  const participants = ids.map(
    (id, i): Participant => ({
      ball: balls.find((it) => it.id === id),
      before: before[i],
      after: after[i],
    }),
  );
  const isSwapped = participants[1].ball && lengthOf(before[1]) > lengthOf(before[0]);
  const [first, second] = isSwapped ? participants.toReversed() : participants;
  const { ball } = first;
  if (!ball) return undefined;
  const normal = times(impact.normal, isSwapped ? -1 : 1);
  const [taken, given] = [first, second].map((participant) =>
    minus(participant.after, participant.before),
  );
  const across = project(taken, [perp(normal)]) as Vector;
  const noise = ROUNDING_SHARE * [...before, ...after].reduce((sum, it) => sum + lengthOf(it), 0);
  const friction = lengthOf(across) > noise ? across : undefined;

  // Left to themselves, two bodies take equal and opposite impulses, and only friction acts across.
  const wall = world.walls().find(({ id }) => id === ids[1]);
  const material = (key: "restitution" | "friction"): number => {
    const own = [ball, second.ball ?? wall].flatMap((body) => body?.[key] ?? []);
    return own.length > 0 ? Math.min(...own) : (world.toScene()[key] ?? 0);
  };
  const isFromCustomRule = isOverruled(impact);
  const isPair =
    !(isFromCustomRule && friction) &&
    Math.abs(component(taken, normal) - impulse / ball.mass) <= noise &&
    (!second.ball || gapBetween(given, times(taken, -ball.mass / second.ball.mass)) <= noise) &&
    (!friction || lengthOf(friction) <= (material("friction") * impulse) / ball.mass + noise);
  const speed = component(minus(second.before, first.before), normal);
  const parting = component(minus(first.after, second.after), normal);
  const analysis = { first: { ...first, ball }, second, normal, friction, isFromCustomRule };
  // A bumper makes up whatever the plain bounce lacks of its kick.
  if (isPair && !isFromCustomRule && wall?.kick && Math.abs(parting - wall.kick) <= noise) {
    const restitution = material("restitution");
    const kick = parting - restitution * speed;
    if (kick > noise) return { ...analysis, restitution, kick };
  }
  return { ...analysis, restitution: isPair && speed > 0 ? parting / speed : undefined };
}

/**
 * The spin before an impact, which the engine does not report. Friction turns a ball by as much as
 * it slows it, over its inertia factor. `normal` points at this ball.
 */
export function spinBefore({ ball, before, after }: Required<Participant>, normal: Vector): number {
  const tangentialChange = component(minus(after, before), perp(normal));
  return ball.spin + tangentialChange / ball.inertiaFactor / ball.radius;
}

/** How large a bounce is drawn. */
export interface Scale {
  /** The factor that turns velocities into lengths. */
  seconds: number;
  /** Metres: the length of the fastest ball's arrow. */
  longest: number;
  /** Metres: the length of n, and the measure of all else that is no velocity. */
  reach: number;
}
