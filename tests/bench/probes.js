// Each probe compares an engine with a known answer, and returns the error. `limit` is Carom's bar.
import { worstOverlap } from "../overlap.js";
import { box, G, gas, pile, random, scene } from "../scenes.js";
import { FRAME, withRadii } from "./engines/scene.js";

const EXACT = 1e-9;
const DOWN = [0, -G];

const line = (...points) => ({ points });
const FLOOR = line([-50, 0], [50, 0]);

/** The balls after some seconds. */
function run(start, setting, seconds) {
  const world = start(setting);
  for (let frame = Math.round(seconds / FRAME); frame > 0; frame--) world.step();
  const balls = world.balls();
  world.free();
  return balls;
}

/** The relative change in the energy of equal, smooth balls under gravity. */
function energyDrift(start, setting, seconds) {
  const energyOf = ({ position, velocity = [0, 0] }) =>
    Math.hypot(...velocity) ** 2 / 2 + G * position[1];
  const total = (balls) => balls.reduce((sum, ball) => sum + energyOf(ball), 0);
  const end = run(start, { ...setting, gravity: DOWN }, seconds);
  return end.length === setting.balls.length
    ? Math.abs(total(end) / total(setting.balls) - 1)
    : NaN;
}

function driftOfOneBall(start) {
  const balls = [{ position: [0, 5], radius: 0.1 }];
  return energyDrift(start, scene({ walls: [FLOOR], balls }), 600);
}

/** Mirrors unfold a path in a box into a straight line. */
function missInBox(start) {
  const [size, seconds] = [[10, 6], 60];
  const ball = { position: [3, 2], velocity: [7.3, -4.1], radius: 0.1 };
  const [end] = run(start, scene({ walls: [box(...size)], balls: [ball] }), seconds);
  const misses = size.map((side, axis) => {
    const span = side - 2 * ball.radius;
    const unfolded = ball.position[axis] - ball.radius + seconds * ball.velocity[axis];
    const along = Math.abs(unfolded) % (2 * span);
    return end.position[axis] - ball.radius - Math.min(along, 2 * span - along);
  });
  return Math.hypot(...misses);
}

function missAfterBounces(start) {
  const [restitution, height, radius, seconds] = [0.8, 5, 0.1, 4.5];
  const balls = [{ position: [0, height + radius], radius }];
  const [end] = run(start, scene({ gravity: DOWN, restitution, walls: [FLOOR], balls }), seconds);
  const landingSpeed = Math.sqrt(2 * G * height);
  const flight = seconds - (landingSpeed / G) * (1 + 2 * restitution + 2 * restitution ** 2);
  const rise = restitution ** 3 * landingSpeed * flight - (G * flight ** 2) / 2;
  return Math.abs(end.position[1] - radius - rise);
}

const polar = (length, angle) => [length * Math.cos(angle), length * Math.sin(angle)];

function isInside(outline, [x, y]) {
  const crossings = outline.filter(([ax, ay], i) => {
    const [bx, by] = outline.at(i - 1);
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}

function escapesFromStar(start) {
  const rand = random(7);
  const points = Array.from({ length: 14 }, (_, i) => polar(i % 2 ? 2 : 6, (i * Math.PI) / 7));
  let escapes = 0;
  for (let shot = 0; shot < 200; shot++) {
    const velocity = polar(10 ** (1 + 3 * rand()), 2 * Math.PI * rand());
    const balls = [{ position: [0, 0], velocity, radius: 0.1 }];
    const [end] = run(start, scene({ walls: [{ points, closed: true }], balls }), 2);
    if (!end || !isInside(points, end.position)) escapes++;
  }
  return escapes;
}

function errorInCradle(start) {
  const striker = { position: [-2, 0], velocity: [3, 0], radius: 0.25 };
  const row = [0, 0.5, 1, 1.5].map((x) => ({ position: [x, 0], radius: 0.25 }));
  const end = run(start, scene({ balls: [striker, ...row] }), 2);
  return Math.max(...end.map(({ velocity }, i) => Math.abs(velocity[0] - (i === 4 ? 3 : 0))));
}

/** Each pair of impacts turns the scaled velocities by twice atan √(light ÷ heavy). */
function errorAfterGalperin(start) {
  const balls = [
    { position: [1, 0], radius: 0.25, mass: 1 },
    { position: [3, 0], velocity: [-1, 0], radius: 0.25, mass: 1e4 },
  ];
  const [, heavy] = run(start, scene({ walls: [line([0, 5], [0, -5])], balls }), 10);
  return Math.abs(heavy.velocity[0] + Math.cos(314 * Math.atan(0.01)));
}

function errorOverJoints(start) {
  const walls = [{ points: Array.from({ length: 501 }, (_, i) => [0.1 * i, 0]) }];
  const balls = [{ position: [1, 0.1], velocity: [8, 0], radius: 0.1 }];
  const [end] = run(start, scene({ gravity: DOWN, restitution: 0.5, walls, balls }), 5);
  return Math.hypot(end.velocity[0] - 8, end.velocity[1]);
}

const PILE = pile(1000);
const pilesByEngine = new Map();

/** Two probes share this run, which is the longest. */
function settledPile(start) {
  if (!pilesByEngine.has(start)) pilesByEngine.set(start, run(start, PILE, 15));
  return pilesByEngine.get(start);
}

const worstOverlapInPile = (start) => worstOverlap(withRadii(PILE, settledPile(start)));

const topSpeedInPile = (start) =>
  Math.max(...settledPile(start).map(({ velocity }) => Math.hypot(...velocity)));

export const PROBES = [
  ["Energy drift, 1 ball, 10 min", EXACT, driftOfOneBall],
  ["Energy drift, 200 balls, 60 s", EXACT, (start) => energyDrift(start, gas(200), 60)],
  ["Metres off after 60 s in a box", EXACT, missInBox],
  ["Metres off after 3 bounces, e = 0.8", EXACT, missAfterBounces],
  ["Escapes of 200 shots, 10 to 10,000 m/s", 0, escapesFromStar],
  ["m/s off in a cradle of 5 touching balls", EXACT, errorInCradle],
  ["m/s off after Galperin's 314 impacts", EXACT, errorAfterGalperin],
  ["m/s off sliding over 400 joints", EXACT, errorOverJoints],
  ["Pile of 1,000: worst overlap in radii", 0.05, worstOverlapInPile, { usesPile: true }],
  ["Pile of 1,000: top m/s after 15 s", 0.01, topSpeedInPile, { usesPile: true }],
].map(([title, limit, measure, more]) => ({ title, limit, measure, ...more }));
