// The numbers that can be typed, by their keys in a scene.
import type { Word } from "../english.js";
import type { Quantity } from "./fields.js";

const COORDINATE: Quantity = { unit: "m", range: [-1e9, 1e9] };
const ANGLE: Quantity = { unit: "°", range: [-1e9, 1e9], step: 5 };
const COEFFICIENT: Quantity = { range: [0, 1000], step: 0.05 };

export const QUANTITIES = {
  position: COORDINATE,
  center: COORDINATE,
  velocity: { unit: "m/s", range: [-1e9, 1e9] },
  radius: { unit: "m", range: [1e-6, 1e6], step: 0.01 },
  from: ANGLE,
  to: ANGLE,
  spinRate: { unit: "rad/s", range: [-1000, 1000], step: 0.25 },
  pivot: COORDINATE,
  reverseEvery: { unit: "s", range: [0.001, 1e9] },
  belt: { unit: "m/s", range: [-1e4, 1e4], step: 0.25 },
  kick: { unit: "m/s", range: [0, 1e4], step: 0.5 },
  goal: { range: [0, 2 ** 31 - 1], step: 1, isWhole: true },
  mass: { unit: "kg", range: [1e-15, 1e15] },
  rate: { range: [0, 1e4], step: 1 },
  count: { range: [0, 2 ** 31 - 1], step: 1, isWhole: true },
  seed: { range: [0, 2 ** 32 - 1], step: 1, isWhole: true },
  spread: { unit: "°", range: [0, 360], step: 5 },
  restitution: { range: [0, 1], step: 0.05 },
  friction: COEFFICIENT,
  rollingResistance: { ...COEFFICIENT, step: 0.005 },
  tableFriction: { ...COEFFICIENT, step: 0.005 },
  gravity: { unit: "m/s²", range: [0, 1e6] },
} satisfies { [Key in Word]?: Quantity };

export type QuantityName = keyof typeof QUANTITIES;
