// Scenes in which something is won, broken or played to its end.
import type { Ball, Note, Scene, Wall } from "../../engine/types.js";
import { arc, caption, chain, circle, point, round, sheet, times } from "./parts.js";

const { PI, cos, sin, sqrt } = Math;
/** These show on light paper and on dark. */
const COLORS = {
  Red: "#e5484d",
  Orange: "#f08c2e",
  Yellow: "#e0b81c",
  Green: "#46a758",
  Teal: "#12a5b0",
  Blue: "#3e7be0",
  Violet: "#9a5cd6",
  Pink: "#ec6cb0",
};
const SLATE = "#8d99ae";
const RAINBOW = Object.values(COLORS);

export function escapeRings(): Scene {
  const scale = ["C4", "D4", "E4", "G4", "A4", "C5", "D5", "E5"];
  const rings = RAINBOW.map((color, i) => ({
    ...arc(6, 4.2, 0.8 + 0.32 * i, 25 * i, 25 * i + 325),
    spin: round((i % 2 ? -1 : 1) * (1.2 - 0.08 * i)),
    breaksAfter: 6 + 2 * i,
    pitch: scale[i],
    color,
  }));
  return sheet("Escape rings", {
    view: [2.4, 0, 9.6, 8],
    gravity: [0, -5],
    restitution: 1,
    walls: [...rings, { ...arc(6, 8.4, 8, 240, 300), restitution: 0.3, friction: 0.5 }],
    rollingResistance: 0.05,
    balls: [{ position: [6, 4.2], velocity: [-6, 2], radius: 0.12, trail: 0.5 }],
    notes: [caption("Each bounce wears a ring down.", 7.7)],
  });
}

export function pegField(): Scene {
  // Radians: the golden angle, by which a sunflower sets its seeds.
  const turn = PI * (3 - sqrt(5));
  const pegs = times(104, (i) => {
    const reach = 0.245 * sqrt(i + 0.5);
    return {
      ...circle(6 + 1.35 * reach * cos(i * turn), 4.2 + 0.9 * reach * sin(i * turn), 0.1),
      breaksAfter: i < 26 ? 2 : 1,
      color: RAINBOW[Math.floor(i / 13)],
    };
  });
  return sheet("Clear the pegs", {
    view: [1.6, 0.4, 10.4, 8],
    gravity: [0, -5],
    restitution: 0.85,
    walls: [
      chain(2, 1.3, 2, 7.2, 10, 7.2, 10, 1.3),
      // The floor throws each ball as high as the top pegs, so none can stay.
      { ...chain(2, 1.3, 6, 0.8, 10, 1.3), kick: 7.6 },
      ...pegs,
    ],
    balls: [-1, 0.3, 1.2].map((vx) => ({
      position: point(6 + vx, 6.9),
      velocity: [vx, 0],
      radius: 0.15,
      trail: 0.4,
    })),
    notes: [caption("Which peg will be the last?")],
  });
}

/** The stretches of the race, between x = 2 and 10. Each is 6 m tall, and is given its top. */
const STRETCHES = {
  // A peg near a side would trap a marble there, so the sides have ledges instead.
  pegs: (top: number): Wall[] =>
    times(4, (row) => {
      const y = top - 0.9 - 1.3 * row;
      const ledges = [chain(2, y + 0.4, 2.5, y), chain(10, y + 0.4, 9.5, y)];
      const count = row % 2 ? 5 : 6;
      const pegs = times(count, (i) => ({
        ...circle(6 + 1.22 * (i - (count - 1) / 2), y, 0.2),
        color: SLATE,
      }));
      return row % 2 ? [...pegs, ...ledges] : pegs;
    }).flat(),
  ramps: (top: number): Wall[] => [
    chain(2, top - 0.2, 8.6, top - 1.8),
    chain(10, top - 2.3, 3.4, top - 3.9),
    chain(2, top - 4.5, 5.4, top - 5.6),
  ],
  mills: (top: number): Wall[] =>
    times(5, (i) => {
      const [x, y] = i < 3 ? [3.5 + 2.5 * i, top - 1.8] : [4.75 + 2.5 * (i - 3), top - 4.2];
      const blades = chain(x - 0.9, y, x + 0.9, y, x, y, x, y - 0.9, x, y + 0.9);
      return { ...blades, pivot: point(x, y), spin: i % 2 ? 2 : -2, color: COLORS.Teal };
    }),
  // The leaders wear the gate down for the rest. It kicks, so that none can come to rest on it.
  gate: (top: number): Wall[] => [
    chain(2, top - 1, 4.8, top - 3.4, 4.8, top - 4.8),
    chain(10, top - 1, 7.2, top - 3.4, 7.2, top - 4.8),
    { ...chain(4.8, top - 4.8, 7.2, top - 4.8), kick: 3, breaksAfter: 14, color: COLORS.Red },
  ],
  boulders: (top: number): Wall[] =>
    [circle(4, top - 1.6, 1.2), circle(8, top - 1.6, 1.2), circle(6, top - 4.2, 1.2)].map(
      (wall) => ({ ...wall, color: COLORS.Violet }),
    ),
  bumpers: (top: number): Wall[] =>
    times(7, (i) => ({ ...circle(3 + i, top - (i % 2 ? 1.5 : 3.8), 0.42), kick: 4 })),
};

