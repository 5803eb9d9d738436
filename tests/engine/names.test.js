import assert from "node:assert/strict";
import { test } from "node:test";
import { parseScene, World } from "carom";
import { assertRefused } from "./checks.js";

const LINE = JSON.parse("[[0, 0], [8, 0]]");
const SCENE = {
  walls: [{ name: "floor", points: LINE }],
  balls: [{ name: "A", position: [1, 2] }, { position: [3, 2] }],
  emitters: [{ name: "tap", position: [6, 4], ball: { color: "teal" } }],
};
const namesOf = (bodies) => bodies.map(({ name }) => name);

test("a name finds its body, and an emitter's balls do not take its name", () => {
  const world = new World(SCENE);
  world.step(0.6);
  assert.deepEqual(world.get(world.find("floor")), world.walls()[0]);
  assert.deepEqual(world.get(world.find("A")), world.balls()[0]);
  assert.deepEqual(world.get(world.find("tap")), world.emitters()[0]);
  assert.deepEqual(namesOf(world.balls()), ["A", undefined, undefined, undefined]);
  for (const other of ["a", "", "constructor"]) assert.equal(world.find(other), undefined);
  assertRefused(() => world.find(1), "bad-type", "name");
  assertRefused(() => world.get(world.find("B")), "missing-value", "id");
  world.dispose();
  assertRefused(() => world.find("B"), "disposed");
});

test("a name that is taken or blank is refused, and nothing changes", () => {
  const twice = { ...SCENE, balls: [...SCENE.balls, { name: "floor", position: [5, 2] }] };
  assert.match(
    assertRefused(() => new World(twice), "duplicate-name", "balls[2].name"),
    /already named "floor"/,
  );
  const world = new World(SCENE);
  const before = world.toScene();
  const id = world.find("A");
  assertRefused(() => world.addWall({ name: "A", points: LINE }), "duplicate-name", "wall.name");
  assertRefused(() => world.update(id, { name: "tap", radius: 1 }), "duplicate-name", "ball.name");
  assertRefused(() => world.update(id, { name: " " }), "bad-name", "ball.name");
  assertRefused(() => world.update(id, { name: "B", radius: -1 }), "bad-radius");
  assertRefused(() => world.addBall({ name: "B", position: [0, 0], mass: 0 }), "bad-mass");
  assertRefused(() => world.update(world.find("tap"), { ball: { name: "B" } }), "unknown-key");
  assert.equal(world.find("B"), undefined);
  assert.deepEqual(world.toScene(), before);
});

test("update keeps, changes or clears a name", () => {
  const world = new World(SCENE);
  const [ball, wall] = ["A", "floor"].map((name) => world.find(name));
  world.update(ball, world.get(ball));
  world.update(wall, { center: [0, 0], radius: 1 });
  assert.deepEqual([world.find("A"), world.find("floor")], [ball, wall]);
  world.update(ball, { name: "B" });
  world.update(wall, { name: null });
  assert.deepEqual(
    ["A", "B", "floor"].map((name) => world.find(name)),
    [undefined, ball, undefined],
  );
  assert.ok(!("name" in world.get(wall)));
});

test("a name is free once its body has gone, and a snapshot brings it back", () => {
  const world = new World({ bounds: [0, 0, 9, 9], balls: SCENE.balls });
  const first = world.find("A");
  const start = world.snapshot();
  world.step(2);
  assert.equal(world.find("A"), undefined);
  assertRefused(() => world.get(first), "stale-id");
  world.remove(world.addBall({ name: "A", position: [1, 1] }));
  const third = world.addBall({ name: "A", position: [1, 1] });
  world.addBall({ name: "B", position: [2, 1] });
  assert.equal(world.find("A"), third);
  for (const restored of [world, new World(SCENE)]) {
    restored.restore(start);
    assert.deepEqual(namesOf(restored.balls()), ["A", undefined]);
    assert.deepEqual([restored.find("B"), restored.find("floor")], [undefined, undefined]);
    restored.update(restored.find("A"), { name: "renamed" });
  }
});

test("thousands of named balls can come and go beside one that stays", () => {
  const world = new World({ gravity: [0, 0], bounds: [0, 0, 9, 9], balls: SCENE.balls });
  for (let i = 0; i < 3000; i++) {
    world.addBall({ name: `shot ${i}`, position: [8, 8], velocity: [100, 0] });
    world.step(0.02);
  }
  assert.deepEqual(namesOf(world.balls()), ["A", undefined]);
});

test("toScene and snapshots keep names and copies of the notes", () => {
  const world = new World({ balls: [{ position: [0, 0] }], notes: [] });
  world.addWall({ name: "floor", points: LINE });
  assert.deepEqual(new World(world.toScene()).toScene(), world.toScene());

  const notes = [{ at: [1, 2], text: "here" }];
  const noted = new World({ notes });
  notes[0].at[0] = 9;
  noted.toScene().notes[0].at[1] = 9;
  world.restore(noted.snapshot());
  assert.deepEqual(world.toScene().notes, [{ at: [1, 2], text: "here" }]);
});

test("a name or a note's text that looks like a number stays text", () => {
  const text =
    '{"balls": [{"Name": "1", "position": [0, 0]}], "Notes": [{"AT": [0, 0], "text": "2"}]}';
  assert.deepEqual(parseScene(text), {
    balls: [{ name: "1", position: [0, 0] }],
    notes: [{ at: [0, 0], text: "2" }],
  });
});

for (const [code, place, note] of [
  ["missing-value", ".text", { at: [0, 0] }],
  ["missing-value", ".kind", { from: [0, 0], to: [1, 0] }],
  ["bad-type", ".kind", { from: [0, 0], to: [1, 0], kind: "rule" }],
  ["missing-value", ".at", { from: [0, 0], to: [1, 0], kind: "angle" }],
  ["bad-type", ".from", { at: [0, 0], from: 0, to: 30, kind: "angle" }],
  ["bad-type", ".at", { at: [1e10, 0], text: "far" }],
  ["unknown-key", "", { at: [0, 0], label: "x" }],
]) {
  test(`the note ${JSON.stringify(note)} is refused`, () => {
    assertRefused(() => new World({ notes: [note] }), code, `notes[0]${place}`);
  });
}
