// Experiments to take data from.
import type { Ball, Scene, Vector } from "../../engine/types.js";
import { chain, point, sheet, times } from "./parts.js";

export function bounceLab(): Scene {
  return sheet("Lab: restitution", {
    plot: "A.y A.vy",
    restitution: 0.85,
    walls: [chain(2, 1, 10, 1)],
    balls: [{ name: "A", label: "A", position: [6, 6.25], radius: 0.25 }],
    notes: [
      { from: [4.5, 1], to: [4.5, 6], kind: "ruler", text: "h" },
      { at: [9, 4], text: "A meets the floor\nat y = 1.25 m" },
    ],
  });
}

/** With no gravity and no walls, nothing but the other ball acts on either. */
export function momentumLab(): Scene {
  return sheet("Lab: momentum", {
    plot: "A.vx B.vx momentum",
    gravity: [0, 0],
    restitution: 0.8,
    balls: [
      { name: "A", label: "A", position: [1, 4], velocity: [1.5, 0], radius: 0.5, mass: 2 },
      { name: "B", label: "B", position: [7.4, 4], velocity: [-0.5, 0], radius: 0.35, mass: 1 },
    ],
    notes: [
      { from: [0.5, 4], to: [11.5, 4], kind: "line" },
      { at: [6, 2.6], text: "A has a mass of 2 kg, and B of 1 kg." },
    ],
  });
}

/** Every ball starts at one speed, and collisions alone spread the speeds out. */
export function gasInBox(speed: number, look: Omit<Ball, "position">): Scene & { balls: Ball[] } {
  const [columns, rows] = [30, 20];
  // Radians. Turning each by the golden angle leaves no direction favoured.
  const turn = Math.PI * (3 - Math.sqrt(5));
  const velocityOf = (i: number): Vector =>
    point(speed * Math.cos(i * turn), speed * Math.sin(i * turn));
  return {
    gravity: [0, 0],
    restitution: 1,
    walls: [{ ...chain(1.5, 1, 10.5, 1, 10.5, 7, 1.5, 7), closed: true }],
    balls: times(columns * rows, (i) => ({
      position: point(1.65 + 0.3 * (i % columns), 1.15 + 0.3 * Math.floor(i / columns)),
      velocity: velocityOf(i),
      ...look,
    })),
  };
}

export function gasLab(): Scene {
  return sheet("Lab: speeds in a gas", { plot: "speeds", ...gasInBox(2, { radius: 0.05 }) });
}
