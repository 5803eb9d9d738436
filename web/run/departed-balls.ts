// A scene with no bounds would fill up with balls that have gone for good. They are taken out of the
// world when they are far away, and kept account of here, so that no measured value changes.
import type { BallState, Box, Vector } from "../engine/types.js";
import { holds } from "../scene/extent.js";
import { dot, minus, plus, times } from "../scene/vectors.js";
import { SAME_TIME, type Track } from "./track.js";
import type { WatchedWorld } from "./watched-world.js";

/** Seconds between looks for such balls. A whole number of the engine's ticks, so no frame rate shows. */
const SWEEP_GAP = 0.25;
/** Of the balls that have no name, only the latest so many are kept one by one. */
const MOST_LISTED = 2000;

/** Sums over some balls, which is all that their totals in free flight depend on. */
interface Sums {
  count: number;
  mass: number;
  /** The sum of mass times position, in kg·m. */
  moment: Vector;
  momentum: Vector;
  /** Joules, with spin. */
  kinetic: number;
}

/** A ball as it was last seen, with its count of impacts. */
type DepartedBall = BallState & { impacts: number };

/** The departed balls at one time. It is never changed in place, since keyframes share it. */
interface Account {
  time: number;
  gravity: Vector;
  sums: Sums;
  balls: readonly DepartedBall[];
}

const EMPTY: Account = {
  time: 0,
  gravity: [0, 0],
  sums: { count: 0, mass: 0, moment: [0, 0], momentum: [0, 0], kinetic: 0 },
  balls: [],
};

export function kineticEnergyOf({
  mass,
  velocity,
  inertiaFactor,
  radius,
  spin,
}: BallState): number {
  return (mass * (dot(velocity, velocity) + inertiaFactor * (radius * spin) ** 2)) / 2;
}

/** The sums with a ball added, or with a `sign` of −1 taken away. */
function withBall(sums: Sums, ball: BallState, sign: 1 | -1): Sums {
  const mass = sign * ball.mass;
  return {
    count: sums.count + sign,
    mass: sums.mass + mass,
    moment: plus(sums.moment, times(ball.position, mass)),
    momentum: plus(sums.momentum, times(ball.velocity, mass)),
    kinetic: sums.kinetic + sign * kineticEnergyOf(ball),
  };
}

/** A place and its rate of change after some seconds of steady acceleration. */
function flown(
  place: Vector,
  rate: Vector,
  acceleration: Vector,
  seconds: number,
): [Vector, Vector] {
  const after = plus(rate, times(acceleration, seconds));
  return [plus(place, times(plus(rate, after), seconds / 2)), after];
}

export class DepartedBalls implements Track {
  readonly #world: WatchedWorld;
  /** Where balls are swept up, if anywhere. */
  readonly #edge: () => Box | undefined;
  #account = EMPTY;
  /** The number of the last sweep that time has come to. */
  #swept = 0;

  constructor(world: WatchedWorld, edge: () => Box | undefined) {
    this.#world = world;
    this.#edge = edge;
  }

  get nextAt(): number {
    return (this.#swept + 1) * SWEEP_GAP;
  }

  /** The sums as they are now. */
  get sums(): Sums {
    const { sums, gravity, time } = this.#account;
    const weight = times(gravity, sums.mass);
    const [moment, momentum] = flown(sums.moment, sums.momentum, weight, this.#world.time - time);
    const kinetic = sums.kinetic + dot(gravity, minus(moment, sums.moment));
    return { ...sums, moment, momentum, kinetic };
  }

  /** The balls as they are now, or only the one with a name. */
  balls(name?: string): DepartedBall[] {
    const { balls, gravity, time } = this.#account;
    return balls
      .filter((ball) => name === undefined || ball.name === name)
      .map((ball) => {
        const [position, velocity] = flown(
          ball.position,
          ball.velocity,
          gravity,
          this.#world.time - time,
        );
        return { ...ball, position, velocity };
      });
  }

  catchUp(): void {
    const world = this.#world;
    const index = Math.floor((world.time + SAME_TIME) / SWEEP_GAP);
    const leaving = index > this.#swept ? this.#ballsBeyondEdge() : [];
    this.#swept = index;
    if (leaving.length + this.#account.sums.count === 0) return;
    const { gravity } = world.settings();
    if (leaving.length === 0 && `${gravity}` === `${this.#account.gravity}`) return;
    const balls = [...this.balls(), ...leaving];
    this.#account = {
      time: world.time,
      gravity,
      sums: leaving.reduce((sums, ball) => withBall(sums, ball, 1), this.sums),
      balls: balls.filter(({ name }, i) => name !== undefined || i >= balls.length - MOST_LISTED),
    };
    for (const { id } of leaving) world.lose(id, "bounds");
  }

  /** Takes a ball out of the account, as it has been erased or put back at its start. */
  forget(id: number): void {
    if (!this.#account.balls.some((ball) => ball.id === id)) return;
    const balls = this.balls();
    const sums = balls
      .filter((ball) => ball.id === id)
      .reduce((all, ball) => withBall(all, ball, -1), this.sums);
    const { time } = this.#world;
    this.#account =
      sums.count === 0
        ? EMPTY
        : { ...this.#account, time, sums, balls: balls.filter((ball) => ball.id !== id) };
  }

  remember(): (into: this) => void {
    const [account, swept] = [this.#account, this.#swept];
    return (into) => {
      into.#account = account;
      into.#swept = swept;
    };
  }

  clear(): void {
    this.#account = EMPTY;
    this.#swept = 0;
  }

  #ballsBeyondEdge(): DepartedBall[] {
    const edge = this.#edge();
    if (!edge) return [];
    const { count, ids, positions } = this.#world.ballArrays();
    return Array.from(ids.subarray(0, count))
      .filter((_, i) => !holds(edge, [positions[2 * i], positions[2 * i + 1]]))
      .map((id) => ({ ...this.#world.get(id), ...this.#world.tally<BallState>(id) }));
  }
}
