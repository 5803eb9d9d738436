import { Sketch } from "../../editor/sketch.js";
import { ToolController } from "../../editor/tool-controller.js";
import type { ToolContext } from "../../editor/tools/tool.js";
import { CaromError } from "../../engine/error.js";
import { quote } from "../../engine/messages.js";
import type { Box, Impact, Scene, Vector } from "../../engine/types.js";
import { isStillInContact } from "../../figures/explained/analysis.js";
import { Motion } from "../../playback/ball-watcher.js";
import { Player } from "../../playback/player.js";
import { Recorder } from "../../playback/recorder.js";
import { encloses } from "../../run/bounds.js";
import { type BounceRule, ruleFault } from "../../run/ruled-world.js";
import { Run } from "../../run/run.js";
import { type Drawing, drawingOf, notesOf, sceneOf } from "../../scene/drawing.js";
import { grown, holds, shorterSide } from "../../scene/extent.js";
import type { Camera } from "../../view/camera.js";
import { approachSpeed, Chimes } from "../../view/chimes.js";
import type { Mark } from "../../view/marks.js";
import { type Shows, Stage } from "../../view/stage.js";
import type { EventName } from "../base.js";
import { type Control, type Options, readOptions, TOOL_NAMES } from "./attributes/options.js";
import { chooseBounce } from "./explain/bounce-choice.js";
import { FrameLoop } from "./frame/frame-loop.js";
import { RuleFaults } from "./frame/rule-faults.js";
import { TimeEvents } from "./frame/time-events.js";
import { Framing } from "./layout/framing.js";
import { Precedence } from "./layout/precedence.js";
import { Meter } from "./plots/meter.js";
import { Notes } from "./status-line.js";
import { Puzzle } from "./task/puzzle.js";

/** In views a second: a slower impact is not seen as a bounce. */
const SLOWEST_BOUNCE = 0.01;

export interface Host {
  update(): void;
  /** Fills the page's `<output>` elements, as each update does too. */
  fillOutputs(): void;
  fire(type: EventName, detail?: unknown): void;
  /** The reader's choices are kept in the attributes, like the author's. */
  write(attribute: string, value: unknown): void;
  /** Ends the reader's pause and slow motion. The author's stay. */
  forgetPace(): void;
  /** What Clear leaves: an empty sheet, with the settings that the page's attributes impose. */
  blankScene(): Scene;
}

function withoutArrows(shows: Shows): Shows {
  return new Set([...shows].filter((shown) => shown !== "normals" && shown !== "velocity"));
}

