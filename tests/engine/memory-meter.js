// Import this before the engine's first use, in a process started with --expose-gc.
let memory;

const { Instance } = WebAssembly;
WebAssembly.Instance = class extends Instance {
  constructor(...parts) {
    super(...parts);
    memory = this.exports.memory;
  }
};

export function bytesInUse() {
  globalThis.gc();
  return { wasm: memory.buffer.byteLength, heap: process.memoryUsage().heapUsed };
}
