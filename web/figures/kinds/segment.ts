// The nearest point of a segment gives one normal for its faces and its ends.
import { nearestPoint, project } from "../../engine/formulas.js";
import type { Vector } from "../../engine/types.js";
import { degreesOf, minus, perp, plus, times } from "../../scene/vectors.js";
import { component, FAR, looksEqual, sizeOf, unit } from "../bounce.js";
import { arc, type Diagram, type Kind } from "../diagram.js";
import { addPoints } from "./geometry.js";

/** A point nearer than this is on the wall, where rounding alone would choose its side. */
const ON_THE_WALL = 1e-9;

/** Shades where the ball's centre touches the wall, and marks where the face meets each end. */
function drawReach(diagram: Diagram, from: Vector, to: Vector, radius: number): void {
  const heading = degreesOf(minus(to, from));
  const outline = [...arc(to, radius, heading - 90, 180), ...arc(from, radius, heading + 90, 180)];
  diagram.add("area", "wall", outline);
  const across = times(perp(unit(minus(to, from))), FAR);
  for (const end of [from, to])
    diagram.add("line", "border", [minus(end, across), plus(end, across)]);
}

export const segment: Kind = {
  defaults: { from: [-3.5, -1.5], to: [0.5, -0.5], point: [3, 0.9], radius: 0.8, mistake: 0 },
  view: [-5, -2.7, 5, 2.7],
  draw(diagram, { from, to, point, radius, mistake }) {
    diagram.rows = [
      ["direction", "{to} − {from}"],
      ["factor", "clamp(({point} − {from})·{direction} / {direction}·{direction})"],
      ["projection", "{from} + {factor}{direction}"],
      ["distance", "‖{point} − {projection}‖ − {radius}"],
      ["normal", "unit({point} − {projection})"],
    ];
    diagram.add("ball", "point", arc(point, radius));
    diagram.add("wall", "wall", [from, to]);
    addPoints(diagram, { from, to, point });
    const { direction, projection } = diagram.show({
      direction: minus(to, from),
      projection: nearestPoint(point, from, to) as Vector,
    });
    const outward = minus(point, projection);
    diagram.show({ distance: sizeOf(outward) - radius });
    diagram.add("guide", "projection", [projection, point]);
    diagram.dot("projection", projection);
    if (sizeOf(outward) < ON_THE_WALL) diagram.hint = "zero";
    else diagram.arrow("normal", projection, diagram.show({ normal: unit(outward) }).normal);

    // A wall of no length is a point, which has a nearest point and a normal but no line.
    const { wrongProjection } = diagram.show({
      factor: component(minus(projection, from), direction) / sizeOf(direction),
      wrongProjection: plus(from, project(minus(point, from), [direction]) as Vector),
    });
    drawReach(diagram, from, to, radius);
    if (!mistake) return;
    const along = times(unit(direction), FAR);
    diagram.add("guide", "wrongProjection", [minus(from, along), plus(from, along)]);
    if (looksEqual(wrongProjection, projection)) {
      diagram.hint ??= "harmless";
      return;
    }
    diagram.add("guide", "wrongProjection", [wrongProjection, point]);
    diagram.dot("wrongProjection", wrongProjection);
    const isFalseHit = sizeOf(minus(point, wrongProjection)) < radius && sizeOf(outward) > radius;
    diagram.hint = isFalseHit ? "thinAir" : "endless";
  },
};
