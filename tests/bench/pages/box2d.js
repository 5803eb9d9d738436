// Runs in Chromium: the usual loop, with one step a frame and one arc a ball.
import { adaptBox2d } from "../engines/box2d.js";
import { FRAME } from "../engines/scene.js";
import createBox2d from "../node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe.mjs";

/** Pixels, as in the element. */
const LEAST_RADIUS = 1;

export async function open(scene) {
  const world = adaptBox2d(await createBox2d({ pthreadCount: 0 }))(scene);
  const [width, height] = [innerWidth, innerHeight];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  document.body.append(canvas);
  const context = canvas.getContext("2d");
  context.fillStyle = "tomato";
  const scale = Math.min(width / scene.view[2], height / scene.view[3]);
  let frames = 0;
  let request;

  function showFrame() {
    world.step();
    frames++;
    context.clearRect(0, 0, width, height);
    for (let i = 0; i < scene.balls.length; i++) {
      const [x, y] = world.positionOf(i);
      const radius = Math.max(LEAST_RADIUS, scene.balls[i].radius * scale);
      context.beginPath();
      context.arc(x * scale, height - y * scale, radius, 0, 2 * Math.PI);
      context.fill();
    }
    play();
  }

  function play() {
    request = requestAnimationFrame(showFrame);
  }

  return { play, pause: () => cancelAnimationFrame(request), time: () => frames * FRAME };
}
