import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../browser/chromium.js";
import { TIMED_ON } from "./machine.js";
import { figure, printHeading, printTable, whole } from "./report.js";

/** The dialog's usual length, in seconds. */
const LENGTH = 10;

async function* exportRows(browser) {
  for (const kind of ["Video", "SVG"]) {
    const page = await browser.newPage();
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    await page.goto(pathToFileURL("dist/index.html").href);
    await press("Menu");
    await press("Export");
    // An SVG is rendered as soon as it is chosen, for its preview.
    const startedAt = performance.now();
    await page.getByRole("radio", { name: kind }).check();
    const [download] = await Promise.all([
      page.waitForEvent("download", { timeout: 0 }),
      press("Save"),
    ]);
    const seconds = (performance.now() - startedAt) / 1000;
    const { size } = statSync(await download.path());
    await page.close();
    yield [kind, figure(seconds), figure(seconds / LENGTH), whole(size / 1000)];
  }
}

export async function reportExport() {
  const browser = await launchChromium();
  try {
    printHeading(
      "Export",
      `${LENGTH} seconds of the toy's first scene, in headless Chromium ${browser.version()} with no GPU.\n${TIMED_ON}`,
    );
    await printTable(["Kind", "Seconds", "÷ its length", "kB"], exportRows(browser));
  } finally {
    await browser.close();
  }
}
