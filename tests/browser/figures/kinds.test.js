import assert from "node:assert/strict";
import { test } from "node:test";
import { add, degreesBetween, dot, mirror, scale, unit } from "./arithmetic.js";
import { assertClose, dragBy, dragUnits, handleAt, open, readRows, valuesOf } from "./figures.js";

const slide = (page, name, value) => page.getByRole("slider", { name }).fill(`${value}`);
const labelsOf = (page) => page.evaluate(() => inside(".drawing text").map((it) => it.textContent));

test("reflection: the worked example, its stages, and a wall that turns", async (t) => {
  const page = await open(
    t,
    '<carom-figure kind="reflection" incident="4,-2" normal="0,1"></carom-figure>',
  );
  assert.deepEqual((await valuesOf(page)).reflected, [4, 2]);
  assert.deepEqual(await page.evaluate(readRows), [
    "I = (4, −2)",
    "n = (0, 1)",
    "I′ = (−I·n)n = (0, 2)",
    "L = I + I′ = (4, 0)",
    "R = L + I′ = (4, 2)",
  ]);
  for (const [i, symbols] of ["I n", "I I′ n", "I I′ L n", "I I′ L R n"].entries()) {
    await slide(page, "Stage", i + 1);
    assert.equal([...new Set(await labelsOf(page))].sort().join(" "), symbols);
    assert.equal((await page.evaluate(readRows)).filter(Boolean).length, i + 2);
  }

  await dragUnits(page, "incident", [2, 1]);
  await dragUnits(page, "normal", [0, -3]);
  const { incident, normal, shadow, tangential, reflected } = await valuesOf(page);
  assert.deepEqual(incident, [2, -3]);
  assertClose(normal, unit([-1, 1]));
  assertClose(shadow, [-2.5, 2.5]);
  assertClose(tangential, [-0.5, -0.5]);
  assertClose(reflected, [-3, 2]);
  assert.equal((await page.evaluate(readRows))[4], "R = L + I′ = (−3, 2)");
});

test("angles: each wall has its rule, and restitution breaks it", async (t) => {
  const page = await open(t, '<carom-figure kind="angles"></carom-figure>');
  assert.equal((await page.evaluate(readRows))[3], "φ = 360° − θ = 45°");
  await slide(page, "Restitution", 0.5);
  assert.deepEqual((await page.evaluate(readRows)).slice(0, 2), ["α = 45°", "β = 63.4°"]);
  let values = await valuesOf(page);
  assertClose([values.rule, values.headingOut], [45, degreesBetween([1, 0], [2, 1])], 1e-6);

  await slide(page, "Restitution", 1);
  await dragUnits(page, "normal", [3, -3]);
  await dragUnits(page, "incident", [0, -1]);
  values = await valuesOf(page);
  const angle = degreesBetween([3, -2], [1, 0]);
  assert.deepEqual(values.normal, [-1, 0]);
  assertClose([values.angleIn, values.angleOut], [angle, angle]);
  assertClose([values.headingIn, values.headingOut], [360 - angle, 180 + angle], 1e-6);
  assert.equal((await page.evaluate(readRows))[3], "φ = 180° − θ + 360° = 213.7°");
});

test("angles: the rule's sum is true as printed, for any wall and heading", async (t) => {
  const page = await open(t, '<carom-figure kind="angles"></carom-figure>');
  for (const normal of ["0,1", "-0.173648,0.984808", "1,0", "3,4", "0,-1"]) {
    for (const incident of ["2.7,-3.1", "-3,-1", "3,0", "-1,2", "0,-2"]) {
      await page.evaluate((inputs) => Object.assign(it, inputs).updateComplete, {
        normal,
        incident,
      });
      const [, , heading, rule] = await page.evaluate(readRows);
      const [, sum, result] = rule.replace("θ", heading.split(" = ")[1]).split(" = ");
      const terms = sum
        .replaceAll("− ", "-")
        .match(/-?[\d.]+/g)
        .map(Number);
      assertClose(
        terms.reduce((a, b) => a + b),
        Number.parseFloat(result),
        0.11,
      );
    }
  }
});

test("angles: a label stays by its angle when the rule's line runs down the middle", async (t) => {
  const page = await open(t, '<carom-figure kind="angles" restitution="0"></carom-figure>');
  const [label, wedge] = await Promise.all(
    ["text", "path"].map((tag) => page.locator(`${tag}.is-angleOut`).boundingBox()),
  );
  // The wedge is a quarter circle, with its centre at the bottom left.
  const reach = Math.hypot(label.x - wedge.x, label.y + label.height - wedge.y - wedge.height);
  assert.ok(reach < wedge.width + 20, `${reach} ${wedge.width}`);
});

