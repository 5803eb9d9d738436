// JSON as people type it. jsonc-parser cuts the text into tokens and drops the comments. This reads
// the tokens, with looser numbers and spaces, with limits, and with messages that name a cause.
import { createScanner } from "jsonc-parser";
import type { CaromError } from "../engine/error.js";
import { DECIMAL_POINT, quote, refusal } from "../engine/messages.js";
import { toNumber } from "./number.js";

/** A scene nests five deep. Reading recurses, so far deeper text would overflow the stack. */
const DEEPEST_NESTING = 32;
/** Far above what the largest scene has. It keeps a text of empty brackets from filling the memory. */
const MOST_VALUES = 1e7;

const KEYWORDS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);
/** What may follow a number or a keyword. */
const WORD_END = /[\s"/,:[\]{}]/;
const SCENE = 'JSON, such as {"balls": [{"position": [4, 5]}]},';

export interface Spelling {
  /** The form in which a key is kept, and compared with the others. */
  key(typed: string): string;
  /** What a string stands for under a key, or in a list under it. */
  text(typed: string, key: string): unknown;
}

export const AS_TYPED: Spelling = { key: (typed) => typed, text: (typed) => typed };

/** What the author most likely meant by a token that does not belong where it is. */
function likelyCause(token: string, before: string): string | undefined {
  if (!token && !before.trim()) return "the text is empty; a scene is at least {}";
  if (token.includes("\0")) return "this is not UTF-8 text; save the file as UTF-8";
  if (/^<(svg|\?xml)/.test(token)) return "this is SVG or other XML, not a Carom scene";
  if (token[0] === "<") return "this is HTML, perhaps an error page; check the scene's address";
  if (/[‘-„«»']/.test(token)) return 'curly or single quotes are not JSON; use straight ones (")';
  if (/^\d/.test(token) && /\d,$/.test(before.slice(-2)))
    return `a number must be written${DECIMAL_POINT}`;
  if (/^-?(nan|inf)/i.test(token)) return `${quote(token)} is not a finite number; give one`;
}

export function readJson(text: string, spelling: Spelling): unknown {
  const scanner = createScanner(text, true);
  /** The token that is being looked at, and its offset. At the end of the text it is empty. */
  let token = "";
  let start = 0;
  let valueCount = 0;

  function advance(): void {
    do {
      scanner.scan();
      start = scanner.getTokenOffset();
      // The scanner splits what is no strict JSON, such as "-.5", and knows no no-break space.
      if (!'",:[]{}'.includes(text[start] ?? ",")) {
        while (!WORD_END.test(text[scanner.getPosition()] ?? " ")) scanner.scan();
      }
      token = text.slice(start, scanner.getPosition()).trim();
    } while (!token && start < text.length);
  }

  function fault(message: string, code = "bad-json"): CaromError {
    const [line, column] = [scanner.getTokenStartLine(), scanner.getTokenStartCharacter()];
    const pieceStart = scanner.getTokenOffset() - start;
    return refusal(code, `line ${line + 1}, column ${column - pieceStart + 1}`, message);
  }

  function unexpected(wanted: string): CaromError {
    const found = token ? quote(token) : "the end of the text";
    return fault(likelyCause(token, text.slice(0, start)) ?? `put ${wanted} here (got ${found})`);
  }

  function stringHere(): string {
    try {
      return JSON.parse(token);
    } catch {
      throw unexpected("text in two quotes on one line, with \\\\ for \\");
    }
  }

  /** Reads items up to the closing bracket, which is left as the token. A last comma is forgiven. */
  function readItems(closer: string, readItem: () => void): void {
    for (advance(); token !== closer; advance()) {
      readItem();
      if (token === closer) return;
      if (token !== ",") throw unexpected(`a comma or ${closer}`);
    }
  }

  function readObject(depth: number): object {
    const members = new Map<string, unknown>();
    readItems("}", () => {
      if (token[0] !== '"') throw unexpected("a key in quotes");
      const typed = stringHere();
      const key = spelling.key(typed);
      if (members.has(key)) throw fault(`the key ${quote(typed)} is repeated; keep only one`);
      advance();
      if (token !== ":") throw unexpected("a colon");
      advance();
      members.set(key, readValue(key, depth + 1));
    });
    return Object.fromEntries(members);
  }

  function valueHere(key: string, depth: number): unknown {
    if (token === "{") return readObject(depth);
    if (token === "[") {
      const items: unknown[] = [];
      readItems("]", () => items.push(readValue(key, depth + 1)));
      return items;
    }
    if (token[0] === '"') return spelling.text(stringHere(), key);
    if (KEYWORDS.has(token)) return KEYWORDS.get(token);
    const number = toNumber(token);
    if (Number.isNaN(number)) throw unexpected(depth > 0 ? "a value" : SCENE);
    return number;
  }

  function readValue(key: string, depth: number): unknown {
    if (depth >= DEEPEST_NESTING) throw fault("brackets nest too deeply; close the earlier ones");
    if (++valueCount > MOST_VALUES)
      throw fault("too many values; use a smaller scene", "too-large");
    const value = valueHere(key, depth);
    advance();
    return value;
  }

  advance();
  const value = readValue("", 0);
  if (token) throw unexpected("nothing more");
  return value;
}
