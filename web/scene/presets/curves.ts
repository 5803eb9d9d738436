import type { Scene, Wall } from "../../engine/types.js";
import { arc, chain, point, roomyBounds, sheet, times } from "./parts.js";

const { cos, sin } = Math;

export function halfPipe(): Scene {
  return sheet("Half-pipe", {
    walls: [
      arc(5, 4.6, 3, 180, 270),
      chain(5, 1.6, 7, 1.6),
      arc(7, 4.6, 3, 270, 360),
      chain(2, 4.6, 0.9, 4.6, 0.9, 1.2, 11.1, 1.2, 11.1, 4.6, 10, 4.6),
    ],
    balls: [{ position: [2.25, 6.7], radius: 0.25 }],
  });
}

/** The balls' centres each go 8.85 m across and 2.6 m down, so the walls lie a radius lower. */
export function brachistochrone(): Scene {
  const radius = 0.15;
  const wheel = 1.745;
  const cycloid = times(29, (i) => {
    const turn = 0.15 * i;
    return point(
      1.6 + wheel * (turn - sin(turn)) - radius * cos(turn / 2),
      4.6 - wheel * (1 - cos(turn)) - radius * sin(turn / 2),
    );
  });
  const lanes: Wall[] = [
    { ...chain(1.4158, 6.7978, 10.45, 4.1437), label: "line" },
    { ...arc(10.45, 19.512, 16.362 + radius, 236.7, 270), label: "arc" },
    { points: cycloid, smooth: true, label: "cycloid" },
  ];
  return sheet("Brachistochrone race", {
    restitution: 0,
    bounds: roomyBounds(),
    walls: lanes,
    // A new race starts every four seconds.
    emitters: [6.9, 5.75, 4.6].map((y) => ({ position: [1.6, y], rate: 0.25, ball: { radius } })),
    notes: [
      { from: [10.45, 1.3], to: [10.45, 5.2], kind: "line" },
      { at: [10.45, 5.5], text: "finish" },
    ],
  });
}
