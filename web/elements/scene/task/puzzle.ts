import {
  type Amount,
  amountLeft,
  amountOf,
  readersWalls,
  replacesWall,
  taskOf,
} from "../../../editor/attempt.js";
import { radiusOf } from "../../../editor/picking.js";
import type { CaromError } from "../../../engine/error.js";
import type { Task, ZoneState } from "../../../engine/types.js";
import { centerOf } from "../../../scene/extent.js";
import { plus, times } from "../../../scene/vectors.js";
import { boxOfZone } from "../../../scene/zones.js";
import { ARROW_SECONDS, type Mark } from "../../../view/marks.js";
import { isMet } from "../../../view/zones.js";
import { warn } from "../../warnings.js";
import { type Control, SLIDERS } from "../attributes/options.js";
import type { Word } from "../english.js";
import type { Playground } from "../playground.js";
import { throwConfetti } from "./confetti.js";

const WALL_TOOLS: Control[] = ["draw", "line", "arc", "circle"];
const WITHHELD: Control[] = ["drop", "ball", "emitter", "zone", ...SLIDERS];
const REFUSALS: Record<string, Word> = { "no-walls-left": "noWalls", "no-ink-left": "noInk" };
/** More starts than this would hide the scene. */
const MOST_STARTS_SHOWN = 12;

/** The sets of walls that have solved a task, as JSON. They outlast an element's leaving its page. */
const solutions = new WeakMap<Task, Set<string>>();

export interface Offer {
  label: string;
  run(): void;
}

/** A scene's task: what it leaves the reader, and whether they have solved it. */
export class Puzzle {
  readonly #playground: Playground;
  #explained?: Task;
  /** A button for the task's bar, which the toy supplies. */
  offer?: () => Offer | undefined;

  constructor(playground: Playground) {
    this.#playground = playground;
  }

  get task(): Task | undefined {
    return taskOf(this.#playground.sketch.drawing);
  }

  get left(): Amount | undefined {
    const { task } = this;
    return task && amountLeft(task, readersWalls(this.#playground.sketch.drawing));
  }

  /** The reader's present walls have met every goal, in this run or an earlier one. */
  get isSolved(): boolean {
    const { task } = this;
    return Boolean(task && solutions.get(task)?.has(this.#attempt));
  }

  /** The reader's walls in the world, which are drawn in a colour of their own. */
  get wallIds(): number[] {
    const { sketch, run } = this.#playground;
    if (!this.task) return [];
    return sketch.drawing.bodies.flatMap((body) => (!body.isAuthors && run.idOf(body)) || []);
  }

  /** Where and how the balls start, since they have gone by the time that the reader draws. */
  get marks(): Mark[] {
    if (!this.task) return [];
    const balls = this.#playground.sketch.drawing.bodies.filter((body) => body.kind === "ball");
    if (balls.length > MOST_STARTS_SHOWN) return [];
    return balls.flatMap((ball): Mark[] => {
      const { position: at, velocity = [0, 0] } = ball.fields;
      const ring: Mark = { kind: "ring", at, radius: radiusOf(ball) };
      const tip = plus(at, times(velocity, ARROW_SECONDS));
      return velocity.some(Boolean) ? [ring, { kind: "arrow", points: [at, tip] }] : [ring];
    });
  }

  /** Of the controls that the page gives, those that are left. */
  allows(control: Control, given: ReadonlySet<Control>): boolean {
    const { task } = this;
    if (!task) return given.has(control);
    const mayDraw = task.walls !== 0 && task.ink !== 0;
    // A reader who has used up the walls must be able to take one back.
    if (control === "undo" && mayDraw && !replacesWall(task)) {
      return [...WALL_TOOLS, control].some((it) => given.has(it));
    }
    if (WITHHELD.includes(control) || (WALL_TOOLS.includes(control) && !mayDraw)) return false;
    return given.has(control);
  }

  /** In the reader's language, if it is the task that has refused. */
  reasonFor({ code, message }: CaromError): string {
    return code in REFUSALS ? this.#playground.options.say(REFUSALS[code]) : message;
  }

  /** Once, when the only wall has been used. */
  explainRedrawing(): void {
    const { task, left } = this;
    if (!task || task === this.#explained || !replacesWall(task) || left?.walls !== 0) return;
    this.#explained = task;
    this.#playground.notes.tell("redrawHelp");
  }

  warnIfEndless(): void {
    if (!this.task || this.#goals.length > 0) return;
    warn("<carom-scene> this task cannot be solved, since no zone has a goal.");
  }

  /** Call after time has moved. Each solution is celebrated once, however often it is run. */
  judge(): void {
    const { task } = this;
    const { run, sketch, stage, host } = this.#playground;
    const goals = task ? this.#goals : [];
    const areMet = goals.length > 0 && goals.every((zone) => isMet(run.world, zone));
    if (!task || !areMet || this.isSolved) return;
    solutions.set(task, (solutions.get(task) ?? new Set<string>()).add(this.#attempt));
    const places = goals.map((zone) => stage.camera.toPixels(centerOf(boxOfZone(zone))));
    throwConfetti(stage.surface, places);
    host.update();
    host.fire("carom-solved", amountOf(readersWalls(sketch.drawing)));
  }

  get #goals(): ZoneState[] {
    return this.#playground.run.world.zones().filter((zone) => zone.goal);
  }

  get #attempt(): string {
    return JSON.stringify(readersWalls(this.#playground.sketch.drawing));
  }
}
