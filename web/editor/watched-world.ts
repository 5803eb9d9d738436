import type {
  Ball,
  Emitter,
  EmitterState,
  Impact,
  Scene,
  Snapshot,
  Wall,
} from "../engine/types.js";
import { World } from "../engine/world.js";

export interface WorldListener {
  /** A wall or an emitter has changed, and perhaps the balls too. */
  sceneryChanged(): void;
  ballsEdited(): void;
  stepped(): void;
}

const spoutIdsAt = new WeakMap<Snapshot, number[]>();

/** A world that tells of its changes, so that the picture follows a script's calls too. */
export class WatchedWorld extends World {
  readonly #listener: WorldListener;
  /** The ids of the walls and emitters, listed when first needed. */
  #sceneryIds?: Set<number>;
  #spoutIds: number[] = [];

  constructor(scene: Scene, listener: WorldListener) {
    super(scene);
    this.#listener = listener;
  }

  /** Sets the emitters that stand for the reader's hand, which are neither listed nor drawn. */
  setSpouts(spouts: Emitter[]): void {
    for (const id of this.#spoutIds.splice(spouts.length)) super.remove(id);
    for (const [i, spout] of spouts.entries()) {
      if (i < this.#spoutIds.length) super.update(this.#spoutIds[i], { position: spout.position });
      else this.#spoutIds.push(super.addEmitter(spout));
    }
  }

  override emitters(): EmitterState[] {
    return super.emitters().filter(({ id }) => !this.#spoutIds.includes(id));
  }

  override step(seconds: number): number {
    this.#listener.stepped();
    return super.step(seconds);
  }

  override stepToImpact(maxSeconds: number): Impact | null {
    this.#listener.stepped();
    return super.stepToImpact(maxSeconds);
  }

  override addBall(ball: Ball): number {
    this.#listener.ballsEdited();
    return super.addBall(ball);
  }

  override addWall(wall: Wall): number {
    return this.#addScenery(super.addWall(wall));
  }

  override addEmitter(emitter: Emitter): number {
    return this.#addScenery(super.addEmitter(emitter));
  }

  override update(...[id, fields]: Parameters<World["update"]>): void {
    this.#announceEditOf(id);
    super.update(id, fields);
  }

  override remove(id: number): void {
    this.#announceEditOf(id);
    super.remove(id);
  }

  override snapshot(): Snapshot {
    const snapshot = super.snapshot();
    spoutIdsAt.set(snapshot, [...this.#spoutIds]);
    return snapshot;
  }

  override restore(snapshot: Snapshot): void {
    super.restore(snapshot);
    // The hand that poured then is not there now to stop it.
    for (const id of spoutIdsAt.get(snapshot) ?? []) super.remove(id);
    this.#spoutIds = [];
    this.#sceneryIds = undefined;
    this.#listener.sceneryChanged();
  }

  #addScenery(id: number): number {
    this.#sceneryIds?.add(id);
    this.#listener.sceneryChanged();
    return id;
  }

  #announceEditOf(id: number): void {
    this.#sceneryIds ??= new Set([...this.walls(), ...this.emitters()].map((body) => body.id));
    if (this.#sceneryIds.has(id)) this.#listener.sceneryChanged();
    else this.#listener.ballsEdited();
  }
}
