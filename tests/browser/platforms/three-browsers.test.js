import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseScene, World } from "carom";
import { assertNear } from "../../engine/checks.js";
import { recordChaos, replayNatively } from "../../engine/physics/chaos.js";
import { Dice } from "../../engine/physics/random-worlds.js";
import { serve } from "../embedding/server.js";
import { BROWSERS } from "./drivers.js";
import { testGestures } from "./gestures.js";
import { testSvgImport } from "./svg.js";

const site = await serve("dist");

const ARTICLE = "article.html";
site.add(
  ARTICLE,
  `<!doctype html><script src="carom-element.js"></script>
  <div style="background: #111"><carom-scene preset="restitution-lab"></carom-scene>
  <carom-scene theme="light"></carom-scene></div>
  <div style="color-scheme: dark"><carom-scene theme="page"></carom-scene></div>
  <carom-scene></carom-scene>`,
);

const chaos = recordChaos(new Dice(3));
const hashOf = (states) => createHash("sha256").update(JSON.stringify(states)).digest("hex");
const LINK = readFileSync("tests/promises/version-1/link.txt", "utf8").trim();

/** Runs in the page: `toy` is the first scene, and `until` waits frame by frame. */
async function prepare() {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  window.toy = document.querySelector("carom-scene");
  window.until = async (condition) => {
    while (!condition()) await new Promise(requestAnimationFrame);
  };
}

/** Runs in the page. */
async function hashOfReplay(calls) {
  const { World } = await import("./carom.js");
  const world = new World();
  const states = [];
  for (const [name, values] of calls) {
    world[name](...values);
    if (name !== "step") continue;
    const balls = world.balls().flatMap((b) => [...b.position, ...b.velocity, b.angle, b.spin]);
    states.push([world.time, world.impactCount, ...balls]);
  }
  const digest = await crypto.subtle.digest(
    "SHA-256",
    new TextEncoder().encode(JSON.stringify(states)),
  );
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

test("Node.js and the native build agree", () => {
  assert.equal(hashOf(replayNatively(chaos.script)), hashOf(chaos.states));
});

for (const [name, { launch, skip }] of Object.entries(BROWSERS)) {
  test(name, { skip, timeout: 240_000 }, async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    const open = async (path) => {
      await browser.visit(site.url + path);
      await browser.evaluate(prepare);
    };

    await t.test("draws a wall, and a dropped ball bounces on it", async () => {
      await open("index.html?preset=blank");
      await browser.evaluate(() =>
        until(() => toy.shadowRoot.querySelector("canvas")?.width > 300),
      );
      await browser.drag([
        [300, 500],
        [500, 500],
        [700, 500],
        [900, 500],
      ]);
      await browser.drag([[600, 200]]);
      const { walls, impact, errors } = await browser.evaluate(async () => {
        const event = await new Promise((resolve) => toy.addEventListener("carom-impact", resolve));
        return { walls: toy.scene.walls, impact: event.detail, errors };
      });
      assert.deepEqual([walls.length, errors], [1, []]);
      assertNear(impact.point[1], walls[0].points[0][1], 0.01);
      assertNear(impact.after[0][1], -0.7 * impact.before[0][1], 0.01);
    });

    await testGestures(t, browser);
    await testSvgImport(t, browser, site);

    await t.test("matches the page around it, and plots", async () => {
      await open(ARTICLE);
      const papers = await browser.evaluate(async () => {
        await until(
          () => toy.toCSV().split("\n").length > 5 && toy.shadowRoot.querySelector(".graph path"),
        );
        return Array.from(
          document.querySelectorAll("carom-scene"),
          ({ shadowRoot }) => getComputedStyle(shadowRoot.querySelector(".frame")).backgroundColor,
        );
      });
      const [light, dark] = ["rgb(250, 246, 238)", "rgb(25, 28, 36)"];
      assert.deepEqual(papers, [dark, light, dark, light]);
    });

    await t.test("gives the chaotic scene's state hash", async () => {
      assert.equal(await browser.evaluate(hashOfReplay, chaos.calls), hashOf(chaos.states));
    });

    await t.test("opens a share link, and builds the presets with the same bits", async () => {
      await open(`index.html?paused${LINK.slice(LINK.indexOf("#"))}`);
      const shared = await browser.evaluate(() =>
        until(() => toy.scene.walls).then(() => toy.scene),
      );
      assert.deepEqual(shared, {
        ...parseScene(readFileSync("tests/promises/version-1/scene.json")),
        version: 3,
      });
      for (const preset of ["welcome", "brachistochrone", "ellipse", "hourglass", "music-box"]) {
        const scene = await browser.evaluate(
          (name) => Object.assign(toy, { preset: name }).scene,
          preset,
        );
        assert.equal(
          hashOf(new World(scene).toScene()),
          hashOf(new World(parseScene(readFileSync(`dist/scenes/${preset}.json`))).toScene()),
          preset,
        );
      }
    });

    for (const [lesson, kindCount] of Object.entries({ "lesson.html": 9, "lesson-2.html": 5 })) {
      await t.test(`shows ${lesson}`, async () => {
        await open(lesson);
        const { figures, mathWidth, errors } = await browser.evaluate(async () => {
          const figures = [];
          for (const figure of document.querySelectorAll("carom-figure")) {
            figure.scrollIntoView();
            await until(() => figure.shadowRoot.querySelector("svg path, [role=alert]"));
            figures.push([
              figure.getAttribute("kind"),
              figure.shadowRoot.querySelector("[role=alert]")?.textContent,
            ]);
          }
          return {
            figures,
            mathWidth: document.querySelector("math").getBoundingClientRect().width,
            errors,
          };
        });
        assert.equal(new Set(figures.map(([kind]) => kind)).size, kindCount);
        assert.deepEqual([...figures.flatMap(([, fault]) => fault ?? []), ...errors], []);
        assert.ok(mathWidth > 0);
      });
    }
  });
}
