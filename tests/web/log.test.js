// The editor and the time layer, worked at random with no page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../engine/checks.js";
import { random } from "../scenes.js";
import source from "./source.js";

const { Camera, Player, Recorder, Run, Sketch, TOOLS, ToolController } = source;
const { drawingOf, pour, withFields } = source;

const SCENE = {
  view: [0, 0, 12, 8],
  restitution: 0.5,
  walls: [
    {
      points: [
        [0, 8],
        [0, 0],
        [12, 0],
        [12, 8],
      ],
    },
    {
      points: [
        [3, 3],
        [8, 2],
      ],
    },
  ],
  balls: [
    { position: [5, 6], radius: 0.5 },
    { position: [9, 1], radius: 0.5 },
  ],
};
const MOUSE = { reach: 11 };

// Computing takes no time, so each frame does all its work.
performance.now = () => 0;

function editorFor(seed, shareCancelled = 0) {
  const run = new Run();
  const recorder = Object.assign(new Recorder(run), { isOn: true });
  const player = new Player(run, recorder, { isNoticeable: () => true });
  const sketch = new Sketch(run, player);
  sketch.events.on("committed", () => recorder.forgetFuture());
  const camera = new Camera(SCENE.view, 1200, 800);
  const stage = { camera, isClear: () => true };
  const parts = { run, sketch, player, stage, allows: () => true, newText: () => "Text" };
  const controller = new ToolController(parts);
  sketch.open(drawingOf(SCENE));

  const rand = random(seed);
  const pick = (list) => list[Math.floor(list.length * rand())];
  let frameAt = 0;
  const wait = (seconds) => {
    player.advance({ at: frameAt, since: performance.now() });
    frameAt += 1000 * seconds;
    player.advance({ at: frameAt, since: performance.now() });
  };
  const anywhere = () => [1 + 10 * rand(), 0.5 + 7 * rand()];
  const drag = (tool, from = anywhere(), moves = 2) => {
    controller.press(camera.toPixels(from), MOUSE, tool);
    for (let i = 0; i < moves; i++) {
      wait(0.03 * rand());
      controller.move(camera.toPixels([from[0] + rand(), from[1] + rand()]), MOUSE);
    }
    if (rand() >= shareCancelled) controller.release();
    else controller.cancel();
    sketch.select([]);
  };
  const onBall = () => pick(run.world.balls())?.position;
  const onRamp = () => {
    const [a, b] = run.world.walls()[1]?.points ?? SCENE.walls[1].points;
    return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  };
  const timedMoves = [
    () => wait(0.2 * rand()),
    () => drag(TOOLS.draw.begin, anywhere(), 0),
    () => drag(TOOLS.ball.begin, onBall()),
    () => drag(TOOLS.select.begin, onBall()),
    () => drag(TOOLS.select.begin, onRamp()),
    () => drag(pour),
  ];
  const otherMoves = [
    () => drag(TOOLS.erase.begin, onBall()),
    () => drag(TOOLS.line.begin),
    () => player.seek(recorder.span[2] * rand()),
    () => player.play(),
    () => player.play(),
    () => player.toNextBounce(),
    () => sketch.undo(),
    () => sketch[pick(["undo", "redo", "redo"])](),
  ];
  const playOut = () => {
    player.play();
    while (run.log.ahead.length > 0) wait(0.2);
  };
  return { run, sketch, player, pick, wait, playOut, timedMoves, otherMoves };
}

test("whatever was done while time ran, play after a rewind comes to the same end", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { run, player, pick, wait, timedMoves } = editorFor(seed);
    wait(0.01);
    for (let i = 0; i < 25; i++) pick(timedMoves)();
    wait(0.01);
    const { time } = run.world;
    const balls = run.world.balls();
    // A rewind leaves a keyframe where it starts from, which must not be what is compared.
    wait(0.01);
    player.seek(0);
    player.play();
    while (time - run.world.time > 1e-9) wait(Math.min(0.1, time - run.world.time));
    // The ids give the balls their colours.
    const factsOf = (list) => list.map(({ id, position }) => [id, position]);
    assertNear(factsOf(run.world.balls()), factsOf(balls), 1e-9);
  }
});

test("after any mix of edits, rewinds and undos, the world comes round to the drawing", () => {
  for (let seed = 1; seed <= 40; seed++) {
    const { run, sketch, pick, playOut, timedMoves, otherMoves } = editorFor(seed, 0.1);
    for (let i = 0; i < 60; i++) pick([...timedMoves, ...otherMoves])();
    while (sketch.canRedo) sketch.redo();
    playOut();
    const { bodies } = sketch.drawing;
    assert.deepEqual(
      bodies.map(({ key }) => run.standing(key)),
      bodies,
      `seed ${seed}`,
    );
    assert.deepEqual(run.world.emitters(), [], `seed ${seed}: a pour goes on`);

    while (sketch.canUndo) sketch.undo();
    assert.deepEqual(run.log.entries, [], `seed ${seed}`);
    assert.equal(run.world.balls().length, SCENE.balls.length, `seed ${seed}`);
    while (sketch.canRedo) sketch.redo();
    playOut();
    assert.deepEqual(run.world.emitters(), [], `seed ${seed}: a pour goes on after redo`);
    assert.ok(
      bodies.every(({ key }) => run.standing(key)),
      `seed ${seed}`,
    );
  }
});

test("a wall that is edited while it is still being carried ends where the drawing has it", () => {
  for (const change of [{ radius: 0.3 }, { restitution: 1 }, { spin: 0.5 }]) {
    const { run, sketch, wait } = editorFor(1);
    sketch.open(drawingOf({ walls: [{ center: [5, 3], radius: 0.1 }] }));
    const changed = (fields) => [withFields(sketch.drawing.bodies[0], fields)];
    sketch.carry(changed({ center: [7, 4] }), { by: [2, 1] });
    wait(0.02);
    assert.ok(run.world.walls()[0].center[0] < 7);
    sketch.replace(changed(change));
    sketch.carry(changed({ center: [8, 4] }), { by: [1, 0] });
    wait(0.2);
    assertNear(run.world.walls()[0].center, [8, 4], 1e-12);
  }
});