test("normal: it is the quarter turn over the length", async (t) => {
  const page = await open(t, '<carom-figure kind="normal" from="0,0" to="2,1"></carom-figure>');
  await dragUnits(page, "from", [-1, -2]);
  await dragUnits(page, "to", [1, 0]);
  const { direction, perpendicular, length, normal } = await valuesOf(page);
  assertClose([...direction, ...perpendicular, length, ...normal], [4, 3, -3, 4, 5, -0.6, 0.8]);
});

test("projection: the shadow on a line", async (t) => {
  const page = await open(t, '<carom-figure kind="projection" point="2,3"></carom-figure>');
  await dragUnits(page, "point", [-5, -1]);
  await dragUnits(page, "direction", [1, -2]);
  const { point, direction, factor, projection } = await valuesOf(page);
  assertClose([...point, ...direction], [-3, 2, 3, -1]);
  assertClose([factor, ...projection], [-1.1, -3.3, 1.1]);
});

test("distance: it has a sign, and only a ball that went in is mirrored", async (t) => {
  const page = await open(t, '<carom-figure kind="distance" from="-3,-1" to="3,0"></carom-figure>');
  await dragUnits(page, "to", [-2, 2]);
  await slide(page, "Radius", 0.5);
  const normal = [-0.6, 0.8];
  const distance = dot(add([1, -2], [-3, -1], -1), normal) - 0.5;
  let values = await valuesOf(page);
  assertClose(values.distance, distance);
  assertClose(values.mirrored, add([1, -2], normal, -2 * distance));

  await dragUnits(page, "point", [-4, 4]);
  values = await valuesOf(page);
  assertClose([values.distance, ...values.mirrored], [1.9, -3, 2]);
  assert.equal((await page.evaluate(readRows))[3], "P′ = P = (−3, 2)");
});

test("restitution: the impulse, the level wall's shortcut, and a ball that leaves", async (t) => {
  const page = await open(t, '<carom-figure kind="restitution" incident="4,-2"></carom-figure>');
  await dragUnits(page, "incident", [2, 1]);
  await slide(page, "Restitution", 0.25);
  let values = await valuesOf(page);
  assertClose([values.speed, ...values.impulse, ...values.reflected], [3, 0, 3.75, 2, 0.75]);
  assert.equal((await page.evaluate(readRows))[4], "R = (I.x, −e I.y) = (2, 0.75)");

  await dragUnits(page, "normal", [0, -3]);
  assertClose((await valuesOf(page)).reflected, mirror([2, -3], [-1, 1], 0.25));
  assert.equal((await page.evaluate(readRows))[4], "");

  await dragUnits(page, "incident", [4, -4]);
  values = await valuesOf(page);
  assertClose([...values.impulse, ...values.reflected], [0, 0, -2, 1]);
  assert.match(await page.getByRole("status").textContent(), /leaving/);
});

test("curve: the normal is square to the edge, on the hill and in the hollow", async (t) => {
  const page = await open(t, '<carom-figure kind="curve" point="-3,1"></carom-figure>');
  const heightAt = (x) => Math.sign(x) * (4 - Math.sqrt(25 - (Math.abs(x) - 3) ** 2));
  let x = -3;
  for (const shift of [2, 3, 2]) {
    await dragUnits(page, "point", [shift, 0]);
    x += shift;
    const { point, normal, incident, reflected } = await valuesOf(page);
    const slope = (heightAt(x + 1e-5) - heightAt(x - 1e-5)) / 2e-5;
    assertClose(point, [x, heightAt(x)]);
    assertClose(normal, unit([-slope, 1]), 1e-6);
    assertClose(reflected, mirror(incident, [-slope, 1]), 1e-6);
  }
  await dragUnits(page, "incident", [-1, 0]);
  assertClose((await valuesOf(page)).incident, [2.5, -2.5], 0.11);
});

test("curve: the normal starts at its point, at any width and in any pose", async (t) => {
  const page = await open(t, '<carom-figure kind="curve"></carom-figure>');
  for (const width of [300, 800]) {
    await page.setViewportSize({ width, height: 600 });
    for (const incident of ["1.5,-2.5", "0,-3", "-0.6,-2", "4,-1"]) {
      for (const point of ["-3,0", "-1.5,0", "2,0"]) {
        await page.evaluate((inputs) => Object.assign(it, inputs) && nextFrames(), {
          point,
          incident,
        });
        const [{ x, y }] = await page.evaluate(
          () => arrowsDrawn().find(({ name }) => name === "is-normal").points,
        );
        assertClose([x, y], await handleAt(page, "point"), 0.5);
      }
    }
  }
});

