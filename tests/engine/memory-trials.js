// Usage: node memory-trials.js <trial>
// memory.test.js runs each trial in a process whose WebAssembly memory is capped.
import assert from "node:assert/strict";
import { setImmediate as nextTurn } from "node:timers/promises";
import { World } from "carom";
import { assertRefused } from "./checks.js";

const row = (length) => Array.from({ length }, (_, i) => ({ position: [i, 0] }));
const longWall = (length) => ({ points: row(length).map(({ position }) => position) });
const DROP = {
  walls: [
    {
      points: [
        [-1, -2],
        [1, -2],
      ],
    },
  ],
  balls: row(1),
};

function untilFull(action) {
  assertRefused(() => {
    for (let i = 0; i < 1e6; i++) action(i);
  }, "out-of-memory");
}

/** Takes all the memory, in ever smaller pieces, and returns the worlds that hold it. */
function hoard() {
  const worlds = [];
  for (const scene of [{ balls: row(500) }, {}]) untilFull(() => worlds.push(new World(scene)));
  return worlds;
}

const trials = {
  "a full memory refuses edits and leaves worlds as they were"() {
    const [world, untouched] = [new World(DROP), new World(DROP)];
    const runBoth = () => [world, untouched].map((each) => [each.step(1), each.toScene()]);
    runBoth();
    const large = new World({ balls: row(2000) }).snapshot();
    const worlds = hoard();
    assertRefused(() => world.addWall(longWall(900)), "out-of-memory", "wall");
    assertRefused(() => world.update(world.walls()[0].id, longWall(900)), "out-of-memory");
    assertRefused(() => world.addWall(longWall(50_000)), "out-of-memory");
    assertRefused(() => world.restore(large), "out-of-memory");
    assert.deepEqual(...runBoth());
    for (const each of worlds) each.dispose();
    world.addWall(longWall(900));
  },

  "a step with no memory left stops, and goes on when there is some"() {
    const funnel = {
      points: [
        [-1, -1],
        [20, -30],
        [41, -1],
      ],
    };
    const world = new World({ restitution: 0.2, walls: [funnel], balls: row(40) });
    const worlds = hoard();
    untilFull(() => world.step(1 / 60));
    for (const each of worlds) each.dispose();
    assert.equal(world.step(10), 10);
    const isInFunnel = ({ position: [x, y] }) => y > -30 + (29 / 21) * Math.abs(x - 20);
    assert.equal(world.balls().filter(isInFunnel).length, 40);
  },

  "a constructor that fails frees its world"() {
    assertRefused(() => new World({ balls: row(200_000) }), "out-of-memory");
    const balls = [...row(5000), { position: [0, 0], radius: -1 }];
    for (let i = 0; i < 50; i++) assertRefused(() => new World({ balls }), "bad-radius");
  },

  async "forgotten worlds are freed"() {
    const balls = row(2000);
    for (let i = 0; i < 100; i++) {
      new World({ balls }).step(0);
      await nextTurn();
      globalThis.gc();
    }
  },
};

await trials[process.argv[2]]();
