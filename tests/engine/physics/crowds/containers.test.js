// Piles that walls carry, stir and squeeze.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { assertNear } from "../../checks.js";
import { assertAtMost, worstOverlap } from "../measures.js";
import { chordsOf, encloses, times } from "../random-worlds.js";
import { GRAIN, grains, SAND, settle } from "../sand.js";
import { advance, ball, FRAME, falling, floor, line, outline, weightless } from "../staging.js";

const BOX = outline([0, 0], [2, 0], [2, 2], [0, 2]);
const filled = (wall, count) => new World({ ...SAND, walls: [wall], balls: grains(count, [0, 2]) });

function countInside(world) {
  const fence = chordsOf(world, [world.walls()[0].id]);
  return world.balls().filter(({ position }) => encloses(fence, position)).length;
}

/** Runs the world, and returns its events. */
function eventsOver(world, seconds) {
  const events = [];
  advance(world, seconds, () => events.push(...world.events()));
  return events;
}

test("a cup that is lifted wakes its grains, keeps them all, and lets them sleep again", () => {
  const world = settle(filled(line([0, 2], [0, 0], [2, 0], [2, 2]), 100));
  const [{ id }] = world.walls();
  for (let frame = 0; frame < 120; frame++) {
    world.move(id, { by: [0, FRAME], seconds: FRAME });
    world.step(FRAME);
  }
  const isInCup = ({ position: [x, y] }) => x > 0 && x < 2 && y > 2 && y < 3;
  assert.equal(settle(world).balls().filter(isInCup).length, 100);
});

test("a box shaken at 10 m/s keeps its grains", () => {
  const world = filled({ ...BOX, velocity: [8, 6], reverseEvery: 0.2 }, 200);
  assert.deepEqual(eventsOver(world, 3), []);
  assert.equal(countInside(world), 200);
});

test("a pile in a box that travels steadily lies as still in it as on the ground", () => {
  const velocity = [7, -3];
  const scene = settle(filled(BOX, 150)).toScene();
  const carried = (body) => ({ ...body, velocity });
  const world = new World({ ...scene, walls: [carried(BOX)], balls: scene.balls.map(carried) });
  const seen = advance(world, 2).map(({ position: [x, y] }) => [x - 14, y + 6]);
  const places = scene.balls.map(({ position }) => position);
  assertNear(seen, places, 0.25 * GRAIN);
});

test("a rough drum that turns fast pins its grains to the rim, and carries them round", () => {
  const [spin, rim] = [12, 1.5];
  const walls = [{ center: [1, 0.2], radius: rim, spin }];
  const world = new World({ ...SAND, rollingResistance: 0.2, walls, balls: grains(40, [0, 2]) });
  for (const { position, velocity, radius } of advance(world, 8)) {
    const [x, y] = [position[0] - 1, position[1] - 0.2];
    assertAtMost(rim - Math.hypot(x, y), radius + 6 * GRAIN, "the height above the rim");
    assertNear(velocity, [-spin * y, spin * x], 0.02 * spin * rim);
  }
});

for (const spin of [12, 80]) {
  test(`grains stay firm in a box that turns at ${spin} rad/s`, () => {
    const world = filled({ ...BOX, spin }, 60);
    advance(world, 0.5, () => assertAtMost(worstOverlap(world.balls()), 0.35, "the overlap"));
    assert.equal(countInside(world), 60);
  });
}

test("a belt carries a heap along", () => {
  const walls = [{ ...floor, belt: 0.5 }];
  const world = new World({ ...SAND, rollingResistance: 0.3, walls, balls: grains(60, [0, 1]) });
  for (const { velocity } of advance(world, 5)) assertNear(velocity, [0.5, 0], 0.01);
});

for (const restitution of [0, 0.5, 1]) {
  test(`a press crushes a ball of restitution ${restitution} as it closes, and says so`, () => {
    const walls = [floor, { ...line([-9, 1], [9, 1]), velocity: [0, -1] }];
    const world = falling({ restitution, walls, balls: [ball([0, 0.1])] });
    const [{ id }] = world.balls();
    const [{ time, ...event }, ...others] = eventsOver(world, 1.5);
    assert.deepEqual([event, others], [{ type: "removed", cause: "crushed", ids: [id] }, []]);
    assertNear(time, 0.8, 0.05);
    assert.deepEqual(world.balls(), []);
  });
}

test("a press that is not level squirts its ball out unharmed", () => {
  const walls = [floor, { ...line([-2, 0.8], [2, 1.2]), velocity: [0, -1] }];
  const world = falling({ restitution: 0, walls, balls: [ball([0, 0.1])] });
  assert.deepEqual(eventsOver(world, 1.5), []);
  assert.ok(world.balls()[0].position[0] > 2);
});

test("a piston crushes only as many of a row as no longer fit", () => {
  const tube = outline([-1, -0.1], [1, -0.1], [1, 0.1], [-1, 0.1]);
  const balls = times(5, (i) => ball([0.9 - 0.2 * i, 0]));
  const world = weightless({ restitution: 0, walls: [tube, line([-0.5, -1], [-0.5, 1])], balls });
  world.move(world.walls()[1].id, { by: [0.85, 0], seconds: 2 });
  assert.equal(eventsOver(world, 3).length, 2);
  assert.equal(world.balls().filter(({ position }) => position[0] > 0.35).length, 3);
  assertAtMost(worstOverlap(world.balls()), 0.05, "the overlap");
});
