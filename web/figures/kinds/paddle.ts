// One bounce on a moving bat, seen from the ground and from the bat.
import { movingBounce } from "../../engine/formulas.js";
import type { Vector } from "../../engine/types.js";
import { minus, perp, times } from "../../scene/vectors.js";
import { component, FAR, looksEqual, tangentOf, termsOf } from "../bounce.js";
import { Diagram, type Kind, ORIGIN } from "../diagram.js";
import { incidentHandle, wallHandle } from "../handles.js";

/** Half the bat's length, and its thickness. Lengths here are in grid units. */
const [BAT_REACH, BAT_DEPTH] = [2, 0.3];
/** The least distance from each view's contact to the line between the views. */
const HALF_SPACING = 2.9;
/** The gap between each view and the line between them. */
const CLEARANCE = 0.4;

function drawBat(diagram: Diagram, normal: Vector): void {
  const ends = [BAT_REACH, -BAT_REACH].map((reach) => times(perp(normal), reach));
  const back = ends.map((end) => minus(end, times(normal, BAT_DEPTH)));
  diagram.add("area", "bat", [...ends, ...back.toReversed()]);
  diagram.add("wall", "wall", ends);
  diagram.add("dots", "graph", ends);
}

/** Sets the second view to the right of the first, and names both. */
function setBeside(ground: Diagram, bat: Diagram): void {
  const [first, second] = [ground.extent, bat.extent];
  const border = Math.max(HALF_SPACING, first[2] + CLEARANCE);
  const shift = border + Math.max(HALF_SPACING, CLEARANCE - second[0]);
  ground.add("line", "border", [
    [border, -FAR],
    [border, FAR],
  ]);
  ground.paste(bat, [shift, 0]);
  // As much is kept in sight on each side, so that each view stays over its name.
  const reach = Math.max(border - first[0], shift + second[2] - border, border + BAT_REACH);
  ground.add("dots", "graph", [
    [border - reach, 0],
    [border + reach, 0],
  ]);
  ground.strip = new Diagram();
  ground.strip.add("caption", "path", [[0.23, 0.5]], "{fromGround}");
  ground.strip.add("caption", "path", [[0.77, 0.5]], "{fromBat}");
}

export const paddle: Kind = {
  defaults: {
    incident: [2, -1.5],
    velocity: [0, 1.2],
    normal: [0, 1],
    restitution: 0.7,
    mistake: 0,
  },
  view: [-2.9, -2, 8.7, 3.6],
  stripShare: 0.07,
  draw(diagram, { incident, velocity, restitution, mistake, ...inputs }, up) {
    diagram.rows = [
      ["incident"],
      ["velocity"],
      ["relative", "{incident} − {velocity}"],
      ["relativeOut", "{relative} − (1 + {restitution})({relative}·{normal}){normal}"],
      ["reflected", "{velocity} + {relativeOut}"],
    ];
    diagram.handles.push(
      incidentHandle(incident),
      incidentHandle(velocity, ORIGIN, "velocity"),
      wallHandle(inputs.normal, up, BAT_REACH),
    );
    const relative = minus(incident, velocity);
    const terms = termsOf(relative, inputs.normal);
    const { normal } = terms;
    const bounced = (ball: Vector, bat: Vector): Vector =>
      movingBounce(ball, bat, normal, restitution) as Vector;
    const { reflected, relativeOut, wrongReflected } = diagram.show({
      normal,
      relative,
      relativeOut: bounced(relative, ORIGIN),
      reflected: bounced(incident, velocity),
      wrongReflected: bounced(incident, ORIGIN),
    });
    const isLeaving = component(relative, normal) > 0;
    const showsMistake = mistake > 0 && !isLeaving && !looksEqual(wrongReflected, reflected);
    if (isLeaving) {
      diagram.hint = "leaving";
      diagram.rows[3] = ["relativeOut", "{relative}"];
    } else if (showsMistake) {
      diagram.hint =
        component(minus(wrongReflected, velocity), normal) < 0 ? "overrun" : "stillBat";
    } else if (mistake) diagram.hint = "harmless";

    const forward = tangentOf(terms);
    const back = times(forward, -1);
    drawBat(diagram, normal);
    diagram.arrow("incident", times(incident, -1), incident);
    diagram.arrow("velocity", times(velocity, -1), velocity);
    diagram.arrow("reflected", ORIGIN, reflected, { offsetSide: forward });
    if (showsMistake)
      diagram.arrow("wrongReflected", ORIGIN, wrongReflected, {
        offsetSide: forward,
        isLabelAtTip: true,
      });
    const fromBat = new Diagram();
    drawBat(fromBat, normal);
    fromBat.arrow("relative", times(relative, -1), relative);
    fromBat.arrow("relativeOut", ORIGIN, relativeOut, { offsetSide: forward });
    fromBat.arrow("normal", ORIGIN, normal, {
      offsetSide: back,
      canSlide: true,
      isLabelAtTip: true,
    });
    setBeside(diagram, fromBat);
  },
};
