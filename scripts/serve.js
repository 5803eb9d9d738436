// Usage: node scripts/serve.js [--watch] [port]
// Serves dist/ on loopback. With no port, it takes the first free one from 8000.
import { parseArgs } from "node:util";
import { context } from "esbuild";
import { watchingContext } from "./watch.js";

const HOST = "127.0.0.1";

const { values, positionals } = parseArgs({
  options: { watch: { type: "boolean" } },
  allowPositionals: true,
});
const wantedPort = positionals.length > 0 ? { port: Number(positionals[0]) } : {};

const server = await (values.watch ? watchingContext() : context({}));
try {
  const { port } = await server.serve({ servedir: "dist", host: HOST, ...wantedPort });
  console.log(`Carom is at http://${HOST}:${port}/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve: ${error.message}. Choose another port by adding PORT=8123.`);
  process.exit(1);
}
