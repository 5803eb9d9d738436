import type { Sketch } from "../../../editor/sketch.js";
import type { ToolController } from "../../../editor/tool-controller.js";
import type { Impact, WorldEvent } from "../../../engine/types.js";
import type { BallWatcher } from "../../../playback/ball-watcher.js";
import type { Player } from "../../../playback/player.js";
import { encloses } from "../../../run/bounds.js";
import type { Run } from "../../../run/run.js";
import { notesOf } from "../../../scene/drawing.js";
import { grown } from "../../../scene/extent.js";
import type { Mark } from "../../../view/marks.js";
import type { Shows, Stage } from "../../../view/stage.js";
import { wantsLessMotion } from "../../support.js";
import type { Framing } from "../layout/framing.js";
import type { Puzzle } from "../task/puzzle.js";
import type { Ui } from "../ui.js";

interface PainterParts {
  run: Run;
  player: Pick<Player, "bounce">;
  watcher: BallWatcher;
  sketch: Pick<Sketch, "drawing" | "hasTask">;
  controller: Pick<ToolController, "marks">;
  puzzle: Pick<Puzzle, "marks" | "wallIds">;
  stage: Stage;
  framing: Pick<Framing, "follow">;
  ui: Pick<Ui, "shows" | "say" | "options">;
}

function withoutArrows(shows: Shows): Shows {
  return new Set([...shows].filter((shown) => shown !== "normals" && shown !== "velocity"));
}

/** Gathers all that the canvases show, and gives it to the stage. */
export class Painter {
  readonly #parts: PainterParts;

  constructor(parts: PainterParts) {
    this.#parts = parts;
    const { run, stage } = parts;
    run.trails.areUsual = () => parts.ui.shows.has("trail");
    run.events.on("edited", (_, isScenery) =>
      isScenery ? stage.invalidateScenery() : stage.invalidateAction(),
    );
  }

  /**
   * Paints a frame in which these things have happened. Export calls only this, many times faster or
   * slower than the screen, so whatever moves or fades must do so here, by the world's clock.
   */
  paintFrame(impacts: readonly Impact[], events: readonly WorldEvent[]): void {
    const { run, stage, watcher, ui } = this.#parts;
    const { time, outlines } = run.world;
    const { speed, hasSound } = ui.options;
    stage.pops.record(events, watcher.balls, (id) => outlines.lastSeen(id));
    // A wall flashes when it is heard, or has been given a note to be heard by.
    stage.flashes.record(time, speed, impacts, (id) => {
      const wall = outlines.all.get(id);
      return wall !== undefined && (hasSound || wall.pitch !== undefined) && !wantsLessMotion();
    });
    this.#paint(false);
  }

  /** Paints for paper or a saved picture, with none of the tool's marks. */
  paintStill(): void {
    this.#paint(true);
  }

  #paint(isStill: boolean): void {
    const { run, controller, player, watcher, sketch, puzzle, stage, ui } = this.#parts;
    const { world } = run;
    // An explanation has arrows of its own.
    const shows = player.bounce ? withoutArrows(ui.shows) : ui.shows;
    const hasMoved = watcher.read(shows.has("spin"));
    const { balls } = watcher;
    this.#parts.framing.follow(balls);
    // An edit in a pause may have taken a trail away.
    run.trails.catchUp();
    stage.paint(
      {
        world,
        balls,
        trails: run.trails,
        rankings: run.rankings,
        isStill,
        shows,
        isBare: ui.options.isBare,
        hasTask: sketch.hasTask,
        notes: notesOf(sketch.drawing),
        readersIds: puzzle.wallIds,
        marks: () => [...this.#boundsMarks, ...puzzle.marks, ...(isStill ? [] : controller.marks)],
        sayEntered: (count) => ui.say("entered", { count }),
      },
      hasMoved,
    );
  }

  /** Bounds that are on screen are drawn, so that no ball vanishes for no reason. */
  get #boundsMarks(): Mark[] {
    const { bounds } = this.#parts.run;
    const { visible, scale } = this.#parts.stage.camera;
    if (!bounds || encloses(bounds, grown(visible, -1 / scale))) return [];
    return [{ kind: "bounds", box: bounds }];
  }
}
