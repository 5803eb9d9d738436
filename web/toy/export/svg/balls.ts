// The balls of a moving SVG. They are read from the world between frames too, and at each impact.
import type { BallArrays, Impact, Vector, WorldEvent } from "../../../engine/types.js";
import type { Run } from "../../../run/run.js";
import { clamp, gapBetween, lengthOf, plus, times } from "../../../scene/vectors.js";
import type { Camera } from "../../../view/camera.js";
import type { Shape } from "./shapes.js";
import { poseOf, Track } from "./track.js";
import { type Trail, trailMarkup } from "./trail.js";

/** Pixels that the fastest ball goes between two readings, within these seconds. */
const STRIDE = 3;
const [SHORTEST_GAP, LONGEST_GAP] = [1 / 2000, 1 / 240];
/** Seconds after an emitter's turn at which its ball is surely there. */
const JUST_AFTER = 1e-5;
/** Pixels beyond what its speed allows, from which a ball has been put elsewhere. */
const LEAST_JUMP = 2;

/** A ball at one time, in pixels. */
interface Reading {
  time: number;
  at: Vector;
  velocity: Vector;
}

/** A ball from its coming, or from a jump, to its going or its next jump. */
interface Stretch {
  color: string;
  trail?: Trail;
  track: Track;
  last: Reading;
  /** The time of its latest event since that reading. */
  eventAt?: number;
}

/** The disc that the screen draws for a ball. */
type DiscOf = (balls: BallArrays, index: number) => Shape;

function placeAt({ time, at, velocity }: Reading, when: number): Vector {
  return plus(at, times(velocity, when - time));
}

function goOn({ track }: Stretch, time: number, [x, y]: Vector): void {
  track.add(time, { x, y });
}

/** Ends a stretch at the event that took its ball away, or else now. Returns that time. */
function end(stretch: Stretch, now: number): number {
  const time = stretch.eventAt ?? now;
  goOn(stretch, time, placeAt(stretch.last, time));
  stretch.track.end = time;
  return time;
}

export class BallTracks {
  readonly #run: Run;
  readonly #camera: Camera;
  readonly #discOf: DiscOf;
  readonly #all: Stretch[] = [];
  readonly #byId = new Map<number, Stretch>();
  #balls: BallArrays;
  /** How many different balls there have been. */
  count = 0;
  /** Seconds after which the balls should be read again. */
  gap = SHORTEST_GAP;

  constructor(run: Run, camera: Camera, discOf: DiscOf) {
    this.#run = run;
    this.#camera = camera;
    this.#discOf = discOf;
    this.#balls = run.world.ballArrays();
  }

  get trackCount(): number {
    return this.#all.length;
  }

  /** `now` is the present, in the figure's time. */
  hear(events: readonly WorldEvent[], now: number): void {
    for (const { ids, time } of events) {
      const stretch = this.#byId.get(ids[0]);
      if (stretch) stretch.eventAt = now - (this.#run.world.time - time);
    }
  }

  /** Reads every ball or, if time has stopped for some impacts, only theirs. */
  read(time: number, impacts?: readonly Impact[]): void {
    const [world, camera] = [this.#run.world, this.#camera];
    const { count, ids, positions, velocities } = world.ballArrays(this.#balls);
    const struck = impacts && new Set(impacts.flatMap((impact) => impact.ids));
    let fastest = 0;
    for (let i = 0; i < count; i++) {
      if (struck && !struck.has(ids[i])) continue;
      const at = camera.toPixels([positions[2 * i], positions[2 * i + 1]]);
      const velocity = times([velocities[2 * i], -velocities[2 * i + 1]], camera.scale);
      fastest = Math.max(fastest, lengthOf(velocity));
      this.#note(i, { time, at, velocity });
    }
    if (struck) return;
    const emitters = world.emitters().filter(({ count }) => count !== 0);
    const turns = emitters.map(({ nextIn = 0 }) => nextIn + JUST_AFTER);
    this.gap = Math.min(clamp(STRIDE / fastest, SHORTEST_GAP, LONGEST_GAP), ...turns);
    for (const [id, stretch] of this.#byId) {
      if (stretch.last.time === time) continue;
      end(stretch, time);
      this.#byId.delete(id);
    }
  }

  markup(seconds: number): string {
    const trails = this.#all.flatMap(({ track, color, trail }) =>
      trail ? trailMarkup(track, color, trail, seconds) : [],
    );
    return [...trails, ...this.#all.map(({ track }) => track.markup(seconds))].join("\n");
  }

  #note(index: number, reading: Reading): void {
    const id = this.#balls.ids[index];
    const stretch = this.#byId.get(id);
    if (!stretch) {
      this.count++;
      this.#begin(index, reading, reading.time);
      return;
    }
    const { last } = stretch;
    const speed = Math.max(lengthOf(last.velocity), lengthOf(reading.velocity));
    if (gapBetween(last.at, reading.at) > speed * (reading.time - last.time) + LEAST_JUMP) {
      this.#begin(index, reading, end(stretch, reading.time));
      return;
    }
    goOn(stretch, reading.time, reading.at);
    stretch.last = reading;
    stretch.eventAt = undefined;
    const life = this.#run.trails.state.open.get(id)?.style.seconds;
    if (life) stretch.trail = { life, until: reading.time + LONGEST_GAP };
  }

  #begin(index: number, last: Reading, start: number): void {
    const disc = this.#discOf(this.#balls, index);
    const track = new Track(poseOf({ ...disc, at: placeAt(last, start) } as Shape), start);
    const stretch = { color: `${disc.paint.fill}`, track, last };
    goOn(stretch, last.time, last.at);
    this.#byId.set(this.#balls.ids[index], stretch);
    this.#all.push(stretch);
  }
}
