// A page that follows a run, or has a say in it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { snippetsIn } from "./manual.js";
import {
  BOUNCING,
  ballsIn,
  becomes,
  embed,
  passFrames,
  pixelOf,
  press,
  SCRIPT,
  until,
  visitHtml,
} from "./pages.js";

/** The ball meets the floor at (3, 1.2) after 0.25 s, with a velocity of (4, −4). */
const SLANT = 'view="0,0 12,8" gravity="0" walls="0,1 12,1" balls="2,2.2 4,-4"';
const STRAIGHT_UP = "<script>scene.bounceRule = () => [0, 4]</script>";

function assertNear(actual, expected, tolerance = 1e-9) {
  const [found, wanted] = [actual, expected].map((value) => [value].flat(2));
  assert.equal(found.length, wanted.length);
  const isNear = wanted.every((value, i) => Math.abs(found[i] - value) < tolerance);
  assert.ok(isNear, `${found} is not ${wanted}`);
}

const ballOf = (page) =>
  page.evaluate(() => {
    const [{ position, velocity }] = scene.world.balls();
    return { time: scene.world.time, position, velocity };
  });

async function assertWentStraightUp(page) {
  const { time, position, velocity } = await ballOf(page);
  assertNear([position, velocity], [3, 1.2 + 4 * (time - 0.25), 0, 4]);
}

test("a rule that was set before the script loaded acts at the impact's true time", async (t) => {
  const page = await visitHtml(
    t,
    `<carom-scene ${SLANT} show="trail" style="${ballsIn("red")}"></carom-scene><script>
      scene.bounceRule = (impact) => {
        window.asked = [impact.time, scene.world.time, impact.before[0], impact.after[0]];
        return [0, 4];
      };
      scene.addEventListener("carom-impact", ({ detail }) => (window.told = detail));
      scene.addEventListener("carom-frame", () => scene.world.time > 0.7 && scene.pause());
    </script>${SCRIPT}`,
  );
  await until(page, () => scene.paused);
  await assertWentStraightUp(page);
  const [asked, told] = await page.evaluate(() => [asked, told]);
  assertNear(asked, [0.25, 0.25, 4, -4, 4, 3.2]);
  assertNear([told.after[0], told.impulse], [0, 4, 8 * Math.PI * 0.04]);
  const trail = await page.evaluate(() => [paintAt(3 / 12, 0.75), paintAt(4 / 12, 0.75)]);
  assert.deepEqual(
    trail.map((color) => /^255,0,0/.test(color)),
    [true, false],
  );
});

test("the manual's rule keeps a ball's height, however time is cut", async (t) => {
  const page = await embed(t, snippetsIn("Your own bounce")[0]);
  const [whole, cut] = await page.evaluate(() =>
    [1, 90].map((parts) => {
      scene.pause();
      scene.reset();
      for (let i = 0; i < parts; i++) scene.world.step((4 * Math.sqrt(5.6 / 9.81)) / parts);
      return [scene.world.balls()[0].position[1], scene.world.impactCount];
    }),
  );
  assertNear([whole, cut], [4, 2, 4, 2]);
});

test("impacts between balls are not put to the rule, and null ends it", async (t) => {
  const page = await embed(
    t,
    `<carom-scene paused gravity="0" restitution="1" walls="5,-1 5,1" balls="0,0 1,0; 2,0"></carom-scene>
    <script>scene.bounceRule = () => new Float64Array([0, 7])</script>`,
  );
  const run = () => {
    scene.reset();
    scene.world.step(4.5);
    return [scene.world.impacts().length, ...scene.world.balls().map((ball) => ball.velocity)];
  };
  assertNear(await page.evaluate(run), [2, 0, 0, 0, 7]);
  await page.evaluate(() => (scene.bounceRule = null));
  assertNear(await page.evaluate(run), [2, 0, 0, -1, 0]);
});

