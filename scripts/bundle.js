// Usage: node scripts/bundle.js dist/carom.js|dist/carom-element.js
import { readFile } from "node:fs/promises";
import { build, transform } from "esbuild";

// A module is always read as UTF-8, which is smaller. A classic script is read in its page's
// encoding, so that one stays ASCII.
const bundles = {
  "dist/carom.js": { entryPoints: ["web/index.ts"], format: "esm", charset: "utf8" },
  "dist/carom-element.js": { entryPoints: ["web/elements/index.ts"], format: "iife" },
};

// One character a byte. Base64 would hide the bytes' repeats from gzip, and cost a third more.
const embedWasm = {
  name: "embed-wasm",
  setup(bundler) {
    bundler.onResolve({ filter: /^carom\.wasm$/ }, ({ path }) => ({ path, namespace: "wasm" }));
    bundler.onLoad({ filter: /./, namespace: "wasm" }, async () => ({
      contents: await readFile("dist/carom.wasm", "latin1"),
      loader: "text",
    }));
  },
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
  ...bundles[outfile],
  outfile,
  bundle: true,
  minify: true,
  target: "es2022",
  plugins: [embedWasm, embedCss],
  legalComments: "none",
  banner: { js: "/*! Carom, MIT licence. LICENSE has the notices of the libraries inside. */" },
});
