import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```$/gms, "");

function anchorsOf(page) {
  return Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

for (const page of ["README.md", "CHANGELOG.md", ...docs.map((name) => `docs/${name}`)]) {
  test(`each link in ${page} leads to a file and a heading`, () => {
    for (const [link, path, anchor] of proseOf(page).matchAll(/\]\((?!http)([^#)]*)#?(.*?)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target), link);
      if (anchor) assert.ok(anchorsOf(target).includes(anchor), link);
    }
  });
}
