import type { Box, Emitter, Vector } from "../engine/types.js";

/** One emitter waits for each ball to clear its mouth, so a thick stream takes a row of them. */
const SPOUTS = 9;
/** Balls a second from each. */
const RATE = 40;
/** Mean radii across the view's shorter side: small enough for thousands to fit. */
const RADII_A_VIEW = 190;
/** In mean radii. Balls of one size would stack into a crystal. */
const SIZES = [1, 0.8, 1.15, 0.9];
/** In mean radii: from each ball to the next, along the row and down the stream. */
const PITCH = 2.5;
/** Degrees. */
const SPREAD = 24;

/** The emitters that pour a stream of small balls from `center`, along the unit vector `down`. */
export function spoutsAt([x, y]: Vector, [downX, downY]: Vector, view: Box): Emitter[] {
  const radius = Math.min(view[2] - view[0], view[3] - view[1]) / RADII_A_VIEW;
  const pitch = PITCH * radius;
  return Array.from({ length: SPOUTS }, (_, i) => {
    const aside = (i - (SPOUTS - 1) / 2) * pitch;
    const size = SIZES[i % SIZES.length];
    return {
      position: [x - aside * downY, y + aside * downX],
      // Unequal rates keep the balls from falling in ranks.
      rate: RATE * (1 - ((7 * i) % SPOUTS) / (5 * SPOUTS)),
      spread: SPREAD,
      seed: i,
      ball: { radius: size * radius, velocity: [RATE * pitch * downX, RATE * pitch * downY] },
    };
  });
}
