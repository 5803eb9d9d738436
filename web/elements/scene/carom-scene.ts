import { html, unsafeCSS } from "lit";
import { camelCase } from "../../engine/messages.js";
import { check, checkScene, text, vector } from "../../engine/shapes.js";
import type { Scene, Vector } from "../../engine/types.js";
import type { World } from "../../engine/world.js";
import { parseQuantity } from "../../measure/quantity.js";
import type { BounceRule } from "../../run/ruled-world.js";
import { BODY_ATTRIBUTES, SCENE_ATTRIBUTES, withAttributes } from "../../scene/attributes.js";
import { type Drawing, drawingOf, type Physics, sceneOf } from "../../scene/drawing.js";
import { readScene } from "../../scene/link.js";
import { presetScene } from "../../scene/presets.js";
import type { Stage } from "../../view/stage.js";
import { afterParsing, CaromElement } from "../base.js";
import { fillOutputs } from "../outputs.js";
import { requireEngine, wantsLessMotion } from "../support.js";
import { warn } from "../warnings.js";
import {
  assemble,
  dispose,
  followOptions,
  openDrawing,
  prepareRendering,
  type SceneParts,
} from "./assembly.js";
import {
  GivenScene,
  isSameData,
  sceneToHandOut,
  warnOfOverrides,
} from "./attributes/given-scene.js";
import { FLAGS, OPTIONS, readOptions, SLIDERS } from "./attributes/options.js";
import { PageInputs } from "./attributes/page-inputs.js";
import { sceneWarnings } from "./attributes/scene-warnings.js";
import { copyOf, loadScene, SOURCES } from "./attributes/source.js";
import { SceneEditor } from "./editor.js";
import { Pointers } from "./input/pointer.js";
import { layout } from "./layout/layout.js";
import { strut } from "./layout/strut.js";
import { observePage } from "./observe-page.js";
import { csvOf } from "./plots/csv.js";
import { readout } from "./plots/plots.js";
import { restart } from "./sheets.js";
import { STYLES } from "./styles/index.js";
import { whyUnsolvable } from "./task/unsolvable.js";

/** What the reader chooses of these attributes belongs to one scene. */
const PER_SCENE_CHOICES = ["paused", "speed", "plot"];

function clientPointIn({ clientX, clientY }: MouseEvent): Vector {
  return [clientX, clientY];
}

/** Turns attributes and calls into what a scene's parts do. docs/embedding.md is its manual. */
export class CaromScene extends CaromElement {
  static override styles = [...CaromElement.styles, ...STYLES.map(unsafeCSS)];
  static override attributes = [...SOURCES, ...SCENE_ATTRIBUTES, ...OPTIONS];
  static override flags = FLAGS;
  static override scriptedProperties = ["bounceRule"];

