import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import type { CaromError } from "../engine/error.js";
import { quote, refusal } from "../engine/messages.js";

/** A scene nests five deep; the parser recurses, so far deeper text would overflow the stack. */
const DEEPEST_NESTING = 32;

type Container = unknown[] | Record<string, unknown>;

function syntaxError(fault: string, line: number, column: number): CaromError {
  return refusal("bad-json", `line ${line + 1}, column ${column + 1}`, fault);
}

/** "CommaExpected" becomes "comma expected". */
function inWords(code: ParseErrorCode): string {
  return printParseErrorCode(code)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
}

/** Reads JSON, with comments and trailing commas allowed, and names the place of a fault. */
export function readJson(text: string): unknown {
  const root: unknown[] = [];
  const open: Container[] = [root];
  let key = "";

  const put = (value: unknown): void => {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (container: Container, line: number, column: number): void => {
    if (open.length > DEEPEST_NESTING) {
      throw syntaxError(
        "brackets nest too deeply for a scene; close the earlier ones",
        line,
        column,
      );
    }
    put(container);
    open.push(container);
  };

  visit(
    text,
    {
      // With no prototype, "__proto__" is a key like any other.
      onObjectBegin: (_offset, _length, line, column) => begin(Object.create(null), line, column),
      onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onLiteralValue: put,
      onObjectProperty(name, _offset, _length, line, column) {
        if (name in open[open.length - 1]) {
          throw syntaxError(`the key ${quote(name)} is repeated; keep only one`, line, column);
        }
        key = name;
      },
      onError(code, offset, length, line, column) {
        const found = length ? quote(text.slice(offset, offset + length)) : "the end of the text";
        const mend = 'write JSON, such as {"balls": [{"position": [4, 5]}]}';
        throw syntaxError(`${inWords(code)} at ${found}; ${mend}`, line, column);
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}
