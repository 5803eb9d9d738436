import type { Sketch } from "../../../editor/sketch.js";
import type { ToolController } from "../../../editor/tool-controller.js";
import type { BallWatcher } from "../../../playback/ball-watcher.js";
import type { Frame } from "../../../playback/clock.js";
import { frameOf } from "../../../playback/clock.js";
import type { Player } from "../../../playback/player.js";
import type { Recorder } from "../../../playback/recorder.js";
import type { Run } from "../../../run/run.js";
import type { Stage } from "../../../view/stage.js";
import { windowOf } from "../../../view/window.js";
import type { Host } from "../host.js";
import type { Meter } from "../plots/meter.js";
import { restart } from "../sheets.js";
import type { Puzzle } from "../task/puzzle.js";
import type { Ui } from "../ui.js";
import type { Painter } from "./painter.js";
import type { Sound } from "./sound.js";
import type { TimeEvents } from "./time-events.js";

/** Seconds with nothing to see before a loop starts again. */
const LOOP_PAUSE = 1;
/** Milliseconds between renderings of the scrubber, the plots and the live values. */
const READOUT_MS = 60;

interface FrameParts {
  host: Pick<Host, "options" | "update" | "fillOutputs" | "fire">;
  run: Run;
  recorder: Pick<Recorder, "isOn">;
  player: Player;
  watcher: BallWatcher;
  sketch: Sketch;
  controller: ToolController;
  stage: Stage;
  painter: Painter;
  sound: Sound;
  meter: Pick<Meter, "isPlotting">;
  puzzle: Pick<Puzzle, "judge">;
  timeEvents: TimeEvents;
  ui: Pick<Ui, "attempt">;
}

/** What a scene does in each frame. It asks for a frame only when something can change. */
export class FrameLoop {
  readonly #parts: FrameParts;
  #isLive = false;
  /** A step that is taken now is the frame's own, not a script's. */
  #isAdvancing = false;
  #cancelRequest?: () => void;
  #readoutAt = 0;

  constructor(parts: FrameParts) {
    this.#parts = parts;
    parts.run.events.on("stepped", () => this.#isAdvancing || this.request());
  }

  /** Off screen a scene has no frames, and its canvases take no memory. */
  get isLive(): boolean {
    return this.#isLive;
  }

  set isLive(isLive: boolean) {
    const { player, stage, sound } = this.#parts;
    this.#isLive = isLive;
    player.skipGap();
    if (isLive) stage.invalidateScenery();
    else {
      this.#cancelRequest?.();
      this.#cancelRequest = undefined;
      stage.release();
      sound.rest();
    }
  }

  /** Returns whether a frame will come. */
  request(): boolean {
    if (this.#isLive && !this.#cancelRequest) {
      const view = windowOf(this.#parts.stage.surface);
      const request = view.requestAnimationFrame((at) => this.#run(frameOf(view, at)));
      this.#cancelRequest = () => view.cancelAnimationFrame(request);
    }
    return this.#isLive;
  }

  #run(frame: Frame): void {
    this.#cancelRequest = undefined;
    const { host, run, player, painter, sound, puzzle, timeEvents } = this.#parts;
    const wasSlow = player.isSlow;
    if (!player.isBusy) timeEvents.tellIfBack();
    this.#advance(frame);

    const { impacts, events } = player.takeEvents();
    painter.paintFrame(impacts, events);
    sound.play(impacts, run.world.outlines);
    const goesOn = this.#goOnOrRest();
    this.#showReadouts(frame, !goesOn || player.isSlow !== wasSlow);

    // The page hears last, since its listeners may change anything.
    for (const impact of impacts) host.fire("carom-impact", impact);
    for (const event of events) host.fire(`carom-${event.type}`, event);
    if (!player.isBusy) puzzle.judge();
    if (!player.isBusy) timeEvents.tellFrame();
    if (player.isPlaying && !player.isBusy && this.#isLoopDue) restart(this.#parts);
  }

  #advance(frame: Frame): void {
    const { player, ui } = this.#parts;
    this.#isAdvancing = true;
    try {
      player.advance(frame);
    } catch (error) {
      player.pause();
      ui.attempt(() => {
        throw error;
      });
    } finally {
      this.#isAdvancing = false;
    }
  }

  /** Returns whether another frame is to come. */
  #goOnOrRest(): boolean {
    const { player, run, watcher, sound } = this.#parts;
    const hasFuture = !watcher.isAtRest || run.log.ahead.length > 0;
    const goesOn = player.isBusy || (player.isPlaying && (this.#loops || hasFuture));
    if (goesOn) {
      this.request();
      sound.wake();
    } else {
      player.rest();
      sound.rest();
    }
    return goesOn;
  }

  #showReadouts({ at }: Frame, mustUpdate: boolean): void {
    const { host, recorder, meter, sketch } = this.#parts;
    const isDue = Math.abs(at - this.#readoutAt) > READOUT_MS;
    if (isDue) this.#readoutAt = at;
    const hasReadouts = (): boolean =>
      recorder.isOn || meter.isPlotting || sketch.selection.length === 1;
    if (mustUpdate || (isDue && hasReadouts())) host.update();
    else if (isDue) host.fillOutputs();
  }

  /** Whether time must go on for the sake of `loop`. A scene that never moves has no need. */
  get #loops(): boolean {
    const { host, run, watcher } = this.#parts;
    const hasNeverMoved = watcher.isAtRest && run.world.time - watcher.stillFor < LOOP_PAUSE / 10;
    return host.options().loop !== undefined && !hasNeverMoved;
  }

  get #isLoopDue(): boolean {
    const { host, controller, run, watcher } = this.#parts;
    if (!this.#loops || controller.isDown) return false;
    const { loop } = host.options();
    if (loop) return run.world.time >= loop;
    return watcher.idleFor > LOOP_PAUSE && run.log.ahead.length === 0;
  }
}
