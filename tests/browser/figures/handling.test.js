import assert from "node:assert/strict";
import { test } from "node:test";
import { unit } from "./arithmetic.js";
import {
  assertAccessible,
  assertClose,
  dragUnits,
  FONTS,
  gridSpacing,
  handleAt,
  KINDS,
  open,
  until,
  useFonts,
  valuesOf,
} from "./figures.js";

const EVERY_KIND = KINDS.map((kind) => `<carom-figure kind="${kind}" paused></carom-figure>`).join(
  "",
);
const LONG_TEXT = "<p>Text</p>".repeat(100);

test("a finger drags a handle, and scrolls the page from anywhere else", async (t) => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const page = await open(t, `<carom-figure></carom-figure>${LONG_TEXT}`, phone);
  const session = await page.context().newCDPSession(page);
  const swipe = async ([x, y], [right, down]) => {
    const touch = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x, y }]);
    for (const share of [0.3, 0.6, 1]) {
      await touch("touchMove", [{ x: x + share * right, y: y + share * down }]);
    }
    await touch("touchEnd", []);
  };
  const spacing = await gridSpacing(page);
  const [x, y] = await handleAt(page, "incident");
  // Well off its centre, as a finger lands.
  await swipe([x + 14, y + 14], [spacing, -spacing]);
  await until(page, () => `${it.values.incident}` === "3,-3");
  assert.equal(await page.evaluate(() => scrollY), 0);

  await swipe([290, 260], [0, -120]);
  await until(page, () => scrollY > 0);
  assert.deepEqual((await valuesOf(page)).incident, [3, -3]);
});

test("each handle has a name and a value, and the arrow keys move it", async (t) => {
  const page = await open(t, `<carom-figure></carom-figure>${LONG_TEXT}`);
  for (const key of ["Tab", "ArrowRight", "ArrowDown", "Shift+ArrowUp"])
    await page.keyboard.press(key);
  const incident = page.getByRole("slider", { name: "Incoming velocity" });
  assert.equal(await incident.getAttribute("aria-valuetext"), "(3.5, −1.6)");
  for (const key of ["Tab", ...Array(9).fill("ArrowRight")]) await page.keyboard.press(key);
  assertClose((await valuesOf(page)).normal, unit([1, 1]));
  assert.equal(await page.evaluate(() => scrollY), 0);

  for (const kind of KINDS) {
    await page.evaluate((tag) => {
      it.outerHTML = tag;
    }, `<carom-figure kind="${kind}" paused></carom-figure>`);
    const handles = await page.locator(".handle").all();
    assert.ok(handles.length > 0, kind);
    for (const handle of handles) {
      const before = await handle.getAttribute("aria-valuetext");
      await handle.press("ArrowLeft");
      assert.notEqual(await handle.getAttribute("aria-valuetext"), before, kind);
    }
  }
});

test("a handle that is dropped on another can be taken off it again", async (t) => {
  const page = await open(
    t,
    '<carom-figure kind="curve" point="-3,1" incident="1,-2"></carom-figure>',
  );
  await dragUnits(page, "incident", [1, -2]);
  assert.deepEqual((await valuesOf(page)).incident, [0, 0]);
  await dragUnits(page, "incident", [-2, 1]);
  await page.keyboard.press("ArrowUp");
  const { incident, point } = await valuesOf(page);
  assert.deepEqual([...incident, ...point], [2, -1.5, -3, 1]);

  await page.evaluate(
    () => Object.assign(it, { kind: "normal", from: [0, 0], to: [2, 0] }).updateComplete,
  );
  for (const [name, way] of [
    ["to", -2],
    ["from", 2],
  ]) {
    await dragUnits(page, name, [way, 0]);
    await dragUnits(page, name, [-way, 0]);
    const { from, to } = await valuesOf(page);
    assert.deepEqual([...from, ...to], [0, 0, 2, 0], name);
  }
});

