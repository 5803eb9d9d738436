// A bounce of two balls: one impulse, given to the first and taken from the second.
import type { Vector } from "../../engine/types.js";
import { gapToSegment, least, minus, perp, plus, times } from "../../scene/vectors.js";
import { component, unit } from "../bounce.js";
import type { Diagram } from "../diagram.js";
import {
  drawMasses,
  drawVelocities,
  IMPULSE_FORMULA,
  LEAVING_ROWS,
  MOMENTUM_ROWS,
  momentumOf,
  SPEED_ROW,
} from "../pair.js";
import { drawSpin } from "../spin.js";
import { type BounceAnalysis, type Participant, type Scale, spinBefore } from "./analysis.js";

type Pair = Required<Participant>[];

/** The direction along the tangent in which the arrows so far leave more room, `distance` out. */
function clearerSide(
  { parts }: Diagram,
  contact: Vector,
  normal: Vector,
  distance: number,
): Vector {
  const arrows = parts.filter(({ shape }) => shape === "arrow");
  const sides = [perp(normal), times(perp(normal), -1)];
  const roomOn = (side: Vector): number => {
    const place = plus(contact, times(side, distance));
    return Math.min(...arrows.map(({ points }) => gapToSegment(place, points[0], points[1])));
  };
  return least(sides, (side) => -roomOn(side)) ?? sides[0];
}

function drawSpins(
  diagram: Diagram,
  pair: Pair,
  normal: Vector,
  side: Vector,
  reach: number,
): void {
  const fastest = Math.max(...pair.map(({ ball }) => Math.abs(ball.spin)));
  for (const [i, participant] of pair.entries()) {
    const { position, radius, spin } = participant.ball;
    const outward = times(normal, i === 0 ? 1 : -1);
    const [nameIn, nameOut] = [`spin${i + 1}`, `spinOut${i + 1}`];
    diagram.show({ [nameIn]: spinBefore(participant, outward), [nameOut]: spin });
    diagram.rows.push([nameIn], [nameOut]);
    drawSpin(diagram, nameOut, position, radius + reach / 3, plus(side, outward), spin / fastest);
  }
}

export function drawOnBall(
  diagram: Diagram,
  { normal, friction, restitution }: BounceAnalysis,
  pair: Pair,
  contact: Vector,
  { seconds, reach }: Scale,
): void {
  const masses = pair.map(({ ball }) => ball.mass);
  const [before, after] = [pair.map((it) => it.before), pair.map((it) => it.after)];
  const [drawnIn, drawnOut] = [before, after].map((both) => both.map((it) => times(it, seconds)));
  const centers = pair.map(({ ball }) => ball.position);
  const given = diagram.show({
    mass1: masses[0],
    mass2: masses[1],
    incident1: before[0],
    incident2: before[1],
    normal,
  });
  diagram.show({ reflected1: after[0], reflected2: after[1] });
  diagram.rows = Object.keys(given).map((name) => [name]);
  drawMasses(
    diagram,
    centers,
    pair.map(({ ball }) => ball.radius),
    normal,
  );
  drawVelocities(diagram, centers, drawnIn, drawnOut, normal);
  const side = clearerSide(diagram, contact, normal, 1.5 * reach);
  const otherSide = times(side, -1);

  if (restitution === undefined) diagram.rows.push(["reflected1"], ["reflected2"]);
  else {
    const { impulse } = diagram.show({
      restitution,
      speed: component(minus(before[1], before[0]), normal),
      impulse: times(minus(after[0], before[0]), masses[0]),
      momentumIn: momentumOf(masses, before),
      momentumOut: momentumOf(masses, after),
    });
    diagram.rows.push(["restitution"], SPEED_ROW);
    if (friction) {
      diagram.show({ grip: times(friction, masses[0]) });
      diagram.rows.push(["grip", "{rubbing}"]);
    }
    diagram.rows.push(
      ["impulse", IMPULSE_FORMULA + (friction ? " + {grip}" : "")],
      ...LEAVING_ROWS,
    );
    if (friction) drawSpins(diagram, pair, normal, otherSide, reach);
    diagram.rows.push(...MOMENTUM_ROWS);
    // An impulse is no velocity, so it has a length of its own, and it stands clear of them.
    const foot = plus(contact, times(side, 1.5 * reach));
    const push = times(unit(impulse), reach);
    for (const [way, label] of [
      [1, "{impulse}"],
      [-1, "−{impulse}"],
    ] as const) {
      const tail = plus(foot, times(push, way / 12));
      diagram.arrow("impulse", tail, times(push, way), {
        offsetSide: side,
        isLabelAtTip: true,
        label,
      });
    }
  }
  diagram.arrow("normal", contact, times(normal, reach), {
    offsetSide: otherSide,
    canSlide: true,
    isLabelAtTip: true,
  });
}
