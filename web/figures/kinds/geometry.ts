// The three figures of points and lines.
import * as formulas from "../../engine/formulas.js";
import type { Box, Vector } from "../../engine/types.js";
import { between, minus, perp, plus, times } from "../../scene/vectors.js";
import { component, drawWall, FAR, unit } from "../bounce.js";
import { arc, type Diagram, type Inputs, type Kind, ORIGIN, type Row } from "../diagram.js";
import { pointHandle } from "../handles.js";

const VIEW: Box = [-5, -3.5, 5, 3.5];
/** Units: the side of the square that marks a right angle. */
const CORNER = 0.3;

export function addPoints(diagram: Diagram, points: Partial<Inputs>): void {
  for (const [name, at] of Object.entries(points) as [string, Vector][]) {
    diagram.handles.push(pointHandle(name, at));
    diagram.dot(name, at);
  }
}

/** Both sides are unit vectors. */
function drawCorner(
  diagram: Diagram,
  name: string,
  at: Vector,
  first: Vector,
  second: Vector,
): void {
  const corners = [first, plus(first, second), second];
  diagram.add(
    "line",
    name,
    corners.map((corner) => plus(at, times(corner, CORNER))),
  );
}

export const normal: Kind = {
  defaults: { from: [-1, -2], to: [3, -0.5] },
  view: VIEW,
  draw(diagram, { from, to }) {
    diagram.rows = [
      ["direction", "{to} − {from}"],
      ["perpendicular", "(−{direction}.y, {direction}.x)"],
      ["length"],
      ["normal", "{perpendicular} / {length}"],
    ];
    addPoints(diagram, { from, to });
    const direction = minus(to, from);
    const { normal, perpendicular } = diagram.show({
      direction,
      perpendicular: plus(perp(direction), ORIGIN),
      length: component(direction, direction),
      normal: formulas.normal(from, to),
    });
    drawCorner(diagram, "perpendicular", from, unit(direction), normal);
    diagram.arrow("direction", from, direction);
    diagram.arrow("perpendicular", from, perpendicular, { isLabelAtTip: true });
    diagram.arrow("normal", between(from, to), normal, { isLabelAtTip: true });
  },
};

export const projection: Kind = {
  defaults: { point: [2, 3.5], direction: [2, 1] },
  view: [-4, -2.5, 6, 4.5],
  draw(diagram, { point, direction }) {
    diagram.rows = [
      ["point"],
      ["direction"],
      ["factor", "{point}·{direction} / {direction}·{direction}"],
      ["projection", "{factor}{direction}"],
    ];
    diagram.handles.push(pointHandle("direction", direction));
    addPoints(diagram, { point });
    const along = unit(direction);
    const { projection } = diagram.show({
      factor: component(point, direction) / component(direction, direction),
      projection: formulas.project(point, [direction]) as Vector,
    });
    const side = Math.sign(component(point, perp(along)));
    diagram.add("line", "wall", [times(along, -FAR), times(along, FAR)]);
    diagram.add("guide", "projection", [point, projection]);
    drawCorner(diagram, "projection", projection, along, times(perp(along), side));
    diagram.arrow("point", ORIGIN, point, { label: "" });
    diagram.arrow("projection", ORIGIN, projection, { isLabelAtTip: true });
    diagram.arrow("direction", ORIGIN, direction);
  },
};

export const distance: Kind = {
  defaults: { from: [-3, -1], to: [3, 0.5], point: [1, -2], radius: 0 },
  view: VIEW,
  draw(diagram, { from, to, point, radius }) {
    const rows: Row[] = [
      ["point"],
      ["normal"],
      ["distance", "({point} − {from})·{normal} − {radius}"],
    ];
    diagram.rows = [...rows, ["mirrored", "{point}"]];
    addPoints(diagram, { from, to, point });
    const normal = formulas.normal(from, to);
    const height = formulas.distance(point, from, normal);
    const ball = { position: point, velocity: ORIGIN, radius };
    const { distance, mirrored } = diagram.show({
      normal,
      distance: height - radius,
      mirrored: formulas.bounce(ball, { point: from, normal }).position as Vector,
    });
    const foot = minus(point, times(normal, height));
    drawWall(diagram, from, normal);
    diagram.add("ball", "point", arc(point, radius));
    diagram.add("guide", "point", [from, point]);
    if (distance < 0) {
      diagram.rows = [...rows, ["mirrored", "{point} − 2{distance}{normal}"]];
      diagram.add("guide", "mirrored", arc(mirrored, radius));
      diagram.add("guide", "mirrored", [foot, mirrored]);
      diagram.dot("mirrored", mirrored);
    }
    diagram.arrow("distance", foot, times(normal, distance));
    diagram.arrow("normal", from, normal, { isLabelAtTip: true });
  },
};
