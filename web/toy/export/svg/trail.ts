// A ball's trail is its whole path, of which one moving dash is shown. Lengths are pixels.
import type { Vector } from "../../../engine/types.js";
import { between, gapBetween } from "../../../scene/vectors.js";
import { FADING, LASTING } from "../../../view/trails.js";
import { Curve } from "./curve.js";
import { markupOf, type Step, short } from "./shapes.js";
import { TOLERANCE, type Track } from "./track.js";

/** How far the dash's ends may stray. The front one is under the ball. */
const END_TOLERANCE = 1;
/** Chords that measure each parabola's length. */
const CHORDS = 12;

/** A ball's trail: the seconds of its path that are shown, and the time up to which it is drawn. */
export interface Trail {
  life: number;
  until: number;
}

/** `seconds` are those of the whole loop. */
export function trailMarkup(
  track: Track,
  color: string,
  { life, until }: Trail,
  seconds: number,
): string {
  const { x, y } = track.curves;
  const keyTimes = [...x.keys, ...y.keys].map(({ time }) => Math.min(time, until));
  const times = [...new Set(keyTimes)].sort((a, b) => a - b);
  const placeAt = (time: number): Vector => [x.at(time), y.at(time)];
  const steps: Step[] = [["M", placeAt(times[0])]];
  const head = new Curve(END_TOLERANCE / 4);
  const moments = [times[0]];
  let length = 0;
  head.add(times[0], 0);
  for (const [i, to] of times.slice(1).entries()) {
    const momentOf = (chord: number): number => times[i] + ((to - times[i]) * chord) / CHORDS;
    const points = Array.from({ length: CHORDS + 1 }, (_, chord) => placeAt(momentOf(chord)));
    const [halfway, middle] = [between(points[0], points[CHORDS]), points[CHORDS / 2]];
    const isStraight = gapBetween(halfway, middle) < TOLERANCE;
    steps.push(
      isStraight ? ["L", points[CHORDS]] : ["Q", between(halfway, middle, 2), points[CHORDS]],
    );
    for (let chord = 1; chord <= CHORDS; chord++) {
      length += gapBetween(points[chord - 1], points[chord]);
      head.add(momentOf(chord), length);
      moments.push(momentOf(chord));
    }
  }
  if (length < END_TOLERANCE) return "";
  const [dash, offset] = [new Curve(END_TOLERANCE), new Curve(END_TOLERANCE)];
  const ends = [...moments, ...moments.map((time) => Math.min(time + life, seconds))];
  for (const time of ends.sort((a, b) => a - b)) {
    dash.add(time, head.at(time) - head.at(time - life));
    offset.add(time, -head.at(time - life));
  }
  const dashes = (shown: number): string => `${short(Math.max(0, shown))} ${Math.ceil(2 * length)}`;
  const paint = {
    stroke: color,
    // A dash cannot fade, so it has a fading trail's mean opacity.
    "stroke-opacity": life === Infinity ? LASTING.opacity : FADING.opacity / 2,
    "stroke-width": (life === Infinity ? LASTING : FADING).width,
    "stroke-linecap": "butt",
    "stroke-dasharray": dashes(0),
  };
  const animations =
    dash.animation(seconds, { attributeName: "stroke-dasharray" }, dashes) +
    offset.animation(seconds, { attributeName: "stroke-dashoffset" });
  return markupOf({ kind: "path", steps, paint }, animations);
}
