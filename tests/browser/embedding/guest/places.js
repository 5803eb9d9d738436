// Bars, hints, plots and the explanation have places of their own, and neither picture nor page jumps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { coveringFaults, placeOfPicture } from "../../covering.js";
import {
  BOUNCING,
  drag,
  embed,
  PHONE,
  passFrames,
  pixelOf,
  press,
  setAttributes,
  site,
  until,
  visit,
} from "../pages.js";

const TALL = { viewport: { width: 1000, height: 1000 } };
const FLOOR = {
  points: [
    [0, 1],
    [12, 1],
  ],
};
const LAB = {
  view: [0, 0, 12, 8],
  walls: [FLOOR],
  balls: [{ name: "A", position: [6, 3], velocity: [1, -3] }],
};
const PUZZLE = {
  view: [0, 0, 12, 8],
  task: { text: "Get the ball into the zone with one ramp.", walls: 1, ink: 9 },
  balls: [{ position: [3, 7] }],
  zones: [{ box: [5, 0, 12, 5], goal: 1 }],
};
const tagOf = (scene, attributes) =>
  `<carom-scene scene='${JSON.stringify(scene)}' ${attributes}></carom-scene>`;
const faultsOf = (page, least) => page.locator("carom-scene").evaluate(coveringFaults, least);
const placeOf = (page) => page.locator("carom-scene").evaluate(placeOfPicture);

for (const [device, options] of [
  ["a mouse", TALL],
  ["a finger", { ...PHONE, ...TALL }],
]) {
  test(`with ${device}, nothing covers the view at any size, whatever the controls`, async (t) => {
    const page = await embed(t, tagOf(LAB, "paused"), options);
    for (const [scene, controls, plot] of [
      [LAB, "", null],
      [LAB, "all", null],
      [LAB, "all", "A.y A.vy"],
      [LAB, "play reset explain data", "A.y"],
      [LAB, "play reset rewind step slow zoom draw restitution gravity", null],
      [LAB, "all sound restitution gravity friction rolling-resistance", null],
      [PUZZLE, "play reset line erase undo explain", null],
    ]) {
      await setAttributes(page, { scene: JSON.stringify(scene), controls, plot });
      for (const size of [300, 360, 420, 480, 559, 560, 600, 720, 900, "740px; height: 340"]) {
        await setAttributes(page, { style: `width: ${size}px` });
        await passFrames(page, 2);
        assert.deepEqual(
          await faultsOf(page, size > 0 ? 220 : 100),
          [],
          `${controls}, ${plot}, ${size}`,
        );
      }
    }
  });
}

test("the explanation's panel is whole and off the view at any width, for a wall and for two balls", async (t) => {
  const page = await embed(t, tagOf(LAB, 'pause-on="bounce"'), TALL);
  const pair = { ...LAB, gravity: [0, 0], balls: [...LAB.balls, { position: [6.5, 2] }] };
  for (const [scene, controls] of [
    [LAB, ""],
    [pair, "play reset"],
    [LAB, "none"],
    [LAB, "all"],
  ]) {
    await setAttributes(page, { scene: JSON.stringify(scene), controls });
    await page.evaluate(() => scene.nextBounce());
    await page.locator(".formula").waitFor();
    for (const width of [300, 360, 480, 560, 600, 900]) {
      await setAttributes(page, { style: `width: ${width}px` });
      await passFrames(page, 2);
      assert.deepEqual(await faultsOf(page, 180), [], `${controls} at ${width}`);
    }
  }
});

for (const name of ["lesson.html", "lesson-2.html"]) {
  test(`in ${name} nothing covers a scene, on a phone either way up or on a desktop`, async (t) => {
    const page = await visit(t, site.url + name, PHONE);
    for (const [width, height] of [
      [360, 740],
      [844, 390],
      [667, 375],
      [1200, 800],
    ]) {
      await page.setViewportSize({ width, height });
      for (const [i, element] of (await page.locator("carom-scene").all()).entries()) {
        await element.evaluate((it) => it.scrollIntoView({ behavior: "instant" }));
        await passFrames(page);
        assert.deepEqual(await element.evaluate(coveringFaults, 200), [], `scene ${i} at ${width}`);
      }
    }
  });
}

