import { lengthOf, minus, perp, plus, times } from "../../scene/vectors.js";
import { arc, Diagram } from "../diagram.js";
import type { BounceAnalysis, Participant } from "./analysis.js";
import { drawOnBall } from "./on-ball.js";
import { drawOnWall } from "./on-wall.js";

/** `longest` is the length of the fastest ball's arrow, and `reach` that of n, in metres. */
export function drawAnalysis(analysis: BounceAnalysis, longest: number, reach: number): Diagram {
  const { first, second, normal } = analysis;
  const speeds = [first, second].flatMap(({ ball, before, after }) =>
    ball ? [before, after].map(lengthOf) : [],
  );
  const scale = { seconds: longest / (Math.max(...speeds) || 1), longest, reach };
  const diagram = new Diagram();
  const contact = minus(first.ball.position, times(normal, first.ball.radius));
  const tangent = times(perp(normal), 2.5 * reach);
  for (const { ball } of [first, second]) {
    if (ball) diagram.add("line", "wall", arc(ball.position, ball.radius));
  }
  diagram.add("guide", "tangent", [minus(contact, tangent), plus(contact, tangent)]);
  if (second.ball)
    drawOnBall(diagram, analysis, [first, second as Required<Participant>], contact, scale);
  else drawOnWall(diagram, analysis, contact, scale);
  return diagram;
}
