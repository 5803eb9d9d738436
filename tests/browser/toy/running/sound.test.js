import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../../../engine/checks.js";
import { gas } from "../../../scenes.js";
import { load, openToy, press, SHEET, until, wallThrough } from "../toy.js";

/** Runs in the page: `notes` lists each note's pitch, peak and time. */
function listen() {
  window.notes = [];
  let peak;
  const { linearRampToValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.linearRampToValueAtTime = function (value, time) {
    peak = value;
    return linearRampToValueAtTime.call(this, value, time);
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function () {
    window.audio = this.context;
    notes.push({ hertz: this.frequency.value, peak, time: this.context.currentTime });
    start.call(this);
  };
}

const dropOn = (length) => ({
  ...SHEET,
  walls: [wallThrough(5, 2, 5 + length, 2)],
  balls: [{ position: [5.2, 3.2] }],
});

test("it is silent at first; then a wall twice as long is an octave lower, and a softer hit quieter", async (t) => {
  const page = await openToy(t, { scene: dropOn(1), before: listen });
  await until(page, () => toy.world.impactCount > 0);
  assert.deepEqual(await page.evaluate(() => notes), []);
  await press(page, "Settings");
  await page.getByRole("switch", { name: "Sound" }).click();
  await until(page, () => notes.length > 0 || (toy.world.time > 1 && toy.reset()));
  for (const [length, hertz] of [
    [1, 440],
    [2, 220],
  ]) {
    await load(page, dropOn(length));
    await page.evaluate(() => notes.splice(0));
    await until(page, () => notes.length > 1);
    const [first, second] = await page.evaluate(() => notes);
    assertNear(first.hertz, hertz, 1e-3);
    assert.ok(second.peak < first.peak);
  }

  await load(page, gas(500));
  await page.evaluate(() => notes.splice(0));
  await until(page, () => notes.at(-1)?.time > notes[0]?.time + 1);
  const [crowd, impacts] = await page.evaluate(() => [notes, toy.world.impactCount]);
  assert.ok(impacts > 100 && crowd.length < 5 + 14 * (crowd.at(-1).time - crowd[0].time));

  await page.getByRole("switch", { name: "Sound" }).click();
  await until(page, () => audio.state === "closed");
});
