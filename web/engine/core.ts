// The one instance of carom.wasm, which all worlds share, and access to its memory.
import wasm from "carom.wasm";
import type { FunctionName } from "./generated/structs.js";

/** A byte offset in the module's memory. */
export type Pointer = number;

/** Every function of carom.h takes and returns numbers; a negative result is a CaromStatus. */
type Core = Record<FunctionName | "malloc" | "free", (...numbers: number[]) => number> & {
  memory: WebAssembly.Memory;
  _initialize(): void;
};

let instance: Core | undefined;
let view: DataView | undefined;

/** Compiles on first use, so that importing cannot fail where WebAssembly is forbidden. */
export function core(): Core {
  if (!instance) {
    instance = new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports as Core;
    instance._initialize();
  }
  return instance;
}

/** Any call into C may grow the memory and so detach a view: never keep one across a call. */
export function memory(): DataView {
  const { buffer } = core().memory;
  if (view?.buffer !== buffer) view = new DataView(buffer);
  return view;
}

export function bytesAt(at: Pointer, size?: number): Uint8Array {
  return new Uint8Array(core().memory.buffer, at, size);
}

export function textAt(at: Pointer): string {
  return new TextDecoder().decode(bytesAt(at, bytesAt(at).indexOf(0)));
}
