import assert from "node:assert/strict";
import { test } from "node:test";
import { parseScene, World } from "carom";
import { assertRefused } from "../engine/checks.js";

const SCENE = { title: "Rampe élevée 🎱", balls: [{ position: [0.1, 1 / 3], label: "</script>" }] };
const TEXT = JSON.stringify(SCENE);

const utf16 = (text) => Buffer.from(text, "utf16le");
const INDENTED = JSON.stringify(SCENE, null, 2);

for (const [form, source] of Object.entries({
  text: TEXT,
  "an ArrayBuffer": new TextEncoder().encode(TEXT).buffer,
  "a byte-order mark": `\uFEFF${TEXT}`,
  "UTF-8 with a mark": Buffer.from(`\uFEFF${TEXT}`),
  "UTF-16LE with a mark": utf16(`\uFEFF${TEXT}`),
  "UTF-16BE with a mark": utf16(`\uFEFF${TEXT}`).swap16(),
  "comments and old Mac line ends": `// "A"\r/* [\r */${INDENTED.replaceAll("\n", "//\r")}`,
  "a number at the end of a comment": `/* version 1*/${TEXT}`,
  "trailing commas": TEXT.replace(/[\]}]/g, ",$&"),
  "no-break spaces": INDENTED.replaceAll("  ", "\u00a0"),
  "a Markdown fence": `\r\n\`\`\`json\r\n${INDENTED}\r\n\`\`\`\r\n`,
  "keys in capitals": TEXT.replace(/"\w+":/g, (key) => key.toUpperCase()),
  "numbers in quotes": TEXT.replace(/0\.\d+/g, '"$&"'),
})) {
  test(`${form} gives the clean scene`, () => assert.deepEqual(parseScene(source), SCENE));
}

test("keys come back in their own case, and text that looks like a number stays text", () => {
  const text = `{"Version": "1", "title": "1984", "rollingresistance": " .5",
    "Balls": [{"position": ["−1", 2], "LABEL": "8", "color": "123", "InertiaFactor": 1}]}`;
  assert.deepEqual(parseScene(text), {
    version: 1,
    title: "1984",
    rollingResistance: 0.5,
    balls: [{ position: [-1, 2], label: "8", color: "123", inertiaFactor: 1 }],
  });
});

test("numbers are read as people type them, between any spaces and comments", () => {
  const text = `{"gravity":\u00a0[−.5\u00a0,\u2003+1.e1/**/],"friction":.5//\n,"balls":[\u00a0]}`;
  assert.deepEqual(parseScene(text), { gravity: [-0.5, 10], friction: 0.5, balls: [] });
});

test("a word is taken in any case, and both sides are the same as no solid side", () => {
  const wall = { center: [0, 0], radius: 1 };
  const span = { from: [0, 1], to: [1, 0] };
  const angle = { at: [0, 0], ...span };
  const sceneWith = (sides, kinds) => ({
    walls: sides.map((solidSide) => (solidSide ? { ...wall, solidSide } : wall)),
    notes: [span, angle].map((note, i) => ({ ...note, kind: kinds[i] })),
  });
  const typed = sceneWith(["LEFT", " Right ", "both", "Both"], ["Ruler", "ANGLE"]);
  const clean = sceneWith(["left", "right", "", ""], ["ruler", "angle"]);
  assert.deepEqual(parseScene(JSON.stringify(typed)), clean);
  assert.deepEqual(new World(typed).toScene(), new World(clean).toScene());
});

test("more than 5,000 balls on one spot are refused", () => {
  const heap = (count) => Array.from({ length: count }, (_, i) => ({ position: [i * 1e-6, 0] }));
  assert.equal(parseScene(JSON.stringify({ balls: heap(5000) })).balls.length, 5000);
  assertRefused(
    () => parseScene(JSON.stringify({ balls: heap(6000) })),
    "too-large",
    "balls[5000]",
  );
  assertRefused(() => new World({ balls: heap(6000) }), "too-large", "balls[5000]");
});

// Any of these would take hours if a pattern went back over the text for each character.
for (const unit of [" ", "\n", "`", "\\", '\\"', "/*", "/* ", "//\n", "1", "1.", '"']) {
  test(`a million of ${JSON.stringify(unit)} are refused`, () => {
    for (const start of ["", '"', '{"friction": "']) {
      assert.throws(() => parseScene(`${start}${unit.repeat(1e6)}x"}`), { name: "CaromError" });
    }
  });
}

