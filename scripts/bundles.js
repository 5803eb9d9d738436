// The released bundles, and the esbuild options that they share with `make dev`.
import { readFile } from "node:fs/promises";
import { build, transform } from "esbuild";

const OLDEST_BROWSERS = ["chrome115", "firefox121", "safari16.4"];
const NOTICE = "/*! Carom, MIT licence. LICENSE has the notices of the libraries inside. */";
// This skips the whole script on a server, and when it is loaded again.
const ONCE_IN_A_PAGE = 'if (globalThis.customElements && !customElements.get("carom-scene")) {';

const BUNDLES = {
  "dist/carom.js": {
    entryPoints: ["web/index.ts"],
    format: "esm",
    charset: "utf8",
  },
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
  "dist/toy-extras.js": { entryPoints: ["web/toy/export/extras.ts"], format: "iife" },
};

// Style sheets go into the shadow root, so they are wanted as text, but minified like the rest.
const embedCss = {
  name: "embed-css",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), {
        loader: "css",
        minify: true,
        target: OLDEST_BROWSERS,
      });
      return { contents: code, loader: "text" };
    });
  },
};

// An exported web page holds these two files.
const embedTexts = {
  name: "embed-texts",
  setup(bundler) {
    const namespace = "text";
    bundler.onResolve({ filter: /^(carom-element\.js|LICENSE)$/ }, ({ path }) => ({
      path,
      namespace,
    }));
    bundler.onLoad({ filter: /./, namespace }, async ({ path }) => ({
      contents: await (path === "LICENSE" ? readFile(path) : bundled(`dist/${path}`)),
      loader: "text",
    }));
  },
};

export const SHARED_OPTIONS = {
  bundle: true,
  write: false,
  target: "es2022",
  plugins: [embedTexts, embedCss],
  alias: { "carom.wasm": "./dist/carom.wasm" },
  loader: { ".wasm": "binary" },
};

export async function bundled(file) {
  const options = BUNDLES[file];
  const { outputFiles } = await build({
    ...SHARED_OPTIONS,
    minify: true,
    legalComments: "none",
    banner: { js: NOTICE },
    ...options,
  });
  const code = outputFiles[0].text;
  // A classic script is read in its page's encoding, and may be pasted into a <script>, where HTML
  // would take a comment or that tag for its own. These occur only in strings and patterns.
  const unsafe = /[\x80-\uffff]|<(?=!--|\/?script)/g;
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return options.format === "iife" ? code.replace(unsafe, escaped) : code;
}
