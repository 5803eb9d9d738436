// A drawing's names are unique among all its bodies, even those that have left the world.
import type { CaromError } from "../engine/error.js";
import { quote, refusal } from "../engine/messages.js";
import { nameTaken } from "../engine/names.js";
import { unknownWord } from "../engine/nearest.js";
import { type Body, withFields } from "./drawing.js";

export function nameOf({ fields }: Body): string | undefined {
  return "name" in fields ? fields.name : undefined;
}

export function unknownName(name: string, bodies: readonly Body[], place: string): CaromError {
  const names = bodies.flatMap((body) => nameOf(body) ?? []);
  const fault = names.length
    ? unknownWord("name", name, names)
    : `no body is named ${quote(name)}; give one a "name" in the scene`;
  return refusal("unknown-name", place, fault);
}

export function checkNames(bodies: readonly Body[]): void {
  const taken = new Set<string>();
  for (const body of bodies) {
    const name = nameOf(body);
    if (name === undefined) continue;
    if (taken.has(name)) throw nameTaken(name, "");
    taken.add(name);
  }
}

export function withoutTakenNames(added: readonly Body[], present: readonly Body[]): Body[] {
  const taken = new Set(present.map(nameOf));
  return added.map((body) => {
    const name = nameOf(body);
    if (name !== undefined && taken.has(name)) return withFields(body, { name: undefined });
    taken.add(name);
    return body;
  });
}
