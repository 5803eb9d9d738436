// Which bounce the light bulb waits for. The very next is often deep in a pile.

import type { Sketch } from "../../../editor/sketch.js";
import type { Impact } from "../../../engine/types.js";
import { type World, withWorld } from "../../../engine/world.js";
import type { BallWatcher } from "../../../playback/ball-watcher.js";
import type { Run } from "../../../run/run.js";
import type { Body } from "../../../scene/drawing.js";
import { holds, shorterSide } from "../../../scene/extent.js";
import type { Camera } from "../../../view/camera.js";
import { approachSpeed } from "../../../view/sound/chimes.js";
import type { Stage } from "../../../view/stage.js";

/** Seconds that the best kind of bounce is waited for, and then each lesser kind. */
const FIRST_WAIT = 2;
const FURTHER_WAIT = 0.5;
/** With no more balls than this, a reader can follow any bounce. */
const FEW_BALLS = 8;
/** The slowest impact that is a clear bounce, in views a second. */
const CLEAR_SPEED = 0.15;
/** Radii around a contact that hold no other ball, if the bounce is clear. */
const CLEAR_ROOM = 3;
/** Seconds: the steps in which a copy of the world looks ahead. */
const STRIDE = 1 / 60;
/** Balls times steps, and impacts. Looking further ahead than this would hold the page up. */
const MOST_WORK = 30_000;
/** The engine's work in which a few balls fly for half a minute. */
const LONG_LOOK = { budget: 100_000 };

/** The slowest impact that is seen as a bounce at all, in views a second. */
const SLOWEST_BOUNCE = 0.01;

interface ChoiceParts {
  run: Run;
  sketch: Pick<Sketch, "drawing" | "selection">;
  stage: Pick<Stage, "camera">;
  watcher: Pick<BallWatcher, "balls">;
}

/** Whether an impact is on screen, and hard enough to be seen as a bounce. */
export function isNoticeable({ scale, visible, view }: Camera, impact: Impact): boolean {
  const isSeen = holds(scale > 0 ? visible : view, impact.point);
  return isSeen && approachSpeed(impact) > SLOWEST_BOUNCE * shorterSide(view);
}

/** A test of a bounce. It is applied while the world stands at the impact, or just after it. */
type Criterion = (impact: Impact, world: World) => boolean;

function isAloneOnWall({ ids, point }: Impact, world: World): boolean {
  const balls = world.ballArrays();
  const ballIds = balls.ids.subarray(0, balls.count);
  const room = CLEAR_ROOM * balls.radii[ballIds.indexOf(ids[0])];
  const gapTo = (i: number): number =>
    Math.hypot(balls.positions[2 * i] - point[0], balls.positions[2 * i + 1] - point[1]) -
    balls.radii[i];
  return ballIds.every((id, i) => id === ids[0] || (id !== ids[1] && gapTo(i) > room));
}

/** The criteria for a bounce, best first: the selection, what the reader last added, and a clear bounce on a wall. */
function criteriaOf({ sketch, run, stage: { camera }, watcher }: ChoiceParts): Criterion[] {
  const isBusy = watcher.balls.count > FEW_BALLS;
  const isBrisk: Criterion = (impact) =>
    approachSpeed(impact) > CLEAR_SPEED * shorterSide(camera.view);
  const isClear: Criterion = (impact, world) =>
    isBrisk(impact, world) && isAloneOnWall(impact, world);
  const involving = (bodies: readonly Body[]): Criterion[] => {
    const ids = bodies.flatMap((body) => (body.kind === "emitter" ? [] : (run.idOf(body) ?? [])));
    return ids.length > 0 ? [(impact) => impact.ids.some((id) => ids.includes(id))] : [];
  };
  const selected = involving(sketch.selection);
  if (!isBusy) return selected;
  const latest = involving(sketch.drawing.bodies.filter((body) => !body.isAuthors).slice(-1));
  return [...selected, ...latest, isClear, isBrisk];
}

/** Drops the criteria that a copy of the world shows will not be met in time. */
function withinReach(criteria: Criterion[], { run, stage, watcher }: ChoiceParts): Criterion[] {
  return withWorld({}, (copy) => {
    copy.restore(run.world.snapshot());
    const end = copy.time + FIRST_WAIT;
    const met = new Set<Criterion>();
    for (let work = 0; work < MOST_WORK; work += watcher.balls.count + 1) {
      if (met.has(criteria[0]) || copy.time > end)
        return criteria.filter((criterion) => met.has(criterion));
      copy.step(STRIDE, { budget: MOST_WORK });
      if (copy.stoppedEarly) break;
      const impacts = copy.impacts();
      work += impacts.length;
      for (const criterion of criteria) {
        if (
          !met.has(criterion) &&
          impacts.some((it) => isNoticeable(stage.camera, it) && criterion(it, copy))
        )
          met.add(criterion);
      }
    }
    return criteria;
  });
}

/** Asks a copy of the world. It cannot tell of the reader's actions to come, or beyond its budget. */
export function mayBounceWithin(seconds: number, run: Run, camera: Camera): boolean {
  if (run.log.ahead.length > 0) return true;
  return withWorld({}, (copy) => {
    copy.restore(run.world.snapshot());
    copy.step(seconds, LONG_LOOK);
    return copy.stoppedEarly || copy.impacts().some((impact) => isNoticeable(camera, impact));
  });
}

/** Says of each coming impact whether to stop for it. The test asks for less as time goes on. */
export function chooseBounce(parts: ChoiceParts): (impact: Impact) => boolean {
  const { world } = parts.run;
  const wanted = criteriaOf(parts);
  const criteria = wanted.length > 0 ? withinReach(wanted, parts) : [];
  const deadline = world.time + FIRST_WAIT;
  return (impact) => {
    const allowed = 1 + Math.max(Math.ceil((impact.time - deadline) / FURTHER_WAIT), 0);
    return (
      allowed > criteria.length ||
      criteria.slice(0, allowed).some((criterion) => criterion(impact, world))
    );
  };
}
