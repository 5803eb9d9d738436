// Each of the billiards shows what its note says.
import assert from "node:assert/strict";
import { test } from "node:test";
import source from "../source.js";
import { distance, run } from "./running.js";

const { PRESETS, World } = source;

const cross = (a, b) => a[0] * b[1] - a[1] * b[0];
const from = (start, end) => [end[0] - start[0], end[1] - start[1]];
const widthOf = (balls) =>
  Math.max(...balls.map(({ position }) => distance(position, balls[0].position)));

function ballsAt(scene, seconds) {
  const world = new World(scene);
  while (world.time < seconds - 1e-9) world.step(seconds - world.time);
  return world.balls();
}

test("chaos: balls that start 1 mm apart keep together at first, and then fill the circle", () => {
  const [start, early, late] = [0.01, 2, 20].map((time) => ballsAt(PRESETS.chaos(), time));
  assert.equal(late.length, 100);
  for (const [i, next] of start.slice(1).entries()) {
    assert.ok(Math.abs(distance(start[i].position, next.position) - 0.001) < 1e-12);
  }
  assert.ok(widthOf(early) < 0.5, `${widthOf(early)}`);
  const gaps = late.slice(1).map(({ position }, i) => distance(position, late[i].position));
  assert.ok(gaps.filter((gap) => gap > 1).length > 50);
});

test("stadium: one beam stays together in the circle, and scatters in the stadium", () => {
  const scene = PRESETS.stadium();
  const [left, right] = scene.emitters.map(({ position, ...beam }) => beam);
  assert.deepEqual(left, right);
  const balls = ballsAt(scene, 20);
  const [inCircle, inStadium] = [balls.slice(0, left.burst), balls.slice(left.burst)];
  assert.ok(widthOf(inCircle) < 0.3 && widthOf(inStadium) > 2);
});

test("ellipse: all 10,000 meet at the other focus, and then at the first again", () => {
  const scene = PRESETS.ellipse();
  const foci = scene.notes.filter(({ text }) => text === "+").map(({ at }) => at);
  const [{ position, burst, ball }] = scene.emitters;
  assert.deepEqual([position, burst], [foci[0], 10_000]);
  const majorAxis = 2 * (scene.walls[0].points[0][0] - 6 - ball.radius);
  for (const lap of [1, 2]) {
    const balls = ballsAt(scene, (lap * majorAxis) / ball.velocity[0]);
    const farthest = Math.max(...balls.map((it) => distance(it.position, foci[lap % 2])));
    assert.ok(balls.length >= burst && farthest < lap * ball.radius, `${farthest} m`);
  }
});

test("caustic: each reflected ray touches the nephroid, and the light does not pile up", () => {
  const scene = PRESETS.caustic();
  const [{ center, radius }] = scene.walls;
  const [{ count, ball }] = scene.emitters;
  const mirror = radius - ball.radius;
  const seen = new Set();
  const world = run({ ...scene, emitters: [scene.emitters[0]] }, 5, (now) => {
    for (const { ids, point, after } of now.impacts()) {
      if (seen.has(ids[0])) continue;
      seen.add(ids[0]);
      const [x, y] = from(center, point);
      const angle = Math.atan2(y, x);
      const turn = [Math.cos, Math.sin].map((part) => mirror * part(angle));
      const curve = [Math.cos, Math.sin].map(
        (part) => (mirror * (3 * part(angle) + part(3 * angle))) / 4,
      );
      assert.ok(Math.abs(cross(from(turn, curve), after[0])) < 1e-9);
    }
  });
  assert.deepEqual([seen.size, world.balls().length > 0], [count, true]);
  assert.ok(run(scene, 60).balls().length < 2000);
});

test("pi: the count is 31, or 314 as the note says, and the velocities stay on a circle", () => {
  for (const [mass, count] of [
    [PRESETS.pi().balls[1].mass, 31],
    [10_000, 314],
  ]) {
    const scene = PRESETS.pi();
    assert.equal(scene.plot, "A.vx~B.vx impacts");
    scene.balls[1].mass = mass;
    const world = run(scene, 30, (now) => {
      const [light, heavy] = now.balls().map(({ velocity }) => velocity[0]);
      assert.ok(Math.abs(Math.hypot(light / Math.sqrt(mass), heavy) - 0.9) < 1e-12);
    });
    assert.equal(world.impactCount, count);
  }
});

test("brownian: only the pollen has a trail, and it wanders as the root of the time", () => {
  const scene = PRESETS.brownian();
  assert.deepEqual(
    scene.balls.filter(({ trail }) => trail),
    [scene.balls[0]],
  );
  const path = [];
  run(scene, 150, (world) => path.push(world.get(world.find("pollen")).position), 0.5);
  const meanSquare = (lag) =>
    path.slice(lag).reduce((sum, place, i) => sum + distance(place, path[i]) ** 2, 0) /
    (path.length - lag);
  // Four times as long gives 4 for a random walk, and 16 for a flight.
  const growth = meanSquare(8) / meanSquare(2);
  assert.ok(growth > 2.5 && growth < 6, `${growth}`);
});
