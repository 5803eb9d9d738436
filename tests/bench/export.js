import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../browser/chromium.js";
import { figure, printTable, whole } from "./report.js";

async function exportRow(browser, kind) {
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
  return [kind, figure(seconds), whole(size / 1000)];
}

export async function reportExport() {
  const browser = await launchChromium();
  try {
    const rows = [["Export", "Seconds", "kB"]];
    for (const kind of ["Video", "SVG"]) rows.push(await exportRow(browser, kind));
    printTable("Export", rows);
  } finally {
    await browser.close();
  }
}
