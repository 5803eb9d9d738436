// The rows of the selection's panel. To add a number, list it in quantities.ts and english.ts, and
// give it a row in `wallRows` or `ballRows`.
import { handlesOf } from "../../../editor/handles.js";
import { velocityOf } from "../../../editor/transform.js";
import { DEFAULT_RADIUS } from "../../../engine/fields.js";
import type { Box, Vector, Wall } from "../../../engine/types.js";
import type { Body } from "../../../scene/drawing.js";
import { nameOf } from "../../../scene/names.js";
import { toggle } from "../bars/widgets.js";
import { perform } from "../commands.js";
import type { Playground } from "../playground.js";
import { activityRows } from "./activity-rows.js";
import { QUANTITIES } from "./quantities.js";
import {
  colorRow,
  numberRow,
  pairRow,
  type Row,
  type Subject,
  spinRow,
  subjectOf,
  textRow,
  vectorRow,
} from "./rows.js";

const USUAL_RATE = 2;

function nameRow(subject: Subject): Row {
  const { sketch, options, meter } = subject.playground;
  const faultIn = (value: string): string | undefined =>
    value !== subject.get("name") && sketch.drawing.bodies.some((body) => nameOf(body) === value)
      ? options.say("nameTaken", { value })
      : undefined;
  const apply = (name?: string): void => {
    const before = subject.get("name") as string | undefined;
    subject.set("name", name);
    meter.rename(before, name);
  };
  return textRow(subject, "name", { faultIn, apply });
}

function surfaceRows(subject: Subject): Row[] {
  const { restitution, friction } = subject.playground.sketch.physics;
  return [numberRow(subject, "restitution", restitution), numberRow(subject, "friction", friction)];
}

function pointRows(playground: Playground, body: Body): Row[] {
  const { sketch, options } = playground;
  const handles = handlesOf(body);
  const labelOf = (i: number): string => {
    if (handles.length === 2) return options.say(i ? "end" : "start");
    if (body.kind === "note") return options.say((["start", "corner", "end"] as const)[i]);
    return options.say("point", { number: i + 1 });
  };
  return handles.map(({ at, draggedTo }, i) =>
    pairRow(playground, labelOf(i), QUANTITIES.position, at, (to) =>
      sketch.replace([draggedTo(to)]),
    ),
  );
}

function shapeRows(subject: Subject, body: Body, wall: Wall): Row[] {
  if ("points" in wall) return pointRows(subject.playground, body);
  const angles = "from" in wall ? [numberRow(subject, "from"), numberRow(subject, "to")] : [];
  return [vectorRow(subject, "center", wall.center), numberRow(subject, "radius"), ...angles];
}

function wallRows(playground: Playground, body: Body & { kind: "wall" }): Row[] {
  const wall = subjectOf(playground, [body], false);
  if (playground.sketch.hasTask) return shapeRows(wall, body, body.fields);
  return [
    ...shapeRows(wall, body, body.fields),
    ...surfaceRows(wall),
    colorRow(wall),
    textRow(wall, "label"),
    nameRow(wall),
    ...activityRows(wall, body),
  ];
}

function emissionRows(emitter: Subject): Row[] {
  const whenEmpty = emitter.playground.options.say("endless");
  return [
    numberRow(emitter, "rate", USUAL_RATE),
    numberRow(emitter, "count", undefined, { whenEmpty }),
    numberRow(emitter, "spread", 0),
    numberRow(emitter, "seed", 0),
  ];
}

/** A plain disc does not show that it turns, so a spin switches on the marks that do. */
function ballSpinRow(ball: Subject): Row {
  const { playground } = ball;
  const apply = (spin?: number): void => {
    ball.set("spin", spin);
    const { shows, host } = playground;
    const canSwitch = playground.allows("settings") && !shows.has("spin");
    if (spin && canSwitch) host.write("show", [...shows, "spin"].join(" "));
  };
  return spinRow(ball, { range: [-1e9, 1e9], apply });
}

function ballRows(playground: Playground, body: Body & { kind: "ball" | "emitter" }): Row[] {
  const itself = subjectOf(playground, [body], false);
  const ball = subjectOf(playground, [body], true);
  const radius = (ball.get("radius") as number | undefined) ?? DEFAULT_RADIUS;
  const usualMass = Number((Math.PI * radius ** 2).toPrecision(3));
  return [
    vectorRow(itself, "position", body.fields.position),
    vectorRow(ball, "velocity", velocityOf(body)),
    ...(body.kind === "emitter" ? emissionRows(itself) : []),
    numberRow(ball, "radius", DEFAULT_RADIUS),
    numberRow(ball, "mass", usualMass),
    ballSpinRow(ball),
    ...surfaceRows(ball),
    colorRow(ball),
    textRow(ball, "label"),
    nameRow(itself),
  ];
}

function cornerRows({ playground, set }: Subject, box: Box): Row[] {
  return (["lowCorner", "highCorner"] as const).map((word, i) =>
    pairRow(
      playground,
      playground.options.say(word),
      QUANTITIES.position,
      [box[2 * i], box[2 * i + 1]],
      (to) => set("box", box.toSpliced(2 * i, 2, ...to)),
    ),
  );
}

function zoneRows(playground: Playground, body: Body & { kind: "zone" }): Row[] {
  const zone = subjectOf(playground, [body], false);
  const { fields } = body;
  const flip = (): void =>
    perform(playground, () => zone.set("removes", !fields.removes || undefined));
  return [
    ...("box" in fields
      ? cornerRows(zone, fields.box)
      : [vectorRow(zone, "center", fields.center), numberRow(zone, "radius")]),
    numberRow(zone, "goal", undefined, { whenEmpty: playground.options.say("none") }),
    { controls: [toggle(playground, "removes", Boolean(fields.removes), flip)] },
    colorRow(zone),
    textRow(zone, "label"),
    nameRow(zone),
  ];
}

function noteRows(playground: Playground, body: Body & { kind: "note" }): Row[] {
  const { sketch, controller, options, newText } = playground;
  const note = subjectOf(playground, [body], false);
  const { fields } = body;
  if ("kind" in fields)
    return [textRow(note, "text"), ...pointRows(playground, body), colorRow(note)];
  const takesFocus = controller.tool === "note" && !controller.isDown && fields.text === newText;
  const apply = (text?: string): void => {
    if (text) note.set("text", text);
    else {
      // With no words, there would be nothing to find it by.
      sketch.remove([body]);
      playground.focus();
    }
  };
  const move = (at: Vector): void => note.set("at", at);
  return [
    textRow(note, "text", { takesFocus, apply }),
    pairRow(playground, options.say("position"), QUANTITIES.position, fields.at, move),
    colorRow(note),
  ];
}

export function rowsFor(playground: Playground, bodies: Body[]): Row[] {
  if (bodies.length > 1) {
    if (playground.sketch.hasTask) return [];
    const solid = bodies.filter(({ kind }) => kind !== "note" && kind !== "zone");
    const color = colorRow(subjectOf(playground, bodies, true));
    return solid.length === 0
      ? [color]
      : [...surfaceRows(subjectOf(playground, solid, true)), color];
  }
  const [body] = bodies;
  if (body.kind === "zone") return zoneRows(playground, body);
  if (body.kind === "note") return noteRows(playground, body);
  return body.kind === "wall" ? wallRows(playground, body) : ballRows(playground, body);
}
