import { checkScene, SCENE_KEYS, TEXT_KEYS } from "../engine/shapes.js";
import type { Scene } from "../engine/types.js";
import { World } from "../engine/world.js";
import { readJson, type Spelling } from "./json.js";
import { toNumber } from "./number.js";
import { type Source, toText } from "./text.js";

const KEYS_BY_LOWER_CASE = new Map(SCENE_KEYS.map((key) => [key.toLowerCase(), key]));

const spelling: Spelling = {
  key: (typed) => KEYS_BY_LOWER_CASE.get(typed.toLowerCase()) ?? typed,
  text(typed, key) {
    const number = toNumber(typed);
    return Number.isNaN(number) || TEXT_KEYS.includes(key) ? typed : number;
  },
};

/** Reads a scene from JSON. A scene that it returns is one that `new World` accepts. */
export function parseScene(textOrBytes: Source): Scene {
  const scene = checkScene(readJson(toText(textOrBytes), spelling));
  // Only C knows the ranges.
  new World(scene).dispose();
  return scene;
}
