import type { Box, Settings, StepOptions, Vector } from "../engine/types.js";
import { World, withWorld } from "../engine/world.js";
import { type Body, type Drawing, physicsOf, sceneOf, WORLD_KINDS } from "../scene/drawing.js";
import { largerSide } from "../scene/extent.js";
import type { Action } from "./action.js";
import { farBoundsOf, scopeOf } from "./bounds.js";
import { DepartedBalls } from "./departed-balls.js";
import { EventStream } from "./event-stream.js";
import { Log } from "./log.js";
import { Rankings } from "./rankings.js";
import type { BounceRule } from "./ruled-world.js";
import { type Moment, SAME_TIME, type Track } from "./track.js";
import { Trails } from "./trails.js";
import { WatchedWorld } from "./watched-world.js";
import { ifAlive, type Placement, WorldSync } from "./world-sync.js";

/** Whether an edit goes into the log, comes out of it, or is no part of it. */
export type Cause = "logged" | "replayed" | "unlogged";

/** The work of one step. It is short, since the page's clock is read between steps. */
export const ONE_SLICE: StepOptions = { budget: 20_000 };

/** A moment's own memory for each entry of the log. The step that made an entry counts the entry itself. */
const BYTES_A_REFERENCE = 8;

/** A moment that another run, with the same log and the same kinds of track, can be put at. */
export interface PortableMoment extends Moment {
  restore(run?: Run): void;
}

/** A trail keeps within this share of the scene's size from the true path, which is a tenth of a pixel. */
const TRAIL_TOLERANCE = 1e-4;

interface RunEvents {
  /** `isScenery` if a wall, an emitter or a zone may have changed. */
  edited: [cause: Cause, isScenery: boolean];
  stepped: [];
  /** The run is back at time 0. */
  started: [];
  /** What was done at this time has been taken out of the log. */
  rewritten: [time: number];
  /** The run has been put at another moment, with that moment's own log. */
  jumped: [];
}

function settingsOf(drawing: Drawing): Settings {
  const { bounds } = drawing.head;
  return { ...physicsOf(drawing), ...(bounds && { bounds }) };
}

function placementsIn(world: World, drawing: Drawing): Placement[] {
  return WORLD_KINDS.flatMap((kind) => {
    const ids = world[`${kind}s`]().map(({ id }) => id);
    const bodies = drawing.bodies.filter((body) => body.kind === kind);
    return bodies.map((body, i) => ({ body, id: ids[i] }));
  });
}

/** A world that follows a drawing as it is edited, and the log of what the reader did to it. */
export class Run {
  readonly events = new EventStream<RunEvents>();
  readonly world: WatchedWorld;
  readonly log: Log;
  readonly departed: DepartedBalls;
  readonly trails: Trails;
  readonly rankings: Rankings;
  readonly #sync: WorldSync;
  readonly #tracks: Track[];
  #drawing: Drawing = { head: {}, bodies: [] };
  /** The settings that the world was last given. */
  #settings: Settings = {};
  #cause: Cause = "unlogged";
  /** The present bounce rule. A past moment is gone through again under the rule that it had. */
  #rule?: BounceRule;

