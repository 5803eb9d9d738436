// The figure of the four methods, at the settings that its controls offer. It takes every 23rd of
// the 24,696, which reaches each value of each control; with STRIDE=1 it takes all.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../engine/checks.js";
import source from "./source.js";

const STRIDE = Number(process.env.STRIDE ?? 23);
const [G, RADIUS, BOTTOM, TOP] = [9.81, 0.15, -0.8, 2.7];
const METHODS = ["overlap", "mirror", "thin", "exact"];

const range = (count, valueAt) => Array.from({ length: count }, (_, i) => valueAt(i));
const SETTINGS = range(21, (i) => (5 + i) / 10).flatMap((drop) =>
  range(21, (i) => i / 20).flatMap((restitution) =>
    range(56, (i) => ({ drop, restitution, rate: 5 + i })),
  ),
);

/** The same throw in closed form. */
function exactEnd({ drop, rate, restitution }) {
  let left = Math.floor(4.8 * rate) / rate;
  let [y, v] = [drop, 0];
  for (;;) {
    const speed = Math.sqrt(v * v + 2 * G * (y - RADIUS));
    if ((v + speed) / G > left) return [y + v * left - (G * left ** 2) / 2, v - G * left];
    if (speed < 1e-6) return [RADIUS, 0];
    left -= (v + speed) / G;
    [y, v] = [RADIUS, restitution * speed];
  }
}

/** The same throw, stepped by hand. It is `tied` if rounding decides a check, or a dot. */
function byHand(method, setting) {
  const { drop, rate, restitution } = setting;
  let [y, v] = method === "exact" ? exactEnd(setting) : [drop, 0];
  const looks = [];
  let tied = false;
  for (let step = 0; method !== "exact" && step < Math.floor(4.8 * rate); step++) {
    [y, v] = [y + v / rate - G / rate ** 2 / 2, v - G / rate];
    looks.push(y);
    tied ||= [RADIUS, -RADIUS, BOTTOM, TOP].some((edge) => Math.abs(y - edge) < 1e-9);
    if (y >= RADIUS || (method === "thin" && y <= -RADIUS)) continue;
    if (method === "overlap" || v < 0) v *= -restitution;
    if (method === "mirror") y = 2 * RADIUS - y;
  }
  return { y, looks, tied, energy: (1 + v * v) / 2 + G * y };
}

function verdictOf(method, { y, looks, energy }, exact) {
  if (method === "exact") return undefined;
  if (method === "mirror") return energy > exact.energy + 0.1 ? "gains" : undefined;
  const lastAbove = looks.findLastIndex((height) => height >= RADIUS);
  if (method === "thin" && looks[lastAbove + 1] <= -RADIUS) return "tunnels";
  if (looks.length - lastAbove <= 3) return undefined;
  return y <= -RADIUS ? "sinks" : "sticks";
}

function checkPane(diagram, i, setting, seen) {
  const method = METHODS[i];
  const [flight, exact] = [method, "exact"].map((name) => byHand(name, setting));
  if (flight.tied) return;
  const floor = -5 * Math.floor(i / 2);
  const heightsOf = ({ points }) => points.map(([, y]) => y - floor);
  // A real ball's last hops are too low to follow, and the engine ends them early.
  assertNear(diagram.values[method], flight.energy, method === "exact" ? 1e-3 : 1e-6);

  const { label } = diagram.parts.filter(({ shape }) => shape === "caption")[2 * i + 1];
  const verdict = verdictOf(method, flight, exact);
  assert.equal(label.match(/{(\w+)}/)?.[1], verdict);
  if (label.includes("[")) assert.ok(flight.energy >= 0, "a caption gives a negative energy");
  if (flight.energy < -1e-6) assert.ok(diagram.rows.some(([name]) => name === "below"));
  seen.add(`${method} ${verdict}`);

  const last = diagram.partsAt()[i];
  const heights = heightsOf(last);
  if (last.shape === "ball") assertNear(heights[0], flight.y, 1e-3);
  else if (heights[1] > heights[0]) assert.ok(flight.y > TOP - RADIUS - 1e-6);
  else assert.ok(flight.y < BOTTOM + RADIUS + 1e-6);
  for (const seconds of [1, 2, 3, 4, 4.8]) {
    const drawn = heightsOf(diagram.partsAt(seconds)[i]);
    assert.ok(Math.min(...drawn) > BOTTOM - 1e-9 && Math.max(...drawn) < TOP + 1e-9);
  }

  // A ball that leaves its pane and comes back is drawn again.
  const dots = diagram.parts.filter(({ shape }) => shape === "dots")[i];
  const inPane = flight.looks.filter((y) => y >= BOTTOM && y <= TOP);
  if (method !== "exact") assertNear(heightsOf(dots), inPane, 1e-6);
}

test("every picture, caption and energy is true", () => {
  const seen = new Set();
  for (const setting of SETTINGS.filter((_, i) => i % STRIDE === 0)) {
    const diagram = source.drawKind(source.KINDS.methods, setting, 1);
    try {
      for (const i of METHODS.keys()) checkPane(diagram, i, setting, seen);
      const heights = diagram.parts.flatMap(({ shape, points }) =>
        shape === "line" ? points.map(([, y]) => (y < -1 ? y + 5 : y)) : [],
      );
      assert.ok(heights.every((y) => y > BOTTOM - 1e-9 && y < TOP + 1e-9));
    } catch (cause) {
      throw new Error(`at ${JSON.stringify(setting)}: ${cause.message}`, { cause });
    }
  }
  const faults = ["overlap sticks", "overlap sinks", "mirror gains", "thin tunnels", "thin sinks"];
  assert.deepEqual(
    faults.filter((fault) => !seen.has(fault)),
    [],
  );
});
