// What a reader does in each row of the table of longest frames. Each case is [title, scene, act].
import { billiard, box, gas, pile } from "../scenes.js";
import { extentOf } from "./engines/scene.js";

/** Milliseconds for which each case is watched. */
const WATCH = 3000;
/** A quick hand: metres each way, and shakes a second. */
const SHAKE = { reach: 1.5, rate: 6 };

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const pixelOf = (page, point) => page.evaluate((at) => toy.toScreen(at), point);
const watch = (page) => page.waitForTimeout(WATCH);

/** Grains 0.1 m wide that rest in close rows on the floor of a box. */
function grains(count, columns) {
  const balls = Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / columns);
    const position = [
      0.1 * ((i % columns) + 0.5 + (row % 2) / 2),
      0.05 + 0.05 * Math.sqrt(3) * row,
    ];
    return { position, radius: 0.05 };
  });
  const width = 0.1 * (columns + 0.5);
  return { view: [-2, -1, width + 2, width + 1], walls: [box(width, width)], balls };
}

const framed = (scene) => ({ ...scene, view: extentOf(scene) });

async function holdPour(page) {
  await page.mouse.move(...(await pixelOf(page, [1, 1.5])));
  await page.mouse.down();
  await page.waitForTimeout(3 * WATCH);
  await page.mouse.up();
}

async function shake(page) {
  await press(page, "Select");
  const [[x, y], [far]] = [await pixelOf(page, [0, 6]), await pixelOf(page, [SHAKE.reach, 6])];
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (const start = Date.now(); Date.now() < start + WATCH; ) {
    const phase = (2 * Math.PI * SHAKE.rate * (Date.now() - start)) / 1000;
    await page.mouse.move(x + (far - x) * Math.sin(phase), y);
  }
  await page.mouse.up();
}

async function rewind(page) {
  await watch(page);
  const { x, y, width, height } = await page.getByRole("slider", { name: "Rewind" }).boundingBox();
  await page.mouse.move(x + 0.9 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.2 * width, y + height / 2, { steps: 20 });
  await page.mouse.up();
  await page.waitForTimeout(WATCH / 3);
}

async function nextBounces(page) {
  for (let i = 0; i < 5; i++) {
    await page.keyboard.press("b");
    await page.waitForTimeout(WATCH / 10);
  }
}

async function aim(page) {
  await press(page, "Ball");
  await page.mouse.move(200, 300);
  await page.mouse.down();
  await page.mouse.move(700, 400, { steps: 40 });
  await page.mouse.up();
}

async function drawLines(page) {
  await press(page, "Pause");
  for (const y of [250, 300, 350]) {
    await page.mouse.move(400, y);
    await page.mouse.down();
    await page.mouse.move(700, y + 30, { steps: 10 });
    await page.mouse.up();
    await page.waitForTimeout(WATCH / 10);
  }
}

export function stallCases() {
  const bed = grains(1000, 50);
  const struck = {
    ...bed,
    restitution: 1,
    balls: [...bed.balls, { position: [2.5, 4], radius: 0.4 }],
  };
  const spot = Array.from({ length: 5000 }, () => ({ position: [6, 4], radius: 0.04 }));
  return [
    ["One ball dropped on 1,000 grains, at restitution 1", struck, watch],
    [
      "A held pour, at restitution 1",
      { view: [-5, -1, 7, 7], restitution: 1, walls: [box(2, 2)] },
      holdPour,
    ],
    ["A box of 3,000, shaken", grains(3000, 80), shake],
    ["5,000 balls on one spot", { view: [0, 0, 12, 8], walls: [box(12, 8)], balls: spot }, watch],
    ["A rewind among 10,000", framed(pile(10000)), rewind],
    ["Next bounce among 10,000", framed(pile(10000)), nextBounces],
    ["Aiming among 10,000", framed(gas(10000)), aim],
    ["Drawing among 50,000", framed(billiard(50000)), drawLines],
  ];
}
