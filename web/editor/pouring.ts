import type { Box, Vector } from "../engine/types.js";
import type { Action } from "../run/action.js";
import { type Body, newBody, withFields } from "../scene/drawing.js";
import { shorterSide } from "../scene/extent.js";
import { perp, plus, times } from "../scene/vectors.js";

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

/** Returns where to put emitters that pour a stream of small balls along the unit vector `down`. */
export function spoutsFor(down: Vector, view: Box): (center: Vector) => Body[] {
  const radius = shorterSide(view) / RADII_A_VIEW;
  const pitch = PITCH * radius;
  const spouts = Array.from({ length: SPOUTS }, (_, i) =>
    newBody({
      kind: "emitter",
      fields: {
        position: [0, 0],
        // Unequal rates keep the balls from falling in ranks.
        rate: RATE * (1 - ((7 * i) % SPOUTS) / (5 * SPOUTS)),
        spread: SPREAD,
        seed: i,
        ball: { radius: SIZES[i % SIZES.length] * radius, velocity: times(down, RATE * pitch) },
      },
    }),
  );
  return (center) =>
    spouts.map((spout, i) => {
      const aside = times(perp(down), (i - (SPOUTS - 1) / 2) * pitch);
      return withFields(spout, { position: plus(center, aside) });
    });
}

export function openingSpouts(spouts: readonly Body[]): Action {
  return {
    undoesByRewinding: true,
    perform(placements) {
      for (const spout of spouts) placements.addSpout(spout);
    },
  };
}

export function movingSpouts(spouts: readonly Body[]): Action {
  return {
    perform(placements) {
      for (const spout of spouts) if (placements.get(spout.key)) placements.put(spout);
    },
  };
}

export function closingSpouts(spouts: readonly Body[]): Action {
  return {
    perform(placements) {
      for (const { key } of spouts) placements.remove(key);
    },
  };
}
