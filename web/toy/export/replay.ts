import type { SceneParts } from "../../elements/scene/assembly.js";
import { CaromScene } from "../../elements/scene/carom-scene.js";
import type { Impact, Vector, WorldEvent } from "../../engine/types.js";
import type { Keyframe } from "../../playback/timeline.js";
import { SAME_TIME } from "../../run/track.js";
import type { Clip } from "./clip.js";

export const FRAME_RATE = 60;
/** Milliseconds of work, after which input and the progress bar get their turn. */
const STRETCH_MS = 30;
/** Impacts and events that a frame keeps for its picture and its sound. */
const MOST_TOLD = 100_000;

/** What to replay, and how it is to look. */
export interface Shot {
  source: HTMLElement;
  clip: Clip;
  /** CSS pixels. */
  size: Vector;
  theme: string;
}

/** Unlike a timer, a message comes promptly in a hidden tab too. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** A second scene, out of sight, that goes through a clip by the world's clock and paints as the screen does. */
export class Replay {
  readonly element = document.createElement("carom-scene") as unknown as CaromScene;
  readonly parts: SceneParts;
  readonly #shot: Shot;
  readonly #signal: AbortSignal;
  readonly #keyframes: Keyframe[];
  #impacts: Impact[] = [];
  #events: WorldEvent[] = [];
  #pausedAt = performance.now();

  /** Lends a replay that stands at its clip's start, with `density` canvas pixels a CSS pixel. */
  static async lend<Result>(
    shot: Shot,
    density: number,
    signal: AbortSignal,
    use: (replay: Replay) => Promise<Result>,
  ): Promise<Result> {
    const replay = new Replay(shot, signal);
    try {
      await replay.#prepare(density);
      return await use(replay);
    } finally {
      replay.element.remove();
    }
  }

  private constructor(shot: Shot, signal: AbortSignal) {
    const { element } = this;
    const { source, clip, size, theme } = shot;
    this.#shot = shot;
    this.#signal = signal;
    this.#keyframes = [...clip.keyframes];
    const attributes = { class: "replay", controls: "none", paused: "", inert: "", theme };
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    for (const name of ["show", "symbols", "words"]) {
      const value = source.getAttribute(name);
      if (value !== null) element.setAttribute(name, value);
    }
    Object.assign(element.style, { width: `${size[0]}px`, height: `${size[1]}px` });
    this.parts = CaromScene.editorOf(document.body.appendChild(element)).parts;
  }

  /** Seconds into the clip. */
  get time(): number {
    return this.parts.run.world.time - this.#shot.clip.start;
  }

  get frameCount(): number {
    return Math.max(1, Math.round(this.#shot.clip.seconds * FRAME_RATE));
  }

  /** Goes some way towards a time of the clip, and returns what happened on the way. */
  step(time: number, stopsAtImpact = false): { impacts: Impact[]; events: WorldEvent[] } {
    const { run } = this.parts;
    const { world } = run;
    const nextKeyframeIn = (): number => (this.#keyframes[0]?.time ?? Infinity) - world.time;
    run.retrace(Math.max(0, Math.min(time - this.time, nextKeyframeIn())), stopsAtImpact);
    const impacts = world.impacts();
    if (this.#impacts.length < MOST_TOLD) this.#impacts.push(...impacts);
    const events = [...world.events(), ...world.takeRemovals()];
    if (this.#events.length < MOST_TOLD) this.#events = this.#events.concat(events);
    while (nextKeyframeIn() < SAME_TIME) this.#keyframes.shift()?.restore(run);
    return { impacts, events };
  }

  /** Lets the page answer input if it is time to. Throws if the export has been cancelled. */
  async pause(): Promise<void> {
    if (performance.now() > this.#pausedAt + STRETCH_MS) {
      await nextTask();
      this.#pausedAt = performance.now();
    }
    this.#signal.throwIfAborted();
  }

  /** Goes on to a time of the clip and paints it. Returns the impacts since the last painting. */
  async show(time: number): Promise<Impact[]> {
    const { painter, meter, host } = this.parts;
    await this.pause();
    while (this.time < time - SAME_TIME) {
      this.step(time);
      await this.pause();
    }
    if (meter.isPlotting) {
      host.update();
      await this.element.updateComplete;
    }
    const impacts = this.#impacts.splice(0);
    painter.paintFrame(impacts, this.#events.splice(0));
    return impacts;
  }

  async #prepare(density: number): Promise<void> {
    const { element } = this;
    const { run, stage, framing } = this.parts;
    const source = CaromScene.editorOf(this.#shot.source);
    stage.fixedDensity = density;
    CaromScene.editorOf(element).open(source.drawingWithPlot);
    while (!(await element.updateComplete));
    // The swatches would still have the colours of the other theme.
    for (const fade of element.shadowRoot?.getAnimations() ?? []) fade.finish();
    if (!source.parts.framing.isFitted) framing.look(source.view, source.parts.framing.isFollowing);
    run.log.load(this.#shot.clip.entries);
    this.#keyframes.shift()?.restore(run);
    await this.show(0);
  }
}
