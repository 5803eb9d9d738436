import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "carom";
import { assertNear } from "../../../engine/checks.js";
import {
  drag,
  drawingOf,
  openToy,
  pixelOf,
  press,
  SHEET,
  showFrames,
  TOY_URL,
  until,
  wallThrough,
} from "../toy.js";
import {
  exported,
  gapBetween,
  imagesOf,
  openExport,
  output,
  patchOf,
  pick,
  save,
  streamsOf,
} from "./export.js";

const BLUE = [0, 0, 255];
const BOUNCING = {
  ...SHEET,
  restitution: 0.9,
  walls: [wallThrough(0, 1, 12, 1)],
  balls: [{ position: [2, 2], velocity: [3, 0], color: "blue" }],
};
const SAMPLE_RATE = 48_000;

/** Where a point of the sheet is in a frame. */
function placeIn({ width, height }, [x, y]) {
  const scale = Math.min(width / 12, height / 8);
  return [width / 2 + scale * (x - 6), height / 2 - scale * (y - 4)];
}

/** The times at which the sound becomes much louder than it has just been. */
function onsetsIn(path) {
  const bytes = output("ffmpeg", "-v", "error", "-i", path, "-ac", "1", "-f", "f32le", "-");
  const onsets = [];
  let level = 0.002;
  for (let i = 0; 4 * i < bytes.length; i++) {
    const [time, size] = [i / SAMPLE_RATE, Math.abs(bytes.readFloatLE(4 * i))];
    const isRising = time < (onsets.at(-1) ?? -1) + 0.05;
    if (!isRising && size > 2 * level) onsets.push(time);
    level = Math.max(0.002, level * 0.9999, isRising ? size : 0);
  }
  return onsets;
}

/** Runs in the page. */
function withoutH264() {
  const { isConfigSupported } = VideoEncoder;
  VideoEncoder.isConfigSupported = async (config) =>
    config.codec.startsWith("avc") ? { supported: false } : isConfigSupported(config);
}

for (const { shape, size, ending, before } of [
  { shape: "Wide", size: [1920, 1080], ending: "mp4" },
  { shape: "Upright", size: [1080, 1920], ending: "webm", before: withoutH264 },
]) {
  test(`${shape}, as ${ending}: every frame is there, with the ball and the notes on time`, async (t) => {
    const path = await exported(await openToy(t, { scene: BOUNCING, before }), "Video", shape, 2);
    assert.ok(path.endsWith(`.${ending}`), path);
    const [{ width, height, r_frame_rate: rate, nb_read_packets: count }] = streamsOf(path);
    assert.deepEqual([width, height, rate, count], [...size, "60/1", "120"]);
    const frames = [0, 1, 24, 25, 61, 90, 119];
    const world = new World(BOUNCING);
    for (const [i, image] of imagesOf(path, frames).entries()) {
      world.step(frames[i] / 60 - world.time);
      const gap = gapBetween(
        patchOf(image, BLUE).center,
        placeIn(image, world.balls()[0].position),
      );
      assert.ok(gap < 1, `frame ${frames[i]} is ${gap} px off`);
    }
    const again = new World(BOUNCING);
    again.step(2);
    const [onsets, impacts] = [onsetsIn(path), again.impacts()];
    assert.deepEqual([onsets.length, impacts.length], [3, 3]);
    // The compressor looks 6 ms ahead, Opus may add as much, and a note takes 4 ms to rise.
    for (const [i, { time }] of impacts.entries())
      assert.ok(onsets[i] > time && onsets[i] < time + 1 / 60, `${onsets[i]} for ${time}`);
  });
}

