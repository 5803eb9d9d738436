import type { Impact } from "../engine/types.js";
import { Clock, stepInSlices } from "./clock.js";
import type { Recorder } from "./recorder.js";
import { type Run, SAME_TIME } from "./run.js";

const ONE_FRAME = 1 / 60;
/** Seconds that a search for the next bounce looks ahead. */
const LOOK_AHEAD = 30;
/** A crowd has far more impacts in a frame than any listener could use. */
const MOST_IMPACTS_A_FRAME = 64;
/** Seconds of real time. Further behind than this, slow motion stops showing each touch. */
const MOST_LAG_FOR_TOUCHES = 0.06;

export interface PlayerListener {
  /** It has started, stopped or reached a bounce. */
  changed(): void;
  /** Whether an impact is hard enough, and on screen, to be worth stopping for. */
  isNoticeable(impact: Impact): boolean;
  foundNoBounce(): void;
}

/** Decides when a run's time moves. Nothing that it does changes the outcome. */
export class Player {
  readonly #run: Run;
  readonly #recorder: Recorder;
  readonly #listener: PlayerListener;
  readonly #clock = new Clock();
  #impacts: Impact[] = [];
  #isHalted = false;
  /** Seconds left in a search for the next bounce. */
  #searchLeft = 0;
  #searchStart?: { restore(): void };
  #stopsOnce = false;
  isPlaying = true;
  /** Time waits while the reader takes aim with a running ball. */
  isHeld = false;
  speed = 1;
  stopsAtEachBounce = false;
  /** The impact at which time stands, if it is to be explained. */
  bounce?: Impact;

  constructor(run: Run, recorder: Recorder, listener: PlayerListener) {
    this.#run = run;
    this.#recorder = recorder;
    this.#listener = listener;
  }

  get isSlow(): boolean {
    return this.#clock.isSlow;
  }

  /** It is on its way to a moment that was asked for. */
  get isBusy(): boolean {
    return this.#searchLeft > 0 || this.#recorder.isSeeking;
  }

  get isExplaining(): boolean {
    return this.#stopsOnce || this.bounce !== undefined;
  }

  play(): void {
    this.#setPlaying(true);
  }

  pause(): void {
    if (this.isPlaying || this.#searchLeft > 0) this.#setPlaying(false);
  }

  /** Stays paused, and lets go of the explanation. */
  dismiss(): void {
    this.#setPlaying(false);
  }

  /** The world has started again. */
  forgetBounce(): void {
    this.bounce = undefined;
    this.#searchLeft = 0;
    this.#impacts = [];
  }

  /** No more frames will come until something changes. */
  rest(): void {
    this.skipGap();
    if (!this.#stopsOnce) return;
    this.#stopsOnce = false;
    this.#listener.foundNoBounce();
  }

  /** The time until the next frame will not be made up. */
  skipGap(): void {
    this.#clock.stop();
  }

  stepOneFrame(): void {
    this.dismiss();
    const end = this.#run.world.time + ONE_FRAME;
    const step = (seconds: number): number => this.#step(seconds, false);
    if (!this.isBusy) stepInSlices(end - this.#run.world.time, step);
  }

  /** Jumps there. An explanation that is open moves on to it. */
  toNextBounce(): void {
    const explains = this.isExplaining;
    this.dismiss();
    this.#stopsOnce = explains;
    if (this.#recorder.isSeeking) return;
    this.#recorder.record();
    this.#searchStart = this.#run.remember();
    this.#searchLeft = LOOK_AHEAD;
    this.#search();
  }

  /** Explains the bounce at which time stands, or else plays on to the next and stops there. */
  explainBounce(): void {
    const { world } = this.#run;
    const [last] = world.impacts(1);
    if (!this.isPlaying && !this.bounce && last && world.time - last.time < SAME_TIME) {
      this.bounce = last;
      this.#listener.changed();
      return;
    }
    this.play();
    this.#stopsOnce = true;
  }

  seek(time: number): void {
    this.dismiss();
    this.#recorder.seek(time);
  }

  advance(frameAt: number): void {
    if (this.#recorder.isSeeking) this.#recorder.goOn();
    else if (this.#searchLeft > 0) this.#search();
    else if (this.isHeld) this.skipGap();
    else if (this.isPlaying) this.#playFrame(frameAt);
  }

  /** The first impacts since the last call. */
  takeImpacts(): Impact[] {
    return this.#impacts.splice(0);
  }

  #setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    this.bounce = undefined;
    this.#stopsOnce = false;
    this.#searchLeft = 0;
    this.#searchStart = undefined;
    if (!isPlaying) this.#clock.stop();
    this.#listener.changed();
  }

  #playFrame(frameAt: number): void {
    const explains = this.#stopsOnce || this.stopsAtEachBounce;
    // A slow frame ends on an impact, so that the ball is seen to touch.
    const showsTouch = this.speed < 1 && this.#clock.owed < MOST_LAG_FOR_TOUCHES * this.speed;
    const step = (seconds: number): number => this.#step(seconds, explains || showsTouch);
    this.#isHalted = false;
    this.#clock.advance(frameAt, this.speed, step, () => this.#isHalted);
    if (this.#isHalted && explains) this.#stopAtBounce(true);
  }

  #search(): void {
    const step = (seconds: number): number => this.#step(seconds, true);
    this.#isHalted = false;
    this.#searchLeft = stepInSlices(this.#searchLeft, step, () => this.#isHalted);
    if (this.#isHalted) this.#stopAtBounce(this.#stopsOnce || this.stopsAtEachBounce);
    else if (this.#searchLeft <= 0) {
      // The search has recorded nothing, so the past can still be rewound.
      this.#searchStart?.restore();
      this.#run.follow();
      this.dismiss();
      this.#listener.foundNoBounce();
    }
  }

  #stopAtBounce(explains: boolean): void {
    this.dismiss();
    if (explains) [this.bounce] = this.#run.world.impacts();
  }

  #step(wanted: number, haltsAtBounce: boolean): number {
    const { world } = this.#run;
    if (this.#run.nextDrop <= world.time + SAME_TIME) this.#run.follow();
    if (this.#searchLeft <= 0) this.#recorder.record();
    const { time, impactCount } = world;
    const seconds = Math.min(wanted, this.#run.nextDrop - time);
    let simulated = seconds;
    if (haltsAtBounce) {
      const impact = world.stepToImpact(seconds);
      if (impact) simulated = world.time - time;
      if (impact) this.#isHalted = this.#listener.isNoticeable(impact);
    } else simulated = world.step(seconds);
    const room = MOST_IMPACTS_A_FRAME - this.#impacts.length;
    if (room > 0 && world.impactCount > impactCount) this.#impacts.push(...world.impacts(room));
    return simulated;
  }
}
