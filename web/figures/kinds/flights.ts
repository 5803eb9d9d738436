// One throw under four ways of finding a bounce. The core flies every ball on its true parabola, so
// whatever goes wrong is the fault of the check that follows each step.
import { bounce, distance, reflect } from "../../engine/formulas.js";
import type { Vector } from "../../engine/types.js";
import { World } from "../../engine/world.js";
import { type Inputs, ORIGIN } from "../diagram.js";

type Ball = { position: Vector; velocity: Vector; radius: number };
/** Looks at a ball that is `height` above the floor, and returns what it changes, if anything. */
type Check = (ball: Ball, height: number, restitution: number) => object | false;

/** The ball's radius, in metres. */
export const RADIUS = 0.15;
/** Metres along the floor at which the ball starts. */
export const START = 0.4;
/** Seconds that the throw lasts, to the last whole step. */
export const DURATION = 4.8;

const FLOOR = { point: ORIGIN, normal: [0, 1] };
const FLOOR_ENDS: Vector[] = [ORIGIN, [START + 2 * DURATION, 0]];
/** Joules above the exact method's energy that count as a gain. */
const LEAST_GAIN = 0.1;
/** A ball that is in the floor at this many samples in a row has stuck. */
const STUCK_SAMPLES = 3;
/** The fewest points that a path has for each second. */
const SMOOTH_RATE = 60;

const CHECKS: Record<string, Check> = {
  overlap: ({ velocity }, height, restitution) =>
    height < RADIUS && { velocity: reflect(velocity, FLOOR.normal, restitution) },
  mirror: (ball, height, restitution) => height < RADIUS && bounce(ball, FLOOR, restitution),
  // A thin wall is met only by a ball that touches it at the moment of looking.
  thin: (ball, height, restitution) =>
    Math.abs(height) < RADIUS && { velocity: bounce(ball, FLOOR, restitution).velocity },
};

export interface Flight {
  /** Where the ball is at even times, after any change by a check. */
  frames: Vector[];
  /** The frames, and both ends of each jump that a check made. */
  path: Vector[];
  /** Where each check found the ball. */
  samples: Vector[];
  /** Joules at the end, for a ball of 1 kg. */
  energy: number;
  fault?: "sticks" | "sinks" | "tunnels" | "gains";
}

function fly({ drop, rate, restitution }: Inputs, check?: Check): Flight {
  const world = new World({ restitution, walls: check ? [] : [{ points: FLOOR_ENDS }] });
  const start: Vector = [START, drop];
  const id = world.addBall({ position: start, velocity: [1, 0], radius: RADIUS, mass: 1 });
  const flight: Flight = { frames: [start], path: [start], samples: [], energy: 0 };
  const slices = Math.ceil(SMOOTH_RATE / rate);
  for (let slice = 1; slice <= Math.floor(DURATION * rate) * slices; slice++) {
    world.step(1 / rate / slices);
    let [{ position, velocity }] = world.balls();
    if (slice % slices === 0) {
      flight.samples.push(position);
      const height = distance(position, FLOOR.point, FLOOR.normal);
      const changes = check?.({ position, velocity, radius: RADIUS }, height, restitution);
      if (changes) {
        flight.path.push(position);
        world.update(id, changes);
        [{ position }] = world.balls();
      }
    }
    flight.frames.push(position);
    flight.path.push(position);
  }
  flight.energy = world.energy().total;
  world.dispose();
  return flight;
}

/** What has gone wrong by the end of the throw, if anything. */
function faultOf(method: string, { samples, energy }: Flight, exact: Flight): Flight["fault"] {
  // The mirrored ball is out of the floor after every step, and only it is ever lifted.
  if (method === "mirror") return energy > exact.energy + LEAST_GAIN ? "gains" : undefined;
  const heights = samples.map(([, height]) => height);
  const isMissed = heights.some((height, i) => height <= -RADIUS && heights[i - 1] >= RADIUS);
  if (method === "thin" && isMissed) return "tunnels";
  if (heights.slice(-STUCK_SAMPLES).some((height) => height >= RADIUS)) return undefined;
  return heights[heights.length - 1] <= -RADIUS ? "sinks" : "sticks";
}

/** The flight under each method: `overlap`, `mirror`, `thin` and `exact`. */
export function flightsOf(inputs: Inputs): Record<string, Flight> {
  const exact = fly(inputs);
  const faulty = Object.entries(CHECKS).map(([method, check]) => {
    const flight = fly(inputs, check);
    return [method, { ...flight, fault: faultOf(method, flight, exact) }];
  });
  return { ...Object.fromEntries(faulty), exact };
}
