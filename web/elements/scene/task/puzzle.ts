import {
  type Amount,
  amountLeft,
  amountOf,
  readersWalls,
  replacesWall,
  taskOf,
} from "../../../editor/attempt.js";
import { radiusOf } from "../../../editor/picking.js";
import type { Sketch } from "../../../editor/sketch.js";
import type { Task, ZoneState } from "../../../engine/types.js";
import type { Run } from "../../../run/run.js";
import { centerOf } from "../../../scene/extent.js";
import { plus, times } from "../../../scene/vectors.js";
import { boxOfZone } from "../../../scene/zones.js";
import { ARROW_SECONDS, type Mark } from "../../../view/marks.js";
import type { Stage } from "../../../view/stage.js";
import { isMet } from "../../../view/zones.js";
import type { Host } from "../host.js";
import type { StatusLine } from "../status-line.js";
import { throwConfetti } from "./confetti.js";

/** More starts than this would hide the scene. */
const MOST_STARTS_SHOWN = 12;

/** The sets of walls that have solved a task, as JSON. They outlast an element's leaving its page. */
const solutions = new WeakMap<Task, Set<string>>();

export interface Offer {
  label: string;
  run(): void;
}

interface PuzzleParts {
  host: Pick<Host, "update" | "fire">;
  run: Run;
  sketch: Sketch;
  stage: Pick<Stage, "camera" | "surface">;
  status: Pick<StatusLine, "tell">;
}

/** A scene's task: what the reader has left to draw with, and whether they have solved it. */
export class Puzzle {
  readonly #parts: PuzzleParts;
  #explained?: Task;
  /** A button for the task's bar, which the toy supplies. */
  offer?: () => Offer | undefined;

  constructor(parts: PuzzleParts) {
    this.#parts = parts;
    parts.sketch.events.on("committed", (_, changesRun) => changesRun && this.#explainRedrawing());
  }

  get task(): Task | undefined {
    return taskOf(this.#parts.sketch.drawing);
  }

  get left(): Amount | undefined {
    const { task } = this;
    return task && amountLeft(task, readersWalls(this.#parts.sketch.drawing));
  }

  /** The reader's present walls have met every goal, in this run or an earlier one. */
  get isSolved(): boolean {
    const { task } = this;
    return Boolean(task && solutions.get(task)?.has(this.#attempt));
  }

  /** The reader's walls in the world, which are drawn in a colour of their own. */
  get wallIds(): number[] {
    const { sketch, run } = this.#parts;
    if (!this.task) return [];
    return sketch.drawing.bodies.flatMap((body) => (!body.isAuthors && run.idOf(body)) || []);
  }

  /** Where and how the balls start, since they have gone by the time that the reader draws. */
  get marks(): Mark[] {
    if (!this.task) return [];
    const balls = this.#parts.sketch.drawing.bodies.filter((body) => body.kind === "ball");
    if (balls.length > MOST_STARTS_SHOWN) return [];
    return balls.flatMap((ball): Mark[] => {
      const { position: at, velocity = [0, 0] } = ball.fields;
      const ring: Mark = { kind: "ring", at, radius: radiusOf(ball) };
      const tip = plus(at, times(velocity, ARROW_SECONDS));
      return velocity.some(Boolean) ? [ring, { kind: "arrow", points: [at, tip] }] : [ring];
    });
  }

  /** Call after time has moved. Each solution is celebrated once, however often it is run. */
  judge(): void {
    const { task } = this;
    const { run, sketch, stage, host } = this.#parts;
    const goals = task ? this.#goals : [];
    const areMet = goals.length > 0 && goals.every((zone) => isMet(run.world, zone));
    if (!task || !areMet || this.isSolved) return;
    solutions.set(task, (solutions.get(task) ?? new Set<string>()).add(this.#attempt));
    const places = goals.map((zone) => stage.camera.toPixels(centerOf(boxOfZone(zone))));
    throwConfetti(stage.surface, places);
    host.update();
    host.fire("carom-solved", amountOf(readersWalls(sketch.drawing)));
  }

  /** Says once, when a task's only wall has been used, that drawing again replaces it. */
  #explainRedrawing(): void {
    const { task, left } = this;
    if (!task || task === this.#explained || !replacesWall(task) || left?.walls !== 0) return;
    this.#explained = task;
    this.#parts.status.tell("redrawHelp");
  }

  get #goals(): ZoneState[] {
    return this.#parts.run.world.zones().filter((zone) => zone.goal);
  }

  get #attempt(): string {
    return JSON.stringify(readersWalls(this.#parts.sketch.drawing));
  }
}
