import assert from "node:assert/strict";
import { test } from "node:test";
import { refusal } from "../checks.js";
import source from "../source.js";
import { distance, run } from "./running.js";

const { PRESETS, World, parseScene, presetScene, writeScene } = source;

const speedOf = ({ velocity }) => Math.hypot(...velocity);
const isInView = ({ position: [x, y] }) => x > 0 && x < 12 && y > 0 && y < 8;

for (const [name, make] of Object.entries(PRESETS)) {
  test(`${name} is an ordinary scene, which its view holds`, () => {
    const scene = make();
    assert.deepEqual(parseScene(writeScene(scene)), scene);
    assert.ok(scene.version && scene.title);
    const [, bottom, , top] = scene.view;
    const world = new World(scene);
    const places = [
      ...world.walls().flatMap(({ id }) => world.pieces(id).flatMap((p) => [p.start, p.end])),
      ...[...world.balls(), ...world.emitters()].map(({ position }) => position),
    ];
    const margin = (top - bottom) / 30;
    assert.deepEqual(
      places.filter(([, y]) => (y < bottom + margin && !scene.follow) || y > top - margin),
      [],
    );
  });
}

test("no preset depends on the last bits of the browser's mathematics", async (t) => {
  const expected = Object.values(PRESETS).map((make) => make());
  for (const error of [-1e-15, 1e-15]) {
    for (const name of ["sin", "cos", "atan2", "hypot"]) {
      const exact = Math[name];
      t.mock.method(Math, name, (...inputs) => exact(...inputs) * (1 + error));
    }
    // A second copy, since a module may keep the functions that it found when it loaded.
    const { default: copy } = await import(`../source.js?${error}`);
    assert.notEqual(copy.PRESETS, PRESETS);
    assert.deepEqual(
      Object.values(copy.PRESETS).map((make) => make()),
      expected,
    );
    t.mock.restoreAll();
  }
});

test("a name may have any case and spacing, and an unknown one lists the rest", () => {
  assert.equal(presetScene(" Drop Test\n").title, "Drop test");
  const message = /^preset: .*"galtn" \(the nearest is "galton"\); use one of welcome, .*blank/;
  assert.throws(() => presetScene("galtn"), refusal("unknown-preset", message));
  assert.throws(() => presetScene("constructor"), refusal("unknown-preset", /welcome/));
});

test("welcome starts in motion, and flows on with a bounded number of balls", () => {
  const scene = presetScene("welcome");
  assert.ok(scene.balls.filter((ball) => speedOf(ball) > 3).length >= 15);
  run(
    scene,
    300,
    (world) => {
      const balls = world.balls();
      assert.ok(balls.length < 130, `${balls.length} balls at ${world.time} s`);
      assert.ok(balls.filter((ball) => isInView(ball) && speedOf(ball) > 3).length >= 12);
    },
    1,
  );
});

test("each kicker wall's left normal faces the ball", () => {
  const scene = presetScene("kicker");
  const [ballX, ballY] = scene.balls[0].position;
  for (const {
    points: [from, to],
  } of scene.walls) {
    const [x, y] = [Math.sign(from[1] - to[1]), Math.sign(to[0] - from[0])];
    assert.ok(x * (ballX - from[0]) + y * (ballY - from[1]) > 0);
  }
  const struck = new Set();
  const world = run(scene, 20, (now) => {
    for (const { ids } of now.impacts()) struck.add(ids[1]);
  });
  assert.equal(struck.size, 4);
  assert.equal(speedOf(world.balls()[0]), 0);
});

test("each ball of the drop test rebounds by the restitution on its label", () => {
  const world = run(presetScene("drop-test"), 1.05, undefined, 1.05);
  const labelOf = (id) => world.balls().find((ball) => ball.id === id).label;
  assert.equal(world.impacts().length, 5);
  for (const { ids, before, after } of world.impacts()) {
    assert.equal(labelOf(ids[0]), `e = ${Number((-after[0][1] / before[0][1]).toFixed(6))}`);
  }
});

