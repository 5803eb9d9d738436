// Byte offsets in the structs of carom.h, as wasm32 lays them out. A test holds them to the header.

export const SETTINGS = {
  gravity: 0,
  restitution: 16,
  friction: 24,
  rollingResistance: 32,
  tableFriction: 40,
  bounds: 48,
  hasBounds: 80,
  size: 88,
};

export const SURFACE = { restitution: 0, friction: 8, hasRestitution: 16, hasFriction: 17 };

export const BALL = {
  position: 0,
  velocity: 16,
  radius: 32,
  mass: 40,
  angle: 48,
  spin: 56,
  inertiaFactor: 64,
  surface: 72,
  tag: 96,
  id: 100,
  size: 104,
};

export const WALL = {
  center: 0,
  radius: 16,
  from: 24,
  to: 32,
  surface: 40,
  tag: 64,
  id: 68,
  pointCount: 72,
  isArc: 76,
  closed: 77,
  smooth: 78,
  points: 80,
  size: 88,
};

export const EMITTER = {
  ball: 0,
  rate: 104,
  spread: 112,
  count: 120,
  seed: 124,
  id: 132,
  endless: 136,
  size: 144,
};

export const PIECE = { start: 0, end: 16, direction: 32, curvature: 48, size: 56 };

export const IMPACT = {
  time: 0,
  point: 8,
  normal: 24,
  before: 40,
  after: 72,
  impulse: 104,
  ids: 112,
  size: 120,
};

export const ENERGY = { kinetic: 0, rotational: 8, potential: 16, size: 24 };

export const DISC = { center: 0, radius: 16, color: 24, size: 32 };
