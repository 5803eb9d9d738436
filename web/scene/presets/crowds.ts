import type { Ball, Chain, Scene } from "../../engine/types.js";
import { chain, circle, point, round, sheet, times } from "./parts.js";

export function galton(): Scene {
  // Fat pegs and a lively bounce make each row forget the last. With thin pegs or dull bounces,
  // a ball keeps going the way that it began, and the heaps form at the sides.
  const pegs = times(8, (row) =>
    times(row + 5, (i) => circle(5 + 0.5 * i - 0.25 * row, 6.45 - 0.36 * row, 0.13)),
  );
  const dividers = times(14, (i) => chain(2.75 + 0.5 * i, 0.9, 2.75 + 0.5 * i, 3.5));
  return sheet("Galton board", {
    restitution: 0.4,
    walls: [
      chain(4.5, 7.1, 2.25, 3.9, 2.25, 0.9, 9.75, 0.9, 9.75, 3.9, 7.5, 7.1),
      ...dividers,
      ...pegs.flat(),
    ],
    zones: times(15, (i) => ({ box: [2.25 + 0.5 * i, 0.9, 2.75 + 0.5 * i, 3.5] })),
    emitters: [
      {
        position: [6, 7.05],
        rate: 12,
        count: 400,
        spread: 20,
        ball: { velocity: [0, -1], radius: 0.055 },
      },
    ],
  });
}

/** The glass is 19 m tall, since larger grains need fewer substeps and fall at a pace that can be seen. */
export function hourglass(): Scene {
  const halfWidth = (y: number): number => 0.48 + 5.5 * Math.sin(y / 4.6) ** 2;
  const side = (sign: number): Chain => ({
    points: times(41, (i) => point(sign * halfWidth(0.47 * i - 9.4), 0.47 * i - 9.4)),
    smooth: true,
  });
  // Bands of colour show how the sand flows.
  const bands = ["#e2583e", "#f0a630", "#b83f5e", "#ee8550"];
  const pitch = 0.18;
  const rows = times(52, (row): Ball[] => {
    const y = 1 + 0.158 * row;
    const count = 2 * Math.floor(round(halfWidth(y) - 0.3) / pitch) + (row % 2);
    return times(count, (i) => ({
      position: point(pitch * (i - (count - 1) / 2), y),
      // Equal grains would lock into a crystal.
      radius: round(0.075 + 0.003 * ((i * i + 7 * row) % 6)),
      color: bands[Math.floor(row / 7) % 4],
    }));
  });
  return sheet("Hourglass", {
    view: [-18, -12, 18, 12],
    restitution: 0.2,
    friction: 0.2,
    rollingResistance: 0.02,
    walls: [side(-1), side(1), chain(-6.5, 9.4, 6.5, 9.4), chain(-6.5, -9.4, 6.5, -9.4)],
    balls: rows.flat(),
  });
}
