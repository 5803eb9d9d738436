// Plays the manual's games, with frames that come only when the player has had its turn.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openToy, press, showFrames } from "../toy/toy.js";

const [BREAKOUT, PINBALL] = Array.from(
  readFileSync("docs/games.md", "utf8").matchAll(/^```html\n(.*?)^```$/gms),
  ([, code]) => code,
);

function openGame(t, code) {
  const folder = mkdtempSync(join(tmpdir(), "carom-"));
  t.after(() => rmSync(folder, { recursive: true }));
  symlinkSync(resolve("dist/carom-element.js"), join(folder, "carom-element.js"));
  writeFileSync(join(folder, "game.html"), `<!doctype html>${code}`);
  const url = pathToFileURL(join(folder, "game.html")).href;
  return openToy(t, { url, manualFrames: true, viewport: { width: 480, height: 640 } });
}

const scoreOf = (page) => page.locator("#score").textContent();
const ballOf = (page) => page.evaluate(() => toy.world.balls()[0]);

/** Plays on until the ball is falling and below `height`, has gone, or has been stopped. */
function untilBallComes(page, height) {
  return page.evaluate((top) => {
    const isComing = (ball) => !ball || (ball.position[1] < top && ball.velocity[1] < 0);
    for (let i = 0; i < 3600 && !toy.paused && !isComing(toy.world.balls()[0]); i++) showFrames(1);
    return toy.world.balls()[0];
  }, height);
}

test("each game is under 60 lines", () => {
  for (const code of [BREAKOUT, PINBALL]) assert.ok(code.trim().split("\n").length < 60);
});

test("Breakout is lost by a bat that stands aside, and won by one that aims", async (t) => {
  const page = await openGame(t, BREAKOUT);
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowLeft");
  await showFrames(page, 300);
  assert.equal(await scoreOf(page), "Missed. Press Reset.");
  await press(page, "Reset");
  assert.equal(await scoreOf(page), "Bricks left: 18");

  for (let turn = 0; turn < 60 && (await scoreOf(page)) !== "You win!"; turn++) {
    const { position, velocity } = await untilBallComes(page, 2.4);
    const straight = position[0] + (velocity[0] * (1.15 - position[1])) / velocity[1];
    const x = straight < 1.15 ? 2.3 - straight : straight > 10.85 ? 21.7 - straight : straight;
    const [brickX, brickY] = await page.evaluate(() => toy.world.walls().at(-1).points[0]);
    const angle = Math.atan2(brickX + 0.65 - x, brickY - 1.15);
    const batX = x - Math.max(-0.7, Math.min(0.7, angle));
    await page.mouse.move(...(await page.evaluate((at) => toy.toScreen(at), [batX, 3])));
    await showFrames(page, 40);
  }
  assert.equal(await scoreOf(page), "You win!");
});

test("one shot in Breakout breaks the same bricks at 60 and at 144 frames a second", async (t) => {
  const outcomes = [];
  for (const rate of [60, 144]) {
    const page = await openGame(t, BREAKOUT);
    await page.evaluate(() => {
      toy.reset();
      window.broken = [];
      toy.addEventListener("carom-broken", ({ detail }) =>
        broken.push([detail.ids[1], detail.time]),
      );
      // Fast and behind the bricks, where it strikes several within a frame or two.
      toy.world.update(toy.world.find("ball"), { position: [6, 7], velocity: [25, 40] });
    });
    await showFrames(page, 5 * rate, rate);
    outcomes.push([await scoreOf(page), await page.evaluate(() => broken)]);
  }
  const [score, broken] = outcomes[0];
  assert.ok(broken.length >= 6, score);
  assert.deepEqual(outcomes[1], outcomes[0]);
});

test("in pinball each flipper sends the ball back up, and the bumpers score", async (t) => {
  const page = await openGame(t, PINBALL);
  await showFrames(page, 1200);
  assert.match(await scoreOf(page), /^Game over. Score: [1-9]\d*0$/);

  const pressRight = await page.evaluate(() => toy.toScreen([5, 4]));
  const flippers = [
    [1, () => page.keyboard.down("ArrowLeft"), () => page.keyboard.up("ArrowLeft")],
    [5, () => page.mouse.move(...pressRight).then(() => page.mouse.down()), () => page.mouse.up()],
  ];
  for (const [x, raise, lower] of flippers) {
    await press(page, "Reset");
    assert.equal(await scoreOf(page), "Score: 0");
    // A ball that is put on the slope comes down to that side's flipper.
    await page.evaluate(
      (position) => toy.world.update(toy.world.find("ball"), { position, velocity: [0, 0] }),
      [x, 2.2],
    );
    await untilBallComes(page, 1.45);
    await raise();
    await showFrames(page, 10);
    await lower();
    assert.ok((await ballOf(page)).velocity[1] > 4);
    await showFrames(page, 120);
    const tips = () =>
      ["left", "right"].map((it) => toy.world.get(toy.world.find(it)).points[1][1]);
    for (const y of await page.evaluate(tips)) assert.ok(Math.abs(y - 1.1) < 0.02, `${y}`);
  }
});
