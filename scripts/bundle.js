// Usage: node scripts/bundle.js FILE, for one of the files below
import { writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { SHARED_OPTIONS } from "./esbuild-options.js";

const NOTICE = "/*! Carom, MIT licence. LICENSE has the notices of the libraries inside. */";
// This skips the whole script on a server, and when it is loaded again.
const ONCE_IN_A_PAGE = 'if (globalThis.customElements && !customElements.get("carom-scene")) {';

const bundles = {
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
};

const outfile = process.argv[2];
const options = bundles[outfile];
const { outputFiles } = await build({
  ...SHARED_OPTIONS,
  minify: true,
  legalComments: "none",
  banner: { js: NOTICE },
  ...options,
});
let code = outputFiles[0].text;

// A classic script is read in its page's encoding, and esbuild does not escape a tagged template.
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
if (options.format === "iife") code = code.replace(/[\x80-\uffff]/g, escaped);
await writeFile(outfile, code);
