// Turns the statuses of carom.h into errors. C says what is wrong, and this finds the place.

import { core, textAt } from "./core.js";
import { CaromError } from "./error.js";
import { camelCase, quote, refusal, within } from "./messages.js";
import type { Vector } from "./types.js";

type Fields = Record<string, unknown>;
type Culprit = [place: string, value: unknown];

/** The keys that may be at fault, where the code's own name does not give the only one. */
const SUSPECTS: Record<string, string[]> = {
  "zero-normal": ["normal", "to"],
  "dependent-basis": ["basis"],
  "bad-dimensions": ["vector", "point", "position"],
  "bad-time": ["seconds", "maxSeconds"],
  "stale-id": ["id"],
  "bad-position": ["position", "center", "points"],
  "bad-wall-speed": ["velocity"],
  "bad-wall-spin": ["spin"],
  "bad-move": ["seconds"],
  "gravity-on-table": ["gravity"],
};

function indexOfFarthest(points: Vector[]): number {
  const reach = ([x, y]: Vector): number => Math.max(Math.abs(x), Math.abs(y));
  return points.reduce((best, point, i) => (reach(point) > reach(points[best]) ? i : best), 0);
}

function findCulprit(code: string, place: string, fields: Fields): Culprit | undefined {
  // "bad-inertia-factor" is about `inertiaFactor`.
  const key = (SUSPECTS[code] ?? [camelCase(code.replace("bad-", ""))]).find(
    (name) => fields[name] !== undefined,
  );
  if (code === "bad-position" && key === "points") {
    const points = fields.points as Vector[];
    const index = indexOfFarthest(points);
    return [within(within(place, key), index), points[index]];
  }
  if (key) return [within(place, key), fields[key]];
  const findIn = (part: string): Culprit | undefined =>
    fields[part] ? findCulprit(code, within(place, part), fields[part] as Fields) : undefined;
  return findIn("ball") ?? findIn("wall");
}

/** C's message names what is at fault, which a place that ends in its key has done already. */
function withoutSubject(fault: string, place: string): string {
  const key = place.slice(place.search(/\w*$/));
  const words = key.replace(/[A-Z]/g, " $&").toLowerCase();
  return fault.replace(new RegExp(`(^|of )(an? |the )?${words} (?=must)`), "");
}

/** `fields` is what was passed to C, and `place` is where the caller had it. */
export function statusError(status: number, place = "", fields: object = {}): CaromError {
  const code = textAt(core().status_name(status));
  const fault = textAt(core().status_message(status));
  const culprit = findCulprit(code, place, fields as Fields);
  if (culprit) {
    const [where, value] = culprit;
    return refusal(code, where, `${withoutSubject(fault, where)} (got ${quote(value)})`);
  }
  return place ? refusal(code, place, fault) : new CaromError(code, `${fault}.`);
}

/** Returns a result of C, or throws if it is a status. */
export function orThrow(result: number, place?: string, fields?: object): number {
  if (result < 0) throw statusError(result, place, fields);
  return result;
}