test("Reset comes with the reader's first change, and puts back what the author set", async (t) => {
  const page = await open(t, '<carom-figure incident="3, -1"></carom-figure>');
  const reset = page.getByRole("button", { name: "Reset" });
  const tag = () => page.evaluate(() => it.outerHTML);
  const authors = await tag();
  assert.equal(await reset.count(), 0);
  await dragUnits(page, "incident", [1, 1]);
  await dragUnits(page, "normal", [0, -1]);
  await page.getByRole("slider", { name: "Stage" }).fill("2");
  await assertAccessible(page);
  await reset.click();
  assert.deepEqual([await tag(), await reset.count()], [authors, 0]);
  assert.ok(await page.evaluate(() => it.matches(":focus-within")));

  await dragUnits(page, "incident", [1, 1]);
  await page.evaluate(() => it.setAttribute("incident", "1,-1"));
  await dragUnits(page, "incident", [-1, 1]);
  await reset.press("Enter");
  assert.deepEqual((await valuesOf(page)).incident, [1, -1]);
});

test("in a 600 px column the picture is tall, and each number follows its formula", async (t) => {
  const page = await open(t, EVERY_KIND, { viewport: { width: 616, height: 600 } });
  const measures = await page.locator("carom-figure").evaluateAll((figures) =>
    figures.map((figure) => {
      const gaps = inside(".formula b", figure).map(
        (number) =>
          number.getBoundingClientRect().left -
          (number.previousElementSibling ?? number).getBoundingClientRect().right,
      );
      return [figure.kind, inside(".picture", figure)[0].offsetHeight, Math.max(0, ...gaps)];
    }),
  );
  assert.deepEqual(
    measures.filter(([, height, gap]) => height < 260 || gap > 10),
    [],
  );
});

test("the pointer is accurate in a scaled container that was closed at first", async (t) => {
  const page = await open(t, "<details><carom-figure></carom-figure></details>");
  await page.evaluate(() => {
    it.parentElement.style.transform = "scale(0.7)";
    it.parentElement.open = true;
    return nextFrames(3);
  });
  await dragUnits(page, "incident", [3, 1]);
  assert.deepEqual((await valuesOf(page)).incident, [1, -3]);
});

test("it has a width in a parent that shrinks to fit", async (t) => {
  const page = await open(t, "<table><tr><td><carom-figure></carom-figure></table>");
  assert.equal(await page.evaluate(() => it.offsetWidth), 720);
});

test("labels stay inside and apart, and nothing moves the page, in any pose", async (t) => {
  const page = await open(t, "<carom-figure paused></carom-figure>");
  for (const [width, font] of [340, 800].flatMap((width) =>
    Object.keys(FONTS).map((font) => [width, font]),
  )) {
    await page.setViewportSize({ width, height: 600 });
    await useFonts(page, font);
    const faults = await page.evaluate(async (kinds) => {
      const random = seeded(innerWidth);
      const found = [];
      let labelCount = 0;
      for (const kind of kinds) {
        it.kind = kind;
        for (let pose = 0; pose < (kind === "methods" ? 2 : 25); pose++) {
          const reach = [5, 5, 1, 40][pose % 4];
          for (const name of [
            "incident",
            "normal",
            "from",
            "to",
            "point",
            "direction",
            "point1",
            "point2",
            "incident1",
            "incident2",
            "velocity",
          ]) {
            const length = kind === "plane" ? 3 : 2;
            it[name] = Array.from({ length }, () => random(-reach, reach).toFixed(1));
          }
          it.restitution = random().toFixed(1);
          it.mistake = pose % 2;
          it.spin = random(-10, 10);
          it.mass2 = [0.1, 1, 5, Infinity, 100][pose % 5];
          it.turn = random(-180, 180);
          it.yAxis = pose % 3 ? "up" : "down";
          await nextFrames(pose ? 0 : 3);
          const frame = inside(".picture")[0].getBoundingClientRect();
          const lost = inside(".handle :last-child").filter(
            (handle) => !meet(handle.getBoundingClientRect(), frame),
          );
          const faults = [
            ...labelFaults(".picture", ".paper text, .buttons button"),
            ...lost.map(() => "a handle is outside"),
          ];
          if (kind !== "methods")
            faults.push(...arrowFaults().filter((fault) => /lies on/.test(fault)));
          if (inside("path.guide").some((path) => path.getTotalLength() > 3000))
            faults.push("a dashed line is long enough to slow the page");
          const [formula] = inside(".formula");
          if (formula.scrollWidth > formula.clientWidth || formula.offsetWidth > innerWidth - 48)
            faults.push("the formula runs out of its panel");
          if (it.offsetHeight !== 400) faults.push("the height changed");
          labelCount += inside(".drawing text").length;
          found.push(...faults.map((fault) => `${fault} in ${it.outerHTML}`));
        }
      }
      return labelCount > 800 ? found : [`only ${labelCount} labels`];
    }, KINDS);
    assert.deepEqual(faults, [], font);
  }
});

