// Which bounce is explained, and for how long.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, until } from "./figures.js";

const wall = (x1, y1, x2, y2) => ({
  points: [
    [x1, y1],
    [x2, y2],
  ],
});
const BOX = {
  points: [
    [0.5, 4],
    [0.5, 1.5],
    [3.5, 1.5],
    [3.5, 4],
  ],
};
/** Balls that jostle one another from the first moment. */
const CROWD = Array.from({ length: 30 }, (_, i) => ({
  position: [0.8 + 0.47 * (i % 6), 2.2 + 0.45 * Math.floor(i / 6)],
  velocity: [i % 2 ? -1 : 1, 0],
}));
const LONER = { position: [6, 3], radius: 0.3 };
const BUSY = {
  view: [0, 0, 12, 8],
  walls: [BOX, wall(5, 1.5, 11.5, 1.5)],
  balls: [...CROWD, LONER, { position: [8, 6.5], radius: 0.3 }],
};

async function start(t, scene) {
  const page = await open(t, '<carom-scene controls="all" paused></carom-scene>', {
    viewport: { width: 1000, height: 700 },
  });
  await page.evaluate((next) => {
    it.scene = next;
    return nextFrames();
  }, scene);
  return page;
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const screenOf = (page, point) => page.evaluate((at) => it.toScreen(at), point);

async function drag(page, from, to) {
  await page.mouse.move(...(await screenOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await screenOf(page, to)), { steps: 6 });
  await page.mouse.up();
}

/** Where the explained bounce is, to the nearest half metre. */
async function explained(page) {
  await press(page, "Explain this bounce");
  await until(page, () => inside(".arrows .line").length > 0);
  return page.evaluate(() => {
    const { x, y, width, height } = inside(".arrows .line")[0].getBoundingClientRect();
    return it.toWorld([x + width / 2, y + height / 2]).map((at) => Math.round(2 * at) / 2);
  });
}

test("in a busy scene it waits for a clear bounce on a wall", async (t) => {
  assert.deepEqual(await explained(await start(t, BUSY)), [6, 2]);
});

test("it prefers what the reader last dropped or drew, and before that the selection", async (t) => {
  const page = await start(t, BUSY);
  const again = async () => {
    await press(page, "Reset");
    await page.evaluate(() => it.pause());
  };
  await page.mouse.click(...(await screenOf(page, [10, 5])));
  assert.deepEqual(await explained(page), [10, 2]);
  await again();
  await drag(page, [7.3, 2.7], [8.7, 2.7]);
  assert.deepEqual(await explained(page), [8, 3]);
  await again();
  await press(page, "Select");
  await page.mouse.click(...(await screenOf(page, [10, 5])));
  assert.deepEqual(await explained(page), [10, 2]);
});

test("a wall that nothing will hit does not hold it up", async (t) => {
  const page = await start(t, BUSY);
  await drag(page, [10, 5], [11, 5]);
  assert.deepEqual(await explained(page), [6, 2]);
  assert.ok((await page.evaluate(() => it.world.time)) < 0.6);
});

test("it closes when its wall or ball goes or moves, and at no other edit", async (t) => {
  const scene = {
    view: BUSY.view,
    walls: [wall(3, 3, 9, 3), wall(3, 1.5, 9, 1.5)],
    balls: [{ ...LONER, position: [6, 4] }],
  };
  const page = await start(t, scene);
  const isOpen = () =>
    page.evaluate(() => nextFrames(3).then(() => inside(".arrows, .formula").length > 0));
  await explained(page);
  await drag(page, [1, 3], [2, 3]);
  assert.equal(await isOpen(), true);
  await press(page, "Eraser");
  await drag(page, [3.5, 3.4], [3.5, 2.6]);
  assert.equal(await isOpen(), false);
  assert.equal(await page.evaluate(() => it.paused), true);
  // The light bulb goes on to a bounce that can be shown.
  assert.deepEqual(await explained(page), [6, 2]);

  for (const edit of [
    () =>
      it.world.update(it.world.walls()[0].id, {
        points: [
          [7, 3],
          [9, 3],
        ],
      }),
    () => it.world.update(it.world.balls()[0].id, { position: [6, 5] }),
    () => it.world.remove(it.world.balls()[0].id),
  ]) {
    await page.evaluate((next) => {
      // An equal scene would go on, with the last edit in its world.
      it.scene = null;
      it.scene = next;
    }, scene);
    await explained(page);
    await page.evaluate(edit);
    assert.equal(await isOpen(), false, `${edit}`);
  }
});

test("the bulb says at once that no bounce is coming to balls that fly apart", async (t) => {
  const page = await start(t, {
    view: [0, 0, 12, 8],
    gravity: [0, 0],
    balls: [-0.01, 0.01].map((vx) => ({ position: [6 + 100 * vx, 4], velocity: [vx, 0] })),
  });
  await press(page, "Explain this bounce");
  await page.locator("[part~=help]", { hasText: "No bounce is coming." }).waitFor();
  assert.equal(await page.locator("[part~=explain]").getAttribute("aria-pressed"), "false");
});

test("a second press of the bulb closes the explanation, and time stays at the bounce", async (t) => {
  const page = await start(t, { ...BUSY, balls: [LONER] });
  await explained(page);
  await press(page, "Explain this bounce");
  await page.locator(".formula").waitFor({ state: "detached" });
  assert.deepEqual(await page.evaluate(() => [it.paused, it.world.impactCount]), [true, 1]);
});
