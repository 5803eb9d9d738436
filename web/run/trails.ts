import type { BallArrays, Vector } from "../engine/types.js";
import type { World } from "../engine/world.js";
import { gapBetween } from "../scene/vectors.js";
import { type Link, listOf, newestOf, withItem } from "./linked-list.js";
import { SAME_TIME, type Track } from "./track.js";
import { addCorners, type Corner } from "./trail-corners.js";
import { type Curve, errorBetween, isJump, type PathPoint } from "./trail-curves.js";

/** Seconds that the trails of `show="trail"` last. */
const USUAL_SECONDS = 2.5;
/** Only so many of the youngest balls get those: a crowd's trails would hide the crowd. */
const MOST_USUAL_TRAILS = 60;
/** Curves that are kept of each kind. At this many the older half goes. */
const MOST_CURVES = 200_000;
/** Seconds: the least time for which the run is stopped, to follow a fast ride or see a ball born. */
const LEAST_GAP = 1 / 2000;
/** Seconds. Shorter steps, as from one impact to the next, are taken in together. */
const SAMPLE_GAP = 1 / 120;
const BYTES_A_CURVE = 250;

/** A curve that has ended, and the world's time when that was seen. */
export type PastCurve = Curve & { seenAt: number };

/** All the trails at one time. It is never changed in place, since keyframes share it. */
interface TrailState {
  time: number;
  /** The curve that each ball is on now, by its id. */
  open: ReadonlyMap<number, Curve>;
  lasting?: Link<PastCurve>;
  fading?: Link<PastCurve>;
  /** Seconds: the longest life among the fading curves, and when they were last thinned out. */
  longestFade: number;
  thinnedAt: number;
}

const EMPTY: TrailState = {
  time: 0,
  open: new Map(),
  longestFade: 0,
  thinnedAt: 0,
};

function halvedIfFull(list?: Link<PastCurve>): Link<PastCurve> | undefined {
  return list && list.length >= MOST_CURVES ? listOf(newestOf(list, MOST_CURVES / 2)) : list;
}

function vectorAt(pairs: Float64Array, index: number): Vector {
  return [pairs[2 * index], pairs[2 * index + 1]];
}

/** The paths of the balls that have trails, in metres and on the world's clock. */
export class Trails implements Track {
  readonly #world: World;
  /** Metres by which a trail may leave the true path. */
  readonly #tolerance: () => number;
  #state = EMPTY;
  #balls?: BallArrays;
  /** The corners of the steps that the state has yet to take in, if there have been any. */
  #corners?: Map<number, Corner[]>;
  /**
   * The states that moments hold, by the moments' keys: of the latest MOST_CURVES / 2 curves, and of as
   * many before. Older moments lose their trails, which would otherwise keep every curve in memory.
   */
  #remembered = [new WeakMap<object, TrailState>()];
  #curvesMade = 0;
  /** An edit may have moved a ball, or given one a trail. */
  #isStale = true;
  /** Whether any ball has a trail, or will be born with one. */
  #isNeeded = false;
  nextAt = Infinity;
  /** Goes up whenever lasting curves are taken away other than by going back in time. */
  edition = 0;
  /** Whether the youngest balls have trails without asking for them. */
  areUsual = (): boolean => false;

  constructor(world: World, tolerance: () => number) {
    this.#world = world;
    this.#tolerance = tolerance;
  }

