// JSON as people type it. JSON.parse alone takes no comments, hides repeated keys, and does not
// say where a fault is in every browser.
import type { CaromError } from "../engine/error.js";
import { DECIMAL_POINT, quote, refusal } from "../engine/messages.js";
import { toNumber } from "./number.js";

/** A scene nests five deep; the reader recurses, so far deeper text would overflow the stack. */
const DEEPEST_NESTING = 32;
/** A body has at most 16. The bound keeps a text of empty brackets from filling the memory. */
const MOST_VALUES = 1e7;

/** A comment, a string, an unclosed string, a word or number, or one sign. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|"[^\r\n]*?(?<!\\)(?:\\\\)*"|".*|[^\s"/,:[\]{}]+|\S|$/g;
const COMMENT = /^\/[/*]/;

export interface Spelling {
  /** The form in which a key is kept, and compared with the others. */
  key(typed: string): string;
  /** What a string stands for under a key, or in a list under it. */
  text(typed: string, key: string): unknown;
}

/** What the author most likely meant by a token that does not belong where it is. */
function likelyCause(token: string, before: string): string | undefined {
  if (!token && !before.trim()) return "the text is empty; a scene is at least {}";
  if (token[0] === "<") return "this is HTML, perhaps an error page; check the scene's address";
  if (/[‘-„«»']/.test(token)) return 'curly or single quotes are not JSON; use straight ones (")';
  if (/^\d/.test(token) && /\d,$/.test(before.slice(-2)))
    return `a number must be written${DECIMAL_POINT}`;
  if (/^-?(nan|inf)/i.test(token)) return `${quote(token)} is not a finite number; give one`;
}

export function readJson(text: string, spelling: Spelling): unknown {
  const tokens = new RegExp(TOKEN);
  let token = "";
  let offset = 0;
  let valueCount = 0;

  function fault(message: string, code = "bad-json"): CaromError {
    let [line, lineStart] = [1, 0];
    for (const end of text.slice(0, offset).matchAll(/\r\n?|\n/g)) {
      line++;
      lineStart = end.index + end[0].length;
    }
    return refusal(code, `line ${line}, column ${offset - lineStart + 1}`, message);
  }

  function unexpected(wanted: string): CaromError {
    const found = token ? quote(token) : "the end of the text";
    return fault(likelyCause(token, text.slice(0, offset)) ?? `put ${wanted} here (got ${found})`);
  }

  function advance(): void {
    do ({ 0: token, index: offset } = tokens.exec(text) as RegExpExecArray);
    while (token[0] === "/" && COMMENT.test(token));
  }

  function take(sign: string): boolean {
    const isNext = token === sign;
    if (isNext) advance();
    return isNext;
  }

  /** The present token as a string, a number, a flag or null. */
  function literal(wanted: string): unknown {
    const number = token[0] === '"' ? Number.NaN : toNumber(token);
    try {
      return Number.isNaN(number) ? JSON.parse(token) : number;
    } catch {
      throw unexpected(
        token[0] === '"' ? "text in two quotes on one line, with \\\\ for \\" : wanted,
      );
    }
  }

  function readUntil(closer: string, readItem: () => void): void {
    while (!take(closer)) {
      readItem();
      if (!take(",") && token !== closer) throw unexpected(`a comma or ${closer}`);
    }
  }

  function readMember(members: Map<string, unknown>, depth: number): void {
    const typed = literal("a key in quotes");
    if (typeof typed !== "string") throw unexpected("a key in quotes");
    const key = spelling.key(typed);
    if (members.has(key)) throw fault(`the key ${quote(typed)} is repeated; keep only one`);
    advance();
    if (!take(":")) throw unexpected("a colon");
    members.set(key, readValue(key, depth));
  }

  function readValue(key: string, depth: number): unknown {
    if (depth >= DEEPEST_NESTING) throw fault("brackets nest too deeply; close the earlier ones");
    if (++valueCount > MOST_VALUES)
      throw fault("too many values; use a smaller scene", "too-large");
    if (take("[")) {
      const items: unknown[] = [];
      readUntil("]", () => items.push(readValue(key, depth + 1)));
      return items;
    }
    if (take("{")) {
      const members = new Map<string, unknown>();
      readUntil("}", () => readMember(members, depth + 1));
      return Object.fromEntries(members);
    }
    const value = literal(depth ? "a value" : 'JSON, such as {"balls": [{"position": [4, 5]}]},');
    advance();
    return typeof value === "string" ? spelling.text(value, key) : value;
  }

  advance();
  const value = readValue("", 0);
  if (token) throw unexpected("nothing more");
  return value;
}
