import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  drawSomething,
  fillStorage,
  openCard,
  openFile,
  reload,
  storedScenes,
  untilTitled,
} from "../menu.js";
import { drawingOf, nextFrames, openToy, press, SHEET, TOY_URL, until } from "../toy.js";

const BLANK = `${TOY_URL}#preset=blank`;
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

async function cardTitles(page) {
  await press(page, "Scenes");
  const titles = await page.locator("li:has(.actions) .title").allInnerTexts();
  await press(page.getByRole("dialog"), "Close");
  return titles;
}

/** Runs in the page: whether a card's picture is moving. */
function isMoving(card) {
  const picture = card.querySelector("carom-scene");
  return picture ? !picture.paused : card.getAnimations({ subtree: true }).length > 0;
}

/** Waits until the card shows other pixels than it does now. */
async function untilChanged(page, card) {
  const handle = await card.elementHandle();
  await handle.evaluate((it) => {
    it.look = () =>
      Array.from(it.querySelector("carom-scene")?.shadowRoot.querySelectorAll("canvas") ?? [])
        .map((canvas) => canvas.toDataURL())
        .join() || getComputedStyle(it.querySelector(".icon")).transform;
    it.before = it.look();
  });
  await until(page, (it) => it.look() !== it.before, handle);
}

test("the gallery is in groups, the blank sheet first, and every card moves when pointed at", async (t) => {
  const page = await openToy(t, { url: BLANK });
  await press(page, "Scenes");
  const headings = await page.getByRole("heading", { level: 3 }).allInnerTexts();
  assert.deepEqual(
    headings.map((text) => text.split(" ")[0]),
    ["Play", "Machines", "Billiards", "Labs", "Puzzles"],
  );
  const cards = await page.locator(".card").all();
  assert.match(await cards[0].innerText(), /Blank sheet/);
  for (const card of cards) {
    await card.hover();
    await until(page, isMoving, await card.elementHandle());
    await untilChanged(page, card);
  }
  assert.equal(await page.locator("dialog carom-scene:not([paused])").count(), 1);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a card with the keyboard's focus, where reduced motion is ${reducedMotion}`, async (t) => {
    const page = await openToy(t, { ...PHONE, url: BLANK, reducedMotion });
    await press(page, "Scenes");
    const [blank, jump] = await page.locator(".card").all();
    const picture = await jump.locator("carom-scene").elementHandle();
    const isAtItsStill = (it) => it.paused && Math.abs(it.world.time - 0.7) < 1e-6;
    await until(page, isAtItsStill, picture);
    assert.equal(
      await page.locator(".puzzles carom-scene").count(),
      0,
      "none is made out of sight",
    );
    await page.mouse.move(0, 0);
    for (const card of [blank, jump]) {
      await page.keyboard.press("Tab");
      assert.equal(await card.evaluate(isMoving), reducedMotion !== "reduce");
    }
    await nextFrames(page);
    await page.keyboard.press("Tab");
    await until(page, isAtItsStill, picture);
  });
}

test("a drawing's card is as wide as a preset's", async (t) => {
  const page = await openToy(t, { url: BLANK });
  await drawSomething(page);
  await press(page, "Scenes");
  const [own, preset] = await page
    .locator(".card")
    .evaluateAll((cards) => cards.map((it) => it.offsetWidth));
  assert.equal(own, preset);
});

test("a screen reader hears a drawing's card by its own name", async (t) => {
  const page = await openToy(t, { url: BLANK });
  await drawSomething(page);
  await press(page, "Scenes");
  await page.locator("li:has(.actions) canvas").first().waitFor();
  assert.equal(await page.getByRole("button", { name: /^Drawing 1/ }).count(), 1);
  assert.equal(await page.getByRole("button", { name: "Blank sheet" }).count(), 1);
});

test("Back returns from a preset, a card or a file, and Forward goes there again", async (t) => {
  const page = await openToy(t);
  await openCard(page, "Blank sheet");
  const drawing = await drawSomething(page);
  await openCard(page, "Galton board");
  await untilTitled(page, "Galton board");
  await openFile(page, "ramp.json", '{"title": "Ramp", "balls": [{"position": [1, 1]}]}');
  await untilTitled(page, "Ramp");
  await openCard(page, "Drawing 1");
  for (const title of ["Ramp", "Galton board", "Blank sheet"]) {
    await page.goBack();
    await untilTitled(page, title);
  }
  assert.deepEqual(await drawingOf(page), drawing);
  await page.goBack();
  await untilTitled(page, "Ski jump");
  await page.goForward();
  await untilTitled(page, "Blank sheet");
  assert.deepEqual(await drawingOf(page), drawing);
});

