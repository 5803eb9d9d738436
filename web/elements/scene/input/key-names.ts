// Names a key as the list of keys does, whatever the keyboard's layout.

const SAME_AS: Record<string, string> = { "=": "+", Backspace: "Delete", "Ctrl+Shift+Z": "Ctrl+Y" };
/** The signs that some keys have on the US layout, by KeyboardEvent.code. */
const US_SIGNS: Record<string, string> = {
  BracketLeft: "[",
  BracketRight: "]",
  Period: ".",
  Minus: "-",
};
/** What AZERTY has at BracketRight and Minus. */
const AZERTY_SIGNS = "$)";
const ASCII = /^[ -~]$/;
const SIGN = /^[!-/:-@[-`{-~]$/;

/** The character that the key gives if that can be a shortcut, else the US layout's in its place. */
function characterOf({ key, code, shiftKey }: KeyboardEvent): string {
  // Linux reports AltGr as no modifier at all, so a bracket in the row of digits is a bracket.
  const isBracket = key === "[" || key === "]";
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && !shiftKey && !isBracket) return digit;
  if (ASCII.test(key) && !AZERTY_SIGNS.includes(key)) return key.toUpperCase();
  return /^Key([A-Z])$/.exec(code)?.[1] ?? US_SIGNS[code] ?? key;
}

/** A key's name, such as "R", "[", "Enter", "Ctrl+Z" or "Alt+ArrowLeft". "Ctrl" stands for ⌘ too. */
export function nameOf(event: KeyboardEvent): string {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  // Many layouts type brackets with AltGr or Option. Windows reports AltGr as Ctrl and Alt.
  if (altKey) return SIGN.test(key) && !metaKey ? key : `Alt+${key}`;
  const character = characterOf(event);
  const name = ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${character}` : character;
  return SAME_AS[name] ?? name;
}
