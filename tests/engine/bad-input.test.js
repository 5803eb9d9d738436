import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { assertRefused } from "./checks.js";

const position = [0, 3];
const points = [
  [-5, 0],
  [5, 0],
];
const circle = { center: [0, 0], radius: 1 };
const SCENE = { walls: [{ points }], balls: [{ position }], emitters: [{ position: [2, 3] }] };
const ballOf = (world) => world.balls()[0].id;
const wallOf = (world) => world.walls()[0].id;
const cyclic = [];
cyclic.push(cyclic, cyclic);

const REFUSALS = [
  ["not-finite", "seconds", (w) => w.step(Number.NaN)],
  ["not-finite", "maxSeconds", (w) => w.stepToImpact(Infinity)],
  ["bad-time", "seconds", (w) => w.step(-1)],
  ["bad-time", "maxSeconds", (w) => w.stepToImpact(-1)],
  ["bad-type", "seconds", (w) => w.step("1")],
  ["missing-value", "seconds", (w) => w.step()],
  ["missing-value", "ball.position", (w) => w.addBall({})],
  ["bad-type", "ball", (w) => w.addBall(position)],
  ["bad-type", "ball.position", (w) => w.addBall({ position: [1, 2, 3] })],
  ["bad-type", "ball.position", (w) => w.addBall({ position: new Array(2) })],
  ["bad-type", "ball.position", (w) => w.addBall({ position: cyclic })],
  ["bad-type", "ball.label", (w) => w.addBall({ position, label: 7 })],
  ["unknown-key", "ball", (w) => w.addBall({ postion: position })],
  ["not-finite", "ball.velocity", (w) => w.addBall({ position, velocity: [0, Number.NaN] })],
  ["bad-position", "ball.position", (w) => w.addBall({ position: [1e300, 0] })],
  ["bad-velocity", "ball.velocity", (w) => w.addBall({ position, velocity: [1e300, 0] })],
  ["bad-radius", "ball.radius", (w) => w.addBall({ position, radius: -1 })],
  ["bad-mass", "ball.mass", (w) => w.addBall({ position, mass: 0 })],
  ["bad-spin", "ball.spin", (w) => w.addBall({ position, spin: 1e300 })],
  ["bad-inertia-factor", "ball.inertiaFactor", (w) => w.addBall({ position, inertiaFactor: 0 })],
  ["bad-restitution", "ball.restitution", (w) => w.addBall({ position, restitution: 1.01 })],
  ["bad-friction", "wall.friction", (w) => w.addWall({ points, friction: -1 })],
  ["bad-points", "wall.points", (w) => w.addWall({ points: [position] })],
  ["not-finite", "wall.points[1]", (w) => w.addWall({ points: [position, [Infinity, 0]] })],
  ["bad-position", "wall.points[2]", (w) => w.addWall({ points: [...points, [0, -1e300]] })],
  ["bad-position", "wall.center", (w) => w.addWall({ ...circle, center: [0, 1e300] })],
  ["bad-radius", "wall.radius", (w) => w.addWall({ ...circle, radius: 0 })],
  ["bad-arc", "wall", (w) => w.addWall({ ...circle, from: 10, to: 10 })],
  ["bad-arc", "wall", (w) => w.addWall({ ...circle, from: 0, to: 0 })],
  ["missing-value", "wall.to", (w) => w.addWall({ ...circle, from: 10 })],
  ["unknown-key", "wall", (w) => w.addWall({ points, ...circle })],
  ["bad-wall-speed", "wall.velocity", (w) => w.addWall({ points, velocity: [0, 10001] })],
  ["bad-wall-spin", "wall.spin", (w) => w.update(wallOf(w), { spin: -1001 })],
  ["bad-pivot", "wall.pivot", (w) => w.addWall({ points, spin: 1, pivot: [1e300, 0] })],
  ["bad-reverse-every", "wall.reverseEvery", (w) => w.addWall({ points, reverseEvery: 0 })],
  ["bad-reverse-in", "wall.reverseIn", (w) => w.addWall({ points, reverseIn: -1 })],
  ["bad-belt", "wall.belt", (w) => w.update(wallOf(w), { belt: 1e5 })],
  ["bad-kick", "wall.kick", (w) => w.update(wallOf(w), { kick: -1 })],
  ["bad-type", "wall.solidSide", (w) => w.addWall({ points, solidSide: "top" })],
  ["bad-move", "move.seconds", (w) => w.move(wallOf(w), { by: [1, 0], seconds: 0 })],
  ["bad-move", "move.seconds", (w) => w.move(wallOf(w), { turn: 360, seconds: 0.001 })],
  ["bad-time", "move.seconds", (w) => w.move(wallOf(w), { by: [1, 0], seconds: -1 })],
  ["missing-value", "move.seconds", (w) => w.move(wallOf(w), { by: [1, 0] })],
  ["not-finite", "move.turn", (w) => w.move(wallOf(w), { turn: Number.NaN, seconds: 1 })],
  ["stale-id", "id", (w) => w.move(ballOf(w), { by: [1, 0], seconds: 1 })],
  ["stale-id", "id", (w) => w.tally(999)],
  ["bad-box", "zone.box", (w) => w.addZone({ box: [1, 1, 0, 0] })],
  ["bad-radius", "zone.radius", (w) => w.addZone({ ...circle, radius: 0 })],
  ["bad-goal", "zone.goal", (w) => w.addZone({ ...circle, goal: -1 })],
  ["bad-rate", "emitter.rate", (w) => w.addEmitter({ position, rate: 0 })],
  ["bad-count", "emitter.count", (w) => w.addEmitter({ position, count: -1 })],
  ["bad-type", "emitter.count", (w) => w.addEmitter({ position, count: 2 ** 32 + 1 })],
  ["bad-type", "emitter.seed", (w) => w.addEmitter({ position, seed: 0.5 })],
  ["bad-budget", "budget", (w) => w.step(1, { budget: 0 })],
  ["bad-budget", "budget", (w) => w.stepToImpact(1, { budget: -5 })],
  ["bad-next-in", "emitter.nextIn", (w) => w.addEmitter({ position, nextIn: -1 })],
  ["bad-spread", "emitter.spread", (w) => w.addEmitter({ position, spread: 361 })],
  ["bad-radius", "emitter.ball.radius", (w) => w.addEmitter({ position, ball: { radius: -1 } })],
  ["unknown-key", "emitter.ball", (w) => w.addEmitter({ position, ball: { position } })],
  ["bad-restitution", "settings.restitution", (w) => w.configure({ friction: 1, restitution: 2 })],
  ["bad-gravity", "settings.gravity", (w) => w.configure({ gravity: [0, 1e300] })],
  ["bad-bounds", "settings.bounds", (w) => w.configure({ bounds: [1, 1, 0, 0] })],
  ["bad-table-friction", "settings.tableFriction", (w) => w.configure({ tableFriction: -1 })],
  ["unknown-key", "settings", (w) => w.configure({ walls: [] })],
  ["bad-type", "settings", (w) => w.configure(null)],
  ["bad-radius", "ball.radius", (w) => w.update(ballOf(w), { color: "red", radius: -1 })],
  ["missing-value", "ball.position", (w) => w.update(ballOf(w), { position: null })],
  ["unknown-key", "ball", (w) => w.update(ballOf(w), { colour: null })],
  ["bad-type", "fields", (w) => w.update(ballOf(w), 5)],
  ["bad-type", "id", (w) => w.remove(ballOf(w) + 2 ** 32)],
  ["bad-type", "id", (w) => w.remove(ballOf(w) + 0.5)],
  ["stale-id", "id", (w) => w.remove(999)],
  ["stale-id", "id", (w) => w.update(-1, {})],
  ["stale-id", "id", (w) => w.pieces(ballOf(w))],
  ["bad-snapshot", "snapshot", (w) => w.restore({ ...w.snapshot() })],
  ["bad-type", "reuse", (w) => w.ballArrays(new Float64Array(8))],
];

