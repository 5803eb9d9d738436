import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { World } from "carom";
import { dropFile, expectAlert, openFile, storedScenes } from "./menu.js";
import { inFile, RULERS, svgOf, textOf } from "./svg/cases.js";
import { drawingOf, openToy, press, SHEET, until } from "./toy.js";

const BOWL_PATH = resolve("tests/browser/toy/svg/bowl.svg");
const BOWL = readFileSync(BOWL_PATH, "utf8");

/** The walls that a file adds, which are then undone. */
async function wallsOf(page, content) {
  await openFile(page, "drawing", content);
  await until(page, () => toy.scene.walls || document.querySelector("[role=alert]"));
  assert.deepEqual(await page.getByRole("alert").allInnerTexts(), []);
  const { walls } = await drawingOf(page);
  await page.keyboard.press("Control+z");
  assert.equal((await drawingOf(page)).walls, undefined);
  return walls;
}

async function besideRulers(page, content) {
  return (await wallsOf(page, svgOf(RULERS + content))).slice(2);
}

function piecesOf(wall) {
  const world = new World();
  return world.pieces(world.addWall(wall));
}

test("an SVG is opened, dropped or pasted as one edit, upright in the view", async (t) => {
  const page = await openToy(t, {
    scene: SHEET,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const walls = await wallsOf(page, BOWL);
  const [bowl, peg] = walls;
  assert.equal(walls.length, 2);
  assert.deepEqual(peg, { center: [6, 6.8], radius: 0.4 });
  assert.deepEqual([bowl.points[0], bowl.points.at(-1), bowl.smooth], [[2, 4.8], [10, 4.8], true]);

  await dropFile(page, BOWL_PATH);
  await until(page, () => toy.scene.walls);
  await page.evaluate((text) => navigator.clipboard.writeText(text), BOWL);
  await page.keyboard.press("Control+v");
  await page.getByText("walls are in the scene already").waitFor();
  assert.deepEqual(
    (await storedScenes(page)).map((scene) => scene.walls),
    [walls],
  );
  await press(page, "Undo");
  await page.keyboard.press("Control+v");
  await press(page.getByRole("status").filter({ hasText: "The SVG added 2 walls" }), "Undo");
  assert.deepEqual(await drawingOf(page), SHEET);

  const forms = [
    `\uFEFF\n${BOWL.replaceAll("\n", "\r\n")}`,
    Buffer.from(`\uFEFF${BOWL.replace("UTF-8", "UTF-16")}`, "utf16le"),
    Buffer.from(BOWL.replace("UTF-8", "ISO-8859-1").replace(">Bowl", ">Écuelle"), "latin1"),
    BOWL.replace("<svg", '<!DOCTYPE svg [<!ENTITY ink "#000">]><svg').replace(":#000", ":&ink;"),
    BOWL.replace(/ xmlns=".*?"/, ""),
  ];
  for (const form of forms) assert.deepEqual(await wallsOf(page, form), walls);

  // With no kinks, a ball slides down one side and as high up the other.
  const world = new World({ walls: [bowl], restitution: 0, balls: [{ position: [2.3, 4.2] }] });
  world.step(0.5);
  const before = world.energy().total;
  world.step(10);
  assert.ok(Math.abs(world.energy().total / before - 1) < 1e-6);
});

test("an SVG that has landed in a scene can be moved to a blank sheet", async (t) => {
  const page = await openToy(t);
  const welcome = await drawingOf(page);
  await openFile(page, "bowl.svg", BOWL);
  await press(page, "Use a blank sheet");
  await until(page, () => toy.scene.walls);
  const { walls, balls } = await drawingOf(page);
  assert.deepEqual([walls.length, balls, (await storedScenes(page)).length], [2, undefined, 1]);
  await press(page.getByRole("status"), "Undo");
  await press(page, "Undo");
  assert.deepEqual(await drawingOf(page), welcome);
});

test("corners stay sharp, lines straight and curves true", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  const [ramp, ellipse, pill, valley, dome] = await besideRulers(
    page,
    `<path d="M5 5L35 15L60 15Q70 35 80 15L95 10" fill="none" stroke="red"/>
    <circle r="10" transform="translate(50 45) scale(3 1)"/>
    <rect x="5" y="20" width="60" height="4" rx="9" ry="2"/>
    <clipPath id="c"><rect x="5" y="5" width="90" height="45"/></clipPath>
    <g clip-path="url(#c)"><path d="M-150 -1960Q50 2040 250 -1960" fill="none" stroke="red"/>
    <circle cx="50" cy="55" r="25"/></g>`,
  );
  const heightOfRamp = (x) => {
    if (x < 60) return Math.min(5 + (x - 5) / 3, 15);
    return x < 80 ? 25 - (x - 70) ** 2 / 10 : 15 - (x - 80) / 3;
  };
  const gaps = new Map([
    [valley, ([x, y]) => (40 - (x - 50) ** 2 / 20 - y) / Math.hypot(1, (x - 50) / 10)],
    [dome, ([x, y]) => Math.max(Math.hypot(x - 50, y - 55) - 25, y - 50)],
    [ramp, ([x, y]) => y - heightOfRamp(x)],
    [ellipse, ([x, y]) => 10 * (Math.hypot((x - 50) / 30, (y - 45) / 10) - 1)],
    [pill, ([x, y]) => 2 * (Math.hypot(Math.max(Math.abs(x - 35) - 21, 0) / 9, (y - 22) / 2) - 1)],
  ]);
  for (const [wall, gapAt] of gaps) {
    for (const { start, end, curvature } of piecesOf(wall)) {
      const chord = [end[0] - start[0], end[1] - start[1]];
      const bulge = (curvature * Math.hypot(...chord)) / 8;
      const middle = [
        start[0] + chord[0] / 2 + bulge * chord[1],
        start[1] + chord[1] / 2 - bulge * chord[0],
      ];
      // A unit of the file is 10 pixels, so this is half of one.
      for (const point of [start, middle].map(inFile))
        assert.ok(Math.abs(gapAt(point)) < 0.05, `${point}`);
    }
  }
  assert.deepEqual([ellipse.closed, ellipse.smooth, pill.closed], [true, true, true]);
});

test("the background is left out, and the notice names what else was", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  const peg = '<circle cx="50" cy="30" r="5"/>';
  const backgrounds = `<path d="M0 0H100V64H0z" fill="red"/><rect width="100" height="64" rx="4" fill="#eee"/>
    <ellipse cx="50" cy="30" rx="30" ry="20" fill="#eee"/>`;
  const frame = '<rect width="100" height="64" fill="none" stroke="red"/>';
  const walls = await wallsOf(page, svgOf(backgrounds + peg + frame));
  assert.equal(textOf(walls), "circle 50,30 5; closed 0,0 0,64 100,0 100,64");
  assert.equal((await wallsOf(page, svgOf(`<g fill="white">${peg}</g>`))).length, 1);

  const cave = '<path d="M-9 -9H109V73H-9zM20 20H80L50 50z" fill="none" stroke="red"/>';
  assert.equal((await wallsOf(page, svgOf(cave))).length, 2);

  await openFile(page, "file", svgOf(`${peg}<text y="9">A</text><use href="other.svg#a"/>`));
  await page
    .getByText("added 1 wall to this scene. It left out text and links to other files.")
    .waitFor();
  assert.equal(await page.locator("iframe").count(), 0);
});

