// A bounce on a wall, told as the lesson tells it: R is L, and some of I′ again.
import { project } from "../../engine/formulas.js";
import type { Vector } from "../../engine/types.js";
import { lengthOf, minus, plus, times } from "../../scene/vectors.js";
import {
  drawAngles,
  drawArrows,
  SHADOW_ROW,
  TANGENTIAL_ROW,
  type Terms,
  tangentOf,
  termsOf,
} from "../bounce.js";
import type { Diagram, Row } from "../diagram.js";
import { drawSpin } from "../spin.js";
import { type BounceAnalysis, type Scale, spinBefore } from "./analysis.js";

/** The longest that a wall's velocity is drawn, as a multiple of the ball's longest arrow. */
const LONGEST_WALL_ARROW = 1.25;

const MOVING_ROWS: Row[] = [
  ["velocity"],
  ["shadow", "(({velocity} − {incident})·{normal}){normal}"],
];

/** Draws the spins behind the wall, where no other arrow is. */
function drawSpins(diagram: Diagram, { first, normal }: BounceAnalysis, reach: number): void {
  const { position, radius, spin } = first.ball;
  const spins = diagram.show({ spin: spinBefore(first, normal), spinOut: spin });
  const fastest = Math.max(...Object.values(spins).map(Math.abs));
  let ring = radius;
  for (const [name, value] of Object.entries(spins)) {
    if (Math.abs(value) > fastest / 100) ring += ring > radius ? 0.35 * reach : 0.6 * reach;
    drawSpin(diagram, name, position, ring, times(normal, -1), value / fastest);
    diagram.rows.push([name]);
  }
}

/**
 * On a belt, a ball that falls straight in leaves by friction alone. R is then the third side of a
 * triangle, which stays whole while I and I′ give way.
 */
function keepTriangleClosed({ parts }: Diagram, friction: Vector): void {
  for (const part of parts) {
    if (part.name === "rebound") part.offsetSide = undefined;
    if (part.name === "reflected") part.offsetSide = friction;
    if (["incident", "shadow"].includes(part.name)) part.offsetSide = times(friction, -1);
  }
}

/**
 * A belt can be far faster than the ball, whose arrows would vanish on one scale with it. So its
 * arrow is divided by 1, 2, 5, 10 and so on, until it is about as long as theirs.
 */
function divisorFor(timesTooLong: number): number {
  const least = Math.max(timesTooLong / LONGEST_WALL_ARROW, 1);
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((digit) => digit * decade >= least) ?? 10);
}

export function drawOnWall(
  diagram: Diagram,
  analysis: BounceAnalysis,
  contact: Vector,
  scale: Scale,
): void {
  const { first, second, normal, friction, restitution, kick = 0 } = analysis;
  const { ball, before: incident, after: reflected } = first;
  const scaled = (vector: Vector): Vector => times(vector, scale.seconds);
  const velocity = second.before;
  const isMoving = velocity.some(Boolean);
  // The wall sees the ball come with the difference of their velocities.
  const seen = termsOf(minus(incident, velocity), normal);
  const tangential = plus(seen.tangential, velocity);
  const terms: Terms = diagram.show({ ...seen, incident, tangential, reflected });
  const drawn = Object.fromEntries(
    Object.entries(terms).map(([name, vector]) => [name, scaled(vector)]),
  ) as Terms;
  drawn.normal = times(normal, scale.reach);
  // The two angles say nothing of a wall that moves.
  if (!isMoving) drawAngles(diagram, ball.position, terms, 0.9 * scale.reach);
  diagram.rows = [
    ["incident"],
    ["normal"],
    ...(isMoving ? MOVING_ROWS : [SHADOW_ROW]),
    TANGENTIAL_ROW,
  ];

  const push = minus(reflected, tangential);
  if (restitution === undefined) {
    diagram.show({ impulse: push });
    diagram.rows.push(["impulse"], ["reflected", "{tangential} + {impulse}"]);
    drawArrows(diagram, ball.position, drawn, 4, ["impulse", scaled(push)]);
  } else {
    const boost = times(normal, kick);
    const rebound = minus(project(push, [normal]) as Vector, boost);
    diagram.show({ restitution, rebound });
    diagram.rows.push(["restitution"], ["rebound"]);
    drawArrows(diagram, ball.position, drawn, 4, ["rebound", scaled(rebound)]);
    // Each further term starts where the one before it ends.
    let [reached, sum] = [plus(tangential, rebound), "{tangential} + {rebound}"];
    const addTerm = (name: string, word: string, term: Vector, offsetSide: Vector): void => {
      diagram.show({ [name]: term });
      diagram.rows.push([name, `{${word}}`]);
      diagram.arrow(name, plus(ball.position, scaled(reached)), scaled(term), { offsetSide });
      [reached, sum] = [plus(reached, term), `${sum} + {${name}}`];
    };
    if (kick) addTerm("kick", "kicking", boost, tangentOf(terms));
    if (friction) {
      addTerm("grip", "rubbing", friction, normal);
      drawSpins(diagram, analysis, scale.reach);
      const isHeadOn = lengthOf(drawn.tangential) < scale.reach / 2;
      if (isHeadOn && lengthOf(friction) > lengthOf(tangential))
        keepTriangleClosed(diagram, friction);
    }
    diagram.rows.push(["reflected", sum]);
  }
  if (!isMoving) return;
  diagram.show({ velocity });
  const divisor = divisorFor(lengthOf(scaled(velocity)) / scale.longest);
  const shortened = times(scaled(velocity), 1 / divisor);
  diagram.arrow("velocity", minus(contact, shortened), shortened, {
    label: divisor > 1 ? `{velocity}/${divisor}` : "{velocity}",
    offsetSide: minus(tangentOf(terms), normal),
  });
}
