// The editor and the layers under it, with no page.
import { random } from "../scenes.js";
import source from "./source.js";

const { Camera, Player, Recorder, Run, Sketch, TOOLS, ToolController } = source;
const { drawingOf, pour, shiftSelection, turnSelection, withFields } = source;

export const SCENE = {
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
export const MOUSE = { reach: 11 };

// Computing takes no time, so each frame does all its work.
performance.now = () => 0;

export function editorFor(seed, shareCancelled = 0, scene = SCENE) {
  const run = new Run();
  const recorder = Object.assign(new Recorder(run), { isOn: true });
  const player = new Player(run, recorder, { isNoticeable: () => true });
  const sketch = new Sketch(run, recorder, player);
  const camera = new Camera(SCENE.view, 1200, 800);
  const stage = { camera };
  const parts = { run, sketch, player, stage, allows: () => true, newText: () => "Text" };
  const controller = new ToolController(parts);
  sketch.open(drawingOf(scene));

  const rand = random(seed);
  const pick = (list) => list[Math.floor(list.length * rand())];
  let frameAt = 0;
  const wait = (seconds) => {
    player.advance({ at: frameAt, since: performance.now() });
    frameAt += 1000 * seconds;
    player.advance({ at: frameAt, since: performance.now() });
  };
  const anywhere = () => [1 + 10 * rand(), 0.5 + 7 * rand()];
  const drag = (tool, from = anywhere(), moves = 2, between = () => {}) => {
    controller.press(camera.toPixels(from), MOUSE, tool);
    for (let i = 0; i < moves; i++) {
      wait(0.03 * rand());
      between();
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
  const anyBody = () => {
    sketch.select([pick(sketch.editable)].filter(Boolean));
    return sketch.selection[0];
  };
  const command = (act) => () => {
    const body = anyBody();
    if (body) act(body);
    sketch.commit();
  };
  /** Drags a wall by its first corner or its middle, and may press a key on the way. */
  const dragWall = (share) => () => {
    const wall = pick(sketch.editable.filter(({ fields }) => fields.points));
    if (!wall) return;
    sketch.select([wall]);
    const [a, b] = share === 0 ? wall.fields.points : run.world.get(run.idOf(wall)).points;
    const from = a.map((at, axis) => at + share * (b[axis] - at));
    drag(TOOLS.select.begin, from, 3, () => rand() < 0.3 && turnSelection(sketch, 15));
  };
  const edits = [
    ...timedMoves.slice(1),
    () => drag(TOOLS.erase.begin, onBall()),
    () => drag(TOOLS.erase.begin, onRamp()),
    ...["line", "circle", "emitter", "zone", "note", "select"].map(
      (it) => () => drag(TOOLS[it].begin),
    ),
    dragWall(0),
    dragWall(0.4),
    command(() => turnSelection(sketch, -15)),
    command(() => shiftSelection(sketch, [0.25, 0])),
    command((body) => sketch.remove([body])),
    command(
      (body) =>
        body.kind === "wall" &&
        sketch.replace([withFields(body, { spin: rand(), pivot: anywhere() })]),
    ),
    command(() => sketch.configure({ restitution: rand() })),
    command(() => sketch.configure({ independent: rand() < 0.5 })),
    command((body) => {
      const changes = {
        wall: { breaksAfter: Math.ceil(3 * rand()) },
        zone: { sendsTo: anywhere(), ranks: 2 },
        ball: { trail: true },
        emitter: { burst: 3, spread: 40 },
      };
      sketch.replace([withFields(body, changes[body.kind])]);
    }),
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
  return {
    run,
    recorder,
    sketch,
    player,
    controller,
    camera,
    rand,
    pick,
    wait,
    playOut,
    edits,
    timedMoves,
    otherMoves,
  };
}
