import type { Motion } from "../../../playback/ball-watcher.js";
import { type Frame, frameOf } from "../../../playback/clock.js";
import { windowOf } from "../../../view/window.js";
import type { Playground } from "../playground.js";
import type { TimeEvents } from "./time-events.js";

/** Seconds of stillness before a loop starts again. */
const LOOP_PAUSE = 1;
/** Milliseconds between renderings of the scrubber, the plots and the live values. */
const READOUT_GAP = 60;

/** What a scene does in each frame. It asks for a frame only when it must. */
export class FrameLoop {
  readonly #playground: Playground;
  readonly #motion: Motion;
  readonly #timeEvents: TimeEvents;
  #isAdvancing = false;
  #cancel?: () => void;
  #readoutAt = 0;

  constructor(playground: Playground, motion: Motion, timeEvents: TimeEvents) {
    this.#playground = playground;
    this.#motion = motion;
    this.#timeEvents = timeEvents;
  }

  /** A step that is taken now is the frame's own, not a script's. */
  get isAdvancing(): boolean {
    return this.#isAdvancing;
  }

  request(): void {
    if (this.#cancel) return;
    const view = windowOf(this.#playground.stage.surface);
    const request = view.requestAnimationFrame((at) => this.#run(frameOf(view, at)));
    this.#cancel = () => view.cancelAnimationFrame(request);
  }

  cancel(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  #run(frame: Frame): void {
    this.#cancel = undefined;
    const playground = this.#playground;
    const { player, run, stage, host } = playground;
    const wasSlow = player.isSlow;
    if (!player.isBusy) this.#timeEvents.tellIfBack();
    this.#advance(frame);
    const impacts = player.takeImpacts();
    const events = player.takeEvents();
    stage.pops.record(events, this.#motion.balls);
    playground.paint(impacts);
    playground.chimes?.play(impacts, run.world.outlines.all);

    const goesOn = this.#goOnOrRest();
    this.#showReadouts(frame, !goesOn || player.isSlow !== wasSlow);
    // Last, since a listener may change anything.
    for (const impact of impacts) host.fire("carom-impact", impact);
    for (const event of events) host.fire(`carom-${event.type}`, event);
    if (!player.isBusy) playground.puzzle.judge();
    if (!player.isBusy) this.#timeEvents.tellFrame();
    if (player.isPlaying && !player.isBusy && this.#isLoopDue) playground.restart();
  }

  #advance(frame: Frame): void {
    const { camera, player, run } = this.#playground;
    this.#isAdvancing = true;
    try {
      if (camera.scale > 0) run.see(camera.visible);
      player.advance(frame);
    } catch (error) {
      player.pause();
      this.#playground.attempt(() => {
        throw error;
      });
    } finally {
      this.#isAdvancing = false;
    }
  }

  /** Returns whether another frame is to come. */
  #goOnOrRest(): boolean {
    const { player, run, chimes } = this.#playground;
    const hasFuture = !this.#motion.isAtRest || run.log.ahead.length > 0;
    const goesOn = player.isBusy || (player.isPlaying && (this.#loops || hasFuture));
    if (goesOn) {
      this.#playground.requestFrame();
      chimes?.wake();
    } else {
      player.rest();
      chimes?.rest();
    }
    return goesOn;
  }

  #showReadouts({ at }: Frame, mustUpdate: boolean): void {
    const { host, recorder, meter, sketch } = this.#playground;
    const isDue = Math.abs(at - this.#readoutAt) > READOUT_GAP;
    if (isDue) this.#readoutAt = at;
    const hasReadouts = (): boolean =>
      recorder.isOn || meter.isPlotting || sketch.selection.length === 1;
    if (mustUpdate || (isDue && hasReadouts())) host.update();
    else if (isDue) host.fillOutputs();
  }

  /** A loop needs time to go on. */
  get #loops(): boolean {
    const { options, run } = this.#playground;
    const { stillFor, isAtRest } = this.#motion;
    const hasNeverMoved = isAtRest && run.world.time - stillFor < LOOP_PAUSE / 10;
    return options.loop !== undefined && !hasNeverMoved;
  }

  get #isLoopDue(): boolean {
    const { options, controller, run } = this.#playground;
    if (!this.#loops || controller.isDown) return false;
    if (options.loop) return run.world.time >= options.loop;
    const { stillFor, isAtRest } = this.#motion;
    return isAtRest && stillFor > LOOP_PAUSE && run.log.ahead.length === 0;
  }
}
