// Tells a player of Sliding roof whether a miss was early or late.
import type { CaromSceneElement } from "../../elements/types.js";
import type { Impact } from "../../engine/types.js";
import type { Notices } from "../notices.js";

/** Seconds that a ball gets to drop in after all, since it may only have clipped the roof. */
const GRACE = 1;
/** Metres. Beyond this a ball has overshot the cup, whatever its timing. */
const FAR_RIM = 8.3;
const EARLY = "Too early: the roof had not yet opened. Try a slower ramp.";
const LATE = "Too late: the roof was closing again. Try a faster ramp.";

/** The roof is wide open once in each period. No ball is in time for the first, at time 0. */
function hintFor({ time, point }: Impact, period: number): string | undefined {
  const isEarly = time < period * Math.max(1, Math.round(time / period));
  return point[0] > FAR_RIM ? undefined : isEarly ? EARLY : LATE;
}

/** Watches the runs of the puzzle on show, until the signal aborts. */
export function hintAtTiming(
  element: CaromSceneElement,
  notices: Notices,
  signal: AbortSignal,
): void {
  const { world } = element;
  /** The run's first touch of the roof, with what is still to be said of it. */
  let touch: { time: number; text?: string } | undefined;
  const forget = (): void => {
    touch = undefined;
    notices.dismiss("timing");
  };
  const onImpact = ({ target, detail }: CustomEvent<Impact>): void => {
    if (target !== element) return;
    const { reverseEvery } = world.walls().find(({ id }) => id === detail.ids[1]) ?? {};
    if (reverseEvery) touch ??= { time: detail.time, text: hintFor(detail, 2 * reverseEvery) };
  };
  const onFrame = (): void => {
    if (!touch?.text || world.time < touch.time + GRACE) return;
    if (world.visitors(world.zones()[0].id) === 0) notices.tell("timing", { text: touch.text });
    touch.text = undefined;
  };
  element.addEventListener("carom-impact", onImpact, { signal });
  element.addEventListener("carom-frame", onFrame, { signal });
  element.addEventListener("carom-reset", ({ target }) => target === element && forget(), {
    signal,
  });
  signal.addEventListener("abort", forget);
}
