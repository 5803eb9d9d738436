// The element takes its colours, its room and its manners from the page around it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import {
  BOUNCING,
  becomes,
  embed,
  PHONE,
  passFrames,
  press,
  SCRIPT,
  SPACER,
  setAttributes,
  site,
  until,
  visit,
  visitHtml,
} from "../pages.js";

const BOTH = `<carom-scene ${BOUNCING}></carom-scene><carom-figure></carom-figure>`;
const areDark = () =>
  Array.from(
    document.querySelectorAll("carom-scene, carom-figure"),
    (each) => getComputedStyle(inside(".frame", each)).backgroundColor === "rgb(25, 28, 36)",
  );

for (const colorScheme of ["light", "dark"]) {
  test(`with no theme it matches the page, on a ${colorScheme} system`, async (t) => {
    const page = await embed(t, `<style id="look"></style><main>${BOTH}</main>`, { colorScheme });
    for (const [css, isDark] of [
      ["", false],
      ["body { background: #111; color: #eee }", true],
      ["body { background: #111; color: #eee } main { background: white; color: #222 }", false],
      ["main { background: oklch(20% 0.02 250); color: #ddd; transition: 0.1s }", true],
      ["main { background: #0001; color: #111 }", false],
      ["body { background: linear-gradient(#000, #113); color: white }", true],
      [":root { color-scheme: light dark }", colorScheme === "dark"],
      ["carom-scene, carom-figure { color-scheme: dark }", true],
      [".night { background: black }", false],
    ]) {
      await page.evaluate((text) => (look.textContent = text), css);
      await becomes(page, areDark, [isDark, isDark]);
      // Or the end of this change's transitions would also tell of the next change.
      await passFrames(page);
    }
    await page.evaluate(() => document.body.classList.add("night"));
    await becomes(page, areDark, [true, true]);
    await until(page, () => Number.parseInt(paintAt(0.5, 7 / 8), 10) > 128);
  });
}

test("bars bury no picture, overlap no other and keep their sliders usable, at any width", async (t) => {
  const page = await embed(t, `<carom-scene ${BOUNCING} paused></carom-scene>`);
  const measure = () => {
    const boxes = (selector) =>
      Array.from(scene.shadowRoot.querySelectorAll(selector), (it) => it.getBoundingClientRect());
    const shared = (a, b) =>
      Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
      Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    const [[picture], [frame], bars] = [".viewport", ".frame", ".bar"].map(boxes);
    const covered = bars.reduce((sum, bar) => sum + shared(bar, picture), 0);
    return {
      isBuried: covered > 0,
      isSquashed: picture.height < Math.min(0.45 * picture.width, 250),
      overlaps: bars.some((a) => bars.some((b) => a !== b && shared(a, b) > 0)),
      isCutOff: bars.some((bar) => shared(bar, frame) < bar.width * bar.height - 1),
      hasShortSlider: boxes("[type=range]").some(({ width }) => width < 60),
    };
  };
  for (const controls of [
    "",
    "all",
    "play reset rewind step slow restitution gravity",
    "all sound restitution gravity friction rolling-resistance",
  ]) {
    for (const width of [300, 420, 560, 600, 720]) {
      await setAttributes(page, { controls, style: `width: ${width}px` });
      await passFrames(page, 4);
      const faults = Object.entries(await page.evaluate(measure)).filter(([, isSo]) => isSo);
      assert.deepEqual(faults, [], `${controls} at ${width}`);
    }
  }
  await setAttributes(page, { style: "width: 300px; height: 250px" });
  await passFrames(page, 4);
  assert.equal(await page.evaluate(() => scene.offsetHeight), 250);
});

test("on a phone, Play and Reset hide no ball, and the element keeps its shape", async (t) => {
  const tag = '<carom-scene view="0,0 12,8" walls="0,0.5 12,0.5" balls="1,0.7"></carom-scene>';
  const page = await embed(t, tag, PHONE);
  const sightings = () => {
    const bar = inside(".bar").getBoundingClientRect();
    const { top, width, height } = scene.getBoundingClientRect();
    return [
      scene.toScreen([1, 0.5])[1] <= bar.top,
      scene.toScreen([0, 8])[1] >= top - 1,
      Math.round((3 * height) / width),
    ];
  };
  await becomes(page, sightings, [true, true, 2]);
});

test("long translations are shown whole", async (t) => {
  const words = JSON.stringify({
    velocity: "Geschwindigkeitspfeile",
    spin: "Markierungen der Drehung",
    rollingResistance: "Rollwiderstandsbeiwert der Kugeln",
  });
  const page = await embed(t, `<carom-scene controls="settings" words='${words}'></carom-scene>`);
  await press(page, "Settings");
  for (const width of [300, 420, 600]) {
    await setAttributes(page, { style: `width: ${width}px` });
    await passFrames(page);
    const cutOff = await page
      .locator(".settings, .toggle, .field span")
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
    assert.equal(cutOff, 0, `${width}`);
  }
});

