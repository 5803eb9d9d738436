// Which bounce the light bulb waits for. The very next is often deep in a pile.
import type { Impact } from "../../../engine/types.js";
import { World } from "../../../engine/world.js";
import type { Body } from "../../../scene/drawing.js";
import { shorterSide } from "../../../scene/extent.js";
import { approachSpeed } from "../../../view/chimes.js";
import type { Playground } from "../playground.js";

/** Seconds that the best kind of bounce is waited for, and then each lesser kind. */
const FIRST_WAIT = 2;
const FURTHER_WAIT = 0.5;
/** With no more balls than this, a reader can follow any bounce. */
const FEW_BALLS = 8;
/** In views a second: the slowest impact that is a clear bounce. */
const CLEAR_SPEED = 0.15;
/** Radii around a contact that hold no other ball, if the bounce is clear. */
const CLEAR_ROOM = 3;
/** Seconds: the steps in which it looks ahead. */
const STRIDE = 1 / 60;
/** Balls times steps, and impacts. Looking further ahead than this would hold the page up. */
const MOST_WORK = 30_000;

/** It is asked while the world stands at the impact, or just after it. */
type Wish = (impact: Impact, world: World) => boolean;

function isAloneOnWall({ ids, point }: Impact, world: World): boolean {
  const balls = world.ballArrays();
  const ballIds = balls.ids.subarray(0, balls.count);
  const room = CLEAR_ROOM * balls.radii[ballIds.indexOf(ids[0])];
  const gapTo = (i: number): number =>
    Math.hypot(balls.positions[2 * i] - point[0], balls.positions[2 * i + 1] - point[1]) -
    balls.radii[i];
  return ballIds.every((id, i) => id === ids[0] || (id !== ids[1] && gapTo(i) > room));
}

/** Best first: the selection, what the reader last added, and a clear bounce on a wall. */
function wishesOf({ sketch, run, camera, ballCount }: Playground): Wish[] {
  const isBusy = ballCount > FEW_BALLS;
  const isBrisk: Wish = (impact) => approachSpeed(impact) > CLEAR_SPEED * shorterSide(camera.view);
  const isClear: Wish = (impact, world) => isBrisk(impact, world) && isAloneOnWall(impact, world);
  const involving = (bodies: readonly Body[]): Wish[] => {
    const ids = bodies.flatMap((body) => (body.kind === "emitter" ? [] : (run.idOf(body) ?? [])));
    return ids.length > 0 ? [(impact) => impact.ids.some((id) => ids.includes(id))] : [];
  };
  const selected = involving(sketch.selection);
  if (!isBusy) return selected;
  const latest = involving(sketch.drawing.bodies.filter((body) => !body.isAuthors).slice(-1));
  return [...selected, ...latest, isClear, isBrisk];
}

/** Drops the wishes that a copy of the world shows will not be met in time. */
function withinReach(wishes: Wish[], playground: Playground, isNoticeable: Wish): Wish[] {
  const copy = new World();
  try {
    copy.restore(playground.run.world.snapshot());
    const end = copy.time + FIRST_WAIT;
    const met = new Set<Wish>();
    for (let work = 0; work < MOST_WORK; work += playground.ballCount + 1) {
      if (met.has(wishes[0]) || copy.time > end) return wishes.filter((wish) => met.has(wish));
      copy.step(STRIDE, { budget: MOST_WORK });
      if (copy.stoppedEarly) break;
      const impacts = copy.impacts();
      work += impacts.length;
      for (const wish of wishes) {
        if (!met.has(wish) && impacts.some((it) => isNoticeable(it, copy) && wish(it, copy)))
          met.add(wish);
      }
    }
    return wishes;
  } finally {
    copy.dispose();
  }
}

/** Says of each coming impact whether to stop for it. It asks for less as time goes on. */
export function chooseBounce(
  playground: Playground,
  isNoticeable: (impact: Impact) => boolean,
): (impact: Impact) => boolean {
  const { world } = playground.run;
  const wanted = wishesOf(playground);
  const wishes = wanted.length > 0 ? withinReach(wanted, playground, isNoticeable) : [];
  const deadline = world.time + FIRST_WAIT;
  return (impact) => {
    const allowed = 1 + Math.max(Math.ceil((impact.time - deadline) / FURTHER_WAIT), 0);
    return allowed > wishes.length || wishes.slice(0, allowed).some((wish) => wish(impact, world));
  };
}
