import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { ELEMENT_PATH } from "../engines/carom.js";

const BLANK_PAGE = `<!doctype html><body style="margin: 0; height: 100vh; overflow: hidden">`;
const TYPES = { ".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm" };
/** Box2D's faster build, with SIMD, runs only in an isolated page. */
const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

async function contentAt(path) {
  if (path === "/") return BLANK_PAGE;
  return readFile(path === "/carom-element.js" ? ELEMENT_PATH : join("tests/bench", path));
}

/** Serves a blank page, the element and tests/bench on loopback. */
export async function servePages() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const content = await contentAt(pathname).catch(() => undefined);
    const headers = { "Content-Type": TYPES[extname(pathname)] ?? "text/html", ...ISOLATION };
    response.writeHead(content ? 200 : 404, headers).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}
