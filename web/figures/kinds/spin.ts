// A rough bounce in three moments: the ball before it, at the floor, and after it.

import { roughBounce } from "../../engine/formulas.js";
import type { Vector } from "../../engine/types.js";
import { roundTo } from "../../scene/numerals.js";
import { angleBetween, clamp, degreesOf, minus, plus, polar } from "../../scene/vectors.js";
import { drawWall, looksEqual } from "../bounce.js";
import { arc, type Diagram, type Handle, type Inputs, type Kind, ORIGIN } from "../diagram.js";
import { incidentHandle, RANGES } from "../handles.js";

/** The ball's radius in grid units. At 1, a spin is also the speed of the rim. */
const RADIUS = 1;
/** Units from a ball's centre to the arc of its spin. */
const RING = 1.3;
/** An arc's degrees for each rad/s, and the most that are drawn. */
const [DEGREES_A_SPIN, MOST_DEGREES] = [16, 160];
/** Units under the floor at which the slip and the friction are drawn. */
const [SLIP_DEPTH, GRIP_DEPTH] = [0.45, 1.1];
/** A spin in rad/s that gives more slip than any bounce in the figure could stop. */
const ENDLESS_SPIN = 1e5;

type Motion = { velocity: Vector; spin: number };

function sweepOf(spin: number): number {
  return clamp(spin * DEGREES_A_SPIN, -MOST_DEGREES, MOST_DEGREES);
}

/** The arc starts at `side`, away from the ball's arrow, so that it never reaches that. */
function drawSpin(diagram: Diagram, name: string, center: Vector, side: number): void {
  diagram.add(
    "turn",
    name,
    arc(center, RING, side, sweepOf(diagram.values[name] as number)),
    `{${name}}`,
  );
}

/** The velocity's handle. It stops level with the ball at the floor, so as to stay above ground. */
function throwHandle(incident: Vector, center: Vector): Handle {
  const handle = incidentHandle(incident, center);
  const isInGround = (y: number): boolean => y / center[1] < 1;
  return { ...handle, valueAt: ([x, y]) => handle.valueAt([x, isInGround(y) ? center[1] : y]) };
}

function spinHandle(spin: number, center: Vector, side: number): Handle {
  const [least, most, step] = RANGES.spin;
  const within = (value: number): number => clamp(roundTo(value, step), least, most);
  const start = polar(1, side);
  return {
    name: "spin",
    at: plus(center, polar(RING, side + sweepOf(spin))),
    valueAt(place) {
      const way = minus(place, center);
      return within(angleBetween(start, way) / DEGREES_A_SPIN);
    },
    stepped: (way) => within(spin - way * step),
  };
}

function bounced({ incident, restitution, friction }: Inputs, spin: number, up: number): Motion {
  return roughBounce({ velocity: incident, radius: RADIUS, spin }, [0, up], restitution, friction);
}

/** Friction at its limit whatever the slip, which is what a ball that slipped without end gets. */
function withLimitFriction(inputs: Inputs, slip: number, up: number): Motion {
  const extra = Math.sign(slip) * up * ENDLESS_SPIN;
  const { velocity, spin } = bounced(inputs, inputs.spin + extra, up);
  return { velocity, spin: spin - extra };
}

export const spin: Kind = {
  defaults: { incident: [3.5, -2], spin: 0, restitution: 0.8, friction: 0.6, mistake: 0 },
  view: [-5.5, -1.5, 5.3, 4.5],
  draw(diagram, inputs, up) {
    const { incident, spin, mistake } = inputs;
    const sign = up > 0 ? "+" : "−";
    diagram.rows = [
      ["incident"],
      ["spin"],
      ["slip", `{incident}.x ${sign} {spin}{radius}`],
      ["push", `${up > 0 ? "−" : ""}(1 + {restitution}) {incident}.y`],
      ["grip", "clamp(−2{slip}/7, ±{friction}{push})"],
      ["reflected", "({incident}.x + {grip}, −{restitution} {incident}.y)"],
      ["spinOut", `{spin} ${sign} 5{grip}/(2{radius})`],
    ];
    const center: Vector = [0, RADIUS * up];
    const slip = incident[0] + up * spin * RADIUS;
    const [after, wrong] = [bounced(inputs, spin, up), withLimitFriction(inputs, slip, up)];
    const { reflected, grip, push } = diagram.show({
      radius: RADIUS,
      slip,
      push: (after.velocity[1] - incident[1]) * up,
      grip: after.velocity[0] - incident[0],
      reflected: after.velocity,
      spinOut: after.spin,
      wrongReflected: wrong.velocity,
      wrongSpin: wrong.spin,
    });
    const [start, end] = [minus(center, incident), plus(center, reflected)];
    const behind = degreesOf(minus(start, center));
    diagram.handles.push(throwHandle(incident, center), spinHandle(spin, start, behind));

    drawWall(diagram, ORIGIN, [0, up]);
    diagram.add("guide", "path", arc(center, RADIUS));
    diagram.add("ball", "point", arc(start, RADIUS));
    diagram.add("ball", "point", arc(end, RADIUS));
    diagram.add("line", "border", arc(start, RING, behind - MOST_DEGREES, 2 * MOST_DEGREES));
    diagram.arrow("incident", start, incident);
    diagram.arrow("reflected", center, reflected, { offsetSide: [1, 0] });
    drawSpin(diagram, "spin", start, behind);
    drawSpin(diagram, "spinOut", end, degreesOf(reflected));
    diagram.arrow("slip", [0, -SLIP_DEPTH * up], [slip, 0], { isLabelAtTip: true });
    diagram.arrow("grip", [0, -GRIP_DEPTH * up], [grip, 0], { isLabelAtTip: true });
    if (push === 0 && incident[1] !== 0) {
      diagram.hint = "leaving";
      diagram.rows[3] = ["push", "0", true];
      diagram.rows[5] = ["reflected", "{incident}"];
    } else if (mistake && looksEqual(wrong.velocity, reflected)) diagram.hint = "harmless";
    else if (mistake) {
      diagram.hint = "overshoot";
      const wrongEnd = plus(center, wrong.velocity);
      diagram.arrow("wrongReflected", center, wrong.velocity, { offsetSide: [-1, 0] });
      diagram.add("guide", "wrongReflected", arc(wrongEnd, RADIUS));
      drawSpin(diagram, "wrongSpin", wrongEnd, degreesOf(wrong.velocity));
    }
  },
};
