import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { World } from "carom";
import { assertNear, assertRefused } from "./checks.js";

const G = 9.81;
const FLOOR = {
  points: [
    [-8, 0],
    [8, 0],
  ],
};
/** Has no short decimal or single-precision form. */
const THIRD = 1 / 3;
const SURFACE = { restitution: THIRD, friction: 2 * THIRD, color: "teal", label: "<b>球</b>" };
const MOTION = {
  velocity: [THIRD, -7],
  radius: THIRD,
  mass: 3.1,
  angle: 100 * THIRD,
  spin: -THIRD,
};
const BALL_FIELDS = { ...MOTION, inertiaFactor: 0.55, ...SURFACE };
const FULL_SCENE = {
  version: 3,
  title: "Everything",
  plot: "kinetic",
  view: [-1, -2, 3, 4],
  gravity: [THIRD, -5],
  restitution: 0.7,
  friction: 0.1,
  rollingResistance: 0.01,
  tableFriction: 0,
  independent: false,
  bounds: [-50, -60, 70, 80],
  walls: [
    {
      points: [
        [-9, -THIRD],
        [9, 0.1],
        [0, 19],
      ],
      closed: true,
      smooth: false,
      ...SURFACE,
    },
    {
      points: [
        [-3, 2],
        [-2, 1.5],
        [-1, 1.4],
      ],
      closed: false,
      smooth: true,
    },
    { center: [2, 2 + THIRD], radius: 0.7, from: -30.1, to: 200.7, color: "red" },
  ],
  balls: [{ position: [0.1, 5], ...BALL_FIELDS }],
  emitters: [
    { position: [0, 9], rate: 3.3, count: 7, spread: 12, seed: 2 ** 32 - 1, ball: BALL_FIELDS },
  ],
};

describe("reading", () => {
  test("every field of a scene comes back bit for bit", () => {
    assert.deepEqual(new World(FULL_SCENE).toScene(), FULL_SCENE);
  });

  test("defaults are filled in", () => {
    const ball = { velocity: [0, 0], radius: 0.2, angle: 0, spin: 0, inertiaFactor: 0.4 };
    const { balls, emitters, ...rest } = new World({
      walls: [FLOOR, { center: [0, 9], radius: 1 }],
      balls: [{ position: [1, 2] }],
      emitters: [{ position: [3, 4] }],
    }).toScene();
    const { mass } = balls[0];
    assertNear(mass, Math.PI * 0.04, 1e-16);
    assert.deepEqual(balls, [{ position: [1, 2], ...ball, mass }]);
    assert.deepEqual(emitters, [
      { position: [3, 4], rate: 2, spread: 0, seed: 0, ball: { ...ball, mass } },
    ]);
    assert.deepEqual(rest, {
      version: 3,
      gravity: [0, -G],
      restitution: 0.8,
      friction: 0,
      rollingResistance: 0,
      tableFriction: 0,
      independent: false,
      walls: [
        { ...FLOOR, closed: false, smooth: false },
        { center: [0, 9], radius: 1, from: 0, to: 360 },
      ],
    });
  });

  test("what a world reports is a copy, and so is what it takes", () => {
    const scene = structuredClone(FULL_SCENE);
    const world = new World(scene);
    scene.view[0] = -99;
    world.toScene().view[1] = -99;
    world.balls()[0].color = "black";
    assert.deepEqual(world.toScene(), FULL_SCENE);
  });

  test("reported bodies can be passed back, and get new ids", () => {
    const from = new World(FULL_SCENE);
    const world = new World({ walls: from.walls() });
    const ball = world.addBall({ ...from.balls()[0], id: 77 });
    const emitter = world.addEmitter(from.emitters()[0]);
    for (const body of [...world.walls(), ...world.balls(), ...world.emitters()]) {
      world.update(body.id, body);
    }
    assert.deepEqual(world.walls(), from.walls());
    assert.deepEqual(world.balls(), [{ id: ball, ...FULL_SCENE.balls[0] }]);
    assert.deepEqual(world.emitters(), [{ id: emitter, ...FULL_SCENE.emitters[0] }]);
    assert.notEqual(ball, 77);
  });

  test("energy has its three parts and their sum", () => {
    const ball = { position: [0, 2], velocity: [3, 4], radius: 0.5, mass: 2, spin: 10 };
    const { kinetic, rotational, potential, total } = new World({ balls: [ball] }).energy();
    assertNear([kinetic, rotational, potential, total], [25, 10, 4 * G, 35 + 4 * G]);
  });

  test("ballArrays agrees with balls, and fills the same arrays again", () => {
    const world = new World(FULL_SCENE);
    const first = world.ballArrays();
    world.step(1);
    const arrays = world.ballArrays(first);
    const { positions } = arrays;
    world.step(0.01);
    assert.equal(world.ballArrays(arrays), first);
    assert.equal(arrays.positions, positions);
    const balls = world.balls();
    assert.ok(balls.length > 1);
    assert.equal(arrays.count, balls.length);
    const columns = { ids: "id", positions: "position", velocities: "velocity", radii: "radius" };
    Object.assign(columns, { angles: "angle", colors: "color", labels: "label" });
    for (const [column, field] of Object.entries(columns)) {
      const expected = balls.flatMap((ball) => ball[field]);
      assert.deepEqual([...arrays[column].slice(0, expected.length)], expected);
    }
  });

  test("pieces gives a wall's segments and arcs", () => {
    const world = new World();
    assert.deepEqual(world.pieces(world.addWall(FLOOR)), [
      { start: [-8, 0], end: [8, 0], direction: [1, 0], curvature: 0 },
    ]);
    const pieces = world.pieces(world.addWall({ center: [0, 0], radius: 2, from: 0, to: 90 }));
    const [{ start, direction, curvature }] = pieces;
    assertNear([start, direction, curvature, pieces.at(-1).end], [2, 0, 0, 1, 0.5, 0, 2]);
  });
});

