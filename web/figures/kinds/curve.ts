import type { Vector } from "../../engine/types.js";
import { roundTo } from "../../scene/numerals.js";
import { minus, perp, plus, times } from "../../scene/vectors.js";
import { drawAngles, drawArrows, FAR, MIRROR_ROW, sideStruck, termsOf } from "../bounce.js";
import type { Kind } from "../diagram.js";
import { FINEST_STEP, incidentHandle, rounded } from "../handles.js";

// Hills and hollows in turn. Arcs on a 3-4-5 triangle join with no kink at y = 0.
const HALF_WIDTH = 3;
const CENTER_HEIGHT = 4;
const RADIUS = 5;
/** Units of the edge that are drawn on each side. */
const REACH = 24;
/** Units between the edge's points. */
const POINT_SPACING = 0.25;

function edgeAt(x: number, up: number): { point: Vector; center: Vector; isHill: boolean } {
  const index = Math.floor(x / (2 * HALF_WIDTH));
  const isHill = index % 2 !== 0;
  const side = isHill ? -up : up;
  const center: Vector = [(2 * index + 1) * HALF_WIDTH, side * CENTER_HEIGHT];
  const y = center[1] - side * Math.sqrt(RADIUS ** 2 - (x - center[0]) ** 2);
  return { point: [x, y], center, isHill };
}

export const curve: Kind = {
  defaults: { point: [-1.5, 0.77], incident: [1.5, -2.5] },
  view: [-5, -4.3, 5, 4.3],
  draw(diagram, inputs, up) {
    const { point, center, isHill } = edgeAt(inputs.point[0], up);
    const slidTo = (x: number): number[] =>
      rounded(edgeAt(roundTo(x, FINEST_STEP), up).point, 0.01);
    diagram.rows = [
      ["point"],
      ["center"],
      ["normal", `(${isHill ? "{point} − {center}" : "{center} − {point}"}) / ${RADIUS}`],
      ["incident"],
      MIRROR_ROW,
    ];
    diagram.handles.push(incidentHandle(inputs.incident, point), {
      name: "point",
      at: point,
      valueAt: ([x]) => slidTo(x),
      stepped: (way) => slidTo(point[0] + way / 2),
    });
    diagram.show({ point, center });
    const outward = isHill ? minus(point, center) : minus(center, point);
    const terms = diagram.show(termsOf(inputs.incident, outward));
    const edge = Array.from(
      { length: (2 * REACH) / POINT_SPACING + 1 },
      (_, i) => edgeAt(Math.round(point[0]) - REACH + i * POINT_SPACING, up).point,
    );
    const tangent = times(perp(terms.normal), 3);
    diagram.add("area", "wall", [...edge, [point[0], -up * sideStruck(diagram, terms) * FAR]]);
    diagram.add("wall", "wall", edge);
    diagram.add("guide", "wall", [minus(point, tangent), plus(point, tangent)]);
    diagram.add("guide", "center", [center, point]);
    diagram.dot("center", center);
    drawAngles(diagram, point, terms, 1.3);
    drawArrows(diagram, point, terms);
    diagram.pin("normal");
    diagram.dot("point", point);
  },
};
