import type { Ball, Scene } from "../../engine/types.js";
import { chain, circle, point, round, sheet, times } from "./parts.js";

export function galton(): Scene {
  const pegs = times(10, (row) =>
    times(row + 5, (i) => circle(5 + 0.5 * i - 0.25 * row, 6.5 - 0.3 * row, 0.09)),
  );
  const dividers = times(14, (i) => chain(2.75 + 0.5 * i, 0.9, 2.75 + 0.5 * i, 3.5));
  return sheet("Galton board", {
    restitution: 0.2,
    friction: 0.3,
    rollingResistance: 0.05,
    walls: [chain(2.25, 4, 2.25, 0.9, 9.75, 0.9, 9.75, 4), ...dividers, ...pegs.flat()],
    emitters: [
      {
        position: [6, 7.05],
        rate: 10,
        count: 400,
        spread: 20,
        ball: { velocity: [0, -1], radius: 0.055 },
      },
    ],
  });
}

/** It is 19 m tall, since larger grains need fewer substeps and fall at a pace that can be seen. */
export function hourglass(): Scene {
  const halfWidth = (y: number): number => 0.6 + 5.4 * Math.sin(y / 4.6) ** 2;
  const side = (sign: number) =>
    times(21, (i) => point(sign * halfWidth(0.94 * (i - 10)), sign * 0.94 * (i - 10)));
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
    rollingResistance: 0.05,
    walls: [{ points: [...side(1), ...side(-1)], closed: true, smooth: true }],
    balls: rows.flat(),
  });
}