test("plane: some stop of the Turn slider lines all the arrows up", async (t) => {
  const page = await open(t, '<carom-figure kind="plane"></carom-figure>');
  /** Runs in the page: pixels from the line of I to the furthest end of an arrow. */
  const widthOfArrows = () => {
    const ends = arrowsDrawn().map(({ name, points }) => [name, points[0], points.at(-1)]);
    const [, a, b] = ends.find(([name]) => name === "is-incident");
    const gapOf = ({ x, y }) => Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x));
    const gaps = ends.flatMap(([, ...points]) => points.map(gapOf));
    return Math.max(...gaps) / Math.hypot(b.x - a.x, b.y - a.y);
  };
  const slider = page.getByRole("slider", { name: "Turn" });
  for (const inputs of [{}, { incident: [2.3, -2, -1.1], normal: [0.3, 1, 0.2] }]) {
    await page.evaluate((it) => Object.assign(window.it, it).updateComplete, inputs);
    await slider.press("Home");
    const widths = [];
    for (let stop = 0; stop < 72; stop++) {
      await slider.press("ArrowRight");
      widths.push(await page.evaluate(widthOfArrows));
    }
    assert.equal(widths.filter((width) => width < 1).length, 2, `${widths}`);
    assert.equal((await valuesOf(page)).turn, 180);
  }
});

test("plane: handles move in the view's own plane, and turning changes no number", async (t) => {
  const page = await open(t, '<carom-figure kind="plane" turn="0" tilt="0"></carom-figure>');
  await dragBy(page, "incident", [45, -45]);
  let values = await valuesOf(page);
  assertClose(values.incident, [2, -3, 1], 0.11);

  await slide(page, "Turn", 90);
  assert.deepEqual((await valuesOf(page)).reflected, values.reflected);
  await dragBy(page, "normal", [70, 20]);
  values = await valuesOf(page);
  const { incident, normal } = values;
  assert.ok(normal[0] === 0 && normal[2] < -0.3, `${normal}`);
  assertClose(Math.hypot(...normal), 1);
  assertClose(values.shadow, scale(normal, -dot(incident, normal)));
  assertClose(values.reflected, mirror(incident, normal));
});

test("methods: each fault really happens, and the exact method has none", async (t) => {
  const page = await open(t, '<carom-figure kind="methods" paused></carom-figure>');
  const verdicts = (await labelsOf(page)).filter((_, i) => i % 2);
  assert.deepEqual(verdicts, ["sticks", "gains energy, 14.3 J", "tunnels", "2.5 J"]);
  // In ball widths above each floor, at the end.
  const [stuck, , through, exact] = await page.evaluate(() =>
    inside("path:is(.ball, .is-away)").map((ball, i) => {
      const { y, height } = ball.getBBox();
      return (inside("path.wall")[i].getBBox().y - y - height / 2) / height;
    }),
  );
  assert.ok(
    stuck < 0.4 && stuck > -1 && through < -1 && exact >= 0.49,
    `${[stuck, through, exact]}`,
  );

  await dragBy(page, "drop", [0, 25]);
  await slide(page, "Restitution", 1);
  await slide(page, "Steps", 20);
  const values = await valuesOf(page);
  assert.ok(values.drop < 1.6);
  assertClose(values.exact, 0.5 + 9.81 * values.drop);
  assert.ok(values.mirror > values.exact + 1);
});

test("a ball that comes from behind a wall is never drawn inside the ground", async (t) => {
  const page = await open(t, "<carom-figure></carom-figure>");
  for (const kind of ["angles", "reflection", "curve"]) {
    for (const rise of [-2, 2]) {
      const inGround = await page.evaluate(
        async (attributes) => {
          await Object.assign(it, attributes).updateComplete;
          const ways = arrowsDrawn().filter(({ name }) => /incident|reflected/.test(name));
          const [ground] = inside("path.area");
          return ways.map(({ points }) =>
            ground.isPointInFill(
              DOMPoint.fromPoint(points[points.length >> 1]).matrixTransform(
                ground.getScreenCTM().inverse(),
              ),
            ),
          );
        },
        { kind, incident: [1, rise] },
      );
      assert.deepEqual(inGround, [false, false], `${kind} ${rise}`);
      assert.equal(/behind/.test(await page.getByRole("status").textContent()), rise > 0);
    }
  }
});
