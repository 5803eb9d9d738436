import type { Ball, Chain, Scene, Vector } from "../../engine/types.js";
import { arc, caption, chain, circle, point, round, sheet, times } from "./parts.js";

/**
 * The pegs are so fat that a ball can only go half a step left or right in each row, and so lively that
 * it rattles among them until it has forgotten which. Thin or dull ones let it keep on the way it began.
 */
export function galton(): Scene {
  const [rows, pitch, drop, radius] = [8, 0.6, 0.48, 0.22];
  /** Pegs 0 to `row` stand free, and the one at each end beyond them is part of the frame. */
  const placeOf = (row: number, i: number): Vector =>
    point(6 + pitch * (i - row / 2), 6.4 - drop * row);
  const pegs = times(rows, (row) => times(row + 1, (i) => circle(...placeOf(row, i), radius)));
  const slant = (Math.atan2(drop, pitch / 2) * 180) / Math.PI;
  const bumps = times(rows + 1, (i) => {
    const [up, down] = [i === 0 ? 90 : slant, i === rows ? 90 : slant];
    return [
      arc(...placeOf(i - 1, -1), radius, down - 180, up),
      arc(...placeOf(i - 1, i), radius, 180 - up, 360 - down),
    ];
  });
  const edges = times(rows + 2, (i) => placeOf(rows - 1, i - 1)[0]);
  const [left, right, floor, brim] = [edges[0], edges[rows + 1], 0.45, 2.82];
  const [foot, neck, lid] = [placeOf(rows - 1, 0)[1], placeOf(-1, 0)[1], 7.38];
  const frame = chain(
    5.7,
    lid,
    5.7,
    neck,
    left,
    foot,
    left,
    floor,
    right,
    floor,
    right,
    foot,
    6.3,
    neck,
    6.3,
    lid,
  );
  return sheet("Galton board", {
    view: [2.8, -0.45, 9.2, 8.3],
    restitution: 0.7,
    walls: [
      { ...frame, closed: true },
      ...[...bumps, ...pegs].flat().map((wall) => ({ ...wall, color: "#8d99ae" })),
      ...edges.slice(1, -1).map((x) => chain(x, floor, x, brim)),
    ],
    zones: times(rows + 1, (i) => ({ box: [edges[i], floor, edges[i + 1], brim] })),
    emitters: [
      {
        position: [6, 7.21],
        rate: 10,
        count: 400,
        spread: 30,
        ball: { velocity: [0, -1.3], radius: 0.05 },
      },
    ],
    notes: [caption("Each ball tosses a coin eight times.", 7.85)],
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
