// Usage: node scripts/serve.js [port]
// Serves dist/ on loopback. With no port, it takes the first free one from 8000.
import { context } from "esbuild";

const HOST = "127.0.0.1";
const wantedPort = process.argv[2] === undefined ? {} : { port: Number(process.argv[2]) };

const server = await context({});
try {
  const { port } = await server.serve({ servedir: "dist", host: HOST, ...wantedPort });
  console.log(`Carom is at http://${HOST}:${port}/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve: ${error.message}. Choose another port with make run PORT=8123.`);
  process.exit(1);
}
