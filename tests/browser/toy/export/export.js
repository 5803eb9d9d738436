// What a reader does with the Export dialog, and the programs that open its files.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { choose } from "../menu.js";
import { press } from "../toy.js";

/** Milliseconds. Only a failure waits this long. */
const PATIENCE = 180_000;

export const folder = mkdtempSync(join(tmpdir(), "carom-"));
after(() => rmSync(folder, { recursive: true }));
let fileCount = 0;

/** Each choice is a radio button's name, or a length in seconds. */
export async function pick(page, ...choices) {
  for (const it of choices) {
    if (typeof it === "number") await page.getByRole("slider", { name: "Length" }).fill(`${it}`);
    else await page.getByRole("radio", { name: it, exact: true }).check();
  }
}

export async function openExport(page, ...choices) {
  await choose(page, "Export");
  await pick(page, ...choices);
}

/** Presses Save, and returns the file's path, which ends with the name that it was given. */
export async function save(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: PATIENCE }),
    press(page, "Save"),
  ]);
  const path = join(folder, `${++fileCount}`, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export async function exported(page, ...choices) {
  await openExport(page, ...choices);
  const path = await save(page);
  await press(page.getByRole("dialog"), "Close");
  return path;
}

export function output(program, ...args) {
  return execFileSync(program, args, { maxBuffer: 2 ** 30 });
}

export function streamsOf(path) {
  const options = ["-v", "error", "-count_packets", "-show_streams", "-of", "json"];
  return JSON.parse(output("ffprobe", ...options, path)).streams;
}

/** A picture's pixels, or those of the given frames of a video. */
export function imagesOf(path, frames = [0]) {
  const [{ width, height }] = streamsOf(path);
  const select = `select=${frames.map((frame) => `eq(n\\,${frame})`).join("+")}`;
  const raw = ["-vf", select, "-vsync", "0", "-pix_fmt", "rgb24", "-f", "rawvideo", "-"];
  const bytes = output("ffmpeg", "-v", "error", "-i", path, ...raw);
  const size = 3 * width * height;
  return frames.map((_, i) => ({ width, height, data: bytes.subarray(i * size, (i + 1) * size) }));
}

/** How many pixels of a box have about this colour, and their mean place. */
export function patchOf({ width, height, data }, color, box = { x: 0, y: 0, width, height }) {
  let [count, xs, ys] = [0, 0, 0];
  for (let y = Math.floor(box.y); y < box.y + box.height; y++) {
    for (let x = Math.floor(box.x); x < box.x + box.width; x++) {
      const at = 3 * (y * width + x);
      if (color.some((part, i) => Math.abs(data[at + i] - part) > 50)) continue;
      [count, xs, ys] = [count + 1, xs + x + 0.5, ys + y + 0.5];
    }
  }
  return { count, center: [xs / count, ys / count] };
}

export const gapBetween = ([x0, y0], [x1, y1]) => Math.hypot(x1 - x0, y1 - y0);
