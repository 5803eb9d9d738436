import { clamp } from "../scene/vectors.js";
import { stepInSlices } from "./clock.js";
import { type Run, SAME_TIME } from "./run.js";
import { Timeline } from "./timeline.js";

/** Keeps a run's recent past, and takes the run back to any moment of it. */
export class Recorder {
  readonly #run: Run;
  readonly #timeline = new Timeline();
  #isEdited = false;
  #isRewound = false;
  /** Where a seek is going. In a large crowd it takes several frames to get there. */
  #target?: number;
  isOn = false;

  constructor(run: Run) {
    this.#run = run;
  }

  get isSeeking(): boolean {
    return this.#target !== undefined;
  }

  /** The earliest, the present and the latest moment. */
  get span(): [start: number, now: number, end: number] {
    const now = this.#target ?? this.#run.world.time;
    const end = this.#isRewound ? this.#timeline.end : now;
    return [Math.min(this.#timeline.start, now), now, end];
  }

  clear(): void {
    this.#timeline.clear();
    this.#target = undefined;
    this.#isRewound = false;
  }

  noteEdit(): void {
    this.#isEdited = true;
  }

  /** Call before time goes on. A future that was rewound from is forgotten. */
  record(): void {
    const { time } = this.#run.world;
    this.#isRewound = false;
    this.#timeline.cutAt(time);
    if (!this.isOn || !this.#timeline.wantsFrameAt(time, this.#isEdited)) return;
    this.#timeline.add({ time, followsEdit: this.#isEdited, ...this.#run.remember() });
    this.#isEdited = false;
  }

  seek(time: number): void {
    if (!this.#isRewound) this.record();
    const target = clamp(time, this.#timeline.start, this.#timeline.end);
    const frame = this.#timeline.frameBefore(target);
    if (!frame) return;
    frame.restore();
    this.#isRewound = true;
    this.#target = target;
    this.goOn();
  }

  /** Gives a seek one frame's work. Walls drawn since that moment stay: only the balls go back. */
  goOn(): void {
    const { world } = this.#run;
    const left = stepInSlices((this.#target ?? 0) - world.time, (seconds) => world.step(seconds));
    if (left > SAME_TIME) return;
    this.#target = undefined;
    this.#run.follow();
  }
}
