// `isAtRest` is true only when nothing more will happen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";

const line = (from, to, fields) => ({ points: [from, to], ...fields });
const FLOOR = line([-9, 0], [9, 0]);
const DROP = { walls: [FLOOR], balls: [{ position: [0, 1] }] };
const STACK = [0.2, 0.6, 1].map((y) => ({ position: [0, y] }));
const PLUGGED = { gravity: [0, 0], emitters: [{ position: [0, 0] }] };

/** All that can be seen of a world. An emitter that waits tries again and again, unseen. */
const pictureOf = (world) => [world.balls(), world.walls(), world.emitters().map((it) => it.count)];

for (const [what, rests, scene] of [
  ["an empty world", true, {}],
  ["a ball that has stopped bouncing", true, DROP],
  ["a sleeping stack", true, { walls: [FLOOR], balls: STACK }],
  ["a ball that has left the bounds", true, { ...DROP, walls: [], bounds: [-2, -2, 2, 2] }],
  ["an empty belt", true, { walls: [{ ...FLOOR, belt: 1 }] }],
  ["a spent emitter", true, { walls: [FLOOR], emitters: [{ position: [0, 1], count: 1 }] }],
  ["an emitter that its own ball blocks", true, PLUGGED],
  ["a ball that bounces for ever", false, { ...DROP, restitution: 1 }],
  [
    "a ball that slides",
    false,
    { gravity: [0, 0], balls: [{ position: [0, 0], velocity: [1e-6, 0] }] },
  ],
  ["a ball that spins", false, { gravity: [0, 0], balls: [{ position: [0, 0], spin: 1 }] }],
  ["a wall that turns", false, { walls: [{ ...FLOOR, spin: 0.1 }] }],
  ["an emitter with a long wait", false, { emitters: [{ position: [0, 0], nextIn: 100 }] }],
]) {
  test(`${what} is ${rests ? "" : "not "}at rest`, () => {
    const world = new World(scene);
    for (let frame = 0; frame < 1200 && !world.isAtRest; frame++) world.step(0.013);
    assert.equal(world.isAtRest, rests);
    const before = pictureOf(world);
    world.step(100);
    (rests ? assert.deepEqual : assert.notDeepEqual)(pictureOf(world), before);
  });
}

for (const [what, edit] of Object.entries({
  "a throw": (world) => world.update(world.balls()[2].id, { velocity: [0, 1] }),
  "taking the floor away": (world) => world.remove(world.walls()[0].id),
  "a move": (world) => world.move(world.walls()[0].id, { by: [0, 1], seconds: 1 }),
  "new gravity": (world) => world.configure({ gravity: [0, 1] }),
  "a drain": (world) => world.addZone({ box: [-1, 0, 1, 0.3], removes: true }),
  "an emitter": (world) => world.addEmitter({ position: [5, 5] }),
})) {
  test(`${what} ends the rest at once`, () => {
    const world = new World({ walls: [FLOOR], balls: STACK });
    world.step(10);
    assert.ok(world.isAtRest);
    edit(world);
    assert.ok(!world.isAtRest);
  });
}
