import { least } from "../scene/vectors.js";

/** Seconds that can be rewound. */
const REWIND_SPAN = 30;
const MOST_BYTES = 96e6;
/** Seconds between keyframes, while memory allows. A seek simulates at most this much. */
const USUAL_GAP = 0.5;
/** Bytes a second that the keyframes of a long drag may copy. */
const COPY_RATE = 2e8;
/** Without the keyframe that follows an edit, the past up to the next one lacks that edit. */
const EDIT_WORTH = 8;

export interface Keyframe {
  time: number;
  bytes: number;
  followsEdit: boolean;
  restore(): void;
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

  wantsFrameAt(time: number, followsEdit: boolean): boolean {
    const last = this.#frames.at(-1);
    if (!last) return true;
    const gap = time - last.time;
    if (followsEdit) return gap === 0 || gap >= last.bytes / COPY_RATE;
    return gap >= Math.max(USUAL_GAP, (REWIND_SPAN * last.bytes) / MOST_BYTES);
  }

  add(frame: Keyframe): void {
    const frames = this.#frames;
    if (frames.at(-1)?.time === frame.time) frames.pop();
    frames.push(frame);
    while (frames[1]?.time <= frame.time - REWIND_SPAN) frames.shift();
    let bytes = frames.reduce((sum, each) => sum + each.bytes, 0);
    while (bytes > MOST_BYTES && frames.length > 1) {
      bytes -= frames.splice(this.#leastMissed(), 1)[0].bytes;
    }
  }

  frameBefore(time: number): Keyframe | undefined {
    return this.#frames.findLast((frame) => frame.time <= time);
  }

  /** The frame whose loss leaves the shortest gap, or the oldest if every gap would be long. */
  #leastMissed(): number {
    const frames = this.#frames;
    const gapWithout = (i: number): number => frames[i + 1]?.time - frames[i - 1]?.time;
    const spare = [...frames.keys()].filter((i) => gapWithout(i) < REWIND_SPAN / 2);
    return least(spare, (i) => gapWithout(i) * (frames[i].followsEdit ? EDIT_WORTH : 1)) ?? 0;
  }
}
