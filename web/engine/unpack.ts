// The bundles hold carom.wasm packed: see src/packing/model.h.
import { packed, size, unpacker } from "carom.wasm";

type Bytes = Uint8Array<ArrayBuffer>;

interface Unpacker {
  memory: WebAssembly.Memory;
  input(): number;
  take_byte(): number;
}

const bytesOf = (text: string): Bytes => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

export function instantiate<Exports>(wasm: Bytes): Exports {
  return new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports as Exports;
}

export function unpackEngine(): Bytes {
  const { memory, input, take_byte } = instantiate<Unpacker>(bytesOf(unpacker));
  new Uint8Array(memory.buffer).set(bytesOf(packed), input());
  return new Uint8Array(size).map(take_byte);
}