test("over many seeds, the Galton board's bins are binomial", () => {
  const ways = [1, 8, 28, 56, 70, 56, 28, 8, 1];
  const counts = ways.map(() => 0);
  for (let seed = 0; seed < 20; seed++) {
    const scene = presetScene("galton");
    // An emitter's seed moves on by one with each ball.
    scene.emitters[0].seed = 1000 * seed;
    for (const zone of scene.zones) zone.removes = true;
    const world = run(scene, 60, undefined, 5);
    for (const [bin, { id }] of world.zones().entries()) counts[bin] += world.tally(id).entered;
  }
  const sumOf = (term) => counts.reduce((sum, count, bin) => sum + term(count, bin), 0);
  const total = sumOf((count) => count);
  assert.equal(total, 20 * 400);
  // A true binomial passes each of these 999 times in 1,000.
  const variance = sumOf((count, bin) => count * (bin - 4) ** 2) / total;
  assert.ok(Math.abs(variance - 2) < 0.1, `variance ${variance}`);
  const expected = ways.map((count) => (total * count) / 256);
  const chiSquared = sumOf((count, bin) => (count - expected[bin]) ** 2 / expected[bin]);
  assert.ok(chiSquared < 26.1, `chi squared ${chiSquared}`);
});

test("the cradle swings one ball at a time, as high after an hour", () => {
  const scene = presetScene("cradle");
  const heights = [0, 0, 0, 0, 0];
  run(
    run(scene, 3600, undefined, 60).toScene(),
    10,
    (world) => {
      const balls = world.balls();
      assert.ok(balls.filter((ball) => speedOf(ball) > 0.01).length <= 1);
      for (const [i, { position }] of balls.entries())
        heights[i] = Math.max(heights[i], position[1]);
    },
    0.01,
  );
  assert.deepEqual(
    heights.map((height) => height.toFixed(1)),
    ["4.7", "2.4", "2.4", "2.4", "4.7"],
  );
});

test("the half-pipe's ball still flies above both lips after an hour", () => {
  const sides = new Set();
  run(run(presetScene("half-pipe"), 3600, undefined, 60).toScene(), 10, (world) => {
    const [x, y] = world.balls()[0].position;
    if (y > 6.5) sides.add(x.toFixed(2));
  });
  assert.deepEqual([...sides].sort(), ["2.25", "9.75"]);
});

test("over the same run and drop, the cycloid beats the arc and the arc beats the line", () => {
  const scene = presetScene("brachistochrone");
  assert.deepEqual(
    scene.walls.map(({ label }) => label),
    ["line", "arc", "cycloid"],
  );
  const finishes = [];
  run(
    scene,
    3,
    (world) => {
      for (const [
        lane,
        {
          position: [x, y],
        },
      ] of world.balls().entries()) {
        if (x >= scene.notes[0].from[0])
          finishes[lane] ??= { time: world.time, drop: scene.emitters[lane].position[1] - y };
      }
    },
    0.001,
  );
  const [line, arc, cycloid] = finishes.map(({ time }) => time);
  assert.ok(cycloid + 0.25 < arc && arc + 0.25 < line, `${[line, arc, cycloid]}`);
  assert.ok(Math.abs(cycloid - 4.2 * Math.sqrt(1.745 / 9.81)) < 0.01, `${cycloid}`);
  for (const { drop } of finishes) assert.ok(Math.abs(drop - 2.6) < 0.01, `${drop}`);
  run(scene, 60, (world) => assert.ok(world.balls().length <= 6));
});

test("all of the hourglass's sand runs through, and none is lost", () => {
  const scene = presetScene("hourglass");
  assert.ok(scene.balls.length >= 2000);
  const isBelow = ({ position: [x, y] }) => Math.abs(x) < 6 && y > -9.4 && y < -1;
  const world = run(scene, 10);
  assert.ok(world.balls().filter(isBelow).length < 0.8 * scene.balls.length);
  while (world.time < 25) world.step(1);
  assert.equal(world.balls().filter(isBelow).length, scene.balls.length);
});

