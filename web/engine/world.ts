import { bytesAt, core, memory, type Pointer } from "./core.js";
import { fetchAll, fetchList, fetchOne } from "./fetch.js";
import { readFields, type Table, withStruct, writeFields } from "./fields.js";
import * as c from "./generated/structs.js";
import type { EnergyFields, TallyFields } from "./generated/types.js";
import { BALLS, EMITTERS, KINDS, type Kind, WALLS, ZONES } from "./kinds.js";
import { Looks } from "./looks.js";
import { checkChanges, merge, without } from "./merge.js";
import { quote, refusal, within } from "./messages.js";
import { Names } from "./names.js";
import { readVector } from "./numbers.js";
import { readBallArrays, readEvent, readImpact } from "./results.js";
import { withScratch } from "./scratch.js";
import {
  check,
  checkHeaps,
  checkScene,
  finite,
  int32,
  moveShape,
  settingsShape,
  text,
  withVersion,
} from "./shapes.js";
import { orThrow, statusError } from "./status.js";
import type {
  Arc,
  ArcState,
  Ball,
  BallArrays,
  BallState,
  BodyState,
  Chain,
  ChainState,
  Changes,
  Emitter,
  EmitterState,
  Energy,
  Given,
  Id,
  Impact,
  Move,
  Named,
  Piece,
  Scene,
  Settings,
  SettingsState,
  Snapshot,
  StepOptions,
  Tally,
  Vector,
  Wall,
  WallState,
  WorldEvent,
  Zone,
  ZoneState,
} from "./types.js";

/** The parts of a scene that C never sees, such as its title and its notes. */
type Caption = Omit<Scene, keyof Settings | "walls" | "balls" | "emitters" | "zones">;

interface Saved {
  bytes: Uint8Array;
  looks: Looks;
  names: ReturnType<Names["save"]>;
  caption: Caption;
}

const POINTER_SIZE = 4;

const forgotten = new FinalizationRegistry<Pointer>((world) => core().destroy_world(world));
const snapshots = new WeakMap<Snapshot, Saved>();

function readerOf<Read>(table: Table): (view: DataView, at: Pointer) => Read {
  return (view, at) => readFields(view, at, table);
}

/** Passes checked fields to C as a struct, and returns the result of `call`. */
function lend(size: number, table: Table, fields: object, call: (at: Pointer) => number): number {
  return withStruct(size, (at) => {
    writeFields(memory(), at, table, fields);
    return call(at);
  });
}

/** On a table, gravity is zero by default. */
function lendSettings(settings: Settings, call: (at: Pointer) => number): number {
  const gravity = settings.gravity ?? (settings.tableFriction ? [0, 0] : undefined);
  return lend(c.SETTINGS.size, c.SETTINGS_FIELDS, { ...settings, gravity }, call);
}

function withoutId<Body extends { id: number }>({ id: _, ...body }: Body): Omit<Body, "id"> {
  return body;
}

function budgetOf(options?: StepOptions): number {
  const budget = options?.budget ?? Infinity;
  return budget === Infinity ? budget : check(finite, budget, "budget");
}

/** Balls among walls. A call that throws a CaromError has changed nothing. */
export class World {
  #pointer: Pointer;
  #looks = new Looks();
  readonly #names = new Names((id) => this.#findKind(id) !== undefined);
  #caption: Caption;

