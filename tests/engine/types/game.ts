// What a game writes. It must pass strict TypeScript with no cast, and it is run too.
import {
  type Ball,
  type BallState,
  type BodyState,
  type Changes,
  type EmitterState,
  reflect,
  type Settings,
  type Vector,
  type WallState,
  World,
  type ZoneState,
} from "carom";

const world = new World({ gravity: new Float32Array(2), bounds: Float64Array.of(-9, -9, 9, 9) });
const start = [0, 1];
const ball = world.addBall({ name: "A", position: start, velocity: [0, -2] as const });
const floor = world.addWall({ points: [[-1, 0], Float64Array.of(1, 0)] });
const peg = world.addWall({ center: [5, 5], radius: 1 });
const goal = world.addZone({ box: [-1, 0, 1, 2] });
const tap = world.addEmitter({ position: [3, 3], count: 0, ball: { velocity: start } });
world.step(1);

const position: Vector = world.get(ball).position;
const numbers: number[] = [
  position[1],
  world.get(floor).points[0][0],
  world.get(peg).radius,
  world.get(tap).rate,
  world.tally(floor).impacts,
  world.tally(goal).entered,
  world.tally(world.zones()[0].id).inside,
  world.settings().gravity[1],
];

// An id that is only a number.
const found: number = world.find("A") ?? 0;
const struck: number = world.impacts()[0].ids[1];
numbers.push(world.get(found).position[0], world.tally(struck).impacts);
const wall: WallState = world.get(struck);
const body = world.get<BodyState>(struck);
if ("points" in body) numbers.push(body.points.length, wall.id);

world.update(ball, { velocity: reflect(world.get(ball).velocity, new Float64Array([0, 1])) });
world.update(ball, { position: world.ballArrays().positions.subarray(0, 2), color: null });
world.update(tap, { ball: { velocity: reflect([1, 0], [1, 0]) } });
world.update(floor, world.get(floor));
world.move(floor, { by: start, seconds: 1 });
const changes: Changes<Ball> = { spin: 1, label: null };
world.update(ball, changes);
const settings: Settings = world.settings();
world.configure(settings);

const lists: [BallState[], WallState[], EmitterState[], ZoneState[]] = [
  world.balls(),
  world.walls(),
  world.emitters(),
  world.zones(),
];
const isAtRest: boolean = world.isAtRest;
if (isAtRest || lists.flat().length !== 5 || !numbers.every(Number.isFinite))
  throw new Error(`${numbers}`);

/** It is never called. */
export function mistakes(): void {
  // @ts-expect-error A vector has two numbers.
  world.addBall({ position: [1] });
  // @ts-expect-error Nor has it three.
  world.update(ball, { velocity: [1, 2, 3] });
  // @ts-expect-error A ball has no points.
  world.get(ball).points;
  // @ts-expect-error A wall has no position.
  world.get(floor).position;
  // @ts-expect-error A zone counts no impacts.
  world.tally(goal).impacts;
  // @ts-expect-error A key is misspelt.
  world.addWall({ points: [start, start], knick: 1 });
  // @ts-expect-error It is only read.
  world.isAtRest = true;
}
