// Reads a file that may be anything: an SVG, a scene, a scene's link, or an exported web page.
import { CaromError } from "../../engine/error.js";
import type { Scene } from "../../engine/types.js";
import { readScene } from "../../scene/link.js";
import { checkSize, decodeLeniently, toText } from "../../scene/text.js";
import { checkLimit } from "../svg/limits.js";
import type { Opening } from "./opening.js";

/** Markup with an `svg` element in it, other than a web page. */
const SVG = /^\s*(?=<)(?!<(?:!doctype )?html)[\s\S]*?<(?:\w+:)?svg\b/i;
/** The refusals that another program's file gets, just as a mistyped scene does. */
const FOREIGN_CODES = ["bad-encoding", "bad-json", "bad-type", "unknown-key"];

export type Contents = { scene: Scene } | { svg: string };

/** The `scene` of a web page's first element. Only its tag is parsed, so nothing else can run or load. */
function sceneInPage(text: string): string | undefined {
  const tag = /^\s*</.test(text) && /<carom-scene\s(?:[^"'>]|"[^"]*"|'[^']*')*>/i.exec(text)?.[0];
  if (!tag) return undefined;
  const page = new DOMParser().parseFromString(tag, "text/html");
  return page.querySelector("carom-scene")?.getAttribute("scene") ?? undefined;
}

export async function contentsOf(file: Blob, opening: Pick<Opening, "reach">): Promise<Contents> {
  checkSize(file.size, "file");
  const bytes = await file.arrayBuffer();
  await opening.reach(0.1);
  // A stray byte leaves an SVG's shapes whole. It would garble a scene's words, so that is refused.
  const text = toText(decodeLeniently(bytes));
  if (SVG.test(text)) {
    checkLimit("size", file.size);
    return { svg: text };
  }
  try {
    const whole = toText(bytes);
    return { scene: await readScene(sceneInPage(whole) ?? whole) };
  } catch (error) {
    if (!(error instanceof CaromError && FOREIGN_CODES.includes(error.code))) throw error;
    throw new CaromError(error.code, `It is not a Carom scene as it stands: ${error.message}`);
  }
}
