import { DEFAULT_RADIUS } from "../engine/fields.js";
import type { Box, Vector } from "../engine/types.js";
import type { Player } from "../playback/player.js";
import { type Action, type Edit, editing } from "../run/action.js";
import { type Carry, carrying } from "../run/carrying.js";
import { EventStream } from "../run/event-stream.js";
import type { Run } from "../run/run.js";
import { UndoRecord } from "../run/undo-record.js";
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
} from "../scene/drawing.js";
import { shorterSide } from "../scene/extent.js";
import { checkNames, withoutTakenNames } from "../scene/names.js";
import { tidy } from "../scene/numerals.js";
import { lengthOf, times } from "../scene/vectors.js";
import { checkAttempt, taskOf } from "./attempt.js";
import { History } from "./history.js";
import { withKeptView } from "./kept-view.js";

/** A new ball's radius is at most this share of the view's shorter side. */
const LARGEST_NEW_BALL = 1 / 12;

/** The fields that say where a body is, and how a ball starts. */
const PLACE_KEYS = {
  ball: ["position", "velocity"],
  wall: ["points", "center", "radius", "from", "to"],
  emitter: ["position"],
  zone: ["box", "center", "radius"],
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
  readonly #player: Pick<Player, "isPlaying">;
  #history: History;
  #drawing: Drawing = { head: {}, bodies: [] };
  /** What has gone into the run's log since the last commit. */
  #undoRecord: UndoRecord;
  #selectedKeys = new Set<number>();
  #down: Vector = [0, -1];
  #isLocked = false;

  constructor(run: Run, player: Pick<Player, "isPlaying">) {
    this.#run = run;
    this.#player = player;
    this.#history = new History(this.#drawing);
    this.#undoRecord = new UndoRecord(run);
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

  /** After a rewind, a body that has yet to be moved is given as it stands. */
  get editable(): Body[] {
    const run = this.#run;
    const bodies = this.#drawing.bodies.filter((body) => !(this.isLocked && body.isAuthors));
    return run.log.ahead.length > 0 ? bodies.map((body) => run.standing(body.key) ?? body) : bodies;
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
    this.#history = new History(drawing);
    this.#down = [0, -1];
    this.select([]);
  }

  /** Runs the drawing again from time 0, with an empty log. */
  restart(): void {
    this.#start(this.#drawing);
    this.#history.forgetUndoRecords();
  }

  /** Settings from the page's author. They are no edit of the reader's, and cannot be undone. */
  impose(head: Drawing["head"]): void {
    this.#rewrite((drawing) => ({
      ...drawing,
      head: { ...drawing.head, ...head },
      origin: "view" in head ? undefined : drawing.origin,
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
    this.#edit([...this.#drawing.bodies, ...added], edits);
    return added;
  }

  /** `actionFor` says how the world gets there, if not at a stroke. */
  replace(changed: readonly Body[], actionFor?: (edit: Edit) => Action): void {
    const byKey = new Map(changed.map((body) => [body.key, body]));
    const bodies = this.#drawing.bodies.map((body) => byKey.get(body.key) ?? body);
    checkNames(bodies);
    const edits = bodies
      .filter(({ key }) => byKey.has(key))
      .map((after) => ({ key: after.key, before: this.#run.standing(after.key), after }));
    this.#edit(bodies, edits, actionFor);
  }

  /** Replaces bodies that have been moved as one. While time runs, walls take their balls along. */
  carry(changed: readonly Body[], carry: Partial<Carry>): void {
    this.replace(changed, (edit) =>
      carrying({ by: [0, 0], turn: 0, pivot: [0, 0], ...carry }, edit),
    );
  }

  remove(unwanted: readonly Body[]): void {
    if (unwanted.length === 0) return;
    const keys = keysOf(unwanted);
    const edits = [...keys].map((key) => ({ key, before: this.#run.standing(key) }));
    this.#edit(
      this.#drawing.bodies.filter(({ key }) => !keys.has(key)),
      edits,
    );
  }

  /** Does something to the run that leaves the drawing as it is, such as pouring. */
  perform(action: Action): void {
    if (!this.hasTask) this.#undoRecord.perform(action);
  }

  configure(settings: Partial<Physics>): void {
    this.#show({ ...this.#drawing, head: { ...this.#drawing.head, ...settings } });
  }

  /** Sets or removes a task, which is not yet in force. */
  draft(changes: Pick<Drawing["head"], "title" | "task">): void {
    const head = { ...this.#drawing.head, ...changes };
    for (const key of ["title", "task"] as const) if (head[key] === undefined) delete head[key];
    this.#show({ ...this.#drawing, head, isDraft: true });
  }

  /** Begins another sheet. */
  newSheet(drawing: Drawing): void {
    this.#start(drawing);
    this.#noteNewSheet();
  }

  commit(): void {
    const changesDrawing = this.#drawing !== this.#history.present;
    const undoRecord = this.#undoRecord;
    if (!changesDrawing && undoRecord.isEmpty) return;
    const changesRun =
      !undoRecord.isEmpty || !differOnlyInNotes(this.#history.present, this.#drawing);
    if (changesDrawing) this.#keepInView();
    this.#undoRecord = new UndoRecord(this.#run);
    this.#history.push({ drawing: this.#drawing, changesDrawing, undoRecord });
    this.events.emit("committed", changesDrawing, changesRun);
  }

  /** Takes back all that has not been committed. */
  revert(): void {
    const undoRecord = this.#undoRecord;
    if (this.#drawing === this.#history.present && undoRecord.isEmpty) return;
    this.#undoRecord = new UndoRecord(this.#run);
    undoRecord.undo();
    this.#show(this.#history.present);
  }

  get canUndo(): boolean {
    return this.#history.peek(-1) !== undefined;
  }

  get canRedo(): boolean {
    return this.#history.peek(1) !== undefined;
  }

  undo(): void {
    this.#moveInHistory(-1);
  }

  redo(): void {
    this.#moveInHistory(1);
  }

  /** Undoes (−1) or redoes (1) one step. */
  #moveInHistory(way: -1 | 1): void {
    const step = this.#history.peek(way);
    if (!step) return;
    this.revert();
    const { drawing, undoRecord, changesDrawing } = step;
    const changesRun = undoRecord?.isEmpty === false || !differOnlyInNotes(this.#drawing, drawing);
    const isAnotherSheet = drawing.sheet !== this.#drawing.sheet;
    if (isAnotherSheet) this.#start(drawing);
    else {
      if (way < 0) undoRecord?.undo();
      else undoRecord?.redo();
      this.#show(drawing);
    }
    this.#history.move(way);
    if (isAnotherSheet) this.#noteNewSheet();
    this.events.emit("committed", changesDrawing, changesRun);
  }

  #start(drawing: Drawing): void {
    this.#run.start(drawing);
    this.#drawing = drawing;
    this.#undoRecord = new UndoRecord(this.#run);
  }

  #noteNewSheet(): void {
    this.#history.forgetUndoRecords();
    this.select([]);
    this.events.emit("sheetChanged");
  }

  /**
   * Balls come and go at their moments, and so do moves made while time runs. Any other edit holds
   * for the whole run, so that a reader can watch a miss, draw a ramp, rewind and play.
   */
  #isTimed(edit: Edit): boolean {
    const { before, after } = edit;
    if (this.hasTask) return false;
    if ((before ?? after)?.kind === "ball") return !before || !after || isMove(edit);
    return isMove(edit) && this.#player.isPlaying;
  }

  #edit(bodies: readonly Body[], edits: Edit[], actionFor = editing): void {
    const { log } = this.#run;
    const undoRecord = this.#undoRecord;
    const lastingMoves = edits.filter((edit) => isMove(edit) && !this.#isTimed(edit));
    try {
      for (const edit of edits) if (this.#isTimed(edit)) undoRecord.perform(actionFor(edit));
      // A body that is taken in hand no longer does what it did before the rewind.
      undoRecord.cancel(log.ahead, keysOf(edits));
      if (lastingMoves.length > 0) undoRecord.cancel(log.entries, keysOf(lastingMoves));
      this.#show({ ...this.#drawing, bodies });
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
    if (task && !differOnlyInNotes(this.#drawing, drawing)) this.#run.start(drawing);
    else this.#run.follow(drawing);
    this.#drawing = drawing;
    this.events.emit("changed");
  }
}