test("one sketch is one card through undos and Clears, and no card is empty", async (t) => {
  const page = await openToy(t, { url: BLANK });
  const drawing = await drawSomething(page);
  for (const name of ["Undo", "Undo"]) await press(page, name);
  assert.deepEqual(await storedScenes(page), []);
  for (const name of ["Redo", "Redo", "Clear", "Undo", "Clear"]) await press(page, name);
  assert.deepEqual(await storedScenes(page), [drawing]);
  await reload(page);
  assert.equal((await drawingOf(page)).walls, undefined);
  await drawSomething(page);
  await page.evaluate(() => {
    localStorage["carom:drawing:old"] = '{"savedAt":1,"scene":{"version":1,"title":"Blank sheet"}}';
  });
  assert.deepEqual(await cardTitles(page), ["Drawing 2", "Drawing 1"]);
  await openFile(page, "copy.json", JSON.stringify(drawing));
  await untilTitled(page, drawing.title);
  assert.deepEqual(await cardTitles(page), ["Drawing 1", "Drawing 2"]);
});

test("a preset whose edits are undone has no card, and is still there after a reload", async (t) => {
  const page = await openToy(t, { url: `${TOY_URL}#preset=half-pipe` });
  for (const name of ["Clear", "Undo"]) await press(page, name);
  assert.deepEqual(await storedScenes(page), []);
  await reload(page);
  assert.equal((await drawingOf(page)).title, "Half-pipe");
});

test("a card can be renamed, and the name outlasts edits, undo and a reload", async (t) => {
  const page = await openToy(t, { url: BLANK });
  await drawSomething(page);
  await press(page, "Scenes");
  for (const [name, key] of [
    ["<b>Жёлоб</b> 2", "Enter"],
    ["Mistake", "Escape"],
  ]) {
    await press(page, "Rename this drawing");
    await page.keyboard.type(name);
    await page.keyboard.press(key);
  }
  await page.getByRole("button", { name: "<b>Жёлоб</b> 2" }).waitFor();
  await page.keyboard.press("Escape");
  await press(page, "Undo");
  await reload(page);
  assert.deepEqual(await cardTitles(page), ["<b>Жёлоб</b> 2"]);
  const { title, balls } = await drawingOf(page);
  assert.deepEqual([title, balls], ["<b>Жёлоб</b> 2", undefined]);
});

test("on a phone the drawings come first, and many of them do not bury the examples", async (t) => {
  const before = () => {
    for (let number = 1; number <= 9; number++) {
      const scene = { balls: [{ position: [number, 1] }] };
      localStorage[`carom:drawing:${number}`] = JSON.stringify({ savedAt: number, number, scene });
    }
  };
  const page = await openToy(t, { ...PHONE, before });
  await page.getByRole("button", { name: "Scenes" }).tap();
  const topOf = async (name) => (await page.getByRole("button", { name }).boundingBox()).y;
  assert.ok((await topOf("Drawing 9")) < 150);
  assert.ok((await topOf("Ski jump")) < 650);
  await page.getByRole("button", { name: "Show all 9" }).tap();
  await page.getByRole("button", { name: "Drawing 1" }).tap();
  await until(page, () => toy.scene.balls[0].position[0] === 1);
});

test("a deleted drawing is not said to be kept", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  await drawSomething(page);
  await press(page, "Scenes");
  await press(page, "Delete this drawing");
  await page.getByRole("button", { name: "Drop test" }).click();
  await untilTitled(page, "Drop test");
  assert.equal(await page.getByText("is kept").count(), 0);
});

test("deleting an old drawing makes room, and the warning goes", async (t) => {
  const page = await openToy(t, { scene: { ...SHEET, title: "Old ".repeat(500) } });
  await drawSomething(page);
  await page.evaluate(fillStorage);
  await press(page, "Clear");
  const drawing = await drawSomething(page);
  await page
    .getByRole("alert")
    .filter({ hasText: /storage is full.*Deleting old/ })
    .waitFor();
  await press(page, "Scenes");
  await page.getByRole("button", { name: "Delete this drawing" }).last().click();
  assert.deepEqual(await storedScenes(page), [drawing]);
  assert.equal(await page.locator(".notice").count(), 0);
});