test("a style sheet may give a path its data", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  const content = `<style>#p { d: path("M10 10H30V20z") }</style><path id="p" d="M1 1H9V9z"/>`;
  assert.equal(textOf(await besideRulers(page, content)), "closed 10,10 30,10 30,20");
});

test("entities may stand for shapes, and for each other", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  const entities = `<!ENTITY r "5"><!ENTITY peg "<circle cy='30' r='&r;'/>">`;
  const content = `${RULERS}<g transform="translate(50)">&peg;</g>`;
  const walls = await wallsOf(page, `<!DOCTYPE svg [${entities}]>${svgOf(content)}`);
  assert.equal(textOf(walls.slice(2)), "circle 50,30 5");
});

test("an SVG runs no script and causes no request", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const missing = new URL("missing", page.url()).href;
  const content = `${RULERS}<script>window.hasRun = true</script><script href="${missing}.js"/>
    <style>@import url(${missing}.css); path { fill: url(${missing}.svg#a) }</style>
    <image href="${missing}.png" onerror="window.hasRun = true"/><use href="${missing}.svg#a"/>
    <style>@font-face { font-family: f; src: url(${missing}.woff) } text { font-family: f }
      svg { background: url("${missing}.jpg"); cursor: url(${missing}.cur), auto }</style><text>A</text>
    <filter id="f"><feImage href="${missing}.webp"/></filter><g filter="url(#f)" mask="url(${missing}.svg#m)"/>
    <image><set attributeName="href" to="${missing}.bmp"/></image>
    <g onload="window.hasRun = true" style="fill: url(${missing}.svg#b)"/>
    <foreignObject><img xmlns="http://www.w3.org/1999/xhtml" src="${missing}.gif"/></foreignObject>`;
  const prologue = `<?xml-stylesheet href="${missing}.css"?><!DOCTYPE svg SYSTEM "${missing}.dtd">`;
  assert.equal((await wallsOf(page, prologue + svgOf(content))).length, 2);
  assert.deepEqual([requests, await page.evaluate(() => window.hasRun)], [[], undefined]);
});

