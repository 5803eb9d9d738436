// From a file, or from something pasted, to the JSON text within it.
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { quote, refusal } from "../engine/messages.js";

export type Source = string | ArrayBuffer | Uint8Array;

/** Bytes, or characters of text: room for 200,000 balls and 200,000 walls, indented. */
const LARGEST_SIZE = 128e6;

export function checkSize(size: number, place: string): void {
  if (size > LARGEST_SIZE) {
    throw refusal("too-large", place, "holds more than 128 MB of text; use a smaller scene");
  }
}

/** For a look at a file that may be of any kind: bytes that are no text become U+FFFD. */
export function decodeLeniently(bytes: ArrayBuffer): string {
  return legacyHookDecode(bytes);
}

function decode(source: Exclude<Source, string>): string {
  if (!(source instanceof ArrayBuffer || ArrayBuffer.isView(source))) {
    throw refusal("bad-type", "", `must be JSON as text or bytes (got ${quote(source)})`);
  }
  checkSize(source.byteLength, "");
  try {
    return new TextDecoder(getBOMEncoding(source) ?? "utf-8", { fatal: true }).decode(source);
  } catch {
    throw refusal(
      "bad-encoding",
      "",
      "the bytes are not UTF-8, or UTF-16 with a byte-order mark; save the file as UTF-8",
    );
  }
}

export function toText(source: Source): string {
  const text = typeof source === "string" ? source : decode(source);
  checkSize(text.length, "");
  // A Markdown fence becomes spaces, so that lines and columns stay true.
  return text
    .replace(/^\uFEFF/, "")
    .trimEnd()
    .replace(/^\s*[`~]{3,}\w*|[`~]{3,9}$/g, (fence) => fence.replace(/\S/g, " "));
}
