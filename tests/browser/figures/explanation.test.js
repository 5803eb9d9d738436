import assert from "node:assert/strict";
import { test } from "node:test";
import { add, degreesBetween, scale, unit } from "./arithmetic.js";
import { assertAccessible, assertClose, open, readRows, until } from "./figures.js";

const SCENE = '<carom-scene pause-on="bounce" controls="play reset zoom explain"></carom-scene>';
const SPACE = { gravity: [0, 0], view: [-6, -4, 6, 4] };
const FLOOR = {
  points: [
    [-6, -1],
    [6, -1],
  ],
};
/** Each number is shown to two decimals. */
const ROUNDING = 0.00501;

const numbersIn = (text) =>
  text
    .replaceAll("−", "-")
    .match(/-?[\d.]*\d/g)
    .map(Number);

/** What the reader is told of the next bounce, beside what the engine reports. */
async function explain(page, scene) {
  await page.evaluate((next) => {
    if (next) it.scene = next;
    it.nextBounce();
  }, scene);
  await until(page, () => inside(".arrows text").length > 0);
  const rows = (await page.evaluate(readRows)).map((row) => row.split(" = "));
  return {
    shown: Object.fromEntries(rows.map((row) => [row[0], numbersIn(row.at(-1))])),
    sum: rows.at(-1)[1],
    remark: await page.locator(".explanation small").textContent(),
    impact: await page.evaluate(() => it.world.impacts()[0]),
  };
}

function assertAddsUp({ shown, sum }, after) {
  const terms = sum.split(" + ").map((symbol) => shown[symbol]);
  const total = terms.reduce((a, b) => add(a, b));
  assertClose(total, after, terms.length * ROUNDING);
  assertClose(shown.R, after, ROUNDING);
  assertClose(shown.L, add(shown.I, shown["I′"]), 3 * ROUNDING);
  if (shown.e) assertClose(shown["eI′"], scale(shown["I′"], shown.e[0]), 3 * ROUNDING);
}

test("the terms are the impact's own: a wall, friction, a tip and a curve", async (t) => {
  const page = await open(t, SCENE);
  const ball = { position: [-2, 0.2], velocity: [4, -2] };
  const falling = (x) => [{ position: [x, 2], velocity: [0, -3], radius: 0.5 }];
  const post = {
    points: [
      [0, -3],
      [0, 0],
    ],
  };
  for (const [scene, normal, restitution, sum] of [
    [{ restitution: 1, walls: [FLOOR], balls: [ball] }, [0, 1], 1, "L + eI′"],
    [{ walls: [{ ...FLOOR, restitution: 0.5 }], balls: [ball] }, [0, 1], 0.5, "L + eI′"],
    [{ friction: 0.1, walls: [FLOOR], balls: [ball] }, [0, 1], 0.8, "L + eI′ + F"],
    [{ walls: [FLOOR], balls: [{ ...ball, friction: 1, spin: 40 }] }, [0, 1], 0.8, "L + eI′ + F"],
    // It already rolls, so friction has nothing to do.
    [{ friction: 1, walls: [FLOOR], balls: [{ ...ball, spin: -20 }] }, [0, 1], 0.8, "L + eI′"],
    [{ walls: [post], balls: falling(0.3) }, [0.6, 0.8], 0.8, "L + eI′"],
    [
      { walls: [{ center: [0, 0], radius: 3 }], balls: falling(0.7) },
      [-0.28, 0.96],
      0.8,
      "L + eI′",
    ],
  ]) {
    const told = await explain(page, { ...SPACE, ...scene });
    const { before, after } = told.impact;
    assert.deepEqual([told.shown.e[0], told.sum], [restitution, sum]);
    assertClose(told.shown.n, normal, ROUNDING);
    assertClose(told.shown.I, before[0], ROUNDING);
    assertAddsUp(told, after[0]);
    const angles = [scale(before[0], -1), after[0]].map((path) => degreesBetween(path, normal));
    assertClose(numbersIn(told.remark), angles, 0.051);
    assertClose(numbersIn(`${await page.locator("text.number").allTextContents()}`), angles, 0.051);
    // An arrow's path starts with its shaft.
    const [x1, y1, x2, y2] = numbersIn(await page.locator("path.is-reflected").getAttribute("d"));
    assertClose(unit([x2 - x1, y1 - y2]), unit(after[0]), 1e-6);
  }
});

test("two balls are told by their relative velocity, and a pile gets no formula", async (t) => {
  const page = await open(t, SCENE);
  const balls = [
    { position: [0, 0], velocity: [0.5, 0], radius: 0.5 },
    { position: [-3, 0.48], velocity: [4, 0], radius: 0.3 },
  ];
  const pair = await explain(page, { ...SPACE, restitution: 0.7, friction: 0.2, balls });
  const { after } = pair.impact;
  assert.deepEqual([pair.shown.I, pair.shown.n, pair.shown.e], [[3.5, 0], [-0.8, 0.6], [0.7]]);
  assertAddsUp(pair, add(after[1], after[0], -1));
  assert.match(pair.remark, /Relative to the other ball/);
  assertClose(numbersIn(pair.remark).slice(2), [...after[1], ...after[0]], ROUNDING);

  const stack = [-0.5, 0.5].map((y) => ({ position: [0, y], radius: 0.5 }));
  const striker = { position: [0.3, 3.5], radius: 0.5 };
  const scene = { view: SPACE.view, restitution: 0.5, walls: [FLOOR], balls: [...stack, striker] };
  const pile = await explain(page, scene);
  assert.deepEqual([pile.shown.e, pile.sum], [undefined, "L + J"]);
  assert.match(pile.remark, /no simple formula/);
  assertAddsUp(pile, add(pile.impact.after[1], pile.impact.after[0], -1));
});

