// The presets in which things happen come to their ends, and to the same ones when rewound or shared.
import assert from "node:assert/strict";
import { test } from "node:test";
import source from "../source.js";

const { PRESETS, Recorder, Run, World, decodeLink, drawingOf, encodeLink, sceneAsItIsNow } = source;

const SECONDS = { "escape-rings": 50, "marble-race": 70, tune: 33, pegs: 70 };
const FRAME = 1 / 144;

/** What happens until a time: the walls that break, the balls that finish, and the notes that sound. */
function storyOf(world, until, step = (seconds) => world.step(seconds), slice = 0.25) {
  const looks = new Map([...world.walls(), ...world.balls()].map((body) => [body.id, body]));
  const finish = world.zones().find(({ ranks }) => ranks);
  const story = [];
  while (world.time < until - 1e-9) {
    step(Math.min(slice, until - world.time));
    for (const { type, time, ids } of world.events()) {
      const { name } = looks.get(ids[0]);
      if (type === "broken") story.push({ time, what: `broken ${looks.get(ids[1]).color}` });
      const isNew = !story.some(({ what }) => what === name);
      if (type === "enter" && ids[1] === finish?.id && isNew) story.push({ time, what: name });
    }
    for (const { time, ids } of world.impacts()) {
      const { pitch } = looks.get(ids[1]);
      if (pitch) story.push({ time, what: pitch });
    }
  }
  return story.sort((a, b) => a.time - b.time);
}

const whatOf = (story) => story.map(({ what }) => what);
const wholeStoryOf = (name) => storyOf(new World(PRESETS[name]()), SECONDS[name]);

/** The story from a time on, of a link that is made then. */
async function sharedStoryOf(name, time, until) {
  const scene = PRESETS[name]();
  const world = new World(scene);
  storyOf(world, time, undefined, FRAME);
  const link = await encodeLink(sceneAsItIsNow(drawingOf(scene), world, new Set()));
  return storyOf(new World(await decodeLink(link)), until - time);
}

test("the escape rings break one by one from the inside, and the ball lands in the dish", () => {
  const scene = PRESETS["escape-rings"]();
  const world = new World(scene);
  assert.deepEqual(
    whatOf(storyOf(world, 70)).filter((what) => what.startsWith("broken")),
    scene.walls.filter(({ spin }) => spin).map(({ color }) => `broken ${color}`),
  );
  assert.ok(Math.hypot(world.balls()[0].position[0] - 6, world.balls()[0].position[1]) < 1);
});

test("every marble finishes the race, and a nudge at the start gives other winners", () => {
  const winners = new Set();
  for (let nudge = 0; nudge < 12; nudge++) {
    const scene = PRESETS["marble-race"]();
    for (const { position } of scene.balls) position[0] += nudge / 1000;
    const story = storyOf(new World(scene), 90).filter(({ what }) => !what.startsWith("broken"));
    assert.deepEqual(whatOf(story).sort(), scene.balls.map(({ name }) => name).sort());
    assert.ok(story[0].time > 25, `won in ${story[0].time} s`);
    winners.add(story[0].what);
  }
  assert.ok(winners.size >= 4);
});

test("the tune is the Ode to Joy in its own rhythm, and is still in time after an hour", () => {
  const pitches = "B B C D D C B A G G A B B A A B B C D D C B A G G A B A G G";
  const line = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13.5, 14];
  const beats = [...line, ...line.map((beat) => beat + 16)];
  const world = new World(PRESETS.tune());
  for (const start of [0, 3600]) {
    while (world.time < start) world.step(start - world.time);
    const story = storyOf(world, start + 16);
    assert.equal(story.map(({ what }) => what[0]).join(" "), pitches);
    for (const [i, { time }] of story.entries()) {
      assert.ok(Math.abs(time - start - (beats[i] + 0.5) / 2) < 0.002, `note ${i} at ${time} s`);
    }
  }
});

test("the pegs are all cleared, however the balls start", () => {
  for (let nudge = 0; nudge < 8; nudge++) {
    const scene = PRESETS.pegs();
    scene.balls[0].position[0] += nudge / 100;
    const story = storyOf(new World(scene), nudge ? 300 : SECONDS.pegs);
    assert.equal(story.length, scene.walls.filter(({ breaksAfter }) => breaksAfter).length);
  }
});

for (const [name, seconds] of Object.entries(SECONDS)) {
  test(`${name} has the same outcome after a rewind, at another frame rate`, () => {
    const run = new Run();
    const recorder = Object.assign(new Recorder(run), { isOn: true });
    run.start(drawingOf(PRESETS[name]()));
    const step = (wanted) => {
      recorder.record();
      run.step(Math.min(wanted, recorder.nextAt - run.world.time), false);
    };
    storyOf(run.world, 20, step, 1 / 60);
    recorder.seek(7.003);
    while (recorder.isSeeking) recorder.goOn(performance.now());
    assert.deepEqual(
      storyOf(run.world, seconds, step, FRAME),
      wholeStoryOf(name).filter(({ time }) => time > 7.003),
    );
  });

  test(`${name}, shared as it is now, goes on as it would have`, async () => {
    const story = wholeStoryOf(name);
    const check = async (from, until) => {
      const expected = whatOf(story.filter(({ time }) => time > from && time < until));
      assert.ok(expected.length > 0);
      assert.deepEqual(whatOf(await sharedStoryOf(name, from, until)), expected, `from ${from} s`);
    };
    // Between ticks a link's numbers are rounded, and chaos magnifies that within some seconds.
    const { time } = story[Math.floor(story.length / 2)];
    await check(time - 2.003, time + 2.1);
    for (const from of [2.1, 11.1, 20.1]) await check(from, seconds);
  });
}
