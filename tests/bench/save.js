// Puts a run's tables in the docs. Each replaces the one under the comment that bears its title.
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";

const MARKED_TABLE = /^(<!-- make bench: (.+) -->\n\n)\|.*(?:\n\|.*)*/gm;

export const withTables = (page, tables) =>
  page.replace(MARKED_TABLE, (old, mark, title) =>
    tables.has(title) ? mark + tables.get(title) : old,
  );

export function saveTables(tables) {
  const processor = `${cpus()[0].model.trim()}, ${cpus().length} cores`;
  const machine = `Timed on ${processor}, ${process.platform} ${process.arch}, Node.js ${process.versions.node}.`;
  for (const path of ["docs/performance.md", "README.md"]) {
    const page = withTables(readFileSync(path, "utf8"), tables);
    writeFileSync(path, page.replace(/^Timed on .*/m, machine));
  }
}
