import { test } from "node:test";
import { assertScriptsPrint } from "./examples.js";

for (const path of ["docs/programming.md", "docs/api.md"]) {
  test(`the examples in ${path} print what their comments say`, () => assertScriptsPrint(path));
}
