// `make dev`, on a copy of the project whose sources the test edits.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { launchChromium } from "./chromium.js";

const COPIED = "Makefile LICENSE package.json package-lock.json tsconfig.json scripts src web dist";

function copyOfProject() {
  const root = mkdtempSync(join(tmpdir(), "carom-dev-"));
  const script = `cp -a ${COPIED} "$0" && mkdir "$0/build" && cp -a build/carom.o "$0/build"`;
  execFileSync("sh", ["-c", script, root]);
  execFileSync("ln", ["-s", resolve("node_modules"), resolve("tests"), root]);
  return root;
}

/** Runs in the page. A save is noticed only once `isListening`. `exported` has the module's names. */
function addProbes() {
  Object.assign(window, { isListening: false, exported: [] });
  window.EventSource = class extends EventSource {
    constructor(url) {
      super(url);
      this.addEventListener("open", () => Object.assign(window, { isListening: true }));
    }
  };
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...values) {
      super(...values);
      window.exported = Object.keys(this.exports);
    }
  };
}

test("make dev rebuilds and reloads at each save", { timeout: 600_000 }, async (t) => {
  const root = copyOfProject();
  // In a process group of its own, so that make and the server end together.
  const server = spawn("make", ["dev", "PORT=0"], {
    cwd: root,
    detached: true,
    env: { ...process.env, MAKEFLAGS: "" },
  });
  const browser = await launchChromium();
  t.after(async () => {
    process.kill(-server.pid);
    await browser.close();
    rmSync(root, { recursive: true, maxRetries: 5 });
  });
  let printed = "";
  for (const stream of [server.stdout, server.stderr]) {
    stream.on("data", (text) => {
      printed += text;
      server.emit("printed");
    });
  }
  const untilPrinted = async (pattern) => {
    while (!pattern.test(printed)) await once(server, "printed");
    return printed.match(pattern)[0];
  };
  const edit = (file, change) =>
    writeFileSync(join(root, file), change(readFileSync(join(root, file), "utf8")));

  const url = await untilPrinted(/http:\/\/127\.0\.0\.1:\d+\//);
  const page = await browser.newPage({ reducedMotion: "reduce" });
  page.setDefaultTimeout(0);
  await page.addInitScript(addProbes);
  const untilShown = (condition, argument) =>
    page.waitForFunction(`isListening && (${condition})(${JSON.stringify(argument)})`);
  await page.goto(`${url}?preset=blank`);
  await untilShown(() => exported.includes("step"));

  await t.test("the script has a map to its TypeScript", async () => {
    const [, name] = (await (await fetch(`${url}toy.js`)).text()).match(/sourceMappingURL=(.*)/);
    const { sources } = await (await fetch(url + name)).json();
    assert.ok(sources.includes("../web/toy/index.ts"));
  });

  await t.test("TypeScript", async () => {
    edit("web/toy/index.ts", (text) => `${text}Object.assign(window, { isEdited: true });`);
    await untilShown(() => window.isEdited);
  });

  await t.test("an element's style sheet", async () => {
    edit("web/elements/base.css", (text) => `${text}:host { order: 7 }`);
    await untilShown(() => getComputedStyle(document.querySelector("carom-scene")).order === "7");
  });

  await t.test("a page's style sheet", async () => {
    edit("web/pages/toy.css", (text) => `${text}main { order: 8 }`);
    await untilShown(() => getComputedStyle(document.querySelector("main")).order === "8");
  });

  await t.test("a page", async () => {
    edit("web/pages/index.html", (text) => text.replace("<main", '<main id="edited"'));
    await untilShown(() => document.querySelector("#edited"));
  });

  await t.test("C, after an error that it prints", async () => {
    edit("src/carom.c", (text) => `#error unfinished\n${text}`);
    await untilPrinted(/error: unfinished[\s\S]*Error 1/);
    const added = '__attribute__((export_name("edited"))) void edited(void) {}';
    edit("src/carom.c", (text) => text.replace(/#error.*/, added));
    await untilShown(() => exported.includes("edited"));
  });
});
