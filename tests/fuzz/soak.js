// Usage: node --expose-gc tests/fuzz/soak.js
// Runs every preset for a simulated hour, and fails if its memory grows or a ball turns NaN.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { parseScene, World } from "carom";
import { bytesInUse } from "../engine/memory-meter.js";

const MINUTES = 60;
/** By then each preset is as large as it gets. */
const WARM_MINUTES = 10;

for (const file of readdirSync("dist/scenes")) {
  const world = new World(parseScene(readFileSync(`dist/scenes/${file}`)));
  let [warm, largestWarmState, largestLateState] = [undefined, 0, 0];
  for (let minute = 1; minute <= MINUTES; minute++) {
    while (world.time < 60 * minute - 1e-6) world.step(Math.min(1, 60 * minute - world.time));
    assert.ok(Number.isFinite(world.energy().total), `${file} is not finite at minute ${minute}`);
    const { byteLength } = world.snapshot();
    if (minute <= WARM_MINUTES) largestWarmState = Math.max(largestWarmState, byteLength);
    else largestLateState = Math.max(largestLateState, byteLength);
    if (minute === WARM_MINUTES) warm = bytesInUse();
  }
  const end = bytesInUse();
  console.log(
    `${file}: ${world.impactCount} impacts, ${world.ballArrays().count} balls,`,
    `state ${largestWarmState} then ${largestLateState} bytes, memory ${warm.wasm} then ${end.wasm} bytes`,
  );
  assert.equal(end.wasm, warm.wasm, `${file} needs more and more WebAssembly memory`);
  assert.ok(end.heap < warm.heap + 1e6, `${file} needs more and more JavaScript memory`);
  assert.ok(largestLateState < 1.5 * largestWarmState, `${file} has a growing state`);
  world.dispose();
}
