// A chaotic run with arcs, friction, emitters, a pile, active walls, a portal and edits, for comparing platforms.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { World } from "carom";
import { box, G } from "../../scenes.js";
import { stateOf } from "./measures.js";
import { times } from "./random-worlds.js";

const REPLAY = fileURLToPath(new URL("../../../build/replay", import.meta.url));

const ballNumbers = ({ position, velocity, radius, mass, spin }) => [
  position,
  velocity,
  radius,
  mass,
  spin,
];

/** Makes each call in WebAssembly, and writes it down for the native program and for browsers. */
class Recorder {
  calls = [];
  world = new Proxy(new World(), {
    get: (world, name) =>
      typeof world[name] !== "function"
        ? world[name]
        : (...values) => {
            if (name !== "balls") this.calls.push([name, values]);
            return world[name](...values);
          },
  });
  script = [];
  states = [];

  note(...parts) {
    this.script.push(parts.flat(Infinity).join(" "));
  }

  configure(
    gravity,
    restitution,
    friction,
    rollingResistance,
    tableFriction = 0,
    independent = false,
  ) {
    this.note(
      "configure",
      gravity,
      restitution,
      friction,
      rollingResistance,
      tableFriction,
      Number(independent),
    );
    this.world.configure({
      gravity,
      restitution,
      friction,
      rollingResistance,
      tableFriction,
      independent,
    });
  }

  addWall(wall) {
    if (wall.points) this.note("chain", wall.closed ? 1 : 0, wall.smooth ? 1 : 0, wall.points);
    else this.note("arc", wall.center, wall.radius, wall.from, wall.to);
    return this.world.addWall(wall);
  }

  addBall(ball) {
    this.note("ball", ballNumbers(ball));
    return this.world.addBall(ball);
  }

  addEmitter(rate, count, spread, seed, { position, ...ball }, burst = 1, width = 0) {
    this.note(
      "emitter",
      rate,
      count,
      spread,
      seed,
      burst,
      width,
      ballNumbers({ position, ...ball }),
    );
    this.world.addEmitter({ position, rate, count, spread, seed, burst, width, ball });
  }

  activate(id, fields) {
    const { velocity = [0, 0], spin = 0, reverseEvery = 0, belt = 0, kick = 0, solidSide } = fields;
    const side = [undefined, "left", "right"].indexOf(solidSide);
    this.note(
      "activate",
      id,
      velocity,
      spin,
      reverseEvery,
      belt,
      kick,
      side,
      fields.breaksAfter ?? 0,
    );
    this.world.update(id, fields);
  }

  move(id, by, turn, seconds) {
    this.note("move", id, by, turn, seconds);
    this.world.move(id, { by, turn, seconds });
  }

  addDrain(center, radius) {
    this.note("drain", center, radius);
    this.world.addZone({ center, radius, removes: true });
  }

  addPortal(center, radius, sendsTo) {
    this.note("portal", center, radius, sendsTo);
    this.world.addZone({ center, radius, sendsTo });
  }

  throwBall(id, velocity) {
    this.note("throw", id, velocity);
    this.world.update(id, { velocity });
  }

  remove(id) {
    this.note("remove", id);
    this.world.remove(id);
  }

  step(seconds) {
    this.note("step", seconds);
    this.note("print");
    const { world } = this;
    world.step(seconds);
    this.states.push([
      world.time,
      world.impactCount,
      ...world.balls().flatMap((ball) => [...stateOf(ball), ball.angle, ball.spin]),
    ]);
  }
}

export function recordChaos(dice) {
  const recorder = new Recorder();
  const ball = (position) => ({
    position,
    velocity: dice.vector(4),
    radius: dice.between(0.08, 0.14),
    mass: dice.scaled(0.1, 3),
    spin: dice.between(-9, 9),
  });
  const stroke = (y) => ({
    points: times(12, (i) => [0.3 + 0.2 * i, y - 0.06 * i + 0.05 * dice.next()]),
    smooth: true,
  });
  const run = (steps) => times(steps, () => recorder.step(dice.between(0, 0.2)));

  recorder.configure([0.3, -G], 0.6, 0.3, 0.02);
  const tank = recorder.addWall(box(4, 9));
  const scoop = recorder.addWall({ center: [3, 2.5], radius: 0.7, from: 170, to: 333 });
  const peg = recorder.addWall({ center: [1, 2], radius: 0.2, from: 0, to: 360 });
  const ramp = recorder.addWall(stroke(4));
  const ids = times(120, (i) =>
    recorder.addBall(ball([0.3 + 0.3 * (i % 12), 5 + 0.3 * Math.floor(i / 12)])),
  );
  recorder.addEmitter(13, 30, 100, 7, ball([2, 8.5]));
  run(30);
  recorder.remove(ramp);
  const shelf = recorder.addWall(stroke(1));
  for (const id of ids.slice(0, 10)) {
    recorder.throwBall(id + 20, dice.vector(15));
    recorder.remove(id);
    run(1);
  }
  run(60);
  recorder.configure([-2, 5], 0.97, 0, 0);
  run(10);
  recorder.configure([0, 0], 0.8, 0.2, 0, 0.1);
  run(20);
  recorder.configure([0, -G], 0.5, 0.3, 0.02);
  recorder.activate(scoop, { spin: 3, velocity: [0, -2], reverseEvery: 0.91 });
  recorder.activate(peg, { kick: 3 });
  recorder.activate(shelf, { belt: -1, solidSide: "left" });
  recorder.addDrain([3, 0.3], 0.1);
  for (let i = 0; i < 10; i++) {
    recorder.move(tank, dice.vector(0.2), dice.between(-5, 5), dice.between(0.05, 0.4));
    run(3);
  }
  recorder.addPortal([2, 0.5], 0.6, [2, 5]);
  recorder.activate(recorder.addWall(stroke(3.5)), { breaksAfter: 20 });
  recorder.addEmitter(2, 40, 70, 0, ball([2, 7]), 20, 0.5);
  run(15);
  recorder.configure([0, -G], 0.9, 0.3, 0.02, 0, true);
  run(10);
  return recorder;
}

/** The state after each step, from tests/core/replay.c. */
export function replayNatively(script) {
  const input = `${script.join("\n")}\n`;
  const printed = execFileSync(REPLAY, { input, encoding: "utf8", maxBuffer: 2 ** 26 });
  return printed
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
}
