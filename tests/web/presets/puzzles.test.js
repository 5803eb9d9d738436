// Each of the gallery's puzzles needs solving, can be solved, and forgives an unsteady hand.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SOLUTIONS } from "../../puzzle-solutions.js";
import source from "../source.js";

const { PUZZLES, World, checkAttempt, drawingOf, newBody } = source;

/** Metres: 4 pixels along each axis, where the view is 1200 pixels wide. */
const SLIP = 0.04;
/** Seconds that a reader waits for a solution to work, and that doing nothing is given. */
const [PATIENCE, FOR_EVER] = [6, 120];

function solves(scene, walls, seconds = PATIENCE) {
  const world = new World({ ...scene, walls: [...scene.walls, ...walls] });
  const isSolved = () => world.zones().every(({ id, goal = 0 }) => world.visitors(id) >= goal);
  while (world.time < seconds && !isSolved()) world.step(0.25);
  const result = isSolved();
  world.dispose();
  return result;
}

/** The walls with every coordinate off by `SLIP`, in each combination of directions. */
function slipsOf(walls) {
  const count = walls.flatMap(({ points }) => points.flat()).length;
  return Array.from({ length: 2 ** count }, (_, signs) => {
    let bit = 0;
    const slip = (value) => value + ((signs >> bit++) & 1 ? SLIP : -SLIP);
    return walls.map(({ points }) => ({ points: points.map((point) => point.map(slip)) }));
  });
}

function assertAllowed(scene, walls) {
  const drawing = drawingOf(scene);
  const added = walls.map((fields) => newBody({ kind: "wall", fields }));
  checkAttempt({ ...drawing, bodies: [...drawing.bodies, ...added] }, scene.task);
}

test("the promised puzzles come first", () => {
  const { puzzles } = JSON.parse(readFileSync("tests/promises/names.json", "utf8"));
  assert.deepEqual(Object.keys(PUZZLES).slice(0, puzzles.length).sort(), puzzles.toSorted());
});

for (const [name, make] of Object.entries(PUZZLES)) {
  test(`${name}: doing nothing fails, and its solution works even a few pixels off`, () => {
    const scene = make();
    assert.equal(solves(scene, [], FOR_EVER), false);
    for (const walls of [SOLUTIONS[name], ...slipsOf(SOLUTIONS[name])]) {
      assertAllowed(scene, walls);
      assert.ok(solves(scene, walls), JSON.stringify(walls));
    }
  });
}

for (const name of ["sliding-roof", "a-leg-up"]) {
  test(`${name}: the solution fails if the moving wall is half a cycle on`, () => {
    const scene = PUZZLES[name]();
    const later = ({ points, velocity: [vx, vy], reverseEvery, ...rest }) => ({
      ...rest,
      reverseEvery,
      velocity: [-vx, -vy],
      points: points.map(([x, y]) => [x + vx * reverseEvery, y + vy * reverseEvery]),
    });
    const walls = scene.walls.map((wall) => (wall.velocity ? later(wall) : wall));
    assert.equal(solves({ ...scene, walls }, SOLUTIONS[name]), false);
  });
}

test("bank-shot: a ball that is aimed at the mirror image drops", () => {
  const scene = PUZZLES["bank-shot"]();
  const [x, y] = scene.notes.find(({ kind }) => kind === "arrow").to;
  for (const from of [2, 2.5, 3].map((height) => [2.5, height])) {
    const way = [x - from[0], y - from[1]];
    const velocity = way.map((part) => (4 * part) / Math.hypot(...way));
    const zones = scene.zones.map((zone) => ({ ...zone, radius: 0.01 }));
    const balls = [{ ...scene.balls[0], position: from, velocity }];
    assert.ok(solves({ ...scene, balls, zones }, []), `${from}`);
  }
});

for (const name of ["pull-the-pin", "through-the-wall", "knock-three-times"]) {
  test(`${name}: the solution fails if no wall breaks and no portal sends`, () => {
    const scene = PUZZLES[name]();
    for (const wall of scene.walls) delete wall.breaksAfter;
    for (const zone of scene.zones) delete zone.sendsTo;
    assert.equal(solves(scene, SOLUTIONS[name]), false);
  });
}
