import type {
  Ball,
  Emitter,
  Given,
  Impact,
  Move,
  Snapshot,
  StepOptions,
  Wall,
  WorldEvent,
  Zone,
} from "../engine/types.js";
import type { World } from "../engine/world.js";
import { type Arrivals, Outlines } from "./outlines.js";
import { RuledWorld } from "./ruled-world.js";

export interface WorldListener {
  /** `isScenery` if a wall, an emitter or a zone may have changed. */
  edited(isScenery: boolean): void;
  willStep(): void;
  stepped(): void;
}

const arrivalsBySnapshot = new WeakMap<Snapshot, Arrivals>();

/** A world that tells of its changes, so that the picture follows a script's calls too. */
export class WatchedWorld extends RuledWorld {
  readonly #listener: WorldListener;
  readonly outlines = new Outlines(this);
  /** The ids of the emitters and the zones. */
  #sceneryIds?: Set<number>;
  /** The emitters that stand for the reader's hand as it pours. They are not drawn. */
  readonly pourEmitterIds = new Set<number>();

  #removals: WorldEvent[] = [];

  constructor(listener: WorldListener) {
    super();
    this.#listener = listener;
  }

  override step(seconds: number, options?: StepOptions): number {
    return this.#watchStep(() => super.step(seconds, options));
  }

  override stepToImpact(maxSeconds: number, options?: StepOptions): Impact | null {
    return this.#watchStep(() => super.stepToImpact(maxSeconds, options));
  }

  override addBall(ball: Ball): number {
    this.#listener.edited(false);
    return super.addBall(ball);
  }

  override addWall(wall: Given<Wall>): number {
    this.outlines.forget();
    this.#listener.edited(true);
    return super.addWall(wall);
  }

  override addZone(zone: Zone): number {
    this.#sceneryIds = undefined;
    this.#listener.edited(true);
    return super.addZone(zone);
  }

  override move(id: number, move: Move): void {
    super.move(id, move);
    this.outlines.noteMove(id, move.seconds);
    this.#listener.edited(false);
  }

  override addEmitter(emitter: Emitter): number {
    this.#sceneryIds = undefined;
    this.#listener.edited(true);
    return super.addEmitter(emitter);
  }

  override update(...[id, fields]: Parameters<World["update"]>): void {
    this.#bodyChanges(id);
    super.update(id, fields);
  }

  override remove(id: number): void {
    this.#bodyChanges(id);
    super.remove(id);
  }

  /** Removes a ball as the engine would: with an event, and as a part of the run rather than an edit. */
  lose(id: number, cause: WorldEvent["cause"]): void {
    const { name } = this.get(id);
    super.remove(id);
    this.#removals.push({
      type: "removed",
      cause,
      time: this.time,
      ids: [id],
      ...(name && { name }),
    });
  }

  /** The events of the balls that have been lost since the last call. */
  takeRemovals(): WorldEvent[] {
    return this.#removals.splice(0);
  }

  override configure(...settings: Parameters<World["configure"]>): void {
    this.#listener.edited(false);
    super.configure(...settings);
  }

  override snapshot(): Snapshot {
    const snapshot = super.snapshot();
    arrivalsBySnapshot.set(snapshot, this.outlines.arrivals);
    return snapshot;
  }

  override restore(snapshot: Snapshot): void {
    super.restore(snapshot);
    this.#removals = [];
    this.outlines.reset(arrivalsBySnapshot.get(snapshot));
    this.#sceneryIds = undefined;
    this.#listener.edited(true);
  }

  #watchStep<Result>(step: () => Result): Result {
    this.#listener.willStep();
    const { impactCount } = this;
    const result = step();
    this.outlines.noteStep(this.impactCount - impactCount);
    this.#listener.stepped();
    return result;
  }

  #bodyChanges(id: number): void {
    this.#sceneryIds ??= new Set([...this.emitters(), ...this.zones()].map((body) => body.id));
    const isScenery = this.#sceneryIds.has(id) && !this.pourEmitterIds.has(id);
    this.#listener.edited(this.outlines.forget(id) || isScenery);
  }
}
