import assert from "node:assert/strict";
import { test } from "node:test";
import { add, degreesBetween, scale, unit } from "./arithmetic.js";
import {
  assertAccessible,
  assertClose,
  FONTS,
  open,
  readRows,
  until,
  useFonts,
} from "./figures.js";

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
    rows,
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
    if (told.shown.F) {
      const spins = [scene.balls[0].spin ?? 0, await page.evaluate(() => it.world.balls()[0].spin)];
      assertClose([...told.shown.ω, ...told.shown["ω′"]], spins, ROUNDING);
    }
    assert.equal(await page.locator("path.turn.is-spinOut").count(), told.shown.F ? 1 : 0);
    assertClose(told.shown.n, normal, ROUNDING);
    assertClose(told.shown.I, before[0], ROUNDING);
    assertAddsUp(told, after[0]);
    const angles = [scale(before[0], -1), after[0]].map((path) => degreesBetween(path, normal));
    assertClose(numbersIn(told.remark), angles, 0.051);
    for (const [i, name] of ["angleIn", "angleOut"].entries()) {
      const drawn = await page.locator(`text.is-${name}`).allTextContents();
      if (angles[i] > 30) assertClose(numbersIn(`${drawn}`), [angles[i]], 0.051);
    }
    // An arrow's path starts with its shaft.
    const [x1, y1, x2, y2] = numbersIn(
      await page.locator("path.arrow.is-reflected").getAttribute("d"),
    );
    assertClose(unit([x2 - x1, y1 - y2]), unit(after[0]), 1e-6);
  }
});

test("a moving wall, a belt and a bumper are told as they are", async (t) => {
  const page = await open(t, SCENE);
  const thrown = { position: [-2, 0.2], velocity: [4, -2] };
  const still = { position: [2, 0] };
  // Each has the terms that it must show, worked out by hand for e = 0.8.
  for (const [wall, ball, sum, terms] of [
    [{ velocity: [0, 2] }, still, "L + eI′", { w: [0, 2], "I′": [0, 2], R: [0, 3.6] }],
    [{ velocity: [1, -1] }, thrown, "L + eI′", { w: [1, -1], "I′": [0, 1], R: [4, -0.2] }],
    [{ spin: 1 }, still, "L + eI′", {}],
    [{ belt: -3 }, thrown, "L + eI′", { w: [-3, 0], R: [4, 1.6] }],
    [{ belt: -3, friction: 1 }, thrown, "L + eI′ + F", { F: [-2, 0], ω: [0], "ω′": [-25] }],
    [{ kick: 5 }, thrown, "L + eI′ + K", { "eI′": [0, 1.6], K: [0, 3.4], R: [4, 5] }],
    [{ kick: 1 }, thrown, "L + eI′", { R: [4, 1.6] }],
    [{ kick: 5, velocity: [0, 1], friction: 0.1 }, thrown, "L + eI′ + K + F", { K: [0, 2.6] }],
  ]) {
    const told = await explain(page, { ...SPACE, walls: [{ ...FLOOR, ...wall }], balls: [ball] });
    const { before, after, point } = told.impact;
    assert.deepEqual([told.sum, told.shown.e], [sum, [0.8]], JSON.stringify(wall));
    for (const [symbol, value] of Object.entries(terms)) assertClose(told.shown[symbol], value);
    if (wall.spin) assertClose(told.shown.w, [-(point[1] + 1), point[0]], ROUNDING);
    assertAddsUp(told, after[0]);
    assert.equal(/surface moves/.test(told.remark), before[1].some(Boolean));
    assert.equal("velocity" in (await waysDrawn(page)), before[1].some(Boolean));
    assert.deepEqual(await page.evaluate(() => [...labelFaults(".arrows"), ...arrowFaults()]), []);
  }
});

test("a drop on a belt shows R as the third side of a whole triangle", async (t) => {
  const page = await open(t, SCENE, { viewport: { width: 950, height: 600 } });
  for (const belt of [-4, 4]) {
    const walls = [{ ...FLOOR, belt, friction: 0.8 }];
    await explain(page, { view: SPACE.view, walls, balls: [{ position: [0, 2] }] });
    const [rebound, grip, reflected] = await page.evaluate(() =>
      ["rebound", "grip", "reflected"].map((name) => {
        const { points } = arrowsDrawn().find((arrow) => arrow.name === `is-${name}`);
        return [points[0], points.at(-1)].map(({ x, y }) => [x, y]);
      }),
    );
    // An arrow's point is drawn a little short.
    assertClose([rebound[0], rebound[1], grip[1]], [reflected[0], grip[0], reflected[1]], 3.1);
    assert.deepEqual(await page.evaluate(() => arrowFaults()), []);
    const struck = await page.evaluate(() =>
      inside(".leader").flatMap((leader) =>
        inside(".drawing text")
          .filter((label) => label !== leader.nextElementSibling)
          .filter((label) => {
            const { x, y, width, height } = label.getBBox();
            return Array.from({ length: leader.getTotalLength() }, (_, i) =>
              leader.getPointAtLength(i),
            ).some((at) => at.x > x && at.x < x + width && at.y > y && at.y < y + height);
          })
          .map((label) => label.textContent),
      ),
    );
    assert.deepEqual(struck, []);
  }
});

