// When two balls in straight flight meet, with the quadratic that says so drawn under them.
import { timeOfImpact } from "../../engine/formulas.js";
import type { Vector } from "../../engine/types.js";
import { numeral } from "../../scene/numerals.js";
import { clamp, minus, plus, times } from "../../scene/vectors.js";
import { dotOf, FAR, sizeOf } from "../bounce.js";
import { arc, Diagram, type Kind, ORIGIN, type Row } from "../diagram.js";
import { pointHandle, rounded } from "../handles.js";

/** Seconds: the graph's ends, and the moments at which the mistaken method looks. */
const [EARLIEST, LATEST] = [-0.6, 3.4];
const SAMPLE_TIMES = [0, 1, 2, 3];
/** Shares of the graph's height: the row of times, the axis, and the deepest dip under that. */
const [TIMES, AXIS, DIP] = [0.1, 0.48, 0.26];
const HEIGHT = 1 - AXIS;
const CURVE_STEPS = 80;

/** One ball as seen from the other. */
interface Approach {
  offset: Vector;
  relative: Vector;
  reach: number;
}

function timeOf({ offset, relative, reach }: Approach): number {
  const seen = { position: offset, velocity: relative, radius: reach };
  return timeOfImpact(seen, { position: ORIGIN, velocity: ORIGIN });
}

function gapAt({ offset, relative, reach }: Approach, time: number): number {
  const place = plus(offset, times(relative, time));
  return dotOf(place, place) - reach ** 2;
}

function closestTimeOf({ offset, relative }: Approach): number {
  return relative.some(Boolean) ? -dotOf(offset, relative) / dotOf(relative, relative) : 0;
}

/** The times at which the centres come within `reach` and leave it, even if those are past. */
function rootsOf(approach: Approach): number[] {
  const { offset, relative, reach } = approach;
  if (!relative.some(Boolean)) return [];
  const closest = closestTimeOf(approach);
  // The core looks only ahead, so it is asked from a moment when they were still apart.
  const start = closest - (reach + 1) / sizeOf(relative);
  const wait = timeOf({ ...approach, offset: plus(offset, times(relative, start)) });
  return wait === Infinity ? [] : [start + wait, 2 * closest - start - wait];
}

function polynomialOf(approach: Approach): string {
  const { offset, relative } = approach;
  const signed = (value: number): string => `${value < 0 ? "−" : "+"} ${numeral(Math.abs(value))}`;
  const [a, b] = [dotOf(relative, relative), 2 * dotOf(offset, relative)];
  return `${numeral(a)}{time}² ${signed(b)}{time} ${signed(gapAt(approach, 0))}`;
}

function graphOf(approach: Approach, roots: number[], samples: number[]): Diagram {
  const graph = new Diagram();
  // A head-on impact dips by the same depth at any radius, and a wide miss stays in sight.
  const lowest = gapAt(
    approach,
    clamp(closestTimeOf(approach), 0, SAMPLE_TIMES[SAMPLE_TIMES.length - 1]),
  );
  const stretch = DIP / Math.max(approach.reach ** 2, lowest, 1);
  const at = (time: number, height = 0): Vector => [
    (time - EARLIEST) / (LATEST - EARLIEST),
    AXIS + height,
  ];
  const onCurve = (time: number): Vector => at(time, stretch * gapAt(approach, time));
  const [low, high] = [-AXIS, HEIGHT];
  const corners = [at(EARLIEST, low), at(LATEST, low), at(LATEST, high), at(EARLIEST, high)];
  graph.add("area", "graph", corners);
  graph.add("line", "path", [at(EARLIEST), at(LATEST)]);
  graph.add("line", "path", [at(0, low), at(0, high)]);
  for (const time of SAMPLE_TIMES.slice(1)) {
    graph.add("line", "border", [at(time, -DIP), at(time, high)]);
    graph.add("caption", "path", [at(time, low + TIMES)], `${time} {seconds}`);
  }
  const top = { ...approach, reach: Math.sqrt(approach.reach ** 2 + HEIGHT / stretch) };
  const isLevel = !approach.relative.some(Boolean) && gapAt(top, 0) < 0;
  const [enters, leaves] = isLevel ? [EARLIEST, LATEST] : rootsOf(top);
  const [from, to] = [Math.max(enters, EARLIEST), Math.min(leaves, LATEST)];
  if (from < to) {
    const curve = Array.from({ length: CURVE_STEPS + 1 }, (_, i) =>
      onCurve(from + ((to - from) * i) / CURVE_STEPS),
    );
    graph.add("wall", "quadratic", curve, "{quadratic}");
  }
  for (const [i, root] of roots.entries()) {
    if (root >= EARLIEST && root <= LATEST) graph.dot(`time${i + 1}`, at(root));
  }
  for (const time of samples) {
    const isInGraph = gapAt(top, time) <= 0;
    graph.add("guide", "wrongTime", [at(time), isInGraph ? onCurve(time) : at(time, HEIGHT)]);
    if (isInGraph) graph.add("dots", "wrongTime", [onCurve(time)]);
  }
  return graph;
}

