// Usage: node scripts/write-presets.js folder
// Writes each preset as a scene file.
import { mkdirSync, writeFileSync } from "node:fs";
import { PRESETS, writeScene } from "../build/presets.js";

const folder = process.argv[2];
mkdirSync(folder, { recursive: true });
for (const [name, make] of Object.entries(PRESETS)) {
  writeFileSync(`${folder}/${name}.json`, writeScene(make()));
}
