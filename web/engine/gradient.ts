// The colours of a burst. They are fixed, so that a saved scene keeps them, and suit light and dark paper.

/** Red, green and blue, from the burst's right to its left. */
const STOPS = [
  [229, 72, 77],
  [240, 140, 46],
  [217, 178, 31],
  [70, 167, 88],
  [18, 165, 176],
  [62, 123, 224],
  [154, 92, 214],
];

/** Enough to look smooth, and few enough to be drawn a colour at a time. */
export const SHADE_COUNT = 120;

export function shadeAt(index: number): string {
  const along = (index / SHADE_COUNT) * (STOPS.length - 1);
  const [from, to] = STOPS.slice(Math.floor(along));
  const parts = from.map((part, i) => Math.round(part + (to[i] - part) * (along % 1)));
  return `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}
