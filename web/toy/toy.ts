import { taskOf } from "../editor/attempt.js";
import { loadScene } from "../elements/scene/attributes/source.js";
import { CaromScene } from "../elements/scene/carom-scene.js";
import { wantsLessMotion } from "../elements/support.js";
import type { CaromSceneElement } from "../elements/types.js";
import { CaromError } from "../engine/error.js";
import type { Scene } from "../engine/types.js";
import { withAttributes } from "../scene/attributes.js";
import { colorWarning } from "../scene/colors.js";
import { decodeLink } from "../scene/link.js";
import { plotOfPreset, presetScene } from "../scene/presets.js";
import { closeDialogs } from "./dialog.js";
import { contentsOf } from "./files/contents.js";
import { Opening } from "./files/opening.js";
import { focusPicture } from "./focus.js";
import { openGallery } from "./gallery/gallery.js";
import {
  coverVisit,
  presentVisit,
  pushVisit,
  readAddress,
  replaceVisit,
  SCENE_OPTIONS,
  type Visit,
} from "./navigation/address.js";
import { PageOptions } from "./navigation/page-options.js";
import { Notices } from "./notices.js";
import { puzzleScene } from "./puzzles/catalogue.js";
import { PuzzleSession } from "./puzzles/puzzle-session.js";
import { Autosave } from "./storage/autosave.js";
import { type Entry, isEmpty, sceneIn } from "./storage/drawing-store.js";
import { addWalls, noticeOfWalls } from "./svg/add.js";

const MUSIC_BOX = presetScene("music-box").title;
/** About how many times smaller a scene is in a link. */
const PACKING = 5;

/** A `scene` with nothing after it is a link that has lost its code. */
async function sceneInAddress(): Promise<Scene> {
  const options = readAddress();
  const read = (name: string): string | null => options.get(name);
  if (options.has("puzzle")) return puzzleScene(read("puzzle") as string);
  const isCutShort = options.has("scene") && !SCENE_OPTIONS.some((name) => read(name)?.trim());
  const scene = isCutShort ? decodeLink("") : loadScene(read, new AbortController().signal);
  return withAttributes(await scene, read);
}

/** A refusal starts with its place, which says nothing when that is the whole of what was opened. */
function asSentence(message: string): string {
  return message.replace(/^(?:link|file|scene): (.)/, (_, first: string) => first.toUpperCase());
}

/** What the page adds to its element: opening scenes, and keeping every drawing that is edited. */
export class Toy {
  readonly notices: Notices;
  readonly autosave: Autosave;
  readonly puzzles: PuzzleSession;
  readonly #options: PageOptions;
  /** What is on show, while the address does not lead to it: it is bare, or a bad link. */
  #standIn?: Visit;
  #hasScene = false;
  /** The latest. It cancels the one before, so that a slow one does not replace it. */
  #opening?: Opening;

  constructor(
    readonly element: CaromSceneElement,
    update: () => void,
  ) {
    this.notices = new Notices(update);
    this.autosave = new Autosave(element, this.notices);
    this.#options = new PageOptions(element, () => this.autosave.savePlot());
    this.puzzles = new PuzzleSession(this);
    // The menu depends on whether there is a task.
    element.addEventListener("carom-ready", update);
    element.addEventListener("carom-change", ({ target }) => {
      if (target !== element) return;
      this.#standIn = undefined;
      this.notices.dismiss("adding");
      this.puzzles.saveAttempt();
      // The gallery's puzzles have their cards already.
      if (!this.puzzles.name) this.autosave.save();
      update();
    });
  }

  /** Shows a refusal as a notice that starts with `what`. Returns whether it was done. */
  async attempt(what: string, action: () => unknown): Promise<boolean> {
    try {
      await action();
      return true;
    } catch (error) {
      if (!(error instanceof CaromError || error instanceof DOMException)) throw error;
      if (error.name === "AbortError") return false;
      this.notices.tell("opening", { text: `${what}. ${asSentence(error.message)}`, isBad: true });
      return false;
    }
  }

