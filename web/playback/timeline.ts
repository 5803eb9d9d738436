import type { Moment } from "../run/track.js";
import { least } from "../scene/vectors.js";

/** Seconds that can be rewound. */
const REWIND_SPAN = 30;
const MOST_BYTES = 96e6;
/** Seconds between keyframes, while memory allows. A seek simulates at most this much. */
const USUAL_GAP = 0.5;
/**
 * Bytes a second that the keyframes after edits may copy. The log can repeat a logged edit, but only
 * a keyframe gives its bodies the same ids, and so the same colours, and the run the same bits.
 */
const COPY_RATES = { unlogged: 2e8, logged: 2e7 };
/** Without the keyframe that follows an edit, the past up to the next one lacks that edit. */
const EDIT_WORTH = 8;

export type EditKind = keyof typeof COPY_RATES;

export interface Keyframe extends Moment {
  /** Playing the log on from the keyframe before would not lead to this one. */
  followsEdit: boolean;
}

/** The recent past, as keyframes from which any moment can be simulated again. */
export class Timeline {
  #frames: Keyframe[] = [];
  /** The latest moment that has been reached. */
  end = 0;

  get start(): number {
    return Math.max(this.#frames[0]?.time ?? this.end, this.end - REWIND_SPAN);
  }

  clear(): void {
    this.#frames = [];
    this.end = 0;
  }

  /** Forgets what came after `time`, as time is about to go on from there. */
  cutAt(time: number): void {
    if (time < this.end) this.#frames = this.#frames.filter((frame) => frame.time <= time);
    this.end = time;
  }

  /** Forgets what came after `since`, and goes on from `time` with nothing recorded between. */
  leap(since: number, time: number): void {
    this.cutAt(since);
    if (time - since > REWIND_SPAN) this.clear();
    this.end = time;
  }

  /** What was recorded after `time` no longer follows from what came before. */
  breakAt(time: number): void {
    const frame = this.frameAfter(time);
    if (frame) frame.followsEdit = true;
  }

  wantsFrameAt(time: number, edit?: EditKind): boolean {
    const last = this.#frames.at(-1);
    if (!last) return true;
    const gap = time - last.time;
    if (edit && (gap === 0 || gap >= last.bytes / COPY_RATES[edit])) return true;
    return gap >= Math.max(USUAL_GAP, (REWIND_SPAN * last.bytes) / MOST_BYTES);
  }

  add(frame: Keyframe): void {
    const frames = this.#frames;
    frames.push(frame);
    if (frames.at(-2)?.time === frame.time) this.#drop(frames.length - 2);
    while (frames[1]?.time <= frame.time - REWIND_SPAN) frames.shift();
    let bytes = frames.reduce((sum, each) => sum + each.bytes, 0);
    while (bytes > MOST_BYTES && frames.length > 1) bytes -= this.#drop(this.#leastMissed()).bytes;
  }

  frameBefore(time: number): Keyframe | undefined {
    return this.#frames.findLast((frame) => frame.time <= time);
  }

  frameAfter(time: number): Keyframe | undefined {
    return this.#frames.find((frame) => frame.time > time);
  }

  #drop(index: number): Keyframe {
    const [dropped] = this.#frames.splice(index, 1);
    this.#frames[index].followsEdit ||= dropped.followsEdit;
    return dropped;
  }

  /** The frame whose loss leaves the shortest gap, or the oldest if every gap would be long. */
  #leastMissed(): number {
    const frames = this.#frames;
    const gapWithout = (i: number): number => frames[i + 1]?.time - frames[i - 1]?.time;
    const spare = [...frames.keys()].filter((i) => gapWithout(i) < REWIND_SPAN / 2);
    return least(spare, (i) => gapWithout(i) * (frames[i].followsEdit ? EDIT_WORTH : 1)) ?? 0;
  }
}
