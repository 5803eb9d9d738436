// The moments within a step at which a ball's path turns or breaks.
import type { Impact, Vector, WorldEvent, ZoneState } from "../engine/types.js";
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
function passageOf({ time, ids }: WorldEvent, world: World): Corner {
  return {
    time,
    pointsFor(_, last) {
      if (!last) return undefined;
      const seconds = time - last.time;
      const velocity = plus(last.velocity, times(world.settings().gravity, seconds));
      const entry = plus(last.position, times(between(last.velocity, velocity), seconds));
      const exit = world.get<ZoneState>(ids[1]).sendsTo as Vector;
      return [
        { time, position: entry, velocity },
        { time, position: exit, velocity },
      ];
    },
  };
}

/** Each ball's impacts and passages through portals, in order of time, by its id. */
export function cornersOfLastStep(world: World): Map<number, Corner[]> {
  const byId = new Map<number, Corner[]>();
  const add = (id: number, corner: Corner): void => {
    if (!byId.get(id)?.push(corner)) byId.set(id, [corner]);
  };
  for (const impact of world.impacts()) {
    for (const [side, id] of impact.ids.entries()) add(id, bounceOf(impact, side));
  }
  for (const event of world.events()) {
    if (event.type === "sent") add(event.ids[0], passageOf(event, world));
  }
  for (const corners of byId.values()) corners.sort((a, b) => a.time - b.time);
  return byId;
}
