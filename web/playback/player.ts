import type { Impact, WorldEvent } from "../engine/types.js";
import { EventStream } from "../run/event-stream.js";
import type { Run } from "../run/run.js";
import { type Moment, SAME_TIME, secondsToTick } from "../run/track.js";
import { Clock, type Frame, stepInSlices } from "./clock.js";
import type { Recorder } from "./recorder.js";

const ONE_FRAME = 1 / 60;
/** Seconds that a search for the next bounce looks ahead. */
const LOOK_AHEAD = 30;
/** Seconds. Impacts as close together as this look like one, and time stops only for the first. */
const ONE_MOMENT = 0.002;
/** Impacts and events. The page hears them all, so a frame ends at this many, and time runs slower. */
const MOST_EVENTS_A_FRAME = 4096;
/** A search holds its impacts and events back until it finds a bounce, and gives up at this much. */
const MOST_EVENTS_A_SEARCH = 100_000;
/** Seconds of real time. Further behind than this, slow motion stops showing each touch. */
const MOST_LAG_FOR_TOUCHES = 0.06;

/** `explains` if the next bounce is to be stopped at and explained. */
type State =
  | { name: "playing"; explains: boolean }
  /** Playing, but time waits while the reader takes aim with a running ball. */
  | { name: "held"; explains: boolean }
  | { name: "searching"; explains: boolean; start: Moment }
  /** Going through a single frame, which under load takes several. */
  | { name: "stepping"; until: number }
  | { name: "paused" }
  | { name: "explaining"; bounce: Impact };

interface PlayerEvents {
  /** Time has started, stopped or reached a bounce. */
  changed: [];
  foundNoBounce: [];
  willRewind: [];
}

/** Says which impacts time should stop for. */
export interface BounceFilter {
  /** Whether an impact is hard enough, and on screen, to be worth stopping for. */
  isNoticeable(impact: Impact): boolean;
  /** Whether an impact's bodies are still where they met. */
  isStillInContact(impact: Impact): boolean;
  /** Returns a test that says of each coming impact whether it is the one to explain. */
  choose(): (impact: Impact) => boolean;
  /** False if it is certain that no noticeable impact comes within these seconds. */
  mayComeWithin(seconds: number): boolean;
}

/** Decides when a run's time moves. Nothing that it does changes the outcome. */
export class Player {
  readonly events = new EventStream<PlayerEvents>();
  readonly #run: Run;
  readonly #recorder: Recorder;
  readonly #bounces: BounceFilter;
  readonly #clock = new Clock();
  #state: State = { name: "playing", explains: false };
  #impacts: Impact[] = [];
  #events: WorldEvent[] = [];
  /** The last impact that time was stopped for. */
  #lastBounce?: Impact;
  /** The test for the bounce to explain, while time plays on to one. */
  #isChosen?: (impact: Impact) => boolean;
  /** A button's handler has just done a frame's worth of stepping, so the next frame does none. */
  #hasWorkedAhead = false;
  speed = 1;
  stopsAtEachBounce = false;

