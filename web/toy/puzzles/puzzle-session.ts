import { withoutAttempt } from "../../editor/attempt.js";
import { CaromScene } from "../../elements/scene/carom-scene.js";
import type { Playground } from "../../elements/scene/playground.js";
import type { Offer } from "../../elements/scene/task/puzzle.js";
import { wantsLessMotion } from "../../elements/support.js";
import { CaromError } from "../../engine/error.js";
import { checkScene } from "../../engine/shapes.js";
import type { Scene } from "../../engine/types.js";
import { drawingOf, sceneOf } from "../../scene/drawing.js";
import { openGallery } from "../gallery/gallery.js";
import { IS_FRAMED } from "../navigation/address.js";
import { openShareDialog } from "../sharing/share.js";
import type { Toy } from "../toy.js";
import { PUZZLES } from "./catalogue.js";
import { openPuzzleDialog } from "./maker.js";
import { nameOfPuzzle, noteProgress, type Progress, progressIn } from "./progress.js";

const UNSTORED =
  "This browser cannot store your progress with puzzles, so it will be lost when you leave this page.";

/** What the toy adds to a task: it keeps the reader's progress, and lets them be the author. */
export class Puzzling {
  readonly #toy: Toy;
  /** The sheet whose puzzle the reader is making, and what they last tried it with. */
  #making?: { sheet?: symbol; attempt?: Progress["attempt"] };
  #hasWarned = false;

  constructor(toy: Toy) {
    this.#toy = toy;
    this.#playground.puzzle.offer = () => this.#offer();
    toy.element.addEventListener("carom-solved", ({ target }) => {
      if (target === toy.element) this.#note({ solved: true });
    });
  }

  /** The scene on show, without the reader's attempt at its task. */
  get scene(): Scene {
    return sceneOf(withoutAttempt(this.#playground.sketch.drawing));
  }

  /** The name of the gallery's puzzle that is being played. */
  get name(): string | undefined {
    return this.#playground.sketch.hasTask ? nameOfPuzzle(this.scene) : undefined;
  }

  /** Call after an edit. */
  saveAttempt(): void {
    if (this.#playground.sketch.hasTask) this.#note({ attempt: this.#attempt });
  }

  /** Call when a scene has been opened. */
  resumeAttempt(): void {
    const { sketch } = this.#playground;
    if (!sketch.hasTask) return;
    const last = this.#isMaking ? this.#making?.attempt : undefined;
    try {
      const { bodies } = drawingOf(checkScene(progressIn(this.scene).attempt ?? last ?? {}));
      if (bodies.length > 0) sketch.add(...bodies);
      sketch.commit();
    } catch (error) {
      // It is damaged, or the limits have been lowered since.
      if (!(error instanceof CaromError)) throw error;
    }
  }

  /** Frees the puzzle's own bodies for editing. */
  draft(): void {
    const playground = this.#playground;
    const { drawing, hasTask } = playground.sketch;
    if (hasTask || !this.#isMaking) {
      this.#making = { sheet: drawing.sheet, attempt: hasTask ? this.#attempt : undefined };
    }
    if (hasTask) playground.open({ ...withoutAttempt(drawing), isDraft: true });
  }

  /** Puts a draft's task in force. It stays the same sheet, and so the same saved drawing. */
  play(): void {
    const playground = this.#playground;
    const { drawing } = playground.sketch;
    playground.open({ ...drawingOf(sceneOf(drawing)), sheet: drawing.sheet });
    this.resumeAttempt();
    // The author may have paused to place the balls.
    if (!wantsLessMotion()) this.#toy.element.play();
    playground.focus(false);
  }

  get #playground(): Playground {
    return CaromScene.playgroundOf(this.#toy.element);
  }

  get #isMaking(): boolean {
    return this.#making?.sheet === this.#playground.sketch.drawing.sheet;
  }

  get #attempt(): Progress["attempt"] {
    const { bodies } = this.#playground.sketch.drawing;
    return sceneOf({ head: {}, bodies: bodies.filter((body) => !body.isAuthors) });
  }

  #note(changes: Progress): void {
    if (noteProgress(this.scene, changes) || this.#hasWarned || IS_FRAMED) return;
    this.#hasWarned = true;
    this.#toy.notices.tell("puzzles", { text: UNSTORED, isBad: true });
  }

  #offer(): Offer | undefined {
    const toy = this.#toy;
    const { sketch, puzzle } = this.#playground;
    const edit = (): void => openPuzzleDialog(toy);
    if (!sketch.hasTask) {
      const hasGoal = this.scene.zones?.some((zone) => zone.goal);
      return hasGoal
        ? { label: "Try it", run: () => this.play() }
        : { label: "Set a goal", run: edit };
    }
    if (this.#isMaking) {
      const share = (): unknown => openShareDialog(toy.element);
      return puzzle.isSolved ? { label: "Share it", run: share } : { label: "Edit", run: edit };
    }
    const name = puzzle.isSolved && this.name;
    if (!name) return undefined;
    const names = Object.keys(PUZZLES);
    const next = names[names.indexOf(name) + 1];
    return next
      ? { label: "Next puzzle", run: () => toy.openPuzzle(next) }
      : { label: "All puzzles", run: () => openGallery(toy, "puzzles") };
  }
}