for (const [source, message] of [
  [" \n", /the text is empty/],
  [new Uint8Array(), /the text is empty/],
  ["\n<!DOCTYPE html><title>404</title>", /^line 2, column 1: this is HTML, perhaps an error page/],
  ['<svg viewBox="0 0 1 1"/>', /^line 1, column 1: this is SVG or other XML, not a Carom scene/],
  ['{"balls": [{"position": [1, 2}]}', /^line 1, column 30: put a comma or \] here \(got "}"\)/],
  [utf16("{}"), /save the file as UTF-8/],
  [utf16("{}").swap16(), /save the file as UTF-8/],
  [Buffer.from('{"title": "é"}', "latin1"), /save the file as UTF-8/],
  ['{"friction": 1 2}', /column 16: put a comma or } here/],
  ['{"friction": -.5.}', /column 14: put a value here \(got "-.5."\)/],
  ['{"walls": [,]}', /put a value here/],
  ['{"plot": ["A.y"]}', /^plot: must be text/],
  ["{“title”: “Ramp”}", /^line 1, column 2: curly/],
  ['{"title": "Ramp”}', /curly/],
  ["{'friction': 1}", /single quotes/],
  ['{"friction": 0,5}', /^line 1, column 16: .*decimal comma/],
  ['{"friction": "0,5"}', /^friction: .*decimal comma/],
  ['{"gravity": [0, -9,81]}', /^gravity: .*decimal comma/],
  ['{"gravity": [1,05]}', /decimal comma/],
  ['{"friction": NaN}', /"NaN" is not a finite number/],
  ['{"friction": null}', /^friction: must be a finite number \(got null\)/],
  ['{"friction": ""}', /^friction: must be a finite number \(got ""\)/],
  ['{"friction": 1, "Friction": 0}', /^line 1, column 17: the key "Friction" is repeated/],
  ['{"balls": [{"position": [0, 0], "Colour": ""}]}', /^balls\[0\]: .*"Colour" .*is "color"/],
  ['```json\r{\r"title": "C:\\x"}\r```', /^line 3, column 10: put text in two quotes/],
  ["{friction: 1}", /put a key in quotes here/],
  ["{} {}", /^line 1, column 4: put nothing more/],
  ['{"VERSION": "4", "springs": []}', /^version: this scene is version 4/],
]) {
  test(`the cause is named for ${JSON.stringify(source)}`, () => {
    assert.throws(() => parseScene(source), { name: "CaromError", message });
  });
}

test("a running world can be saved as JSON and loaded again", () => {
  const world = new World({ ...SCENE, emitters: [{ position: [3, 3], ball: { color: "red" } }] });
  world.step(1.234);
  const saved = world.toScene();
  assert.deepEqual(new World(parseScene(JSON.stringify(saved))).toScene(), saved);
});

test("a message gives the place, the fault and the mend", () => {
  const balls = [{ position: [0, 0] }, { position: [1, 0] }, { position: [2, 0], restitution: 3 }];
  assert.equal(
    assertRefused(() => new World({ balls }), "bad-restitution"),
    "balls[2].restitution: must be from 0 to 1 (got 3).",
  );
  const message = assertRefused(() => parseScene('{"gravty": [0, 0]}'), "unknown-key", "scene");
  assert.match(message, /"gravty" \(the nearest is "gravity"\); use one of .*walls/);
});

for (const [code, place, source] of [
  ["bad-json", "line 1, column 1", ""],
  ["bad-json", "line 1, column 1", "<!doctype html>"],
  ["bad-json", "line 3, column 3", '{\n  "friction": 1\n  "title": ""\n}'],
  ["bad-json", "line 1, column 14", '{"friction": NaN}'],
  ["bad-json", "line 1, column 17", '{"friction": 1, "friction": 0}'],
  ["bad-json", "line 1, column 12", '{"walls": ['],
  ["bad-json", "line 1, column 33", "[".repeat(100_000)],
  ["bad-encoding", "scene", new Uint8Array([0x7b, 0xff, 0x7d])],
  ["bad-type", "scene", "[]"],
  ["bad-type", "scene", "null"],
  ["bad-type", "scene", SCENE],
  ["bad-type", "version", '{"version": 0}'],
  ["bad-type", "friction", '{"friction": null}'],
  ["bad-type", "walls", '{"walls": {}}'],
  ["bad-type", "walls[0].points[1]", '{"walls": [{"points": [[0, 0], [1]]}]}'],
  ["not-finite", "friction", '{"friction": 1e999}'],
  ["missing-value", "walls[0].radius", '{"walls": [{"center": [0, 0]}]}'],
  ["unknown-key", "scene", '{"__proto__": {"friction": 1}}'],
  ["unknown-key", "scene", '{"constructor": 1}'],
  ["newer-version", "version", '{"springs": [], "version": 4}'],
  ["bad-view", "view", '{"view": [0, 0, 0, 1]}'],
  ["bad-rolling-resistance", "rollingResistance", '{"rollingResistance": -1}'],
  ["gravity-on-table", "gravity", '{"tableFriction": 0.1, "gravity": [0, -1]}'],
  ["bad-mass", "emitters[0].ball.mass", '{"emitters": [{"position": [0,0], "ball": {"mass": 0}}]}'],
]) {
  test(`${code}: ${JSON.stringify(source).slice(0, 60)}`, () => {
    assertRefused(() => parseScene(source), code, place);
  });
}
