// The same calls give the same bits natively (tests/core/replay.c) and in WebAssembly.
import assert from "node:assert/strict";
import { test } from "node:test";
import { recordChaos, replayNatively } from "../chaos.js";
import { Dice } from "../random-worlds.js";

for (const seed of [1, 2]) {
  test(`chaotic scene ${seed} is the same after every step`, () => {
    const { script, states, world } = recordChaos(new Dice(seed));
    const native = replayNatively(script);
    assert.ok(world.impactCount > 1000);
    assert.equal(native.length, states.length);
    for (const [step, state] of states.entries())
      assert.deepEqual(native[step], state, `they differ after step ${step}`);
  });
}