  constructor() {
    this.world = new WatchedWorld({
      edited: (isScenery) => {
        for (const track of this.#tracks) track.noteEdit?.();
        this.events.emit("edited", this.#cause, isScenery);
      },
      willStep: () => {
        for (const track of this.#tracks) if (track.noteStep) track.catchUp();
      },
      stepped: () => {
        for (const track of this.#tracks) track.noteStep?.();
        this.events.emit("stepped");
      },
    });
    this.#sync = new WorldSync(this.world, (id) => this.departed.forget(id));
    this.log = new Log(this.world, {
      replay: (action) => this.#editAs("replayed", () => action.perform(this.#sync)),
      removed: (time) => this.events.emit("rewritten", time),
    });
    this.departed = new DepartedBalls(this.world, () => farBoundsOf(this.#drawing));
    this.trails = new Trails(this.world, () => TRAIL_TOLERANCE * largerSide(this.scope));
    this.rankings = new Rankings(this.world);
    this.events.on("jumped", () => this.trails.edition++);
    this.#tracks = [this.departed, this.log, this.trails, this.rankings];
  }

  /** Where balls are removed. */
  get bounds(): Box | undefined {
    return this.#settings.bounds ?? farBoundsOf(this.#drawing);
  }

  /** The box that a ball has left for good once it is outside and heading away. */
  get scope(): Box {
    return scopeOf(this.#drawing);
  }

  set rule(rule: BounceRule | undefined) {
    this.#rule = rule;
    this.#tellRule();
  }

  /** The world's gravity, which on the way to a rewound moment may not be as the drawing has it. */
  get gravity(): Vector {
    return this.#settings.gravity ?? [0, 0];
  }

  /** Puts a track on the run's clock. */
  attach<Attached extends Track>(track: Attached): Attached {
    this.#tracks.push(track);
    return track;
  }

  idOf(body: Body): number | undefined {
    return this.#sync.get(body.key)?.id;
  }

  /** The body's id, or nothing once the body has left the world. */
  livingIdOf(body: Body): number | undefined {
    const id = this.idOf(body);
    return id !== undefined && ifAlive(() => this.world.get(id)) ? id : undefined;
  }

  bodyWith(id: number): Body | undefined {
    return this.#sync.withId(id)?.body;
  }

  /** A body as the world has it, which after a rewind may not be as the drawing has it. */
  currentBody(key: number): Body | undefined {
    return this.#sync.get(key)?.body;
  }

  /** Starts from time 0. The World object stays the same, so that scripts can keep it. */
  start(drawing: Drawing): void {
    withWorld(sceneOf(drawing), (fresh) => {
      this.world.restore(fresh.snapshot());
      this.#sync.reset(placementsIn(fresh, drawing));
    });
    this.#drawing = drawing;
    this.#settings = settingsOf(drawing);
    this.#tellRule();
    for (const track of this.#tracks) track.clear();
    this.events.emit("started");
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

  /** Performs the action now, and logs it. */
  perform(action: Action): void {
    this.#editAs("logged", () => action.perform(this.#sync));
    this.log.append(action);
  }

  /** Goes on with the drawing as it is now. Returns the seconds simulated, which may be fewer. */
  step(wanted: number, stopsAtImpact: boolean): number {
    const { length } = this.log.ahead;
    const simulated = this.retrace(wanted, stopsAtImpact);
    // A ball that has just been dropped again may since have been given another size.
    if (this.log.ahead.length < length) this.follow();
    return simulated;
  }

  /** Like `step`, but with the drawing as it was at the moment that was restored. */
  retrace(wanted: number, stopsAtImpact = false): number {
    const { world } = this;
    this.catchUp();
    const { time } = world;
    const seconds = Math.min(wanted, ...this.#tracks.map(({ nextAt }) => nextAt - time));
    if (stopsAtImpact || this.#tracks.some((track) => track.stopsAtImpacts)) {
      world.stepToImpact(seconds, ONE_SLICE);
    } else world.step(seconds, ONE_SLICE);
    // Only the clock tells how far it went, since the budget can stop a step with no impact.
    const elapsed = world.time - time;
    this.catchUp();
    return elapsed > seconds - SAME_TIME ? seconds : elapsed;
  }

  catchUp(): void {
    for (const track of this.#tracks) track.catchUp();
  }

  /** The present moment. Restoring it leaves the bodies as they then were, until the next `follow`. */
  remember(): PortableMoment {
    const snapshot = this.world.snapshot();
    const settings = this.#settings;
    const { rule } = this.world;
    const restoreBodies = this.#sync.remember();
    const restoreTracks = this.#tracks.map((track) => track.remember());
    return {
      time: this.world.time,
      bytes: snapshot.byteLength + this.trails.bytesAMoment,
      restore: (run = this) => {
        run.#editAs("replayed", () => run.world.restore(snapshot));
        run.#settings = settings;
        run.world.rule = rule;
        restoreBodies(run.#sync);
        for (const [i, restore] of restoreTracks.entries()) restore(run.#tracks[i] as never);
        run.catchUp();
      },
    };
  }

  /** Like `remember`, but restoring it also takes back all that has since gone into or out of the log. */
  rememberWithLog(): Moment {
    const { time, bytes, restore } = this.remember();
    const { entries } = this.log;
    return {
      time,
      bytes: bytes + BYTES_A_REFERENCE * entries.length,
      restore: () => {
        this.log.load(entries);
        restore();
        this.events.emit("jumped");
      },
    };
  }

  #editAs(cause: Cause, edit: () => void): void {
    this.#cause = cause;
    try {
      edit();
    } finally {
      this.#cause = "unlogged";
    }
  }

  #tell(drawing: Drawing): void {
    this.#configure(drawing);
    this.#tellRule();
    this.#sync.follow(this.log.standing(drawing.bodies));
  }

  #tellRule(): void {
    if (this.world.rule === this.#rule) return;
    this.world.rule = this.#rule;
    this.events.emit("edited", "unlogged", false);
  }

  #configure(drawing: Drawing): void {
    const settings = settingsOf(drawing);
    // Balls that have since spread out may start on one spot, where too many cannot collide.
    if (this.#settings.independent && !settings.independent) new World(sceneOf(drawing)).dispose();
    if (JSON.stringify(settings) !== JSON.stringify(this.#settings))
      this.world.configure({ bounds: null, ...settings });
    this.#settings = settings;
  }
}