  get state(): TrailState {
    if (this.#corners) this.#update();
    return this.#state;
  }

  /** The memory that a moment does not share with others. */
  get bytesAMoment(): number {
    return BYTES_A_CURVE * this.#state.open.size;
  }

  noteEdit(): void {
    this.#isStale = true;
  }

  noteStep(): void {
    if (!this.#isStale && !this.#isNeeded && !this.areUsual()) return;
    this.#corners ??= new Map();
    addCorners(this.#corners, this.#world);
    const dueAt = Math.min(this.nextAt, this.#state.time + SAMPLE_GAP);
    if (this.#world.time > dueAt - SAME_TIME) this.#update();
  }

  catchUp(): void {
    if (this.#isStale) this.#update();
  }

  remember(): (into: this) => void {
    const key = {};
    const { state } = this;
    this.#remembered[0].set(key, state);
    return this.#restorerOf(key);
  }

  clear(): void {
    this.#load(EMPTY);
    this.edition++;
  }

  /** The function must not hold the state itself. */
  #restorerOf(key: object): (into: Trails) => void {
    return (into) => {
      const state = this.#remembered.find((states) => states.has(key))?.get(key);
      if (state) into.#load(state);
      else into.clear();
    };
  }

  #load(state: TrailState): void {
    this.#state = state;
    this.#corners = undefined;
    this.noteEdit();
  }

  #update(): void {
    const { time } = this.#world;
    // A script has restored a snapshot of its own.
    if (time < this.#state.time) this.clear();
    this.#isStale = false;
    this.#state = { ...this.#state, time };
    this.nextAt = Infinity;
    this.#record(this.#corners);
    this.#corners = undefined;
    this.#thin();
    this.#awaitBirths();
  }

  #record(corners?: Map<number, Corner[]>): void {
    const { time, open: earlier } = this.#state;
    this.#balls = this.#world.ballArrays(this.#balls);
    const { count, ids, positions, velocities, radii, colors, trails } = this.#balls;
    const firstUsual = this.areUsual() ? count - MOST_USUAL_TRAILS : count;
    const open = new Map<number, Curve>();
    const shortened = new Set<number>();
    for (let i = 0; i < count; i++) {
      const id = ids[i];
      const trail = trails[i] ?? (i >= firstUsual && USUAL_SECONDS);
      if (!trail && earlier.size === 0) continue;
      const seconds = trail === true ? Infinity : Number(trail);
      let curve = earlier.get(id);
      if (curve?.style.seconds === Infinity && seconds < Infinity) shortened.add(id);
      if (!trail) continue;
      const isSame = curve?.style.seconds === seconds && curve.style.color === colors[i];
      const style =
        curve && isSame ? curve.style : { id, color: colors[i], seconds, isUsual: !trails[i] };
      curve = curve && (isSame ? curve : { ...curve, style });
      for (const corner of corners?.get(id)?.sort((a, b) => a.time - b.time) ?? []) {
        const [arrival, departure] = corner.pointsFor(radii[i], curve?.to) ?? [];
        if (!arrival || !departure) continue;
        if (curve) this.#end(this.#extended(curve, arrival));
        curve = { style, from: departure, to: departure };
      }
      const now = { time, position: vectorAt(positions, i), velocity: vectorAt(velocities, i) };
      open.set(id, curve ? this.#extended(curve, now) : { style, from: now, to: now });
    }
    for (const [id, curve] of earlier) if (!open.has(id)) this.#end(curve);
    this.#state.open = open;
    if (shortened.size === 0) return;
    const kept = newestOf(this.#state.lasting).filter(({ style }) => !shortened.has(style.id));
    this.#state.lasting = listOf(kept);
    this.edition++;
  }

  /** The curve that a ball is on at its next point. The last one ends where it stops fitting. */
  #extended(curve: Curve, next: PathPoint): Curve {
    const { style, from, to: last } = curve;
    const tolerance = this.#tolerance();
    if (errorBetween(from, next) <= tolerance) return { style, from, to: next };
    this.#end(curve);
    const gap = next.time - last.time;
    if (gap <= 0 || isJump(last, next)) return { style, from: next, to: next };
    // A ride's error grows with the cube of the time between its points.
    const fittingGap = gap * Math.cbrt(tolerance / errorBetween(last, next));
    this.#stopWithin(fittingGap);
    return { style, from: last, to: next };
  }

  #end(curve: Curve): void {
    const state = this.#state;
    const { style, from, to } = curve;
    const isStill = gapBetween(from.position, to.position) === 0 && !from.velocity.some(Boolean);
    if (to.time <= from.time || isStill) return;
    const kind = style.seconds === Infinity ? "lasting" : "fading";
    state[kind] = withItem(halvedIfFull(state[kind]), { style, from, to, seenAt: state.time });
    if (++this.#curvesMade % (MOST_CURVES / 2) === 0) {
      this.#remembered = [new WeakMap(), this.#remembered[0]];
    }
    if (kind === "fading") state.longestFade = Math.max(state.longestFade, style.seconds);
  }

  /** Lets go of the curves that have faded. */
  #thin(): void {
    const state = this.#state;
    const { time, fading, longestFade, thinnedAt } = state;
    if (time < thinnedAt + longestFade) return;
    const left = newestOf(fading).filter(({ style, to }) => to.time > time - style.seconds);
    state.fading = listOf(left);
    state.longestFade = left.reduce((most, { style }) => Math.max(most, style.seconds), 0);
    state.thinnedAt = time;
  }

  /** A trail starts at its emitter's mouth, so the run stops just after each birth. */
  #awaitBirths(): void {
    const sources = this.#world.emitters().filter(({ ball, count }) => ball.trail && count !== 0);
    for (const { nextIn = 0 } of sources) this.#stopWithin(nextIn + LEAST_GAP);
    const { open, fading } = this.#state;
    this.#isNeeded = sources.length + open.size > 0 || fading !== undefined;
  }

  #stopWithin(seconds: number): void {
    this.nextAt = Math.min(this.nextAt, this.#state.time + Math.max(LEAST_GAP, seconds));
  }
}
