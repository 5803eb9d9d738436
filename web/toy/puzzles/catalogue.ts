// The gallery's puzzles. tests/web/presets/puzzles.test.js has a solution to each.

import { refusal } from "../../engine/messages.js";
import { unknownWord } from "../../engine/nearest.js";
import type { Scene, Vector, Wall, Zone } from "../../engine/types.js";
import { arc, chain, point, round, sheet } from "../../scene/presets/parts.js";
import { nameAmong } from "../../scene/presets.js";

/** `x` is its middle and `y` its floor. A rim may be raised, as a backboard. */
function cup(x: number, y: number, width: number, left = 1.2, right = left): [Wall, Zone] {
  const [x0, x1] = [x - width / 2, x + width / 2];
  const wall = chain(x0 - left / 8, y + left, x0, y, x1, y, x1 + right / 8, y + right);
  return [
    { ...wall, restitution: 0.1 },
    { box: [...point(x0, y), ...point(x1, y + 0.8)], goal: 1 },
  ];
}

function pocket(center: Vector, radius: number): Zone {
  return { center, radius: round(radius), goal: 1, removes: true };
}

function firstRamp(): Scene {
  const [wall, zone] = cup(7.9, 1.2, 2.2, 1.2, 2.8);
  return sheet("One ramp", {
    task: { text: "Draw one ramp that takes the ball into the cup.", walls: 1, ink: 6 },
    restitution: 0.2,
    walls: [wall],
    balls: [{ position: [3, 6.8], radius: 0.24 }],
    zones: [zone],
  });
}

function gap(): Scene {
  const [wall, zone] = cup(9.9, 1.2, 1.8, 1.6, 3);
  return sheet("Mind the gap", {
    task: { text: "There is too little ink for a bridge. Make the ball jump.", walls: 1, ink: 2 },
    restitution: 0.3,
    walls: [arc(4.2, 6.6, 3.4, 180, 270), wall],
    balls: [{ position: [1.08, 6.2], radius: 0.24 }],
    zones: [zone],
  });
}

function rain(): Scene {
  const cloud = (x: number, seed: number) => ({
    position: point(x, 6.8),
    rate: 4,
    count: 10,
    spread: 50,
    seed,
    ball: { radius: 0.11, velocity: point(0, -1) },
  });
  return sheet("Catch the rain", {
    task: { text: "Thirty drops will fall. Get 25 of them into the bottle.", walls: 2, ink: 8 },
    restitution: 0.15,
    walls: [chain(5.3, 3.4, 5.3, 2.9, 4.8, 2.4, 4.8, 1, 7.2, 1, 7.2, 2.4, 6.7, 2.9, 6.7, 3.4)],
    emitters: [cloud(3.4, 1), cloud(6, 2), cloud(8.6, 3)],
    zones: [{ box: [4.8, 1, 7.2, 2.4], goal: 25 }],
  });
}

function fence(): Scene {
  const [wall, zone] = cup(8.2, 1.2, 2.2, 1.2, 3.4);
  return sheet("Over the fence", {
    task: {
      text: "This ball is bouncy. Bounce it over the fence and into the cup.",
      walls: 1,
      ink: 2,
    },
    restitution: 0.9,
    walls: [{ ...chain(5.3, 1.2, 5.3, 4.2, 5.5, 4.45, 5.7, 4.2, 5.7, 1.2), closed: true }, wall],
    balls: [{ position: [2.5, 6.8], radius: 0.24 }],
    zones: [zone],
  });
}

function twoCups(): Scene {
  const cups = [cup(2.2, 1.2, 1.8, 2.6, 1.2), cup(9.8, 1.2, 1.8, 1.2, 2.6)];
  return sheet("Two cups", {
    task: {
      text: "Get a ball into each cup with one wall. It need not be straight.",
      walls: 1,
      ink: 7,
    },
    restitution: 0.4,
    walls: cups.map(([wall]) => wall),
    balls: [5.4, 6.6].map((x) => ({ position: [x, 6.8], radius: 0.24 })),
    zones: cups.map(([, zone]) => zone),
  });
}

