import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { CaromError } from "carom";

/** Compares numbers, or lists of them nested alike. */
export function assertNear(actual, expected, tolerance = 1e-12) {
  const [got, wanted] = [[actual].flat(Infinity), [expected].flat(Infinity)];
  const isNear = wanted.every((value, i) => Math.abs(got[i] - value) <= tolerance);
  assert.ok(got.length === wanted.length && isNear, `[${got}] is not near [${wanted}]`);
}

/** With `place`, the message must start with it. Returns the message. */
export function assertRefused(action, code, place) {
  let message;
  assert.throws(action, (error) => {
    assert.ok(error instanceof CaromError, error);
    assert.equal(error.code, code, error.message);
    if (place) assert.ok(error.message.startsWith(`${place}: `), error.message);
    message = error.message;
    return true;
  });
  return message;
}

/** Runs a Node.js process that must succeed, and returns what it printed. */
export function runNode(args, input) {
  // The timeout is there to end a hang, and is far beyond any honest run.
  const options = { input, encoding: "utf8", timeout: 120_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}
