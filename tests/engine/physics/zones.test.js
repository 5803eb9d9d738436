// Zones, tallies and events, against closed forms.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { G } from "../../scenes.js";
import { assertNear } from "../checks.js";
import { assertStates } from "./measures.js";
import { grains, SAND, settle, shaft } from "./sand.js";
import { advance, ball, falling, floor, line, weightless } from "./staging.js";

const tallyOf = (world) => world.tally(world.zones()[0].id);

/** Each expected event is [type, time]. */
function assertEvents(world, ...expected) {
  const events = world.events();
  assert.deepEqual(
    events.map(({ type, cause }) => cause ?? type),
    expected.map(([type]) => type),
  );
  assertNear(
    events.map(({ time }) => time),
    expected.map(([, time]) => time),
  );
}

test("a falling ball enters and leaves a gate on time, and is not disturbed", () => {
  const world = falling({ balls: [ball([0, 3])], zones: [{ box: [-1, 1, 1, 2] }] });
  world.step(1);
  assertEvents(world, ["enter", Math.sqrt(2 / G)], ["leave", Math.sqrt(4 / G)]);
  assert.deepEqual(world.events()[0].ids, [world.balls()[0].id, world.zones()[0].id]);
  assertStates(world.balls(), 1e-12, [0, 3 - G / 2, 0, -G]);
});

test("a ball crosses a round zone along a chord", () => {
  const zones = [{ center: [10, 0], radius: 5 }];
  const world = weightless({ balls: [ball([0, 3], [1000, 0])], zones });
  world.step(1);
  assertEvents(world, ["enter", 0.006], ["leave", 0.014]);
});

test("a zone that removes, and the bounds, take a ball as its centre crosses", () => {
  const world = weightless({
    bounds: [-3, -3, 3, 3],
    balls: [ball([0, 0], [4, 0]), ball([0, 1], [-4, 0])],
    zones: [{ box: [1, -1, 2, 1], removes: true }],
  });
  world.step(1);
  assertEvents(world, ["enter", 0.25], ["zone", 0.25], ["bounds", 0.75]);
  assert.deepEqual([world.balls(), tallyOf(world)], [[], { entered: 1, inside: 0 }]);
});

test("a zone 1 cm deep counts 200 balls at 90 m/s", () => {
  const shot = { radius: 0.05, velocity: [90, 0] };
  const emitters = [{ position: [0, 0], rate: 47, count: 200, ball: shot }];
  const zones = [{ box: [5, -1, 5.01, 1] }];
  const world = weightless({ bounds: [-1, -1, 20, 1], emitters, zones });
  advance(world, 5);
  assert.deepEqual(tallyOf(world), { entered: 200, inside: 0 });
});

test("a ball that comes back enters again, but is one visitor", () => {
  const zones = [{ box: [-1, -1, 1, 0.6] }];
  const world = falling({ walls: [floor], balls: [ball([0, 1.1])], zones });
  advance(world, 6 * Math.sqrt(2 / G));
  assert.deepEqual(tallyOf(world), { entered: 3, inside: 0 });
  assert.equal(world.visitors(world.zones()[0].id), 1);
});

test("a zone drawn over sleepers counts them, and follows them when it is changed", () => {
  const world = settle(new World({ ...SAND, walls: [shaft(0, 1)], balls: grains(80, [0, 1]) }));
  const below = (height) => world.balls().filter(({ position }) => position[1] <= height).length;
  const id = world.addZone({ box: [0, 0, 1, 0.4] });
  world.step(0.1);
  assert.deepEqual(tallyOf(world), { entered: below(0.4), inside: below(0.4) });
  world.update(id, { box: [0, 0, 1, 0.2] });
  world.step(0.1);
  assert.deepEqual(tallyOf(world), { entered: below(0.4), inside: below(0.2) });
});

test("a drain under a pile takes every grain, once", () => {
  const zones = [{ box: [0, 0, 1, 0.1], removes: true }];
  const world = new World({ ...SAND, walls: [shaft(0, 1)], balls: grains(200, [0, 1]), zones });
  assert.deepEqual([advance(world, 2), tallyOf(world)], [[], { entered: 200, inside: 0 }]);
});

