import type { Ball, Scene, Vector, Wall } from "../../engine/types.js";
import { arc, chain, circle, point, roomyBounds, round, sheet, times } from "./parts.js";

const { PI, cos, hypot, sin } = Math;
const WARM = ["#e2583e", "#f0a630", "#b83f5e", "#ee8550"];

export function drum(): Scene {
  const rim = (turns: number, radius: number): Vector =>
    point(6 + radius * cos(2 * PI * turns), 4 + radius * sin(2 * PI * turns));
  // Every tenth corner is drawn in as a blade, which lifts the sand and lets it rain down.
  const points = times(60, (i) => (i % 10 ? rim(i / 60, 3.1) : rim((i - 2.2) / 60, 2.3)));
  const pitch = 0.125;
  const grains = times(26, (row) =>
    times(
      40,
      (i): Ball => ({
        position: point(6 + pitch * (i - 19.75 + (row % 2) / 2), 1.8 + 0.11 * row),
        // Equal grains would lock into a crystal.
        radius: round(0.048 + 0.0024 * ((i * i + 7 * row) % 6)),
        color: WARM[Math.floor(i / 10)],
      }),
    ),
  );
  return sheet("Drum of sand", {
    restitution: 0.2,
    friction: 0.4,
    walls: [{ points, closed: true, spin: -0.55, pivot: [6, 4] }],
    balls: grains.flat().filter(({ position: [x, y] }) => round(hypot(x - 6, y - 4)) < 2.2),
  });
}

/** In a plane the track must cross itself, so each ball leaps a gap and then falls through it. */
export function loop(): Scene {
  return sheet("Loop-the-loop", {
    restitution: 0,
    bounds: roomyBounds(),
    walls: [
      arc(4.1, 6.3, 3.5, 180, 274),
      arc(5.9, 4.27, 1.5, 262, 570),
      arc(7.12, 2.92, 2, 203, 270),
      arc(7.12, 6.92, 6, 270, 300),
    ],
    emitters: [{ position: [0.74, 7], rate: 2.2, ball: { radius: 0.14 } }],
    zones: [{ center: [10.9, 2.3], radius: 0.5, removes: true }],
  });
}

/** The lifts and the floor above them are solid from above only, so a marble can only go up. */
export function marbles(): Scene {
  const lift = (y: number, speed: number): Wall => ({
    ...chain(1, y - 0.06, 2.1, y),
    velocity: [0, speed],
    reverseEvery: 3,
    solidSide: "left",
  });
  const paddle = (x: number, y: number): Wall => ({
    ...chain(x - 0.6, y, x + 0.6, y, x, y, x, y - 0.6, x, y + 0.6),
    spin: 2.4,
    pivot: [x, y],
  });
  const bumper = (x: number, y: number): Wall => ({ ...circle(x, y, 0.2), kick: 2.5 });
  return sheet("Marble machine", {
    restitution: 0.35,
    friction: 0.2,
    walls: [
      { ...chain(1, 7.15, 1, 1, 11, 2, 11, 7.15), closed: true },
      lift(0.95, 1.9),
      lift(6.65, -1.9),
      { ...chain(2.1, 1.11, 2.1, 6.3), solidSide: "left" },
      { ...chain(1, 6.55, 2.1, 6.3), solidSide: "left" },
      chain(2.1, 6.3, 7.4, 5.8),
      arc(9, 6, 1.2, 275.7, 400),
      chain(9.119, 4.806, 4.6, 4.355),
      paddle(3.7, 3.75),
      { ...chain(2.1, 3.3, 2.6, 2.8, 7.4, 2.8), belt: 3, friction: 0.8 },
      bumper(8.1, 2.3),
      bumper(9.3, 2.6),
    ],
    balls: times(24, (i) => ({ position: point(2.4 + 0.33 * i, 6.9 - 0.01 * i), radius: 0.13 })),
  });
}

/** The piston does work on the gas as it comes in, and takes nearly as much back as it leaves. */
export function piston(): Scene {
  const balls = times(160, (i): Ball => {
    const heading = 2.4 * i;
    return {
      position: point(1.9 + 0.5 * (i % 16), 2.2 + 0.4 * Math.floor(i / 16)),
      velocity: point(2 * cos(heading), 2 * sin(heading)),
      radius: 0.08,
    };
  });
  return sheet("Piston", {
    plot: "kinetic",
    gravity: [0, 0],
    restitution: 1,
    walls: [
      chain(11, 6.2, 1.5, 6.2, 1.5, 1.8, 11, 1.8),
      {
        ...chain(10, 1.8, 10, 6.2, 10.4, 6.2, 10.4, 1.8),
        closed: true,
        velocity: [-1, 0],
        reverseEvery: 6.2,
      },
    ],
    balls,
  });
}
