// What scripts/bundle.js makes of files that are not TypeScript.

declare module "carom.wasm" {
  /** The module as src/packing/pack.c leaves it. */
  export const packed: string;
  /** Bytes, once unpacked. */
  export const size: number;
  /** The module made of src/packing/unpack.c, at one character a byte. */
  export const unpacker: string;
}

declare module "*.css" {
  const text: string;
  export default text;
}
