// Tells by its contents what a file is: a scene, an SVG, or something else.
import { CaromError } from "../../engine/error.js";
import { editDistance } from "../../engine/nearest.js";
import { SCENE_KEYS, TOP_KEYS } from "../../engine/shapes.js";
import type { Scene } from "../../engine/types.js";
import { readScene } from "../../scene/link.js";
import { parseScene } from "../../scene/parse.js";
import { checkSize, decodeLeniently, toText } from "../../scene/text.js";
import type { Contour } from "../svg/contours.js";
import { checkLimit } from "../svg/limits.js";
import { readSvg } from "../svg/read.js";
import type { Opening } from "./opening.js";

/** Bytes from the start of a file that show its kind. */
const HEAD_SIZE = 65536;
/** Comments and declarations are skipped, so this finds the first tag of XML or HTML. */
const MARKUP = /<!--[\s\S]*?(?:-->|$)|<([a-z][\w:.-]*)/gi;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const KEY = /\b([a-z]\w{0,31})["'“”‘’]?\s*:/gi;
const LINK = /^\s*<?(?:\S*[#?&]scene(?:=|%3D))?v\d+\.H4sI/;
/** A shorter word that is one letter off a known key is more likely another word than a slip. */
const SHORTEST_MISSPELLING = 4;

export type Contents = { scene: Scene } | { contours: Contour[] };

function isSvg(head: string): boolean {
  if (!head.trimStart().startsWith("<")) return false;
  const firstTag = [...head.matchAll(MARKUP)].find(([, name]) => name)?.[1];
  return /^(\w+:)?svg$/.test(firstTag ?? "");
}

function isAmong(names: string[], key: string): boolean {
  const slips = key.length < SHORTEST_MISSPELLING ? 0 : 1;
  return names.some((name) => editDistance(key, name.toLowerCase()) <= slips);
}

/** Whether text that has been refused was meant as a scene, so that the refusal will help. */
function resemblesScene(head: string): boolean {
  const start = head.replace(COMMENT, "").trimStart();
  if (!start.startsWith("{")) return start === "";
  const keys = new Set(Array.from(head.matchAll(KEY), ([, key]) => key.toLowerCase()));
  const hasAny = (...names: string[]): boolean => names.some((name) => keys.has(name));
  if (hasAny("walls", "balls", "emitters") && hasAny("points", "center", "position")) return true;
  // Every program's files have these.
  for (const common of ["version", "title"]) keys.delete(common);
  const countAmong = (names: string[]): number =>
    [...keys].filter((key) => isAmong(names, key)).length;
  return keys.size === 0 || (countAmong(TOP_KEYS) > 0 && 2 * countAmong(SCENE_KEYS) > keys.size);
}

export async function contentsOf(file: Blob, opening: Opening): Promise<Contents> {
  const head = toText(decodeLeniently(await file.slice(0, HEAD_SIZE).arrayBuffer()));
  if (isSvg(head)) {
    checkLimit("size", file.size);
    const bytes = await file.arrayBuffer();
    await opening.reach(0.1);
    return { contours: readSvg(toText(decodeLeniently(bytes))) };
  }
  try {
    checkSize(file.size, "file");
    const bytes = await file.arrayBuffer();
    await opening.reach(0.1);
    return { scene: LINK.test(head) ? await readScene(toText(bytes)) : parseScene(bytes) };
  } catch (error) {
    if (!(error instanceof CaromError) || LINK.test(head) || resemblesScene(head)) throw error;
    const fault = "It is not a Carom scene. Open a scene that Carom has saved, or an SVG drawing.";
    throw new CaromError("not-a-scene", fault);
  }
}