test("the music box plays every bar, on the beat and in the pentatonic scale", () => {
  const scene = presetScene("music-box");
  for (const { points } of scene.walls) {
    const semitonesAboveC = 9 + 12 * Math.log2(1 / distance(...points));
    assert.ok(Math.abs(semitonesAboveC - Math.round(semitonesAboveC)) < 0.15);
    assert.ok([0, 2, 4, 7, 9].includes(Math.round(semitonesAboveC + 12) % 12));
  }
  const struck = new Set();
  const world = run(scene, 120, (now) => {
    for (const { time, ids } of now.impacts()) {
      assert.ok(Math.abs(time / 0.4 - Math.round(time / 0.4)) < 0.02, `off the beat at ${time} s`);
      struck.add(ids[1]);
    }
  });
  assert.deepEqual(struck, new Set(world.walls().map(({ id }) => id)));
  assert.ok(world.balls().length < 12);
});

test("on the blank sheet, a ball rolls to a stop", () => {
  const walls = [
    {
      points: [
        [0, 1],
        [12, 1],
      ],
    },
  ];
  const balls = [{ position: [1, 2], velocity: [2, 0] }];
  assert.equal(speedOf(run({ ...presetScene("blank"), walls, balls }, 30).balls()[0]), 0);
});

const removalsIn = (world) => world.events().filter(({ type }) => type === "removed");

test("the Galton board's zones count the balls in its bins", () => {
  const world = run(PRESETS.galton(), 60);
  const counts = world.zones().map(({ id }) => world.tally(id).inside);
  const inBin = (bin) => (ball) => Math.round((ball.position[0] - 6) / 0.6) + 4 === bin;
  assert.equal(world.balls().length, 400);
  assert.deepEqual(
    counts,
    counts.map((_, bin) => world.balls().filter(inBin(bin)).length),
  );
});

test("the drum keeps all its sand, and lifts some above its axle", () => {
  const scene = PRESETS.drum();
  let highest = 0;
  const watch = (world) => {
    if (world.time > 5) highest = Math.max(highest, ...world.balls().map((it) => it.position[1]));
  };
  const balls = run(scene, 10, watch).balls();
  assert.equal(
    balls.filter(({ position }) => distance(position, [6, 4]) < 3.1).length,
    scene.balls.length,
  );
  assert.ok(highest > 6);
});

test("each ball rides the top of the loop, meets no other, and ends in the drain", () => {
  const looped = new Set();
  const causes = [];
  const watch = (world) => {
    const balls = world.balls();
    for (const { id, position } of balls) {
      const isOnTop = position[1] > 5.5 && Math.abs(distance(position, [5.9, 4.27]) - 1.36) < 1e-9;
      if (isOnTop) looped.add(id);
    }
    assert.ok(!world.impacts().some(({ ids }) => balls.some(({ id }) => id === ids[1])));
    causes.push(...removalsIn(world).map(({ cause, ids }) => looped.has(ids[0]) && cause));
  };
  run(PRESETS["loop-the-loop"](), 15, watch, 0.02);
  assert.ok(causes.length > 20);
  assert.deepEqual([...new Set(causes)], ["zone"]);
});

test("after four minutes, every marble of the machine is still going round", () => {
  const scene = PRESETS["marble-machine"]();
  const lifted = new Set();
  run(scene, 300, (world) => {
    for (const { id, position } of world.time > 240 ? world.balls() : []) {
      if (position[1] > 6.3) lifted.add(id);
    }
  });
  assert.equal(lifted.size, scene.balls.length);
});

test("the piston heats its gas about as the adiabatic law of a plane says", () => {
  const scene = PRESETS.piston();
  const heating = run(scene, 6.2).energy().kinetic / new World(scene).energy().kinetic;
  // T × area is constant for an ideal gas. Discs that take up room, and haste, add to the heat.
  const ideal = 8.5 / 2.3;
  assert.ok(heating > ideal && heating < 2.5 * ideal, `${heating}`);
});

test("a preset's name opens in any case and spacing, and with a sentence's punctuation", () => {
  for (const name of ["Drop Test", "drop-test.", "drop_test),", "drop-test”!", "drop-test_"])
    assert.deepEqual(source.presetScene(name), source.presetScene("drop-test"));
});
