// What can be measured: a total such as "energy", or a body's field such as "A.speed".

import { quote, refusal } from "../engine/messages.js";
import { unknownWord } from "../engine/nearest.js";
import type { BallState, Impact, Vector } from "../engine/types.js";
import { kineticEnergyOf } from "../run/departed-balls.js";
import type { Run } from "../run/run.js";
import { dot, lengthOf, plus } from "../scene/vectors.js";

export interface Quantity {
  /** The body's name. A total has none. */
  name?: string;
  field: string;
  unit: string;
  /** The whole name, such as "A.speed". */
  label: string;
}

type Table<Inputs extends unknown[]> = Record<
  string,
  [unit: string, read: (...inputs: Inputs) => number]
>;

/** The totals of all the balls, with those that have been swept up far away. */
interface Totals {
  time: number;
  count: number;
  impacts: number;
  /** Spinning counts as kinetic, so that the two parts add up to the total. */
  kinetic: number;
  potential: number;
  momentum: Vector;
}

const TOTALS: Table<[Totals]> = {
  time: ["s", ({ time }) => time],
  energy: ["J", ({ kinetic, potential }) => kinetic + potential],
  kinetic: ["J", ({ kinetic }) => kinetic],
  potential: ["J", ({ potential }) => potential],
  momentum: ["kg·m/s", ({ momentum }) => lengthOf(momentum)],
  px: ["kg·m/s", ({ momentum }) => momentum[0]],
  py: ["kg·m/s", ({ momentum }) => momentum[1]],
  balls: ["", (totals) => totals.count],
  impacts: ["", ({ impacts }) => impacts],
};

function totalsOf({ world, departed, gravity }: Run): Totals {
  const { sums } = departed;
  const { kinetic, rotational, potential } = world.energy();
  return {
    time: world.time,
    impacts: world.impactCount,
    // The count and the momentum each visit every ball, so they are worked out only when asked for.
    get count() {
      return world.ballArrays().count + sums.count;
    },
    kinetic: kinetic + rotational + sums.kinetic,
    potential: potential - dot(gravity, sums.moment),
    get momentum() {
      return plus(world.momentum(), sums.momentum);
    },
  };
}

function energyOf(ball: BallState, gravity: Vector): number {
  return kineticEnergyOf(ball) - ball.mass * dot(gravity, ball.position);
}

export const BALL_FIELDS: Table<[BallState, gravity: Vector]> = {
  x: ["m", (ball) => ball.position[0]],
  y: ["m", (ball) => ball.position[1]],
  vx: ["m/s", (ball) => ball.velocity[0]],
  vy: ["m/s", (ball) => ball.velocity[1]],
  speed: ["m/s", (ball) => lengthOf(ball.velocity)],
  spin: ["rad/s", (ball) => ball.spin],
  mass: ["kg", (ball) => ball.mass],
  energy: ["J", energyOf],
  momentum: ["kg·m/s", (ball) => ball.mass * lengthOf(ball.velocity)],
  px: ["kg·m/s", (ball) => ball.mass * ball.velocity[0]],
  py: ["kg·m/s", (ball) => ball.mass * ball.velocity[1]],
};

/** The units of the bodies' tallies. */
const TALLY_FIELDS: Record<string, [unit: string]> = {
  impacts: [""],
  impulse: ["N·s"],
  entered: [""],
  inside: [""],
};

export const TOTAL_NAMES = Object.keys(TOTALS);

/** `others` are words that the caller takes too, and that a refusal should list. */
export function parseQuantity(text: string, place: string, others: string[] = []): Quantity {
  const dotAt = text.lastIndexOf(".");
  const name = dotAt < 0 ? undefined : text.slice(0, dotAt).trim();
  const typed = text.slice(dotAt + 1).trim();
  const field = typed.toLowerCase();
  const table = name === undefined ? TOTALS : { ...BALL_FIELDS, ...TALLY_FIELDS };
  if (Object.hasOwn(table, field)) {
    return { name, field, unit: table[field][0], label: name ? `${name}.${field}` : field };
  }
  const fault =
    name === undefined
      ? `${unknownWord("quantity", typed, [...TOTAL_NAMES, ...others])}, or a name and a field, as "A.speed"`
      : unknownWord("field", typed, Object.keys(table));
  throw refusal("unknown-word", place, fault);
}

function ballBefore(impacts: readonly Impact[], ball: BallState): BallState {
  const first = impacts.find(({ ids }) => ids.includes(ball.id));
  return first ? { ...ball, velocity: first.before[first.ids.indexOf(ball.id)] } : ball;
}

/** Reads quantities at one moment. It works out the totals only once. */
export class Gauge {
  #totals?: Totals;

  /** A ball that is in one of the impacts `before` is read with the velocity that it had until then. */
  constructor(
    readonly run: Run,
    readonly find: (name: string) => number | undefined,
    readonly before: readonly Impact[] = [],
  ) {}

  /** The value, or nothing while the run has no such body. Throws if the body has no such field. */
  read({ name, field, label }: Quantity): number | undefined {
    const { world, departed, gravity } = this.run;
    if (name === undefined) {
      this.#totals ??= totalsOf(this.run);
      return TOTALS[field][1](this.#totals);
    }
    const id = this.find(name);
    const [body] = id === undefined ? departed.balls(name) : [world.get(id)];
    if (!body) return undefined;
    const isBall = "mass" in body;
    if (isBall && field in BALL_FIELDS) {
      return BALL_FIELDS[field][1](ballBefore(this.before, body), gravity);
    }
    const hasDeparted = "impacts" in body;
    const tally = hasDeparted
      ? { impacts: body.impacts }
      : "rate" in body
        ? {}
        : world.tally(body.id);
    if (field in tally) return Reflect.get(tally, field);
    const fields = Object.keys({ ...(isBall && BALL_FIELDS), ...tally });
    const advice = fields.length ? `use one of ${fields.join(", ")}` : "an emitter has no fields";
    throw refusal("bad-quantity", label, `${quote(name)} has no ${field}; ${advice}`);
  }
}
