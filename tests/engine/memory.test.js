import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runNode } from "./checks.js";

const TRIALS = fileURLToPath(new URL("memory-trials.js", import.meta.url));
/** 16 MB, in WebAssembly's pages of 64 kB. */
const MEMORY_CAP = "--wasm-max-mem-pages=256";

for (const trial of [
  "a full memory refuses edits and leaves worlds as they were",
  "a step with no memory left stops, and goes on when there is some",
  "a constructor that fails frees its world",
  "forgotten worlds are freed",
]) {
  test(trial, () => runNode([MEMORY_CAP, "--expose-gc", TRIALS, trial]));
}