test("a fast belt leaves the ball's arrows their length, and its own says its scale", async (t) => {
  const page = await open(t, SCENE);
  const balls = [{ position: [-1, 0.2], velocity: [3, -4] }];
  for (const [belt, divisor] of [
    [4, 1],
    [-12, 2],
    [60, 10],
    [-900, 200],
  ]) {
    await explain(page, { ...SPACE, walls: [{ ...FLOOR, belt }], balls });
    const { incident, velocity } = await page.evaluate(() =>
      Object.fromEntries(
        arrowsDrawn().map(({ name, points: [tail, ...rest] }) => [
          name.slice(3),
          // An arrow's point is drawn this much short.
          Math.hypot(rest.at(-1).x - tail.x, rest.at(-1).y - tail.y) + 1.5,
        ]),
      ),
    );
    assert.ok(incident > 50, `${incident} px`);
    assertClose(velocity / incident, Math.abs(belt) / divisor / 5, 0.01);
    const label = await page.locator("text.is-velocity").textContent();
    assert.equal(label, divisor > 1 ? `w/${divisor}` : "w");
  }
});

/** The way in which each arrow points, with y up, by its name. */
async function waysDrawn(page) {
  const arrows = await page.evaluate(() =>
    arrowsDrawn().map(({ name, points }) => [
      name,
      points[0].x,
      points[0].y,
      points.at(-1).x,
      points.at(-1).y,
    ]),
  );
  return Object.fromEntries(
    arrows.map(([name, x1, y1, x2, y2]) => [name.slice(3), unit([x2 - x1, y1 - y2])]),
  );
}

test("two balls show their own velocities, masses, impulse, momentum and spins", async (t) => {
  const page = await open(t, SCENE, { viewport: { width: 1000, height: 700 } });
  const balls = [
    { position: [0, 0], velocity: [0.5, 0], radius: 0.5, mass: 3, spin: 2 },
    { position: [-3, 0.48], velocity: [4, 0], radius: 0.3, mass: 0.0125, spin: -6 },
  ];
  for (const friction of [0, 0.2]) {
    const { shown, remark, impact } = await explain(page, {
      ...SPACE,
      restitution: 0.7,
      friction,
      balls,
    });
    const [slow, fast] = impact.after;
    const given = ["m₁", "m₂", "I₁", "I₂", "n", "e", "s"].flatMap((symbol) => shown[symbol]);
    assert.deepEqual(given, [0.0125, 3, 4, 0, 0.5, 0, -0.8, 0.6, 0.7, 2.8]);
    assertClose([...shown["R₁"], ...shown["R₂"]], [...fast, ...slow], ROUNDING);
    const push = scale([-0.8, 0.6], (1.7 * 2.8) / (1 / 0.0125 + 1 / 3));
    assertClose(shown.J, add(push, shown.F ?? [0, 0]), 1e-4);
    assertClose(shown.J, scale(add(fast, [4, 0], -1), 0.0125), 1e-4);
    assert.deepEqual(
      [shown.p, shown["p′"]],
      [
        [1.55, 0],
        [1.55, 0],
      ],
    );
    assert.match(remark, /Momentum is kept.*kg m\/s/);
    const ways = await waysDrawn(page);
    assertClose([...ways.reflected1, ...ways.reflected2], [...unit(fast), ...unit(slow)], 1e-3);
    assertClose([...ways.incident1, ...ways.incident2], [1, 0, 1, 0], 1e-3);
    if (!friction) continue;
    const spins = await page.evaluate(() => it.world.balls().map(({ spin }) => spin));
    const told = ["ω₂", "ω₁", "ω₂′", "ω₁′"].flatMap((symbol) => shown[symbol]);
    assertClose(told, [2, -6, ...spins], ROUNDING);
  }
});

test("a blow that more bodies share gets no formula, and no claim about momentum", async (t) => {
  const page = await open(t, SCENE);
  const row = [-0.6, 0.6].map((x) => ({ position: [x, 0], radius: 0.5 }));
  const striker = { position: [0, 2], velocity: [0, -3], radius: 0.5 };
  const { shown, remark, impact } = await explain(page, { ...SPACE, balls: [...row, striker] });
  assert.deepEqual([shown.e, shown.p], [undefined, undefined]);
  assert.match(remark, /no simple formula/);
  assertClose([...shown["R₂"], ...shown["R₁"]], impact.after.flat(), ROUNDING);

  // In a square corner, the second wall's push could be taken for the first one's friction.
  const corner = {
    points: [
      [-2, 1],
      [0, -1],
      [2, 1],
    ],
  };
  const told = await explain(page, { ...SPACE, friction: 0.2, walls: [corner], balls: [striker] });
  assert.equal(told.sum, "L + J");
  assertAddsUp(told, told.impact.after[0]);
});

