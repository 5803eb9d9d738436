// Usage: node --expose-gc limits-trials.js <trial>
// limits.test.js runs each trial in a process of its own, with its memory and time capped.
import assert from "node:assert/strict";
import { parseScene, World } from "carom";
import { assertRefused } from "../engine/checks.js";
import { bytesInUse } from "../engine/memory-meter.js";

const MANY = 200_000;
const COLUMNS = 500;

const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const cell = (i, x, y) => [(i % COLUMNS) + x, Math.floor(i / COLUMNS) + y];
const SMALL = {
  walls: [{ center: [0, 0], radius: 3 }],
  balls: times(10, (i) => ({ position: [0.45 * i - 2, 0], color: `#00${i}` })),
};

const trials = {
  "200,000 balls land on 200,000 wall pieces"() {
    const world = new World({
      walls: times(MANY / COLUMNS, (row) => ({ points: times(COLUMNS + 1, (x) => [x, row]) })),
      balls: times(MANY, (i) => ({ position: cell(i, 0.5, 0.21) })),
    });
    for (let frame = 0; frame < 4; frame++) assert.equal(world.step(1 / 60), 1 / 60);
    assert.equal(world.impactCount, MANY);
  },

  "a thousand worlds live at once, each with its own outcome"() {
    const worlds = times(1000, () => new World(SMALL));
    for (const [i, world] of worlds.entries()) world.step((i % 10) / 5);
    for (const [i, world] of worlds.entries())
      assert.deepEqual(world.balls(), worlds[i % 10].balls());
    assert.notDeepEqual(worlds[1].balls(), worlds[2].balls());
  },

  "10,000 worlds made and dropped leave memory flat"() {
    const churn = (count) => {
      for (let i = 0; i < count; i++) {
        const world = new World(SMALL);
        world.step(0.1);
        world.dispose();
      }
      return bytesInUse();
    };
    const before = churn(1000);
    const after = churn(10_000);
    assert.equal(after.wasm, before.wasm);
    assert.ok(after.heap < before.heap + 1e6, `${after.heap - before.heap} bytes more`);
  },

  "past each limit comes a refusal that names it"() {
    assertRefused(() => parseScene(new Uint8Array(128e6 + 1)), "too-large");
    assertRefused(() => parseScene("[".repeat(1e6)), "bad-json");
    const world = new World(SMALL);
    assertRefused(() => world.addBall({ position: [1.1e9, 0] }), "bad-position");
    assertRefused(() => world.addBall({ position: [0, 0], velocity: [0, 1.1e9] }), "bad-velocity");
    assertRefused(() => world.addEmitter({ position: [0, 0], rate: 10_001 }), "bad-rate");
  },

  "a step of any length returns"() {
    assert.equal(new World().step(1e300), 1e9);
    const { walls } = SMALL;
    const balls = [{ position: [1, 0], velocity: [1e9, 3e8] }];
    const simulated = new World({ restitution: 1, walls, balls }).step(1e300);
    assert.ok(simulated > 0 && simulated < 1);
  },
};

trials[process.argv[2]]();
