// The rebuilding of `make dev`. esbuild's server lays the output over dist/, in memory, and tells
// the open pages whenever it changes.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, parse } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { context } from "esbuild";
import { SHARED_OPTIONS } from "./bundles.js";

const RELOAD = 'new EventSource("/esbuild").addEventListener("change", () => location.reload());';
/** Sources are polled, since Node.js 18 cannot watch a whole tree on Linux. */
const POLL_MS = 250;

/** The pages are outputs too, as make wrote them, so that a change to one causes a reload. */
const copyPages = {
  name: "copy-pages",
  setup(bundler) {
    bundler.onLoad({ filter: /web\/pages\/[^/]+$/ }, ({ path }) => ({
      contents: readFileSync(`dist/${basename(path)}`),
      loader: "copy",
    }));
  },
};

function modificationTimes() {
  return ["src", "web"]
    .flatMap((top) => readdirSync(top, { recursive: true }).map((name) => `${top}/${name}`))
    .map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs)
    .join();
}

async function rebuildAtEachSave(bundler) {
  let built;
  for (; ; await pause(POLL_MS)) {
    const times = modificationTimes();
    if (times === built) continue;
    built = times;
    const make = ["--silent", "--assume-old=setup-build", "unbundled"];
    if (spawnSync("make", make, { stdio: "inherit" }).status !== 0) continue;
    // esbuild prints its own errors.
    await bundler.rebuild().catch(() => {});
  }
}

/** An esbuild context that keeps itself up to date. */
export async function watchingContext() {
  const pages = readdirSync("web/pages");
  const bundler = await context({
    ...SHARED_OPTIONS,
    entryPoints: [
      { in: "web/toy/index.ts", out: "toy" },
      { in: "web/toy/export/extras.ts", out: "toy-extras" },
      { in: "web/elements/index.ts", out: "carom-element" },
      ...pages.map((page) => ({ in: `web/pages/${page}`, out: parse(page).name })),
    ],
    outdir: "dist",
    format: "iife",
    sourcemap: true,
    banner: { js: RELOAD },
    plugins: [copyPages, ...SHARED_OPTIONS.plugins],
  });
  rebuildAtEachSave(bundler);
  return bundler;
}
