// Usage: node scripts/bundle.js FILE, for one of the files below
import { readFile, writeFile } from "node:fs/promises";
import { build, transform } from "esbuild";
import { embedWasm } from "./embed-wasm.js";

const NOTICE = "/*! Carom, MIT licence. LICENSE has the notices of the libraries inside. */";
// This skips the whole script on a server, and when it is loaded again.
const ONCE_IN_A_PAGE = 'if (globalThis.customElements && !customElements.get("carom-scene")) {';

// A module is always read as UTF-8, which is smaller. A classic script is read in its page's
// encoding, so that one stays ASCII.
const bundles = {
  "dist/carom.js": { entryPoints: ["web/index.ts"], format: "esm", charset: "utf8" },
  "dist/carom-element.js": {
    entryPoints: ["web/elements/index.ts"],
    format: "iife",
    banner: { js: `${NOTICE}\n${ONCE_IN_A_PAGE}` },
    footer: { js: "}" },
  },
  "build/presets.js": {
    stdin: {
      contents: 'export * from "./presets.js"; export * from "./write.js";',
      resolveDir: "web/scene",
    },
    format: "esm",
  },
  "dist/toy.js": { entryPoints: ["web/toy/index.ts"], format: "iife" },
};

// Style sheets go into the shadow root, so they are wanted as text, but minified like the rest.
const embedCss = {
  name: "embed-css",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

const outfile = process.argv[2];
await build({
  outfile,
  bundle: true,
  minify: true,
  target: "es2022",
  plugins: [embedWasm, embedCss],
  legalComments: "none",
  banner: { js: NOTICE },
  ...bundles[outfile],
});

// esbuild escapes nothing in regular expressions and tagged templates.
if (bundles[outfile].format === "iife") {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  await writeFile(outfile, (await readFile(outfile, "utf8")).replace(/[\x80-\uffff]/g, escaped));
}
