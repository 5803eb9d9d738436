import assert from "node:assert/strict";
import { test } from "node:test";
import source from "./source.js";

const { readPlot, writePlot } = source;
const labelsIn = (text) => readPlot(text).quantities.map(({ label }) => label);

test("a list of quantities may be typed in many ways", () => {
  for (const text of ["A.y energy", " A.Y,Energy; ", "A.y\n energy A.y", '"A".y energy speeds']) {
    assert.deepEqual(labelsIn(text), ["A.y", "energy"], text);
  }
  assert.deepEqual(labelsIn("time red ball.x v1.2.y"), ["time", "red ball.x", "v1.2.y"]);
  assert.deepEqual(labelsIn("none"), []);
});

test("any name comes back from the attribute that was written for it", () => {
  for (const name of ["a, b", 'the "big" one', "energy ball", "1.5", "球", "a;b", "a~b", '"']) {
    const quantities = [{ name, field: "vx", unit: "m/s", label: `${name}.vx` }];
    const plotted = { quantities, pairs: [[quantities[0], quantities[0]]], hasSpeeds: true };
    assert.deepEqual(readPlot(writePlot(plotted)), plotted);
  }
});

test("a pair may have spaces round its ~, and needs a quantity on each side", () => {
  for (const text of ["red ball.vy~A.y energy", "energy, red ball.VY ~ A.y"]) {
    const { quantities, pairs } = readPlot(text);
    assert.deepEqual(
      [...pairs[0], ...quantities].map(({ label }) => label),
      ["red ball.vy", "A.y", "energy"],
    );
  }
  for (const text of ["A.vy~", "~A.y", "A.x~~A.y", "A.x~A.y~A.vx"]) {
    assert.throws(() => readPlot(text), { code: "bad-attribute", message: /each side of ~/ }, text);
  }
  assert.throws(() => readPlot("enrgy~time"), { message: /nearest is "energy"/ });
  assert.throws(() => readPlot("speeds~time"), { code: "unknown-word" });
});
