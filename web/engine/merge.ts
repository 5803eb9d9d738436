// How `update` and `configure` lay changes over the present fields.
import { quote, refusal } from "./messages.js";
import { isRecord, SCENE_KEYS } from "./shapes.js";

export type Fields = Record<string, unknown>;

export function checkChanges(changes: unknown, place: string): Fields {
  if (isRecord(changes)) return changes;
  throw refusal("bad-type", place, `must be an object of fields to change (got ${quote(changes)})`);
}

/** A cleared key stays, as `undefined`, so that a misspelt one is still refused. */
export function merge(present: object, changes: Fields): Fields {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const own = Object.fromEntries(given.map(([key, value]) => [key, value ?? undefined]));
  // A class's getters are not its own keys. They stay inherited, since a check reads the inherited
  // fields that it knows, and refuses only unknown keys that are an object's own.
  const inherited: Fields = {};
  const merged: Fields = { ...present, ...own };
  for (const key of SCENE_KEYS) {
    const value = Object.hasOwn(changes, key) ? undefined : changes[key];
    if (value !== undefined) (key in merged ? merged : inherited)[key] = value ?? undefined;
  }
  return Object.keys(inherited).length > 0 ? Object.setPrototypeOf(merged, inherited) : merged;
}

export function without(present: object, keys: string[]): Fields {
  return Object.fromEntries(Object.entries(present).filter(([key]) => !keys.includes(key)));
}
