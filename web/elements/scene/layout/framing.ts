import type { Sketch } from "../../../editor/sketch.js";
import type { ToolController } from "../../../editor/tool-controller.js";
import type { BallArrays, Box } from "../../../engine/types.js";
import type { BounceAnalysis } from "../../../figures/explained/analysis.js";
import type { Run } from "../../../run/run.js";
import { sceneOf } from "../../../scene/drawing.js";
import { centerOf, viewOf } from "../../../scene/extent.js";
import { minus } from "../../../scene/vectors.js";
import { Camera } from "../../../view/camera.js";
import type { Stage } from "../../../view/stage.js";
import { withRoomForArrows } from "../explain/arrows.js";
import type { Explanation } from "../explain/explanation.js";
import type { Ui } from "../ui.js";
import { Follower, leaderOf, type Target } from "./follower.js";

/** Pixels. A view that would move less is not painted again. */
const LEAST_SHIFT = 0.05;

interface FramingParts {
  ui: Pick<Ui, "attempt" | "refresh">;
  sketch: Pick<Sketch, "drawing" | "selection" | "down">;
  run: Pick<Run, "world" | "events" | "scope" | "rankings">;
  controller: Pick<ToolController, "isDown" | "cancel">;
  stage: Stage;
  explanation: Pick<Explanation, "analysis">;
}

/** Sets the camera: the scene's view or the reader's own, in the place that the style sheet leaves for it. */
export class Framing {
  /** An empty element that has the picture's place in the grid. */
  readonly viewport = Object.assign(document.createElement("div"), { className: "viewport" });
  readonly #parts: FramingParts;
  /** The camera as the reader has zoomed or panned it. */
  #readers?: Camera;
  /** It keeps the ball of the scene's `follow` in sight, until the reader pans. */
  #follower?: Follower = new Follower();
  /** The explained bounce that the camera has made room for. */
  #analysis?: BounceAnalysis;

  constructor(parts: FramingParts) {
    this.#parts = parts;
    parts.run.events.on("started", () => {
      if (!this.#follower?.center) return;
      this.resumeFollowing();
      this.#frame(parts.stage.camera);
    });
  }

  get isFollowing(): boolean {
    return Boolean(this.#follower && this.#parts.sketch.drawing.head.follow);
  }

  /** Whether there is nothing for the Fit button to do. */
  get isFitted(): boolean {
    if (this.isFollowing) return !this.#readers;
    const { camera } = this.#parts.stage;
    const [left, bottom, right, top] = this.#parts.sketch.drawing.head.view ?? camera.view;
    const corners = [camera.toPixels([left, top]), camera.toPixels([right, bottom])];
    return !this.#readers && corners.every((corner) => camera.isInViewport(corner, -1));
  }

  fit(): void {
    this.#readers = undefined;
    this.#follower = new Follower();
    this.#frame(this.#parts.stage.camera);
  }

  /** Shows the reader's own view. After a zoom it goes on following a ball, and after a pan it does not. */
  look(view: Box, isZoom = false): void {
    const { stage, ui } = this.#parts;
    stage.camera = this.#readers = stage.camera.withView(view);
    this.#follower = isZoom && this.#follower ? new Follower() : undefined;
    ui.refresh();
  }

  /** Follows again, at the reader's zoom. */
  resumeFollowing(): void {
    this.#follower = new Follower();
  }

  /** Call in each frame. The view stands still under the reader's hand, and for an explanation. */
  follow(balls: BallArrays): void {
    const { stage, run, controller } = this.#parts;
    const { camera } = stage;
    const canMove = camera.scale > 0 && !controller.isDown && !this.#analysis;
    const target = this.isFollowing && canMove ? this.#targetIn(balls) : undefined;
    if (!target) return;
    this.#follower?.advance(run.world.time, target, camera.toMetreBox(camera.viewport), run.scope);
    const view = this.#centered(camera.view);
    const shift = Math.abs(view[0] - camera.view[0]) + Math.abs(view[1] - camera.view[1]);
    if (shift > LEAST_SHIFT / camera.scale) stage.camera = camera.withView(view);
  }

  /** Takes the picture's size and the viewport from the page. Call after a rendering or a resize. */
  followLayout(): void {
    const { stage, controller, explanation, ui } = this.#parts;
    const { camera, surface } = stage;
    const { offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight } = this.viewport;
    const viewport: Box = [left, top, left + offsetWidth, top + offsetHeight];
    const laidOut = new Camera(camera.view, surface.offsetWidth, surface.offsetHeight, viewport);
    const isResized = laidOut.width !== camera.width || laidOut.height !== camera.height;
    const isRearranged =
      `${viewport}` !== `${camera.viewport}` || explanation.analysis !== this.#analysis;
    // A panel that opens or closes moves the picture only once the pointer has let go.
    if (!isResized && (controller.isDown || !isRearranged)) return;
    this.#frame(laidOut);
    // After a resize the pointer is no longer over the place where it pressed.
    if (controller.isDown) ui.attempt(() => controller.cancel());
  }

  #targetIn(balls: BallArrays): Target | undefined {
    const { run, sketch } = this.#parts;
    const { follow } = sketch.drawing.head;
    // A ball that has fallen out of a race, or on past its finish, leads it no longer.
    const course = run.rankings.hasFinish ? run.scope : undefined;
    if (typeof follow !== "string") return leaderOf(balls, sketch.down, course);
    const id = run.world.find(follow);
    const body = id === undefined ? undefined : run.world.get(id);
    return body && "mass" in body ? body : undefined;
  }

  /** A view, moved to where following has taken it. */
  #centered(view: Box): Box {
    const shift = minus(this.#follower?.center ?? centerOf(view), centerOf(view));
    return view.map((side, i) => side + shift[i % 2]) as Box;
  }

  #frame(laidOut: Camera): void {
    const { stage, sketch, explanation, ui } = this.#parts;
    const readers = this.#readers;
    // The selection may be anywhere that the reader could see, and not only in the view.
    const view =
      sketch.selection.length > 0 ? readers?.toMetreBox(readers.viewport) : readers?.view;
    const camera = laidOut.withView(this.#centered(view ?? viewOf(sceneOf(sketch.drawing))));
    this.#analysis = explanation.analysis;
    stage.camera = this.#analysis ? withRoomForArrows(camera, this.#analysis) : camera;
    ui.refresh();
  }
}