test("an SVG that is too much, or any other foreign file, is told why and changes nothing", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  const copies = (levels, each) =>
    svgOf(
      `<defs><g id="0"/>${Array.from({ length: levels }, (_, i) => `<g id="${i + 1}">${`<use href="#${i}"/>`.repeat(each)}</g>`)}</defs><use href="#${levels}"/>`,
    );
  const FOREIGN = /It is not a Carom scene/;
  for (const [content, message] of [
    [svgOf('<rect width="100" height="64"/><text>A</text>'), /holds only text/],
    [svgOf(""), /shows no shapes/],
    [BOWL.slice(0, -40), /damaged or cut short at line 8/],
    [svgOf('<g id="a"><use href="#a"/></g>'), /more than 10 deep/],
    [copies(9, 10), /more than 20,000 elements/],
    [svgOf(`<path d="M0 0${"h1v1".repeat(10001)}"/>`), /more than 20,000 lines/],
    [svgOf("<g>".repeat(300) + "</g>".repeat(300)), /more than 200 deep/],
    [svgOf(`<path id="p" d="M0 0${" ".repeat(1e6)}"/>${'<use href="#p"/>'.repeat(9)}`), /2 MB of/],
    [svgOf(`<style>${"g{fill:red}".repeat(2001)}</style>`), /more than 2,000 style rules/],
    [
      svgOf(
        '<clipPath id="c"><rect width="9" height="9" clip-path="url(#c)"/></clipPath><circle r="9" clip-path="url(#c)"/>',
      ),
      /more than 200 deep/,
    ],
    [
      svgOf(
        `<mask id="m"><rect width="100" height="64" fill="white"/>${Array.from({ length: 300 }, (_, i) => `<circle cx="${3 + 4 * (i % 20)}" cy="${3 + 4 * Math.floor(i / 20)}" r="1.9"/>`)}</mask><rect width="90" height="64" mask="url(#m)"/>`,
      ),
      /mask with too many holes/,
    ],
    [`<!DOCTYPE svg [<!ENTITY a "&b;"><!ENTITY b "&a;">]>${svgOf("&b;")}`, /XML entity/],
    [
      `<!DOCTYPE svg [<!ENTITY e0 "a">${Array.from({ length: 9 }, (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`).join("")}]>${svgOf("&e9;")}`,
      /10 MB/,
    ],
    [`<!DOCTYPE svg [<!ENTITY a "${"a".repeat(1e4)}">]>${svgOf("&a;".repeat(1e4))}`, /10 MB/],
    [svgOf(" ".repeat(10e6)), /larger than 10 MB/],
    ["x;y\n1,5;2\n", FOREIGN],
    ['{"type": "sketch", "version": 2, "elements": [{"x": 1, "angle": 0}]}', FOREIGN],
    ['{"version": "1.0.0", "scripts": {}}', FOREIGN],
    ['{"name": "x"}', FOREIGN],
    ['{"color": "red", "text": "x"}', FOREIGN],
    ["v1.H4sIAAAA", /cannot be opened\. It seems cut short/],
    ["[[0, 1], [2, 3]]", FOREIGN],
    ["<!doctype html><html><svg></svg></html>", FOREIGN],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff, 0]), FOREIGN],
    ['{"version": 9, "balls": [{"position": [0, 0]}], "a": 1, "b": 2}', /version 9.*newer Carom/],
    ['{"gravty": [0, -1]}', /the nearest is "gravity"/],
  ]) {
    await openFile(page, "file", content);
    await expectAlert(page, message);
  }
  assert.deepEqual(await drawingOf(page), SHEET);
});
