import { reflect } from "../../engine/formulas.js";
import type { Vector } from "../../engine/types.js";
import { roundTo } from "../../scene/numerals.js";
import { degreesOf, minus, plus, polar, times } from "../../scene/vectors.js";
import {
  component,
  drawArrows,
  MIRROR_ROW,
  SHADOW_ROW,
  TANGENTIAL_ROW,
  type Terms,
  termsOf,
  unit,
} from "../bounce.js";
import { type Kind, ORIGIN } from "../diagram.js";
import { rounded } from "../handles.js";

/** Units from the contact to the edge of the square that stands for the plane. */
const HALF_SIDE = 3;
/** Units from the contact to n's handle. */
const NORMAL_HANDLE_DISTANCE = 3.6;

function scaled(vector: number[], factor: number): number[] {
  return vector.map((part) => part * factor);
}

function crossProduct([ax, ay, az]: number[], [bx, by, bz]: number[]): number[] {
  return [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
}

/** The turns, in degrees, at which a sheet with this normal is seen edge on. */
function edgeOnTurns([x, y, z]: number[], tilt: number): number[] {
  // The line of sight, (cos tilt sin turn, sin tilt, cos tilt cos turn), must be square to it.
  const [cosTilt, sinTilt] = polar(1, tilt);
  const cosine = (-y * sinTilt) / (Math.hypot(x, z) * cosTilt);
  if (!(Math.abs(cosine) <= 1)) return [];
  const spread = degreesOf([cosine, Math.sqrt(1 - cosine ** 2)]);
  return [spread, -spread].map((it) => roundTo(degreesOf(polar(1, degreesOf([z, x]) + it)), 0.1));
}

export const plane: Kind = {
  defaults: { incident: [3, -2, 1], normal: [0, 1, 0], turn: -20, tilt: 25 },
  view: [-4.8, -2.5, 4.8, 4],
  draw(diagram, { incident, normal, turn, tilt }, up) {
    const [cosTurn, sinTurn] = polar(1, turn);
    const [cosTilt, sinTilt] = polar(1, tilt * up);
    const right = [cosTurn, 0, -sinTurn];
    const above = [-sinTilt * sinTurn, cosTilt, -sinTilt * cosTurn];
    const flat = (vector: number[]): Vector => [component(vector, right), component(vector, above)];
    /** The handle is at `factor` times the vector, and keeps its depth as it moves. */
    const addHandle = (name: string, vector: number[], factor: number): void => {
      const at = times(flat(vector), factor);
      const valueAt = (place: Vector): number[] => {
        const [x, y] = times(minus(place, at), factor);
        return rounded(vector.map((part, i) => part + x * right[i] + y * above[i]));
      };
      diagram.handles.push({ name, at, valueAt });
    };
    diagram.hasGrid = false;
    diagram.rows = [["incident"], ["normal"], SHADOW_ROW, TANGENTIAL_ROW, MIRROR_ROW];
    addHandle("incident", incident, -1);
    const normalHandle = normal.some(Boolean)
      ? scaled(unit(normal), NORMAL_HANDLE_DISTANCE)
      : normal;
    addHandle("normal", normalHandle, 1);
    const terms = diagram.show(termsOf(incident, normal));

    // Two axes in the plane, from whichever of x and y is far from the normal.
    const seed = Math.abs(terms.normal[0]) < 0.9 ? [1, 0, 0] : [0, 1, 0];
    const first: number[] = unit(reflect(seed, normal, 0));
    const second = crossProduct(terms.normal, first);
    const inPlane = (a: number, b: number): Vector =>
      plus(times(flat(first), a), times(flat(second), b));
    const [low, high] = [-HALF_SIDE, HALF_SIDE];
    const rim = [inPlane(low, low), inPlane(high, low), inPlane(high, high), inPlane(low, high)];
    diagram.add("area", "wall", rim);
    for (let i = low; i <= high; i++) {
      diagram.add("line", "grid", [inPlane(i, low), inPlane(i, high)]);
      diagram.add("line", "grid", [inPlane(low, i), inPlane(high, i)]);
    }
    diagram.add("line", "wall", [...rim, rim[0]]);
    diagram.add("guide", "normal", [ORIGIN, flat(normalHandle)]);
    const seen = Object.fromEntries(
      Object.entries(terms).map(([name, vector]) => [name, flat(vector)]),
    ) as Terms;
    const foot = times(seen.tangential, -1);
    diagram.add("guide", "incident", [times(seen.incident, -1), foot, ORIGIN]);
    drawArrows(diagram, ORIGIN, seen, 4, ["shadow", seen.shadow]);
    // Arrows that hide each other from this side are what the figure is there to show.
    diagram.pin();
    diagram.detents.turn = edgeOnTurns(crossProduct(incident, normal), tilt * up);
  },
};
