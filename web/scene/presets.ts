import { refusal } from "../engine/messages.js";
import { unknownWord } from "../engine/nearest.js";
import type { Scene } from "../engine/types.js";
import { brownian, caustic, chaos, ellipse, pi, stadium } from "./presets/billiards.js";
import { galton, hourglass } from "./presets/crowds.js";
import { brachistochrone, halfPipe } from "./presets/curves.js";
import { escapeRings, marbleRace, pegField, tune } from "./presets/games.js";
import { cradle, dropTest, kicker } from "./presets/impacts.js";
import { bounceLab, gasLab, momentumLab } from "./presets/labs.js";
import { drum, loop, marbles, piston } from "./presets/machines.js";
import { blank, musicBox, welcome } from "./presets/play.js";

/** The presets, by name. Each call makes a new scene, with the same bits in every browser. */
export const PRESETS: Record<string, () => Scene> = {
  welcome,
  "escape-rings": escapeRings,
  "marble-race": marbleRace,
  tune,
  pegs: pegField,
  kicker,
  "drop-test": dropTest,
  galton,
  drum,
  "marble-machine": marbles,
  "loop-the-loop": loop,
  piston,
  cradle,
  "half-pipe": halfPipe,
  brachistochrone,
  chaos,
  stadium,
  ellipse,
  caustic,
  pi,
  brownian,
  hourglass,
  "music-box": musicBox,
  "restitution-lab": bounceLab,
  "momentum-lab": momentumLab,
  "gas-lab": gasLab,
  blank,
};

/** The one of `names` that was typed, whatever the case and the punctuation in or after it. */
export function nameAmong(names: string[], typed: string): string | undefined {
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return names.find((known) => lettersOf(known) === lettersOf(typed));
}

export function presetScene(name: string): Scene {
  const match = nameAmong(Object.keys(PRESETS), name);
  if (match) return PRESETS[match]();
  throw refusal("unknown-preset", "preset", unknownWord("preset", name, Object.keys(PRESETS)));
}

/** The blank preset's title stops being true at the first stroke. */
export function titleOf({ title }: Pick<Scene, "title">): string | undefined {
  return title === blank().title ? undefined : title || undefined;
}
