import { taskOf, withoutAttempt } from "../../editor/attempt.js";
import type { SceneEditor } from "../../elements/scene/editor.js";
import type { Offer } from "../../elements/scene/task/puzzle.js";
import { whyUnsolvable } from "../../elements/scene/task/unsolvable.js";
import { wantsLessMotion } from "../../elements/support.js";
import type { CaromSceneElement } from "../../elements/types.js";
import { CaromError } from "../../engine/error.js";
import { checkScene } from "../../engine/shapes.js";
import type { Scene } from "../../engine/types.js";
import { drawingOf, sceneOf, withFields } from "../../scene/drawing.js";
import { IS_FRAMED } from "../navigation/address.js";
import { type HistoryState, historyState } from "../navigation/history.js";
import type { Notices } from "../notices.js";
import { openShareDialog } from "../sharing/share.js";
import { findTwin } from "../storage/drawing-store.js";
import type { Making } from "../storage/saved-drawing.js";
import { PUZZLES } from "./catalogue.js";
import { type Answers, openPuzzleDialog } from "./maker.js";
import { nameOfPuzzle, noteProgress, type Progress, progressIn, progressKey } from "./progress.js";
import { hintAtTiming } from "./timing-hint.js";

const UNSTORED =
  "This browser cannot store your progress with puzzles, so it will be lost when you leave this page.";

interface Page {
  element: CaromSceneElement;
  editor: SceneEditor;
  notices: Notices;
  autosave: { save(): void };
  openPuzzle(name: string): void;
  showPuzzles(): void;
}

/**
 * What the toy adds to a task: it keeps a player's progress, and lets them be the author. An author's
 * walls are saved with their drawing and are no progress, so a link to it opens unsolved for them too.
 */
export class PuzzleSession {
  readonly #page: Page;
  /** The sheet whose puzzle the reader is making, and what they last tried it with. */
  #own?: { sheet?: symbol; attempt?: Progress["attempt"] };
  #hasWarned = false;
  #hints?: AbortController;

  constructor(page: Page) {
    this.#page = page;
    // A reload shows the walls that this tab had.
    const { played } = historyState();
    if (played) noteProgress(played.key, { attempt: played.attempt });
    page.editor.taskOffer = () => this.#offer();
    page.element.addEventListener("carom-solved", ({ target }) => {
      if (target === page.element) this.#note({ solved: true });
    });
  }

  get scene(): Scene {
    return this.#page.editor.scene;
  }

  /** What is saved with the drawing on show, if it is a puzzle that the reader is making. */
  get making(): Making | undefined {
    const { head, isDraft } = this.#page.editor.drawing;
    if (!head.task || !(isDraft || this.#isOwn)) return undefined;
    return { isDraft, attempt: this.#isOwn ? this.#own?.attempt : undefined };
  }

  /** What the history's entry keeps of a player's walls. */
  get played(): HistoryState["played"] {
    if (!this.#hasTask || this.#isOwn) return undefined;
    return { key: progressKey(this.scene), attempt: this.#attempt };
  }

  /** Whether the reader is playing a puzzle that the gallery has already. */
  get hasCard(): boolean {
    if (!this.#hasTask || this.#isOwn) return false;
    return Boolean(nameOfPuzzle(this.scene) ?? findTwin(this.scene));
  }

  noteEdit(): void {
    if (!this.#hasTask) return;
    if (this.#own && this.#isOwn) this.#own.attempt = this.#attempt;
    else this.#note({ attempt: this.#attempt });
  }

  /** Call when a scene has been opened. A puzzle with no goal is unfinished, whoever opens it. */
  resume(making?: Making): void {
    const { editor } = this.#page;
    const { drawing } = editor;
    this.#own = making && { sheet: drawing.sheet, attempt: making.attempt };
    if (this.#hasTask && (making?.isDraft || !this.#hasGoal))
      editor.open({ ...drawing, isDraft: true });
    if (editor.drawing.isDraft && !this.scene.zones) this.drawZone();
    this.#warnIfUnsolvable();
    this.#hints?.abort();
    if (!this.#hasTask) return;
    if (nameOfPuzzle(this.scene) === "sliding-roof") {
      this.#hints = new AbortController();
      hintAtTiming(this.#page.element, this.#page.notices, this.#hints.signal);
    }
    try {
      const { attempt = {} } = making ?? progressIn(this.scene);
      editor.add(drawingOf(checkScene(attempt)).bodies);
    } catch (error) {
      // The attempt is damaged, or the task's limits have been lowered since.
      if (!(error instanceof CaromError)) throw error;
    }
  }

  /** Frees the puzzle's own bodies for editing, and gives it the dialog's answers. */
  draft({ title, task, goals }: Answers): void {
    const { editor } = this.#page;
    const { drawing } = editor;
    this.#hints?.abort();
    if (this.#hasTask) {
      this.#own = { sheet: drawing.sheet, attempt: this.#attempt };
      editor.open({ ...withoutAttempt(drawing), isDraft: true });
    }
    const zones = editor.drawing.bodies.filter((body) => body.kind === "zone");
    editor.draftTask(
      { title, task },
      zones.map((zone, i) => withFields(zone, { goal: goals[i] })),
    );
    this.#warnIfUnsolvable();
  }

  drawZone(): void {
    this.#page.editor.chooseTool("zone");
  }

  /** Puts a draft's task in force. It stays the same sheet, and so the same saved drawing. */
  play(): void {
    const { editor, element, autosave } = this.#page;
    const { drawing } = editor;
    const attempt = this.making?.attempt;
    editor.open({ ...drawingOf(sceneOf(drawing)), sheet: drawing.sheet });
    this.resume({ attempt });
    autosave.save();
    // The author may have paused to place the balls.
    if (!wantsLessMotion()) element.play();
    editor.focus(false);
  }

  get #hasTask(): boolean {
    return taskOf(this.#page.editor.drawing) !== undefined;
  }

  get #hasGoal(): boolean {
    return this.scene.zones?.some((zone) => zone.goal) ?? false;
  }

  get #isOwn(): boolean {
    return this.#own?.sheet === this.#page.editor.drawing.sheet;
  }

  get #attempt(): Scene {
    const { bodies } = this.#page.editor.drawing;
    return sceneOf({ head: {}, bodies: bodies.filter((body) => !body.isAuthors) });
  }

  #warnIfUnsolvable(): void {
    const cause = this.#hasTask ? whyUnsolvable(this.scene) : undefined;
    this.#page.notices.warn("task", cause && `This puzzle cannot be solved, since ${cause}.`);
  }

  #note(changes: Progress): void {
    if (noteProgress(progressKey(this.scene), changes) || this.#hasWarned || IS_FRAMED) return;
    this.#hasWarned = true;
    this.#page.notices.warn("puzzles", UNSTORED);
  }

  #offer(): Offer | undefined {
    const page = this.#page;
    const edit = (): void => openPuzzleDialog(this);
    if (!this.#hasTask) {
      return this.#hasGoal
        ? { label: "Try it", run: () => this.play() }
        : { label: "Set a goal", run: edit };
    }
    if (this.#isOwn) {
      const share = (): unknown => openShareDialog(page);
      return page.editor.isSolved
        ? { label: "Share it", run: share }
        : { label: "Edit", run: edit };
    }
    const name = page.editor.isSolved && nameOfPuzzle(this.scene);
    if (!name) return undefined;
    const names = Object.keys(PUZZLES);
    const next = names[names.indexOf(name) + 1];
    return next
      ? { label: "Next puzzle", run: () => page.openPuzzle(next) }
      : { label: "All puzzles", run: () => page.showPuzzles() };
  }
}