test("the explanation shows the rule's result, and says whose it is", async (t) => {
  const page = await embed(
    t,
    `<carom-scene ${SLANT} friction="0.3" pause-on="bounce"></carom-scene>${STRAIGHT_UP}`,
  );
  const panel = page.locator("[part~=explanation]");
  const text = (await panel.textContent()).replace(/\s+/g, " ");
  assert.match(text, /\(0, 4\)[^(]*In at 45° from the normal, out at 0°. This page’s own rule/);
  assert.doesNotMatch(text, /friction|More bodies/);
});

test("the aiming preview follows the rule, among few balls or many", async (t) => {
  const page = await embed(
    t,
    `<carom-scene paused view="0,0 12,8" gravity="0" show="none" controls="ball"></carom-scene>`,
  );
  for (const count of [0, 120]) {
    await page.evaluate((length) => {
      const balls = Array.from({ length }, (_, i) => ({ position: [i, -5] }));
      scene.scene = { balls };
      const floor = scene.world.addWall({
        points: [
          [0, 1],
          [12, 1],
        ],
      });
      scene.bounceRule = ({ ids, after }) => (ids[1] === floor ? [0, 4] : after[0]);
    }, count);
    await page.mouse.move(...(await pixelOf(page, [1, 4])));
    await page.mouse.down();
    await page.mouse.move(...(await pixelOf(page, [2, 3])), { steps: 3 });
    await passFrames(page);
    // Where the row at y = 6 and the ten above it have paint, in metres.
    const painted = await page.evaluate(() => {
      const canvas = scene.shadowRoot.querySelectorAll("canvas")[1];
      const { x, y } = canvas.getBoundingClientRect();
      const { data } = canvas
        .getContext("2d")
        .getImageData(0, scene.toScreen([0, 6])[1] - y - 10, 600, 10);
      return [...Array(6000).keys()]
        .filter((i) => data[4 * i + 3])
        .map((i) => scene.toWorld([x + (i % 600), 0])[0]);
    });
    assertNear([Math.min(...painted), Math.max(...painted)], [3.8, 3.8], 0.15);
    await page.mouse.up();
  }
});

test("a rewind shows the past under the rule that it had", async (t) => {
  const page = await embed(
    t,
    `<carom-scene ${SLANT} controls="play rewind"></carom-scene>${STRAIGHT_UP}`,
  );
  await until(page, () => scene.world.time > 0.6);
  await press(page, "Pause");
  await page.evaluate(() => (scene.bounceRule = () => [-1, 1]));
  const scrubber = page.getByRole("slider");
  await scrubber.press("Home");
  await becomes(page, () => scene.world.time, 0);
  while ((await ballOf(page)).time < 0.3) await scrubber.press("ArrowRight");
  await assertWentStraightUp(page);
  await scrubber.press("Home");
  await press(page, "Play");
  await becomes(page, () => scene.world.balls()[0].velocity, [-1, 1]);
});

test("a rule that fails gets one message, and the engine's bounce stands", async (t) => {
  const page = await embed(t, `<carom-scene paused ${SLANT}></carom-scene>`);
  for (const [rule, message] of [
    ["() => speed", /bounceRule: threw ReferenceError: speed is not defined\.$/],
    ["() => {}", /must return a velocity.*got undefined/],
    ["() => [NaN, 1]", /got \[NaN, 1\]/],
    ["() => ({ x: 1, y: 2 })", /\[x, y\] \(got an object/],
    ["async () => [0, 1]", /cannot be async/],
    ["({ before }) => before[0]", /out of the wall \(got \[4, -4\]/],
    ["() => [0, 1e300]", /^bounceRule: .*velocity/],
    ["'reflect'", /must be a function or null/],
  ]) {
    await page.evaluate(`heard.error.length = 0; scene.reset(); scene.bounceRule = ${rule}; 0`);
    await page.evaluate(() => {
      scene.world.addBall({ position: [6, 2], velocity: [0, -4] });
      scene.world.update(scene.world.balls()[1].id, { position: [6, 2.5] });
      scene.world.step(0.5);
    });
    assert.match(await page.getByRole("alert").textContent(), message);
    assert.deepEqual(await page.evaluate(() => heard.error), ["bad-rule"]);
    assertNear((await ballOf(page)).velocity, [4, 3.2]);
  }
  await page.evaluate(() => (scene.bounceRule = null));
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("a rule that only slides, or that takes the ball away, is no fault", async (t) => {
  const page = await embed(
    t,
    '<carom-scene paused walls="0,3 9,0" balls="2,4; 5,4"></carom-scene>',
  );
  const seen = await page.evaluate(() => {
    const { world } = scene;
    const doomed = world.balls()[1].id;
    scene.bounceRule = ({ ids, before: [[x, y]], normal: [nx, ny] }) => {
      if (ids[0] === doomed) world.remove(doomed);
      return [x - (x * nx + y * ny) * nx, y - (x * nx + y * ny) * ny];
    };
    return [
      world.step(1),
      world.impactCount,
      ...world.balls().map(({ velocity: [x, y] }) => x / y),
    ];
  });
  assertNear(seen, [1, 2, -3]);
  assert.deepEqual(await page.evaluate(() => heard.error), []);
});

test("toScreen and toWorld agree with the pointer, scrolled, scaled and brand new", async (t) => {
  const page = await embed(
    t,
    `<div style="margin: 300px 0 900px; scale: 0.5"><carom-scene ${SLANT} paused></carom-scene></div>
    <script>addEventListener("pointerdown", (event) => (window.pressed = scene.toWorld(event)))</script>`,
  );
  await page.evaluate(() => scrollTo(0, 200));
  const pixel = await pixelOf(page, [8, 6]);
  assertNear(await page.evaluate(() => scene.toScreen([8, 6])), pixel);
  await page.mouse.click(...pixel);
  assertNear(await page.evaluate(() => pressed), [8, 6], 0.05);
  const [corner, back, resized] = await page.evaluate(() => {
    scrollTo(0, 0);
    document.body.innerHTML =
      '<carom-scene view="0,0 12,8" controls="none" style="height: 400px"></carom-scene>';
    const fresh = [scene.toScreen([12, 0]), scene.toWorld([8, 8])];
    scene.style.width = "300px";
    return [...fresh, scene.toScreen([12, 0])];
  });
  assertNear([corner, back, resized], [608, 408, 0, 8, 308, 308]);
});

const LISTENING = `<script>
  window.told = [];
  for (const type of ["frame", "reset", "impact"]) {
    addEventListener("carom-" + type, () => told.push([type, scene.world.time]));
  }
  window.timesOf = (wanted) => told.filter(([type]) => type === wanted).map(([, time]) => time);
</script>`;

test("carom-frame comes only when time has moved", async (t) => {
  const page = await embed(t, `<carom-scene ${BOUNCING} controls="all"></carom-scene>${LISTENING}`);
  await until(page, () => timesOf("frame").length > 5);
  await press(page, "Pause");
  await passFrames(page);
  const times = await page.evaluate(() => timesOf("frame"));
  assert.ok(times.every((time, i) => time > (times[i - 1] ?? 0)));
  assert.equal(times.at(-1), (await ballOf(page)).time);
  await page.evaluate(() => (scene.show = "all"));
  await passFrames(page);
  await press(page, "One frame");
  await passFrames(page);
  const later = await page.evaluate((count) => timesOf("frame").slice(count), times.length);
  assertNear(later, [times.at(-1) + 1 / 60]);
  assert.deepEqual(await page.evaluate(() => timesOf("reset")), []);
});

test("carom-reset comes once whenever time goes back", async (t) => {
  const page = await embed(t, `<carom-scene ${BOUNCING} controls="all"></carom-scene>${LISTENING}`);
  const resets = async () => {
    await passFrames(page);
    const times = await page.evaluate(() => timesOf("reset"));
    await page.evaluate(() => (told.length = 0));
    return times;
  };
  await until(page, () => scene.world.time > 0.5);
  await press(page, "Pause");
  await page.getByRole("slider").press("ArrowLeft");
  assert.deepEqual(await resets(), [(await ballOf(page)).time]);
  await page.getByRole("slider").press("End");
  assert.deepEqual(await resets(), []);
  await page.evaluate(() => (scene.balls = "5,1.5"));
  assert.deepEqual(await resets(), [0]);
  await press(page, "Reset");
  assert.deepEqual(await resets(), [0]);

  await page.evaluate(() => Object.assign(scene, { loop: 0.25, paused: false }));
  await until(page, () => timesOf("reset").length > 1);
  const types = await page.evaluate(() => told.map(([type]) => type).join(" "));
  // The impact comes just before the loop's end, and is told before it.
  assert.match(types, /^(frame )*impact (frame )+reset (frame )*impact (frame )+reset/);
});