test("what the reader just did is replayed: a carried wall, a new one and a pour", async (t) => {
  const balls = [{ position: [3, 1.2], color: "blue" }];
  const scene = {
    ...SHEET,
    restitution: 0,
    friction: 0.5,
    walls: [wallThrough(1, 1, 5, 1)],
    balls,
  };
  const page = await openToy(t, { scene, manualFrames: true });
  const seen = [];
  const pass = async (frames) => {
    await showFrames(page, frames);
    seen.push(await page.evaluate(() => ({ time: toy.world.time, balls: toy.world.balls() })));
  };
  await press(page, "Select");
  await drag(page, [[2, 1]], { keepsHold: true });
  for (const y of [1.3, 1.6, 2]) {
    await page.mouse.move(...pixelOf([2, y]));
    await pass(8);
  }
  await page.mouse.up();
  await showFrames(page, 2);
  await press(page, "Draw");
  await drag(page, [
    [7, 4],
    [11, 4],
  ]);
  await page.mouse.move(...pixelOf([9, 6]));
  await page.keyboard.down("p");
  await pass(30);
  await page.keyboard.up("p");
  await pass(5);
  const state = () => page.evaluate(() => [toy.world.time, toy.paused, toy.world.toScene()]);
  const before = await state();
  const path = await exported(page, "Video", "Square", "What I just did");
  assert.deepEqual(await state(), before);
  assert.ok((await showFrames(page, 3)) > 0, "the run goes on");

  const moments = seen.slice(0, -1);
  const images = imagesOf(
    path,
    moments.map(({ time }) => Math.round(60 * time)),
  );
  assert.ok(moments[2].balls[0].position[1] > 2 && moments[3].balls.length > 30);
  for (const [i, image] of images.entries()) {
    const gap = gapBetween(
      patchOf(image, BLUE).center,
      placeIn(image, moments[i].balls[0].position),
    );
    assert.ok(gap < 1, `moment ${i} is ${gap} px off`);
  }
  const around = (image, point) => {
    const [x, y] = placeIn(image, point);
    return { x: x - 1, y: y - 1, width: 2, height: 2 };
  };
  const hasNewWall = (image) =>
    patchOf(image, [0x2b, 0x2a, 0x33], around(image, [10.5, 4])).count > 0;
  assert.deepEqual(images.map(hasNewWall), [false, false, false, true]);
  for (const { position } of moments[3].balls.slice(1))
    assert.equal(patchOf(images[3], [250, 246, 238], around(images[3], position)).count, 0);
});

test("saving shows its progress, and Cancel or closing ends it with no file", async (t) => {
  const page = await openToy(t, { scene: BOUNCING });
  const files = [];
  page.on("download", (download) => files.push(download));
  const replayCount = () => document.querySelectorAll("body > carom-scene").length;
  await openExport(page, "Video", 120);
  await press(page, "Save");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Cancel");
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Save" }).dblclick();
  await page.getByRole("progressbar").waitFor();
  await page.keyboard.press("Escape");
  await until(page, `(${replayCount})() === 0`);
  await openExport(page, "Video");
  await pick(page, 1);
  await page.getByRole("checkbox", { name: "Sound" }).uncheck();
  assert.deepEqual(
    streamsOf(await save(page)).map((it) => it.codec_type),
    ["video"],
  );
  assert.equal(files.length, 1);
});

test("a browser that cannot encode says so", async (t) => {
  const page = await openToy(t, { scene: BOUNCING, before: () => delete window.VideoEncoder });
  await openExport(page, "Video");
  await press(page, "Save");
  await page.getByRole("alert").getByText("This browser cannot write a video").waitFor();
});

/** Runs in the page: `filmed` is the video's world at its last frame, and `notes` are its pitches. */
function watchFilming() {
  window.notes = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    notes.push(Math.round(this.frequency.value));
    start.call(this, time);
  };
  const { remove } = Element.prototype;
  Element.prototype.remove = function () {
    // The dialog's previews are replays too, but shorter ones.
    if (this.matches(".replay") && this.world.time > (window.filmed?.[0] ?? 0))
      window.filmed = [this.world.time, this.world.toScene()];
    remove.call(this);
  };
}

for (const name of ["escape-rings", "marble-race", "tune", "pegs"]) {
  test(`a video of ${name} ends with the balls and the walls that the engine has then`, async (t) => {
    const options = { url: `${TOY_URL}#preset=${name}`, reducedMotion: "reduce" };
    const page = await openToy(t, { ...options, before: watchFilming });
    await exported(page, "Video", "Square", 3);
    const [[time, filmed], notes] = await page.evaluate(() => [filmed, notes]);
    const world = new World(await drawingOf(page));
    while (world.time < time - 1e-9) world.step(Math.min(1, time - world.time));
    const outcomeOf = ({ walls, balls }) => [
      walls.map(({ breaksAfter = 0 }) => breaksAfter),
      balls.map(({ position }) => position),
    ];
    assert.ok(time > 2.9 && world.impactCount > 0, `${time} s`);
    assertNear(outcomeOf(filmed), outcomeOf(world.toScene()));
    // Ode to Joy begins E E F G.
    if (name === "tune")
      assertNear(
        notes.slice(0, 4).map((it) => it / notes[0]),
        [1, 1, 1.059, 1.189],
        0.005,
      );
  });
}