/** One scene's parts, and how each hears of the others. */
export class Playground implements ToolContext {
  readonly run: Run = new Run({
    edited: (cause, isScenery) => {
      this.recorder.noteEdit(cause);
      this.meter.noteEdit();
      this.#motion.stir();
      if (isScenery) this.stage.invalidateScenery();
      else this.stage.invalidateAction();
    },
    stepped: () => {
      if (!this.#frames.isAdvancing) this.requestFrame();
    },
    started: () => {
      this.recorder.clear();
      this.stage.trails.clear();
      this.player.forgetBounce();
      this.#motion.read(false);
      this.#ruleFaults.forget();
      this.refresh();
    },
    rewritten: (since) => this.recorder.noteRewrite(since),
    jumped: (since) => {
      this.recorder.noteJump(since);
      this.player.forgetBounce();
    },
  });
  readonly recorder: Recorder = new Recorder(this.run);
  readonly player: Player = new Player(this.run, this.recorder, {
    changed: () => {
      this.host.write("paused", !this.player.isPlaying);
      this.#motion.stir();
      this.refresh();
    },
    isNoticeable: (impact) => this.#isNoticeable(impact),
    stillStands: (impact) => isStillInContact(this.run.world, impact),
    chooseBounce: () => chooseBounce(this, (impact) => this.#isNoticeable(impact)),
    foundNoBounce: () => this.notes.tell("noBounce"),
    willRewind: () => this.controller.cancel(),
  });
  readonly sketch: Sketch = new Sketch(this.run, {
    changed: () => this.refresh(),
    committed: (changesDrawing, changesRun) => {
      if (changesRun) this.recorder.forgetFuture();
      if (changesRun) this.puzzle.explainRedrawing();
      if (changesDrawing) this.host.fire("carom-change");
    },
    turned: () => {
      this.#keepToTools();
      this.fit();
    },
    isTimeRunning: () => this.player.isPlaying,
  });
  readonly controller: ToolController = new ToolController(this);
  readonly stage = new Stage(() => this.requestFrame());
  readonly framing: Framing = new Framing(this);
  readonly precedence: Precedence = new Precedence(this);
  readonly notes = new Notes(() => this.host.update());
  readonly meter: Meter = new Meter(this);
  readonly puzzle: Puzzle = new Puzzle(this);
  options = readOptions(() => null);
  /** The keyboard's pointer, in pixels, while it is in use. */
  cursor?: Vector;
  panel?: "settings" | "shortcuts";
  /** Only while there is sound. */
  chimes?: Chimes;

  readonly #motion = new Motion(this.run.world);
  readonly #timeEvents = new TimeEvents(this.run.world, (type) => this.host.fire(type));
  readonly #ruleFaults = new RuleFaults(this);
  readonly #frames: FrameLoop = new FrameLoop(this, this.#motion, this.#timeEvents);
  #isLive = false;

  constructor(readonly host: Host) {
    this.run.world.onRuleFault = (fault) => this.#ruleFaults.report(fault);
  }

  get camera(): Camera {
    return this.stage.camera;
  }

  get shows(): Shows {
    if (this.options.shows) return this.options.shows;
    if (this.sketch.hasTask) return new Set(["grid", "trail"]);
    return new Set(this.sketch.physics.tableFriction > 0 ? ["grid", "normals"] : ["grid"]);
  }

  get newText(): string {
    return this.options.say("text");
  }

  get ballCount(): number {
    return this.#motion.balls.count;
  }

  /** The tools that the reader has. The first serves for dropping too. */
  get tools(): (typeof TOOL_NAMES)[number][] {
    const drops = this.allows("drop") && !this.allows("ball");
    return TOOL_NAMES.filter((tool) => this.allows(tool) || (tool === "draw" && drops));
  }

  /** Off screen it does nothing, and its canvases take no memory. */
  set isLive(isLive: boolean) {
    this.#isLive = isLive;
    this.player.skipGap();
    if (isLive) this.stage.invalidateScenery();
    else {
      this.#frames.cancel();
      this.stage.release();
      this.chimes?.rest();
    }
  }

  set bounceRule(rule: BounceRule | null) {
    const isFunction = typeof rule === "function";
    this.run.rule = isFunction ? rule : undefined;
    this.#ruleFaults.forget();
    if (isFunction || rule === null) return;
    this.#ruleFaults.report(ruleFault(`must be a function or null (got ${quote(rule)})`));
  }

  allows(control: Control): boolean {
    return this.puzzle.allows(control, this.options.controls);
  }

  configure(options: Options): void {
    this.options = options;
    this.sketch.isLocked = options.isLocked;
    this.player.speed = options.speed;
    this.player.stopsAtEachBounce = options.stopsAtEachBounce;
    this.recorder.isOn = this.allows("rewind");
    this.meter.configure();
    this.#keepToTools();
    if (options.hasSound) this.chimes ??= new Chimes();
    else this.#silence();
    this.wakeSound();
    this.stage.invalidateScenery();
  }

  open(drawing: Drawing): void {
    this.controller.cancel();
    this.sketch.open(drawing);
    // Most tasks want a wall at an exact slope.
    const isForLines = this.sketch.hasTask && this.allows("line");
    this.controller.tool = isForLines ? "line" : (this.tools[0] ?? "draw");
    this.puzzle.warnIfEndless();
    if (this.#isLive) this.notes.tell();
    this.fit();
  }

  restart(): void {
    this.controller.cancel();
    this.sketch.restart();
    this.#timeEvents.tellReset();
  }

  /** Begins a blank sheet. In a locked scene, it takes away only what the reader has added. */
  clear(): void {
    const { sketch, host } = this;
    this.controller.cancel();
    if (sketch.isLocked) {
      sketch.remove(sketch.editable);
      this.restart();
      return;
    }
    host.forgetPace();
    const blank = host.blankScene();
    // Clearing twice is one step of the history.
    const isBlank = JSON.stringify(sceneOf(sketch.drawing)) === JSON.stringify(blank);
    sketch.turnTo(isBlank ? sketch.drawing : drawingOf(blank));
  }

  fit(): void {
    this.framing.fit();
  }

  look(view: Box): void {
    this.framing.look(view);
  }

  /** Does what the reader asked for. A refusal is shown, and changes nothing. */
  attempt(action: () => void): void {
    this.wakeSound();
    try {
      action();
    } catch (error) {
      if (!(error instanceof CaromError)) throw error;
      this.controller.cancel();
      this.sketch.revert();
      this.notes.warn(this.puzzle.reasonFor(error));
      this.host.fire("carom-error", error);
    }
    this.refresh();
  }

  /** The frame that follows lets it rest again, unless time is going on. */
  wakeSound(): void {
    if (!this.chimes) return;
    this.chimes.wake();
    if (this.#isLive) this.requestFrame();
    else this.chimes.rest();
  }

  /** A pointer's press shows no focus ring. */
  focus(focusVisible = true): void {
    this.stage.surface.parentElement?.focus({ preventScroll: true, focusVisible });
  }

  refresh(): void {
    this.stage.invalidateAction();
    this.host.update();
  }

  requestFrame(): void {
    if (this.#isLive) this.#frames.request();
  }

  paint(impacts: readonly Impact[] = [], withMarks = true): void {
    const { world } = this.run;
    // An explanation has arrows of its own.
    const shows = this.player.bounce ? withoutArrows(this.shows) : this.shows;
    const hasMoved = this.#motion.read(shows.has("spin"));
    const { balls } = this.#motion;
    if (shows.has("trail")) this.stage.trails.record(world.time, balls, impacts);
    const marks = (): Mark[] => [
      ...this.#edgeMarks,
      ...this.puzzle.marks,
      ...(withMarks ? this.#marks : []),
    ];
    const notes = notesOf(this.sketch.drawing);
    const sayEntered = (count: number): string => this.options.say("entered", { count });
    const readersIds = this.puzzle.wallIds;
    this.stage.paint({ world, balls, notes, shows, readersIds, marks, sayEntered }, hasMoved);
  }

  dispose(): void {
    this.isLive = false;
    this.notes.clear();
    this.#silence();
    this.run.world.dispose();
  }

  get #marks(): Mark[] {
    const { cursor, controller, camera } = this;
    return cursor
      ? [...controller.marks, { kind: "cursor", at: camera.toMetres(cursor) }]
      : controller.marks;
  }

  /** Bounds that are on screen show, so that no ball vanishes for no reason. */
  get #edgeMarks(): Mark[] {
    const { bounds } = this.run;
    const { visible, scale } = this.camera;
    if (!bounds || encloses(bounds, grown(visible, -1 / scale))) return [];
    return [{ kind: "bounds", box: bounds }];
  }

  #keepToTools(): void {
    if (!this.tools.includes(this.controller.tool)) this.controller.tool = this.tools[0] ?? "draw";
  }

  #silence(): void {
    this.chimes?.close();
    this.chimes = undefined;
  }

  #isNoticeable(impact: Impact): boolean {
    const { scale, visible, view } = this.camera;
    const isSeen = holds(scale > 0 ? visible : view, impact.point);
    return isSeen && approachSpeed(impact) > SLOWEST_BOUNCE * shorterSide(view);
  }
}
