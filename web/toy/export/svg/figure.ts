// A scene as an SVG, still or moving.
import { CaromScene } from "../../../elements/scene/carom-scene.js";
import type { BallArrays, Vector } from "../../../engine/types.js";
import type { World } from "../../../engine/world.js";
import { newestOf } from "../../../run/linked-list.js";
import { SAME_TIME } from "../../../run/track.js";
import { minus } from "../../../scene/vectors.js";
import { BallPainter } from "../../../view/balls/balls.js";
import type { Pen } from "../../../view/pen.js";
import { LAYERS, type Layer, type Stage } from "../../../view/stage.js";
import { paintLasting } from "../../../view/trails.js";
import { paintMarkup } from "../markup.js";
import { paintStill } from "../picture.js";
import { FRAME_RATE, Replay, type Shot } from "../replay.js";
import { BallTracks } from "./balls.js";
import { Curve } from "./curve.js";
import { Recording } from "./recording.js";
import { content, element, markupOf, type Shape, short, USUAL_PAINT } from "./shapes.js";
import { type Pose, poseOf, TOLERANCE, Tracks } from "./track.js";

/** Beyond these an SVG is slow to play or to open. */
const MOST_MOVING_BALLS = 500;
/** Balls that pass through each other turn seldom, and so need few keyframes. */
const MOST_INDEPENDENT_BALLS = 2000;
const MOST_STILL_BALLS = 20_000;
const MOST_BYTES = 5e6;
/** About the least that a shape which comes and goes takes. */
const BYTES_A_TRACK = 250;
/** An SVG is shown at any size, so nothing in it is moved to a whole pixel. */
const DENSITY = 64;

const STYLE =
  "<style>@media (prefers-reduced-motion){.moving{display:none}.still{display:inline}}</style>";

/** The scene is too much for an SVG. */
export class TooLarge extends Error {}

function checkBalls(count: number, most: number, kind: string): void {
  const [has, limit] = [count, most].map((it) => it.toLocaleString("en"));
  if (count > most)
    throw new TooLarge(`A ${kind} SVG holds up to ${limit} balls, and this would have ${has}.`);
}

function checkBytes(bytes: number): void {
  if (bytes > MOST_BYTES) throw new TooLarge(`This SVG would be over ${MOST_BYTES / 1e6} MB.`);
}

/** The balls that a world has, and those that its emitters would add in some seconds. */
function ballsWithin(world: World, seconds: number): number {
  const coming = world
    .emitters()
    .map(({ rate, burst = 1, count = Infinity }) =>
      Math.min(count, burst * Math.floor(rate * seconds)),
    );
  return coming.reduce((sum, count) => sum + count, world.ballArrays().count);
}

function markupOfAll(shapes: readonly Shape[]): string {
  return shapes.map((shape) => markupOf(shape)).join("\n");
}

/** Paints a scene's last picture again, as shapes. */
class Tracing {
  readonly #recording = new Recording();
  readonly #scene: HTMLElement;
  readonly #stage: Stage;

  constructor(scene: HTMLElement) {
    this.#scene = scene;
    this.#stage = CaromScene.editorOf(scene).parts.stage;
  }