  constructor(run: Run, recorder: Recorder, bounces: BounceFilter) {
    this.#run = run;
    this.#recorder = recorder;
    this.#bounces = bounces;
    for (const type of ["started", "jumped"] as const)
      run.events.on(type, () => this.#forgetBounce());
  }

  get isPlaying(): boolean {
    return this.#state.name === "playing" || this.#state.name === "held";
  }

  get isSlow(): boolean {
    return this.#clock.isSlow;
  }

  /** The run is on its way to a moment that was asked for. */
  get isBusy(): boolean {
    const { name } = this.#state;
    return name === "searching" || name === "stepping" || this.#recorder.isSeeking;
  }

  get isExplaining(): boolean {
    return "explains" in this.#state ? this.#state.explains : this.#state.name === "explaining";
  }

  /** The impact at which time stands, if it is to be explained. */
  get bounce(): Impact | undefined {
    return this.#state.name === "explaining" ? this.#state.bounce : undefined;
  }

  play(): void {
    this.#enter({ name: "playing", explains: false });
  }

  pause(): void {
    if (this.#state.name !== "paused" && this.#state.name !== "explaining") this.dismiss();
  }

  /**
   * Pauses on a tick, from where a copy goes on bit for bit, if one slice of work gets there. Slow motion
   * would be seen to jump, so it stops at once.
   */
  pauseOnTick(): void {
    const seconds = this.speed < 1 ? 0 : secondsToTick(this.#run.world.time);
    if (seconds > SAME_TIME) this.#step(seconds, false);
    this.pause();
  }

  /** Stays paused, and lets go of the explanation. */
  dismiss(): void {
    this.#enter({ name: "paused" });
  }

  /** Ends any search, seek or single frame where the run now is, as an edit is about to be made there. */
  stopHere(): void {
    if (!this.isBusy) return;
    this.#recorder.endSeek();
    if (!this.isPlaying) this.dismiss();
  }

  /** Makes time wait, with the play button as it is, until `release`. */
  hold(): void {
    if (this.#state.name === "playing") this.#state = { ...this.#state, name: "held" };
  }

  release(): void {
    if (this.#state.name === "held") this.#state = { ...this.#state, name: "playing" };
  }

  /** No more frames will come until something changes. */
  rest(): void {
    this.skipGap();
    if (this.#state.name !== "playing" || !this.#state.explains) return;
    this.#state = { name: "playing", explains: false };
    this.#isChosen = undefined;
    this.events.emit("foundNoBounce");
  }

  /** The time until the next frame will not be made up. */
  skipGap(): void {
    this.#clock.stop();
  }

  stepOneFrame(): void {
    this.dismiss();
    if (this.isBusy) return;
    this.#stepUntil(this.#run.world.time + ONE_FRAME, performance.now(), ONE_FRAME);
    this.#hasWorkedAhead = this.isBusy;
  }

  /** Jumps to the next bounce. An explanation that is open moves on to it. */
  toNextBounce(): void {
    const explains = this.isExplaining || this.stopsAtEachBounce;
    this.dismiss();
    if (this.isBusy) return;
    const since = performance.now();
    this.#recorder.record();
    const start = this.#recorder.checkpoint();
    this.#state = { name: "searching", explains, start };
    if (explains) this.#choose();
    this.#search(start, explains, since);
    this.#hasWorkedAhead = this.isBusy;
  }

  /** Explains the bounce at which time stands, or else plays on to a good one and stops there. */
  explainBounce(): void {
    const { world } = this.#run;
    const standsAt = (impact?: Impact): boolean =>
      impact !== undefined &&
      Math.abs(world.time - impact.time) < SAME_TIME &&
      this.#bounces.isStillInContact(impact);
    const bounce = [this.#lastBounce, ...world.impacts(1)].find(standsAt);
    if (bounce && this.#state.name === "paused") this.#enter({ name: "explaining", bounce });
    else if (!this.#bounces.mayComeWithin(LOOK_AHEAD)) this.events.emit("foundNoBounce");
    else {
      this.#enter({ name: "playing", explains: true });
      this.#choose();
    }
  }

  seek(time: number): void {
    this.events.emit("willRewind");
    this.dismiss();
    this.#forgetBounce();
    this.#recorder.seek(time);
    this.#hasWorkedAhead = this.isBusy;
  }

  advance(frame: Frame): void {
    const { since } = frame;
    const state = this.#state;
    if (this.#hasWorkedAhead) this.#hasWorkedAhead = false;
    else if (this.#recorder.isSeeking) this.#recorder.goOn(since);
    else if (state.name === "stepping") this.#stepUntil(state.until, since);
    else if (state.name === "searching") this.#search(state.start, state.explains, since);
    else if (state.name === "playing") this.#playFrame(frame, state.explains);
    else this.skipGap();
  }

  /** The impacts and events since the last call. A search that finds nothing takes its own back. */
  takeEvents(): { impacts: Impact[]; events: WorldEvent[] } {
    if (this.#state.name === "searching") return { impacts: [], events: [] };
    return {
      impacts: this.#impacts.splice(0),
      events: [...this.#events.splice(0), ...this.#run.world.takeRemovals()],
    };
  }

  get #untoldCount(): number {
    return this.#impacts.length + this.#events.length;
  }

  /** The run has been put at another moment. */
  #forgetBounce(): void {
    if (!this.isPlaying) this.#state = { name: "paused" };
    this.#lastBounce = this.#isChosen = undefined;
    this.#impacts = [];
    this.#events = [];
  }

  #choose(): void {
    if (!this.stopsAtEachBounce) this.#isChosen = this.#bounces.choose();
  }

  #enter(state: State): void {
    this.#state = state;
    this.#isChosen = undefined;
    if (!this.isPlaying) this.#clock.stop();
    this.events.emit("changed");
  }

  #playFrame(frame: Frame, explainsOnce: boolean): void {
    const explains = explainsOnce || this.stopsAtEachBounce;
    // A slow frame ends on an impact, so that the ball is seen to touch.
    const showsTouch = this.speed < 1 && this.#clock.owed < MOST_LAG_FOR_TOUCHES * this.speed;
    const earlier = this.#lastBounce;
    const step = (seconds: number): number => this.#step(seconds, explains || showsTouch);
    this.#clock.advance(
      frame,
      this.speed,
      step,
      () => this.#lastBounce !== earlier || this.#untoldCount >= MOST_EVENTS_A_FRAME,
    );
    if (explains && this.#lastBounce !== earlier) this.#stopAtBounce(true);
  }

  #stepUntil(until: number, since: number, seconds = until - this.#run.world.time): void {
    const left = stepInSlices(seconds, (slice) => this.#step(slice, false), { since });
    this.#state = left > SAME_TIME ? { name: "stepping", until } : { name: "paused" };
  }

  /** Gives a search one frame's work. */
  #search(start: Moment, explains: boolean, since: number): void {
    const earlier = this.#lastBounce;
    const left = stepInSlices(
      start.time + LOOK_AHEAD - this.#run.world.time,
      (seconds) => this.#step(seconds, true),
      { isHalted: () => this.#lastBounce !== earlier, since },
    );
    if (this.#lastBounce !== earlier) this.#stopAtBounce(explains);
    else if (left < SAME_TIME || this.#untoldCount > MOST_EVENTS_A_SEARCH) {
      start.restore();
      this.#run.follow();
      this.#lastBounce = earlier;
      this.dismiss();
      this.events.emit("foundNoBounce");
    }
  }

  #stopAtBounce(explains: boolean): void {
    const bounce = explains && this.#lastBounce;
    this.#enter(bounce ? { name: "explaining", bounce } : { name: "paused" });
  }

  #step(wanted: number, looksForBounce: boolean): number {
    const { world } = this.#run;
    // A search records nothing, so that if it finds nothing the past can still be rewound.
    if (this.#state.name === "searching") this.#recorder.rejoin();
    else this.#recorder.record();
    const seconds = Math.min(wanted, this.#recorder.nextAt - world.time);
    const simulated = this.#run.step(seconds, looksForBounce);
    this.#events = this.#events.concat(world.events(), world.takeRemovals());
    const impacts = world.impacts();
    this.#impacts.push(...impacts);
    if (looksForBounce) {
      this.#lastBounce = impacts.find((it) => this.#isNewBounce(it)) ?? this.#lastBounce;
    }
    return simulated;
  }

  #isNewBounce(impact: Impact): boolean {
    const isSameMoment = Math.abs(impact.time - (this.#lastBounce?.time ?? Infinity)) < ONE_MOMENT;
    return (
      !isSameMoment && this.#bounces.isNoticeable(impact) && (this.#isChosen?.(impact) ?? true)
    );
  }
}
