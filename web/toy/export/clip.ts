import type { SceneEditor } from "../../elements/scene/editor.js";
import type { Keyframe } from "../../playback/timeline.js";
import type { Entry } from "../../run/log.js";

/** A stretch of a run, in the world's time. */
export interface Clip {
  start: number;
  seconds: number;
  /** What the reader did, and the run as it was after each edit that a log cannot repeat. */
  entries: readonly Entry[];
  keyframes: readonly Keyframe[];
}

export function clipFromStart(seconds: number): Clip {
  return { start: 0, seconds, entries: [], keyframes: [] };
}

/** As much of the end of the run as can be rewound, up to `most` seconds. */
export function recentClip({ parts: { run, recorder } }: SceneEditor, most = Infinity): Clip {
  const [earliest, , end] = recorder.span;
  const start = Math.max(earliest, end - most);
  const { keyframes } = recorder;
  const first = keyframes.findLastIndex(({ time }) => time <= start);
  return {
    start,
    seconds: end - start,
    entries: run.log.entries,
    keyframes: keyframes.slice(Math.max(0, first)),
  };
}