for (const width of [300, 600]) {
  const style = `style="width: ${width}px"`;

  test(`at ${width} px the picture stands still as hints, buttons and sliders change`, async (t) => {
    const page = await embed(t, tagOf(LAB, `controls="all gravity friction" ${style}`), TALL);
    const before = await placeOf(page);
    const slider = page.getByRole("slider", { name: "Gravity" });
    const steps = {
      "the hint fades": () => page.evaluate(() => runTimersNow()),
      "a slider is at its end": () => slider.press("End"),
      "a slider has a long reading": () => slider.press("ArrowLeft"),
    };
    for (const name of ["Pause", "Slow motion", "Slow motion", "Line", "Ruler", "Select", "Play"]) {
      steps[`${name} ${Object.keys(steps).length}`] = () => press(page, name);
    }
    for (const [name, step] of Object.entries(steps)) {
      await step();
      assert.deepEqual(await placeOf(page), before, name);
      assert.deepEqual(await faultsOf(page), [], name);
    }
  });

  test(`at ${width} px the picture stands still when a task is solved, or time stops at a bounce`, async (t) => {
    const page = await embed(t, tagOf(PUZZLE, `controls="play reset line" ${style}`), TALL);
    const unsolved = await placeOf(page);
    await drag(page, [2, 6], [5, 4.5]);
    await page.getByText("Solved!").waitFor();
    assert.deepEqual(await placeOf(page), unsolved);

    await setAttributes(page, { scene: JSON.stringify(LAB), "pause-on": "bounce", paused: "" });
    const beforeBounce = await placeOf(page);
    await press(page, "Play");
    await page.locator(".formula").waitFor();
    assert.deepEqual(await placeOf(page), beforeBounce);
  });

  test(`at ${width} px the page stands still whatever panel or plot the reader opens`, async (t) => {
    const page = await embed(t, tagOf(LAB, `controls="all" ${style}`), TALL);
    const [, , end] = await placeOf(page);
    for (const open of [
      () => press(page, "Explain this bounce").then(() => page.locator(".formula").waitFor()),
      () => page.keyboard.press("n"),
      () => press(page, "Settings"),
      () => page.getByRole("switch", { name: "Energy" }).click(),
      () => page.getByRole("switch", { name: "Speeds" }).click(),
      () => page.evaluate(() => scene.play()),
      () => press(page, "Close the plots"),
      () => press(page, "Clear"),
    ]) {
      await open();
      await passFrames(page);
      assert.equal((await placeOf(page))[2], end, `${open}`);
    }
  });
}

test("an explanation that opens under a pressed pointer moves the picture only when it lets go", async (t) => {
  const page = await embed(t, tagOf(LAB, 'controls="play draw explain" speed="0.01"'));
  await press(page, "Explain this bounce");
  const before = await placeOf(page);
  await page.mouse.move(...(await pixelOf(page, [1, 6])));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, [3, 6])), { steps: 3 });
  await setAttributes(page, { speed: "1" });
  await page.locator(".formula").waitFor();
  await passFrames(page);
  assert.deepEqual(await placeOf(page), before);
  await page.mouse.up();
  assert.equal(await page.evaluate(() => scene.scene.walls.length), 2);
  assert.deepEqual(await faultsOf(page), []);
});

test("with no controls the view fills the element, and a warning gets a place that it keeps", async (t) => {
  const page = await embed(t, `<carom-scene ${BOUNCING} controls="none"></carom-scene>`);
  assert.deepEqual(await page.evaluate(() => [scene.toScreen([0, 8]), scene.toScreen([12, 0])]), [
    [8, 8],
    [608, 408],
  ]);
  await page.evaluate(() => (scene.bounceRule = () => "nonsense"));
  await page.getByRole("alert").waitFor();
  assert.deepEqual(await faultsOf(page), []);
  const warned = await placeOf(page);
  await page.evaluate(() => (scene.bounceRule = null));
  await until(page, () => !inside("[role=alert]"));
  assert.deepEqual(await placeOf(page), warned);
});

test("One frame and Next bounce look different, show only while paused, and keep their keys", async (t) => {
  const page = await embed(
    t,
    `<carom-scene ${BOUNCING} controls="play rewind step draw"></carom-scene>`,
  );
  const [frame, bounce] = ["One frame", "Next bounce"].map((name) =>
    page.getByRole("button", { name }),
  );
  const scrubber = await page.getByRole("slider").boundingBox();
  assert.equal((await frame.count()) + (await bounce.count()), 0);
  for (const key of [".", "b"]) {
    await page.evaluate(() => scene.play());
    await page.getByRole("application").press(key);
    await until(page, () => scene.paused);
    await frame.waitFor();
  }
  assert.deepEqual(await page.getByRole("slider").boundingBox(), scrubber);
  const [frameIcon, bounceIcon] = await Promise.all(
    [frame, bounce].map((it) => it.locator("circle").count()),
  );
  assert.deepEqual([frameIcon, bounceIcon], [0, 1]);
  // Without Pause they are the reader's only way to stop time.
  await setAttributes(page, { controls: "step", paused: null });
  await press(page, "One frame");
  await until(page, () => scene.paused);
});
