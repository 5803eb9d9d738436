import { refusal } from "../engine/messages.js";
import { unknownWord } from "../engine/nearest.js";
import type { Scene } from "../engine/types.js";
import { galton, hourglass } from "./presets/crowds.js";
import { brachistochrone, ellipse, halfPipe } from "./presets/curves.js";
import { cradle, dropTest, kicker } from "./presets/impacts.js";
import { blank, musicBox, welcome } from "./presets/play.js";

/** In the gallery's order. Each call makes a new scene, with the same bits in every browser. */
export const PRESETS: Record<string, () => Scene> = {
  welcome,
  kicker,
  "drop-test": dropTest,
  galton,
  cradle,
  "half-pipe": halfPipe,
  brachistochrone,
  ellipse,
  hourglass,
  "music-box": musicBox,
  blank,
};

export function presetScene(name: string): Scene {
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");
  const names = Object.keys(PRESETS);
  const match = names.find((known) => lettersOf(known) === lettersOf(name));
  if (match) return PRESETS[match]();
  throw refusal("unknown-preset", "preset", unknownWord("preset", name, names));
}
