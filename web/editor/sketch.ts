import { DEFAULT_RADIUS } from "../engine/fields.js";
import type { Box, Vector } from "../engine/types.js";
import type { Player } from "../playback/player.js";
import type { Recorder } from "../playback/recorder.js";
import type { Action, Edit } from "../run/action.js";
import { type Carry, carrying, movingStart, NO_CARRY } from "../run/carrying.js";
import { EventStream } from "../run/event-stream.js";
import type { Run } from "../run/run.js";
import type { Moment } from "../run/track.js";
import { changedKeys } from "../run/world-sync.js";
import {
  type Body,
  type Drawing,
  differOnlyInNotes,
  hasPosition,
  newBody,
  type Part,
  type Physics,
  physicsOf,
  withFields,
} from "../scene/drawing.js";
import { shorterSide } from "../scene/extent.js";
import { checkNames, withoutTakenNames } from "../scene/names.js";
import { tidy } from "../scene/numerals.js";
import { lengthOf, times } from "../scene/vectors.js";
import { checkAttempt, taskOf } from "./attempt.js";
import { ContainedBalls } from "./contained-balls.js";
import { History } from "./history.js";
import { withKeptView } from "./kept-view.js";
import { reshaping } from "./reshaping.js";

/** A new ball's radius is at most this share of the view's shorter side. */
const LARGEST_NEW_BALL = 1 / 12;

/** The fields that say where a body is, and how a ball starts. */
const PLACE_KEYS = {
  ball: ["position", "velocity"],
  wall: ["points", "center", "radius", "from", "to"],
  emitter: ["position"],
  zone: ["box", "center", "radius", "sendsTo"],
  note: [] as string[],
};

interface SketchEvents {
  /** The drawing or the selection looks different, perhaps in the middle of a drag. */
  changed: [];
  /** The reader has finished a step of the history, or has undone or redone one. */
  committed: [changesDrawing: boolean, changesRun: boolean];
  /** Another sheet has taken the place of the one on show, by Clear, undo or redo. */
  sheetChanged: [];
}

function isMove({ before, after }: Edit): boolean {
  if (!before || !after) return false;
  return changedKeys(before.fields, after.fields).some((key) =>
    PLACE_KEYS[after.kind].includes(key),
  );
}

function keysOf(items: readonly { key: number }[]): Set<number> {
  return new Set(items.map(({ key }) => key));
}

/**
 * A drawing with its history and its selection. Each edit goes to the run first, so a refused one
 * leaves the drawing as it was.
 */
export class Sketch {
  readonly events = new EventStream<SketchEvents>();
  readonly #run: Run;
  readonly #player: Pick<Player, "isPlaying" | "stopHere">;
  readonly #recorder: Pick<Recorder, "checkpoint" | "forgetFuture">;
  #history: History;
  #drawing: Drawing = { head: {}, bodies: [] };
  /** The run just before the edits that have yet to be committed, if they have changed it. */
  #before?: Moment;
  /** The log's `bytesAppended` at that moment. */
  #loggedBefore = 0;
  /** The balls in the walls that those edits have carried. */
  #contained?: ContainedBalls;
  #selectedKeys = new Set<number>();
  #down: Vector = [0, -1];
  #isLocked = false;

  constructor(run: Run, recorder: Recorder, player: Pick<Player, "isPlaying" | "stopHere">) {
    this.#run = run;
    this.#recorder = recorder;
    this.#player = player;
    this.#history = new History(this.#drawing);
  }

  get drawing(): Drawing {
    return this.#drawing;
  }

  /** The author's bodies cannot be selected, erased or cleared. A task locks them too. */
  get isLocked(): boolean {
    return this.#isLocked || this.hasTask;
  }

  set isLocked(isLocked: boolean) {
    this.#isLocked = isLocked;
  }