for (const [code, place, action] of REFUSALS) {
  test(`${code}: ${String(action).replace(/\s+/g, " ").slice(9)}`, () => {
    const [world, untouched] = [new World(SCENE), new World(SCENE)];
    const runBoth = () => [world, untouched].map((each) => [each.step(0.71), each.toScene()]);
    runBoth();
    assertRefused(() => action(world), code, place);
    assert.deepEqual(...runBoth());
  });
}

test("a removed body's id is stale for good", () => {
  const world = new World(SCENE);
  for (const { id } of [...world.walls(), ...world.balls(), ...world.emitters()]) {
    world.remove(id);
    world.addBall({ position });
    assertRefused(() => world.remove(id), "stale-id");
    assertRefused(() => world.update(id, {}), "stale-id");
  }
});

test("a disposed world refuses every call but dispose", () => {
  const world = new World(SCENE);
  const args = {
    addBall: [{ position }],
    addWall: [circle],
    addEmitter: [{ position }],
    addZone: [circle],
    move: [1, { seconds: 1 }],
    ballArrays: [],
    restore: [world.snapshot()],
  };
  world.dispose();
  const successor = new World(SCENE);
  world.dispose();
  const members = Object.getOwnPropertyNames(World.prototype);
  for (const name of members.filter((member) => !["constructor", "dispose"].includes(member))) {
    assertRefused(() => world[name](...(args[name] ?? [1, {}])), "disposed");
  }
  assert.equal(successor.step(1), 1);
});
