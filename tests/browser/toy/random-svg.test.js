// Whatever an SVG holds, it gives walls that fit the view or a refusal, and asks for nothing.
import assert from "node:assert/strict";
import { after } from "node:test";
import fc from "fast-check";
import { damagedWith, few, testProperties } from "../../fuzz/properties.js";
import { bundleOf } from "../../web/bundle.js";
import { launchChromium } from "../chromium.js";

const VIEW = [0, 0, 12, 8];
const MODULES = ["toy/svg/read", "toy/svg/walls", "engine/error", "engine/world"];

const browser = await launchChromium();
after(() => browser.close());
const page = await browser.newPage();
await page.addScriptTag({ content: await bundleOf(MODULES, { globalName: "source" }) });
const requests = [];
page.on("request", (request) => requests.push(request.url()));

const odd = fc.constantFrom("0", "-0", "1e-300", "1e300", "1e999", ".5.5", "NaN", "50%", "2em", "");
const number = fc.oneof(
  { weight: 30, arbitrary: fc.integer({ min: -20, max: 120 }) },
  { weight: 1, arbitrary: odd },
);
const spaced = (...parts) => fc.tuple(...parts).map((each) => each.join(" "));
const numbers = (count) => spaced(...Array(count).fill(number));
const word = (words) => fc.constantFrom(...words.split(" "));
const joined = (item) => few(item, 1).map((items) => items.join(" "));

const command = fc.oneof(
  spaced(word("M m L l T t"), numbers(2)),
  spaced(word("H h V v"), number),
  spaced(word("Q q S s"), numbers(4)),
  spaced(word("C c"), numbers(6)),
  spaced(word("A a"), numbers(3), word("0 1"), word("0 1"), numbers(2)),
  word("Z z"),
);
const call = (names, count) => fc.tuple(word(names), numbers(count)).map(([f, x]) => `${f}(${x})`);
const transform = fc.oneof(call("translate scale", 2), call("rotate skewX", 1), call("matrix", 6));
const attributes = (record, requiredKeys = []) =>
  fc.record(record, { requiredKeys }).map((each) =>
    Object.entries(each)
      .map(([name, value]) => `${name}="${value}"`)
      .join(" "),
  );
const common = attributes({
  id: word("a b c"),
  transform: joined(transform),
  fill: word("none red white url(paint.svg#a)"),
  "clip-path": word("none url(#a) url(#b)"),
  mask: word("none url(#c)"),
  stroke: word("none red red"),
  style: word("display:none opacity:0.5 stroke:red transform:scale(2) visibility:visible"),
});
const sized = (names) => Object.fromEntries(names.split(" ").map((name) => [name, number]));
const element = (name, own, content = fc.constant("")) =>
  fc
    .tuple(name, attributes(own, Object.keys(own)), common, content)
    .map(([tag, first, second, inner]) => `<${tag} ${first} ${second}>${inner}</${tag}>`);

const { content } = fc.letrec((tie) => ({
  content: joined(
    fc.oneof(
      { maxDepth: 3 },
      element(word("path"), { d: spaced(word("M"), numbers(2), joined(joined(command))) }),
      element(word("rect"), sized("x y width height rx")),
      element(word("circle ellipse"), sized("cx cy r rx ry")),
      element(word("line"), sized("x1 y1 x2 y2")),
      element(word("polygon polyline"), { points: joined(numbers(4)) }),
      element(word("use image"), { href: word("#a #b #c other.svg#a"), ...sized("x width") }),
      element(word("g defs switch clipPath mask"), {}, tie("content")),
      element(word("svg symbol"), { viewBox: numbers(4), ...sized("width") }, tie("content")),
    ),
  ),
}));
const files = fc
  .tuple(attributes({ viewBox: numbers(4), ...sized("width height") }), content)
  .map(([size, inner]) => `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${inner}</svg>`);

/** Runs in the page. Returns the walls as the engine has them, or none after a refusal. */
async function importWalls([file, view]) {
  let walls;
  try {
    walls = await source.wallsIn(view, (await source.readSvg(file)).contours, async () => {});
  } catch (error) {
    if (error instanceof source.CaromError) return [];
    throw error;
  }
  const world = new source.World({ walls });
  const pieces = world.walls().flatMap(({ id }) => world.pieces(id));
  world.dispose();
  return pieces.flatMap(({ start, end }) => [start, end]);
}

async function assertFitsOrRefused(file) {
  for (const [x, y] of await page.evaluate(importWalls, [file, VIEW])) {
    assert.ok(x >= VIEW[0] && y >= VIEW[1] && x <= VIEW[2] && y <= VIEW[3], `${x}, ${y}`);
  }
  assert.deepEqual(requests, []);
}

const scraps = fc.constantFrom(...'<>"/&#.,-e 09Mz', "&amp;", "<!--", "<![CDATA[");

testProperties({
  "any SVG gives walls within the view, or a refusal": [files, assertFitsOrRefused],
  "so does a damaged one": [damagedWith(scraps, files), assertFitsOrRefused],
});