  /** The reader has no hand in the run of a task, which starts again at each edit. */
  get hasTask(): boolean {
    return taskOf(this.#drawing) !== undefined;
  }

  get physics(): Physics {
    return physicsOf(this.#drawing);
  }

  /** The way that gravity pulls, remembered while its strength is zero. */
  get down(): Vector {
    const { gravity } = this.physics;
    if (lengthOf(gravity) > 0) this.#down = times(gravity, 1 / lengthOf(gravity));
    return this.#down;
  }

  /** New balls are like the last one in size, so that they suit the scene. */
  newBallIn(view: Box): { radius?: number } {
    const last = this.#drawing.bodies.findLast(hasPosition);
    const like = last?.kind === "emitter" ? last.fields.ball : last?.fields;
    const largest = LARGEST_NEW_BALL * shorterSide(view);
    const radius = tidy(Math.min(like?.radius ?? DEFAULT_RADIUS, largest));
    return radius === DEFAULT_RADIUS ? {} : { radius };
  }

  /** The bodies that the reader may change. After a rewind, one that has yet to be moved is given as it stands. */
  get editable(): Body[] {
    const run = this.#run;
    const bodies = this.#drawing.bodies.filter((body) => !(this.isLocked && body.isAuthors));
    return run.log.ahead.length > 0
      ? bodies.map((body) => run.currentBody(body.key) ?? body)
      : bodies;
  }

  get selection(): Body[] {
    if (this.#selectedKeys.size === 0) return [];
    return this.editable.filter((body) => this.#selectedKeys.has(body.key));
  }

  select(bodies: readonly Body[]): void {
    this.#selectedKeys = keysOf(bodies);
    this.events.emit("changed");
  }

  /** Starts a drawing, with no history. */
  open(drawing: Drawing): void {
    this.#start(drawing);
    this.#before = this.#contained = undefined;
    this.#history = new History(drawing);
    this.#down = [0, -1];
    this.select([]);
  }

  /** Runs the drawing again from time 0, with an empty log. */
  restart(): void {
    this.#start(this.#drawing);
    this.#history.forgetRunSteps();
  }

  /** Settings from the page's author. They are no edit of the reader's, and cannot be undone. */
  applyAuthorsSettings(head: Drawing["head"]): void {
    this.#rewrite((drawing) => ({
      ...drawing,
      head: { ...drawing.head, ...head },
      origin: "view" in head ? undefined : drawing.origin,
    }));
  }

  /** Like `applyAuthorsSettings`, for some fields of one body. */
  applyAuthorsFields(key: number, changes: object): void {
    this.#rewrite((drawing) => ({
      ...drawing,
      bodies: drawing.bodies.map((body) => (body.key === key ? withFields(body, changes) : body)),
    }));
  }

  /** Renames a sheet, in every step of the history. */
  retitle(sheet: symbol, title: string | undefined): void {
    this.#rewrite((drawing) =>
      drawing.sheet === sheet ? { ...drawing, head: { ...drawing.head, title } } : drawing,
    );
  }

  // These take effect at once, and make one step of the history at the next `commit`.

  /** A copy of a named body goes without the name. */
  add(...parts: Part[]): Body[] {
    const added = withoutTakenNames(
      parts.map((part) => newBody(part)),
      this.#drawing.bodies,
    );
    const edits = added.map((after) => ({ key: after.key, after }));
    this.#edit({ bodies: [...this.#drawing.bodies, ...added] }, edits);
    return added;
  }

  /** Changes bodies. `actionFor` makes the logged action of each, where `reshaping` will not do. */
  replace(changed: readonly Body[], actionFor?: (edit: Edit) => Action): void {
    const byKey = new Map(changed.map((body) => [body.key, body]));
    const bodies = this.#drawing.bodies.map((body) => byKey.get(body.key) ?? body);
    checkNames(bodies);
    const edits = changed.map((after) => ({
      key: after.key,
      before: this.#run.currentBody(after.key),
      after,
    }));
    this.#edit({ bodies }, edits, actionFor);
  }

  /** Replaces bodies that have been moved as one. While time runs, walls take their balls along. */
  carry(changed: readonly Body[], move: Partial<Carry>): void {
    const carry: Carry = { ...NO_CARRY, ...move };
    const isRunning = this.#isRunning;
    const hasWalls = changed.some((body) => body.kind === "wall");
    if (isRunning && hasWalls)
      this.#contained ??= new ContainedBalls(this.#run, this.#drawing, this.editable, changed);
    this.#contained?.add(carry);
    this.replace(changed, (edit) => {
      if (edit.after?.kind !== "ball" || !hasWalls) return carrying(carry, edit);
      return movingStart(edit, isRunning ? undefined : carry);
    });
  }

  remove(unwanted: readonly Body[]): void {
    if (unwanted.length === 0) return;
    const keys = keysOf(unwanted);
    const edits = unwanted.map((body) => ({
      key: body.key,
      before: this.#run.currentBody(body.key) ?? body,
    }));
    this.#edit({ bodies: this.#drawing.bodies.filter(({ key }) => !keys.has(key)) }, edits);
  }

  /** Does something to the run that leaves the drawing as it is, such as pouring. */
  perform(action: Action): void {
    if (this.hasTask) return;
    this.#rememberRun();
    this.#run.perform(action);
  }

  configure(settings: Partial<Physics> & Pick<Drawing["head"], "follow">): void {
    this.#edit({ head: { ...this.#drawing.head, ...settings } }, []);
  }

  /** Sets or removes a task, which is not yet in force. */
  draft(changes: Pick<Drawing["head"], "title" | "task">): void {
    const head = { ...this.#drawing.head, ...changes };
    for (const key of ["title", "task"] as const) if (head[key] === undefined) delete head[key];
    this.#show({ ...this.#drawing, head, isDraft: true });
  }

  /** Begins another sheet, or this one afresh. */
  newSheet(drawing: Drawing): void {
    if (drawing !== this.#drawing || this.#run.world.ballArrays().count > 0) this.#rememberRun();
    this.#start(drawing);
    this.#noteNewSheet();
  }

  commit(): void {
    const starts = this.#contained?.starts(this.#drawing) ?? [];
    if (starts.length > 0) this.replace(starts, (edit) => movingStart(edit));
    const logged = this.#run.log.bytesAppended - this.#loggedBefore;
    const before = this.#before && { ...this.#before, bytes: this.#before.bytes + logged };
    this.#before = this.#contained = undefined;
    const changesDrawing = this.#drawing !== this.#history.present;
    if (!changesDrawing && !before) return;
    const changesRun = before !== undefined || this.#restartsTask(this.#history.present);
    if (changesDrawing) this.#keepInView();
    this.#history.push({ drawing: this.#drawing, changesDrawing, changesRun, before });
    if (changesRun) this.#recorder.forgetFuture();
    this.events.emit("committed", changesDrawing, changesRun);
  }

  /** Takes back all that has not been committed. */
  revert(): void {
    const before = this.#before;
    this.#before = this.#contained = undefined;
    if (before || this.#drawing !== this.#history.present) this.#returnTo(before, false);
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Takes the drawing and the run back to just before the latest step. */
  undo(): void {
    if (!this.canUndo) return;
    this.#player.stopHere();
    this.revert();
    const { before, changesDrawing, changesRun = false } = this.#history.latest;
    this.#history.undo(changesRun && !this.hasTask ? this.#recorder.checkpoint() : undefined);
    this.#returnTo(before, changesRun);
    this.events.emit("committed", changesDrawing, changesRun);
  }

  /** Takes the drawing and the run to where the latest undo left them. */
  redo(): void {
    if (!this.canRedo) return;
    this.revert();
    const { undoneAt, changesDrawing, changesRun = false } = this.#history.redo();
    this.#returnTo(undoneAt, changesRun);
    this.events.emit("committed", changesDrawing, changesRun);
  }

  /** Under a task there is nothing to remember, since the run follows from the walls alone. */
  #rememberRun(): void {
    if (this.hasTask || this.#before) return;
    this.#player.stopHere();
    this.#before = this.#recorder.checkpoint();
    this.#loggedBefore = this.#run.log.bytesAppended;
  }

  /** Shows the history's present drawing. A run whose moment has been forgotten goes on from where it is. */
  #returnTo(moment: Moment | undefined, changesRun: boolean): void {
    const { log } = this.#run;
    const drawing = this.#history.present;
    const isAnotherSheet = drawing.sheet !== this.#drawing.sheet;
    if (moment) moment.restore();
    else if (isAnotherSheet) this.#start(drawing);
    else if (changesRun) log.cancelEdits(log.entries);
    this.#show(drawing);
    if (isAnotherSheet) this.#noteNewSheet();
  }

  #start(drawing: Drawing): void {
    this.#run.start(drawing);
    this.#drawing = drawing;
  }

  #noteNewSheet(): void {
    this.select([]);
    this.events.emit("sheetChanged");
  }

  /** Whether the reader's hand acts on a world in motion. */
  get #isRunning(): boolean {
    return this.#player.isPlaying && !this.hasTask;
  }

  #restartsTask(other: Drawing): boolean {
    return this.hasTask && !differOnlyInNotes(this.#drawing, other);
  }

  /**
   * Balls come and go at their moments, and so do moves and gestures made while time runs. Any other
   * edit holds for the whole run, so that a reader can watch a miss, draw a ramp, rewind and play.
   */
  #isTimed(edit: Edit, isGesture: boolean): boolean {
    const { before, after } = edit;
    const { kind } = (before ?? after) as Body;
    if (this.hasTask || kind === "note") return false;
    if (kind === "ball") return !before || !after || isMove(edit);
    return this.#isRunning && (isGesture || isMove(edit));
  }

  #edit(changes: Partial<Drawing>, edits: Edit[], actionFor?: (edit: Edit) => Action): void {
    const { log } = this.#run;
    const drawing = { ...this.#drawing, ...changes };
    const isTimed = (edit: Edit): boolean => this.#isTimed(edit, actionFor !== undefined);
    const lastingMoves = edits.filter((edit) => isMove(edit) && !isTimed(edit));
    try {
      if (!differOnlyInNotes(this.#drawing, drawing)) this.#rememberRun();
      for (const edit of edits.filter(isTimed)) this.#run.perform((actionFor ?? reshaping)(edit));
      // After a rewind, editing a body cancels the edits of it that were still to come.
      log.cancelEdits(log.ahead, keysOf(edits));
      if (lastingMoves.length > 0) log.cancelEdits(log.entries, keysOf(lastingMoves));
      this.#show(drawing);
    } catch (error) {
      this.revert();
      throw error;
    }
  }

  #rewrite(change: (drawing: Drawing) => Drawing): void {
    const isCommitted = this.#drawing === this.#history.present;
    this.#show(change(this.#drawing));
    this.#history.rewrite(change);
    if (isCommitted) this.#drawing = this.#history.present;
  }

  #keepInView(): void {
    const kept = withKeptView(this.#drawing, this.#history.present);
    if (kept.head === this.#drawing.head) this.#drawing = kept;
    else this.#show(kept);
  }

  #show(drawing: Drawing): void {
    const task = taskOf(drawing);
    if (task) checkAttempt(drawing, task);
    if (task && this.#restartsTask(drawing)) this.#run.start(drawing);
    else this.#run.follow(drawing);
    this.#drawing = drawing;
    this.events.emit("changed");
  }
}
