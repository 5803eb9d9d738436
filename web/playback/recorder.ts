import type { Cause, Run } from "../run/run.js";
import { SAME_TIME } from "../run/track.js";
import { clamp } from "../scene/vectors.js";
import { stepInSlices } from "./clock.js";
import { type EditKind, type Keyframe, Timeline } from "./timeline.js";

/**
 * Keeps a run's recent past, and takes the run back to any moment of it. Until something is changed,
 * the run then goes on through the same keyframes, so that rounding cannot lead it another way.
 */
export class Recorder {
  readonly #run: Run;
  readonly #timeline = new Timeline();
  /** What has been done since the last keyframe. An unlogged edit outweighs a logged one. */
  #edit?: EditKind;
  /** The run has been changed since it was rewound, so what was recorded ahead will not happen. */
  #hasDeparted = false;
  /** The run stands where a seek has left it. */
  #isRewound = false;
  /** The keyframe that a rewound run comes to next. */
  #ahead?: Keyframe;
  /** Where a seek is going. In a large crowd a seek takes several frames to get there. */
  #target?: number;
  isOn = false;

  constructor(run: Run) {
    this.#run = run;
    run.events.on("started", () => this.#clear());
    run.events.on("edited", (cause) => this.#noteEdit(cause));
    run.events.on("rewritten", (since) => this.#noteRewrite(since));
    run.events.on("jumped", (since) => this.#noteJump(since));
  }

  get isSeeking(): boolean {
    return this.#target !== undefined;
  }

  /** The earliest, the present and the latest moment. */
  get span(): [start: number, now: number, end: number] {
    const now = this.#target ?? this.#run.world.time;
    return [Math.min(this.#timeline.start, now), now, Math.max(this.#timeline.end, now)];
  }

  /** When the run must next stop for `rejoin`. */
  get nextAt(): number {
    return this.#ahead?.time ?? Infinity;
  }

  /** The reader has made an edit, so the future that was rewound from can no longer happen. */
  forgetFuture(): void {
    this.#hasDeparted = true;
    if (!this.isSeeking) this.record();
  }

  /** Call before time goes on. */
  record(): void {
    this.rejoin();
    if (this.#ahead) return;
    const { time } = this.#run.world;
    this.#timeline.cutAt(time);
    if (this.#timeline.wantsFrameAt(time, this.#edit)) this.#addKeyframe();
  }

  /** Takes up a keyframe that the run has come to, or forgets those that it will never come to. */
  rejoin(): void {
    this.#isRewound = false;
    const ahead = this.#ahead;
    const { time } = this.#run.world;
    if (!ahead || (!this.#hasDeparted && time < ahead.time - SAME_TIME)) return;
    if (this.#hasDeparted || ahead.followsEdit || time > ahead.time + SAME_TIME) {
      this.#timeline.cutAt(Math.min(time, ahead.time - SAME_TIME));
      this.#ahead = undefined;
    } else {
      this.#restore(ahead);
      this.#run.follow();
    }
  }

  seek(time: number): void {
    const since = performance.now();
    if (!this.#isRewound) {
      this.record();
      if (!this.#ahead) this.#addKeyframe();
    }
    const target = clamp(time, this.#timeline.start, this.#timeline.end);
    const frame = this.#timeline.frameBefore(target + SAME_TIME);
    if (!frame) return;
    this.#restore(frame);
    this.#isRewound = true;
    // The scrubber's arithmetic rounds, and must not lead just past a keyframe such as the start.
    this.#target = target - frame.time < SAME_TIME ? frame.time : target;
    this.goOn(since);
  }

  /** Gives a seek one frame's work. Walls drawn since that moment stay: only the balls go back. */
  goOn(since: number): void {
    const run = this.#run;
    const left = stepInSlices((this.#target ?? 0) - run.world.time, (slice) => run.retrace(slice), {
      since,
    });
    if (left > SAME_TIME) return;
    this.#target = undefined;
    run.follow();
  }

  #clear(): void {
    this.#timeline.clear();
    this.#target = this.#ahead = undefined;
    this.#isRewound = false;
  }

  #noteEdit(cause: Cause): void {
    if (cause !== "replayed") this.#hasDeparted = true;
    if (cause === "unlogged") this.#edit = cause;
    else this.#edit ??= "logged";
  }

  #noteRewrite(since: number): void {
    this.#timeline.breakAt(since - SAME_TIME);
    this.#hasDeparted = true;
  }

  #noteJump(since: number): void {
    this.#timeline.leap(since, this.#run.world.time);
    this.#target = this.#ahead = undefined;
    this.#isRewound = false;
    this.#edit = "unlogged";
    this.#addKeyframe();
  }

  #restore(frame: Keyframe): void {
    frame.restore();
    this.#ahead = this.#timeline.frameAfter(frame.time);
    this.#hasDeparted = false;
    this.#edit = undefined;
  }

  #addKeyframe(): void {
    if (!this.isOn) return;
    this.#timeline.add({ ...this.#run.remember(), followsEdit: this.#edit === "unlogged" });
    this.#edit = undefined;
  }
}
