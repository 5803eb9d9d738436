import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runNode } from "../engine/checks.js";

const TRIALS = fileURLToPath(new URL("limits-trials.js", import.meta.url));
/** 512 MB for WebAssembly, in pages of 64 kB, and as much for JavaScript. */
const MEMORY_CAPS = ["--wasm-max-mem-pages=8192", "--max-old-space-size=512"];

for (const trial of [
  "200,000 balls land on 200,000 wall pieces",
  "a thousand worlds live at once, each with its own outcome",
  "10,000 worlds made and dropped leave memory flat",
  "past each limit comes a refusal that names it",
  "a step of any length returns",
]) {
  test(trial, () => runNode([...MEMORY_CAPS, "--expose-gc", TRIALS, trial]));
}
