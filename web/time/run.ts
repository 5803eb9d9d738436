import { CaromError } from "../engine/error.js";
import type { Settings } from "../engine/types.js";
import { World } from "../engine/world.js";
import { type Body, type Drawing, KINDS, physicsOf, sceneOf } from "../scene/drawing.js";
import { farBounds } from "../scene/extent.js";
import { WatchedWorld, type WorldListener } from "./watched-world.js";

/** Seconds by which two readings of the world's clock may differ from rounding. */
export const SAME_TIME = 1e-9;

interface Placed {
  body: Body;
  id: number;
}

/** What the world has been told: its settings as JSON, and each body by its key. */
interface Told {
  settings: string;
  bodies: Map<number, Placed>;
}

function settingsOf(drawing: Drawing): Settings {
  const physics = physicsOf(drawing);
  return {
    ...physics,
    bounds: drawing.head.bounds ?? farBounds(sceneOf(drawing), physics.gravity),
  };
}

/** The fields that differ, with `null` for those that have gone. */
function changesBetween(before: object, after: object): Record<string, unknown> {
  const [old, next] = [before, after] as Record<string, unknown>[];
  const keys = Object.keys({ ...old, ...next }).filter((key) => old[key] !== next[key]);
  const changeOf = (key: string): unknown =>
    key === "ball" ? changesBetween(old.ball ?? {}, next.ball ?? {}) : (next[key] ?? null);
  return Object.fromEntries(keys.map((key) => [key, changeOf(key)]));
}

/** Returns false if the body has already left the world. */
function ifAlive(edit: () => void): boolean {
  try {
    edit();
    return true;
  } catch (error) {
    if (error instanceof CaromError && error.code === "stale-id") return false;
    throw error;
  }
}

/** A world that follows a drawing as the drawing is edited. */
export class Run {
  readonly world: WatchedWorld;
  #drawing: Drawing = { head: {}, bodies: [] };
  #spouts: readonly Body[] = [];
  #told: Told = { settings: "", bodies: new Map() };
  /** When each ball was dropped or shot, so that after a rewind that waits for its moment. */
  #dropTimes = new WeakMap<Body, number>();
  /** The earliest time for which a ball is waiting. */
  nextDrop = Infinity;

  constructor(listener: WorldListener) {
    this.world = new WatchedWorld(listener);
  }

  idOf(body: Body): number | undefined {
    return this.#told.bodies.get(body.key)?.id;
  }

  bodyWith(id: number): Body | undefined {
    return [...this.#told.bodies.values()].find((placed) => placed.id === id)?.body;
  }

  /** Starts from time 0. The World object stays the same, so that scripts can keep it. */
  start(drawing: Drawing): void {
    const settings = settingsOf(drawing);
    const fresh = new World({ ...sceneOf(drawing), ...settings });
    try {
      const bodies = new Map<number, Placed>();
      for (const kind of KINDS) {
        const ids = fresh[`${kind}s`]().map(({ id }) => id);
        for (const [i, body] of drawing.bodies.filter((each) => each.kind === kind).entries()) {
          bodies.set(body.key, { body, id: ids[i] });
        }
      }
      this.world.restore(fresh.snapshot());
      this.#told = { settings: JSON.stringify(settings), bodies };
    } finally {
      fresh.dispose();
    }
    this.#drawing = drawing;
    this.#spouts = [];
    this.#dropTimes = new WeakMap();
    this.world.spoutIds.clear();
    this.nextDrop = Infinity;
  }

  /** Makes only the edits that are needed. If one is refused, the others are taken back. */
  follow(drawing = this.#drawing): void {
    try {
      this.#tell(drawing);
      this.#drawing = drawing;
    } catch (error) {
      this.#tell(this.#drawing);
      throw error;
    }
  }

  /** Sets the emitters that are in the world but not in the drawing. */
  pour(spouts: readonly Body[]): void {
    this.#spouts = spouts;
    this.follow();
  }

  /** The returned function comes back to this moment, and to the drawing as it then was. */
  remember(): { bytes: number; restore(): void } {
    const snapshot = this.world.snapshot();
    const told = this.#told;
    return {
      bytes: snapshot.byteLength,
      restore: () => {
        this.world.restore(snapshot);
        this.#told = told;
      },
    };
  }

  #tell(drawing: Drawing): void {
    const whole = { ...drawing, bodies: [...drawing.bodies, ...this.#spouts] };
    // Keyframes hold the earlier record, so this one is a copy.
    this.#told = { ...this.#told, bodies: new Map(this.#told.bodies) };
    const { bodies } = this.#told;
    const settings = settingsOf(whole);
    if (JSON.stringify(settings) !== this.#told.settings) this.world.configure(settings);
    this.#told.settings = JSON.stringify(settings);

    const keys = new Set(whole.bodies.map((body) => body.key));
    for (const [key, { id }] of bodies) {
      if (keys.has(key)) continue;
      ifAlive(() => this.world.remove(id));
      bodies.delete(key);
    }
    this.nextDrop = Infinity;
    for (const body of whole.bodies) {
      const placed = bodies.get(body.key);
      if (placed?.body === body) continue;
      const dropTime = this.#dropTimes.get(body) ?? 0;
      if (dropTime > this.world.time + SAME_TIME) this.nextDrop = Math.min(this.nextDrop, dropTime);
      else bodies.set(body.key, { body, id: this.#place(body, placed) });
    }
    for (const spout of this.#spouts) this.world.spoutIds.add(this.idOf(spout) as number);
  }

  #place(body: Body, placed?: Placed): number {
    if (body.kind === "ball") this.#dropTimes.set(body, this.world.time);
    if (placed) {
      const changes = changesBetween(placed.body.fields, body.fields);
      // A ball with a new start goes back to it. A new size or material leaves it where it is.
      const restarts = body.kind === "ball" && ("position" in changes || "velocity" in changes);
      const start = restarts && { velocity: null, spin: null, angle: null, ...body.fields };
      if (!restarts) this.#dropTimes.set(body, this.#dropTimes.get(placed.body) ?? 0);
      if (ifAlive(() => this.world.update(placed.id, { ...changes, ...start }))) return placed.id;
    }
    if (body.kind === "wall") return this.world.addWall(body.fields);
    if (body.kind === "emitter") return this.world.addEmitter(body.fields);
    return this.world.addBall(body.fields);
  }
}