function hintOf(approach: Approach, roots: number[]): string | undefined {
  if (gapAt(approach, 0) < 0) return "overlapping";
  if (roots.length === 0) return "miss";
  return timeOf(approach) === Infinity ? "past" : undefined;
}

export const sweep: Kind = {
  defaults: {
    point1: [-3, 0.5],
    incident1: [2, 0.5],
    point2: [3, 3],
    incident2: [-2, -0.5],
    radius: 0.8,
    mistake: 0,
  },
  view: [-5.3, -0.9, 5.3, 3.9],
  stripShare: 0.32,
  draw(diagram, { point1, point2, incident1, incident2, radius, mistake }) {
    const { offset, relative } = diagram.show({
      offset: minus(point1, point2),
      relative: minus(incident1, incident2),
    });
    const approach = { offset, relative, reach: 2 * radius };
    const roots = rootsOf(approach);
    const time = timeOf(approach);
    const wrongTime = SAMPLE_TIMES.find((sample) => gapAt(approach, sample) < 0);
    if (roots.length > 0) diagram.show({ time1: roots[0], time2: roots[1] });
    if (time < Infinity) diagram.show({ time });
    if (wrongTime !== undefined) diagram.show({ wrongTime });
    const rows: Row[] = [
      ["offset", "{point1} − {point2}"],
      ["relative", "{incident1} − {incident2}"],
      ["quadratic", "‖{offset} + {relative}{time}‖² − (2{radius})²", true],
      ["quadratic", polynomialOf(approach), true],
    ];
    diagram.rows = [...rows, ["time1"], ["time2"]];
    diagram.hint = hintOf(approach, roots);
    if (mistake && !diagram.hint && time <= SAMPLE_TIMES[SAMPLE_TIMES.length - 1]) {
      diagram.hint = wrongTime === undefined ? "unseen" : "late";
    }

    const samples = mistake ? SAMPLE_TIMES.slice(1) : [];
    const nearSamples = samples.filter((sample) => Math.abs(sample - time) < 1);
    const balls = [
      [point1, incident1],
      [point2, incident2],
    ];
    for (const [i, [point, velocity]] of balls.entries()) {
      const [pointName, velocityName] = [`point${i + 1}`, `incident${i + 1}`];
      const after = (seconds: number): Vector => plus(point, times(velocity, seconds));
      diagram.handles.push(pointHandle(pointName, point), {
        name: velocityName,
        at: after(1),
        valueAt: (place) => rounded(minus(place, point)),
      });
      diagram.add("ball", pointName, arc(point, radius));
      diagram.add("guide", "path", [point, after(Math.min(time, FAR))]);
      for (const sample of nearSamples)
        diagram.add("guide", "wrongTime", arc(after(sample), radius));
      if (time < FAR) diagram.add("line", "time1", arc(after(time), radius));
      diagram.arrow(velocityName, point, velocity);
      diagram.dot(pointName, point);
    }
    diagram.strip = graphOf(approach, roots, samples);
  },
};
