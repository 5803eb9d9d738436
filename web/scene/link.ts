// A link's code is "v1." and then the scene's JSON, gzipped, in URL-safe base64. Gzip ends with a
// CRC-32 and the length, which is what catches a damaged code.
import { CaromError } from "../engine/error.js";
import { refusal } from "../engine/messages.js";
import type { Scene } from "../engine/types.js";
import { parseScene } from "./parse.js";
import { checkSize } from "./text.js";
import { writeScene } from "./write.js";

/** Bytes. A browser unpacks all that it is given at once, and that can grow a thousandfold. */
const SLICE = 8192;
/** What mail puts into a long line or round a link, as it is or as an address bar escapes it. */
const WRAPPING = /[\s<>\u00ad\u200b]|%(?:20|0[9ad]|3e)/gi;

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(base64Url: string): Promise<ArrayBuffer> {
  const packed = atob(base64Url.replaceAll("-", "+").replaceAll("_", "/"));
  let fed = 0;
  let size = 0;
  const slices = new ReadableStream({
    pull(stream) {
      const slice = packed.slice(fed, fed + SLICE);
      fed += SLICE;
      if (slice) stream.enqueue(Uint8Array.from(slice, (byte) => byte.charCodeAt(0)));
      else stream.close();
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    checkSize(size, "link");
    parts.push(part.value);
  }
  return new Blob(parts).arrayBuffer();
}

export async function encodeLink(scene: Scene): Promise<string> {
  const json = new Blob([writeScene(scene)]);
  checkSize(json.size, "link");
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("gzip")));
  return `v1.${toBase64Url(new Uint8Array(await packed.arrayBuffer()))}`;
}

export async function decodeLink(code: string): Promise<Scene> {
  // What follows the code is padding, or the sentence round the link. If it is damage, gzip tells.
  // Chat programs leave _ and - there too. No code ends in one, since gzip ends with the top byte of
  // the length, which is under 8.
  const [, version, base64Url = ""] =
    /^v(\d{1,9})\.([\w-]*[A-Za-z\d])?/.exec(code.replace(WRAPPING, "")) ?? [];
  if (Number(version) > 1) {
    const fault = `this link is version ${version}, but this Carom reads only version 1`;
    throw refusal("newer-version", "link", `${fault}; use a newer Carom`);
  }
  const json = await unpack(base64Url).catch((error: unknown) => {
    if (error instanceof CaromError) throw error;
  });
  if (version === "1" && json?.byteLength) return parseScene(json);
  throw refusal("bad-link", "link", "it seems cut short or damaged; copy the whole link again");
}

/** Reads JSON at once, or else a link's code or a whole share link. */
export function readScene(text: string): Scene | Promise<Scene> {
  // Every scene in JSON has a brace, and no link has one.
  if (text.includes("{")) return parseScene(text);
  const unwrapped = text.replace(WRAPPING, "");
  const code = /(?:^|[#?&])scene(?:=|%3D)([^&#]*)/i.exec(unwrapped)?.[1];
  if (code !== undefined) return decodeLink(code);
  return /^v(\d|$)/.test(unwrapped) ? decodeLink(unwrapped) : parseScene(text);
}
