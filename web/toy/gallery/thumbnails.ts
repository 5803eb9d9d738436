// Runs the gallery's pictures on to the moments that they show, a frame's work at a time.
import type { CaromSceneElement } from "../../elements/types.js";
import { stepInSlices } from "../../playback/clock.js";
import { ONE_SLICE } from "../../run/run.js";
import { SAME_TIME } from "../../run/track.js";

/** Each picture with its time. The shortest runs come first, so that no long one holds them up. */
let waiting: [CaromSceneElement, number][] = [];

function workOneFrame(): void {
  const since = performance.now();
  waiting = waiting.filter(([picture]) => picture.isConnected);
  while (waiting.length > 0) {
    const [[{ world }, time]] = waiting;
    const step = (seconds: number): number => world.step(seconds, ONE_SLICE);
    if (stepInSlices(time - world.time, step, { since }) > SAME_TIME) {
      requestAnimationFrame(workOneFrame);
      return;
    }
    waiting.shift();
  }
}

export function advanceThumbnail(picture: CaromSceneElement, time: number): void {
  if (waiting.push([picture, time]) === 1) requestAnimationFrame(workOneFrame);
  waiting.sort(([, a], [, b]) => a - b);
}
