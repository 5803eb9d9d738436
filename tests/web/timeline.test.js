import assert from "node:assert/strict";
import { test } from "node:test";
import source from "./source.js";

const { Timeline } = source;

/** Plays two minutes, and returns the times of the keyframes that are left. */
function keyframesKept(bytes, edit) {
  const timeline = new Timeline();
  for (let frame = 0; frame <= 7200; frame++) {
    const time = frame / 60;
    timeline.cutAt(time);
    if (edit === "unlogged") timeline.breakAt(time);
    if (timeline.wantsFrameAt(time, edit === "logged")) timeline.add({ time, bytes });
  }
  const times = [];
  for (
    let frame = timeline.frameBefore(120);
    frame;
    frame = timeline.frameBefore(frame.time - 1e-6)
  ) {
    times.unshift(frame.time);
  }
  return times;
}

for (const bytes of [1e4, 2e6, 12e6]) {
  for (const edit of [undefined, "logged", "unlogged"]) {
    test(`keyframes of ${bytes} bytes, with ${edit ?? "no"} edits, cover 30 s in 96 MB`, () => {
      const times = keyframesKept(bytes, edit);
      assert.ok(times.length * bytes <= 96e6);
      assert.ok(times[0] <= 90 && times[1] > 89, `${times.slice(0, 2)}`);
    });
  }
}

test("a stretch that follows an edit with no keyframe is never offered as the past", () => {
  const timeline = new Timeline();
  for (const time of [0, 4, 8]) {
    timeline.cutAt(time);
    timeline.add({ time, bytes: 1 });
    if (time === 0) timeline.breakAt(1);
  }
  assert.deepEqual(
    [0.5, 1, 2, 3, 4, 6].map((time) => timeline.nearestKnown(time)),
    [0.5, 1, 1, 4, 4, 6],
  );
});

test("a past that was left comes back with its keyframes", () => {
  const timeline = new Timeline();
  for (const time of [0, 1, 2]) {
    timeline.cutAt(time);
    timeline.add({ time, bytes: 1 });
  }
  const restore = timeline.remember();
  timeline.cutAt(0.5);
  timeline.breakAt(0.5);
  timeline.add({ time: 0.5, bytes: 1 });
  restore();
  assert.deepEqual(
    [timeline.end, timeline.frameAfter(0).time, timeline.nearestKnown(0.7)],
    [2, 1, 0.7],
  );
});
