import { taskOf, withoutAttempt } from "../../editor/attempt.js";
import { CaromScene } from "../../elements/scene/carom-scene.js";
import type { SceneEditor } from "../../elements/scene/editor.js";
import type { Offer } from "../../elements/scene/task/puzzle.js";
import { wantsLessMotion } from "../../elements/support.js";
import type { CaromSceneElement } from "../../elements/types.js";
import { CaromError } from "../../engine/error.js";
import { checkScene } from "../../engine/shapes.js";
import type { Scene } from "../../engine/types.js";
import { drawingOf, sceneOf, withFields } from "../../scene/drawing.js";
import { IS_FRAMED } from "../navigation/address.js";
import type { Notices } from "../notices.js";
import { openShareDialog } from "../sharing/share.js";
import { PUZZLES } from "./catalogue.js";
import type { Answers } from "./maker.js";
import { openPuzzleDialog } from "./maker.js";
import { nameOfPuzzle, noteProgress, type Progress, progressIn } from "./progress.js";

const UNSTORED =
  "This browser cannot store your progress with puzzles, so it will be lost when you leave this page.";

/** What a session needs of the page. */
interface Page {
  element: CaromSceneElement;
  notices: Notices;
  openPuzzle(name: string): void;
  showPuzzles(): void;
}

/** What the toy adds to a task: it keeps the reader's progress, and lets them be the author. */
export class PuzzleSession {
  readonly #page: Page;
  /** The sheet whose puzzle the reader is making, and what they last tried it with. */
  #making?: { sheet?: symbol; attempt?: Progress["attempt"] };
  #hasWarned = false;

  constructor(page: Page) {
    this.#page = page;
    this.#editor.taskOffer = () => this.#offer();
    page.element.addEventListener("carom-solved", ({ target }) => {
      if (target === page.element) this.#note({ solved: true });
    });
  }

  /** The scene on show, without the reader's attempt at its task. */
  get scene(): Scene {
    return sceneOf(withoutAttempt(this.#editor.drawing));
  }

  /** The name of the gallery's puzzle that is being played. */
  get name(): string | undefined {
    return this.#hasTask ? nameOfPuzzle(this.scene) : undefined;
  }

  /** Call after an edit. */
  saveAttempt(): void {
    if (this.#hasTask) this.#note({ attempt: this.#attempt });
  }

  /** Call when a scene has been opened. */
  resumeAttempt(): void {
    if (!this.#hasTask) return;
    const last = this.#isMaking ? this.#making?.attempt : undefined;
    try {
      const { bodies } = drawingOf(checkScene(progressIn(this.scene).attempt ?? last ?? {}));
      this.#editor.add(bodies);
    } catch (error) {
      // It is damaged, or the limits have been lowered since.
      if (!(error instanceof CaromError)) throw error;
    }
  }

  /** Frees the puzzle's own bodies for editing, and gives it the dialog's answers. */
  draft({ title, task, goals }: Answers): void {
    const editor = this.#editor;
    const { drawing } = editor;
    const hasTask = this.#hasTask;
    if (hasTask || !this.#isMaking) {
      this.#making = { sheet: drawing.sheet, attempt: hasTask ? this.#attempt : undefined };
    }
    if (hasTask) editor.open({ ...withoutAttempt(drawing), isDraft: true });
    const zones = editor.drawing.bodies.filter((body) => body.kind === "zone");
    editor.draftTask(
      { title, task },
      zones.map((zone, i) => withFields(zone, { goal: goals[i] })),
    );
  }

  drawZone(): void {
    this.#editor.chooseTool("zone");
  }

  /** Puts a draft's task in force. It stays the same sheet, and so the same saved drawing. */
  play(): void {
    const editor = this.#editor;
    const { drawing } = editor;
    editor.open({ ...drawingOf(sceneOf(drawing)), sheet: drawing.sheet });
    this.resumeAttempt();
    // The author may have paused to place the balls.
    if (!wantsLessMotion()) this.#page.element.play();
    editor.focus(false);
  }

  get #editor(): SceneEditor {
    return CaromScene.editorOf(this.#page.element);
  }

  get #hasTask(): boolean {
    return taskOf(this.#editor.drawing) !== undefined;
  }

  get #isMaking(): boolean {
    return this.#making?.sheet === this.#editor.drawing.sheet;
  }

  get #attempt(): Progress["attempt"] {
    const { bodies } = this.#editor.drawing;
    return sceneOf({ head: {}, bodies: bodies.filter((body) => !body.isAuthors) });
  }

  #note(changes: Progress): void {
    if (noteProgress(this.scene, changes) || this.#hasWarned || IS_FRAMED) return;
    this.#hasWarned = true;
    this.#page.notices.tell("puzzles", { text: UNSTORED, isBad: true });
  }

  #offer(): Offer | undefined {
    const page = this.#page;
    const edit = (): void => openPuzzleDialog(this);
    if (!this.#hasTask) {
      const hasGoal = this.scene.zones?.some((zone) => zone.goal);
      return hasGoal
        ? { label: "Try it", run: () => this.play() }
        : { label: "Set a goal", run: edit };
    }
    if (this.#isMaking) {
      const share = (): unknown => openShareDialog(page.element);
      return this.#editor.isSolved
        ? { label: "Share it", run: share }
        : { label: "Edit", run: edit };
    }
    const name = this.#editor.isSolved && this.name;
    if (!name) return undefined;
    const names = Object.keys(PUZZLES);
    const next = names[names.indexOf(name) + 1];
    return next
      ? { label: "Next puzzle", run: () => page.openPuzzle(next) }
      : { label: "All puzzles", run: () => page.showPuzzles() };
  }
}
