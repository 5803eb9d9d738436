// The tools that drop, pour, throw and emit balls.
import { DEFAULT_RADIUS } from "../../engine/encode.js";
import type { Ball, Vector } from "../../engine/types.js";
import { withFields } from "../../scene/drawing.js";
import { minus, times } from "../../scene/vectors.js";
import { type Forecast, forecast } from "../../time/forecast.js";
import { ARROW_SECONDS, type Mark } from "../../view/marks.js";
import { ballAt } from "../picking.js";
import { snapped, type Touch } from "../snap.js";
import { spoutsFor } from "../spouts.js";
import { tidyVector } from "../transform.js";
import { type Desk, type Gesture, measureVelocity, REACH, type Tool } from "./tool.js";

/** Pixels. Smaller balls are grains in a crowd, and a drag among them is not aimed at one. */
const SMALLEST_TARGET = 3;
/** Seconds for which the path ahead is kept while the other balls move on. */
const FORECAST_LIFE = 0.05;

export function pour({ run, sketch, camera }: Desk, start: Touch): Gesture {
  const spoutsAt = spoutsFor(sketch.down, camera.view);
  run.pour(spoutsAt(start.at));
  return { drag: ({ at }) => run.pour(spoutsAt(at)), end: () => run.pour([]) };
}

/** A click drops a ball, and a hold pours. */
export function dropping(desk: Desk, start: Touch): Gesture {
  const { sketch, player } = desk;
  return {
    click: () =>
      sketch.add({
        kind: "ball",
        fields: { position: start.at, ...sketch.newBallIn(desk.camera.view) },
      }),
    hold: () => (player.isPlaying ? pour(desk, start) : undefined),
  };
}

/** The drag is the velocity's arrow, and the path ahead is shown. */
function aiming(desk: Desk, ball: Ball, release: (velocity: Vector) => void, id?: number): Gesture {
  const { world } = desk.run;
  const { position, radius = DEFAULT_RADIUS } = ball;
  let tip = position;
  let ahead: (Forecast & { time: number }) | undefined;
  const velocity = (): Vector => tidyVector(times(minus(tip, position), 1 / ARROW_SECONDS));
  return {
    drag(touch) {
      tip = touch.shiftKey ? snapped([], desk.camera, touch, position) : touch.at;
      ahead = undefined;
    },
    marks() {
      if (!ahead || Math.abs(world.time - ahead.time) > FORECAST_LIFE) {
        ahead = { ...forecast(world, { ...ball, velocity: velocity() }, id), time: world.time };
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

/** A drag that starts on a running ball shoots it from where it is, while time waits. */
export function shooting(desk: Desk, start: Touch): Gesture | undefined {
  const { run, sketch, player, camera } = desk;
  const target = ballAt(run, start.at, REACH / 2 / camera.scale);
  if (!target || target.radius * camera.scale < SMALLEST_TARGET) return undefined;
  const { id } = target;
  const ball = run.world.balls().find((each) => each.id === id) as Ball;
  const shoot = (velocity: Vector): void => {
    const body = run.bodyWith(id);
    if (body) sketch.replace([withFields(body, { position: ball.position, velocity })]);
    else run.world.update(id, { velocity, spin: 0 });
  };
  player.isHeld = true;
  return {
    ...aiming(desk, ball, shoot, id),
    end() {
      player.isHeld = false;
    },
  };
}

export const ball: Tool = (desk, start) => {
  const fields = { position: start.at, ...desk.sketch.newBallIn(desk.camera.view) };
  const add = (velocity: Vector): unknown =>
    desk.sketch.add({ kind: "ball", fields: { ...fields, velocity } });
  return shooting(desk, start) ?? { ...dropping(desk, start), ...aiming(desk, fields, add) };
};

export const emitter: Tool = (desk, start) => {
  const { sketch, camera } = desk;
  const position = snapped([], camera, start);
  const newBall = sketch.newBallIn(camera.view);
  const add = (velocity?: Vector): unknown =>
    sketch.add({
      kind: "emitter",
      fields: { position, ball: { ...newBall, ...(velocity && { velocity }) } },
    });
  return { click: add, ...aiming(desk, { position, ...newBall }, add) };
};
