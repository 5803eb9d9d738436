import type { Scene } from "../../engine/types.js";
import { arc, chain, point, sheet, times } from "./parts.js";

export function kicker(): Scene {
  return sheet("Kicker table", {
    restitution: 0.9,
    tableFriction: 0.06,
    // Anticlockwise, so that each wall's left normal faces inward.
    walls: [
      chain(1.5, 1.25, 10.5, 1.25),
      chain(10.5, 1.25, 10.5, 6.75),
      chain(10.5, 6.75, 1.5, 6.75),
      chain(1.5, 6.75, 1.5, 1.25),
    ],
    balls: [{ position: [3, 5.2], velocity: [6, -5], radius: 0.25 }],
  });
}

export function dropTest(): Scene {
  return sheet("Drop test", {
    walls: [chain(1, 1.2, 11, 1.2)],
    balls: [0, 0.5, 0.75, 0.9, 1].map((restitution, i) => ({
      position: [2 + 2 * i, 6.3],
      radius: 0.3,
      restitution,
      label: `e = ${restitution}`,
    })),
  });
}

/** A smooth track does the work of the strings. */
export function cradle(): Scene {
  const radius = 0.4;
  // The gaps keep each impact between two balls only.
  const row = times(4, (i) => ({ position: point(5.198 + 0.802 * i, 2.4), radius }));
  return sheet("Newton’s cradle", {
    restitution: 1,
    walls: [arc(4.3, 5.6, 3.6, 180, 270), chain(4.3, 2, 7.7, 2), arc(7.7, 5.6, 3.6, 270, 360)],
    balls: [{ position: [1.228, 4.704], radius }, ...row],
  });
}
