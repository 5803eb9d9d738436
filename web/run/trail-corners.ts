// The moments within a step at which a ball's path turns or breaks.
import type { Impact, Vector } from "../engine/types.js";
import type { World } from "../engine/world.js";
import { between, plus, times } from "../scene/vectors.js";
import type { PathPoint } from "./trail-curves.js";

export interface Corner {
  time: number;
  /** A ball of this radius just before the moment and just after it, given its last known point. */
  pointsFor(radius: number, last?: PathPoint): [PathPoint, PathPoint] | undefined;
}

function bounceOf({ time, point, normal, before, after }: Impact, side: number): Corner {
  return {
    time,
    pointsFor(radius) {
      const position = plus(point, times(normal, side === 0 ? radius : -radius));
      return [
        { time, position, velocity: before[side] },
        { time, position, velocity: after[side] },
      ];
    },
  };
}

/** The event does not tell where the ball entered, so that is worked out as for a flight. */
function passageOf(time: number, exit: Vector | undefined, gravity: Vector): Corner {
  return {
    time,
    pointsFor(_, last) {
      if (!last || !exit) return undefined;
      const seconds = time - last.time;
      const velocity = plus(last.velocity, times(gravity, seconds));
      const entry = plus(last.position, times(between(last.velocity, velocity), seconds));
      return [
        { time, position: entry, velocity },
        { time, position: exit, velocity },
      ];
    },
  };
}

/** Adds the last step's impacts and passages through portals to each ball's corners, by its id. */
export function addCorners(byId: Map<number, Corner[]>, world: World): void {
  const add = (id: number, corner: Corner): void => {
    if (!byId.get(id)?.push(corner)) byId.set(id, [corner]);
  };
  for (const impact of world.impacts()) {
    for (const [side, id] of impact.ids.entries()) add(id, bounceOf(impact, side));
  }
  const passages = world.events().filter(({ type }) => type === "sent");
  if (passages.length === 0) return;
  const exits = new Map(world.zones().map(({ id, sendsTo }) => [id, sendsTo]));
  const { gravity } = world.settings();
  for (const { time, ids } of passages) add(ids[0], passageOf(time, exits.get(ids[1]), gravity));
}
