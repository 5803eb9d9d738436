// Makes the manual's pictures with the built toy. Those of an example are made from its own text.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../tests/browser/chromium.js";

const FOLDER = "docs/pictures";
const TOY = pathToFileURL("dist/index.html").href;
const browser = await launchChromium();

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The toy, paused at time 0, with these options in its address. */
async function openToy(options) {
  const page = await browser.newPage({ viewport: { width: 900, height: 560 } });
  await page.goto(`${TOY}#${new URLSearchParams({ ...options, paused: "" })}`);
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  return page;
}

/** A moving SVG that lasts so many seconds or, with none, a still one. */
async function exportSvg(page, name, seconds) {
  await press(page, "Menu");
  await press(page, "Export");
  await page.getByRole("radio", { name: "SVG" }).check();
  if (seconds) await page.getByRole("slider", { name: "Length" }).fill(`${seconds}`);
  else await page.getByRole("radio", { name: "Still" }).check();
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 0 }),
    press(page, "Save"),
  ]);
  await download.saveAs(`${FOLDER}/${name}.svg`);
  await page.close();
}

async function openHtml(html) {
  const page = await browser.newPage({ viewport: { width: 720, height: 480 } });
  await page.setContent(html);
  return page;
}

/** An example's attributes, but for `controls`, which would take the toy's menu away. */
async function optionsIn(html) {
  const page = await openHtml(html);
  const {
    controls: _,
    id: __,
    ...options
  } = await page
    .locator("carom-scene")
    .evaluate((tag) => Object.fromEntries(Array.from(tag.attributes, (it) => [it.name, it.value])));
  await page.close();
  return options;
}

/** Follows the steps of docs/playing.md. */
async function shootToy() {
  const page = await openToy({ preset: "blank", show: "grid trail" });
  const slope = (t) => [170 + 330 * t, 150 + 290 * Math.sin(2.3 * t)];
  await page.mouse.move(...slope(0));
  await page.mouse.down();
  for (let i = 1; i <= 40; i++) await page.mouse.move(...slope(i / 40));
  await page.mouse.up();
  await page.mouse.click(182, 130);
  await page.mouse.move(0, 0);
  for (let frame = 0; frame < 140; frame++) await page.keyboard.press(".");
  await page.screenshot({ path: `${FOLDER}/toy.png` });
  await page.close();
}

async function exportBounce() {
  const page = await openToy({ walls: "0,3 8,1", balls: "2,5 3,0", view: "0,0 8,5.5" });
  await page.setViewportSize({ width: 800, height: 440 });
  await press(page, "Explain this bounce");
  await page.locator("[part~=formula]").waitFor();
  await exportSvg(page, "bounce");
}

async function shootFigure(html) {
  const page = await openHtml(html);
  await page.addScriptTag({ path: "dist/carom-element.js" });
  await page.locator("[part~=formula]").waitFor();
  await page.locator("carom-figure").screenshot({ path: `${FOLDER}/figure.png` });
  await page.close();
}

const [ramp, lab, figure] = readFileSync("docs/authoring.md", "utf8").match(
  /<carom-(\w+) .*?<\/carom-\1>/gs,
);
const [, thrown] = /new World(\(.*?\));/s.exec(readFileSync("docs/programming.md", "utf8"));
const throwScene = JSON.stringify(new Function(`return ${thrown}`)());

await exportSvg(await openToy({}), "ski-jump", 10);
await exportSvg(await openToy(await optionsIn(ramp)), "ramp", 4);
await exportSvg(await openToy(await optionsIn(lab)), "lab", 8);
await exportSvg(await openToy({ scene: throwScene, view: "0,-0.5 12,5.5" }), "throw", 5);
await exportBounce();
await shootToy();
await shootFigure(figure);
await browser.close();
