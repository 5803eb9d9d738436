import type { Ball, Box, Scene, Settings, Vector, Wall } from "../engine/types.js";
import { World } from "../engine/world.js";
import { farBounds, viewOf } from "../scene/extent.js";
import { spoutsAt } from "./spouts.js";
import { WatchedWorld, type WorldListener } from "./watched-world.js";

/** The settings that are in force, with the engine's defaults filled in. */
function settingsOf({ gravity, restitution, tableFriction }: Scene): Required<Settings> {
  const probe = new World({ gravity, restitution, tableFriction });
  const settings = probe.toScene() as Required<Settings>;
  probe.dispose();
  return settings;
}

/**
 * A drawing and the world that runs it. The drawing holds each placed ball at its start, so it can
 * be run again. Each edit goes to the world first, so a refused one leaves the drawing as it was.
 */
export class Sketch {
  /** Fixed at the start, so that the picture does not jump as the drawing grows. */
  readonly view: Box;
  readonly #listener: WorldListener;
  /** The way that gravity pulls, remembered while its strength is zero. */
  readonly #down: Vector;
  #drawing: Scene;
  #settings: Required<Settings>;
  #world: WatchedWorld;

  /** Takes a checked scene, and keeps it. */
  constructor(drawing: Scene, listener: WorldListener) {
    this.#listener = listener;
    this.#drawing = drawing;
    this.#settings = settingsOf(drawing);
    this.view = viewOf(drawing);
    const [x, y] = this.#settings.gravity;
    this.#down = this.gravity > 0 ? [x / this.gravity, y / this.gravity] : [0, -1];
    this.#world = this.#start(drawing);
  }

  get drawing(): Scene {
    return this.#drawing;
  }

  get world(): World {
    return this.#world;
  }

  get restitution(): number {
    return this.#settings.restitution;
  }

  /** Its strength, in m/s². */
  get gravity(): number {
    return Math.hypot(...this.#settings.gravity);
  }

  get isTable(): boolean {
    return this.#settings.tableFriction > 0;
  }

  addWall(wall: Wall): void {
    this.#world.addWall(wall);
    this.#record({ walls: [...(this.#drawing.walls ?? []), wall] });
  }

  addBall(ball: Ball): void {
    this.#world.addBall(ball);
    this.#record({ balls: [...(this.#drawing.balls ?? []), ball] });
  }

  /** Pours from a point until called with none. The balls join the world, but not the drawing. */
  pour(from?: Vector): void {
    this.#world.setSpouts(from ? spoutsAt(from, this.#down, this.view) : []);
  }

  setRestitution(restitution: number): void {
    this.#configure({ restitution });
  }

  setGravity(strength: number): void {
    this.#configure({ gravity: [strength * this.#down[0], strength * this.#down[1]] });
  }

  /** Erases every body, and keeps the settings. */
  clear(): void {
    this.#restart({ ...this.#drawing, walls: [], balls: [], emitters: [] });
  }

  reset(): void {
    this.#restart(this.#drawing);
  }

  #configure(settings: Settings): void {
    this.#world.configure(settings);
    Object.assign(this.#settings, settings);
    this.#record(settings);
  }

  #record(changes: Scene): void {
    this.#drawing = { ...this.#drawing, ...changes };
    this.#world.configure({ bounds: this.#boundsFor(this.#drawing) });
  }

  #boundsFor(drawing: Scene): Box {
    return drawing.bounds ?? farBounds(drawing, this.view, this.#settings.gravity);
  }

  #start(drawing: Scene): WatchedWorld {
    const world = new WatchedWorld(drawing, this.#listener);
    world.configure({ bounds: this.#boundsFor(drawing) });
    this.#listener.sceneryChanged();
    return world;
  }

  #restart(drawing: Scene): void {
    const world = this.#start(drawing);
    this.#world.dispose();
    this.#world = world;
    this.#drawing = drawing;
  }
}
