// What a reader does with the toy's menu, gallery and files.
import { readFileSync } from "node:fs";
import { drag, drawingOf, pixelOf, press, until, untilShown } from "./toy.js";

export async function drawSomething(page) {
  await drag(page, [
    [2, 5],
    [3, 3.2],
    [5, 2.5],
    [8, 3],
  ]);
  await page.mouse.click(...pixelOf([2.8, 6]));
  return { version: 3, ...(await drawingOf(page)) };
}

export async function choose(page, item) {
  await press(page, "Menu");
  await press(page, item);
}

export async function downloaded(page, item) {
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, item)]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}

export async function linkOf(page) {
  await choose(page, "Share a link");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Close");
  return link;
}

export async function reload(page) {
  await page.reload();
  await untilShown(page);
}

export async function openCard(page, name) {
  await press(page, "Scenes");
  await page.getByRole("button", { name }).first().click();
}

export const untilTitled = (page, title) =>
  until(page, (wanted) => toy.scene.title === wanted, title);

export async function openFile(page, name, content) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    choose(page, "Open a file"),
  ]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function dropFile(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
  }
}

/** Waits for the alert, and then dismisses it. */
export async function expectAlert(page, pattern) {
  const alert = page.getByRole("alert").filter({ hasText: pattern });
  await press(alert, "Dismiss");
}

export function storedScenes(page) {
  return page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("carom:drawing:"))
      .map(([, text]) => JSON.parse(text).scene),
  );
}

/** Pass it as `before`. */
export function fillStorage() {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
    } catch {}
  }
}
