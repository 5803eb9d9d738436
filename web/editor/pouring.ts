import type { Box, Vector } from "../engine/types.js";
import type { Action } from "../run/action.js";
import { type Body, newBody, withFields } from "../scene/drawing.js";
import { shorterSide } from "../scene/extent.js";
import { perp, plus, times } from "../scene/vectors.js";

/** One emitter waits for each ball to clear its mouth, so a thick stream takes a row of them. */
const EMITTERS = 9;
/** Balls a second from each emitter. */
const RATE = 40;
/** Mean radii across the view's shorter side: small enough for thousands to fit. */
const RADII_A_VIEW = 190;
/** The balls' radii, as shares of the mean. Balls of one size would stack into a crystal. */
const SIZES = [1, 0.8, 1.15, 0.9];
/** Mean radii from each ball to the next, along the row and down the stream. */
const PITCH = 2.5;
/** Degrees by which each emitter's balls fan out. */
const SPREAD = 24;

/** Returns where to put emitters that pour a stream of small balls along the unit vector `down`. */
export function pourEmittersFor(down: Vector, view: Box): (center: Vector) => Body[] {
  const radius = shorterSide(view) / RADII_A_VIEW;
  const pitch = PITCH * radius;
  const emitters = Array.from({ length: EMITTERS }, (_, i) =>
    newBody({
      kind: "emitter",
      fields: {
        position: [0, 0],
        // Unequal rates keep the balls from falling in ranks.
        rate: RATE * (1 - ((7 * i) % EMITTERS) / (5 * EMITTERS)),
        spread: SPREAD,
        seed: i,
        ball: { radius: SIZES[i % SIZES.length] * radius, velocity: times(down, RATE * pitch) },
      },
    }),
  );
  return (center) =>
    emitters.map((emitter, i) => {
      const aside = times(perp(down), (i - (EMITTERS - 1) / 2) * pitch);
      return withFields(emitter, { position: plus(center, aside) });
    });
}

export function startingPour(emitters: readonly Body[]): Action {
  return {
    perform(sync) {
      for (const emitter of emitters) sync.addPourEmitter(emitter);
    },
  };
}

export function movingPour(emitters: readonly Body[]): Action {
  return {
    perform(sync) {
      for (const emitter of emitters) if (sync.get(emitter.key)) sync.put(emitter);
    },
  };
}

export function endingPour(emitters: readonly Body[]): Action {
  return {
    perform(sync) {
      for (const { key } of emitters) sync.remove(key);
    },
  };
}