describe("stepping", () => {
  const dropTime = Math.sqrt(2 / G);
  const drop = () => new World({ walls: [FLOOR], balls: [{ position: [1, 1.2], mass: 2 }] });

  test("step returns the time simulated", () => {
    const world = drop();
    assert.deepEqual([world.step(0), world.step(0.25)], [0, 0.25]);
    assertNear([world.time, world.balls()[0].position], [0.25, 1, 1.2 - G / 32]);
  });

  test("stepToImpact reports the impact and stops there", () => {
    const world = drop();
    assert.equal(world.stepToImpact(0.1), null);
    const impact = world.stepToImpact(5);
    const speed = G * dropTime;
    assert.deepEqual(impact.ids, [world.balls()[0].id, world.walls()[0].id]);
    assertNear([impact.time, world.time, world.impactCount], [dropTime, dropTime, 1]);
    assertNear([impact.point, impact.normal, impact.impulse], [1, 0, 0, 1, 2 * 1.8 * speed]);
    assertNear([impact.before, impact.after], [0, -speed, 0, 0, 0, 0.8 * speed, 0, 0]);
    assert.deepEqual(world.impacts(), [impact]);
  });

  test("impacts lists only the last step's, with both balls' velocities", () => {
    const balls = [
      { position: [0, 0], velocity: [2, 0] },
      { position: [1, 0], velocity: [-1, 0] },
    ];
    const world = new World({ gravity: [0, 0], restitution: 1, balls });
    world.step(1);
    const [{ before, after }] = world.impacts();
    assertNear([before, after], [2, 0, -1, 0, -1, 0, 2, 0]);
    world.step(1);
    assert.deepEqual([world.impacts(), world.impactCount], [[], 1]);
  });

  test("the list of impacts is bounded, and their count is not", () => {
    const walls = [
      FLOOR,
      {
        points: [
          [-8, 1.4],
          [8, 1.4],
        ],
      },
    ];
    const balls = [{ position: [0, 0.7], velocity: [0, 5000] }];
    const world = new World({ gravity: [0, 0], restitution: 1, walls, balls });
    world.step(1);
    assert.deepEqual([world.impacts().length, world.impactCount], [4096, 5000]);
  });

  test("emitted balls have the emitter's look, and its count runs down", () => {
    const ball = { color: "gold", label: "mine", velocity: [5, 0] };
    const world = new World({ emitters: [{ position: [0, 0], count: 5, ball }] });
    world.step(1.2);
    const looks = world.balls().map(({ color, label }) => `${color} ${label}`);
    assert.deepEqual(looks, Array(3).fill("gold mine"));
    assert.equal(world.emitters()[0].count, 2);
  });
});