test("a wall tallies its 15,707 of Galperin's 31,415 impacts, and all the momentum it gave", () => {
  const balls = [ball([2, 0], [0, 0], { mass: 1 }), ball([4, 0], [-1, 0], { mass: 1e8 })];
  const world = weightless({ walls: [line([0, -2], [0, 2])], balls });
  advance(world, 60);
  const { impacts, impulse } = world.tally(world.walls()[0].id);
  assert.equal(impacts, 15707);
  assertNear(impulse / (world.momentum()[0] + 1e8), 1);
});

test("events are the step's first 4,096, and the tally goes on past them", () => {
  const walls = [line([-1, -1], [-1, 1]), line([1, -1], [1, 1])];
  const zones = [{ box: [0, -1, 0.5, 1] }];
  const world = weightless({ walls, balls: [ball([-0.9, 0], [9000, 0])], zones });
  world.step(1);
  assert.deepEqual([world.events().length, tallyOf(world).entered], [4096, 5000]);
});

const enteredOf = (world) => world.zones().map(({ id }) => world.tally(id).entered);

// biome-ignore format: a case to a line
const EDGE_CASES = [
  ["down the edge of two bins", [1, 3], [0, -1], [[0, 0, 1, 1], [1, 0, 2, 1]], [0, 1]],
  ["up it, with the bins in the other order", [1, -1], [0, 1], [[1, 0, 2, 1], [0, 0, 1, 1]], [1, 0]],
  ["along the edge of two shelves", [-1, 1], [1, 0], [[0, 0, 1, 1], [0, 1, 1, 2]], [0, 1]],
  ["down an edge that rounding has split", [0.3, 3], [0, -1], [[0, 0, 0.1 + 0.2, 1], [0.3, 0, 1, 1]], [0, 1]],
  ["down one where it has left a gap", [0.3, 3], [0, -1], [[0, 0, 0.3, 1], [0.1 + 0.2, 0, 1, 1]], [0, 1]],
  ["between a tall bin and a short one", [1, 3], [0, -1], [[0, 0, 1, 2], [1, 0, 2, 1]], [0, 1]],
  ["down an edge far from the origin", [1e6, 3], [0, -1], [[1e6 - 1, 0, 1e6, 1], [1e6, 0, 1e6 + 1, 1]], [0, 1]],
  ["just left of an edge", [1 - 1e-9, 3], [0, -1], [[0, 0, 1, 1], [1, 0, 2, 1]], [1, 0]],
  ["across an edge", [3, 0.5], [-1, 0], [[0, 0, 1, 1], [1, 0, 2, 1]], [1, 1]],
  ["down the outer edge of a row", [2, 3], [0, -1], [[0, 0, 1, 1], [1, 0, 2, 1]], [0, 1]],
  ["along the top of a lone zone", [-1, 1], [1, 0], [[0, 0, 1, 1]], [1]],
  ["nowhere, at the corner of four", [1, 1], [0, 0], [[0, 0, 1, 1], [1, 0, 2, 1], [0, 1, 1, 2], [1, 1, 2, 2]], [0, 0, 0, 1]],
];

for (const [what, start, velocity, boxes, counts] of EDGE_CASES) {
  test(`a ball that goes ${what} is counted ${counts}`, () => {
    const zones = boxes.map((box) => ({ box }));
    const world = weightless({ zones, balls: [ball(start, velocity)] });
    advance(world, 5);
    assert.deepEqual(enteredOf(world), counts);
  });
}

test("a stack that stands on the edge of two bins is inside one, before a step and after", () => {
  const balls = [0.1, 0.3, 0.5].map((y) => ball([0, y]));
  const zones = [{ box: [-1, 0, 0, 1] }, { box: [0, 0, 1, 1] }];
  const world = falling({ restitution: 0, walls: [floor], balls, zones });
  const inside = () => world.zones().map(({ id }) => world.tally(id).inside);
  assert.deepEqual(inside(), [0, 3]);
  advance(world, 3);
  assert.deepEqual(
    [inside(), enteredOf(world)],
    [
      [0, 3],
      [0, 3],
    ],
  );
});
