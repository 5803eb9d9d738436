// One number through time, as the fewest SMIL keyframes that stay near its samples.
import { clamp } from "../../../scene/vectors.js";
import type { Attributes } from "../../sharing/snippet.js";
import { element, short } from "./shapes.js";

/** Samples that wait to be fitted, at most. */
const BATCH = 1024;

/**
 * The end of a stretch. At the share u of its time, the value has made u + bend·u·(1 − u) of its change.
 * That is a parabola, as a flight is, and a key spline can follow it while `bend` is from −1 to 1.
 */
interface Key {
  time: number;
  value: number;
  bend: number;
}

function valueBetween(from: Omit<Key, "bend">, to: Key, time: number): number {
  const u = (time - from.time) / (to.time - from.time);
  return from.value + (to.value - from.value) * (u + to.bend * u * (1 - u));
}

function splineOf({ bend }: Key): string {
  const controls = [1, 1 + bend, 2, 2 + bend].map((thirds) => short(thirds / 3, 4));
  return bend === 0 ? "0 0 1 1" : controls.join(" ");
}

/** An animation that takes `seconds` and repeats. */
export function loop(seconds: number, times: number[], attributes: Attributes): string {
  return element("type" in attributes ? "animateTransform" : "animate", {
    ...attributes,
    keyTimes: times.map((time) => short(clamp(time / seconds, 0, 1), 6)).join(";"),
    dur: `${short(seconds, 6)}s`,
    repeatCount: "indefinite",
  });
}

export class Curve {
  readonly #tolerance: number;
  readonly #keys: Key[] = [];
  /** The samples from the last key on. */
  #times: number[] = [];
  #values: number[] = [];

  constructor(tolerance: number) {
    this.#tolerance = tolerance;
  }

  add(time: number, value: number): void {
    const last = this.#times.length - 1;
    if (time <= this.#times[last]) return;
    if (last < 0) this.#keys.push({ time, value, bend: 0 });
    // A level stretch needs only its ends.
    if (value === this.#values[last] && value === this.#values[last - 1]) this.#times[last] = time;
    else {
      this.#times.push(time);
      this.#values.push(value);
    }
    while (this.#times.length > BATCH) this.#fitOne();
  }

  get keys(): readonly Key[] {
    while (this.#times.length > 1) this.#fitOne();
    return this.#keys;
  }

  /** The fitted value, which stays level before the first sample and after the last. */
  at(time: number): number {
    const { keys } = this;
    const next = keys.findIndex((key) => key.time > time);
    return next > 0 ? valueBetween(keys[next - 1], keys[next], time) : (keys.at(next) as Key).value;
  }

  /** The element that animates an attribute, or nothing if the value stays as it starts. */
  animation(
    seconds: number,
    attributes: Attributes,
    write: (value: number) => string = short,
  ): string {
    const keys = [...this.keys];
    const [first, last] = [keys[0], keys[keys.length - 1]];
    if (keys.every(({ value }) => Math.abs(value - first.value) <= this.#tolerance)) return "";
    if (first.time > 0) keys.unshift({ ...first, time: 0 });
    if (last.time < seconds * (1 - 1e-7)) keys.push({ ...last, time: seconds, bend: 0 });
    const splines = { calcMode: "spline", keySplines: keys.slice(1).map(splineOf).join(";") };
    return loop(
      seconds,
      keys.map(({ time }) => time),
      {
        ...attributes,
        values: keys.map(({ value }) => write(value)).join(";"),
        ...(keys.some(({ bend }) => bend !== 0) && splines),
      },
    );
  }

  /** The key at a sample, if a line or a parabola to it stays near all the samples before. */
  #keyAt(end: number): Key | undefined {
    const [times, values] = [this.#times, this.#values];
    const from = { time: times[0], value: values[0] };
    const middle = end >> 1;
    const u = (times[middle] - from.time) / (times[end] - from.time);
    const share = (values[middle] - from.value) / (values[end] - from.value);
    const bends = [0, clamp((share - u) / (u * (1 - u)), -1, 1) || 0];
    return bends
      .map((bend) => ({ time: times[end], value: values[end], bend }))
      .find((key) => {
        for (let i = 1; i < end; i++)
          if (Math.abs(valueBetween(from, key, times[i]) - values[i]) > this.#tolerance)
            return false;
        return true;
      });
  }

  /** Makes a key of the furthest sample that can be one, which it finds by doubling and then halving. */
  #fitOne(): void {
    let [good, bad] = [1, this.#times.length];
    while (bad - good > 1) {
      const trial = Math.min(2 * good, (good + bad) >> 1);
      if (this.#keyAt(trial)) good = trial;
      else bad = trial;
    }
    this.#keys.push(this.#keyAt(good) as Key);
    this.#times.splice(0, good);
    this.#values.splice(0, good);
  }
}
