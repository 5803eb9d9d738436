// A wall's `pitch`, which is a note's name or a frequency.

export const [LOWEST_HERTZ, HIGHEST_HERTZ] = [15, 20000];
const A4_HERTZ = 440;
/** Each letter is at its number of semitones above C. */
const KEYBOARD = "C D EF G A B";

/** The frequency of a pitch in equal temperament, or NaN if its text names no note. */
export function hertzOf(pitch: string | number): number {
  if (typeof pitch === "number") return pitch;
  const parts = /^([A-G])(?:([#♯])|([B♭]))?(\d)$/.exec(pitch.trim().toUpperCase());
  if (!parts) return Number.NaN;
  const [, letter, sharp, flat, octave] = parts;
  const step = KEYBOARD.indexOf(letter) - KEYBOARD.indexOf("A") + (sharp ? 1 : 0) - (flat ? 1 : 0);
  return A4_HERTZ * 2 ** (Number(octave) - 4 + step / 12);
}

export function isPitch(pitch: string | number): boolean {
  return hertzOf(pitch) >= LOWEST_HERTZ && hertzOf(pitch) <= HIGHEST_HERTZ;
}

/** The name of the note that is nearest to a frequency, moved by some semitones. */
export function noteNear(hertz: number, semitones = 0): string {
  const aboveC0 = Math.round(12 * Math.log2(hertz / hertzOf("C0"))) + semitones;
  const step = ((aboveC0 % 12) + 12) % 12;
  const name = KEYBOARD[step] === " " ? `${KEYBOARD[step - 1]}#` : KEYBOARD[step];
  return `${name}${Math.floor(aboveC0 / 12)}`;
}
