import { quote, refusal } from "../engine/messages.js";
import { checkScene } from "../engine/shapes.js";
import type { Scene } from "../engine/types.js";
import { World } from "../engine/world.js";
import { readJson } from "./json.js";

type Source = string | ArrayBuffer | Uint8Array;

function toText(source: Source): string {
  if (typeof source === "string") return source.replace(/^\uFEFF/, "");
  if (!(source instanceof ArrayBuffer || ArrayBuffer.isView(source))) {
    throw refusal("bad-type", "", `must be JSON as text or bytes (got ${quote(source)})`);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(source);
  } catch {
    throw refusal("bad-encoding", "", "the bytes are not UTF-8 text; save the file as UTF-8");
  }
}

/** Reads a scene from JSON. A scene that it returns is one that `new World` accepts. */
export function parseScene(textOrBytes: Source): Scene {
  const scene = checkScene(readJson(toText(textOrBytes)));
  // Only C knows the ranges.
  new World(scene).dispose();
  return scene;
}
