import type { WallState } from "../engine/types.js";
import type { World } from "../engine/world.js";
import { movesItself, pivotOf, strokeOf } from "../scene/activity.js";
import { type Outline, shapeOf } from "../scene/outline.js";

/** The world's times at which walls end their moves, by the walls' ids. */
export type Arrivals = ReadonlyMap<number, number>;

/** A world's walls, for drawing and pointing. Only those that change are read again. */
export class Outlines {
  readonly #world: World;
  #byId = new Map<number, Outline>();
  #arrivals: Arrivals = new Map();
  /** A changed wall makes a new list, so a painter can compare lists. An edit unsets `#still`. */
  #still?: Outline[];
  #animated: Outline[] = [];
  #readAt = 0;
  #hasBreakable = false;
  /** The walls that can break, as they were before they were last struck. */
  readonly #struck = new Map<number, Outline>();

  constructor(world: World) {
    this.#world = world;
  }

  get all(): ReadonlyMap<number, Outline> {
    this.#refresh();
    return this.#byId;
  }

  get still(): readonly Outline[] {
    return this.#refresh();
  }

  /** The walls that look different from frame to frame. */
  get animated(): readonly Outline[] {
    this.#refresh();
    return this.#animated;
  }

  /** A wall as it is, or as it last was if it has just broken. */
  lastSeen(id: number): Outline | undefined {
    return this.all.get(id) ?? this.#struck.get(id);
  }

  get arrivals(): Arrivals {
    return this.#arrivals;
  }

  /** Call for a body that is about to change, or with no id for a new wall. False if it is no wall. */
  forget(id?: number): boolean {
    const mayBeWall = id === undefined || this.#byId.delete(id) || !this.#still;
    if (mayBeWall) this.#still = undefined;
    return mayBeWall;
  }

  noteMove(id: number, seconds: number): void {
    if (!this.#animated.some((wall) => wall.id === id)) this.forget(id);
    this.#arrivals = new Map(this.#arrivals).set(id, this.#world.time + seconds);
  }

  /** Call after each step, whose `impactCount` impacts may have worn or broken walls. */
  noteStep(impactCount: number): void {
    if (!this.#hasBreakable) return;
    const impacts = this.#world.impacts();
    // A long step lists only its first impacts.
    const ids =
      impacts.length >= impactCount ? impacts.map(({ ids }) => ids[1]) : this.#byId.keys();
    for (const id of ids) {
      const wall = this.#byId.get(id);
      if (wall?.breaksAfter === undefined) continue;
      this.#struck.set(id, wall);
      this.forget(id);
    }
  }

  reset(arrivals: Arrivals = new Map()): void {
    this.#arrivals = arrivals;
    this.#byId.clear();
    this.#still = undefined;
  }

  #isAnimated(wall: Outline): boolean {
    return movesItself(wall) || Boolean(wall.belt) || this.#arrivals.has(wall.id);
  }

  #read(wall: WallState): Outline {
    const path = movesItself(wall) && { pivot: pivotOf(wall), stroke: strokeOf(wall) };
    const { id, breaksAfter: left } = wall;
    const taken = left && this.#world.tally(id).impacts + 1;
    const wear = taken && taken / (taken + left);
    return { ...wall, ...shapeOf(this.#world.pieces(id)), ...path, wear };
  }

  #refresh(): Outline[] {
    const { time } = this.#world;
    if (this.#still && time === this.#readAt) return this.#still;
    this.#readAt = time;
    const underWay = [...this.#arrivals].filter(([, arrival]) => arrival > time);
    if (this.#still && underWay.length === this.#arrivals.size) {
      this.#animated = this.#animated.map(({ id }) => this.#read(this.#world.get(id) as WallState));
      for (const wall of this.#animated) this.#byId.set(wall.id, wall);
      return this.#still;
    }
    const kept = (id: number): Outline | undefined => {
      const wall = this.#byId.get(id);
      return wall && !this.#isAnimated(wall) ? wall : undefined;
    };
    const walls = this.#world.walls().map((wall) => kept(wall.id) ?? this.#read(wall));
    this.#arrivals = new Map(underWay);
    this.#byId = new Map(walls.map((wall) => [wall.id, wall]));
    this.#hasBreakable = walls.some((wall) => wall.breaksAfter !== undefined);
    this.#animated = walls.filter((wall) => this.#isAnimated(wall));
    this.#still = walls.filter((wall) => !this.#isAnimated(wall));
    return this.#still;
  }
}
