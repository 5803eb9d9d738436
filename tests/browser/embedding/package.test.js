// The package, as it is installed outside the checkout.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { filesIn, writeFiles } from "./manual.js";
import { assertPlays, pageWith, temporaryFolder, visit } from "./pages.js";
import { run } from "./programs.js";
import { serve } from "./server.js";

const [fromPack, fromGit, repository] = [1, 2, 3].map(temporaryFolder);
const site = await serve(fromPack);
const viteSite = await serve(join(fromPack, "dist"));
const tool = (name) => resolve("node_modules/.bin", name);

const IN_NODE = `
  import { readFileSync } from "node:fs";
  import { reflect, World } from "carom";
  import "carom/element";
  const bare = readFileSync(new URL(import.meta.resolve("carom/carom.wasm")));
  console.log(reflect([4, -2], [0, 1]), new World().step(2), WebAssembly.validate(bare));`;

const TYPED = `
  import { type Impact, parseScene, World } from "carom";
  import "carom/element";
  import type { CaromSceneElement } from "carom/element";
  const scene: CaromSceneElement = document.createElement("carom-scene");
  scene.scene = parseScene("{}");
  const world: World = scene.world;
  document.addEventListener("carom-impact", ({ detail }) => detail satisfies Impact);
  document.createElement("carom-figure").values.reflected;
  // @ts-expect-error
  scene.paused = "yes";
  // @ts-expect-error
  new World({ balls: [{ position: [world.time] }] });`;

function install(project, source) {
  writeFiles(project, { "package.json": '{"type": "module"}', "node.js": IN_NODE });
  return run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
}

function shippedTo(project) {
  const root = join(project, "node_modules/carom");
  const isFile = (name) => statSync(join(root, name)).isFile();
  const names = readdirSync(root, { recursive: true }).filter(isFile).sort();
  return new Map(names.map((name) => [name, readFileSync(join(root, name))]));
}

before(async () => {
  await run(".", "npm", "pack", "--pack-destination", fromPack);
  await install(fromPack, `./${readdirSync(fromPack)[0]}`);
  writeFiles(fromPack, filesIn("Bundlers"));
});

test("from npm pack, it runs in Node.js and brings no other package", async () => {
  assert.equal(await run(fromPack, process.execPath, "node.js"), "[ 4, 2 ] 2 true\n");
  const installed = readdirSync(join(fromPack, "node_modules"));
  assert.deepEqual(
    installed.filter((name) => !name.startsWith(".")),
    ["carom"],
  );
});

test("its types check, and it ships only the files that are used", async () => {
  writeFiles(fromPack, { "typed.ts": TYPED });
  const check = (...options) =>
    run(fromPack, tool("tsc"), "--noEmit", "--strict", "--listFiles", ...options, "typed.ts");
  await check("--module", "preserve");
  const used = await check("--module", "nodenext");
  assert.deepEqual(
    [...shippedTo(fromPack).keys()].filter((name) => !used.includes(`node_modules/carom/${name}`)),
    [
      "LICENSE",
      "README.md",
      "dist/carom-element.js",
      "dist/carom.js",
      "dist/carom.wasm",
      "package.json",
    ],
  );
});

test("a production build by Vite plays", async (t) => {
  writeFiles(fromPack, { "index.html": pageWith('<script type="module" src="main.js"></script>') });
  await run(fromPack, tool("vite"), "build");
  await assertPlays(await visit(t, viteSite.url));
});

test("so does one by esbuild", async (t) => {
  await run(fromPack, tool("esbuild"), "main.js", "--bundle", "--minify", "--outfile=bundle.js");
  const url = site.add("esbuild.html", pageWith('<script src="bundle.js"></script>'));
  await assertPlays(await visit(t, url));
});

test("from a git URL, it builds itself into the same files", async () => {
  // A repository of its own holds the work that has yet to be committed too.
  const isSource = (path) => !/(^|\/)(\.git|build|dist|node_modules)$/.test(path);
  for (const name of readdirSync(".").filter(isSource)) {
    cpSync(name, join(repository, name), { recursive: true, filter: isSource });
  }
  const git = (...args) => run(repository, "git", ...args);
  await git("init");
  await git("add", ".");
  await git("-c", "user.name=Test", "-c", "user.email=", "commit", "--no-gpg-sign", "-m", "Test");
  await install(fromGit, `git+${pathToFileURL(repository)}`);

  assert.equal(await run(fromGit, process.execPath, "node.js"), "[ 4, 2 ] 2 true\n");
  const [packed, built] = [fromPack, fromGit].map(shippedTo);
  assert.deepEqual([...built.keys()], [...packed.keys()]);
  for (const [name, bytes] of built) assert.ok(bytes.equals(packed.get(name)), name);
});
