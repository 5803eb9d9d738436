// What can be measured: a total such as "energy", or a body's field such as "A.speed".
import { quote, refusal } from "../engine/messages.js";
import { unknownWord } from "../engine/nearest.js";
import type { BallState, Energy, Vector } from "../engine/types.js";
import type { World } from "../engine/world.js";
import { dot, lengthOf } from "../scene/vectors.js";

export interface Quantity {
  /** Of the body. A total has none. */
  name?: string;
  field: string;
  unit: string;
  /** As "A.speed". */
  label: string;
}

type Table<Inputs extends unknown[]> = Record<
  string,
  [unit: string, read: (...inputs: Inputs) => number]
>;

/** Spinning counts as kinetic, so that the two parts add up to the total. */
const TOTALS: Table<[World, () => Energy]> = {
  time: ["s", (world) => world.time],
  energy: ["J", (_, energy) => energy().total],
  kinetic: ["J", (_, energy) => energy().kinetic + energy().rotational],
  potential: ["J", (_, energy) => energy().potential],
  momentum: ["kg·m/s", (world) => lengthOf(world.momentum())],
  balls: ["", (world) => world.ballArrays().count],
};

function energyOf(ball: BallState, gravity: Vector): number {
  const { mass, velocity, position, inertiaFactor, radius, spin } = ball;
  const squares = dot(velocity, velocity) + inertiaFactor * (radius * spin) ** 2;
  return mass * (squares / 2 - dot(gravity, position));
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
};

/** The units of a wall's tally, and of a zone's. */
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

/** Reads quantities at one moment. It asks the world for its energy only once. */
export class Gauge {
  #energy?: Energy;

  constructor(
    readonly world: World,
    readonly gravity: Vector,
    readonly find: (name: string) => number | undefined,
  ) {}

  /** Nothing while the world has no such body. Throws if the body has no such field. */
  read({ name, field, label }: Quantity): number | undefined {
    const { world } = this;
    if (name === undefined) return TOTALS[field][1](world, () => (this.#energy ??= world.energy()));
    const id = this.find(name);
    if (id === undefined) return undefined;
    const body = world.get(id);
    const isBall = "mass" in body;
    if (isBall && field in BALL_FIELDS) return BALL_FIELDS[field][1](body, this.gravity);
    // Only balls and emitters have a position, and only they have no tally.
    const tally = "position" in body ? {} : world.tally(id);
    if (field in tally) return Reflect.get(tally, field);
    const fields = Object.keys(isBall ? BALL_FIELDS : tally);
    const advice = fields.length ? `use one of ${fields.join(", ")}` : "an emitter has no fields";
    throw refusal("bad-quantity", label, `${quote(name)} has no ${field}; ${advice}`);
  }
}
