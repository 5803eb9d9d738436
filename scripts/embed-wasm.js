// An esbuild plugin that answers `import … from "carom.wasm"`, as web/assets.d.ts describes.
import { readFile } from "node:fs/promises";

async function pack(wasm) {
  const { instance } = await WebAssembly.instantiate(await readFile("build/pack.wasm"));
  const { memory, input, pack } = instance.exports;
  const bytes = Buffer.from(memory.buffer);
  bytes.set(wasm, input());
  const start = pack(wasm.length);
  if (start === 0) throw new Error("carom.wasm is too large to pack; raise MOST_BYTES.");
  return bytes.toString("ascii", start, bytes.indexOf(0, start));
}

export const embedWasm = {
  name: "embed-wasm",
  setup(bundler) {
    bundler.onResolve({ filter: /^carom\.wasm$/ }, ({ path }) => ({ path, namespace: "wasm" }));
    bundler.onLoad({ filter: /./, namespace: "wasm" }, async () => {
      const wasm = await readFile("dist/carom.wasm");
      const unpacker = await readFile("build/unpack.wasm", "latin1");
      const contents = JSON.stringify({ packed: await pack(wasm), size: wasm.length, unpacker });
      return { contents, loader: "json" };
    });
  },
};
