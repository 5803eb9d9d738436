import assert from "node:assert/strict";
import { test } from "node:test";
import source from "./source.js";

const { Clock, frameOf } = source;

/** The milliseconds that an overloaded frame steps for, if it is reached `late` ms after it began. */
function steppingTime(t, late, windowAge = 0) {
  let now = 1000;
  t.mock.method(performance, "now", () => now);
  const view = { performance: { now: () => now + windowAge } };
  const clock = new Clock();
  const step = () => {
    now++;
    return 1e-6;
  };
  clock.advance({ at: 0, since: now }, 1, step);
  clock.advance(frameOf(view, now + windowAge - late), 1, step);
  return now - 1000;
}

test("a frame that is reached late steps for less, but for half its budget at least", (t) => {
  const times = [0, 4, 10, 500].map((late) => steppingTime(t, late));
  assert.deepEqual(times, [20, 16, 10, 10]);
});

test("a frame is late by the clock of the window that shows it", (t) => {
  assert.deepEqual([steppingTime(t, 4, -900), steppingTime(t, 4, 900)], [16, 16]);
});
