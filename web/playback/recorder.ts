import type { Run } from "../run/run.js";
import { type Moment, SAME_TIME } from "../run/track.js";
import { clamp } from "../scene/vectors.js";
import { stepInSlices } from "./clock.js";
import { type Keyframe, Timeline } from "./timeline.js";

/** What has happened to the run since it was last at a keyframe. */
interface Progress {
  hasLoggedEdit?: boolean;
  /** The time of the first edit that the log cannot repeat. */
  unloggedAt?: number;
  /** The run has been changed, so what was recorded ahead of it will not happen. */
  hasDiverged?: boolean;
  /** The run stands where a seek has left it. */
  isRewound?: boolean;
  /** The time of the keyframe that a rewound run comes to next. */
  aheadAt?: number;
  /** Where a seek is going. In a large crowd a seek takes several frames. */
  target?: number;
}

/**
 * Keeps a run's recent past, and takes the run back to any moment of it. Until something is changed,
 * the run then goes on through the same keyframes, so that rounding cannot lead it another way.
 */
export class Recorder {
  readonly #run: Run;
  readonly #timeline = new Timeline();
  #progress: Progress = {};
  isOn = false;

  constructor(run: Run) {
    this.#run = run;
    run.events.on("started", () => {
      this.#timeline.clear();
      this.#progress = {};
    });
    run.events.on("edited", (cause) => {
      const progress = this.#progress;
      if (cause !== "replayed") progress.hasDiverged = true;
      if (cause === "unlogged") progress.unloggedAt ??= run.world.time;
      else progress.hasLoggedEdit = true;
    });
    run.events.on("rewritten", (time) => {
      this.#timeline.breakAt(time - SAME_TIME);
      this.#progress.hasDiverged = true;
    });
  }

  get isSeeking(): boolean {
    return this.#progress.target !== undefined;
  }

  /** The earliest, the present and the latest moment. */
  get span(): [start: number, now: number, end: number] {
    const now = this.#progress.target ?? this.#run.world.time;
    return [Math.min(this.#timeline.start, now), now, Math.max(this.#timeline.end, now)];
  }

  /** The keyframes of that span, oldest first. */
  get keyframes(): Keyframe[] {
    return this.#timeline.frames;
  }

  /** When the run must next stop for `rejoin`. */
  get nextAt(): number {
    return this.#progress.aheadAt ?? Infinity;
  }

  /** The present moment with its log and its past. Restoring it leaves no trace of what came after. */
  checkpoint(): Moment {
    const { time, bytes, restore } = this.#run.rememberWithLog();
    const restorePast = this.#timeline.remember();
    const progress = { ...this.#progress };
    return {
      time,
      bytes,
      restore: () => {
        restore();
        restorePast();
        this.#progress = { ...progress };
      },
    };
  }

  /** The reader has made an edit, so the future that was rewound from can no longer happen. */
  forgetFuture(): void {
    this.#progress.hasDiverged = true;
    if (!this.isSeeking) this.record();
  }

  /** Call before time goes on. */
  record(): void {
    this.rejoin();
    const { aheadAt, unloggedAt, hasLoggedEdit = false } = this.#progress;
    if (aheadAt !== undefined) return;
    const { time } = this.#run.world;
    this.#timeline.cutAt(time);
    if (unloggedAt !== undefined) this.#timeline.breakAt(unloggedAt);
    if (this.#timeline.wantsFrameAt(time, hasLoggedEdit)) this.#addKeyframe();
  }

  /** Takes up a keyframe that the run has come to, or leaves those that it will never come to. */
  rejoin(): void {
    const progress = this.#progress;
    const { aheadAt, hasDiverged } = progress;
    const { time } = this.#run.world;
    progress.isRewound = false;
    if (aheadAt === undefined || (!hasDiverged && time < aheadAt - SAME_TIME)) return;
    const [last, ahead] = [aheadAt - SAME_TIME, aheadAt].map((it) =>
      this.#timeline.frameBefore(it),
    );
    const isOnCourse =
      !hasDiverged && time <= aheadAt + SAME_TIME && last?.replaysUntil === Infinity;
    if (isOnCourse && ahead?.time === aheadAt) {
      this.#restore(ahead);
      this.#run.follow();
    } else {
      this.#timeline.cutAt(Math.min(time, aheadAt - SAME_TIME));
      progress.aheadAt = undefined;
    }
  }

  seek(time: number): void {
    const since = performance.now();
    const timeline = this.#timeline;
    if (!this.#progress.isRewound) {
      this.record();
      if (this.#progress.aheadAt === undefined) this.#addKeyframe();
    }
    const target = timeline.nearestKnown(clamp(time, timeline.start, timeline.end));
    const frame = timeline.frameBefore(target + SAME_TIME);
    if (!frame) return;
    this.#restore(frame);
    this.#progress.isRewound = true;
    // The scrubber's arithmetic rounds, and must not lead just past a keyframe such as the start.
    this.#progress.target = target - frame.time < SAME_TIME ? frame.time : target;
    this.goOn(since);
  }

  /** Gives a seek one frame's work. Walls drawn since that moment stay: only the balls go back. */
  goOn(since: number): void {
    const run = this.#run;
    const seconds = (this.#progress.target ?? 0) - run.world.time;
    const left = stepInSlices(seconds, (slice) => run.retrace(slice), { since });
    // What happens on the way to a rewound moment has been told once already.
    run.world.takeRemovals();
    if (left <= SAME_TIME) this.endSeek();
  }

  /** Leaves the run where a seek has got to, with the drawing as it now is. */
  endSeek(): void {
    if (!this.isSeeking) return;
    this.#progress.target = undefined;
    this.#run.follow();
  }

  #restore(frame: Keyframe): void {
    frame.restore();
    this.#progress = { aheadAt: this.#timeline.frameAfter(frame.time)?.time };
  }

  #addKeyframe(): void {
    if (!this.isOn) return;
    this.#timeline.add(this.#run.remember());
    this.#progress = {};
  }
}
