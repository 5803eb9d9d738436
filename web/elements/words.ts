import { CaromError } from "../engine/error.js";
import { quote, refusal } from "../engine/messages.js";
import { isRecord } from "../engine/shapes.js";
import { readWords } from "../scene/attributes.js";
import { readJson, type Spelling } from "../scene/json.js";

const AS_TYPED: Spelling = { key: (typed) => typed, text: (typed) => typed };

/** Gives the text for a key, with each `{name}` in it filled in. */
export type Say<Key extends string> = (key: Key, values?: Record<string, unknown>) => string;

function readReplacements(json: string, attribute: string): unknown {
  try {
    return readJson(json, AS_TYPED);
  } catch (error) {
    // With only a line and a column, the author would look in the scene.
    const { code, message } = error as CaromError;
    throw new CaromError(code, `${attribute}: ${message}`);
  }
}

/** `replacements` is the attribute's text: a JSON object with some of the keys of `english`. */
export function translator<Key extends string>(
  english: Record<Key, string>,
  replacements: string | null = null,
  attribute = "words",
): Say<Key> {
  const words = { ...english };
  const given = replacements?.trim() ? readReplacements(replacements, attribute) : {};
  if (!isRecord(given) || Object.values(given).some((text) => typeof text !== "string")) {
    const example = attribute === "words" ? '{"play": "Spielen"}' : '{"incident": "v"}';
    const fault = `must be an object of texts, such as ${example}`;
    throw refusal("bad-attribute", attribute, `${fault} (got ${quote(replacements)})`);
  }
  for (const [key, text] of Object.entries(given)) {
    words[readWords(key, attribute, Object.keys(english))[0] as Key] = text as string;
  }
  return (key, values = {}) =>
    words[key].replace(/{(\w+)}/g, (whole, name: string) => `${values[name] ?? whole}`);
}