function mirror(): Scene {
  return sheet("Mirror", {
    task: {
      text: "There is no gravity here, and a ball leaves a wall at the angle at which it came. Send it up the shaft.",
      walls: 1,
      ink: 3,
    },
    gravity: [0, 0],
    restitution: 1,
    walls: [arc(8, 6.2, 0.8, 0, 180), chain(7.2, 6.2, 7.2, 4), chain(8.8, 6.2, 8.8, 4)],
    balls: [{ position: [1.5, 2], velocity: [4, 0], radius: 0.24 }],
    zones: [pocket([8, 6.2], 0.6)],
    notes: [{ from: [2.8, 2], to: [11, 2], kind: "line" }],
  });
}

function periscope(): Scene {
  return sheet("Periscope", {
    task: { text: "Use two mirrors to get the ball past the block.", walls: 2, ink: 6 },
    gravity: [0, 0],
    restitution: 1,
    walls: [
      { ...chain(7, 1, 7, 5, 11, 5, 11, 1), closed: true },
      arc(10, 6, 1, -90, 90),
      chain(10, 7, 7, 7),
    ],
    balls: [{ position: [1, 2], velocity: [4, 0], radius: 0.24 }],
    zones: [pocket([10, 6], 0.8)],
  });
}

function bankShot(): Scene {
  return sheet("Bank shot", {
    task: {
      text: "The pocket is hidden. Aim at the arrow’s tip, which is its mirror image in the cushion.",
      walls: 1,
      ink: 3,
    },
    tableFriction: 0.07,
    restitution: 1,
    walls: [{ ...chain(1, 1, 11, 1, 11, 5.2, 1, 5.2), closed: true }, chain(6.5, 1, 6.5, 4.05)],
    balls: [{ position: [2.5, 4.6], velocity: [0, -4.2], radius: 0.2 }],
    zones: [pocket([9, 3.2], 0.8)],
    notes: [
      // A ball's centre turns one radius short of the cushion, so that is where the mirror is.
      { from: [9, 4], to: [9, 6.8], kind: "arrow" },
    ],
  });
}

function rings(): Scene {
  return sheet("Three rings", {
    task: { text: "Send the ball through all three rings before it stops.", walls: 1, ink: 3 },
    tableFriction: 0.06,
    restitution: 1,
    walls: [{ ...chain(1, 1, 11, 1, 11, 7, 1, 7), closed: true }],
    balls: [{ position: [1.6, 3], velocity: [4.5, 0], radius: 0.2 }],
    zones: [point(5.5, 5), point(9, 5.1), point(9.6, 2.1)].map((center) => ({
      center,
      radius: 0.8,
      goal: 1,
    })),
  });
}

function carom(): Scene {
  return sheet("Carom", {
    task: {
      text: "The large ball is too wide for the pocket. Make it knock the small one in.",
      walls: 1,
      ink: 3,
    },
    tableFriction: 0.06,
    restitution: 1,
    walls: [
      chain(9.6, 6.35, 8, 7, 1, 7, 1, 1, 11, 1, 11, 4, 10.35, 5.6),
      arc(10.35, 6.35, 0.75, -90, 180),
    ],
    balls: [
      { position: [2, 2], velocity: [4, 0], radius: 0.6 },
      { position: [9.2, 5.2], radius: 0.2 },
    ],
    zones: [pocket([10.35, 6.35], 0.6)],
  });
}

