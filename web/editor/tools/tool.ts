import type { Vector } from "../../engine/types.js";
import type { Player } from "../../playback/player.js";
import type { Run } from "../../run/run.js";
import type { NoteKind } from "../../scene/notes.js";
import { numeral } from "../../scene/numerals.js";
import { degreesOf, gapBetween, minus } from "../../scene/vectors.js";
import type { Camera } from "../../view/camera.js";
import { ARROW_SECONDS, type Mark } from "../../view/marks.js";
import type { Sketch } from "../sketch.js";
import type { Touch } from "../snap.js";

/** Pixels within which a mouse, a pen or the keyboard's cursor is on a body or a handle. */
export const REACH = 11;
export const FINGER_REACH = 22;

/** What the tools work on. */
export interface ToolContext {
  readonly sketch: Sketch;
  readonly run: Run;
  readonly player: Pick<Player, "isPlaying" | "hold" | "release">;
  readonly camera: Camera;
  /** What the note tool places. */
  readonly noteKind: NoteKind;
  /** What a text says until something is typed. */
  readonly newText: string;
  allows(action: "draw" | "drop" | "ball"): boolean;
}

/** One press, until it is let go. Whatever it has done to the sketch is then committed. */
export interface Gesture {
  /** Let go without having moved. */
  click?(): void;
  /** Held still. A gesture that is returned takes over. Until then a ring counts down to it. */
  hold?(): Gesture | undefined;
  drag?(touch: Touch): void;
  /** Let go after a drag. */
  drop?(): void;
  /** Always last, also when the press is cancelled. */
  end?(): void;
  /** What to show during a drag. */
  marks?(): Mark[];
}

export type Tool = (context: ToolContext, start: Touch) => Gesture;

/** The tool without what a click or a hold would do. */
export function dragOnly(tool: Tool): Tool {
  return (context, start) => ({ ...tool(context, start), click: undefined, hold: undefined });
}

/** A tag at `to` with the length and the angle of the line from `from`. */
export function measure(from: Vector, to: Vector, unit = "m", factor = 1): Mark {
  const length = numeral(gapBetween(from, to) * factor);
  return {
    kind: "tag",
    at: to,
    text: `${length} ${unit}  ${numeral(degreesOf(minus(to, from)), 1)}°`,
  };
}

export function measureVelocity(from: Vector, to: Vector): Mark {
  return measure(from, to, "m/s", 1 / ARROW_SECONDS);
}
