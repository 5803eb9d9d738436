// What scripts/bundle.js makes of files that are not TypeScript.

declare module "carom.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "carom-element.js" {
  const text: string;
  export default text;
}

declare module "LICENSE" {
  const text: string;
  export default text;
}
