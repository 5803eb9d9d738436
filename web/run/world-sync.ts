import { CaromError } from "../engine/error.js";
import type { Ball, EmitterState, Move, Wall, WallState } from "../engine/types.js";
import { movesItself } from "../scene/activity.js";
import type { Body } from "../scene/drawing.js";
import type { WatchedWorld } from "./watched-world.js";

export interface Placement {
  body: Body;
  id: number;
  /** The body is an emitter that pours from the reader's hand, and is in no drawing. */
  isPouring?: boolean;
  /** The last move of a wall that the reader carries, and the world's time at its start. */
  carry?: Required<Move> & { since: number };
}

const OUTLINE_KEYS = ["points", "center", "radius", "from", "to", "pivot"];
const MOTION_KEYS = ["velocity", "spin", "reverseEvery", "reverseIn"];

/** The keys of the fields that differ. A drawing shares the values that an edit leaves alone. */
export function changedKeys(before: object, after: object): string[] {
  const differs = (key: string): boolean => Reflect.get(before, key) !== Reflect.get(after, key);
  return Object.keys({ ...before, ...after }).filter(differs);
}

/** The fields that differ, with `null` for those that have gone. */
function changesBetween(before: object, after: object): Record<string, unknown> {
  const [old, next] = [before, after] as Record<string, unknown>[];
  const changeOf = (key: string): unknown =>
    key === "ball" ? changesBetween(old.ball ?? {}, next.ball ?? {}) : (next[key] ?? null);
  return Object.fromEntries(changedKeys(before, after).map((key) => [key, changeOf(key)]));
}

/** How much of a wall's carry is still to come, from 1 down to 0. */
export function shareLeftOf({ carry }: Placement, now: number): number {
  return carry ? Math.max(0, 1 - (now - carry.since) / carry.seconds) : 0;
}

/**
 * A wall that has left its start, or is still being carried there, goes to it when its outline or its
 * motion is changed, or the world would no longer be doing what the drawing says. A steady spin can
 * change where it is.
 */
function restartOfWall(placed: Placement, after: Wall, now: number): object | undefined {
  const before = placed.body.fields as Wall;
  if (!movesItself(before) && shareLeftOf(placed, now) === 0) return undefined;
  const startKeys = [...OUTLINE_KEYS, ...MOTION_KEYS];
  const changed = changedKeys(before, after).filter((key) => startKeys.includes(key));
  const isSpinChange = `${changed}` === "spin" && after.spin && !after.reverseEvery;
  if (changed.length === 0 || isSpinChange) return undefined;
  const given = startKeys.filter((key) => key in after || key === "reverseIn");
  return Object.fromEntries(given.map((key) => [key, Reflect.get(after, key) ?? null]));
}

/** A total that is not valid stays as it is, for the world to refuse. */
function remainderOf(total: number, used: number, least: number): number {
  return Number.isInteger(total) && total >= least ? Math.max(least, total - used) : total;
}

/** Returns false if the body has already left the world. */
export function ifAlive(edit: () => void): boolean {
  try {
    edit();
    return true;
  } catch (error) {
    if (error instanceof CaromError && error.code === "stale-id") return false;
    throw error;
  }
}

/** Keeps a world's bodies in step with a drawing's, by telling the world only what differs. */
export class WorldSync {
  #byKey = new Map<number, Placement>();

  /** `forget` hears of a body that had left the world, and has now been erased or added again. */
  constructor(
    readonly world: WatchedWorld,
    readonly forget: (id: number) => void,
  ) {}

  get(key: number): Placement | undefined {
    return this.#byKey.get(key);
  }

  withId(id: number): Placement | undefined {
    return [...this.#byKey.values()].find((placement) => placement.id === id);
  }

  /** Records a body that the world already has. */
  note(placement: Placement): void {
    this.#byKey.set(placement.body.key, placement);
    if (placement.isPouring) this.world.pourEmitterIds.add(placement.id);
  }

  /** Records all the bodies of a world that has been restored. */
  reset(placements: readonly Placement[]): void {
    this.#byKey = new Map();
    this.world.pourEmitterIds.clear();
    for (const placement of placements) this.note(placement);
  }

  remember(): (into: WorldSync) => void {
    const placements = [...this.#byKey.values()];
    return (into) => into.reset(placements);
  }

  /** Adds the body, or changes the one with its key. */
  put(body: Body): void {
    const placed = this.get(body.key);
    if (placed?.body === body || body.kind === "note") return;
    this.#freeName(body.fields.name, placed?.id);
    const updated = placed && this.#update(placed, body);
    this.note(updated ?? { ...placed, body, id: this.#add(body), carry: undefined });
  }

  addPourEmitter(body: Body): void {
    this.note({ body, id: this.#add(body), isPouring: true });
  }

  remove(key: number): void {
    const placed = this.get(key);
    if (placed && !ifAlive(() => this.world.remove(placed.id))) this.forget(placed.id);
    this.#byKey.delete(key);
  }

  /** Leaves the world with just these bodies, and any that pour. */
  follow(bodies: readonly Body[]): void {
    const keys = new Set(bodies.map((body) => body.key));
    for (const [key, { isPouring }] of this.#byKey) {
      if (!keys.has(key) && !isPouring) this.remove(key);
    }
    for (const body of bodies) this.put(body);
  }

  /** After a rewind, a body that is yet to be erased may have a name that another has since taken. */
  #freeName(name: string | undefined, id?: number): void {
    const holder = name === undefined ? undefined : this.world.find(name);
    if (holder !== undefined && holder !== id) this.world.update(holder, { name: null });
  }

  /** Returns nothing if the body must be added afresh. */
  #update(placed: Placement, body: Body): Placement | undefined {
    const changes = changesBetween(placed.body.fields, body.fields);
    if (Object.keys(changes).length === 0) return { ...placed, body };
    // A ball with a new start goes back to it. A new size or material leaves it where it is.
    const restarts = body.kind === "ball" && ("position" in changes || "velocity" in changes);
    const start = restarts && { velocity: null, spin: null, angle: null, ...body.fields };
    const wallStart = body.kind === "wall" && restartOfWall(placed, body.fields, this.world.time);
    ifAlive(() => Object.assign(changes, this.#remainders(placed, changes)));
    const fields = { ...changes, ...start, ...wallStart };
    const isAlive = ifAlive(() => this.world.update(placed.id, fields));
    // A ball that has left comes back only to a new start, and a broken wall with a new strength.
    const isSpent = body.kind === "ball" || "breaksAfter" in placed.body.fields;
    if (!isAlive && (restarts || "breaksAfter" in changes || !isSpent)) {
      this.forget(placed.id);
      return undefined;
    }
    return { ...placed, body, carry: wallStart ? undefined : placed.carry };
  }

  /** A drawing counts an emitter's balls and a wall's bounces in all, and a world those still to come. */
  #remainders({ id, body }: Placement, { count, breaksAfter }: Record<string, unknown>): object {
    if (typeof count === "number") {
      return { count: remainderOf(count, this.world.tally<EmitterState>(id).made, 0) };
    }
    if (typeof breaksAfter !== "number") return {};
    const { breaksAfter: total = 0 } = body.fields as Wall;
    const { breaksAfter: left = total } = this.world.get<WallState>(id);
    return { breaksAfter: remainderOf(breaksAfter, total - left, 1) };
  }

  #add(body: Body): number {
    if (body.kind === "wall") return this.world.addWall(body.fields);
    if (body.kind === "emitter") return this.world.addEmitter(body.fields);
    if (body.kind === "zone") return this.world.addZone(body.fields);
    return this.world.addBall(body.fields as Ball);
  }
}
