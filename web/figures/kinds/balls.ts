// Two balls at the moment of impact, and their momenta tip to tail.
import { collide } from "../../engine/formulas.js";
import type { Vector } from "../../engine/types.js";
import { centerOf } from "../../scene/extent.js";
import { clamp, gapBetween, lengthOf, minus, perp, times } from "../../scene/vectors.js";
import { component, drawWall, looksEqual, unit } from "../bounce.js";
import { arc, Diagram, type Kind, ORIGIN } from "../diagram.js";
import { incidentHandle, wallHandle } from "../handles.js";
import { drawVelocities, momentumOf, SPEED_ROW } from "../pair.js";

/** The first ball's mass in kilograms. It is fixed, since only the ratio of the masses matters. */
const FIRST_MASS = 1;
/** The first ball's radius, and the range of the second's. Lengths here are in grid units. */
const RADIUS = 0.7;
const [SMALLEST, LARGEST] = [0.35, 1.8];
const TANGENT_REACH = 2.6;
/** The longest momentum arrow in the usual view, and the least x at which the momenta begin. */
const LONGEST_MOMENTUM = 3.8;
const MOMENTA_LEFT = 3.8;
/** The shortest impulse that gets a label. */
const SHORTEST_NAMED = 1;

/** Each pair of velocities, by the name of its arrows, as two momenta from one point. */
function momentaOf(masses: number[], pairs: Record<string, Vector[]>, longest: number): Diagram {
  const momenta = new Diagram();
  const corners = Object.values(pairs).flatMap((pair) => [
    times(pair[0], masses[0]),
    momentumOf(masses, pair),
  ]);
  const scale = longest / Math.max(...corners.map(lengthOf), LONGEST_MOMENTUM / 1.5);
  const [corner, total, otherCorner, , , wrongTotal] = corners.map((corner) =>
    times(corner, scale),
  );
  for (const [name, bend] of Object.entries({ incident: corner, reflected: otherCorner })) {
    const offsetSide = times(perp(total), name === "incident" ? 1 : -1);
    momenta.arrow(`${name}Momentum1`, ORIGIN, bend, { offsetSide });
    momenta.arrow(`${name}Momentum2`, bend, minus(total, bend), { offsetSide });
  }
  const label = gapBetween(corner, otherCorner) > SHORTEST_NAMED ? "{push}{normal}" : undefined;
  momenta.parts.push({
    shape: "guide",
    name: "push",
    points: [corner, otherCorner],
    label,
    isLabelOptional: true,
  });
  if (wrongTotal)
    momenta.arrow("wrongMomentum", ORIGIN, wrongTotal, { offsetSide: total, isLabelAtTip: true });
  return momenta;
}

export const balls: Kind = {
  defaults: {
    incident1: [2.5, -0.5],
    incident2: [0, 1.5],
    normal: [-0.8, 0.6],
    mass2: 2,
    restitution: 0.8,
    mistake: 0,
  },
  view: [-3.8, -2.6, 8.4, 2.9],
  draw(diagram, inputs, up) {
    const { incident1, incident2, mass2, restitution, mistake } = inputs;
    diagram.rows = [
      ["incident1"],
      ["incident2"],
      SPEED_ROW,
      ["push", "(1 + {restitution}){speed} / (1/{mass1} + 1/{mass2})"],
      ["reflected1", "{incident1} + {push}{normal}/{mass1}"],
      ["reflected2", "{incident2} − {push}{normal}/{mass2}"],
      ["momentumIn"],
      ["momentumOut"],
    ];
    diagram.handles.push(wallHandle(inputs.normal, up, -TANGENT_REACH));
    const { normal } = diagram.show({ normal: unit(inputs.normal), mass1: FIRST_MASS });
    const isWall = mass2 === Infinity;
    const radii = [RADIUS, isWall ? 0 : clamp(RADIUS * Math.cbrt(mass2), SMALLEST, LARGEST)];
    const centers = [times(normal, radii[0]), times(normal, -radii[1])];
    const [masses, before] = [
      [FIRST_MASS, mass2],
      [incident1, incident2],
    ];
    diagram.handles.unshift(
      ...before.map((it, i) => incidentHandle(it, centers[i], `incident${i + 1}`)),
    );

    const [first, second] = before.map((velocity, i) => ({ velocity, mass: masses[i] }));
    const after = collide(first, second, normal, restitution) as [Vector, Vector];
    const swapped = before.toReversed();
    const { speed } = diagram.show({
      speed: component(minus(incident2, incident1), normal),
      push: FIRST_MASS * component(minus(after[0], incident1), normal),
      reflected1: after[0],
      reflected2: after[1],
      wrongReflected1: swapped[0],
      wrongReflected2: swapped[1],
    });

    const tangent = times(perp(normal), TANGENT_REACH);
    if (isWall) drawWall(diagram, ORIGIN, normal);
    else diagram.add("guide", "normal", [times(tangent, -1), tangent]);
    for (const [i, center] of centers.entries())
      diagram.add("ball", `mass${i + 1}`, arc(center, radii[i]));
    drawVelocities(diagram, centers, before, after, normal);
    const isWrong = after.some((velocity, i) => !looksEqual(swapped[i], velocity));
    const showsMistake = mistake > 0 && isWrong && speed > 0;
    for (const [i, center] of showsMistake ? centers.entries() : []) {
      diagram.arrow(`wrongReflected${i + 1}`, center, swapped[i], {
        offsetSide: tangent,
        isLabelAtTip: true,
      });
    }
    diagram.arrow("normal", ORIGIN, normal, {
      offsetSide: times(tangent, -up),
      canSlide: true,
      isLabelAtTip: true,
    });
    if (speed < 0) {
      diagram.hint = "parting";
      diagram.rows[3] = ["push", "0", true];
    } else if (mistake) diagram.hint = showsMistake ? "swapped" : "harmless";
    if (isWall) {
      diagram.hint ??= "immovable";
      return;
    }

    const { momentumIn, wrongMomentum } = diagram.show({
      momentumIn: momentumOf(masses, before),
      momentumOut: momentumOf(masses, after),
      wrongMomentum: momentumOf(masses, swapped),
    });
    const losesMomentum = showsMistake && !looksEqual(wrongMomentum, momentumIn);
    if (losesMomentum) diagram.hint = "unkept";
    // Fast balls make the picture zoom out, and the momenta grow to keep their share of it.
    const [least, , most] = diagram.extent;
    const longest = Math.max(LONGEST_MOMENTUM, 0.6 * (most - least));
    const pairs = { before, after, ...(losesMomentum && { swapped }) };
    const momenta = momentaOf(masses, pairs, longest);
    const left = Math.max(MOMENTA_LEFT, most + 0.4 * longest);
    diagram.paste(momenta, [left - momenta.extent[0], -centerOf(momenta.extent)[1]]);
  },
};
