import type { BallArrays, Vector, WorldEvent } from "../engine/types.js";
import type { Outline } from "../scene/outline.js";
import { minus, plus, polar } from "../scene/vectors.js";
import { stationsOf } from "./activity.js";
import { type Pen, setColor, stroke, traceLine } from "./pen.js";
import { colorIndexOf } from "./theme.js";

/** Seconds of the world's time. */
const BALL_LIFE = 0.24;
const WALL_LIFE = 0.6;
const RAYS = 8;
// Lengths are pixels.
/** The least size that a burst reaches beyond its ball. */
const LEAST_REACH = 14;
const SHARD_SPACING = 9;
const SHARD_LENGTH = 7;
const SHARD_REACH = 42;
/** Degrees. Turning each shard by the golden angle scatters them evenly, and alike in every frame. */
const SCATTER = 137.5;

interface Pop {
  time: number;
  life: number;
  /** `age` runs from 0 to 1. */
  paint(pen: Pen, age: number): void;
}

function paintRays(pen: Pen, at: Vector, radius: number, age: number): void {
  const { context, camera } = pen;
  const inner = radius * camera.scale;
  const reach = Math.max(inner, LEAST_REACH) * Math.sqrt(age);
  for (let ray = 0; ray < RAYS; ray++) {
    const ends = [0.4 * inner + reach, inner + 1.3 * reach];
    traceLine(
      pen,
      ends.map((length) => plus(camera.toPixels(at), polar(length, (360 * (ray + 0.5)) / RAYS))),
    );
    stroke(pen, context.fillStyle as string, 2.5);
  }
}

function paintShards(pen: Pen, wall: Outline, age: number): void {
  const { context, theme } = pen;
  setColor(pen, "fillStyle", wall.color, theme.ink);
  context.beginPath();
  for (const [i, { at }] of stationsOf(pen, wall, SHARD_SPACING).entries()) {
    const reach = SHARD_REACH * Math.sqrt(age) * (0.3 + ((0.382 * i) % 0.7));
    const middle = plus(at, polar(reach, SCATTER * i));
    const half = polar((SHARD_LENGTH / 2) * (1 - age / 2), 50 * i + 400 * age);
    context.moveTo(...minus(middle, half));
    context.lineTo(...plus(middle, half));
  }
  stroke(pen, context.fillStyle as string, 3);
}

/** The bursts of balls that have just been crushed, and of walls that have just broken. */
export class Pops {
  #pops: Pop[] = [];

  get isShowing(): boolean {
    return this.#pops.length > 0;
  }

  /** `balls` are as they were last drawn, before the events. */
  record(
    events: readonly WorldEvent[],
    balls: BallArrays,
    wallWith: (id: number) => Outline | undefined,
  ): void {
    for (const { type, cause, time, ids } of events) {
      const wall = type === "broken" && wallWith(ids[1]);
      if (wall) {
        this.#pops.push({
          time,
          life: WALL_LIFE,
          paint: (pen, age) => paintShards(pen, wall, age),
        });
      }
      const i = cause === "crushed" ? balls.ids.subarray(0, balls.count).indexOf(ids[0]) : -1;
      if (i < 0) continue;
      const at: Vector = [balls.positions[2 * i], balls.positions[2 * i + 1]];
      const [radius, color] = [balls.radii[i], balls.colors[i]];
      const paint = (pen: Pen, age: number): void => {
        setColor(pen, "fillStyle", color, pen.theme.balls[colorIndexOf(ids[0])]);
        paintRays(pen, at, radius, age);
      };
      this.#pops.push({ time, life: BALL_LIFE, paint });
    }
  }

  paint(pen: Pen, now: number): void {
    this.#pops = this.#pops.filter(({ time, life }) => time <= now && now < time + life);
    for (const { time, life, paint } of this.#pops) {
      const age = (now - time) / life;
      pen.context.globalAlpha = 1 - age ** 2;
      paint(pen, age);
    }
    pen.context.globalAlpha = 1;
  }
}