for (const [width, height] of [
  [1000, 640],
  [360, 640],
  [360, 240],
]) {
  test(`labels and the ball stay in the open at ${width} × ${height}`, async (t) => {
    const page = await open(t, SCENE, { viewport: { width, height } });
    const faults = await page.evaluate(async () => {
      it.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%";
      await nextFrames(3);
      const random = seeded(innerWidth + innerHeight);
      const found = [];
      for (let trial = 0; trial < 40; trial++) {
        const [center, heading, miss] = [
          [random(-5, 5), random(-3, 3)],
          random(0, 7),
          random(-1, 1),
        ];
        const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
        const position = [center[0] - cos - 0.6 * miss * sin, center[1] - sin + 0.6 * miss * cos];
        const isPair = trial % 4 === 0;
        it.scene = {
          gravity: [0, 0],
          view: [-6, -4, 6, 4],
          restitution: Math.round(random(0, 5)) / 5,
          friction: trial % 3 ? 0 : 0.3,
          walls: isPair ? [] : [{ center, radius: 0.5 }],
          balls: [
            { position, velocity: [9 * cos, 9 * sin] },
            ...(isPair ? [{ position: center, radius: 0.5 }] : []),
          ],
        };
        it.nextBounce();
        // Microtasks are enough for it to be drawn, and drawn again if the view has slid.
        await new Promise((resolve) => setTimeout(resolve));
        const faults = labelFaults(".arrows", ".bar, .explanation .panel");
        const [ball, panel] = [".arrows .line", ".explanation .panel"].map((selector) =>
          inside(selector)[0].getBoundingClientRect(),
        );
        if (meet(ball, panel)) faults.push("the panel covers the ball");
        if (inside(".arrows text").length < 5) faults.push("labels are missing");
        if (/NaN/.test(it.shadowRoot.innerHTML)) faults.push("NaN");
        found.push(...faults.map((fault) => `${trial}: ${fault}`));
      }
      return found;
    });
    assert.deepEqual(faults, []);
  });
}

test("it follows the view, prints, is accessible in both themes, and closes", async (t) => {
  const page = await open(t, SCENE, { viewport: { width: 900, height: 700 } });
  const balls = [{ position: [-2, 0.2], velocity: [4, -2] }];
  await explain(page, { ...SPACE, friction: 0.1, walls: [FLOOR], balls });
  const ballWidth = () => page.evaluate(() => inside(".arrows .line")[0].getBBox().width);
  const before = await ballWidth();
  await page.getByRole("button", { name: "Zoom in" }).click();
  assertClose(await ballWidth(), 1.4 * before, 0.01);
  await page.setViewportSize({ width: 458, height: 700 });
  await page.evaluate(() => nextFrames(3));
  assertClose(await ballWidth(), 0.7 * before, 0.1);

  for (const theme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme: theme });
    await assertAccessible(page);
  }
  assert.match(await page.locator("[aria-live]:has(.formula)").textContent(), /This bounce/);
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator(".formula").isVisible());
  assert.ok(await page.locator("text.is-reflected").isVisible());
  await page.emulateMedia({ media: "screen" });

  await page.getByRole("button", { name: "Close" }).click();
  assert.equal(await page.locator(".arrows, .formula").count(), 0);
  assert.equal(await page.evaluate(() => it.paused), true);
});

test("a view that slid to make room goes back, and closing plays on if nothing else can", async (t) => {
  const page = await open(t, '<carom-scene pause-on="bounce" controls="none"></carom-scene>');
  const ceiling = { points: FLOOR.points.map(([x]) => [x, 3.5]) };
  // The first bounce's arrows would stand above the picture. The second's have room.
  const balls = [
    { position: [0, 3.9], velocity: [0, -1] },
    { position: [3, 2], velocity: [0, -1] },
  ];
  await explain(page, { ...SPACE, walls: [ceiling, FLOOR], balls });
  const heightShown = () =>
    page.evaluate(() => {
      const { y, height } = inside(".arrows .line")[0].getBBox();
      return 4 - (8 * (y + height / 2)) / it.offsetHeight;
    });
  assert.ok((await heightShown()) < 3);
  await page.evaluate(() => {
    it.speed = 8;
  });
  await page.getByRole("button", { name: "Close" }).click();
  await until(page, () => it.world.time > 2 && inside(".arrows text").length > 0);
  assertClose(await heightShown(), -0.8, 0.02);
});
