// One shape through time. Lengths are pixels, and angles degrees.
import type { Vector } from "../../../engine/types.js";
import { meanOf } from "../../../scene/activity.js";
import {
  degreesOf,
  gapBetween,
  lengthOf,
  minus,
  plus,
  polar,
  RADIANS_A_DEGREE,
  turned,
} from "../../../scene/vectors.js";
import { Curve, loop } from "./curve.js";
import { markupOf, pathData, type Shape, short } from "./shapes.js";

/** How far a keyframed shape may stray along each axis. */
export const TOLERANCE = 0.15;
const OPACITY_TOLERANCE = 0.02;

/** A shape, split into what a track can animate and what it cannot. */
export interface Pose {
  shape: Shape;
  /** Equal for two shapes if one can be animated into the other. */
  form: string;
  /** `size` is a circle's radius, or half a straight line's length. */
  numbers: {
    x: number;
    y: number;
    angle?: number;
    size?: number;
    [paint: string]: number | undefined;
  };
  /** From a path's middle to its furthest point. */
  reach?: number;
}

export function poseOf(shape: Shape): Pose {
  const paints = Object.entries(shape.paint);
  const amounts = Object.fromEntries(paints.filter(([, value]) => typeof value === "number"));
  const look = `${shape.kind} ${paints.filter(([, value]) => typeof value === "string")}`;
  if (shape.kind !== "path") {
    const [x, y] = shape.at;
    if (shape.kind === "text")
      return { shape, form: look + shape.text, numbers: { ...amounts, x, y } };
    return { shape, form: look, numbers: { ...amounts, x, y, size: shape.radius } };
  }
  const points = shape.steps.flatMap(([, ...rest]) => rest);
  const [x, y] = meanOf(points);
  const arms = points.map((point) => minus(point, [x, y]));
  const reach = arms.reduce((most, arm) => Math.max(most, lengthOf(arm)), TOLERANCE);
  // The odd share keeps rounding from choosing between the equal arms of a regular shape.
  const angle = degreesOf(arms.find((arm) => lengthOf(arm) > 0.61 * reach) ?? [1, 0]);
  const numbers = { ...amounts, x, y, angle };
  if (points.length === 2 && shape.steps[1][0] === "L")
    return { shape, form: look, numbers: { ...numbers, size: reach }, reach };
  const outline = arms
    .flatMap((arm) => turned(arm, -angle))
    .map((it) => Math.round(4 * it + 0.123));
  return {
    shape,
    form: `${look} ${shape.steps.map(([command]) => command)} ${outline}`,
    numbers,
    reach,
  };
}

export class Track {
  readonly #first: Pose;
  readonly #start: number;
  readonly curves: Record<string, Curve> = {};
  #angle: number;
  /** Where it was last seen. */
  at: Vector = [0, 0];
  /** When it was first missed, if it has been. */
  end?: number;

  constructor(first: Pose, time: number) {
    this.#first = first;
    this.#start = time;
    this.#angle = first.numbers.angle ?? 0;
    const angular = TOLERANCE / (first.reach ?? 1) / RADIANS_A_DEGREE;
    for (const name of Object.keys(first.numbers)) {
      const isOpacity = name.endsWith("opacity");
      this.curves[name] = new Curve(
        name === "angle" ? angular : isOpacity ? OPACITY_TOLERANCE : TOLERANCE,
      );
    }
    this.add(time, first.numbers);
  }