export function marbleRace(): Scene {
  const { pegs, ramps, mills, gate, bumpers, boulders } = STRETCHES;
  const course = [pegs, ramps, gate, bumpers, boulders, pegs, ramps, gate, bumpers, pegs, mills];
  const end = 5.6 - 6 * course.length;
  const side = (x: number, neck: number): Wall =>
    chain(x, 7, x, end, neck, end - 1.6, x, end - 3, x, end - 4, 6, end - 4.4);
  return sheet("Marble race", {
    view: [1.6, 0, 10.4, 8],
    follow: true,
    restitution: 0.5,
    walls: [side(2, 5.2), side(10, 6.8), ...course.flatMap((stretch, i) => stretch(5.6 - 6 * i))],
    balls: Object.entries(COLORS).map(
      ([name, color], i): Ball => ({
        name,
        label: name,
        position: point(2.7 + 0.95 * i, 6.4),
        radius: 0.22,
        color,
        trail: 0.3,
      }),
    ),
    zones: [{ box: [5.2, round(end - 2.2), 6.8, round(end - 1.6)], label: "Finish", ranks: 8 }],
    notes: [caption("Pick a colour, and cheer it home.")],
  });
}

/**
 * The first eight bars of the "Ode to Joy", from Beethoven's Ninth Symphony (1824, public domain),
 * put into G major. Each note is its steps up from G, and its beats.
 */
const ODE = [2, 1].flatMap((last) => [
  ...[2, 2, 3, 4, 4, 3, 2, 1, 0, 0, 1, 2].map((step) => [step, 1]),
  [last, 1.5],
  [last - 1, 0.5],
  [last - 1, 2],
]);
const PITCHES = ["G4", "A4", "B4", "C5", "D5"];

/** The notes stand on a stave, and each kicks the ball so that it lands on the next in time. */
export function tune(): Scene {
  // Seconds and metres for each beat, and metres for each step of the scale.
  const [beat, stride, rise] = [0.5, 1.1, 0.19];
  const [gravity, radius] = [16, 0.18];
  const heightOf = (step: number): number => 2.2 + rise * step;
  let x = 4;
  const walls = ODE.flatMap(([step, beats], i): Wall[] => {
    const [next] = ODE[(i + 1) % ODE.length];
    const [y, seconds, pitch] = [heightOf(step), beat * beats, PITCHES[step]];
    const kick = round((heightOf(next) - y) / seconds + (gravity * seconds) / 2);
    const color = RAINBOW[[0, 1, 3, 5, 6][step]];
    // A round head would magnify the least error, so the ball lands on a flat one above it.
    const top = { ...chain(x - 0.16, y + rise, x + 0.16, y + rise), kick, pitch, color };
    const head = { ...circle(x, y, 0.15), color };
    x += stride * beats;
    return [top, head];
  });
  // The ball starts half a beat before the first note, and a portal takes it back to there. Any
  // earlier in the hop, an error in its timing would grow from one round to the next.
  const [lead, end] = [beat / 2, x - stride / 2];
  const vy = rise / beat - gravity * (beat - lead);
  const start = point(
    4 - stride / 2,
    heightOf(2) + rise + radius - vy * lead + (gravity * lead ** 2) / 2,
  );
  const stave = times(5, (i): Note => {
    const y = heightOf(2 * i - 2);
    return { from: point(2.6, y), to: point(x, y), kind: "line", color: SLATE };
  });
  return sheet("Ode to Joy", {
    view: [2, 0.4, 10, 6.6],
    follow: "player",
    gravity: [0, -gravity],
    restitution: 0,
    walls,
    balls: [
      {
        name: "player",
        position: start,
        velocity: point(stride / beat, vy),
        radius,
        trail: 2,
      },
    ],
    zones: [
      { box: [...point(end, start[1] - 0.4), ...point(end + 0.8, start[1] + 0.4)], sendsTo: start },
    ],
    notes: [caption("A longer note is a higher hop.", 5.6), ...stave],
  });
}