for (const width of [300, 900]) {
  test(`a drop's arrows stand side by side at ${width} px, each with its label`, async (t) => {
    const page = await open(t, SCENE, { viewport: { width, height: 600 } });
    await explain(page, { view: SPACE.view, walls: [FLOOR], balls: [{ position: [0, 3] }] });
    const ways = await waysDrawn(page);
    const names = ["incident", "shadow", "rebound", "reflected", "normal"];
    assertClose(
      names.map((name) => ways[name][1]),
      [-1, 1, 1, 1, 1],
      1e-6,
    );
    const xs = await page.evaluate(() => arrowsDrawn().map(({ points }) => points[0].x));
    xs.sort((a, b) => a - b);
    assert.ok(xs.length === 5 && xs.slice(1).every((x, i) => x - xs[i] >= 8), `${xs}`);
    assert.deepEqual(await page.evaluate(() => arrowFaults()), []);
    assert.equal(await page.locator(".leader").count(), 0);
  });
}

test("symbols rename it, and stay text", async (t) => {
  const page = await open(
    t,
    SCENE.replace(">", ` symbols='{"incident": "<v>", "restitution": "k"}'>`),
  );
  const balls = [{ position: [-2, 0.2], velocity: [4, -2] }];
  assert.equal((await explain(page, { ...SPACE, walls: [FLOOR], balls })).sum, "L + k<v>′");
  await page.evaluate(() => {
    it.symbols = { reflected: "out" };
  });
  assert.equal(await page.locator("text.is-reflected").textContent(), "out");
  assert.equal(await page.locator("text.is-incident").textContent(), "I");
});

const SIZES = [
  [1000, 640],
  [360, 640],
  [300, 420],
  [360, 240],
];

for (const [font, width, height] of Object.keys(FONTS).flatMap((font) =>
  SIZES.map((size) => [font, ...size]),
)) {
  test(`labels in ${font} and the ball stay in the open at ${width} × ${height}`, async (t) => {
    const page = await open(t, SCENE, { viewport: { width, height } });
    await useFonts(page, font);
    const faults = await page.evaluate(async () => {
      it.style.cssText += "position: fixed; inset: 0; width: 100%; height: 100%";
      await nextFrames(3);
      const random = seeded(innerWidth + innerHeight);
      const found = [];
      for (let trial = 0; trial < 60; trial++) {
        const [center, heading, miss] = [
          [random(-5, 5), random(-3, 3)],
          random(0, 7),
          // Head on, nearly so, and anyhow.
          random(-1, 1) * [0, 0.1, 1, 1, 1][trial % 5],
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
        // Microtasks are enough for it to be drawn, and drawn again if the view has widened.
        await new Promise((resolve) => setTimeout(resolve));
        // On a busy machine the search for the bounce goes on over several frames.
        while (inside(".arrows .line").length === 0) await nextFrames(1);
        const faults = [...labelFaults(".arrows", ".bar, .explanation .panel"), ...arrowFaults()];
        const [ball, panel] = [".arrows .line", ".explanation .panel"].map((selector) =>
          inside(selector)[0].getBoundingClientRect(),
        );
        if (meet(ball, panel)) faults.push("the panel covers the ball");
        if (arrowsDrawn().length < 3) faults.push("arrows are missing");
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
  const diameter = await page.evaluate(() => it.toScreen([0.4, 0])[0] - it.toScreen([0, 0])[0]);
  assert.ok(diameter < 1.4 * before);
  assertClose(await ballWidth(), diameter, 0.1);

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

test("a view that widened to make room goes back, and closing plays on if nothing else can", async (t) => {
  const page = await open(t, '<carom-scene pause-on="bounce" controls="none"></carom-scene>');
  await page.evaluate(() => (it.style.cssText = "width: 600px; height: 280px"));
  const ceiling = { points: FLOOR.points.map(([x]) => [x, 3.5]) };
  // The first bounce's arrows would stand above the picture. The second's have room.
  const balls = [
    { position: [0, 3.9], velocity: [0, -1] },
    { position: [3, 2], velocity: [0, -1] },
  ];
  await explain(page, { ...SPACE, walls: [ceiling, FLOOR], balls });
  const widthShown = () =>
    page.evaluate(() => {
      const { left, right } = inside(".viewport")[0].getBoundingClientRect();
      return it.toWorld([right, 0])[0] - it.toWorld([left, 0])[0];
    });
  const widened = await widthShown();
  assert.ok(widened > 12.5, `${widened} m`);
  assert.deepEqual(await page.evaluate(() => labelFaults(".arrows", ".explanation .panel")), []);
  await page.evaluate(() => {
    it.speed = 8;
  });
  await page.getByRole("button", { name: "Close" }).click();
  await until(page, () => it.world.time > 2 && inside(".arrows text").length > 0);
  assertClose(await widthShown(), 12, 0.05);
});