test("the second click of a double-click does nothing to what the first has uncovered", async (t) => {
  const page = await openToy(t, { url: BLANK, viewport: { width: 700, height: 500 } });
  const session = await page.context().newCDPSession(page);
  const doubleClick = async ({ x, y }) => {
    await page.mouse.move(x, y);
    // The two clicks are stamped with one time, however long a busy machine takes between them.
    const click = { x, y, button: "left", timestamp: Date.now() / 1000 };
    for (const clickCount of [1, 2]) {
      for (const type of ["mousePressed", "mouseReleased"]) {
        await session.send("Input.dispatchMouseEvent", { ...click, type, clickCount });
      }
      await nextFrames(page);
    }
  };
  const middleOf = async (name) => {
    const button = page.getByRole("button", { name });
    await button.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const pause = await middleOf("Pause");
  await doubleClick(await middleOf("Scenes"));
  await doubleClick(await middleOf("Drop test"));
  await untilTitled(page, "Drop test");
  assert.equal(await page.evaluate(() => toy.world.balls().length), 5);
  assert.deepEqual(await storedScenes(page), []);

  await press(page, "Scenes");
  // A card is scrolled to lie over Pause.
  const { y } = await page.getByRole("button", { name: "Piston" }).boundingBox();
  await page.getByRole("dialog").evaluate((it, by) => it.scrollBy(0, by), y + 50 - pause.y);
  await doubleClick(pause);
  assert.equal(await page.getByRole("dialog").count(), 0);
  assert.deepEqual(await page.evaluate(() => [toy.paused, toy.scene.title === "Drop test"]), [
    false,
    false,
  ]);
});

test("a double-click on Menu or Delete does not take back what its first click did", async (t) => {
  const page = await openToy(t, { scene: SHEET });
  await drawSomething(page);
  await page.getByRole("button", { name: "Menu" }).dblclick();
  await press(page, "Puzzles");
  await page.getByRole("button", { name: "Delete this drawing" }).dblclick();
  assert.deepEqual(await storedScenes(page), []);
});

test("the keys work after the gallery, each dialog and the menu", async (t) => {
  const page = await openToy(t, { url: BLANK });
  const dialog = page.getByRole("dialog");
  const leaving = (open, close) => async () => {
    await open();
    await dialog.waitFor();
    await close();
  };
  const ways = {
    "a card": () => openCard(page, "Drop test"),
    Escape: leaving(
      () => press(page, "Scenes"),
      () => page.keyboard.press("Escape"),
    ),
    Close: leaving(
      () => choose(page, "Share a link"),
      () => press(dialog, "Close"),
    ),
    "the backdrop": leaving(
      () => choose(page, "Embed"),
      () => page.mouse.click(20, 400),
    ),
    "a menu item": () => choose(page, "Light or dark"),
    "the menu": () => press(page, "Menu").then(() => page.keyboard.press("Escape")),
  };
  for (const [name, leave] of Object.entries(ways)) {
    await leave();
    await page.keyboard.press("Space");
    assert.equal(await page.evaluate(() => toy.paused), true, name);
    await page.keyboard.press("Space");
    assert.equal(await page.locator("dialog[open], :popover-open").count(), 0, name);
  }
  await page.getByRole("button", { name: "Scenes" }).focus();
  await page.keyboard.press("s");
  assert.equal(await page.evaluate(() => toy.speed), 0.25);
});

test("on a phone Back closes a dialog, and no dialog leaves a step behind", async (t) => {
  const page = await openToy(t, { viewport: { width: 390, height: 844 }, hasTouch: true });
  const { title } = await drawingOf(page);
  const placeNow = () => page.evaluate(() => navigation.currentEntry.index);
  const place = await placeNow();
  await page.evaluate(() => (heard.length = 0));
  for (const close of [() => page.goBack(), () => press(page, "Close")]) {
    await press(page, "Scenes");
    assert.equal(await placeNow(), place + 1);
    await close();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await until(page, (it) => navigation.currentEntry.index === it && !location.hash, place);
  }
  assert.deepEqual(await page.evaluate(() => heard), []);
  await openCard(page, "Piston");
  await untilTitled(page, "Piston");
  await page.goBack();
  await untilTitled(page, title);
  assert.equal(await placeNow(), place);
});