  add(time: number, numbers: Pose["numbers"]): void {
    const turn = (numbers.angle ?? 0) - this.#angle;
    this.#angle += turn - 360 * Math.round(turn / 360);
    this.at = [numbers.x, numbers.y];
    for (const name in numbers)
      this.curves[name].add(time, name === "angle" ? this.#angle : (numbers[name] as number));
  }

  markup(seconds: number): string {
    const animations = Object.keys(this.curves).map((name) => this.#animation(name, seconds));
    const { shape } = this.#first;
    // A program that does not animate then shows the first frame.
    const paint = { ...shape.paint, ...(this.#start > 0 && { visibility: "hidden" }) };
    return markupOf({ ...shape, paint }, animations.join("") + this.#presence(seconds));
  }

  #animation(name: string, seconds: number): string {
    const { shape, numbers } = this.#first;
    const { x, y, angle = 0 } = numbers;
    const curve = this.curves[name];
    const animate = (attributeName: string, write?: (value: number) => string): string =>
      curve.animation(seconds, { attributeName }, write);
    const transform = (type: string, write: (value: number) => string): string =>
      curve.animation(seconds, { attributeName: "transform", type, additive: "sum" }, write);
    if (name in shape.paint) return animate(name, (value) => short(value, 2));
    if (shape.kind === "circle") return animate(name === "size" ? "r" : `c${name}`);
    if (name === "x") return transform("translate", (value) => short(value - x));
    if (name === "y") return transform("translate", (value) => `0 ${short(value - y)}`);
    if (name === "angle")
      return transform(
        "rotate",
        (value) => `${short(value - angle, 2)} ${short(x, 2)} ${short(y, 2)}`,
      );
    const end = (size: number): Vector => plus([x, y], polar(size, angle));
    return animate("d", (size) =>
      pathData([
        ["M", end(size)],
        ["L", end(-size)],
      ]),
    );
  }

  #presence(seconds: number): string {
    const changes: [number, string][] = [[this.#start, "visible"]];
    if (this.#start > 0) changes.unshift([0, "hidden"]);
    if (this.end !== undefined) changes.push([this.end, "hidden"]);
    if (changes.length === 1) return "";
    const values = changes.map(([, value]) => value).join(";");
    const times = changes.map(([time]) => time);
    return loop(seconds, times, { attributeName: "visibility", values, calcMode: "discrete" });
  }
}

/** A shape that has moved further than this in a frame is taken for another. */
const LONGEST_MOVE = 60;

/** Follows a layer's shapes from frame to frame. A shape goes on the track of the nearest with its form. */
export class Tracks {
  /** Each with its place in the order of painting. */
  readonly #all: [Track, number][] = [];
  #living = new Map<string, Track[]>();

  get count(): number {
    return this.#all.length;
  }

  add(time: number, poses: readonly Pose[]): void {
    const missed = this.#living;
    this.#living = new Map();
    // Shapes that have not moved go first, so that no newcomer takes their tracks.
    let waiting = [...poses.entries()];
    for (const most of [1e-6, LONGEST_MOVE]) {
      waiting = waiting.filter(
        ([, pose]) => !this.#goOn(missed.get(pose.form) ?? [], pose, most, time),
      );
    }
    for (const [place, pose] of waiting) {
      const track = new Track(pose, time);
      this.#all.push([track, place]);
      this.#keep(pose, track);
    }
    for (const track of [...missed.values()].flat()) track.end = time;
  }

  markup(seconds: number): string {
    const ordered = this.#all.toSorted(([, a], [, b]) => a - b);
    return ordered.map(([track]) => track.markup(seconds)).join("\n");
  }

  /** Gives the pose to the nearest candidate within `most`. Returns whether there was one. */
  #goOn(candidates: Track[], pose: Pose, most: number, time: number): boolean {
    let [nearest, least] = [-1, most];
    for (let i = 0; i < candidates.length && least > 0; i++) {
      const gap = gapBetween(candidates[i].at, [pose.numbers.x, pose.numbers.y]);
      if (gap < least) [nearest, least] = [i, gap];
    }
    if (nearest < 0) return false;
    const [track] = candidates.splice(nearest, 1);
    track.add(time, pose.numbers);
    this.#keep(pose, track);
    return true;
  }

  #keep({ form }: Pose, track: Track): void {
    const alike = this.#living.get(form);
    if (alike) alike.push(track);
    else this.#living.set(form, [track]);
  }
}
