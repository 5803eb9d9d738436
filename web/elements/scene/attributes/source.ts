// Where an element's scene comes from.
import { quote, refusal } from "../../../engine/messages.js";
import { isRecord } from "../../../engine/shapes.js";
import type { Scene } from "../../../engine/types.js";
import { readScene } from "../../../scene/link.js";
import { parseScene } from "../../../scene/parse.js";
import { presetScene } from "../../../scene/presets.js";
import { checkSize } from "../../../scene/text.js";

export const SOURCES = ["scene", "src", "preset"];

const FROM_DISK =
  "browsers do not let a page opened from file:// read other files; put the scene in the scene attribute instead";
const UNREACHABLE =
  "could not be fetched; check the address, the page's connect-src, and CORS if it is on another site";

async function fetchScene(src: string, signal: AbortSignal): Promise<Scene> {
  const failure = (fault: string): Error => refusal("bad-src", "src", `${quote(src)}: ${fault}`);
  // Trying would only add the browser's own complaint to the console.
  const isRemote = /^(?!file:)[a-z]+:/i.test(src);
  if (!isRemote && document.baseURI.startsWith("file:")) throw failure(FROM_DISK);
  const unreachable = (): never => {
    throw failure(UNREACHABLE);
  };
  const response = await fetch(src, { signal }).catch(unreachable);
  if (!response.ok) throw failure(`the server answered ${response.status}; check the address`);
  checkSize(Number(response.headers.get("content-length")), "src");
  return parseScene(await response.arrayBuffer().catch(unreachable));
}

/** Leaves out undefined keys. Unlike structuredClone, it takes a framework's reactive proxies. */
export function copyOf<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [key, copyOf(item)])) as Value;
}

/** Loads the scene of the first of the SOURCES that is given. */
export function loadScene(
  read: (name: string) => string | null,
  signal: AbortSignal,
): Scene | Promise<Scene> {
  const [scene, src, preset] = SOURCES.map((name) => read(name)?.trim());
  if (scene) return readScene(scene);
  if (src) return fetchScene(src, signal);
  return preset ? presetScene(preset) : {};
}
