// What scripts/bundle.js makes of files that are not TypeScript.

declare module "carom.wasm" {
  /** One character a byte. */
  const bytes: string;
  export default bytes;
}

declare module "*.css" {
  const text: string;
  export default text;
}
