import assert from "node:assert/strict";
import source from "./source.js";

/** A test for `assert.throws` and `assert.rejects`. */
export function refusal(code, message) {
  return (error) => {
    assert.ok(error instanceof source.CaromError, error);
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  };
}