  /** What the address asks for, else the latest drawing, else the welcome. */
  async openAddress(): Promise<void> {
    const opening = this.#beginOpening();
    this.#followOptions();
    const recalled = this.autosave.recall(presentVisit());
    const options = readAddress();
    const isLink = !recalled && [...SCENE_OPTIONS, "puzzle"].some((name) => options.has(name));
    if (isLink) {
      const isOpen = await this.attempt("This link cannot be opened", () =>
        opening.run("Opening the link", PACKING * location.href.length, () =>
          this.#openLink(opening),
        ),
      );
      if (isOpen || this.#hasScene || opening !== this.#opening) return;
    }
    const entry = recalled ?? this.autosave.store.list()[0];
    if (entry && (await this.#showEntry(entry))) {
      if (isLink) this.#standIn = this.autosave.visitOf(entry);
      else if (!recalled) replaceVisit(this.autosave.visitOf(entry));
    } else {
      this.#show(presetScene("welcome"));
      this.#standIn = { preset: "welcome" };
    }
  }

  /** Gives a dialog an entry of its own in the history, so that Back closes it. */
  coverAddress(): void {
    coverVisit(this.#standIn);
  }

  async openEntry(entry: Entry): Promise<void> {
    this.#beginOpening();
    this.#goTo(this.autosave.visitOf(entry));
    await this.#showEntry(entry);
  }

  openPreset(preset: string): void {
    this.#beginOpening();
    this.#goTo({ preset });
    const scene = presetScene(preset);
    this.#show(scene);
    this.#options.plot(plotOfPreset(preset));
    if (!wantsLessMotion()) this.element.play();
    // The reader's switches would otherwise hide what the table is there to show.
    if (scene.tableFriction) this.#options.alsoShow("normals");
  }

  openPuzzle(puzzle: string): void {
    this.#beginOpening();
    this.#goTo({ puzzle });
    this.#show(puzzleScene(puzzle));
    if (!wantsLessMotion()) this.element.play();
    focusPicture();
  }

  showPuzzles(): void {
    openGallery(this, "puzzles");
  }

  /** A scene takes the place of the one on show, and an SVG adds walls to it. */
  async openFiles(files: File[]): Promise<void> {
    if (files.length === 0) return;
    const opening = this.#beginOpening();
    for (const file of files) {
      await this.attempt(`${file.name} cannot be opened`, () =>
        opening.run(`Opening ${file.name}`, file.size, () => this.#openFile(file, opening)),
      );
    }
  }

  async #openFile(file: File, opening: Opening): Promise<void> {
    const contents = await contentsOf(file, opening);
    if ("scene" in contents) {
      await opening.finish();
      this.#adopt(contents.scene);
      return;
    }
    const editor = CaromScene.editorOf(this.element);
    if (taskOf(editor.drawing)) {
      throw new CaromError("beyond-task", "In a puzzle, walls must be drawn.");
    }
    const count = await addWalls(editor, contents.contours, opening);
    this.notices.tell(
      "adding",
      noticeOfWalls(editor, count, contents.leftOut, () => this.openFiles([file])),
    );
  }

  #beginOpening(): Opening {
    closeDialogs();
    this.notices.dismiss("opening");
    this.notices.dismiss("adding");
    this.#opening?.cancel();
    this.#opening = new Opening(this.notices);
    return this.#opening;
  }

  async #openLink(opening: Opening): Promise<void> {
    await opening.reach(0.1);
    const scene = await sceneInAddress();
    await opening.finish();
    this.#show(scene);
    const options = readAddress();
    const plot = plotOfPreset(options.get("preset") ?? "");
    if (plot && !options.has("plot")) this.#options.plot(plot);
  }

  #followOptions(): void {
    const faults = this.#options.followAddress();
    const text = `Part of this link is ignored. ${faults.join(" ")}`;
    if (faults.length > 0) this.notices.tell("options", { text, isBad: true });
    else this.notices.dismiss("options");
  }

  /** Leaves an entry in the history by which Back returns to what is on show. */
  #goTo(visit: Visit): void {
    if (this.#standIn) replaceVisit(this.#standIn);
    this.#standIn = undefined;
    pushVisit(visit);
    this.#options.plot(readAddress().get("plot"));
  }

  /** Makes a file one of the reader's drawings, unless it is one already. */
  #adopt(scene: Scene): void {
    const twin = isEmpty(scene) ? undefined : this.autosave.store.findScene(scene);
    this.#goTo(twin ? this.autosave.visitOf(twin) : { drawing: "" });
    this.#show(scene, twin);
    this.autosave.adopt();
  }

  #showEntry(entry: Entry): Promise<boolean> {
    return this.attempt("Your saved drawing cannot be opened", () => {
      // Opening it again would lose its undo history.
      if (entry.text !== this.autosave.present?.text) this.#show(sceneIn(entry), entry);
    });
  }

  #show(scene: Scene, entry?: Entry): void {
    this.#hasScene = true;
    this.#standIn = undefined;
    // A puzzle's link may be opened again and again.
    this.autosave.open(scene, entry ?? (scene.task && this.autosave.store.findScene(scene)));
    if (entry?.plot && !readAddress().has("plot")) this.#options.plot(entry.plot);
    this.puzzles.resumeAttempt();
    if (scene.task) this.#options.alsoShow("trail");
    const warning = colorWarning(scene);
    if (warning) this.notices.tell("colors", { text: warning, isBad: true });
    else this.notices.dismiss("colors");
    this.#offerSound(scene.title === MUSIC_BOX);
  }

  /** On a phone the bar has a button for sound only when `controls` names it. */
  #offerSound(isMusic: boolean): void {
    const { element } = this;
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
