import type { Ball, Emitter, Impact, Scene, Snapshot, Wall } from "../engine/types.js";
import { World } from "../engine/world.js";

export interface WorldListener {
  /** A wall or an emitter has changed, and perhaps the balls too. */
  sceneryChanged(): void;
  ballsEdited(): void;
  stepped(): void;
}

/** A world that tells of its changes, so that the picture follows a script's calls too. */
export class WatchedWorld extends World {
  readonly #listener: WorldListener;
  /** The ids of the walls and emitters, listed when first needed. */
  #sceneryIds?: Set<number>;

  constructor(scene: Scene, listener: WorldListener) {
    super(scene);
    this.#listener = listener;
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

  override restore(snapshot: Snapshot): void {
    super.restore(snapshot);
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
