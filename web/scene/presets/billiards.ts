// The famous figures of reflection. A ball's centre turns one radius short of a wall, so each wall
// lies a radius outside the curve that the mathematics speaks of.
import type { Ball, Emitter, Scene, Vector } from "../../engine/types.js";
import { gasInBox } from "./labs.js";
import { arc, caption, chain, circle, point, round, sheet, times } from "./parts.js";

const { PI, cos, hypot, sin } = Math;
/** Elastic balls that pass through each other, as rays of light do. */
const RAYS: Scene = { gravity: [0, 0], restitution: 1, independent: true };

function burstAt(position: Vector, count: number, ball: Emitter["ball"]): Emitter {
  return { position, count, burst: count, ball };
}

/** Gravity is weak, so that the eye can follow the fan as it opens. */
export function chaos(): Scene {
  return sheet("Chaos", {
    ...RAYS,
    view: [2.5, 0.4, 9.5, 8],
    gravity: [0, -4],
    walls: [circle(6, 3.9, 3.2)],
    emitters: [{ ...burstAt([5, 5.4], 100, { radius: 0.07, trail: 1.1 }), width: 0.1 }],
    notes: [caption("100 balls, 1 mm apart, soon part.")],
  });
}

export function stadium(): Scene {
  const beam = (x: number): Emitter => ({
    ...burstAt([x, 3], 9, { radius: 0.05, velocity: [2.4, 0.5], trail: true }),
    spread: 1,
  });
  return sheet("Order and chaos", {
    ...RAYS,
    view: [0, 1.2, 12, 6.8],
    walls: [
      circle(2.3, 3.8, 2),
      arc(6.8, 3.8, 2, 90, 270),
      chain(6.8, 1.8, 9.7, 1.8),
      arc(9.7, 3.8, 2, -90, 90),
      chain(9.7, 5.8, 6.8, 5.8),
    ],
    emitters: [beam(2.3), beam(8.25)],
    notes: [caption("Only the circle keeps its beam.", 6.4)],
  });
}

/** Every path from one focus to the wall and on to the other has the same length. */
export function ellipse(): Scene {
  const [major, minor, focus, radius] = [4, 3.2, 2.4, 0.03];
  const foci = [point(6 - focus, 3.9), point(6 + focus, 3.9)];
  const rim = times(90, (i) => {
    const [x, y] = [cos((PI * i) / 45), sin((PI * i) / 45)];
    const outward = radius / hypot(minor * x, major * y);
    return point(6 + (major + outward * minor) * x, 3.9 + (minor + outward * major) * y);
  });
  const ring = (count: number, trail?: number): Emitter => ({
    ...burstAt(foci[0], count, { radius, velocity: [1.4, 0], ...(trail && { trail }) }),
    spread: 360,
  });
  return sheet("Ellipse and its foci", {
    ...RAYS,
    view: [1.6, 0.4, 10.4, 8],
    walls: [{ points: rim, closed: true, smooth: true }],
    emitters: [ring(10_000), ring(36, 4)],
    notes: [
      caption("All meet again at the other focus."),
      ...foci.flatMap((at, i) => [
        { at, text: "+" },
        { at: point(at[0], 3.4), text: i ? "F₂" : "F₁" },
      ]),
    ],
  });
}

/** Each ray that a circle reflects touches a nephroid, whose cusp is half a radius from the centre. */
export function caustic(): Scene {
  const ray = { radius: 0.012, velocity: point(0, -1.6) };
  const mouth = { position: point(6, 6.9), width: 7 };
  return sheet("Caustic in a cup", {
    ...RAYS,
    view: [1.4, 0.4, 11.2, 8],
    bounds: [-50, -30, 60, 7],
    walls: [
      arc(6, 4.6, 3.6 + ray.radius, 180, 360),
      arc(9.65, 3.2, 0.95, -135.5, 93.5),
      chain(3.2, 0.9, 8.8, 0.9),
    ],
    // The fronts that follow the rays have cusps, which run along the caustic.
    emitters: [
      { ...mouth, count: 120, burst: 120, ball: { ...ray, trail: true } },
      { ...mouth, rate: 0.25, burst: 600, ball: ray },
    ],
    notes: [caption("Reflected rays crowd into a cusp.")],
  });
}

/** With masses of 1 and 100ⁿ, the count of impacts has the first n + 1 digits of π (Galperin, 2003). */
export function pi(): Scene {
  return sheet("π from two balls", {
    plot: "A.vx~B.vx impacts",
    view: [2, 1.4, 10, 6.6],
    gravity: [0, 0],
    restitution: 1,
    walls: [chain(2.6, 2.6, 2.6, 5.4)],
    balls: [
      { name: "A", label: "A", position: [4.2, 4], radius: 0.3, mass: 1 },
      { name: "B", label: "B", position: [8.4, 4], velocity: [-0.9, 0], radius: 1, mass: 100 },
    ],
    notes: [
      caption("The impacts count π: 3.1…", 6.2),
      caption("B is 100 kg. At 10,000 it is 3.14…", 1.9),
    ],
  });
}

/** The pollen is as heavy as six of the gas's balls. One as dense as they are would hardly stir. */
export function brownian(): Scene {
  const pollen: Ball = {
    name: "pollen",
    position: [6, 4],
    radius: 0.28,
    mass: 0.03,
    color: "#f0762c",
    trail: true,
  };
  const { balls, ...box } = gasInBox(3.5, { radius: 0.04, color: "#86aed6" });
  return sheet("Brownian motion", {
    ...box,
    view: [1.2, 0.4, 10.8, 8],
    balls: [pollen, ...balls.filter(({ position: [x, y] }) => round(hypot(x - 6, y - 4)) > 0.4)],
    notes: [caption("Tiny blows make the pollen wander.")],
  });
}
