// Usage: node scripts/bundle.js FILE, for one of the files of bundles.js
import { writeFile } from "node:fs/promises";
import { bundled } from "./bundles.js";

await writeFile(process.argv[2], await bundled(process.argv[2]));
