import type { PortableMoment } from "../run/run.js";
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
/** A keyframe after an unlogged edit is worth this many others, since no replay can get past the edit. */
const EDIT_WORTH = 8;

export interface Keyframe extends PortableMoment {
  id: number;
  /** Playing the log on from this keyframe repeats the past up to this time: that of an unlogged edit. */
  replaysUntil: number;
}

/** Ends the stretch that a keyframe can replay at `time`, unless it ends sooner. */
function limitReplay(frame: Keyframe | undefined, time: number): void {
  if (frame) frame.replaysUntil = Math.min(frame.replaysUntil, time);
}

function bytesOf(frames: readonly Keyframe[]): number {
  return frames.reduce((sum, frame) => sum + frame.bytes, 0);
}

/** The recent past, as keyframes from which moments can be simulated again. */
export class Timeline {
  #frames: Keyframe[] = [];
  /** Keyframes of futures that were left, which an undo may return to. They are the first to go. */
  #abandoned: Keyframe[] = [];
  #lastId = 0;
  /** The latest moment that has been reached. */
  end = 0;

  get start(): number {
    return Math.max(this.#frames[0]?.time ?? this.end, this.end - REWIND_SPAN);
  }

  get frames(): Keyframe[] {
    return [...this.#frames];
  }

  clear(): void {
    this.#frames = [];
    this.#abandoned = [];
    this.end = 0;
  }

  /** Leaves what came after `time`, as time is about to go on from there. */
  cutAt(time: number): void {
    if (time < this.end) {
      this.#keepOnly(this.#frames.filter((frame) => frame.time <= time));
      const last = this.#frames.at(-1);
      if (last && last.replaysUntil > time) last.replaysUntil = Infinity;
    }
    this.end = time;
  }

  /** Something happened at `time` that the log cannot repeat. */
  breakAt(time: number): void {
    limitReplay(this.frameBefore(time), time);
  }

  /** The returned function brings this past back, with as many of its keyframes as are still kept. */
  remember(): () => void {
    const { end } = this;
    // Holding the keyframes themselves would keep them in memory.
    const saved = this.#frames.map(({ id, replaysUntil }) => ({ id, replaysUntil }));
    return () => {
      const kept = new Map([...this.#frames, ...this.#abandoned].map((it) => [it.id, it]));
      const frames: Keyframe[] = [];
      for (const { id, replaysUntil } of saved) {
        const frame = kept.get(id);
        if (frame) frames.push(Object.assign(frame, { replaysUntil }));
        else limitReplay(frames.at(-1), replaysUntil);
      }
      this.#keepOnly(frames);
      this.end = end;
    };
  }

  wantsFrameAt(time: number, followsLoggedEdit: boolean): boolean {
    const last = this.#frames.at(-1);
    if (!last) return true;
    const gap = time - last.time;
    const edit = last.replaysUntil < Infinity ? "unlogged" : followsLoggedEdit && "logged";
    if (edit && (gap === 0 || gap >= last.bytes / COPY_RATES[edit])) return true;
    return gap >= Math.max(USUAL_GAP, (REWIND_SPAN * last.bytes) / MOST_BYTES);
  }

  add(moment: PortableMoment): void {
    const frames = this.#frames;
    frames.push({ ...moment, id: ++this.#lastId, replaysUntil: Infinity });
    if (frames.at(-2)?.time === moment.time) this.#drop(frames.length - 2);
    while (frames[1]?.time <= moment.time - REWIND_SPAN) frames.shift();
    let bytes = bytesOf(frames) + bytesOf(this.#abandoned);
    while (bytes > MOST_BYTES && frames.length + this.#abandoned.length > 1) {
      bytes -= (this.#abandoned.shift() ?? this.#drop(this.#leastMissed())).bytes;
    }
  }

  frameBefore(time: number): Keyframe | undefined {
    return this.#frames.findLast((frame) => frame.time <= time);
  }

  frameAfter(time: number): Keyframe | undefined {
    return this.#frames.find((frame) => frame.time > time);
  }

  /** The nearest time whose true state can be had again. In a crowd, few keyframes are kept. */
  nearestKnown(time: number): number {
    const last = this.frameBefore(time)?.replaysUntil ?? Infinity;
    const next = this.frameAfter(time)?.time ?? Infinity;
    return next - time < time - last ? next : Math.min(time, last);
  }

  #keepOnly(frames: Keyframe[]): void {
    const kept = new Set(frames);
    this.#abandoned = [...this.#abandoned, ...this.#frames].filter((frame) => !kept.has(frame));
    this.#frames = frames;
  }

  #drop(index: number): Keyframe {
    const [dropped] = this.#frames.splice(index, 1);
    limitReplay(this.#frames[index - 1], dropped.replaysUntil);
    return dropped;
  }

  /** The frame whose loss leaves the shortest gap, or the oldest if every gap would be long. */
  #leastMissed(): number {
    const frames = this.#frames;
    const gapWithout = (i: number): number => frames[i + 1]?.time - frames[i - 1]?.time;
    const worth = (i: number): number => (frames[i - 1].replaysUntil < Infinity ? EDIT_WORTH : 1);
    const spare = [...frames.keys()].filter((i) => gapWithout(i) < REWIND_SPAN / 2);
    return least(spare, (i) => gapWithout(i) * worth(i)) ?? 0;
  }
}
