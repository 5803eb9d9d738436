// The esbuild options that the released bundles and `make dev` share.
import { readFile } from "node:fs/promises";
import { transform } from "esbuild";

const OLDEST_BROWSERS = ["chrome115", "firefox121", "safari16.4"];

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

export const SHARED_OPTIONS = {
  bundle: true,
  write: false,
  target: "es2022",
  plugins: [embedCss],
  alias: { "carom.wasm": "./dist/carom.wasm" },
  loader: { ".wasm": "binary" },
};