  shapes(paint: (pen: Pen) => void, shift?: Vector): Shape[] {
    const { camera, theme } = this.#stage;
    return this.#recording.take(
      (context) => paint({ context, camera, theme, density: DENSITY, isVector: true }),
      shift,
    );
  }

  layer(layer: Layer, shift?: Vector): Shape[] {
    return this.shapes((pen) => this.#stage.paintLayer(layer, pen), shift);
  }

  still(): string {
    return markupOfAll(LAYERS.flatMap((layer) => this.layer(layer)));
  }

  /** The whole file, with `picture` in the stage's place. */
  file(title: string, picture: string, moves = false): Blob {
    const { camera, theme } = this.#stage;
    const [width, height] = [this.#scene.offsetWidth, this.#scene.offsetHeight].map(String);
    const [plots, explanation] = (["plots", "explanation"] as const).map((part) =>
      markupOfAll(this.shapes(({ context }) => paintMarkup(context, this.#scene, part, moves))),
    );
    const sheet = { width: `${camera.width}`, height: `${camera.height}` };
    const parts = [
      element("title", {}, content(title)),
      plots,
      element("rect", { ...sheet, fill: theme.paper }),
      element("clipPath", { id: "sheet" }, element("rect", sheet)),
      element("g", { "clip-path": "url(#sheet)" }, picture),
      explanation,
    ];
    const root = {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
    };
    const text = element("svg", { ...root, role: "img", ...USUAL_PAINT }, parts.join("\n"));
    checkBytes(text.length);
    return new Blob([text, "\n"], { type: "image/svg+xml" });
  }
}

export function stillSvgOf(scene: HTMLElement, title: string): Blob {
  checkBalls(
    CaromScene.editorOf(scene).parts.run.world.ballArrays().count,
    MOST_STILL_BALLS,
    "still",
  );
  paintStill(scene);
  const tracing = new Tracing(scene);
  return tracing.file(title, tracing.still());
}

/** All that moves, in the pixels of the first frame. A view that follows a ball slides over that. */
class Animation {
  readonly #replay: Replay;
  readonly #tracing: Tracing;
  readonly #mostBalls: number;
  readonly #origin: Vector;
  readonly #balls: BallTracks;
  readonly #scenery = new Tracks();
  readonly #overlay = new Tracks();
  readonly #slide = [new Curve(TOLERANCE), new Curve(TOLERANCE)];
  /** The lasting trails from before the first frame. */
  readonly #oldTrails: string;
  #lastScenery?: { theme: unknown; poses: Pose[] };

  constructor(replay: Replay, tracing: Tracing, seconds: number) {
    const { run, stage } = replay.parts;
    this.#mostBalls = run.world.settings().independent ? MOST_INDEPENDENT_BALLS : MOST_MOVING_BALLS;
    checkBalls(ballsWithin(run.world, seconds), this.#mostBalls, "moving");
    this.#replay = replay;
    this.#tracing = tracing;
    this.#origin = stage.camera.toPixels([0, 0]);
    this.#balls = new BallTracks(run, stage.camera, (...ball) => this.#discOf(...ball));
    this.#balls.read(0);
    const { lasting, open } = run.trails.state;
    const curves = [...newestOf(lasting), ...open.values()].filter(
      ({ style, from, to }) => style.seconds === Infinity && to.time > from.time,
    );
    this.#oldTrails = markupOfAll(tracing.shapes((pen) => paintLasting(pen, curves)));
  }

  /** Goes on to a time, and notes the frame there. */
  async reach(time: number): Promise<void> {
    const [replay, balls] = [this.#replay, this.#balls];
    while (replay.time < time - SAME_TIME) {
      const next = Math.min(time, replay.time + balls.gap);
      while (replay.time < next - SAME_TIME) {
        const { impacts, events } = replay.step(next, true);
        balls.hear(events, replay.time);
        if (impacts.length > 0) balls.read(replay.time, impacts);
        await replay.pause();
      }
      balls.read(next);
      checkBalls(balls.count, this.#mostBalls, "moving");
    }
    await replay.show(time);
    this.#noteFrame(time);
    checkBytes(BYTES_A_TRACK * (this.#scenery.count + this.#overlay.count + balls.trackCount));
  }

  markup(seconds: number): string {
    const slides = this.#slide.map((curve, axis) =>
      curve.animation(
        seconds,
        { attributeName: "transform", type: "translate", additive: "sum" },
        (value) => `${axis ? "0 " : ""}${short(value)}`,
      ),
    );
    const layers = [this.#scenery, this.#balls, this.#overlay].map((it) => it.markup(seconds));
    return [...slides, this.#oldTrails, ...layers].join("\n");
  }

  #noteFrame(time: number): void {
    const { camera, theme } = this.#replay.parts.stage;
    const shift = minus(this.#origin, camera.toPixels([0, 0]));
    const posesOf = (layer: Layer): Pose[] => this.#tracing.layer(layer, shift).map(poseOf);
    for (const [axis, curve] of this.#slide.entries()) curve.add(time, -shift[axis]);
    // The stage reads its theme afresh whenever it paints the scenery again.
    if (theme !== this.#lastScenery?.theme)
      this.#lastScenery = { theme, poses: posesOf("scenery") };
    this.#scenery.add(time, this.#lastScenery.poses);
    this.#overlay.add(time, posesOf("overlay"));
  }

  #discOf(balls: BallArrays, index: number): Shape {
    // The painter leaves out what it cannot see, so it is given the ball alone, in the middle of the view.
    const { camera } = this.#replay.parts.stage;
    const alone = {
      ...balls,
      count: 1,
      positions: Float64Array.from(camera.toMetres(camera.center)),
      ids: balls.ids.subarray(index),
      radii: balls.radii.subarray(index),
      colors: [balls.colors[index]],
    };
    return this.#tracing.shapes((pen) => new BallPainter().paintDiscs(pen, alone))[0];
  }
}

export function movingSvgOf(
  shot: Shot,
  title: string,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  return Replay.lend(shot, 1, signal, async (replay) => {
    const { frameCount } = replay;
    const seconds = frameCount / FRAME_RATE;
    const tracing = new Tracing(replay.element);
    const animation = new Animation(replay, tracing, seconds);
    let poster = { seen: -1, markup: "" };
    for (let frame = 0; frame <= frameCount; frame++) {
      await animation.reach(frame / FRAME_RATE);
      onProgress(frame / frameCount);
      if (frame % FRAME_RATE !== 0) continue;
      // The still form is the second with the most balls in sight, and of those the nearest the middle.
      const seen = tracing.layer("discs").length;
      if (seen > poster.seen || (seen === poster.seen && 2 * frame <= frameCount))
        poster = { seen, markup: tracing.still() };
    }
    const moving = element("g", { class: "moving" }, animation.markup(seconds));
    const still = element("g", { class: "still", display: "none" }, poster.markup);
    return tracing.file(title, [STYLE, moving, still].join("\n"), true);
  });
}
