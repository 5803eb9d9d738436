import type { Scene } from "../../../engine/types.js";

const ballsInWords = (count: number): string => `${count} ${count === 1 ? "ball" : "balls"}`;

/** Why no walls can meet a scene's goals, as the end of a sentence, if counting is enough to tell. */
export function whyUnsolvable({
  zones = [],
  balls = [],
  emitters = [],
}: Scene): string | undefined {
  // One ball can count in many zones, but in only one of those that remove it.
  const removed = zones.reduce((sum, { goal = 0, removes }) => sum + (removes ? goal : 0), 0);
  const needed = zones.reduce((most, { goal = 0 }) => Math.max(most, goal), removed);
  if (needed === 0) return "no zone has a goal";
  const there = emitters.reduce((sum, { count = Infinity }) => sum + count, balls.length);
  if (needed <= there) return undefined;
  return `its goal needs ${ballsInWords(needed)} and it has ${there ? `only ${there}` : "none"}`;
}
