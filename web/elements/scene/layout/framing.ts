import type { Box } from "../../../engine/types.js";
import { type Drawing, sceneOf } from "../../../scene/drawing.js";
import { extentOf, viewOf } from "../../../scene/extent.js";
import { Camera } from "../../../view/camera.js";
import { cropped, type FitConstraint, onScreen, viewFitting } from "../../../view/fitting.js";
import type { ClearingParts } from "./clearing.js";
import { Clearing } from "./clearing.js";
import { NARROW } from "./docking.js";
import { boxOf, coversOf, findAll } from "./dom-boxes.js";

const extentsInView = new WeakMap<Drawing, Box>();

/** The extent is asked for at each rendering, and a crowd is slow to measure. */
function extentInView(drawing: Drawing): Box {
  let extent = extentsInView.get(drawing);
  if (!extent) {
    const scene = sceneOf(drawing);
    extent = cropped(extentOf(scene), viewOf(scene));
    extentsInView.set(drawing, extent);
  }
  return extent;
}

/** Chooses the view: the reader's own, or else the one that fits the drawing to the room there is. */
export class Framing {
  readonly #parts: ClearingParts;
  readonly #clearing: Clearing;
  /** The reader has zoomed or panned. */
  #isMoved = false;
  /** Pixels: the whole picture, and the part between the upper and the lower bars. */
  #screen: Box = [0, 0, 0, 0];
  #room: Box = [0, 0, 0, 0];

  constructor(parts: ClearingParts) {
    this.#parts = parts;
    this.#clearing = new Clearing(parts);
  }

  /** There is nothing for the Fit button to do. */
  get isFitted(): boolean {
    const { camera } = this.#parts.stage;
    return !this.#isMoved && viewFitting(camera, this.#drawingInRoom(camera)) === camera.view;
  }

  fit(): void {
    const {
      sketch,
      stage: { camera },
    } = this.#parts;
    const whole = new Camera(viewOf(sceneOf(sketch.drawing)), camera.width, camera.height);
    const viewOnScreen: FitConstraint = [onScreen(whole, whole.view), this.#screen];
    const constraints = this.#drawingInRoom(whole);
    this.look(
      constraints.length > 0 ? viewFitting(whole, [viewOnScreen, ...constraints]) : whole.view,
    );
    this.#isMoved = false;
  }

  look(view: Box): void {
    this.#parts.stage.frame(view);
    this.#isMoved = true;
    this.#parts.host.update();
  }

  /** Call after each rendering. */
  followLayout(): void {
    const {
      stage,
      sketch,
      ui: { options },
    } = this.#parts;
    const { camera } = stage;
    const [between] = findAll(stage, ".panels");
    if (!between || !(camera.scale > 0)) return;
    const screen: Box = [0, 0, camera.width, camera.height];
    // In an article the author has placed the drawing with the bars in sight, but not on a phone,
    // where they cover far more of it.
    const isCramped = camera.width < NARROW && findAll(stage, ".bar").length > 0;
    const [, top, , bottom] = options.isStandalone || isCramped ? boxOf(stage, between) : screen;
    const room: Box = [0, top, camera.width, bottom];
    const isResized = `${screen} ${room}` !== `${this.#screen} ${this.#room}`;
    this.#screen = screen;
    this.#room = room;
    if (isResized && !this.#isMoved) this.fit();
    this.#clearing.keepInSight();
    if (sketch.selection.length === 0) return;
    const covers = coversOf(stage);
    if (`${covers}` !== `${stage.covers}`) stage.invalidateAction();
    stage.covers = covers;
  }

  /** None while there is no drawing or no room. What the scene's view leaves out need not fit. */
  #drawingInRoom(camera: Camera): FitConstraint[] {
    const { drawing } = this.#parts.sketch;
    const [, top, , bottom] = this.#room;
    if (drawing.bodies.length === 0 || !(camera.scale > 0 && bottom > top)) return [];
    return [[onScreen(camera, extentInView(drawing)), this.#room]];
  }
}
