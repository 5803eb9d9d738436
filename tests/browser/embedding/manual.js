// Reads the authors' pages of the manual, so that tests run what they say.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const SECTIONS = ["authoring", "embedding", "hosts", "measuring", "programming"].flatMap((page) =>
  readFileSync(`docs/${page}.md`, "utf8").split(/^(?=##+ )/m),
);

/** The text from a heading to the next one below the title. */
export function sectionOf(heading) {
  const section = SECTIONS.find((text) => text.match(/^#+ (.*)/)[1] === heading);
  assert.ok(section, heading);
  return section;
}

export function snippetsIn(heading) {
  return Array.from(sectionOf(heading).matchAll(/^```\w+\n(.*?)^```$/gms), ([, code]) => code);
}

/** The cells of a section's table, without its head. */
export function rowsIn(heading) {
  const lines = sectionOf(heading).match(/^\|.*/gm).slice(2);
  return lines.map((line) => line.split("|").slice(1, -1));
}

/** What stands in backticks in one column of a section's table. */
export function namesIn(heading, column = 0) {
  const cells = rowsIn(heading).map((row) => row[column]);
  return Array.from(cells.join().matchAll(/`(.*?)`/g), ([, name]) => name);
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A recipe's files. The line before each snippet starts with its name. */
export function filesIn(heading) {
  const files = sectionOf(heading).matchAll(/^`([^`]+)`[^\n]*:\n\n```\w+\n(.*?)^```$/gms);
  return Object.fromEntries(Array.from(files, ([, name, code]) => [name, code]));
}