describe("update", () => {
  test("changes the given fields, and null clears one", () => {
    const world = new World(FULL_SCENE);
    const [{ restitution: _, color: __, ...kept }] = world.balls();
    world.update(kept.id, { spin: 4, restitution: null, color: null, mass: undefined });
    assert.deepEqual(world.balls(), [{ ...kept, spin: 4 }]);
  });

  test("reads a class's getters, as the constructor does", () => {
    class Puck {
      get position() {
        return [1, 2];
      }
      get color() {
        return "red";
      }
      // It is no field of a ball, and so is left alone.
      get center() {
        return [0, 0];
      }
    }
    class Tap {
      get ball() {
        return new (class {
          get radius() {
            return 0.5;
          }
        })();
      }
    }
    const world = new World({ balls: [{ position: [0, 0] }], emitters: [{ position: [5, 5] }] });
    world.update(world.balls()[0].id, new Puck());
    world.update(world.emitters()[0].id, new Tap());
    world.configure(Object.create({ friction: 0.5, bounds: [-9, -9, 9, 9] }));
    const built = new World({
      friction: 0.5,
      bounds: [-9, -9, 9, 9],
      balls: [new Puck()],
      emitters: [{ position: [5, 5], ball: new Tap().ball }],
    });
    assert.equal(world.balls()[0].color, "red");
    assert.deepEqual(world.toScene(), built.toScene());
  });

  test("takes typed arrays as vectors, and keeps plain copies", () => {
    const typed = JSON.parse(JSON.stringify(FULL_SCENE), (_, value) =>
      Array.isArray(value) && typeof value[0] === "number" ? Float64Array.from(value) : value,
    );
    const world = new World(typed);
    assert.deepEqual(world.toScene(), FULL_SCENE);
    const [{ id }] = world.balls();
    world.update(id, { velocity: Int8Array.of(3, -4) });
    assert.deepEqual(world.get(id).velocity, [3, -4]);
    assertRefused(() => world.update(id, { velocity: new Float32Array(3) }), "bad-type");
    assertRefused(
      () => world.update(id, { velocity: Float32Array.of(0, Number.NaN) }),
      "not-finite",
    );
    assertRefused(
      () => world.update(id, { velocity: new DataView(new ArrayBuffer(2)) }),
      "bad-type",
    );
  });

  test("a mass that was never given follows the radius", () => {
    const world = new World({ balls: [{ position: [0, 0] }, { position: [9, 0], mass: 5 }] });
    const masses = () => world.balls().map(({ mass }) => mass);
    for (const { id } of world.balls()) world.update(id, { radius: 2 });
    assertNear(masses(), [4 * Math.PI, 5]);
    world.update(world.balls()[1].id, { mass: null });
    assertNear(masses(), [4 * Math.PI, 4 * Math.PI]);
  });

  test("a wall can change its shape and keep its surface", () => {
    const world = new World();
    const id = world.addWall({ ...FLOOR, ...SURFACE });
    const circle = { center: [1, 2], radius: 3 };
    world.update(id, circle);
    world.update(id, { to: 90 });
    assert.deepEqual(world.walls(), [{ id, ...circle, from: 0, to: 90, ...SURFACE }]);
    world.update(id, { ...FLOOR, smooth: true });
    assert.deepEqual(world.walls(), [{ id, ...FLOOR, closed: false, smooth: true, ...SURFACE }]);
  });

  test("an emitter's ball is merged too, and a cleared count is endless", () => {
    const world = new World(FULL_SCENE);
    const [{ count: _, ...kept }] = world.emitters();
    world.update(kept.id, { count: null, ball: { color: "pink" } });
    assert.deepEqual(world.emitters(), [{ ...kept, ball: { ...BALL_FIELDS, color: "pink" } }]);
  });

  test("looks survive thousands of changes to another body's label", () => {
    const world = new World(FULL_SCENE);
    const snapshot = world.snapshot();
    const [ball] = world.balls();
    for (let i = 0; i < 5000; i++) world.update(ball.id, { label: `frame ${i}` });
    const balls = [{ ...FULL_SCENE.balls[0], label: "frame 4999" }];
    assert.deepEqual(world.toScene(), { ...FULL_SCENE, balls });
    world.restore(snapshot);
    assert.deepEqual(world.toScene(), FULL_SCENE);
  });
});

