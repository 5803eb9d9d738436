// The browser lays an SVG out, so each one must give the same walls.
import assert from "node:assert/strict";
import { bundleOf } from "../../web/bundle.js";
import { CASES, importAll, RULERS, SVG_MODULES, svgOf, textOf } from "../toy/svg/cases.js";

const script = await bundleOf(SVG_MODULES, { globalName: "source" });

/** The page has the manual's policy, which forbids inline styles. */
export async function testSvgImport(t, browser, site) {
  site.add("svg.js", script);
  const headers = { "content-security-policy": "default-src 'self'; script-src 'self'" };
  const page = '<!doctype html><meta charset="utf-8"><script src="svg.js"></script><body>';
  await browser.visit(site.add("svg.html", page, headers));
  for (const [kind, cases] of Object.entries(CASES)) {
    await t.test(`reads an SVG's ${kind}`, async () => {
      const files = cases.map(([content]) => svgOf(RULERS + content));
      const results = await browser.evaluate(importAll, files);
      assert.deepEqual(
        results.map(([walls, leftOut], i) => [cases[i][0], textOf(walls.slice(2)), leftOut]),
        cases.map(([content, walls, leftOut = ""]) => [content, walls, leftOut]),
      );
    });
  }
}
