// The three figures of a bounce on a straight wall that turns.
import { bounce } from "../../engine/formulas.js";
import type { Box, Vector } from "../../engine/types.js";
import { numeral, roundTo } from "../../scene/numerals.js";
import { degreesOf, minus, plus, times } from "../../scene/vectors.js";
import {
  component,
  drawAngles,
  drawArrows,
  drawWall,
  SHADOW_ROW,
  sideStruck,
  TANGENTIAL_ROW,
  type Terms,
  tangentOf,
  termsOf,
} from "../bounce.js";
import { arc, type Diagram, type Inputs, type Kind, ORIGIN, type Row } from "../diagram.js";
import { incidentHandle, wallHandle } from "../handles.js";

const VIEW: Box = [-5, -3, 5, 4];
const BLANK_ROW: Row = [""];

function begin(diagram: Diagram, { incident, normal, restitution }: Inputs, up: number): Terms {
  diagram.handles.push(incidentHandle(incident), wallHandle(normal, up));
  return diagram.show(termsOf(incident, normal, restitution));
}

/** The ground is on the side that the ball does not come from. */
function drawStruckWall(diagram: Diagram, terms: Terms): void {
  drawWall(diagram, ORIGIN, times(terms.normal, sideStruck(diagram, terms)));
}

/** An angle from 0 up to 360. Rounding must not turn 0 into 360. */
function withinTurn(degrees: number): number {
  return roundTo(degrees + 720, 1e-7) % 360;
}

export const angles: Kind = {
  defaults: { incident: [3, -3], normal: [0, 1], restitution: 1 },
  view: VIEW,
  draw(diagram, inputs, up) {
    // Twice the wall's own heading: 360° for a level wall and 180° for an upright one.
    const doubled = withinTurn(2 * degreesOf(inputs.normal) + 180) || 360;
    const rule = `${numeral(doubled, 1)}° − {headingIn}`;
    diagram.rows = [["angleIn"], ["angleOut"], ["headingIn"], ["rule", rule], ["headingOut"]];
    const terms = begin(diagram, inputs, up);
    const { incident, reflected } = terms;
    drawStruckWall(diagram, terms);
    const drawHeading = (name: string, at: Vector, vector: Vector): number => {
      const heading = withinTurn(degreesOf(vector));
      diagram.values[name] = heading;
      diagram.add("guide", name, [at, plus(at, [1.3, 0])]);
      diagram.add("wedge", name, [at, ...arc(at, 0.7, 0, heading)], `{${name}}`);
      return heading;
    };
    drawAngles(diagram, ORIGIN, terms, 1.6, true);
    if ("angleIn" in diagram.values) {
      const heading = drawHeading("headingIn", times(incident, -1), incident);
      const predicted = diagram.show({ rule: withinTurn(doubled - heading) }).rule;
      // The sum shows the whole turn that brings the heading back between 0° and 360°.
      const turns = Math.round((predicted - (doubled - heading)) / 360);
      if (turns) diagram.rows[3] = ["rule", `${rule} ${turns > 0 ? "+" : "−"} 360°`];
      diagram.add("guide", "rule", [ORIGIN, termsOf(incident, inputs.normal).reflected]);
    }
    if ("angleOut" in diagram.values) drawHeading("headingOut", times(reflected, 0.7), reflected);
    drawArrows(diagram, ORIGIN, terms);
  },
};

export const reflection: Kind = {
  defaults: { incident: [4, -2], normal: [0, 1], stage: 4 },
  view: VIEW,
  draw(diagram, inputs, up) {
    const stage = Math.round(inputs.stage);
    const rows: Row[] = [
      ["incident"],
      ["normal"],
      SHADOW_ROW,
      TANGENTIAL_ROW,
      ["reflected", "{tangential} + {shadow}"],
    ];
    // Rows still to come stay as blank lines, so that nothing moves.
    diagram.rows = rows.map((row, i) => (i <= stage ? row : BLANK_ROW));
    const terms = begin(diagram, inputs, up);
    drawStruckWall(diagram, terms);
    drawArrows(diagram, ORIGIN, terms, stage, ["shadow", terms.shadow]);
  },
};

const IMPULSE_ROW: Row = ["impulse", "(1 + {restitution}){speed}{normal}"];

/** On a level or an upright wall, only one component changes. */
function shortcutRow([, normalY]: Vector): Row {
  return normalY === 0
    ? ["reflected", "(−{restitution} {incident}.x, {incident}.y)"]
    : ["reflected", "({incident}.x, −{restitution} {incident}.y)"];
}

export const restitution: Kind = {
  defaults: { incident: [4, -2.5], normal: [0, 1], restitution: 0.6 },
  view: VIEW,
  draw(diagram, inputs, up) {
    const { incident, normal, restitution } = inputs;
    const rowsWith = (impulse: Row, last: Row): Row[] => [
      ["incident"],
      ["speed", "−{incident}·{normal}"],
      impulse,
      ["reflected", "{incident} + {impulse}"],
      last,
    ];
    diagram.rows = rowsWith(IMPULSE_ROW, BLANK_ROW);
    const terms = begin(diagram, inputs, up);
    drawWall(diagram, ORIGIN, terms.normal);
    // The ball is put just inside the wall, where the core turns it only if it approaches.
    const ball = { position: ORIGIN, velocity: incident, radius: 1 };
    const reflected = bounce(ball, { point: ORIGIN, normal }, restitution).velocity as Vector;
    const { speed, impulse } = diagram.show({
      speed: component(times(incident, -1), normal),
      impulse: minus(reflected, incident),
      reflected,
    });
    if (speed < 0) {
      diagram.hint = "leaving";
      diagram.rows = rowsWith(["impulse"], BLANK_ROW);
    } else if (normal.includes(0)) diagram.rows = rowsWith(IMPULSE_ROW, shortcutRow(normal));
    const tail = times(incident, -1);
    diagram.add("guide", "incident", [ORIGIN, incident]);
    diagram.add("guide", "speed", [tail, minus(tail, terms.shadow)], "{speed}");
    drawArrows(diagram, ORIGIN, { ...terms, reflected });
    diagram.arrow("impulse", incident, impulse, { offsetSide: tangentOf(terms) });
  },
};