  /** The toy's way in. The element's public interface hides it. */
  static editorOf(element: HTMLElement): SceneEditor {
    return new SceneEditor((element as CaromScene).#parts);
  }

  readonly #attribute = (name: string): string | null => this.getAttribute(name);
  readonly #inputs = new PageInputs(this, () => this.#parts);
  /** The scene before the short attributes, once it has arrived. */
  #base?: Scene;
  /** A value of the `scene` property, which counts until a source attribute changes. */
  #given?: GivenScene;
  /** The drawing as it was started, before any edit. */
  #opened?: Drawing;
  #loading?: AbortController;
  #options = readOptions(() => null);
  /** The parts exist only while they are needed. The drawing outlasts them. */
  #made?: SceneParts;
  /** Listening goes on only in a page, whose listeners would keep a removed element alive. */
  #listening?: { pointers: Pointers; controller: AbortController };
  #keptDrawing?: Drawing;
  #bounceRule: BounceRule | null = null;
  #hasChosenToPlay = false;
  /** What the page had in those attributes that the reader's choices for this scene have overwritten. */
  readonly #authorsValues = new Map<string, string | null>();

  get world(): World {
    return this.#parts.run.world;
  }

  get bounceRule(): BounceRule | null {
    return this.#bounceRule;
  }

  set bounceRule(rule: BounceRule | null | undefined) {
    if ((rule ?? null) === this.#bounceRule) return;
    this.#bounceRule = rule ?? null;
    if (this.#made) this.#made.ruleGuard.rule = this.#bounceRule;
  }

  play(): void {
    this.#hasChosenToPlay = true;
    this.#authorsValues.delete("paused");
    this.writeAttribute("paused", false);
    this.settle();
    // Safari starts sound only within the click that has asked for it.
    this.#made?.sound.wake();
  }

  pause(): void {
    this.#authorsValues.delete("paused");
    this.writeAttribute("paused", true);
    this.settle();
  }

  reset(): void {
    restart(this.#parts);
  }

  nextBounce(): void {
    this.#parts.player.toNextBounce();
  }

  read(quantity: string): number | undefined {
    const { meter } = this.#parts;
    return meter.read(parseQuantity(check(text, quantity, "quantity"), "quantity"), "quantity");
  }

  toCSV(): string {
    return csvOf(this.#parts);
  }

  toScreen(point: Vector): Vector {
    const stage = this.#laidOutStage;
    return stage.clientPointOf(stage.camera.toPixels(check(vector, point, "point")));
  }

  toWorld(point: Vector | Pick<MouseEvent, "clientX" | "clientY">): Vector {
    const stage = this.#laidOutStage;
    const pair = "clientX" in Object(point) ? clientPointIn(point as MouseEvent) : point;
    return stage.camera.toMetres(stage.pixelAt(check(vector, pair, "point")));
  }

  toBlob(): Promise<Blob | null> {
    const { painter, ui } = this.#parts;
    const stage = this.#laidOutStage;
    stage.invalidateScenery();
    painter.paintStill();
    ui.refresh();
    return stage.toBlob();
  }

  override focus(): void {
    this.#made?.ui.focus();
  }

  override connectedCallback(): void {
    if (wantsLessMotion() && !this.#hasChosenToPlay) this.toggleAttribute("paused", true);
    this.#hasChosenToPlay = true;
    super.connectedCallback();
  }

  /** The element's observers and frames were those of the window that it has left. */
  adoptedCallback(): void {
    this.#stopListening();
    if (this.#made) this.#made.frames.isLive = false;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is being moved is back before this runs.
    queueMicrotask(() => {
      if (!this.isConnected) this.#release();
    });
  }

  protected override reread(name: string): void {
    this.#authorsValues.delete(name);
    this.#given?.yieldTo(name);
    if (SOURCES.includes(name)) {
      this.#given = undefined;
      this.#forgetChoices();
    }
    super.reread(name);
  }

  protected override getProperty(name: string): unknown {
    if (name === "scene") return sceneToHandOut(this.#parts.meter.drawingWithPlot);
    if (name === "plot") return this.#parts.meter.plot ?? null;
    if (name === "speed") return this.#parts.ui.options.speed;
    if (name === "loop") {
      const { loop } = this.#parts.ui.options;
      return loop || loop !== undefined;
    }
    if (![...SLIDERS, "independent"].includes(name)) return super.getProperty(name);
    return copyOf(this.#parts.sketch.physics[camelCase(name) as keyof Physics]);
  }

  protected override setProperty(name: string, value: unknown): void {
    // A scene may be megabytes, so it is not written to the attribute.
    if (name === "scene") this.#give(value as Scene | string | null | undefined);
    else super.setProperty(name, value);
  }

  protected override isObjectAsText(name: string): boolean {
    return !(name === "scene" && this.#given) && super.isObjectAsText(name);
  }

  protected override readAttributes(changed: ReadonlySet<string>): void {
    const hasChanged = (name: string): boolean => changed.has(name);
    const parts = this.#parts;
    if ([...OPTIONS, ...SOURCES].some(hasChanged)) this.#configure(parts);
    if (SOURCES.some(hasChanged)) this.#load();
    else if (this.#base && BODY_ATTRIBUTES.some(hasChanged)) this.#open(this.#base);
    else if (this.#base) this.#impose(this.#base, SCENE_ATTRIBUTES.filter(hasChanged));
    if (this.#base) this.#warnIfNoData();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    if (this.#made) prepareRendering(this.#made);
  }

  protected override content(): unknown {
    return layout(this.#parts, this.#listen());
  }

  protected override render(): unknown {
    const plot = this.#authorsValues.has("plot")
      ? this.#authorsValues.get("plot")
      : this.#options.plot;
    const parts = this.fault ? undefined : this.#made;
    return html`${super.render()}${parts && strut(parts, plot ?? this.#opened?.head.plot)}`;
  }

  protected override updated(): void {
    this.#fillOutputs();
    if (!this.#made || this.fault || !this.isConnected) return;
    this.#made.framing.followLayout();
  }

  #listen(): Pointers {
    if (this.#listening) return this.#listening.pointers;
    const parts = this.#parts;
    const { surface } = parts.stage;
    // Until it is first rendered, the picture is in the script's own document.
    if (surface.ownerDocument !== this.ownerDocument) this.ownerDocument.adoptNode(surface);
    const controller = new AbortController();
    const pointers = new Pointers(parts, controller.signal);
    observePage(this, parts, pointers, controller.signal);
    this.#inputs.listen(() => this.reset(), controller.signal);
    this.#listening = { pointers, controller };
    return pointers;
  }

  #stopListening(): void {
    this.#listening?.controller.abort();
    this.#listening = undefined;
  }

  #fillOutputs(): void {
    const meter = this.fault ? undefined : this.#made?.meter;
    if (!meter) return;
    const outputs = fillOutputs(this, (name) => readout(meter.readOrWarn(name, "<output>")));
    // The values change too often to be read aloud.
    for (const output of outputs) {
      if (!output.hasAttribute("aria-live")) output.setAttribute("aria-live", "off");
    }
  }

  get #parts(): SceneParts {
    this.settle();
    if (this.#made) return this.#made;
    requireEngine();
    this.#made = assemble({
      options: () => this.#options,
      update: () => this.requestUpdate(),
      fillOutputs: () => this.#fillOutputs(),
      fire: (type, detail) => this.fire(type, detail),
      write: (name, value) => this.#writeChoice(name, value),
      forgetChoices: (names) => {
        this.#forgetChoices(names);
        this.settle();
      },
      blankScene: () => this.#blankScene(),
    });
    if (this.#keptDrawing) this.#start(this.#keptDrawing);
    this.#made.ruleGuard.rule = this.#bounceRule;
    return this.#made;
  }

  /** An element is not told of a new size until the next frame, and a script cannot wait. */
  get #laidOutStage(): Stage {
    const { stage, framing } = this.#parts;
    if (this.isConnected) this.performUpdate();
    framing.followLayout();
    return stage;
  }

  /** Takes a value of the `scene` property. A scene that is running already goes on. */
  #give(value: Scene | string | null | undefined): void {
    const given = value === null || value === undefined ? undefined : new GivenScene(value);
    if (given && this.#repeatsLast(given)) return;
    if (given && this.#isOnShow(given)) this.#base = given.content as Scene;
    else this.reread("scene");
    this.#given = given;
  }

  #repeatsLast(given: GivenScene): boolean {
    const last = this.#given;
    if (!last || !given.repeats(last)) return false;
    const drawing = this.#made?.sketch.drawing ?? this.#keptDrawing;
    return !given.isSameObjectAs(last) || drawing === this.#opened;
  }

  #isOnShow({ content }: GivenScene): boolean {
    const isSettled = ![...SOURCES, ...SCENE_ATTRIBUTES].some((name) => this.isUnread(name));
    const drawing = isSettled && this.#base && this.#made?.meter.drawingWithPlot;
    return Boolean(drawing && isSameData(content, copyOf(sceneOf(drawing))));
  }

  #withAttributes(base: Scene): Scene {
    const read = this.#attribute;
    return this.#given?.withAttributes(base, read) ?? withAttributes(base, read);
  }

  #writeChoice(name: string, value: unknown): void {
    const before = this.getAttribute(name);
    const authors = this.#authorsValues.has(name) ? this.#authorsValues.get(name) : before;
    this.writeAttribute(name, value);
    if (PER_SCENE_CHOICES.includes(name) && this.getAttribute(name) !== before) {
      this.#authorsValues.set(name, authors ?? null);
    }
    this.settle();
  }

  #forgetChoices(names = PER_SCENE_CHOICES): void {
    // A reader who has set a paused scene going has not asked for the next one to wait.
    if (!this.hasAttribute("paused")) this.#authorsValues.delete("paused");
    for (const name of names) {
      if (this.#authorsValues.has(name)) this.writeAttribute(name, this.#authorsValues.get(name));
      this.#authorsValues.delete(name);
    }
  }

  #release(): void {
    if (!this.#made) return;
    this.#keptDrawing = this.#base && this.#made.sketch.drawing;
    this.#loading?.abort();
    this.#stopListening();
    dispose(this.#made);
    this.#made = undefined;
    // The next parts need the options, and a scene that never came.
    if (!this.#base) super.reread("scene");
    super.reread("controls");
  }

  #configure(parts: SceneParts): void {
    this.#options = readOptions(this.#attribute);
    followOptions(parts);
    const { player } = parts;
    const plays = !this.hasAttribute("paused");
    if (plays && !player.isPlaying) player.play();
    if (!plays && player.isPlaying) player.pause();
  }

  #warnIfNoData(): void {
    const { plot, isPlotting } = this.#parts.meter;
    if (!/\bdata\b/i.test(this.getAttribute("controls") ?? "") || plot || isPlotting) return;
    warn('<carom-scene> controls="data" saves what is plotted, so it needs plot too.');
  }

  #load(): void {
    this.#loading?.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const scene = this.#sourceScene(signal);
    if (!(scene instanceof Promise)) {
      this.#open(scene);
      return;
    }
    this.#base = undefined;
    scene
      .then((arrived) => {
        if (!signal.aborted) this.#open(arrived);
      })
      .catch((error) => {
        if (!signal.aborted) this.fail(error, "scene");
      });
  }

  #sourceScene(signal: AbortSignal): Scene | Promise<Scene> {
    const given = this.#given?.content;
    if (given === undefined) return loadScene(this.#attribute, signal);
    return typeof given === "string" ? readScene(given) : checkScene(given);
  }

  #open(base: Scene): void {
    const scene = this.#withAttributes(base);
    this.#opened = drawingOf(scene);
    // The page's inputs may stand after the element.
    afterParsing(() => this.#made && this.#base && this.#inputs.sync() && this.reset());
    this.#start(this.#opened);
    if (this.#given) warnOfOverrides(base, scene);
    this.#base = base;
    for (const warning of sceneWarnings(base)) console.warn(`<carom-scene> ${warning}`);
    const cause = scene.task && whyUnsolvable(scene);
    if (cause) warn(`<carom-scene> this task cannot be solved, since ${cause}.`);
    this.#warnIfNoData();
  }

  #blankScene(): Scene {
    const { title: _, ...blank } = presetScene("blank");
    return withAttributes(blank, (name) =>
      BODY_ATTRIBUTES.includes(name) ? null : this.getAttribute(name),
    );
  }

  #start(drawing: Drawing): void {
    openDrawing(this.#parts, drawing);
    this.fireSoon("carom-ready");
  }

  #impose(base: Scene, names: string[]): void {
    if (names.length === 0) return;
    const parts = this.#parts;
    const scene: Record<string, unknown> = { ...this.#withAttributes(base) };
    // A table and gravity exclude each other, so they change together.
    const keys = names.flatMap((name) =>
      name === "gravity" || name === "table-friction"
        ? ["gravity", "tableFriction"]
        : camelCase(name),
    );
    parts.sketch.applyAuthorsSettings(Object.fromEntries(keys.map((key) => [key, scene[key]])));
    if (names.includes("view")) parts.framing.fit();
  }
}
