// Runs in Chromium: the usual loop, with one step a frame and one arc a ball.
import { adaptBox2d } from "../engines/box2d.js";
import { FRAME, isCircle, segmentsOf } from "../engines/scene.js";
import createBox2d from "../node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe.mjs";

/** Pixels, as in the element. */
const LEAST_RADIUS = 1;

/** Four-byte words into one of the binding's drawing commands. */
const COMMAND = { color: 1, x: 3, y: 4, radius: 7 };
/** Box2D gives every fixed shape a pale green, and every kinematic one a royal blue. */
const [FIXED_COLOR, KINEMATIC_COLOR] = [0x98fb98, 0x4169e1];

/** The binding's list of drawing commands is faster to read than each body is. */
function ballReader(b2, world, { balls, walls }) {
  const pieces = walls.flatMap((wall) => (isCircle(wall) ? [wall] : segmentsOf(wall)));
  const commands = new b2.DebugDrawCommandBuffer(balls.length + pieces.length);
  const drawing = commands.GetDebugDraw();
  drawing.drawShapes = true;
  return (visit) => {
    commands.ClearCommands();
    b2.b2World_Draw(world.id, drawing);
    const [words, floats] = [b2.HEAPU32, new Float32Array(b2.HEAPU32.buffer)];
    const [first, stride] = [commands.GetCommandsData() / 4, commands.GetCommandStride() / 4];
    const end = first + stride * commands.GetCommandsSize();
    let visited = 0;
    for (let at = first; at < end; at += stride) {
      const color = words[at + COMMAND.color];
      if (color === FIXED_COLOR || color === KINEMATIC_COLOR) continue;
      visit(floats[at + COMMAND.x], floats[at + COMMAND.y], floats[at + COMMAND.radius]);
      visited++;
    }
    if (visited !== balls.length) throw new Error(`Box2D listed ${visited} balls`);
  };
}

export async function open(scene) {
  const b2 = await createBox2d({ pthreadCount: 0 });
  const world = adaptBox2d(b2)(scene);
  const forEachBall = ballReader(b2, world, scene);
  const [width, height] = [innerWidth, innerHeight];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  document.body.append(canvas);
  const context = canvas.getContext("2d");
  context.fillStyle = "tomato";
  const [left, bottom, right, top] = scene.view;
  const scale = Math.min(width / (right - left), height / (top - bottom));
  let frames = 0;
  let request;

  function paintBall(x, y, radius) {
    context.beginPath();
    context.arc(
      (x - left) * scale,
      height - (y - bottom) * scale,
      Math.max(LEAST_RADIUS, radius * scale),
      0,
      2 * Math.PI,
    );
    context.fill();
  }

  function showFrame() {
    world.step();
    frames++;
    context.clearRect(0, 0, width, height);
    forEachBall(paintBall);
    play();
  }

  function play() {
    request = requestAnimationFrame(showFrame);
  }

  return { play, pause: () => cancelAnimationFrame(request), time: () => frames * FRAME };
}