describe("configure", () => {
  test("changes the given settings, and null clears one", () => {
    const world = new World(FULL_SCENE);
    const { bounds: _, ...kept } = FULL_SCENE;
    world.configure({ friction: 0.9, bounds: null, restitution: null });
    assert.deepEqual(world.toScene(), { ...kept, friction: 0.9, restitution: 0.8 });
  });

  test("takes back what settings() gave", () => {
    for (const scene of [FULL_SCENE, { tableFriction: 0.1 }, {}]) {
      const settings = new World(scene).settings();
      const world = new World({ restitution: 0.1 });
      world.configure(settings);
      assert.deepEqual(world.settings(), settings);
    }
    const usual = { gravity: [0, -G], restitution: 0.8, friction: 0, rollingResistance: 0 };
    assert.deepEqual(new World().settings(), { ...usual, tableFriction: 0, independent: false });
  });

  test("table friction takes gravity away, and only asking brings it back", () => {
    const world = new World();
    const gravityAfter = (settings) => {
      world.configure(settings);
      return world.toScene().gravity;
    };
    assert.deepEqual(gravityAfter({ tableFriction: 0.2 }), [0, 0]);
    assertRefused(() => gravityAfter({ gravity: [0, -1] }), "gravity-on-table", "settings.gravity");
    assert.deepEqual(gravityAfter({ tableFriction: 0 }), [0, 0]);
    assert.deepEqual(gravityAfter({ gravity: null }), [0, -G]);
  });
});

describe("snapshots", () => {
  const runOn = (world) => {
    world.step(3);
    return [world.time, world.impactCount, world.balls(), world.toScene()];
  };

  test("replay bit for bit, in another world too, after the first is gone", () => {
    const world = new World(FULL_SCENE);
    world.step(0.777);
    const snapshot = world.snapshot();
    const outcome = runOn(world);
    world.restore(snapshot);
    assert.deepEqual(runOn(world), outcome);
    world.dispose();
    const other = new World({ title: "Other", balls: [{ position: [0, 0], color: "grey" }] });
    other.restore(snapshot);
    assert.deepEqual(runOn(other), outcome);
  });

  test("an id from before a restore never names another body", () => {
    const world = new World();
    const snapshot = world.snapshot();
    const lost = world.addBall({ position: [0, 0] });
    world.restore(snapshot);
    assert.notEqual(world.addBall({ position: [0, 0] }), lost);
    assertRefused(() => world.remove(lost), "stale-id");
  });
});

describe("large worlds", () => {
  const COUNT = 200_000;

  // A pass over the bodies in each call would take minutes.
  test("200,000 balls load, and each can be edited and removed", () => {
    const deadline = performance.now() + 30_000;
    const small = new World(FULL_SCENE);
    const earlier = small.ballArrays();
    const balls = Array.from({ length: COUNT }, (_, i) => ({ position: [i % 500, i / 500] }));
    const world = new World({ balls });
    const { ids, count } = world.ballArrays();
    assert.equal(count, COUNT);
    for (const [i, id] of ids.entries()) {
      if (i % 4 === 0) world.update(id, { label: String(i) });
      else world.remove(id);
      assert.ok(performance.now() < deadline, `too slow at ball ${i}`);
    }
    const left = world.balls();
    assert.deepEqual([left.length, left[1].label], [COUNT / 4, "4"]);
    // The memory has grown since these were read.
    assert.deepEqual([...earlier.positions], FULL_SCENE.balls[0].position);
    assert.deepEqual(small.toScene(), FULL_SCENE);
  });

  test("a wall of 200,000 points loads and can be edited", () => {
    const points = Array.from({ length: COUNT }, (_, i) => [i / 10, i % 2]);
    const world = new World({ walls: [{ points }] });
    world.update(world.walls()[0].id, { color: "red" });
    assert.deepEqual(world.walls()[0].points, points);
  });
});

test("momentum is the sum of mass × velocity over the balls that are left", () => {
  const world = new World({
    balls: [
      { position: [0, 0], velocity: [1, 2], mass: 3 },
      { position: [9, 0], velocity: [4, 0], mass: 2 },
    ],
  });
  world.remove(world.addBall({ position: [-9, 0], velocity: [7, 7] }));
  world.step(0.31);
  assertNear(world.momentum(), [11, 6 - 5 * 9.81 * 0.31], 1e-12);
});
