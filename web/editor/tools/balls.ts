// The tools that drop, pour, throw and emit balls.
import { DEFAULT_RADIUS } from "../../engine/fields.js";
import type { Ball, Vector } from "../../engine/types.js";
import { type Action, type Edit, withChange } from "../../run/action.js";
import { type Forecast, forecaster } from "../../run/forecast.js";
import type { Run } from "../../run/run.js";
import { ifAlive } from "../../run/world-sync.js";
import { withFields } from "../../scene/drawing.js";
import { gapBetween, minus, times } from "../../scene/vectors.js";
import { ARROW_SECONDS, type Mark } from "../../view/marks.js";
import { ballAt, type RunningBall } from "../picking.js";
import { endingPour, movingPour, pourEmittersFor, startingPour } from "../pouring.js";
import { snapped, type Touch } from "../snap.js";
import { tidyVector } from "../transform.js";
import { type Gesture, measureVelocity, type Tool, type ToolContext } from "./tool.js";

/** Pixels. Smaller balls are grains in a crowd, and a drag among them is not aimed at one. */
const SMALLEST_TARGET = 3;
/** Seconds for which the path ahead is kept while the other balls move on. */
const FORECAST_LIFE = 0.05;

function dropBall({ sketch, camera }: ToolContext, position: Vector): void {
  sketch.add({ kind: "ball", fields: { position, ...sketch.newBallIn(camera.view) } });
}

function ballIdsIn({ world }: Run): number[] {
  const { ids, count } = world.ballArrays();
  return Array.from(ids.subarray(0, count));
}

export function pour(context: ToolContext, start: Touch): Gesture {
  const { run, sketch, camera } = context;
  const earlier = new Set(ballIdsIn(run));
  const emittersAt = pourEmittersFor(sketch.down, camera.view);
  const emitters = emittersAt(start.at);
  sketch.perform(startingPour(emitters));
  const openedAt = run.world.time;
  let isOpen = true;
  // Even if the press is cancelled, what has been poured stays.
  const close = (): void => {
    if (!isOpen) return;
    isOpen = false;
    sketch.perform(endingPour(emitters));
    // In a pause nothing comes out, and that is no step to undo.
    if (run.world.time > openedAt) sketch.commit();
    else sketch.revert();
  };
  return {
    drag: ({ at }) => sketch.perform(movingPour(emittersAt(at))),
    drop() {
      close();
      // A press that ends just as the pour begins still gives a ball.
      if (ballIdsIn(run).every((id) => earlier.has(id))) dropBall(context, start.at);
    },
    end: close,
  };
}

/** A click drops a ball, and a hold pours. */
export function dropping(context: ToolContext, start: Touch): Gesture {
  return {
    click: () => dropBall(context, start.at),
    hold: context.player.isPlaying ? () => pour(context, start) : undefined,
  };
}

/** The drag is the velocity's arrow, and the path ahead is shown. */
function aiming(
  context: ToolContext,
  ball: Ball,
  release: (velocity: Vector) => void,
  id?: number,
): Gesture {
  const { world } = context.run;
  const { position, radius = DEFAULT_RADIUS } = ball;
  const forecast = forecaster(world, id);
  let tip = position;
  let ahead: (Forecast & { time: number }) | undefined;
  const velocity = (): Vector => tidyVector(times(minus(tip, position), 1 / ARROW_SECONDS));
  return {
    drag(touch) {
      tip = touch.shiftKey ? snapped([], context.camera, touch, position) : touch.at;
      ahead = undefined;
    },
    marks() {
      if (!ahead || Math.abs(world.time - ahead.time) > FORECAST_LIFE) {
        ahead = { ...forecast({ ...ball, velocity: velocity() }), time: world.time };
      }
      return [
        { kind: "path", points: ahead.path },
        ...[position, ...ahead.bounces].map((at): Mark => ({ kind: "ring", at, radius })),
        { kind: "arrow", points: [position, tip] },
        measureVelocity(position, tip),
      ];
    },
    drop: () => release(velocity()),
  };
}

/**
 * Gives a running ball a velocity, wherever it is by then. A ball of the drawing is known by the
 * edit of its start, and a poured or emitted one by its place.
 */
function shot({ position, radius }: RunningBall, velocity: Vector, edit?: Edit): Action {
  return {
    edit,
    perform(sync) {
      const { world } = sync;
      const placed = edit && sync.get(edit.key);
      const id = edit ? placed?.id : ballAt({ world }, position, radius)?.id;
      if (id !== undefined) ifAlive(() => world.update(id, { velocity, spin: 0 }));
      const body = withChange(placed?.body, edit?.before, edit?.after);
      if (placed && body) sync.note({ ...placed, body });
    },
  };
}

/** A drag that starts on a running ball, or within reach of it, shoots it while time waits. */
export function shooting(context: ToolContext, start: Touch): Gesture | undefined {
  const { run, sketch, player, camera } = context;
  const target = ballAt(run, start.at, start.reach / camera.scale);
  if (!target || sketch.hasTask || target.radius * camera.scale < SMALLEST_TARGET) return undefined;
  const { id, position, radius } = target;
  const ball = run.world.get(id) as Ball;
  const shoot = (velocity: Vector): void => {
    const body = sketch.drawing.bodies.find((each) => run.idOf(each) === id);
    const action = (edit?: Edit): Action => shot(target, velocity, edit);
    const isLocked = sketch.isLocked && body?.isAuthors;
    if (body && !isLocked) sketch.replace([withFields(body, { position, velocity })], action);
    else sketch.perform(action());
  };
  const mayDrop = context.allows("drop") || context.allows("ball");
  const isBeside = gapBetween(start.at, position) > radius;
  player.hold();
  return {
    ...aiming(context, ball, shoot, id),
    click: mayDrop && isBeside ? dropping(context, start).click : undefined,
    end: () => player.release(),
  };
}

export const ball: Tool = (context, start) => {
  const fields = { position: start.at, ...context.sketch.newBallIn(context.camera.view) };
  const add = (velocity: Vector): unknown =>
    context.sketch.add({ kind: "ball", fields: { ...fields, velocity } });
  return (
    shooting(context, start) ?? { ...dropping(context, start), ...aiming(context, fields, add) }
  );
};

export const emitter: Tool = (context, start) => {
  const { sketch, camera } = context;
  const position = snapped([], camera, start);
  const newBall = sketch.newBallIn(camera.view);
  const add = (velocity?: Vector): unknown =>
    sketch.add({
      kind: "emitter",
      fields: { position, ball: { ...newBall, ...(velocity && { velocity }) } },
    });
  return { click: add, ...aiming(context, { position, ...newBall }, add) };
};
