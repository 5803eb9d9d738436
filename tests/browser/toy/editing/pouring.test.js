import assert from "node:assert/strict";
import { test } from "node:test";
import { box } from "../../../scenes.js";
import { countRepaints, openToy, pixelOf, press, SHEET, until } from "../toy.js";

const TANK = { ...SHEET, restitution: 0.3, walls: [box(12, 8)] };

const untilMoreBallsThan = (page, count) =>
  until(page, (least) => toy.world.ballArrays().count > least, count);

async function startPouring(t) {
  const page = await openToy(t, { scene: TANK });
  await page.mouse.move(...pixelOf([3, 6]));
  await page.mouse.down();
  await untilMoreBallsThan(page, 20);
  return page;
}

/** Runs in the page. */
function ballsMadeInASecond() {
  const { world } = toy;
  const before = world.balls().length;
  world.step(1);
  return world.balls().length - before;
}

test("holding pours hundreds of balls a second, from wherever the pointer goes", async (t) => {
  const page = await startPouring(t);
  assert.ok((await page.evaluate(ballsMadeInASecond)) > 200);
  await page.evaluate(() => {
    toy.shadowRoot.querySelector("canvas").getContext("2d").clearRect = () => {
      throw new Error("The walls were painted again");
    };
  });
  await page.mouse.move(...pixelOf([9, 7]), { steps: 4 });
  await until(page, () => {
    const [x, y] = toy.world.balls().at(-1).position;
    return Math.hypot(x - 9, y - 7) < 1;
  });
  const [, ballRepaints] = await countRepaints(page);
  assert.ok(ballRepaints > 0);
});

test("letting go stops the stream, which leaves the drawing as it was", async (t) => {
  const page = await startPouring(t);
  await page.mouse.move(...pixelOf([6, 6]), { steps: 4 });
  await page.mouse.up();
  assert.equal(await page.evaluate(ballsMadeInASecond), 0);
  assert.deepEqual(await page.evaluate(() => toy.scene), TANK);
  await press(page, "Reset");
  assert.deepEqual(await page.evaluate(() => toy.world.balls()), []);
});

test("a finger pours until the system takes it away", async (t) => {
  const page = await openToy(t, { scene: TANK, hasTouch: true });
  const screen = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x: 300, y: 200 }]);
  await untilMoreBallsThan(page, 200);
  await touch("touchCancel", []);
  assert.equal(await page.evaluate(ballsMadeInASecond), 0);
});

test("while paused, a long press drops one ball", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  await press(page, "Pause");
  await page.clock.install();
  await page.mouse.move(...pixelOf([3, 6]));
  await page.mouse.down();
  await page.clock.fastForward(2000);
  await page.mouse.up();
  assert.deepEqual(await page.evaluate(() => toy.scene.balls), [{ position: [3, 6] }]);
});

test("a press that ends just as the pour begins drops a ball", async (t) => {
  const page = await openToy(t, { scene: SHEET, manualFrames: true });
  await page.mouse.move(...pixelOf([3, 6]));
  await page.mouse.down();
  await until(page, () => toy.world.emitters().length > 0);
  await page.mouse.up();
  assert.deepEqual(await page.evaluate(() => toy.scene.balls), [{ position: [3, 6] }]);
  await press(page, "Undo");
  assert.deepEqual(await page.evaluate(() => [toy.world.balls(), toy.world.emitters()]), [[], []]);
});
