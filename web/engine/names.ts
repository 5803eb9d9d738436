import { quote, refusal, within } from "./messages.js";

/** Below this many names, pruning is not worth a pass over them. */
const SMALL_TABLE = 1024;

/** The names of a world's bodies. C removes balls unasked, so `isAlive` says which still count. */
export class Names {
  readonly #isAlive: (id: number) => boolean;
  #byId = new Map<number, string>();
  #byName = new Map<string, number>();
  /** The names that bodies had when they lost them, for the last step's events. */
  readonly #former = new Map<number, string>();
  #crowdedSize = SMALL_TABLE;

  constructor(isAlive: (id: number) => boolean) {
    this.#isAlive = isAlive;
  }

  find(name: string): number | undefined {
    const id = this.#byName.get(name);
    return id !== undefined && this.#isAlive(id) ? id : undefined;
  }

  /** Gives a reported body its name, if it has one. */
  attach<Body extends { id: number; name?: string }>(body: Body): Body {
    const name = this.#byId.get(body.id);
    if (name !== undefined) body.name = name;
    return body;
  }

  /** The name that a body had, if it has gone. */
  ofDeparted(id: number): string | undefined {
    const name = this.#byId.get(id) ?? this.#former.get(id);
    return name === undefined || this.#isAlive(id) ? undefined : name;
  }

  /** Call before a step, whose events are about bodies that are there now. */
  forgetFormer(): void {
    if (this.#former.size > 0) this.#former.clear();
  }

  /** Throws unless `name` may be given to the body at `place`, which has `id` if it exists. */
  checkFree(name: string | undefined, place: string, id?: number): void {
    if (name === undefined) return;
    if (!name.trim()) {
      const fault = `must not be blank; give a name such as "A", or none (got ${quote(name)})`;
      throw refusal("bad-name", within(place, "name"), fault);
    }
    if ((this.find(name) ?? id) !== id) throw nameTaken(name, place);
  }

  set(id: number, name: string | undefined): void {
    this.#forget(id);
    if (name === undefined) return;
    this.#forget(this.#byName.get(name) ?? id);
    this.#byId.set(id, name);
    this.#byName.set(name, id);
    if (this.#byId.size > this.#crowdedSize) this.#prune();
  }

  save(): [id: number, name: string][] {
    return [...this.#byId];
  }

  load(saved: readonly [id: number, name: string][]): void {
    this.#byId = new Map(saved);
    this.#byName = new Map(saved.map(([id, name]) => [name, id]));
  }

  #forget(id: number): void {
    const name = this.#byId.get(id);
    if (name === undefined) return;
    this.#byName.delete(name);
    this.#byId.delete(id);
    if (!this.#isAlive(id)) this.#former.set(id, name);
  }

  #prune(): void {
    for (const id of this.#byId.keys()) if (!this.#isAlive(id)) this.#forget(id);
    this.#crowdedSize = SMALL_TABLE + 2 * this.#byId.size;
  }
}

export function nameTaken(name: string, place: string): Error {
  const fault = `another body is already named ${quote(name)}; give each a name of its own`;
  return refusal("duplicate-name", within(place, "name"), fault);
}