  constructor(scene: Given<Scene> = {}) {
    const { walls, balls, emitters, zones, ...head } = checkScene(scene);
    const isBlank = (key: string): boolean => Reflect.get(head, key) === undefined;
    const blanks = [...Object.keys(head).filter(isBlank), ...(head.notes?.length ? [] : ["notes"])];
    this.#caption = without(head, [...Object.keys(c.SETTINGS_FIELDS), ...blanks]);
    this.#pointer = fetchOne(
      POINTER_SIZE,
      (out) =>
        orThrow(
          lendSettings(head, (at) => core().create_world(at, out)),
          "",
          head,
        ),
      (view, out) => view.getUint32(out, true),
    );
    forgotten.register(this, this.#pointer, this);
    try {
      this.#insertAll(WALLS, walls);
      orThrow(core().reserve_balls(this.#pointer, balls?.length ?? 0));
      this.#insertAll(BALLS, balls);
      this.#insertAll(EMITTERS, emitters);
      this.#insertAll(ZONES, zones);
    } catch (error) {
      this.#destroy();
      throw error;
    }
  }

  /** Seconds since the start. */
  get time(): number {
    return core().time(this.#world);
  }

  /** Impacts since the start. */
  get impactCount(): number {
    return core().impact_count(this.#world);
  }

  /** Whether a limit or a budget ended the last step, rather than its time or an impact. */
  get stoppedEarly(): boolean {
    return core().stopped_early(this.#world) === 1;
  }

  /** Whether nothing will move, turn or appear until the next edit. */
  get isAtRest(): boolean {
    return core().is_at_rest(this.#world) === 1;
  }

  /** Returns the seconds simulated, which are fewer than asked only if it stopped early. */
  step(seconds: number, options?: StepOptions): number {
    check(finite, seconds, "seconds");
    const budget = budgetOf(options);
    this.#names.forgetFormer();
    return orThrow(core().step_within(this.#world, seconds, budget), "", { seconds, budget });
  }

  /** Advances to just after the next impact and returns it, or `null` if it met none. */
  stepToImpact(maxSeconds: number, options?: StepOptions): Impact | null {
    check(finite, maxSeconds, "maxSeconds");
    const budget = budgetOf(options);
    this.#names.forgetFormer();
    const result = core().step_to_impact_within(this.#world, maxSeconds, budget);
    orThrow(result, "", { maxSeconds, budget });
    return this.impacts()[0] ?? null;
  }

  /** The last step's impacts in order, or its first `most`. With no budget, a step lists 4,096. */
  impacts(most = 2 ** 31 - 1): Impact[] {
    check(int32, most, "most");
    const read = (at: Pointer, capacity: number): number =>
      Math.min(Math.max(most, 0), core().read_impacts(this.#world, at, capacity));
    return fetchList(c.IMPACT.size, read, readImpact);
  }

  /** The last step's events, in order. With no budget, a step lists the first 4,096. */
  events(): WorldEvent[] {
    const read = (...out: number[]): number => core().read_events(this.#world, ...out);
    return fetchList(c.EVENT.size, read, readEvent).map((event) => {
      const name = this.#names.ofDeparted(event.ids[event.type === "broken" ? 1 : 0]);
      return name === undefined ? event : { ...event, name };
    });
  }

  /** A body's counts since the start. They are never capped. */
  tally<State extends BodyState = BodyState>(id: Id<State>): Tally<State> {
    const { impacts, impulse, entered, inside, made } = this.#tally(id);
    const kind = this.#findKind(id);
    if (kind === BALLS) return { impacts } as Tally<State>;
    if (kind === EMITTERS) return { made } as Tally<State>;
    return (kind === ZONES ? { entered, inside } : { impacts, impulse }) as Tally<State>;
  }

  /** How many different balls have entered a zone, which is what its `goal` counts. */
  visitors(id: number): number {
    return this.#tally(id).visitors;
  }

  energy(): Energy {
    const read = readerOf<EnergyFields>(c.ENERGY_FIELDS);
    const parts = fetchOne(c.ENERGY.size, (at) => core().energy(this.#world, at), read);
    return { ...parts, total: parts.kinetic + parts.rotational + parts.potential };
  }

  /** The balls' total, in kg·m/s. */
  momentum(): Vector {
    return fetchOne(c.VECTOR.size, (at) => core().momentum(this.#world, at), readVector);
  }

  /** Copies, oldest first. */
  balls(): BallState[] {
    return this.#bodies(BALLS);
  }

  /** Copies, oldest first. */
  walls(): WallState[] {
    return this.#bodies(WALLS);
  }

  /** Copies, oldest first, with the count still to come. */
  emitters(): EmitterState[] {
    return this.#bodies(EMITTERS);
  }

  /** Copies, oldest first. */
  zones(): ZoneState[] {
    return this.#bodies(ZONES);
  }

  /** The id of the body with this name, if the world has one now. */
  find(name: string): number | undefined {
    if (!this.#pointer) throw statusError(c.DISPOSED);
    return this.#names.find(check(text, name, "name"));
  }

  /**
   * A copy of one body, as the list of its kind would give it. An id from an `add` method or a list
   * knows its kind. A plain number is typed as a ball's, unless you say `get<WallState>(id)`.
   */
  get<State extends BodyState = BallState>(id: Id<State>): State {
    return this.#read(this.#kindOf(id), id) as State;
  }

  /** Copies the balls in bulk, for drawing. Pass the last result to have it filled again. */
  ballArrays(reuse?: BallArrays): BallArrays {
    if (reuse !== undefined && !ArrayBuffer.isView(reuse?.ids)) {
      throw refusal("bad-type", "reuse", `must be a result of ballArrays (got ${quote(reuse)})`);
    }
    return fetchAll(
      c.BALL.size,
      (...out) => core().read_balls(this.#world, ...out),
      (view, at, count) => readBallArrays(view, at, count, this.#looks, reuse),
    );
  }

  /** The segments and arcs that balls really meet on a wall, for drawing. */
  pieces(id: number): Piece[] {
    check(int32, id, "id");
    return fetchList(
      c.PIECE.size,
      (...out) => orThrow(core().read_pieces(this.#world, id, ...out), "", { id }),
      readerOf<Piece>(c.PIECE_FIELDS),
    );
  }

  /** Returns the new ball's id. */
  addBall(ball: Given<Ball>): Id<BallState> {
    return this.#add(BALLS, ball);
  }

  /** Returns the new wall's id. */
  addWall(wall: Given<Chain>): Id<ChainState>;
  addWall(wall: Given<Arc>): Id<ArcState>;
  addWall(wall: Given<Wall>): Id<WallState>;
  addWall(wall: Given<Wall>): number {
    return this.#add(WALLS, wall);
  }

  /** Returns the new emitter's id. */
  addEmitter(emitter: Given<Emitter>): Id<EmitterState> {
    return this.#add(EMITTERS, emitter);
  }

  /** Returns the new zone's id. */
  addZone(zone: Given<Zone>): Id<ZoneState> {
    return this.#add(ZONES, zone);
  }

  /** Carries a wall, striking and pushing balls. It replaces an unfinished move. */
  move(id: number, move: Given<Move>): void {
    check(int32, id, "id");
    const checked = check(moveShape, move, "move");
    const result = lend(c.MOVE.size, c.MOVE_FIELDS, checked, (at) =>
      core().move(this.#world, id, at),
    );
    if (result === c.STALE_ID) throw statusError(result, "", { id });
    orThrow(result, "move", checked);
  }

  /** Changes the given fields of a body and keeps the rest. */
  update(
    id: number,
    fields: Changes<Ball> | Changes<Wall> | Changes<Emitter> | Changes<Zone>,
  ): void {
    const kind = this.#kindOf(id);
    this.#pruneLooks();
    const present = this.#read(kind, id);
    const body = check(kind.shape, kind.merge(present, checkChanges(fields, "fields")), kind.name);
    this.#names.checkFree(body.name, kind.name, id);
    const result = kind.lend(body, this.#looks, (at) =>
      core()[`set_${kind.name}`](this.#world, id, at),
    );
    orThrow(result, kind.name, body);
    this.#names.set(id, body.name);
  }

  remove(id: number): void {
    orThrow(core().remove(this.#world, check(int32, id, "id")), "", { id });
    this.#names.set(id, undefined);
  }

  /** The settings in force, in the form that `configure` takes. */
  settings(): SettingsState {
    const read = readerOf<SettingsState>(c.SETTINGS_FIELDS);
    return fetchOne(c.SETTINGS.size, (at) => core().get_settings(this.#world, at), read);
  }

  /** Changes the given settings and keeps the rest. */
  configure(settings: Changes<Settings>): void {
    const present = this.settings();
    const changes = checkChanges(settings, "settings");
    // Switching table friction on takes gravity away, unless the same call gives one.
    const kept = without(present, changes.tableFriction ? ["gravity"] : []);
    const checked = check(settingsShape, merge(kept, changes), "settings");
    if (present.independent && !checked.independent) checkHeaps(this.balls());
    const result = lendSettings(checked, (at) => core().configure(this.#world, at));
    orThrow(result, "settings", checked);
  }

  /** The present state, as a scene that starts from here. */
  toScene(): Scene {
    const zones = this.zones().map(withoutId) as Zone[];
    const { notes, task, ...heading } = structuredClone(this.#caption);
    return withVersion({
      ...heading,
      ...this.settings(),
      walls: this.walls().map(withoutId) as Wall[],
      balls: this.balls().map(withoutId),
      emitters: this.emitters().map(withoutId),
      ...(zones.length > 0 && { zones }),
      ...(notes && { notes }),
      ...(task && { task }),
    });
  }

  snapshot(): Snapshot {
    const bytes = fetchAll(
      1,
      (...out) => core().snapshot(this.#world, ...out),
      (_, at, size) => bytesAt(at, size).slice(),
    );
    const snapshot: Snapshot = { [Symbol.toStringTag]: "Snapshot", byteLength: bytes.length };
    const names = this.#names.save();
    snapshots.set(snapshot, { bytes, looks: this.#looks, names, caption: this.#caption });
    return snapshot;
  }

  /** Goes back to a snapshot of this or another world, which then replays bit for bit. */
  restore(snapshot: Snapshot): void {
    const world = this.#world;
    const saved = snapshots.get(snapshot);
    if (!saved) {
      const fault = `must be a result of snapshot(), not a copy of one (got ${quote(snapshot)})`;
      throw refusal("bad-snapshot", "snapshot", fault);
    }
    const size = saved.bytes.length;
    withScratch(size, (at) => {
      bytesAt(at, size).set(saved.bytes);
      orThrow(core().restore(world, at, size));
    });
    this.#looks = saved.looks;
    this.#names.load(saved.names);
    this.#caption = saved.caption;
  }

  /** Frees the world now, rather than when it is collected. Doing so twice is harmless. */
  dispose(): void {
    this.#destroy();
  }

  get #world(): Pointer {
    if (!this.#pointer) throw statusError(c.DISPOSED);
    return this.#pointer;
  }

  #destroy(): void {
    if (forgotten.unregister(this)) core().destroy_world(this.#pointer);
    this.#pointer = 0;
  }

  #tally(id: number): TallyFields {
    check(int32, id, "id");
    const call = (at: Pointer): number => orThrow(core().tally(this.#world, id, at), "", { id });
    return fetchOne(c.TALLY.size, call, readerOf<TallyFields>(c.TALLY_FIELDS));
  }

  #findKind(id: number): Kind | undefined {
    return KINDS.find(
      ({ name, size }) =>
        withScratch(size, (at) => core()[`get_${name}`](this.#world, id, at)) !== c.STALE_ID,
    );
  }

  #kindOf(id: number): Kind {
    const kind = this.#findKind(check(int32, id, "id"));
    if (!kind) throw statusError(c.STALE_ID, "", { id });
    return kind;
  }

  #read(kind: Kind, id: number): BodyState {
    return fetchOne(
      kind.size,
      (at) => core()[`get_${kind.name}`](this.#world, id, at),
      (view, at) => this.#names.attach(kind.read(view, at, this.#looks)),
    );
  }

  #bodies<State extends BodyState>(kind: Kind<Named, State>): State[] {
    return this.#list(kind, (...place) => this.#names.attach(kind.read(...place)));
  }

  #list<Item>(kind: Kind, read: Kind<object, Item>["read"]): Item[] {
    return fetchList(
      kind.size,
      (...out) => core()[`read_${kind.name}s`](this.#world, ...out),
      (view, at) => read(view, at, this.#looks),
    );
  }

  #add(kind: Kind, definition: unknown): number {
    this.#pruneLooks();
    return this.#insert(kind, check(kind.shape, definition, kind.name), kind.name);
  }

  #insertAll(kind: Kind, checked: Named[] = []): void {
    for (const [i, body] of checked.entries()) this.#insert(kind, body, within(`${kind.name}s`, i));
  }

  #insert(kind: Kind, checked: Named, place: string): number {
    this.#names.checkFree(checked.name, place);
    const add = core()[`add_${kind.name}`];
    const result = kind.lend(checked, this.#looks, (at) => add(this.#world, at));
    const id = orThrow(result, place, checked);
    this.#names.set(id, checked.name);
    return id;
  }

  #pruneLooks(): void {
    if (!this.#looks.isCrowded) return;
    const tagsInUse = KINDS.flatMap((kind) =>
      this.#list(kind, (view, at) => view.getUint32(at + kind.tagOffset, true)),
    );
    this.#looks = this.#looks.keeping(tagsInUse);
  }
}

/** Lends a world of a scene while `use` runs. */
export function withWorld<Result>(scene: Scene, use: (world: World) => Result): Result {
  const world = new World(scene);
  try {
    return use(world);
  } finally {
    world.dispose();
  }
}
