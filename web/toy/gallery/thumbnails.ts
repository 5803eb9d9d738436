// The gallery's pictures. Each is made when it comes into sight, a frame's work at a time.
import { CaromScene } from "../../elements/scene/carom-scene.js";
import { wantsLessMotion } from "../../elements/support.js";
import type { CaromSceneElement } from "../../elements/types.js";
import type { Scene } from "../../engine/types.js";
import { stepInSlices } from "../../playback/clock.js";
import { type Moment, SAME_TIME } from "../../run/track.js";

/** Milliseconds into a frame after which no further picture is begun. */
const FRAME_BUDGET = 10;

/** Those in sight that are not finished. They take turns, so that no heavy scene holds up the rest. */
let waiting: Thumbnail[] = [];

function workOneFrame(): void {
  const since = performance.now();
  const hasTime = (): boolean => performance.now() < since + FRAME_BUDGET;
  waiting = waiting.filter(({ element }) => element.isConnected);
  for (const each of waiting) if (hasTime()) each.build();
  while (waiting.length > 0 && hasTime()) {
    const next = waiting.shift() as Thumbnail;
    if (next.advance(since)) continue;
    waiting.push(next);
    break;
  }
  if (waiting.length > 0) requestAnimationFrame(workOneFrame);
}

/** Sentences could not be read at this size, and plots and a task's bar would take the room. */
function bare({ task: _task, plot: _plot, notes = [], ...scene }: Scene): Scene {
  return { ...scene, notes: notes.filter((note) => "kind" in note || !note.text.includes(" ")) };
}

/** A small live scene, which stands still `time` seconds in until it is played. */
export class Thumbnail {
  readonly element = document.createElement("span");
  readonly #time: number;
  readonly #scene: Scene;
  #picture?: CaromSceneElement;
  #isReady = false;
  #isPlaying = false;
  #still?: Moment;

  constructor(scene: Scene, time: number) {
    this.#scene = scene;
    this.#time = time;
    this.element.ariaHidden = "true";
    this.element.className = "thumbnail";
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      if (waiting.push(this) === 1) requestAnimationFrame(workOneFrame);
    });
    observer.observe(this.element);
  }

  /** When it stops, it goes back to its still. */
  set isPlaying(isWanted: boolean) {
    const wasPlaying = this.#isPlaying;
    this.#isPlaying = isWanted && !wantsLessMotion();
    if (!this.#picture || !this.#still) return;
    this.#picture.paused = !this.#isPlaying;
    if (wasPlaying && !this.#isPlaying) this.#still.restore();
  }

  build(): void {
    this.#picture ??= this.element.appendChild(this.#newPicture());
  }

  /** Runs on towards the still, in a frame that began at `since`. Returns whether it is there. */
  advance(since: number): boolean {
    if (!this.#picture || !this.#isReady) return false;
    const { run } = CaromScene.editorOf(this.#picture).parts;
    const step = (seconds: number): number => run.step(seconds, false);
    if (stepInSlices(this.#time - run.world.time, step, { since }) > SAME_TIME) return false;
    this.#still = run.rememberWithLog();
    this.#picture.paused = !this.#isPlaying;
    return true;
  }

  #newPicture(): CaromSceneElement {
    const picture = document.createElement("carom-scene");
    // A scene that is refused must not hold up the others.
    for (const type of ["carom-ready", "carom-error"]) {
      picture.addEventListener(type, () => {
        this.#isReady = true;
      });
    }
    const flags = { paused: true, loop: true, inert: true };
    const scene = bare(this.#scene);
    return Object.assign(picture, flags, { controls: "none", show: "none", theme: "page", scene });
  }
}
