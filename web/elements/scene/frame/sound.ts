import { Volume2, VolumeX } from "lucide";
import { iconButton } from "../bars/widgets.js";
import type { Playground } from "../playground.js";

export const SOUND_KEY = "M";

/** Once there has been sound, its button stays even where room is short. */
const heard = new WeakSet<Playground>();

export function allowsSound(playground: Playground): boolean {
  return playground.allows("sound") || playground.allows("settings");
}

export function flipSound({ host, options }: Playground): void {
  host.write("sound", !options.hasSound);
}

/** A page of its own has room for it in the open. In an article the author asks for it. */
export function soundButton(playground: Playground): unknown {
  const { hasSound, isStandalone } = playground.options;
  const isAskedFor = playground.allows("sound");
  if (!isAskedFor && !(isStandalone && allowsSound(playground))) return undefined;
  if (hasSound) heard.add(playground);
  return iconButton(playground, {
    word: "sound",
    icon: hasSound ? Volume2 : VolumeX,
    key: SOUND_KEY,
    isOn: hasSound,
    isSpare: !isAskedFor && !heard.has(playground),
    run: flipSound,
  });
}
