import { sceneWarnings } from "../elements/scene/attributes/scene-warnings.js";
import { CaromScene } from "../elements/scene/carom-scene.js";
import type { SceneEditor } from "../elements/scene/editor.js";
import { wantsLessMotion } from "../elements/support.js";
import type { CaromSceneElement } from "../elements/types.js";
import type { Scene } from "../engine/types.js";
import { presetScene } from "../scene/presets.js";
import { closeDialogs } from "./dialog.js";
import { Opening } from "./files/opening.js";
import { focusPicture } from "./focus.js";
import { openGallery } from "./gallery/gallery.js";
import { sceneAddress } from "./navigation/address.js";
import { goTo } from "./navigation/back.js";
import { PageOptions } from "./navigation/page-options.js";
import { Notices } from "./notices.js";
import { puzzleScene } from "./puzzles/catalogue.js";
import { PuzzleSession } from "./puzzles/puzzle-session.js";
import { Autosave } from "./storage/autosave.js";
import { findTwin, stateOf } from "./storage/drawing-store.js";
import { isEmpty, type SavedDrawing, sceneIn } from "./storage/saved-drawing.js";

const MUSIC_BOX = presetScene("music-box").title;

function isTune({ title, walls = [] }: Scene): boolean {
  return title === MUSIC_BOX || walls.some(({ pitch }) => pitch);
}

/** Connects the page's parts, and puts scenes on show. Each part declares what it uses of this. */
export class Toy {
  readonly notices: Notices;
  readonly options: PageOptions;
  readonly autosave: Autosave;
  readonly puzzles: PuzzleSession;
  hasScene = false;
  opening?: Opening;
  #isMusic = false;

  constructor(
    readonly element: CaromSceneElement,
    update: () => void,
  ) {
    this.notices = new Notices(update);
    this.options = new PageOptions(element, this.notices);
    this.autosave = new Autosave(this);
    this.puzzles = new PuzzleSession(this);
    // The menu depends on whether there is a task.
    element.addEventListener("carom-ready", update);
    element.addEventListener("carom-change", ({ target }) => {
      if (target !== element) return;
      this.notices.dismiss("adding");
      this.puzzles.noteEdit();
      this.autosave.save();
      if (!this.#isMusic && isTune(this.editor.scene)) this.#offerSound(true);
      update();
    });
  }

  get editor(): SceneEditor {
    return CaromScene.editorOf(this.element);
  }

  /** Cancels the opening before, so that a slow one does not replace a later one. */
  beginOpening(): Opening {
    closeDialogs();
    this.notices.dismiss("opening");
    this.notices.dismiss("adding");
    this.opening?.cancel();
    this.opening = new Opening(this.notices);
    return this.opening;
  }

  openDrawing(saved: SavedDrawing): void {
    this.beginOpening();
    goTo(stateOf(saved), sceneAddress());
    this.showDrawing(saved);
  }

  openPreset(preset: string): void {
    this.beginOpening();
    goTo({}, sceneAddress({ preset }));
    this.show(presetScene(preset));
    if (!wantsLessMotion()) this.element.play();
  }

  openPuzzle(puzzle: string): void {
    this.beginOpening();
    goTo({}, sceneAddress({ puzzle }));
    this.show(puzzleScene(puzzle));
    if (!wantsLessMotion()) this.element.play();
    focusPicture();
  }

  showPuzzles(): void {
    openGallery(this, "puzzles");
  }

  /** Makes a file one of the reader's drawings, unless it is one. A puzzle opens as for a player. */
  adopt(scene: Scene): void {
    const twin = isEmpty(scene) || scene.task ? undefined : findTwin(scene);
    goTo(twin ? stateOf(twin) : { drawing: "" }, sceneAddress());
    this.show(scene, twin);
    this.autosave.adopt();
  }

  /** Returns whether the drawing could be read. */
  showDrawing(saved: SavedDrawing): Promise<boolean> {
    return this.notices.attempt("Your saved drawing cannot be opened", () => {
      // Opening the drawing on show again would lose its undo history.
      if (saved.text !== this.autosave.shown?.text) this.show(sceneIn(saved), saved);
    });
  }

  show(scene: Scene, saved?: SavedDrawing): void {
    this.hasScene = true;
    this.autosave.open(scene, saved);
    this.puzzles.resume(saved?.making);
    if (scene.task) this.options.alsoShow("trail");
    this.notices.warn("scene", sceneWarnings(scene).join(" "));
    this.#offerSound(isTune(scene));
  }

  /** On a phone the bar has a button for sound only when `controls` names it. */
  #offerSound(isMusic: boolean): void {
    const { element } = this;
    this.#isMusic = isMusic;
    element.controls = isMusic ? "all sound" : "all";
    const turnOn = (): void => {
      element.sound = true;
    };
    const text = "This one is meant to be heard.";
    if (isMusic && !element.sound)
      this.notices.tell("sound", { text, offers: { "Turn sound on": turnOn } });
    else this.notices.dismiss("sound");
  }
}