function shutter(): Scene {
  const [wall, zone] = cup(7, 1.2, 1.8);
  return sheet("Sliding roof", {
    task: {
      text: "The roof comes and goes. Your ramp decides when the ball arrives, as well as where.",
      walls: 1,
      ink: 6,
    },
    restitution: 0.2,
    walls: [
      wall,
      {
        ...chain(7.5, 2.5, 9, 3.1, 10.5, 2.5),
        closed: true,
        velocity: [-1.92, 0],
        reverseEvery: 1.25,
      },
    ],
    balls: [{ position: [1.6, 6.4], radius: 0.24 }],
    zones: [zone],
  });
}

function piston(): Scene {
  return sheet("A leg up", {
    task: {
      text: "The ring is higher than the ball starts. Only the piston can give it the energy, and only on its way up.",
      walls: 1,
      ink: 3,
    },
    restitution: 0.7,
    walls: [
      {
        ...chain(4.5, 1, 4.5, 1.25, 7.5, 1.25, 7.5, 1),
        closed: true,
        velocity: [0, 2.2],
        reverseEvery: 0.6,
      },
    ],
    balls: [{ position: [2, 5], radius: 0.24 }],
    zones: [{ center: [8.4, 6.2], radius: 1, goal: 1 }],
    notes: [{ from: [2.5, 5], to: [10.5, 5], kind: "line" }],
  });
}

function knock(): Scene {
  const [wall, zone] = cup(8, 1.2, 2.2, 1.4);
  return sheet("Knock three times", {
    task: {
      text: "The lid breaks at the third bounce. Get the ball there, and keep it there.",
      walls: 2,
      ink: 7,
    },
    restitution: 0.2,
    walls: [wall, { ...chain(6.725, 2.6, 9.275, 2.6), breaksAfter: 3, restitution: 0.6 }],
    balls: [{ position: [3, 6.8], radius: 0.24 }],
    zones: [zone],
  });
}

function pin(): Scene {
  return sheet("Pull the pin", {
    task: {
      text: "The shelf breaks at one blow, and its end sticks out. Set the caged ball free.",
      walls: 1,
      ink: 2,
    },
    restitution: 0.9,
    walls: [
      { ...chain(8.5, 1, 8.5, 5.4, 10.3, 5.4, 10.3, 1), closed: true, restitution: 0.2 },
      { ...chain(7.4, 3.5, 10.3, 3.5), breaksAfter: 1 },
    ],
    balls: [
      { position: [2.5, 6.8], radius: 0.24 },
      { position: [9.4, 4], radius: 0.5 },
    ],
    zones: [{ box: [8.5, 1, 10.3, 2.2], goal: 1 }],
  });
}

function portal(): Scene {
  const [wall, zone] = cup(9.4, 1.2, 1.6);
  return sheet("Through the wall", {
    task: {
      text: "A ball leaves a portal as fast as it went in, and heading the same way. Aim for the cup.",
      walls: 1,
      ink: 4,
    },
    restitution: 0.2,
    walls: [{ ...chain(6, 0.6, 6, 7.4, 11.6, 7.4, 11.6, 0.6), closed: true }, wall],
    balls: [{ position: [1.2, 6.8], radius: 0.24 }],
    zones: [zone, { center: [4.6, 3], radius: 0.9, sendsTo: [6.8, 6.4] }],
  });
}

/** In the order of play, by the names that addresses have. */
export const PUZZLES: Record<string, () => Scene> = {
  "one-ramp": firstRamp,
  "mind-the-gap": gap,
  "catch-the-rain": rain,
  "over-the-fence": fence,
  "two-cups": twoCups,
  mirror,
  periscope,
  "bank-shot": bankShot,
  "three-rings": rings,
  carom,
  "sliding-roof": shutter,
  "a-leg-up": piston,
  "pull-the-pin": pin,
  "through-the-wall": portal,
  "knock-three-times": knock,
};

export function puzzleScene(name: string): Scene {
  const match = nameAmong(Object.keys(PUZZLES), name);
  if (match) return PUZZLES[match]();
  throw refusal("unknown-word", "puzzle", unknownWord("puzzle", name, Object.keys(PUZZLES)));
}