test("outputs read from left to right on a right-to-left page", async (t) => {
  const page = await embed(
    t,
    `<carom-figure id="f" incident="4,-2"></carom-figure>
    <carom-scene id="s" paused scene='{"balls": [{"name": "A", "position": [-2, 0]}]}'></carom-scene>
    <p dir="rtl">السرعة <output for="f" name="incident"></output> و <output for="s" name="A.x"></output></p>`,
  );
  const asSeen = () =>
    Array.from(document.querySelectorAll("output"), ({ firstChild: text }) => {
      const placeOf = (i) => {
        const range = new Range();
        range.setStart(text, i);
        range.setEnd(text, i + 1);
        return range.getBoundingClientRect().x;
      };
      const order = [...(text?.data ?? "")].map((letter, i) => [placeOf(i), letter]);
      return order.sort(([a], [b]) => a - b).reduce((all, [, letter]) => all + letter, "");
    });
  await becomes(page, asSeen, ["(4, −2)", "−2"]);
});

test("sound starts from the page's own button, and rests when time does", async (t) => {
  const page = await embed(
    t,
    `<button onclick="scene.play()">Go</button>
    <carom-scene ${BOUNCING} controls="none" sound paused></carom-scene>${SPACER}`,
  );
  const audioIs = (state) =>
    becomes(page, () => {
      runTimersNow();
      return made.AudioContext.map((audio) => audio.state);
    }, [state]);
  await page.evaluate(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function () {
      tones++;
      start.call(this);
    };
  });
  await audioIs("suspended");
  await press(page, "Go");
  await until(page, () => tones > 0);
  await page.evaluate(() => scene.pause());
  await audioIs("suspended");
  await press(page, "Go");
  await audioIs("running");
  await page.evaluate(() => scrollTo(0, 2000));
  await audioIs("suspended");
  await page.evaluate(() => scrollTo(0, 0));
  await audioIs("running");
});

test("moved to another document and back, it keeps its look, its size and its run", async (t) => {
  const page = await embed(t, `<iframe width="466" height="500"></iframe><main>${BOTH}</main>`);
  await page.evaluate(() => {
    window.moved = [...document.querySelector("main").children];
    window.world = scene.world;
    frames[0].document.body.append(...moved, document.createElement("carom-scene"));
  });
  const looks = () => [
    moved[0].offsetHeight,
    inside("canvas", moved[0]).width,
    ...moved.map((each) => getComputedStyle(inside(".frame", each)).backgroundColor),
  ];
  const paper = "rgb(250, 246, 238)";
  await becomes(page, looks, [300, 450, paper, paper]);
  const time = await page.evaluate(() => world.time);
  await until(page, (before) => world.time > before + 0.1, time);
  await page.mouse.click(100, 100);
  await becomes(page, () => world.balls().length, 2);
  await page.evaluate(() => {
    document.querySelector("main").append(...moved);
    document.querySelector("iframe").remove();
  });
  await becomes(page, looks, [400, 600, paper, paper]);
});

test("a Trusted Types list is told what to add, and then it runs", async (t) => {
  const under = (names) => ({
    headers: {
      "content-security-policy": `require-trusted-types-for 'script'; trusted-types ${names}`,
    },
  });
  const options = { ...under("mine"), expectedErrors: /lit-html/ };
  const refused = await visitHtml(t, SCRIPT + BOTH, options);
  await until(refused, () =>
    /Add lit-html to its trusted-types/.test(scene.shadowRoot?.textContent),
  );
  const allowed = await embed(t, BOTH, under("mine lit-html"));
  await until(allowed, () => scene.world.impactCount > 0);
});

test("nothing needs light-dark(), and the toy plays where there are no popovers", async (t) => {
  for (const name of ["carom-element.js", "toy.js", "toy.css", "lesson.css"]) {
    assert.ok(!readFileSync(`dist/${name}`, "utf8").includes("light-dark("), name);
  }
  const toy = readFileSync("dist/index.html", "utf8");
  const older = toy.replace("<title>", "<script>delete HTMLElement.prototype.popover</script>$&");
  const page = await visit(t, site.add("older.html", older));
  await page.getByText("need Firefox 125 or Safari 17").waitFor();
  await until(page, () => scene.world.impactCount > 0);
});

for (const [look, options] of [
  ["background: white", {}],
  ["background: #111; color: #eee", PHONE],
]) {
  test(`axe-core finds nothing in an article with ${look}`, async (t) => {
    const page = await embed(
      t,
      `<style>body { ${look} }</style><main><h1>A lab</h1>
      <carom-scene id="a" preset="momentum-lab" plot="A.vx B.vx energy speeds" show="axes"
        controls="all gravity" paused></carom-scene><output for="a" name="A.x"></output>
      <carom-scene controls="zoom"></carom-scene></main>`,
      options,
    );
    await page.getByRole("application").press("n");
    await page.getByRole("group", { name: "Now" }).waitFor();
    if (options.hasTouch) {
      await page
        .locator(".picture")
        .first()
        .tap({ position: { x: 9, y: 9 } });
      await page.getByRole("button", { name: "Done" }).waitFor();
    }
    await page.evaluate(axe.source);
    const found = await page.evaluate(async () => {
      await Promise.allSettled(scene.shadowRoot.getAnimations().map((each) => each.finished));
      const { violations } = await axe.run({ preload: false });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    });
    assert.deepEqual(found, []);
  });
}