test("the methods move only on screen, until paused, and leave no frame behind", async (t) => {
  const page = await open(t, `<carom-figure kind="methods"></carom-figure>${LONG_TEXT}`);
  const isMoving = () =>
    page.evaluate(async () => {
      await nextFrames(3);
      const request = requestAnimationFrame(() => {});
      await nextFrames(3);
      // Requests are numbered, so any beyond these three were the figure's.
      return requestAnimationFrame(() => {}) - request > 4;
    });
  const path = await page.evaluate(() => inside(".ball")[0].getAttribute("d"));
  await until(page, (before) => inside(".ball")[0].getAttribute("d") !== before, path);
  assert.equal(await isMoving(), true);
  await page.evaluate(() => scrollTo(0, 2000));
  assert.equal(await isMoving(), false);
  await page.getByRole("button", { name: "Pause" }).click();
  assert.equal(await isMoving(), false);
  await page.getByRole("button", { name: "Play" }).click();
  await page.evaluate(() => document.body.prepend(it));
  await page.evaluate(() => scrollTo(0, 0));
  assert.equal(await isMoving(), true);
  await page.evaluate(() => it.remove());
  assert.equal(await isMoving(), false);
});

test("under reduced motion the methods wait to be asked", async (t) => {
  const page = await open(t, '<carom-figure kind="methods"></carom-figure>', {
    reducedMotion: "reduce",
  });
  const path = await page.evaluate(() => inside(".ball")[0].getAttribute("d"));
  await page.evaluate(() => nextFrames(5));
  assert.equal(await page.evaluate(() => inside(".ball")[0].getAttribute("d")), path);
  await page.getByRole("button", { name: "Play" }).click();
  await until(page, (before) => inside(".ball")[0].getAttribute("d") !== before, path);
});

test("the methods free their worlds", async (t) => {
  const page = await open(t, '<carom-figure kind="angles" paused></carom-figure>');
  // A world is registered for collection when it is made, and unregistered when it is freed.
  const counts = await page.evaluate(() => {
    const calls = { register: 0, unregister: 0 };
    for (const name of Object.keys(calls)) {
      const original = FinalizationRegistry.prototype[name];
      FinalizationRegistry.prototype[name] = function (...given) {
        calls[name]++;
        return original.apply(this, given);
      };
    }
    it.kind = "methods";
    return it.values && calls;
  });
  assert.deepEqual(counts, { register: 4, unregister: 4 });
});

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 800],
]) {
  test(`every kind is accessible in the ${colorScheme} theme at ${width} px`, async (t) => {
    const page = await open(t, EVERY_KIND, { colorScheme, viewport: { width, height: 600 } });
    await assertAccessible(page);
    // axe-core does not judge text in an SVG.
    const contrasts = await page.evaluate(() => {
      const lightOf = (color) => {
        const linear = color.match(/\d+/g).map((byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
      };
      const paper = lightOf(getComputedStyle(inside(".picture")[0]).backgroundColor);
      return [...document.querySelectorAll("carom-figure")]
        .flatMap((figure) => inside("text", figure))
        .map((text) => Math.exp(Math.abs(Math.log(lightOf(getComputedStyle(text).fill) / paper))));
    });
    assert.ok(contrasts.length > 50 && Math.min(...contrasts) >= 4.5, `${Math.min(...contrasts)}`);
  });
}
