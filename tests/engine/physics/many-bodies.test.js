// Thousands of zones, walls and emitters: each ball meets only those near it, and misses none.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import * as busyScenes from "../../busy-scenes.js";
import { drum } from "../../scenes.js";
import { assertAtMost } from "./measures.js";
import { advance, ball, line, weightless } from "./staging.js";

/** The work that the engine counts in a second, in budgets of 4,000. */
function workOf(scene) {
  const world = new World(scene);
  let steps = 0;
  for (let left = 1; left > 0; steps++) left -= world.step(left, { budget: 4000 });
  world.dispose();
  return steps;
}

for (const [name, sceneOf] of Object.entries(busyScenes)) {
  test(`${name}: ten times the scene is about ten times the work`, () => {
    assertAtMost(workOf(sceneOf(2000)) / workOf(sceneOf(200)), 12, "the ratio");
  });
}

test("tiles count each ball where it is, after others are removed and moved", () => {
  const world = new World(busyScenes.amongZones(400));
  advance(world, 1);
  for (const [i, { id, box }] of world.zones().entries()) {
    if (i % 3 === 0) world.remove(id);
    if (i % 3 === 1) world.update(id, { box: [box[1], box[0], box[3] + 1, box[2]] });
  }
  const balls = advance(world, 1);
  for (const { id, box } of world.zones()) {
    const held = balls.filter(
      ({ position: [x, y] }) => x > box[0] && y > box[1] && x < box[2] && y < box[3],
    );
    assert.equal(world.tally(id).inside, held.length);
  }
});

test("a portal holds an exit only while the zone that sends balls there does so", () => {
  const isSent = (edit) => {
    const portal = { box: [0, 0, 1, 1], sendsTo: [9, 9] };
    const world = weightless({
      zones: [{ box: [7, 0, 8, 1] }, { box: [4, 0, 5, 1], sendsTo: [0.5, 0.5] }, portal],
    });
    edit(world, ...world.zones().map(({ id }) => id));
    world.addBall(ball([0.2, 0.2]));
    return advance(world, 0.1)[0].position[0] === 9;
  };
  const edits = [
    (world, plain) => world.remove(plain),
    (world, _, sender) => world.remove(sender),
    (world, _, sender) => world.update(sender, { sendsTo: [2, 2] }),
  ];
  assert.deepEqual(edits.map(isSent), [false, true, true]);
});

test("a far wall that reverses changes no bit in a turning drum", () => {
  const scene = drum(100);
  const shuttle = { ...line([50, 0], [51, 0]), velocity: [0, 1], reverseEvery: 0.007 };
  const [alone, beside] = [scene.walls, [...scene.walls, shuttle]].map((walls) =>
    advance(new World({ ...scene, walls }), 3).map(({ position }) => position),
  );
  assert.deepEqual(beside, alone);
});
