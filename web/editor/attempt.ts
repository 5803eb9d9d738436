// What a reader has added to a scene with a task, and what the task still allows.

import { CaromError } from "../engine/error.js";
import type { Task, Vector, Wall } from "../engine/types.js";
import { withWorld } from "../engine/world.js";
import { type Body, type Drawing, newBody } from "../scene/drawing.js";
import { memoized } from "../scene/memo.js";
import { shapeOf } from "../scene/outline.js";
import { moved } from "./transform.js";

/** A reader's wall is only a shape. It has the scene's surface, and does nothing. */
const PLAIN_KEYS = ["points", "smooth", "closed", "center", "radius", "from", "to"];
/** The share of a task's ink that does not count. Moving a wall rounds its points, and a smaller rest is no use. */
const INK_SLACK = 0.002;

/** A number of walls, and their metres. */
export interface Amount {
  walls: number;
  ink: number;
}

/** Metres along a wall as the engine fits it. */
export const inkOf = memoized((wall: Wall): number =>
  withWorld({}, (probe) => shapeOf(probe.pieces(probe.addWall(wall))).length),
);

/** The task that is in force. */
export function taskOf({ head, isDraft }: Drawing): Task | undefined {
  return isDraft ? undefined : head.task;
}

export function readersWalls({ bodies }: Drawing): Wall[] {
  return bodies.flatMap((body) => (body.kind === "wall" && !body.isAuthors ? [body.fields] : []));
}

/** A puzzle as its author left it. Any other drawing stays as it is. */
export function withoutAttempt(drawing: Drawing): Drawing {
  if (!taskOf(drawing)) return drawing;
  return { ...drawing, bodies: drawing.bodies.filter((body) => body.isAuthors) };
}

export function amountOf(walls: readonly Wall[]): Amount {
  return { walls: walls.length, ink: walls.reduce((sum, wall) => sum + inkOf(wall), 0) };
}

/** The walls and the ink that a task still allows, which are infinite where it sets no limit. */
export function amountLeft(task: Task, walls: readonly Wall[]): Amount {
  const { walls: mostWalls = Infinity, ink = Infinity } = task;
  const rest = ink - amountOf(walls).ink;
  return { walls: mostWalls - walls.length, ink: rest < INK_SLACK * ink ? 0 : rest };
}

/** Where a task allows one wall, a new one takes the place of the last. */
export function replacesWall(task: Task): boolean {
  return task.walls === 1;
}

/** Metres that a wall may have: a new one, or one in the place of `replaced`. */
export function inkFor(drawing: Drawing, replaced?: Body): number {
  const task = taskOf(drawing);
  if (!task) return Infinity;
  const others = readersWalls(drawing).filter((wall) => wall !== replaced?.fields);
  return amountLeft(task, replacesWall(task) ? [] : others).ink;
}

/** The wall, shrunk towards `pivot` if it needs more ink than there is. */
export function withinInk(wall: Wall, ink: number, pivot: Vector): Wall {
  if (ink === Infinity || ink === 0 || inkOf(wall) <= ink) return wall;
  const scale = ink / inkOf(wall);
  return moved(newBody({ kind: "wall", fields: wall }), { pivot, scale }).fields as Wall;
}

function isAllowed({ kind, fields, isAuthors }: Body): boolean {
  if (isAuthors || kind === "note") return true;
  return kind === "wall" && Object.keys(fields).every((key) => PLAIN_KEYS.includes(key));
}

/** Refuses a drawing that has more in it than its task allows. */
export function checkAttempt(drawing: Drawing, task: Task): void {
  if (!drawing.bodies.every(isAllowed)) {
    throw new CaromError("beyond-task", "This task allows only plain walls.");
  }
  const { walls, ink } = amountOf(readersWalls(drawing));
  if (walls > (task.walls ?? Infinity)) {
    throw new CaromError("no-walls-left", "This task allows no more walls.");
  }
  if (ink > (task.ink ?? Infinity) * (1 + INK_SLACK)) {
    throw new CaromError("no-ink-left", "This task allows no more ink.");
  }
}
