import { core } from "../engine/core.js";
import { CaromError } from "../engine/error.js";

const FORBIDDEN =
  "This page's Content Security Policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src.";
const SWITCHED_OFF = "Carom needs WebAssembly with SIMD, which is switched off in this browser.";
const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

/** Tests for the two features that browsers gained last, of all that the elements need. */
export function isNewEnough(): boolean {
  return CSS.supports("color", "color-mix(in srgb, red, red)") && "userActivation" in navigator;
}

function isForbidden(): boolean {
  try {
    new WebAssembly.Module(new Uint8Array(EMPTY_MODULE));
    return false;
  } catch {
    return typeof WebAssembly === "object";
  }
}

let failure: CaromError | undefined;

/** Throws an error that names the cause if the engine cannot run here. */
export function requireEngine(): void {
  try {
    if (!failure) core();
  } catch {
    failure = new CaromError("no-webassembly", isForbidden() ? FORBIDDEN : SWITCHED_OFF);
  }
  if (failure) throw failure;
}

export function wantsLessMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
