import { checkScene } from "../../engine/shapes.js";
import type { Scene } from "../../engine/types.js";
import type { World } from "../../engine/world.js";
import { SCENE_ATTRIBUTES, withAttributes } from "../../scene/attributes.js";
import { type Drawing, drawingOf, type Physics, sceneOf } from "../../scene/drawing.js";
import { readScene } from "../../scene/link.js";
import { CaromElement, camelCase } from "../base.js";
import { layout, STYLES } from "./layout.js";
import { OPTIONS, readOptions, SLIDERS } from "./options.js";
import { Playground } from "./playground.js";
import type { Pointers } from "./pointer.js";
import { attend } from "./presence.js";
import { loadScene, SOURCES } from "./source.js";

/** A change of these starts the scene afresh. The others leave the reader's drawing alone. */
const BODY_ATTRIBUTES = ["walls", "balls"];

/** Turns attributes and calls into what the playground does. docs/embedding.md is its manual. */
export class CaromScene extends CaromElement {
  static override observedAttributes = [...SOURCES, ...SCENE_ATTRIBUTES, ...OPTIONS];

  readonly #attribute = (name: string): string | null => this.getAttribute(name);
  /** The scene before the short attributes, once it has arrived. */
  #base?: Scene;
  /** A value of the `scene` property, which counts until a source attribute changes. */
  #given?: Scene | string;
  #loading?: AbortController;
  /** These exist only while they are needed. The drawing outlasts them. */
  #made?: { playground: Playground; pointers: Pointers; ending: AbortController };
  #keptDrawing?: Drawing;
  #hasChosenToPlay = false;

  constructor() {
    super(...STYLES);
  }

  get scene(): Scene {
    this.settle();
    const drawing = this.#made?.playground.sketch.drawing ?? this.#keptDrawing;
    return drawing ? structuredClone(sceneOf(drawing)) : {};
  }

  set scene(scene: Scene | string | null) {
    this.#given = scene ?? undefined;
    this.reread("scene");
    this.settle();
  }

  get world(): World {
    return this.#playground.run.world;
  }

  play(): void {
    this.#hasChosenToPlay = true;
    this.writeAttribute("paused", false);
    this.settle();
  }

  pause(): void {
    this.writeAttribute("paused", true);
    this.settle();
  }

  reset(): void {
    this.#playground.restart();
  }

  nextBounce(): void {
    this.#playground.player.toNextBounce();
  }

  toBlob(): Promise<Blob | null> {
    const playground = this.#playground;
    playground.refresh();
    playground.paint([], false);
    playground.refresh();
    return playground.stage.toBlob();
  }

  override focus(): void {
    this.#made?.playground.focus();
  }

  override connectedCallback(): void {
    const wantsCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (wantsCalm && !this.#hasChosenToPlay) this.toggleAttribute("paused", true);
    this.#hasChosenToPlay = true;
    super.connectedCallback();
  }

  disconnectedCallback(): void {
    // An element that is being moved is back before this runs.
    queueMicrotask(() => this.isConnected || this.#release());
  }

  override attributeChangedCallback(
    name: string,
    before: string | null,
    after: string | null,
  ): void {
    if (before !== after && SOURCES.includes(name)) this.#given = undefined;
    super.attributeChangedCallback(name, before, after);
  }

  protected override propertyValue(name: string): unknown {
    if (!(SLIDERS as readonly string[]).includes(name)) return super.propertyValue(name);
    return structuredClone(this.#playground.sketch.physics[camelCase(name) as keyof Physics]);
  }

  protected override read(changed: ReadonlySet<string>): void {
    const hasChanged = (name: string): boolean => changed.has(name);
    const playground = this.#playground;
    if (OPTIONS.some(hasChanged)) this.#configure(playground);
    if (SOURCES.some(hasChanged)) this.#load();
    else if (this.#base && BODY_ATTRIBUTES.some(hasChanged)) this.#open(this.#base);
    else if (this.#base) this.#impose(this.#base, SCENE_ATTRIBUTES.filter(hasChanged));
  }

  protected override content(): unknown {
    return layout(this.#playground, this.#made?.pointers.isAwake ?? false);
  }

  get #playground(): Playground {
    this.settle();
    if (this.#made) return this.#made.playground;
    const playground = new Playground({
      update: () => this.update(),
      fire: (type, detail) => this.fire(type, detail),
      write: (name, value) => {
        this.writeAttribute(name, value);
        this.settle();
      },
    });
    const ending = new AbortController();
    this.#made = { playground, ending, pointers: attend(this, playground, ending.signal) };
    if (this.#keptDrawing && !this.fault) this.#configure(playground);
    if (this.#keptDrawing) playground.open(this.#keptDrawing);
    return playground;
  }

  #release(): void {
    if (!this.#made) return;
    const { playground, ending } = this.#made;
    this.#made = undefined;
    this.#keptDrawing = playground.sketch.drawing;
    ending.abort();
    playground.dispose();
  }

  #configure(playground: Playground): void {
    playground.configure(readOptions(this.#attribute));
    const { player } = playground;
    const plays = !this.hasAttribute("paused");
    if (plays && !player.isPlaying) player.play();
    if (!plays && player.isPlaying) player.pause();
  }

  #load(): void {
    this.#loading?.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const given = this.#given;
    const scene =
      given === undefined
        ? loadScene(this.#attribute, signal)
        : typeof given === "string"
          ? readScene(given)
          : structuredClone(checkScene(given));
    if (!(scene instanceof Promise)) {
      this.#open(scene);
      return;
    }
    this.#base = undefined;
    scene
      .then((arrived) => signal.aborted || this.#open(arrived))
      .catch((error) => signal.aborted || this.fail(error, "scene"));
  }

  #open(base: Scene): void {
    this.#playground.open(drawingOf(withAttributes(base, this.#attribute)));
    this.#base = base;
    this.fireSoon("carom-ready");
  }

  #impose(base: Scene, names: string[]): void {
    if (names.length === 0) return;
    const playground = this.#playground;
    const scene: Record<string, unknown> = { ...withAttributes(base, this.#attribute) };
    // A table and gravity exclude each other, so they change together.
    const keys = names.flatMap((name) =>
      name === "gravity" || name === "table-friction"
        ? ["gravity", "tableFriction"]
        : camelCase(name),
    );
    playground.sketch.impose(Object.fromEntries(keys.map((key) => [key, scene[key]])));
    if (names.includes("view")) playground.fit();
  }
}
