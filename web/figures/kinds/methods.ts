// The four flights of one throw, each in a pane of its own.
import type { Vector } from "../../engine/types.js";
import { roundTo } from "../../scene/numerals.js";
import { between, clamp, plus } from "../../scene/vectors.js";
import { arc, type Kind, ORIGIN, type Part } from "../diagram.js";
import { RANGES } from "../handles.js";
import { DURATION, flightsOf, RADIUS, START } from "./flights.js";

/** A pane's width, from its floor's left end. Lengths here are in metres. */
const WIDTH = 5.6;
/** How far a pane reaches below its floor, and above it. Its captions stand higher still. */
const [BOTTOM, TOP] = [-0.8, 2.7];
const PANE_SPACING: Vector = [6, -5];
/** The length of the arrow that points after a ball which is out of its pane. */
const POINTER = 0.5;
/** Seconds before the throw is shown again. */
const PAUSE_SECONDS = 1;

function isInPane([, y]: Vector, margin = 0): boolean {
  return y >= BOTTOM + margin && y <= TOP - margin;
}

/** The stretches of a path that lie in the pane, each cut off at the pane's edge. */
function visibleRunsOf(path: Vector[]): Vector[][] {
  const runs = [[path[0]]];
  for (const [i, to] of path.slice(1).entries()) {
    const from = path[i];
    const [enters, leaves] = [from, to].map((end): Vector => {
      const share = (clamp(end[1], BOTTOM, TOP) - from[1]) / (to[1] - from[1]);
      return isInPane(end) ? end : between(from, to, share);
    });
    if (Math.min(from[1], to[1]) > TOP || Math.max(from[1], to[1]) < BOTTOM) continue;
    if (!isInPane(from)) runs.push([enters]);
    runs[runs.length - 1].push(leaves);
  }
  return runs;
}

function ballOrPointer(name: string, center: Vector): Part {
  if (isInPane(center, RADIUS)) return { shape: "ball", name, points: arc(center, RADIUS) };
  const [x, y] = center;
  const edge = y > 0 ? TOP : BOTTOM;
  const points = [edge - Math.sign(y) * POINTER, edge].map((height): Vector => [x, height]);
  return { shape: "arrow", name: "away", points };
}

export const methods: Kind = {
  defaults: { drop: 2.1, restitution: 0.8, rate: 12 },
  view: [-0.3, -5.9, 11.9, 4.2],
  draw(diagram, inputs, up) {
    const [least, most, step] = RANGES.drop;
    const dropFrom = (height: number): number => clamp(roundTo(height, step), least, most);
    diagram.hasGrid = false;
    diagram.handles.push({
      name: "drop",
      at: [START, inputs.drop * up],
      valueAt: ([, y]) => dropFrom(y * up),
      stepped: (way) => dropFrom(inputs.drop + way * step),
    });
    const flights = Object.entries(flightsOf(inputs));
    const balls = flights.map(([name, { frames, path, samples, energy, fault }], i) => {
      const corner: Vector = [(i % 2) * PANE_SPACING[0], Math.floor(i / 2) * PANE_SPACING[1]];
      const placed = (...points: Vector[]): Vector[] =>
        points.map((point) => plus(corner, point)).map(([x, y]) => [x, y * up]);
      const floor = placed(ORIGIN, [WIDTH, 0]);
      diagram.values[name] = energy;
      const isSolid = name === "overlap" || name === "mirror";
      if (isSolid) diagram.add("area", "wall", [...floor, ...placed([WIDTH, BOTTOM], [0, BOTTOM])]);
      diagram.add("wall", "wall", floor);
      for (const stretch of visibleRunsOf(path)) diagram.add("line", "path", placed(...stretch));
      diagram.add("dots", "path", placed(...samples.filter((sample) => isInPane(sample))));
      diagram.add("caption", name, placed([WIDTH / 2, TOP + 1.05]), `{${name}}`);
      // The energy of a ball that is in the ground says nothing of its bounces.
      const joules = (fault ? fault === "gains" : energy >= 0) ? [`[${name}]`] : [];
      const verdict = [...(fault ? [`{${fault}}`] : []), ...joules].join(", ");
      diagram.add("caption", fault ? "fault" : "path", placed([WIDTH / 2, TOP + 0.4]), verdict);
      return (share: number): Part => {
        const part = ballOrPointer(name, frames[Math.round(share * (frames.length - 1))]);
        return { ...part, points: placed(...part.points) };
      };
    });
    const isAnyBelow = flights.some(([, { energy }]) => energy < 0);
    diagram.rows = [
      ["energy"],
      ...flights.map(([name]): [string] => [name]),
      [isAnyBelow ? "below" : ""],
    ];
    diagram.partsAt = (seconds = DURATION) =>
      balls.map((ballAt) => ballAt(Math.min((seconds % (DURATION + PAUSE_SECONDS)) / DURATION, 1)));
  },
};
