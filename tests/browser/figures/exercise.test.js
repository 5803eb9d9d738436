// The first lesson's exercise, in which the reader writes the bounce.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { mirror } from "./arithmetic.js";
import { assertClose, SITE, visit } from "./figures.js";

const CALM = { reducedMotion: "reduce" };
const DOT = "const d = vx * nx + vy * ny;\n";

const verdictOf = (page) => page.locator(".exercise > [role=status]").textContent();

async function run(page, text) {
  await page.getByRole("textbox").fill(text);
  await page.getByRole("textbox").press("Control+Enter");
  return verdictOf(page);
}

const firstImpact = (page) =>
  page.locator(".exercise carom-scene").evaluate((scene) => {
    scene.reset();
    return scene.world.stepToImpact(5);
  });

test("the ball obeys the wrong rule, and then the right one, which is recognised", async (t) => {
  const page = await visit(t, pathToFileURL("dist/lesson.html").href, CALM);
  assert.match(await verdictOf(page), /only on a level floor/);
  const wrong = await firstImpact(page);
  assertClose(wrong.after[0], [0, -0.9 * wrong.before[0][1]]);

  await page.getByRole("button", { name: "Show an answer" }).click();
  await page.getByRole("textbox").fill(await page.locator(".exercise pre").innerText());
  await page.getByRole("button", { name: "Run" }).click();
  assert.match(await verdictOf(page), /^That is the bounce/);
  const { before, after, normal } = await firstImpact(page);
  assertClose(after[0], mirror(before[0], normal, 0.9));

  // Text that cannot run leaves the last rule in force.
  await run(page, "return [2 * nx, 2 * ny];");
  await run(page, "return [");
  assertClose((await firstImpact(page)).after[0], [2 * normal[0], 2 * normal[1]]);

  await page.reload();
  assert.equal(await page.getByRole("textbox").inputValue(), "return [");
  await page.getByRole("button", { name: "Start again" }).click();
  assert.equal(await page.getByRole("textbox").inputValue(), "return [vx, -e * vy];");
  assertClose((await firstImpact(page)).after[0], wrong.after[0]);
});

test("each mistake gets its message", async (t) => {
  const page = await visit(t, pathToFileURL("dist/lesson.html").href, CALM);
  const pushed = (factor) => `${DOT}return [vx - ${factor} * d * nx, vy - ${factor} * d * ny]`;
  for (const [text, message] of [
    ["", /returning two numbers/],
    ["return vx, vy", /returning two numbers/],
    ["return [vx vy]", /does not run/],
    ["return [(1 + e)vx, vy]", /a \* or a bracket/],
    [`function bounce(vx, vy, nx, ny, e) {\n${pushed("(1 + e)")}\n}`, /^That is the bounce/],
    [`double k = 1 + e; ${pushed("k")}`, /^That is the bounce/],
    ["return [vx, speed]", /speed is not defined/],
    ["return [vx, vy.y]", /returned \[4, undefined\]/],
    ["throw '<img src=x>'", /<img src=x>/],
    [`${DOT}return [vx - 2(d * nx), vy]`, /a \* or a bracket/],
    [`${DOT}return [vx - (1 + e)(d * nx), vy]`, /a \* or a bracket/],
    [`/* only while (s > 0),\nfor (any wall) */ ${pushed("(1 + e)")}`, /^That is the bounce/],
    [`${pushed("(1 + e)")} // function bounce(), while (s > 0)`, /^That is the bounce/],
    ["while /* ever */ (true) {}", /no loop/],
    ["while (true) {}", /no loop/],
    ["const f = () => f(); f()", /does not run/],
    ["return [vx, vy]", /unchanged/],
    [
      pushed("2"),
      /use e\. With v = \(4, −2\), n = \(0, 1\) and e = 0.5, it gives \(4, 2\) .* \(4, 1\)/,
    ],
    [pushed("1"), /give some back/],
    [pushed("e"), /1 \+ e/],
    [pushed("-(1 + e)"), /check a sign/],
    [`${DOT}return [e * (vx - 2 * d * nx), e * (vy - 2 * d * ny)]`, /whole velocity/],
    ["return [-vx, -vy]", /^Not yet/],
    [`// for (any wall)\n${pushed("(1 + e)").replaceAll("-", "−")}`, /^That is the bounce/],
  ]) {
    assert.match(await run(page, text), message, text);
  }
});

test("the engine never bounces in the reader's place without saying so", async (t) => {
  const page = await visit(t, pathToFileURL("dist/lesson.html").href, CALM);
  const wrongSign = `${DOT}return [vx + (1 + e) * d * nx, vy + (1 + e) * d * ny]`;
  assert.match(await run(page, wrongSign), /check a sign.*into a wall, the ball can only slide/);
  const { before, after, normal } = await firstImpact(page);
  assertClose(after[0], mirror(before[0], normal, 0));

  // No trial has the scene's restitution.
  await run(
    page,
    `if (e === 0.9) oops(); ${DOT}return [vx - (1 + e) * d * nx, vy - (1 + e) * d * ny]`,
  );
  await firstImpact(page);
  await page.getByText(/oops is not defined.*The engine made that bounce/).waitFor();
});

test("where a policy forbids running typed code, it says so", async (t) => {
  const page = await visit(t, `${SITE}/lesson.html`, CALM);
  assert.match(await run(page, "return [nx, ny]"), /policy forbids/);
});
